"""The activation phase, a register at a time (R14), and its pauses for the players' choices."""

from auriga.core.dice import Dice
from auriga.core.values import Event, replace
from auriga.games.robots.board.floor import Floor
from auriga.games.robots.events import Reordered, Revealed
from auriga.games.robots.rules.cards import REGISTERS
from auriga.games.robots.rules.factory import run_factory
from auriga.games.robots.rules.resolver import Resolver, Unanswered
from auriga.games.robots.rules.shop import open_shop
from auriga.games.robots.rules.turns import take_turn
from auriga.games.robots.state import MOST_ROUNDS, NO_PROGRAM, Pause, Position, State


class _ReplayedDice(Dice):
    """Dice that repeat the rolls made before a pause, and then roll afresh."""

    def __init__(self, rolls: tuple[int, ...], fresh: Dice) -> None:
        super().__init__(0)
        self._rolls, self._fresh = iter(rolls), fresh

    def _throw(self, sides: int) -> int:
        roll = next(self._rolls, 0)
        return roll if 1 <= roll <= sides else self._fresh.roll(sides)


def activate(floor: Floor, position: Position, dice: Dice, pause: Pause | None = None) -> tuple[State, list[Event]]:
    """Run registers until somebody must choose. `pause` holds the answers so far for the first of them."""
    events: list[Event] = []
    answers, rolls, told = (pause.answers, pause.rolls, pause.told) if pause else ((), (), 0)
    while position.phase == "activation":
        resolver = Resolver(floor, position, _ReplayedDice(rolls, dice), answers)
        try:
            run_register(resolver)
        except Unanswered as stop:
            pause = Pause(
                stop.question, position, tuple(resolver.answers), tuple(resolver.dice.outcomes), len(resolver.events)
            )
            return State(resolver.position(), pause), events + resolver.events[told:]
        if resolver.shared.register == REGISTERS and resolver.shared.winner is None:
            _end_round(resolver)
        events += resolver.events[told:]
        position, answers, rolls, told = resolver.position(), (), (), 0
    return State(position), events


def resume(floor: Floor, pause: Pause, answer: str, dice: Dice) -> tuple[State, list[Event]]:
    return activate(floor, pause.start, dice, replace(pause, answers=(*pause.answers, answer)))


def run_register(resolver: Resolver) -> None:
    """R14, for the next register."""
    index = resolver.shared.register
    resolver.update(register=index + 1)
    resolver.shielded.clear()
    resolver.update_priority()
    cards = tuple(next(iter(robot.registers[index]), None) for robot in resolver.robots)
    resolver.tell(Revealed(index + 1, cards, resolver.shared.order))
    _opening_window(resolver)
    for seat in resolver.shared.order:
        take_turn(resolver, seat)
    run_factory(resolver)


def _opening_window(resolver: Resolver) -> None:
    """R30's window S."""
    order = resolver.shared.order
    sorting: list[int] = []
    privileged: list[int] = []
    for seat in order:
        robot = resolver.robots[seat]
        may_jump = not robot.rebooted and seat != order[0] and "admin_privilege" not in robot.spent
        if may_jump and resolver.offer(seat, "admin_privilege"):
            resolver.change(seat, spent=(*robot.spent, "admin_privilege"))
            privileged.append(seat)
        if resolver.offer(seat, "deflector_shield", 1):
            resolver.shielded.add(seat)
        if not robot.rebooted and resolver.offer(seat, "manual_sort"):
            sorting.append(seat)
    if sorting or privileged:
        resolver.update(order=tuple(dict.fromkeys((*sorting, *privileged, *order))))
        resolver.tell(Reordered(resolver.shared.order))


def _end_round(resolver: Resolver) -> None:
    for seat, robot in enumerate(resolver.robots):
        resolver.discard(seat, sum(robot.registers, ()))
        resolver.change(seat, registers=NO_PROGRAM, unseen=(), spent=(), ready=False, rebooted=False)
        resolver.change(seat, ran=0, action=None, ran_damage=False)
    if resolver.shared.round == MOST_ROUNDS:
        resolver.update(phase="over", register=0)
    else:
        resolver.update(round=resolver.shared.round + 1, register=0)
        open_shop(resolver)
