"""Arrivals and all that they set off: hazards, slams and damage (T17 to T26).

A chain stops whenever somebody may reroll a slam, and has to go on from a saved state. That needs no stack,
because every effect ends with what it sets off, with two exceptions. A dazed car has steps left, but any
slam ends those. A car that drew its second token has yet to turn inoperable, and waits in `PublicTable.failing`.
"""

from auriga.core.values import replace
from auriga.games.road.board.spaces import (
    DIRECTIONS,
    FACE_DOWN,
    IMPASSABLE,
    LANES,
    MUD,
    OIL,
    PRINTED,
    ROAD,
    Direction,
    Space,
    along,
    cost,
    neighbour,
    painted,
)
from auriga.games.road.events import (
    Damaged,
    Dazed,
    Disabled,
    Finished,
    HazardTurned,
    Motion,
    Moved,
    ShrapnelFlew,
    Slammed,
    WreckFound,
)
from auriga.games.road.rules import queries
from auriga.games.road.rules.components import MOST_DAMAGE, SKIDS, SLAM_DIE, STUNT_DIE, Hazard
from auriga.games.road.rules.resolver import Resolver
from auriga.games.road.state import Slam, Vehicle


def arrive(
    resolver: Resolver, number: int, to: Space, motion: Motion, direction: Direction | None = None
) -> int | None:
    """T17. Gives what the step costs, or None if the vehicle is stopped or gone, or the game is over."""
    if not _enter(resolver, number, to, motion, direction):
        return None
    hazard = _turn_up(resolver, number, to)
    ground = resolver.table.ground_at(to) or ROAD
    driving = _is_driving(resolver, number)
    if driving and ground not in (ROAD, OIL):
        resolver.change_turn(bonus=False)

    if hazard == "mine":
        damage(resolver, number)
        return None
    if ground == OIL or hazard == "oil":
        return None if _push(resolver, number, resolver.dice.pick(DIRECTIONS), "oil") is None else cost(ground)
    if hazard == "wreck":
        _add_wreck(resolver, to)

    if (other := other_vehicle(resolver, number)) is not None:
        if not (driving and resolver.table.turn.drift):
            slam(resolver, number, other)
            return None
        resolver.change_turn(drift=False)  # T18: it passes through the first vehicle only.
    return cost(ground)


def _is_driving(resolver: Resolver, number: int) -> bool:
    return number == resolver.table.turn.car and resolver.table.turn.stage == "drive"


def _push(resolver: Resolver, number: int, direction: Direction, motion: Motion, distance: int = 1) -> int | None:
    return arrive(resolver, number, along(resolver.table.place_of(number), direction, distance), motion, direction)


def _enter(resolver: Resolver, number: int, to: Space, motion: Motion, direction: Direction | None) -> bool:
    """T5, T26, T29: put a vehicle on a space, and tell whether it and the game go on."""
    table, (x, y) = resolver.table, to
    start, seat = table.place_of(number), table.vehicles[number].seat
    in_lane, is_racing = 0 <= y < LANES, seat is not None and seat not in table.out
    if in_lane and x >= table.front and is_racing and not table.final:
        resolver.roll_board()
        if resolver.is_over:
            return False
        table = resolver.table
    resolver.change_vehicle(number, at=to)
    resolver.tell(Moved(number, start, to, resolver.face_at(to), motion, direction))
    if not in_lane:
        resolver.eliminate([number], "side")
    elif x < table.rear:
        resolver.eliminate([number], "behind")
    elif x >= table.front and is_racing:
        resolver.tell(Finished(number))
        resolver.end("finish", seat)
    elif x >= table.front:
        resolver.eliminate([number], "front")
    elif table.ground_at(to) == IMPASSABLE:
        resolver.eliminate([number], "impassable")
    else:
        return True
    return False


def _turn_up(resolver: Resolver, number: int, at: Space) -> Hazard | None:
    """T19: show any face-down hazard here, and change the terrain."""
    table, ground = resolver.table, resolver.table.ground_at(at) or ROAD
    if ground not in FACE_DOWN:
        return None
    hidden = dict(resolver.secrets.hazards)
    hazard = hidden.pop(at)
    leaves = MUD if hazard == "mud" else ROAD
    if resolver.options["hazards"] == "published":
        leaves = {"oil": OIL, "mine": PRINTED[ground], "wreck": PRINTED[ground]}.get(hazard, leaves)
    resolver.secrets = replace(resolver.secrets, hazards=tuple(hidden.items()))
    resolver.change(
        ground=painted(table.ground, (at[0] - table.rear, at[1]), leaves),
        turned_up=table.turned_up if leaves == OIL else (*table.turned_up, hazard),
    )
    resolver.tell(HazardTurned(number, at, hazard, leaves))
    return hazard


