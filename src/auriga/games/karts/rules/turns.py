"""The grid, the order of play, and working through a turn's agenda (K7 to K10)."""

from collections.abc import Iterator, Sequence

from auriga.core.dice import Dice
from auriga.core.errors import IllegalAction
from auriga.core.values import Action, Event, replace
from auriga.games.karts import events, tasks
from auriga.games.karts.actions import Block, Draw, Drive, Lob, Pass, Place, Play, Push, Roll, Target, Throw
from auriga.games.karts.cards import DECK
from auriga.games.karts.circuit import Circuit
from auriga.games.karts.pieces import GRID
from auriga.games.karts.routes import trace
from auriga.games.karts.rules import attacks, choices, driving
from auriga.games.karts.rules.marshal import Marshal
from auriga.games.karts.state import Kart, Race, State

MOST_ROUNDS = 500


def start(seat_count: int, dice: Dice) -> tuple[State, list[Event]]:
    happened: list[Event] = []
    order = tuple(_roll_off(range(seat_count), dice, happened))
    race = Race(tuple(Kart(GRID[order.index(seat)]) for seat in range(seat_count)), order, round=1, turn=order[0])
    state = State(race, (None,) * seat_count, dice.shuffled(DECK), (), (tasks.Opening(order[0]),))
    return state, [*happened, events.LinedUp(order)]


def step(circuit: Circuit, laps: int, state: State, action: Action, dice: Dice) -> tuple[State, list[Event]]:
    """Answer the waiting question, and go on until there is another."""
    marshal = Marshal(circuit, laps, state, dice)
    question = marshal.agenda.pop(0)
    assert isinstance(question, tasks.Question)
    if isinstance(question, tasks.Steering) and isinstance(action, Drive):
        route = trace(choices.trip(circuit, laps, state.race, question), action.steps)
        driving.set_out(marshal, route, question.invincible)
    else:
        card = state.hands[question.seat]
        if action not in (allowed := choices.answers(circuit, laps, state.race, question, card)):
            raise IllegalAction(choices.why_not(circuit, state.race, question, card, action))
        _answer(marshal, question, allowed[allowed.index(action)])
    while marshal.agenda and isinstance(chore := marshal.agenda[0], tasks.Chore):
        del marshal.agenda[0]
        _do(marshal, chore)
    if not marshal.agenda and marshal.winner is None:
        _pass_the_dice(marshal)
    return marshal.state, marshal.events


def _roll_off(seats: Sequence[int], dice: Dice, happened: list[Event]) -> Iterator[int]:
    """K7: these seats from the highest roll to the lowest."""
    if len(seats) < 2:
        yield from seats
        return
    rolls = dice.rolls(len(seats))
    happened.append(events.RolledOff(tuple(seats), rolls))
    for face in sorted(set(rolls), reverse=True):
        yield from _roll_off([seat for seat, roll in zip(seats, rolls, strict=True) if roll == face], dice, happened)


def _answer(marshal: Marshal, question: tasks.Question, action: Action) -> None:
    match question, action:
        case _, Roll():
            marshal.do_next(tasks.StartMove(2), tasks.Close())
        case _, Play(split):
            if isinstance(question, tasks.Opening):
                marshal.do_next(question)
            attacks.play(marshal, split)
        case _, Draw():
            marshal.deal(question.seat)
        case tasks.Ramming(), Target(victim) if marshal.played is not None:
            marshal.do_next(tasks.Strike(victim, marshal.played))
        case tasks.Aiming(), Throw() | Lob() | Target():
            attacks.throw(marshal, question, action)
        case tasks.Aiming(), Pass():
            marshal.note(events.Missed(question.seat))
        case tasks.Blocking(), Block():
            attacks.block(marshal, question)
        case tasks.Blocking(), Pass():
            attacks.give_way(marshal, question)
        case _, Push(side):
            driving.push(marshal, side)
        case tasks.Parking(), Place(cell):
            driving.place(marshal, question.seat, question.why, cell)


def _do(marshal: Marshal, chore: tasks.Chore) -> None:
    match chore:
        case tasks.StartMove():
            driving.start_move(marshal, chore)
        case tasks.Settle():
            driving.settle(marshal)
        case tasks.Close():
            if marshal.played is None and marshal.hands[marshal.turn] is not None:
                marshal.do_next(tasks.Closing(marshal.turn))
        case tasks.Travel():
            driving.travel(marshal)
        case tasks.StartThrow():
            attacks.start_throw(marshal, chore)
        case tasks.Strike():
            attacks.strike(marshal, chore)


def _pass_the_dice(marshal: Marshal) -> None:
    """K8, K10: begin the turn of the next seat that owes none, unless the race is called (K29)."""
    marshal.played, marshal.struck, marshal.halted = None, (), False
    while not marshal.agenda:
        place = (marshal.order.index(marshal.turn) + 1) % len(marshal.order)
        if place == 0 and marshal.round >= MOST_ROUNDS:
            return
        marshal.round += place == 0
        seat = marshal.turn = marshal.order[place]
        if (kart := marshal.karts[seat]).owes:
            marshal.karts[seat] = replace(kart, owes=kart.owes - 1)
            marshal.note(events.SatOut(seat))
        else:
            marshal.do_next(tasks.Opening(seat))
