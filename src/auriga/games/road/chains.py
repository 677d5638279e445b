"""Arrivals and all that they set off: hazards, slams and damage (T17 to T26).

A chain stops whenever somebody may reroll a slam, and has to go on from a saved state. That needs no stack,
because every effect ends with what it sets off, with two exceptions. A dazed car has steps left, but any
slam ends those. A car that drew its second token has yet to turn inoperable, and waits in `Table.failing`.
"""

from auriga.core.values import replace
from auriga.games.road import queries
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
from auriga.games.road.kit import MOST_DAMAGE, SKIDS, SLAM_DIE, STUNT_DIE, Hazard
from auriga.games.road.play import Play
from auriga.games.road.spaces import (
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
from auriga.games.road.state import Slam, Vehicle


def arrive(play: Play, number: int, to: Space, motion: Motion, direction: Direction | None = None) -> int | None:
    """T17. Gives what the step costs, or None if the vehicle is stopped or gone, or the game is over."""
    if not _enter(play, number, to, motion, direction):
        return None
    hazard = _turn_up(play, number, to)
    ground = play.table.ground_at(to) or ROAD
    driving = _is_driving(play, number)
    if driving and ground not in (ROAD, OIL):
        play.change_turn(bonus=False)

    if hazard == "mine":
        damage(play, number)
        return None
    if ground == OIL or hazard == "oil":
        return None if _push(play, number, play.dice.pick(DIRECTIONS), "oil") is None else cost(ground)
    if hazard == "wreck":
        _add_wreck(play, to)

    if (other := other_vehicle(play, number)) is not None:
        if not (driving and play.table.turn.drift):
            slam(play, number, other)
            return None
        play.change_turn(drift=False)  # T18: it passes through the first vehicle only.
    return cost(ground)


def _is_driving(play: Play, number: int) -> bool:
    return number == play.table.turn.car and play.table.turn.stage == "drive"


def _push(play: Play, number: int, direction: Direction, motion: Motion, distance: int = 1) -> int | None:
    return arrive(play, number, along(play.table.place_of(number), direction, distance), motion, direction)


def _enter(play: Play, number: int, to: Space, motion: Motion, direction: Direction | None) -> bool:
    """T5, T26, T29: put a vehicle on a space, and tell whether it and the game go on."""
    table, (x, y) = play.table, to
    start, seat = table.place_of(number), table.vehicles[number].seat
    in_lane, is_racing = 0 <= y < LANES, seat is not None and seat not in table.out
    if in_lane and x >= table.front and is_racing and not table.final:
        play.roll_board()
        if play.is_over:
            return False
        table = play.table
    play.change_vehicle(number, at=to)
    play.tell(Moved(number, start, to, play.face_at(to), motion, direction))
    if not in_lane:
        play.eliminate([number], "side")
    elif x < table.rear:
        play.eliminate([number], "behind")
    elif x >= table.front and is_racing:
        play.tell(Finished(number))
        play.end("finish", seat)
    elif x >= table.front:
        play.eliminate([number], "front")
    elif table.ground_at(to) == IMPASSABLE:
        play.eliminate([number], "impassable")
    else:
        return True
    return False


def _turn_up(play: Play, number: int, at: Space) -> Hazard | None:
    """T19: show any face-down hazard here, and change the terrain."""
    table, ground = play.table, play.table.ground_at(at) or ROAD
    if ground not in FACE_DOWN:
        return None
    hidden = dict(play.secrets.hazards)
    hazard = hidden.pop(at)
    leaves = MUD if hazard == "mud" else ROAD
    if play.options["hazards"] == "published":
        leaves = {"oil": OIL, "mine": PRINTED[ground], "wreck": PRINTED[ground]}.get(hazard, leaves)
    play.secrets = replace(play.secrets, hazards=tuple(hidden.items()))
    play.change(
        ground=painted(table.ground, (at[0] - table.rear, at[1]), leaves),
        turned_up=table.turned_up if leaves == OIL else (*table.turned_up, hazard),
    )
    play.tell(HazardTurned(number, at, hazard, leaves))
    return hazard


def _add_wreck(play: Play, at: Space) -> None:
    vehicles = play.table.vehicles
    # A lost wreck's number is used again, so that the state does not grow with the length of the game.
    number = next((n for n, old in enumerate(vehicles) if old.seat is None and old.at is None), len(vehicles))
    play.change(vehicles=(*vehicles[:number], Vehicle(None, "S", at, False), *vehicles[number + 1 :]))
    play.tell(WreckFound(number, at))


def other_vehicle(play: Play, number: int) -> int | None:
    """The vehicle that shares a space with this one."""
    at = play.table.place_of(number)
    for other, vehicle in enumerate(play.table.vehicles):
        if vehicle.at == at and other != number:
            return other
    return None


def _stop(play: Play, number: int) -> None:
    """T15, T16, T18."""
    if _is_driving(play, number):
        play.change_turn(moves=0, bonus=False, drift=False)


def slam(play: Play, top: int, bottom: int) -> None:
    """T20: roll, and then wait for the larger's owner or throw at once."""
    _stop(play, top)
    rolled = _roll_slam(play, top, bottom, None)
    if queries.reroller(play.table, rolled) is None:
        _push(play, rolled.thrown, rolled.direction, "slam")
    else:
        play.change(slam=rolled)


def settle_slam(play: Play, waiting: Slam, again: bool) -> None:
    """T20, T21."""
    play.change(slam=None)
    if again:
        waiting = _roll_slam(play, waiting.top, waiting.bottom, queries.reroller(play.table, waiting))
    _push(play, waiting.thrown, waiting.direction, "slam")


def _roll_slam(play: Play, top: int, bottom: int, rerolled_by: int | None) -> Slam:
    rolled, at = Slam(top, bottom, play.dice.pick(SLAM_DIE), play.dice.pick(DIRECTIONS)), play.table.place_of(top)
    play.tell(Slammed(rolled, at, play.face_at(at), rerolled_by))
    return rolled


def damage(play: Play, number: int) -> None:
    """T24, T25."""
    _stop(play, number)
    vehicle, at = play.table.vehicles[number], play.table.place_of(number)
    if vehicle.seat is None:
        play.eliminate([number], "damage")
        return
    if len(vehicle.damage) == MOST_DAMAGE:
        return
    token = play.draw_damage()
    play.change_vehicle(number, damage=(*vehicle.damage, token))
    if len(vehicle.damage) + 1 == MOST_DAMAGE:
        play.change(failing=(*play.table.failing, number))
    play.tell(Damaged(number, at, play.face_at(at), token))
    if token in SKIDS:
        _push(play, number, SKIDS[token], "skid")
    elif token == "shrapnel":
        _scatter(play, at)
    elif token == "dazed":
        _daze(play, number)
    elif token == "blast_off":
        _push(play, number, play.dice.pick(DIRECTIONS), "blast_off", play.dice.pick(STUNT_DIE))


def _scatter(play: Play, start: Space) -> None:
    table, direction = play.table, play.dice.pick(DIRECTIONS)
    end = neighbour(start, direction)
    while table.ground_at(end) is not None and table.vehicle_at(end) is None:
        end = neighbour(end, direction)
    target = None if table.ground_at(end) is None else table.vehicle_at(end)
    play.tell(ShrapnelFlew(start, direction, end, target))
    if target is not None:
        damage(play, target)


def _daze(play: Play, number: int) -> None:
    moves = play.dice.pick(STUNT_DIE)
    play.tell(Dazed(number, moves))
    while moves > 0 and (paid := _push(play, number, play.dice.pick(DIRECTIONS), "dazed")):
        moves -= paid


def end_chain(play: Play) -> None:
    """T25: cars turn inoperable as their second tokens' effects end, so the last to draw is the first."""
    while play.table.failing and not play.is_over:
        *waiting, car = play.table.failing
        play.change(failing=tuple(waiting))
        play.change_vehicle(car, operable=False)
        play.tell(Disabled(car))
        play.check_players()
