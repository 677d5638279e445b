"""A move, from its roll to its collision (K11 to K29)."""

from auriga.core.values import replace
from auriga.games.karts import events, tasks
from auriga.games.karts.actions import Side
from auriga.games.karts.pieces import QUESTION, Cell
from auriga.games.karts.routes import Route
from auriga.games.karts.rules import room
from auriga.games.karts.rules.marshal import Marshal
from auriga.games.karts.state import Lift, Move, driven_along


def start_move(marshal: Marshal, task: tasks.StartMove) -> None:
    seat = marshal.turn
    cell = marshal.karts[seat].cell
    marshal.do_next(tasks.Settle())
    if cell in marshal.circuit.dead_ends:  # K21
        _offer_cells(marshal, seat, "shift", room.ways_out(marshal.circuit, marshal.others(seat), cell) or (cell,))
    else:
        dice = marshal.roll(task.dice) if task.dice else ()
        marshal.do_next(tasks.Steering(seat, dice, task.points + sum(dice), task.invincible))


def set_out(marshal: Marshal, route: Route, invincible: bool) -> None:
    marshal.move = Move(route.path, len(route.steps), route.ending, invincible)
    travel(marshal)


def travel(marshal: Marshal) -> None:
    """K13: follow the path to the next cell that holds a choice, or else to its end."""
    move, seat = _move(marshal), marshal.turn
    last = len(move.path) - 1
    rivals = marshal.others(seat) if move.invincible else {}
    for index in range(move.done + 1, last if move.ending == "flag" else last + 1):
        cell = move.path[index]
        if (is_question := marshal.circuit.terrain[cell] == QUESTION) or cell in rivals:
            _advance(marshal, index)
            marshal.do_next(tasks.Travel())
            if cell in rivals:
                marshal.do_next(tasks.Ramming(seat, rivals[cell]))
            if is_question:
                marshal.do_next(tasks.Drawing(seat))
            return
    _advance(marshal, last)
    _arrive(marshal)


def push(marshal: Marshal, side: Side | None = None) -> None:
    """K14: take the struck kart's cell, once there is only one side that it can go to."""
    move, seat = _move(marshal), marshal.turn
    taken, cell = marshal.others(seat), move.path[-1]
    chains = room.pushes(marshal.circuit, taken, cell, move.swerve)
    if side is None and len(chains) > 1:
        marshal.do_next(tasks.Pushing(seat, taken[cell], tuple(chains)))
        return
    side = side or next(iter(chains))
    marshal.note(events.Pushed(seat, side, chains[side]))
    for shove in chains[side]:
        if shove.end is None or room.falls(marshal.circuit, shove):
            _fall(marshal, shove.seat, shove.end or shove.start)
        else:
            marshal.karts[shove.seat] = replace(marshal.karts[shove.seat], cell=shove.end)
    _stop(marshal, cell)


def rebuff(marshal: Marshal) -> None:
    """K16: the struck kart has blocked."""
    marshal.charge_turn(marshal.turn)
    _bounce(marshal)


def settle(marshal: Marshal) -> None:
    """K27: put down the first lifted kart and come back for the rest. Then K10 may end the turn."""
    if marshal.lifted:
        seat, why = marshal.lifted[0]
        marshal.do_next(tasks.Settle())
        cells = room.restarts(marshal.circuit, marshal.others(seat), marshal.karts[seat], fell=why == "fall")
        _offer_cells(marshal, seat, why, cells)
    elif marshal.halted:
        marshal.agenda.clear()


def place(marshal: Marshal, seat: int, why: tasks.Placing, cell: Cell) -> None:
    """Put a kart on a cell, where it sets nothing off (K13)."""
    marshal.note(events.Placed(seat, cell, why))
    kart = marshal.karts[seat]
    if why == "bounce":
        _stop(marshal, cell)
    elif why == "shift":
        marshal.karts[seat] = replace(kart, cell=cell)
    else:
        marshal.karts[seat] = replace(kart, cell=cell, lap=room.restart_lap(marshal.circuit, kart.checkpoint, cell))
        marshal.lifted = marshal.lifted[1:]


def _move(marshal: Marshal) -> Move:
    assert marshal.move is not None
    return marshal.move


def _advance(marshal: Marshal, index: int) -> None:
    move, seat = _move(marshal), marshal.turn
    if len(driven := move.path[move.done : min(index, move.driven) + 1]) > 1:
        marshal.note(events.Moved(seat, driven, last=index >= move.driven))
    if len(slid := move.path[max(move.done, move.driven) : index + 1]) > 1:
        marshal.note(events.Boosted(seat, slid))
    marshal.move = replace(move, done=index)


def _arrive(marshal: Marshal) -> None:
    move, seat = _move(marshal), marshal.turn
    taken, cell = marshal.others(seat), move.path[-1]
    if move.ending == "flag":
        _win(marshal, room.winners_cell(marshal.circuit, taken, cell))
        return
    if move.ending == "oil":  # K20
        marshal.note(events.Skidded(seat, cell))
        marshal.charge_turn(seat)
    if cell not in taken:
        _stop(marshal, cell)
        if move.ending == "hole":  # K22
            _fall(marshal, seat, cell)
    elif move.blocked:
        rebuff(marshal)
    elif not room.pushes(marshal.circuit, taken, cell, move.swerve):  # K15
        marshal.note(events.Jammed(seat, taken[cell]))
        _bounce(marshal)
    elif marshal.hands[taken[cell]] is not None:
        marshal.do_next(tasks.Blocking(taken[cell], None))
    else:
        push(marshal)


def _bounce(marshal: Marshal) -> None:
    seat = marshal.turn
    _offer_cells(marshal, seat, "bounce", room.bounces(marshal.circuit, marshal.others(seat), _move(marshal).path))


def _stop(marshal: Marshal, cell: Cell) -> None:
    """End the move on its path or beside its last cell, with the lap and checkpoint that the kart has there (K17)."""
    path, seat = _move(marshal).path, marshal.turn
    before = marshal.karts[seat]
    progress = marshal.circuit.progress
    index = max((index for index, each in enumerate(path) if progress[each] == progress[cell]), default=len(path) - 1)
    kart = marshal.karts[seat] = driven_along(marshal.circuit, before, (*path[:index], cell))
    marshal.move = None
    if before.lap < kart.lap <= marshal.laps:
        marshal.note(events.BeganLap(seat, kart.lap))


def _fall(marshal: Marshal, seat: int, cell: Cell) -> None:
    marshal.note(events.Fell(seat, cell))
    marshal.lift(Lift(seat, "fall"))


def _win(marshal: Marshal, cell: Cell) -> None:
    """K29"""
    marshal.move = replace(_move(marshal), path=(*_move(marshal).path[:-1], cell))
    _stop(marshal, cell)
    marshal.winner = marshal.turn
    marshal.note(events.Finished(marshal.turn, cell))
    marshal.agenda[:] = [tasks.Settle()]


def _offer_cells(marshal: Marshal, seat: int, why: tasks.Placing, cells: tuple[Cell, ...]) -> None:
    if len(cells) == 1:
        place(marshal, seat, why, cells[0])
    else:
        marshal.do_next(tasks.Parking(seat, why, cells))
