"""Pushing, falling and rebooting (R15, R16, R27, R28)."""

from collections.abc import Mapping, Sequence

from auriga.games.robots.cards import REGISTERS
from auriga.games.robots.events import Cause, Fell, Motion, Rebooted
from auriga.games.robots.grid import At, Direction, clockwise_from, distance
from auriga.games.robots.rules.table import Table


def chain(table: Table, seat: int, direction: Direction) -> list[Motion]:
    """R15: one step of a robot and all that it would push; nothing if a wall blocks any of them."""
    occupants, motions = table.occupants(), []
    mover: int | None = seat
    while mover is not None:
        if (to := table.floor.ahead(table.at(mover), direction)) is None:
            return []
        motions.append(Motion(mover, to, table.robots[mover].facing))
        mover = occupants.get(to)
    return motions


def carry(table: Table, cause: Cause, motions: Sequence[Motion]) -> None:
    """Move robots one step, together, and reboot those that fall."""
    if motions:
        origins = {motion.seat: table.at(motion.seat) for motion in motions}
        table.move(cause, motions)
        settle(table, origins)


def settle(table: Table, origins: Mapping[int, At]) -> None:
    """R16: of the robots that have just come from these squares, lift off all the fallen, then reboot them."""
    floor = table.floor
    fallen = {seat: table.at(seat) for seat in table.rest.order if seat in origins and table.at(seat) not in floor.safe}
    for seat, at in fallen.items():
        table.change(seat, at=None)
        table.tell(Fell(seat, at))
    for seat, at in fallen.items():
        reboot(table, seat, at if at in floor.squares else origins[seat])


def reboot(table: Table, seat: int, last: At, harmless: bool = False) -> None:
    """R27, for a robot on the board that holds the square `last`."""
    robot = table.robots[seat]
    table.reboots[seat] += 1
    kept = robot.registers[: robot.ran] + ((),) * (REGISTERS - robot.ran)
    table.change(seat, at=None, rebooted=True, registers=kept, unseen=())
    table.discard(seat, sum(robot.registers[robot.ran :], ()))
    if not harmless and table.has(seat, "firewall"):
        table.use(seat, "firewall")
    elif not harmless:
        table.damage(seat, ("spam", "spam"), "reboot")
    assert robot.start is not None
    token, arrow = table.floor.reboot_point(last, robot.start)
    at = _make_room(table, token, arrow)
    table.change(seat, at=at, facing=arrow)
    table.tell(Rebooted(seat, at, arrow))
    table.face(seat, table.ask(seat, "facing", clockwise_from(arrow)))


def _make_room(table: Table, token: At, arrow: Direction) -> At:
    """R28: clear a token, or else find the nearest free square."""
    occupants = table.occupants()
    if token not in occupants:
        return token
    for direction in clockwise_from(arrow):
        motions = chain(table, occupants[token], direction)
        if motions and all(motion.at in table.floor.safe for motion in motions):
            table.move("reboot", motions)
            return token
    return min(table.floor.safe - occupants.keys(), key=lambda at: (distance(at, token), at[1], at[0]))
