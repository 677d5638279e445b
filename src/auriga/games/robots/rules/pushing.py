"""Pushing, falling and rebooting (R15, R16, R27, R28)."""

from collections.abc import Mapping, Sequence

from auriga.games.robots.board.grid import At, Direction, clockwise_from, distance
from auriga.games.robots.events import Cause, Fell, Motion, Rebooted
from auriga.games.robots.rules.cards import REGISTERS
from auriga.games.robots.rules.resolver import Resolver


def chain(resolver: Resolver, seat: int, direction: Direction) -> list[Motion]:
    """R15: one step of a robot and all that it would push; nothing if a wall blocks any of them."""
    occupants, motions = resolver.occupants(), []
    mover: int | None = seat
    while mover is not None:
        if (to := resolver.floor.ahead(resolver.at(mover), direction)) is None:
            return []
        motions.append(Motion(mover, to, resolver.robots[mover].facing))
        mover = occupants.get(to)
    return motions


def carry(resolver: Resolver, cause: Cause, motions: Sequence[Motion]) -> None:
    """Move robots one step, together, and reboot those that fall."""
    if motions:
        origins = {motion.seat: resolver.at(motion.seat) for motion in motions}
        resolver.move(cause, motions)
        reboot_fallen(resolver, origins)


def reboot_fallen(resolver: Resolver, origins: Mapping[int, At]) -> None:
    """R16: of the robots that have just come from these squares, lift off all the fallen, then reboot them."""
    floor = resolver.floor
    fallen = {
        seat: resolver.at(seat)
        for seat in resolver.shared.order
        if seat in origins and resolver.at(seat) not in floor.safe
    }
    for seat, at in fallen.items():
        resolver.change(seat, at=None)
        resolver.tell(Fell(seat, at))
    for seat, at in fallen.items():
        reboot(resolver, seat, at if at in floor.squares else origins[seat])


def reboot(resolver: Resolver, seat: int, last: At, harmless: bool = False) -> None:
    """R27, for a robot on the board that holds the square `last`."""
    robot = resolver.robots[seat]
    resolver.reboots[seat] += 1
    kept = robot.registers[: robot.ran] + ((),) * (REGISTERS - robot.ran)
    resolver.change(seat, at=None, rebooted=True, registers=kept, unseen=())
    resolver.discard(seat, sum(robot.registers[robot.ran :], ()))
    if not harmless and resolver.has(seat, "firewall"):
        resolver.use(seat, "firewall")
    elif not harmless:
        resolver.damage(seat, ("spam", "spam"), "reboot")
    assert robot.start is not None
    token, arrow = resolver.floor.reboot_point(last, robot.start)
    at = _make_room(resolver, token, arrow)
    resolver.change(seat, at=at, facing=arrow)
    resolver.tell(Rebooted(seat, at, arrow))
    resolver.face(seat, resolver.ask(seat, "facing", clockwise_from(arrow)))


def _make_room(resolver: Resolver, token: At, arrow: Direction) -> At:
    """R28: clear a token, or else find the nearest free square."""
    occupants = resolver.occupants()
    if token not in occupants:
        return token
    for direction in clockwise_from(arrow):
        motions = chain(resolver, occupants[token], direction)
        if motions and all(motion.at in resolver.floor.safe for motion in motions):
            resolver.move("reboot", motions)
            return token
    return min(resolver.floor.safe - occupants.keys(), key=lambda at: (distance(at, token), at[1], at[0]))
