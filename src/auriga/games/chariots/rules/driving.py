"""A move and what comes of it: a bump, a crash or the finish (A13 to A15, A17)."""

import math
from typing import Literal, NamedTuple, cast

from auriga.games.chariots.actions import Drive, Manoeuvre
from auriga.games.chariots.events import Bumped, Crashed, Finished, LapDone, Moved, SetRight, Shunted
from auriga.games.chariots.rules.circus import Circus
from auriga.games.chariots.rules.damage import damage_wheel, nearer_wheel
from auriga.games.chariots.rules.factions import mass
from auriga.games.chariots.rules.manoeuvres import manoeuvre_of, move_of, why_not_drive
from auriga.games.chariots.rules.resolver import Resolver, refuse
from auriga.games.chariots.rules.rulebook import Cost
from auriga.games.chariots.state import Race
from auriga.geometry.arena.line import beside_line
from auriga.geometry.arena.walls import WallKind
from auriga.geometry.course.righting import SpotSearch, set_right
from auriga.geometry.path import Move, Path
from auriga.geometry.pose import Point, Pose
from auriga.geometry.shunt import shunt
from auriga.geometry.sweep import Swept

Result = Literal["clear", "bump", "crash", "finish"]

_ROUNDING = 0.01
"""The sweep stops slightly short, so a move of exactly `jam_distance` may measure less."""


class Run(NamedTuple):
    """A drive, swept over the table."""

    move: Move
    manoeuvre: Manoeuvre
    cost: Cost
    """Of the manoeuvre and the braking."""
    path: Path
    swept: Swept
    laps: int
    """Those completed when it stops."""
    result: Result


def run_of(circus: Circus, race: Race, seat: int, drive: Drive) -> Run:
    """Where a drive leads, whether or not it is allowed."""
    chariot = race.chariots[seat]
    move = move_of(circus.rules, circus.size, chariot, drive)
    manoeuvre = manoeuvre_of(move.template, drive, race.named)
    path = Path.of(circus.templates, chariot.pose, move)
    swept = circus.sweeper.sweep(chariot.pose, move, race.poses(without=seat))
    laps = chariot.laps + _crossings(circus, path, swept)
    result: Result = "clear" if swept.stopped_by is None else "bump" if swept.stopped_by == "chariot" else "crash"
    cost = circus.rules.cost_of(manoeuvre, move.brake)
    return Run(move, manoeuvre, cost, path, swept, laps, "finish" if laps >= circus.arena.laps else result)


def _crossings(circus: Circus, path: Path, swept: Swept) -> int:
    line = circus.course.line
    if sum(abs(beside_line(line, *pose.centre)[1]) for pose in (path.start, swept.end)) > path.length + 1:
        return 0  # Too short to have been to the line.
    # Steps so fine that their chords stay under the chariot, and so cannot cut across an end of the line.
    finest = math.sqrt(min(circus.size.width, circus.size.length) / max(circus.templates.curve_radii))
    return line.crossings((*path.waypoints(swept.share, min(5.0, math.degrees(finest))), swept.end))


def righted(circus: Circus, race: Race, seat: int, run: Run) -> Pose | None:
    """A15: where a crash or a jam leaves a chariot; None if it stays as it stopped."""
    rules, course, (end, wall, _other, contact, _share) = circus.rules, circus.course, run.swept
    if run.result == "crash" and contact is not None:
        heading = course.along_wall(cast(WallKind, wall), contact, end.centre)
    elif (
        run.result == "bump"
        and end.distance_to(run.path.start) < circus.size.lengthwise(rules.jam_distance) - _ROUNDING
    ):
        heading = course.onward(end.centre)
    else:
        return None
    search = SpotSearch(rules.righting_clearance, rules.righting_step, rules.righting_spots, rules.righting_lengths)
    return set_right(circus.sweeper, course, end, heading, race.poses(without=seat), search)


def drive(resolver: Resolver, seat: int, action: Drive) -> Result:
    refuse(why_not_drive(resolver.circus, resolver.race, seat, action))
    before, run = resolver[seat], run_of(resolver.circus, resolver.race, seat, action)
    swept = run.swept
    resolver.pay(seat, run.cost)
    resolver.change(seat, pose=swept.end, laps=run.laps)
    resolver.tell(
        Moved(seat, before.pose, swept.end, run.move, swept.share, run.manoeuvre, *run.cost, swept.stopped_by)
    )
    if run.result == "finish":
        resolver.change(seat, status="finished", on_table=False)
        resolver.update(finishers=(*resolver.race.finishers, seat))
        resolver.tell(Finished(seat, len(resolver.race.finishers)))
        return run.result
    if swept.contact is not None:
        _collide(resolver, seat, run, swept.contact)
    if resolver[seat].laps > max(before.laps, 0):
        resolver.tell(LapDone(seat, resolver[seat].laps))
    return run.result


def _collide(resolver: Resolver, seat: int, run: Run, point: Point) -> None:
    rules, chariot, other = resolver.circus.rules, resolver[seat], run.swept.other
    if other is not None:
        cost = Cost(min(rules.bump_wear, chariot.harness), rules.bump_slowing)
        resolver.pay(seat, cost)
        resolver.tell(Bumped(seat, other, point, cost.wear))
        if rules.shunts:
            _shunt(resolver, seat, other, run)
    else:
        resolver.tell(Crashed(seat, cast(WallKind, run.swept.stopped_by), point, chariot.speed))
        resolver.change(seat, speed=min(chariot.speed, rules.crash_speed))
        if rules.crash_damage:
            damage_wheel(resolver, seat, nearer_wheel(chariot.pose, point), rules.crash_damage * chariot.speed)
    if resolver[seat].is_running and (spot := righted(resolver.circus, resolver.race, seat, run)):
        resolver.carry(seat, [spot])
        resolver.tell(SetRight(seat, chariot.pose, spot))


def _shunt(resolver: Resolver, seat: int, other: int, run: Run) -> None:
    """A14: the struck chariot stops harmlessly at whatever is in its way."""
    circus, mover, struck = resolver.circus, resolver[seat], resolver[other]
    masses = mass(circus, mover.faction), mass(circus, struck.faction)
    glide = circus.size.lengthwise(circus.rules.shunt_distance) * mover.speed
    leg = shunt(circus.size, mover.pose, run.path.leg_after(run.swept.share), glide, struck.pose, masses)
    swept = circus.sweeper.sweep(struck.pose, leg, resolver.race.poses(without=other))
    resolver.carry(other, [*Path.of(circus.templates, struck.pose, leg).waypoints(swept.share), swept.end])
    resolver.tell(Shunted(other, seat, struck.pose, swept.end, leg, swept.share))