def _add_wreck(resolver: Resolver, at: Space) -> None:
    vehicles = resolver.table.vehicles
    # A lost wreck's number is used again, so that the state does not grow with the length of the game.
    number = next((n for n, old in enumerate(vehicles) if old.seat is None and old.at is None), len(vehicles))
    resolver.change(vehicles=(*vehicles[:number], Vehicle(None, "S", at, False), *vehicles[number + 1 :]))
    resolver.tell(WreckFound(number, at))


def other_vehicle(resolver: Resolver, number: int) -> int | None:
    """The vehicle that shares a space with this one."""
    at = resolver.table.place_of(number)
    for other, vehicle in enumerate(resolver.table.vehicles):
        if vehicle.at == at and other != number:
            return other
    return None


def _stop(resolver: Resolver, number: int) -> None:
    """T15, T16, T18."""
    if _is_driving(resolver, number):
        resolver.change_turn(moves=0, bonus=False, drift=False)


def slam(resolver: Resolver, top: int, bottom: int) -> None:
    """T20: roll, and then wait for the larger's owner or throw at once."""
    _stop(resolver, top)
    rolled = _roll_slam(resolver, top, bottom, None)
    if queries.reroller(resolver.table, rolled) is None:
        _push(resolver, rolled.thrown, rolled.direction, "slam")
    else:
        resolver.change(slam=rolled)


def settle_slam(resolver: Resolver, waiting: Slam, again: bool) -> None:
    """T20, T21."""
    resolver.change(slam=None)
    if again:
        waiting = _roll_slam(resolver, waiting.top, waiting.bottom, queries.reroller(resolver.table, waiting))
    _push(resolver, waiting.thrown, waiting.direction, "slam")


def _roll_slam(resolver: Resolver, top: int, bottom: int, rerolled_by: int | None) -> Slam:
    rolled, at = (
        Slam(top, bottom, resolver.dice.pick(SLAM_DIE), resolver.dice.pick(DIRECTIONS)),
        resolver.table.place_of(top),
    )
    resolver.tell(Slammed(rolled, at, resolver.face_at(at), rerolled_by))
    return rolled


def damage(resolver: Resolver, number: int) -> None:
    """T24, T25."""
    _stop(resolver, number)
    vehicle, at = resolver.table.vehicles[number], resolver.table.place_of(number)
    if vehicle.seat is None:
        resolver.eliminate([number], "damage")
        return
    if len(vehicle.damage) == MOST_DAMAGE:
        return
    token = resolver.draw_damage()
    resolver.change_vehicle(number, damage=(*vehicle.damage, token))
    if len(vehicle.damage) + 1 == MOST_DAMAGE:
        resolver.change(failing=(*resolver.table.failing, number))
    resolver.tell(Damaged(number, at, resolver.face_at(at), token))
    if token in SKIDS:
        _push(resolver, number, SKIDS[token], "skid")
    elif token == "shrapnel":
        _throw_shrapnel(resolver, at)
    elif token == "dazed":
        _daze(resolver, number)
    elif token == "blast_off":
        _push(resolver, number, resolver.dice.pick(DIRECTIONS), "blast_off", resolver.dice.pick(STUNT_DIE))


def _throw_shrapnel(resolver: Resolver, start: Space) -> None:
    table, direction = resolver.table, resolver.dice.pick(DIRECTIONS)
    end = neighbour(start, direction)
    while table.ground_at(end) is not None and table.vehicle_at(end) is None:
        end = neighbour(end, direction)
    target = None if table.ground_at(end) is None else table.vehicle_at(end)
    resolver.tell(ShrapnelFlew(start, direction, end, target))
    if target is not None:
        damage(resolver, target)


def _daze(resolver: Resolver, number: int) -> None:
    moves = resolver.dice.pick(STUNT_DIE)
    resolver.tell(Dazed(number, moves))
    while moves > 0 and (paid := _push(resolver, number, resolver.dice.pick(DIRECTIONS), "dazed")):
        moves -= paid


def end_chain(resolver: Resolver) -> None:
    """T25: cars turn inoperable as their second tokens' effects end, so the last to draw is the first."""
    while resolver.table.failing and not resolver.is_over:
        *waiting, car = resolver.table.failing
        resolver.change(failing=tuple(waiting))
        resolver.change_vehicle(car, operable=False)
        resolver.tell(Disabled(car))
        resolver.check_players()
