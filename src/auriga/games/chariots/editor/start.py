"""Changing the start: the line, the gates and the direction."""

import cmath
import math

from auriga.core.errors import BadInput
from auriga.core.i18n import _
from auriga.core.values import replace
from auriga.games.chariots.editor.outlines import neat
from auriga.geometry.arena.checks import faults_of
from auriga.geometry.arena.floor import floor_of
from auriga.geometry.arena.grid import grid_of
from auriga.geometry.arena.line import Span, beside_line, finish_line, spans_along
from auriga.geometry.arena.model import DIRECTIONS, MOST_PLACES, Arena, Start
from auriga.geometry.arena.pieces import SHORTEST, as_point, unit
from auriga.geometry.arena.walls import walls_of
from auriga.geometry.pose import Point, Pose
from auriga.geometry.templates import ChariotSize


def has_lane(arena: Arena) -> bool:
    """Whether its walls are sound, whatever its start is like."""
    return not arena.is_bare and all(fault.key.startswith("start") for fault in faults_of(arena))


def line_of(arena: Arena) -> tuple[Point, Point] | None:
    """The one that counts; or, while that cannot be told, the one that was given."""
    is_sound = has_lane(arena) and not any(fault.key == "start.line" for fault in faults_of(arena))
    return finish_line(arena).ends if is_sound else arena.start.line


def places_of(arena: Arena, size: ChariotSize) -> tuple[Pose, ...]:
    """The gates, or else the grid that is laid out, if one can be."""
    return arena.start.places or (() if arena.is_bare or faults_of(arena) else grid_of(arena, size).places)


def with_start(arena: Arena, **changes: object) -> Arena:
    return replace(arena, start=replace(arena.start, **changes))


def with_places(arena: Arena, places: tuple[Pose, ...]) -> Arena:
    if len(places) > MOST_PLACES:
        raise BadInput(_("An arena has {most} gates at most.", most=MOST_PLACES))
    tidy = tuple(Pose(neat(place.x), neat(place.y), neat(place.heading) % 360) for place in places)
    return with_start(arena, places=tidy, stagger=0.0)


def gate_at(arena: Arena, point: Point) -> Pose:
    """Heading along the lane."""
    ahead = _out_at(arena, point) * 1j * arena.sense
    return Pose(*point, round(math.degrees(cmath.phase(ahead))) % 360)


def span_through(arena: Arena, point: Point, along: complex | None = None) -> Span | None:
    """The crossing of the lane at a point: in a direction, or else square to the spina."""
    step = (along or _out_at(arena, point)) / 100
    spans = spans_along(floor_of(arena), as_point(complex(*point) - step), as_point(complex(*point) + step))
    return spans[0] if spans else None


def with_line_through(arena: Arena, point: Point, along: complex | None = None) -> Arena:
    """It stays as it is if no line crosses the lane there."""
    if arena.is_bare or (span := span_through(arena, point, along)) is None:
        return arena
    return with_start(arena, line=tuple((neat(end.real), neat(end.imag)) for end in span))


def with_line_kept(before: Arena, arena: Arena) -> Arena:
    """If a wall has moved, a line that no longer spans the lane is stretched, or else laid afresh."""
    if (line := arena.start.line) is None or (arena.table, arena.spina) == (before.table, before.spina):
        return arena
    if not any(fault.key == "start.line" for fault in faults_of(arena)):
        return arena
    one, other = (complex(*end) for end in line)
    middle = as_point((one + other) / 2)
    tries = (with_line_through(arena, middle, along) for along in (unit(other - one or 1), None))
    return next((each for each in tries if each != arena), with_start(arena, line=None))


def reversed_race(arena: Arena) -> Arena:
    """The other way round. Gates go to the other side of the line, as in a mirror."""
    other = replace(arena, direction=DIRECTIONS[arena.sense > 0])
    if not arena.start.places:
        return other
    if not has_lane(arena):
        return with_places(other, tuple(place.turned(180) for place in arena.start.places))
    line = finish_line(replace(arena, start=Start(arena.start.line)))

    def mirrored(place: Pose) -> Pose:
        out, ahead = beside_line(line, *place.centre)
        return Pose(*line.point(out, -ahead), (2 * line.heading + 180 - place.heading) % 360)

    return with_places(other, tuple(map(mirrored, arena.start.places)))


def _out_at(arena: Arena, point: Point) -> complex:
    """The way from the spina, of length 1."""
    at = complex(*point)
    out = 0 if arena.is_bare or not (spina := walls_of(arena).spina).pieces else at - spina.nearest(at)
    return unit(out) if abs(out) > SHORTEST else -1j
