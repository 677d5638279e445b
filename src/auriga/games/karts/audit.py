"""What is impossible about a state. Play never leads to any of it, but a save may have been edited."""

from collections import Counter
from itertools import pairwise

from auriga.core.i18n import N_, _
from auriga.games.karts.board.circuit import LONGEST_ROLL, Circuit
from auriga.games.karts.board.pieces import Cell
from auriga.games.karts.rules import placement, tasks
from auriga.games.karts.rules.cards import DECK
from auriga.games.karts.state import Race, State, driven_along, occupants

_ON_THE_WAY = (tasks.Drawing, tasks.Ramming, tasks.Blocking)
"""What can interrupt a move before its end."""
_ASKED_LATER = (tasks.Opening, tasks.Ramming)
"""The only questions that can wait behind another."""


def faults(circuit: Circuit, laps: int, seat_count: int, state: State) -> list[str]:
    race = state.race
    if not (sorted(race.order) == list(range(seat_count)) and len(race.karts) == len(state.hands) == seat_count):
        return [_("The karts do not match the seats.")]
    lifted = [lift.seat for lift in race.lifted]
    cells = [kart.cell for seat, kart in enumerate(race.karts) if seat not in lifted]
    named = [kart.cell for kart in race.karts] + [Cell(*kart.checkpoint[:2], 1) for kart in race.karts]
    if not circuit.terrain.keys() >= {*named, *(race.move.path if race.move else ())}:
        return [_("A kart is on a cell that the track does not have.")]
    checks = {
        N_("Two karts are on one cell."): len(set(cells)) == len(cells),
        N_("A kart is on a rock, in a hole or off the track."): all(map(circuit.can_rest, cells)),
        N_("A kart's lap or missed turns are impossible."): all(
            min(kart.owes, kart.lap, kart.checkpoint.lap) >= 0 and kart.lap <= laps + (seat == race.winner)
            for seat, kart in enumerate(race.karts)
        ),
        N_("The winner is not the kart that took the flag."): (
            [seat for seat, kart in enumerate(race.karts) if kart.lap > laps]
            == ([] if race.winner is None else [race.winner])
        ),
        N_("The cards do not add up to one deck."): (
            Counter((*state.pile, *state.discards, *filter(None, state.hands))) == Counter(DECK)
        ),
        N_("The turn cannot go on from here."): _can_go_on(circuit, laps, state),
    }
    return [_(fault) for fault, holds in checks.items() if not holds]


def _can_go_on(circuit: Circuit, laps: int, state: State) -> bool:
    """Whether the agenda fits the rest of the state."""
    race, agenda = state.race, state.agenda
    named = {getattr(task, key, race.turn) for task in agenda for key in ("seat", "victim")}
    if not {race.turn, *named, *(lift.seat for lift in race.lifted)} <= set(race.order):
        return False
    if not agenda:
        return not race.lifted and race.winner in (None, race.turn)
    first, *later = agenda
    return (
        isinstance(first, tasks.Question)
        and all(isinstance(task, _ASKED_LATER) or not isinstance(task, tasks.Question) for task in later)
        and all(_is_sound(race, task) for task in agenda)
        and _move_fits(circuit, laps, state)
        and (
            not race.lifted
            or (tasks.Settle() in later and isinstance(first, (*_ON_THE_WAY, tasks.Pushing, tasks.Parking)))
        )
        and _can_be_answered(circuit, state, first)
    )


def _is_sound(race: Race, task: tasks.Task) -> bool:
    """Whether a task is for the right seat, and its numbers are ones that dice can give."""
    match task:
        case tasks.Steering(seat, points=points):
            return seat == race.turn and 0 < points <= LONGEST_ROLL
        case tasks.Aiming(seat, dice=dice):
            return seat == race.turn and 0 < sum(dice) <= LONGEST_ROLL
        case tasks.Opening() | tasks.Closing() | tasks.Drawing() | tasks.Ramming() | tasks.Pushing():
            return task.seat == race.turn
        case tasks.StartMove(dice, points):
            return min(dice, points) >= 0 and 0 < 6 * dice + points <= LONGEST_ROLL
        case tasks.StartThrow(dice=dice):
            return 0 < 6 * dice <= LONGEST_ROLL
        case tasks.Strike(tow=tow) | tasks.Blocking(tow=tow):
            return 0 <= tow <= (0 if race.move else LONGEST_ROLL)
    return True


def _move_fits(circuit: Circuit, laps: int, state: State) -> bool:
    """Whether a move is under way just when the agenda says so, and follows the road from its kart."""
    race, agenda, move = state.race, state.agenda, state.race.move
    travels = agenda.count(tasks.Travel())
    if move is None:
        return not travels and not _is_collision(agenda[0])
    if travels:
        before = agenda[: agenda.index(tasks.Travel())]
        is_awaited = travels == 1 and all(isinstance(task, _ON_THE_WAY) and not _is_collision(task) for task in before)
    else:
        is_awaited = _is_collision(agenda[0])
    kart = race.karts[race.turn]
    return (
        is_awaited
        and 0 < move.done < len(move.path)
        and move.path[0] == kart.cell
        and all(onward in circuit.steps[cell].values() for cell, onward in pairwise(move.path))
        and (driven_along(circuit, kart, move.path).lap > laps) == (move.ending == "flag")
    )


def _is_collision(task: tasks.Task) -> bool:
    match task:
        case tasks.Pushing() | tasks.Blocking(card=None) | tasks.Parking(why="bounce"):
            return True
    return False


def _can_be_answered(circuit: Circuit, state: State, question: tasks.Question) -> bool:
    """Whether the waiting question offers what the rules would."""
    race, seat, move = state.race, question.seat, state.race.move
    if isinstance(question, tasks.Closing | tasks.Blocking) and state.hands[seat] is None:
        return False
    taken = occupants(race.karts, race.lifted, race.turn)
    pushes = placement.pushes(circuit, taken, move.path[-1], move.swerve) if move else {}
    struck = taken.get(move.path[-1]) if move else None
    match question:
        case tasks.Pushing(victim=victim, sides=sides):
            return struck == victim and move is not None and not move.swerve and set(sides) == set(pushes) != set()
        case tasks.Blocking(card=None):
            return struck == seat and bool(pushes)
        case tasks.Blocking():
            return tasks.Settle() in state.agenda and (move is None or seat != race.turn)
        case tasks.Parking(why="bounce", cells=cells):
            return seat == race.turn and move is not None and cells == placement.bounces(circuit, taken, move.path)
        case tasks.Parking(why="shift", cells=cells):
            return seat == race.turn and cells == placement.ways_out(circuit, taken, race.karts[seat].cell) != ()
        case tasks.Parking(why=why, cells=cells):
            others = occupants(race.karts, race.lifted, seat)
            line = placement.restarts(circuit, others, race.karts[seat], fell=why == "fall")
            return race.lifted[:1] == ((seat, why),) and cells == line
    return True
