"""The board's part of a register (R14, R18 to R24)."""

from collections import Counter

from auriga.games.robots.cards import REGISTERS
from auriga.games.robots.courses.course import BLUE, GREEN
from auriga.games.robots.events import Motion, Reached
from auriga.games.robots.grid import turned
from auriga.games.robots.rules.combat import fire_board_lasers, fire_robot_lasers
from auriga.games.robots.rules.pushing import carry, chain
from auriga.games.robots.rules.table import Table

BELT_STEPS = (BLUE, BLUE, GREEN)
"""R18."""


def run_factory(table: Table) -> None:
    """R14's eight stages."""
    for speed in BELT_STEPS:
        carry(table, "blue_belt" if speed == BLUE else "green_belt", _belts(table, speed))
    carry(table, "panel", _panels(table))
    table.move("gear", _gears(table))
    fire_board_lasers(table)
    fire_robot_lasers(table)
    _energy(table)
    _checkpoints(table)


def _belts(table: Table, speed: int) -> list[Motion]:
    """R19, R20: one belt step."""
    floor, occupants = table.floor, table.occupants()
    bound = {}
    for at, seat in occupants.items():
        belt = floor.squares[at].belt
        if belt and belt.speed == speed and (to := floor.ahead(at, belt.exit)):
            bound[at] = Motion(seat, to, turned(table.robots[seat].facing, floor.curve(belt.exit, to)))
    targets = [motion.at for motion in bound.values()]
    moving = {
        at: motion
        for at, motion in bound.items()
        if not (motion.at in floor.safe and targets.count(motion.at) > 1)
        and not (motion.at in bound and bound[motion.at].at == at)
    }
    while stuck := [at for at, motion in moving.items() if motion.at in occupants and motion.at not in moving]:
        for at in stuck:
            del moving[at]
    return list(moving.values())


def _panels(table: Table) -> list[Motion]:
    """R21: the chains that clash with no other."""
    floor = table.floor
    chains = [
        chain(table, seat, panel.direction)
        for at, seat in table.occupants().items()
        if (panel := floor.squares[at].panel) and table.rest.register in panel.registers
    ]
    if not chains:
        return []
    wanted = {motion for motions in chains for motion in motions}
    ways = Counter(motion.seat for motion in wanted)
    comers = Counter(motion.at for motion in wanted if motion.at in floor.safe)
    clear = (motions for motions in chains if all(ways[each.seat] == 1 and comers[each.at] <= 1 for each in motions))
    return list(dict.fromkeys(motion for motions in clear for motion in motions))


def _gears(table: Table) -> list[Motion]:
    return [
        Motion(seat, at, turned(table.robots[seat].facing, gear))
        for at, seat in table.occupants().items()
        if (gear := table.floor.squares[at].gear)
    ]


def _energy(table: Table) -> None:
    """R23."""
    for seat in table.rest.order:
        if table.floor.squares[at := table.at(seat)].energy is None:
            continue
        if at in (cubes := table.rest.cubes):
            table.update(cubes=cubes[: cubes.index(at)] + cubes[cubes.index(at) + 1 :])
            table.charge(seat, 1, at)
        if table.rest.register == REGISTERS:
            table.charge(seat, 1)


def _checkpoints(table: Table) -> None:
    """R24, and R5: play stops at once."""
    for seat in table.rest.order:
        reached = table.robots[seat].checkpoints + 1
        if table.floor.squares[table.at(seat)].checkpoint == reached:
            table.change(seat, checkpoints=reached)
            table.tell(Reached(seat, reached))
            if reached == len(table.floor.checkpoints):
                table.update(phase="over", winner=seat)
