"""A robot's own movement, with the upgrades of window M (R15, R16, R30)."""

from collections.abc import Sequence

from auriga.games.robots.board.grid import ABOUT, LEFT, RIGHT, Direction, beside, turned
from auriga.games.robots.events import Blocked, Motion
from auriga.games.robots.rules.cards import MOVES, Card
from auriga.games.robots.rules.combat import ram
from auriga.games.robots.rules.pushing import chain, reboot_fallen
from auriga.games.robots.rules.resolver import NO, Resolver

SIDES = {"left": LEFT, "right": RIGHT}


def drive(resolver: Resolver, seat: int, card: Card) -> None:
    """Run Move 1, 2 or 3, or Back Up."""
    facing, steps_ahead = resolver.robots[seat].facing, MOVES[card]
    if card == "move_1" and resolver.offer(seat, "brakes", card=card):
        return
    if (
        card == "move_1"
        and resolver.has(seat, "crab_legs")
        and (side := resolver.ask(seat, "crab_legs", (NO, *SIDES))) != NO
    ):
        resolver.use(seat, "crab_legs")
        walk(resolver, seat, (facing, turned(facing, SIDES[side]), facing))
        return
    way = facing if steps_ahead > 0 else turned(facing, ABOUT)
    if not (resolver.has(seat, "teleporter") and _teleport(resolver, seat, card, way)):
        walk(resolver, seat, (way,) * abs(steps_ahead))


def walk(resolver: Resolver, seat: int, steps: Sequence[Direction]) -> None:
    """One action's steps. They end early at a wall or in a fall."""
    hovers, rammed = resolver.has(seat, "hover_unit"), False
    for direction in steps:
        if not (motions := _step(resolver, seat, direction)):
            resolver.tell(Blocked(seat, direction))
            break
        origins = {motion.seat: resolver.at(motion.seat) for motion in motions}
        resolver.move("step", motions)
        if len(motions) > 1 and not rammed:
            rammed = True
            ram(resolver, seat, motions[1].seat)
        if hovers and resolver.at(seat) in resolver.floor.squares:
            del origins[seat]
        reboot_fallen(resolver, origins)
        if resolver.robots[seat].rebooted:
            return
    if hovers:
        reboot_fallen(resolver, {seat: resolver.at(seat)})


def _step(resolver: Resolver, seat: int, direction: Direction) -> list[Motion]:
    to = resolver.floor.ahead(resolver.at(seat), direction)
    if to is not None and resolver.has(seat, "side_arms") and (victim := resolver.occupants().get(to)) is not None:
        shoves = {side: chain(resolver, victim, turned(direction, turn)) for side, turn in SIDES.items()}
        options = (NO, *(side for side in SIDES if shoves[side]))
        if (side := resolver.ask(seat, "side_arms", options, other=victim, direction=direction)) != NO:
            resolver.use(seat, "side_arms")
            return [Motion(seat, to, resolver.robots[seat].facing), *shoves[side]]
    return chain(resolver, seat, direction)


def _teleport(resolver: Resolver, seat: int, card: Card, way: Direction) -> bool:
    """Nobody is asked to pay for a jump along a clear way."""
    floor, start, occupants = resolver.floor, resolver.at(seat), resolver.occupants()
    path = tuple(beside(start, way, steps + 1) for steps in range(abs(MOVES[card])))
    clear = floor.line(start, way)[: len(path)] == path and all(at in floor.safe and at not in occupants for at in path)
    if clear or path[-1] not in floor.safe or not resolver.offer(seat, "teleporter", 1, card=card, direction=way):
        return False
    motions = [Motion(seat, path[-1], resolver.robots[seat].facing)]
    if (other := occupants.get(path[-1])) is not None:
        motions.append(Motion(other, start, resolver.robots[other].facing))
    resolver.move("teleport", motions)
    return True
