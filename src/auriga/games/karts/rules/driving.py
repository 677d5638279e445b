"""A move, from its roll to its collision (K11 to K29)."""

from auriga.core.values import replace
from auriga.games.karts import events
from auriga.games.karts.actions import Side
from auriga.games.karts.board.pieces import QUESTION, Cell
from auriga.games.karts.rules import placement, tasks
from auriga.games.karts.rules.resolver import Resolver
from auriga.games.karts.rules.routes import Route
from auriga.games.karts.state import Lift, Move, driven_along


def start_move(resolver: Resolver, task: tasks.StartMove) -> None:
    seat = resolver.turn
    cell = resolver.karts[seat].cell
    resolver.do_next(tasks.Settle())
    if cell in resolver.circuit.dead_ends:  # K21
        _offer_cells(
            resolver, seat, "shift", placement.ways_out(resolver.circuit, resolver.others(seat), cell) or (cell,)
        )
    else:
        dice = resolver.roll(task.dice) if task.dice else ()
        resolver.do_next(tasks.Steering(seat, dice, task.points + sum(dice), task.invincible))


def start_path(resolver: Resolver, route: Route, invincible: bool) -> None:
    resolver.move = Move(route.path, len(route.steps), route.ending, invincible)
    travel(resolver)


def travel(resolver: Resolver) -> None:
    """K13: follow the path to the next cell that holds a choice, or else to its end."""
    move, seat = _move(resolver), resolver.turn
    last = len(move.path) - 1
    rivals = resolver.others(seat) if move.invincible else {}
    for index in range(move.done + 1, last if move.ending == "flag" else last + 1):
        cell = move.path[index]
        if (is_question := resolver.circuit.terrain[cell] == QUESTION) or cell in rivals:
            _advance(resolver, index)
            resolver.do_next(tasks.Travel())
            if cell in rivals:
                resolver.do_next(tasks.Ramming(seat, rivals[cell]))
            if is_question:
                resolver.do_next(tasks.Drawing(seat))
            return
    _advance(resolver, last)
    _arrive(resolver)


def push(resolver: Resolver, side: Side | None = None) -> None:
    """K14: take the struck kart's cell, once there is only one side that it can go to."""
    move, seat = _move(resolver), resolver.turn
    taken, cell = resolver.others(seat), move.path[-1]
    chains = placement.pushes(resolver.circuit, taken, cell, move.swerve)
    if side is None and len(chains) > 1:
        resolver.do_next(tasks.Pushing(seat, taken[cell], tuple(chains)))
        return
    side = side or next(iter(chains))
    resolver.tell(events.Pushed(seat, side, chains[side]))
    for shove in chains[side]:
        if shove.end is None or placement.falls(resolver.circuit, shove):
            _fall(resolver, shove.seat, shove.end or shove.start)
        else:
            resolver.karts[shove.seat] = replace(resolver.karts[shove.seat], cell=shove.end)
    _stop(resolver, cell)


def bounce_off_block(resolver: Resolver) -> None:
    """K16: the struck kart has blocked."""
    resolver.add_missed_turn(resolver.turn)
    _bounce(resolver)


def settle(resolver: Resolver) -> None:
    """K27: put down the first lifted kart and come back for the rest. Then K10 may end the turn."""
    if resolver.lifted:
        seat, why = resolver.lifted[0]
        resolver.do_next(tasks.Settle())
        cells = placement.restarts(resolver.circuit, resolver.others(seat), resolver.karts[seat], fell=why == "fall")
        _offer_cells(resolver, seat, why, cells)
    elif resolver.halted:
        resolver.agenda.clear()


def place(resolver: Resolver, seat: int, why: tasks.Placing, cell: Cell) -> None:
    """Put a kart on a cell, where it sets nothing off (K13)."""
    resolver.tell(events.Placed(seat, cell, why))
    kart = resolver.karts[seat]
    if why == "bounce":
        _stop(resolver, cell)
    elif why == "shift":
        resolver.karts[seat] = replace(kart, cell=cell)
    else:
        resolver.karts[seat] = replace(
            kart, cell=cell, lap=placement.restart_lap(resolver.circuit, kart.checkpoint, cell)
        )
        resolver.lifted = resolver.lifted[1:]


def _move(resolver: Resolver) -> Move:
    assert resolver.move is not None
    return resolver.move


def _advance(resolver: Resolver, index: int) -> None:
    move, seat = _move(resolver), resolver.turn
    if len(driven := move.path[move.done : min(index, move.driven) + 1]) > 1:
        resolver.tell(events.Moved(seat, driven, last=index >= move.driven))
    if len(slid := move.path[max(move.done, move.driven) : index + 1]) > 1:
        resolver.tell(events.Boosted(seat, slid))
    resolver.move = replace(move, done=index)


def _arrive(resolver: Resolver) -> None:
    move, seat = _move(resolver), resolver.turn
    taken, cell = resolver.others(seat), move.path[-1]
    if move.ending == "flag":
        _win(resolver, placement.winners_cell(resolver.circuit, taken, cell))
        return
    if move.ending == "oil":  # K20
        resolver.tell(events.Skidded(seat, cell))
        resolver.add_missed_turn(seat)
    if cell not in taken:
        _stop(resolver, cell)
        if move.ending == "hole":  # K22
            _fall(resolver, seat, cell)
    elif move.blocked:
        bounce_off_block(resolver)
    elif not placement.pushes(resolver.circuit, taken, cell, move.swerve):  # K15
        resolver.tell(events.Jammed(seat, taken[cell]))
        _bounce(resolver)
    elif resolver.hands[taken[cell]] is not None:
        resolver.do_next(tasks.Blocking(taken[cell], None))
    else:
        push(resolver)


def _bounce(resolver: Resolver) -> None:
    seat = resolver.turn
    _offer_cells(
        resolver, seat, "bounce", placement.bounces(resolver.circuit, resolver.others(seat), _move(resolver).path)
    )


def _stop(resolver: Resolver, cell: Cell) -> None:
    """End the move on its path or beside its last cell, with the lap and checkpoint that the kart has there (K17)."""
    path, seat = _move(resolver).path, resolver.turn
    before = resolver.karts[seat]
    progress = resolver.circuit.progress
    index = max((index for index, each in enumerate(path) if progress[each] == progress[cell]), default=len(path) - 1)
    kart = resolver.karts[seat] = driven_along(resolver.circuit, before, (*path[:index], cell))
    resolver.move = None
    if before.lap < kart.lap <= resolver.laps:
        resolver.tell(events.BeganLap(seat, kart.lap))


def _fall(resolver: Resolver, seat: int, cell: Cell) -> None:
    resolver.tell(events.Fell(seat, cell))
    resolver.lift(Lift(seat, "fall"))


def _win(resolver: Resolver, cell: Cell) -> None:
    """K29"""
    resolver.move = replace(_move(resolver), path=(*_move(resolver).path[:-1], cell))
    _stop(resolver, cell)
    resolver.winner = resolver.turn
    resolver.tell(events.Finished(resolver.turn, cell))
    resolver.agenda[:] = [tasks.Settle()]


def _offer_cells(resolver: Resolver, seat: int, why: tasks.Placing, cells: tuple[Cell, ...]) -> None:
    if len(cells) == 1:
        place(resolver, seat, why, cells[0])
    else:
        resolver.do_next(tasks.Parking(seat, why, cells))
