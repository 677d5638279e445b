"""The activation phase, a register at a time (R14), and its pauses for the players' choices."""

from auriga.core.dice import Dice
from auriga.core.values import Event, replace
from auriga.games.robots.cards import REGISTERS
from auriga.games.robots.courses.floor import Floor
from auriga.games.robots.events import Reordered, Revealed
from auriga.games.robots.rules.factory import run_factory
from auriga.games.robots.rules.shop import open_shop
from auriga.games.robots.rules.table import Table, Unanswered
from auriga.games.robots.rules.turn import take_turn
from auriga.games.robots.state import MOST_ROUNDS, NO_PROGRAM, Pause, Position, State


class _Rerun(Dice):
    """Dice that first show what they showed before a pause."""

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
        table = Table(floor, position, _Rerun(rolls, dice), answers)
        try:
            run_register(table)
        except Unanswered as stop:
            pause = Pause(stop.question, position, tuple(table.answers), tuple(table.dice.outcomes), len(table.events))
            return State(table.position(), pause), events + table.events[told:]
        if table.rest.register == REGISTERS and table.rest.winner is None:
            _end_round(table)
        events += table.events[told:]
        position, answers, rolls, told = table.position(), (), (), 0
    return State(position), events


def resume(floor: Floor, pause: Pause, answer: str, dice: Dice) -> tuple[State, list[Event]]:
    return activate(floor, pause.start, dice, replace(pause, answers=(*pause.answers, answer)))


def run_register(table: Table) -> None:
    """R14, for the next register."""
    index = table.rest.register
    table.update(register=index + 1)
    table.shielded.clear()
    table.fix_order()
    cards = tuple(next(iter(robot.registers[index]), None) for robot in table.robots)
    table.tell(Revealed(index + 1, cards, table.rest.order))
    _opening_window(table)
    for seat in table.rest.order:
        take_turn(table, seat)
    run_factory(table)


def _opening_window(table: Table) -> None:
    """R30's window S."""
    order = table.rest.order
    sorting: list[int] = []
    privileged: list[int] = []
    for seat in order:
        robot = table.robots[seat]
        may_jump = not robot.rebooted and seat != order[0] and "admin_privilege" not in robot.spent
        if may_jump and table.offer(seat, "admin_privilege"):
            table.change(seat, spent=(*robot.spent, "admin_privilege"))
            privileged.append(seat)
        if table.offer(seat, "deflector_shield", 1):
            table.shielded.add(seat)
        if not robot.rebooted and table.offer(seat, "manual_sort"):
            sorting.append(seat)
    if sorting or privileged:
        table.update(order=tuple(dict.fromkeys((*sorting, *privileged, *order))))
        table.tell(Reordered(table.rest.order))


def _end_round(table: Table) -> None:
    for seat, robot in enumerate(table.robots):
        table.discard(seat, sum(robot.registers, ()))
        table.change(seat, registers=NO_PROGRAM, unseen=(), spent=(), ready=False, rebooted=False)
        table.change(seat, ran=0, action=None, ran_damage=False)
    if table.rest.round == MOST_ROUNDS:
        table.update(phase="over", register=0)
    else:
        table.update(round=table.rest.round + 1, register=0)
        open_shop(table)
