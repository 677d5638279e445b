"""The grid, the order of play, and working through a turn's agenda (K7 to K10)."""

from collections.abc import Iterator, Sequence

from auriga.core.dice import Dice
from auriga.core.errors import IllegalAction
from auriga.core.values import Action, Event, replace
from auriga.games.karts import events
from auriga.games.karts.actions import Block, Draw, Drive, Lob, Pass, Place, Play, Push, Roll, Target, Throw
from auriga.games.karts.board.circuit import Circuit
from auriga.games.karts.board.pieces import GRID
from auriga.games.karts.rules import attacks, choices, driving, tasks
from auriga.games.karts.rules.cards import DECK
from auriga.games.karts.rules.resolver import Resolver
from auriga.games.karts.rules.routes import trace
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
    resolver = Resolver(circuit, laps, state, dice)
    question = resolver.agenda.pop(0)
    assert isinstance(question, tasks.Question)
    if isinstance(question, tasks.Steering) and isinstance(action, Drive):
        route = trace(choices.move_limits(circuit, laps, state.race, question), action.steps)
        driving.start_path(resolver, route, question.invincible)
    else:
        card = state.hands[question.seat]
        if action not in (allowed := choices.answers(circuit, laps, state.race, question, card)):
            raise IllegalAction(choices.why_not(circuit, state.race, question, card, action))
        _answer(resolver, question, allowed[allowed.index(action)])
    while resolver.agenda and isinstance(task := resolver.agenda[0], tasks.Automatic):
        del resolver.agenda[0]
        _do(resolver, task)
    if not resolver.agenda and resolver.winner is None:
        _start_next_turn(resolver)
    return resolver.state, resolver.events


def _roll_off(seats: Sequence[int], dice: Dice, happened: list[Event]) -> Iterator[int]:
    """K7: these seats from the highest roll to the lowest."""
    if len(seats) < 2:
        yield from seats
        return
    rolls = dice.rolls(len(seats))
    happened.append(events.RolledOff(tuple(seats), rolls))
    for face in sorted(set(rolls), reverse=True):
        yield from _roll_off([seat for seat, roll in zip(seats, rolls, strict=True) if roll == face], dice, happened)


def _answer(resolver: Resolver, question: tasks.Question, action: Action) -> None:
    match question, action:
        case _, Roll():
            resolver.do_next(tasks.StartMove(2), tasks.Close())
        case _, Play(split):
            if isinstance(question, tasks.Opening):
                resolver.do_next(question)
            attacks.play(resolver, split)
        case _, Draw():
            resolver.deal(question.seat)
        case tasks.Ramming(), Target(victim) if resolver.played is not None:
            resolver.do_next(tasks.Strike(victim, resolver.played))
        case tasks.Aiming(), Throw() | Lob() | Target():
            attacks.throw(resolver, question, action)
        case tasks.Aiming(), Pass():
            resolver.tell(events.Missed(question.seat))
        case tasks.Blocking(), Block():
            attacks.block(resolver, question)
        case tasks.Blocking(), Pass():
            attacks.take_hit(resolver, question)
        case _, Push(side):
            driving.push(resolver, side)
        case tasks.Parking(), Place(cell):
            driving.place(resolver, question.seat, question.why, cell)


def _do(resolver: Resolver, task: tasks.Automatic) -> None:
    match task:
        case tasks.StartMove():
            driving.start_move(resolver, task)
        case tasks.Settle():
            driving.settle(resolver)
        case tasks.Close():
            if resolver.played is None and resolver.hands[resolver.turn] is not None:
                resolver.do_next(tasks.Closing(resolver.turn))
        case tasks.Travel():
            driving.travel(resolver)
        case tasks.StartThrow():
            attacks.start_throw(resolver, task)
        case tasks.Strike():
            attacks.strike(resolver, task)


def _start_next_turn(resolver: Resolver) -> None:
    """K8, K10: begin the turn of the next seat that owes none, unless the round limit is reached (K29)."""
    resolver.played, resolver.struck, resolver.halted = None, (), False
    while not resolver.agenda:
        place = (resolver.order.index(resolver.turn) + 1) % len(resolver.order)
        if place == 0 and resolver.round >= MOST_ROUNDS:
            return
        resolver.round += place == 0
        seat = resolver.turn = resolver.order[place]
        if (kart := resolver.karts[seat]).owes:
            resolver.karts[seat] = replace(kart, owes=kart.owes - 1)
            resolver.tell(events.SatOut(seat))
        else:
            resolver.do_next(tasks.Opening(seat))
