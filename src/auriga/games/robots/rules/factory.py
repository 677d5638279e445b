"""The board's part of a register (R14, R18 to R24)."""

from collections import Counter

from auriga.games.robots.board.course import BLUE, GREEN
from auriga.games.robots.board.grid import turned
from auriga.games.robots.events import Motion, Reached
from auriga.games.robots.rules.cards import REGISTERS
from auriga.games.robots.rules.combat import fire_board_lasers, fire_robot_lasers
from auriga.games.robots.rules.pushing import carry, chain
from auriga.games.robots.rules.resolver import Resolver

BELT_STEPS = (BLUE, BLUE, GREEN)
"""R18."""


def run_factory(resolver: Resolver) -> None:
    """R14's eight stages."""
    for speed in BELT_STEPS:
        carry(resolver, "blue_belt" if speed == BLUE else "green_belt", _belts(resolver, speed))
    carry(resolver, "panel", _panels(resolver))
    resolver.move("gear", _gears(resolver))
    fire_board_lasers(resolver)
    fire_robot_lasers(resolver)
    _energy(resolver)
    _checkpoints(resolver)


def _belts(resolver: Resolver, speed: int) -> list[Motion]:
    """R19, R20: one belt step."""
    floor, occupants = resolver.floor, resolver.occupants()
    carried = {}
    for at, seat in occupants.items():
        belt = floor.squares[at].belt
        if belt and belt.speed == speed and (to := floor.ahead(at, belt.exit)):
            carried[at] = Motion(seat, to, turned(resolver.robots[seat].facing, floor.curve(belt.exit, to)))
    targets = [motion.at for motion in carried.values()]
    moving = {
        at: motion
        for at, motion in carried.items()
        if not (motion.at in floor.safe and targets.count(motion.at) > 1)
        and not (motion.at in carried and carried[motion.at].at == at)
    }
    while stuck := [at for at, motion in moving.items() if motion.at in occupants and motion.at not in moving]:
        for at in stuck:
            del moving[at]
    return list(moving.values())


def _panels(resolver: Resolver) -> list[Motion]:
    """R21: the chains that clash with no other."""
    floor = resolver.floor
    chains = [
        chain(resolver, seat, panel.direction)
        for at, seat in resolver.occupants().items()
        if (panel := floor.squares[at].panel) and resolver.shared.register in panel.registers
    ]
    if not chains:
        return []
    wanted = {motion for motions in chains for motion in motions}
    ways = Counter(motion.seat for motion in wanted)
    arrivals = Counter(motion.at for motion in wanted if motion.at in floor.safe)
    clear = (motions for motions in chains if all(ways[each.seat] == 1 and arrivals[each.at] <= 1 for each in motions))
    return list(dict.fromkeys(motion for motions in clear for motion in motions))


def _gears(resolver: Resolver) -> list[Motion]:
    return [
        Motion(seat, at, turned(resolver.robots[seat].facing, gear))
        for at, seat in resolver.occupants().items()
        if (gear := resolver.floor.squares[at].gear)
    ]


def _energy(resolver: Resolver) -> None:
    """R23."""
    for seat in resolver.shared.order:
        if resolver.floor.squares[at := resolver.at(seat)].energy is None:
            continue
        if at in (cubes := resolver.shared.cubes):
            resolver.update(cubes=cubes[: cubes.index(at)] + cubes[cubes.index(at) + 1 :])
            resolver.charge(seat, 1, at)
        if resolver.shared.register == REGISTERS:
            resolver.charge(seat, 1)


def _checkpoints(resolver: Resolver) -> None:
    """R24, and R5: play stops at once."""
    for seat in resolver.shared.order:
        reached = resolver.robots[seat].checkpoints + 1
        if resolver.floor.squares[resolver.at(seat)].checkpoint == reached:
            resolver.change(seat, checkpoints=reached)
            resolver.tell(Reached(seat, reached))
            if reached == len(resolver.floor.checkpoints):
                resolver.update(phase="over", winner=seat)
                return
