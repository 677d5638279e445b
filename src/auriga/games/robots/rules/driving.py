"""A robot's own movement, with the upgrades of window M (R15, R16, R30)."""

from collections.abc import Sequence

from auriga.games.robots.cards import STRIDES, Card
from auriga.games.robots.events import Blocked, Motion
from auriga.games.robots.grid import ABOUT, LEFT, RIGHT, Direction, beside, turned
from auriga.games.robots.rules.combat import ram
from auriga.games.robots.rules.pushing import chain, settle
from auriga.games.robots.rules.table import NO, Table

SIDES = {"left": LEFT, "right": RIGHT}


def drive(table: Table, seat: int, card: Card) -> None:
    """Run Move 1, 2 or 3, or Back Up."""
    facing, stride = table.robots[seat].facing, STRIDES[card]
    if card == "move_1" and table.offer(seat, "brakes", card=card):
        return
    if card == "move_1" and table.has(seat, "crab_legs") and (side := table.ask(seat, "crab_legs", (NO, *SIDES))) != NO:
        table.use(seat, "crab_legs")
        walk(table, seat, (facing, turned(facing, SIDES[side]), facing))
        return
    way = facing if stride > 0 else turned(facing, ABOUT)
    if not (table.has(seat, "teleporter") and _teleport(table, seat, card, way)):
        walk(table, seat, (way,) * abs(stride))


def walk(table: Table, seat: int, steps: Sequence[Direction]) -> None:
    """One action's steps. They end early at a wall or in a fall."""
    hovers, rammed = table.has(seat, "hover_unit"), False
    for direction in steps:
        if not (motions := _step(table, seat, direction)):
            table.tell(Blocked(seat, direction))
            break
        origins = {motion.seat: table.at(motion.seat) for motion in motions}
        table.move("step", motions)
        if len(motions) > 1 and not rammed:
            rammed = True
            ram(table, seat, motions[1].seat)
        if hovers and table.at(seat) in table.floor.squares:
            del origins[seat]
        settle(table, origins)
        if table.robots[seat].rebooted:
            return
    if hovers:
        settle(table, {seat: table.at(seat)})


def _step(table: Table, seat: int, direction: Direction) -> list[Motion]:
    to = table.floor.ahead(table.at(seat), direction)
    if to is not None and table.has(seat, "side_arms") and (victim := table.occupants().get(to)) is not None:
        shoves = {side: chain(table, victim, turned(direction, turn)) for side, turn in SIDES.items()}
        options = (NO, *(side for side in SIDES if shoves[side]))
        if (side := table.ask(seat, "side_arms", options, other=victim, direction=direction)) != NO:
            table.use(seat, "side_arms")
            return [Motion(seat, to, table.robots[seat].facing), *shoves[side]]
    return chain(table, seat, direction)


def _teleport(table: Table, seat: int, card: Card, way: Direction) -> bool:
    """Nobody is asked to pay for a jump along a clear way."""
    floor, start, occupants = table.floor, table.at(seat), table.occupants()
    path = tuple(beside(start, way, steps + 1) for steps in range(abs(STRIDES[card])))
    clear = floor.line(start, way)[: len(path)] == path and all(at in floor.safe and at not in occupants for at in path)
    if clear or path[-1] not in floor.safe or not table.offer(seat, "teleporter", 1, card=card, direction=way):
        return False
    motions = [Motion(seat, path[-1], table.robots[seat].facing)]
    if (other := occupants.get(path[-1])) is not None:
        motions.append(Motion(other, start, table.robots[other].facing))
    table.move("teleport", motions)
    return True
