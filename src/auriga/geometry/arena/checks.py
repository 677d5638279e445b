"""What can be wrong with an arena, whatever chariots race on it."""

from collections.abc import Iterator

import shapely
from shapely import LineString

from auriga.core.i18n import N_, _, cached_by_language
from auriga.geometry.arena import stadium
from auriga.geometry.arena.fault import Fault, spot_text
from auriga.geometry.arena.floor import floor_of
from auriga.geometry.arena.line import spans_along, usual_span
from auriga.geometry.arena.model import LEAST_SPINA, LEAST_TABLE, MOST_CORNERS, MOST_TABLE, Arena, Table
from auriga.geometry.arena.outline_checks import outline_faults
from auriga.geometry.arena.pieces import as_point
from auriga.geometry.arena.walls import CHORD_ERROR
from auriga.geometry.pose import Point

_LINE_SLACK = 1.0
"""A line may stop so far short of a wall, since its numbers may have been rounded."""


@cached_by_language(8)
def faults_of(arena: Arena) -> tuple[Fault, ...]:
    """They stop where one kind of fault makes the next checks meaningless. A bare table is no fault."""
    for check in (_limits, _shapes, _spina_on_table, _lane, _start):
        if found := tuple(check(arena)):
            return found
    return ()


def _limits(arena: Arena) -> Iterator[Fault]:
    table = arena.table
    if (count := sum(map(len, arena.outlines.values()))) > MOST_CORNERS:
        reason = _("the outlines have {count} corners in all, and the limit is {most}.", count=count, most=MOST_CORNERS)
        yield Fault(max(arena.outlines, key=lambda key: len(arena.outlines[key])), reason)
    measured = Table.outlined(table.corners)
    if not LEAST_TABLE <= min(measured.length, measured.width) <= max(measured.length, measured.width) <= MOST_TABLE:
        reason = _(
            "the table is {length:g} × {width:g} mm, and each side must be {least} to {most} mm. Check the units.",
            length=measured.length,
            width=measured.width,
            least=LEAST_TABLE,
            most=MOST_TABLE,
        )
        yield Fault("table.outline" if table.outline else "table.length", reason, table.corners[0][:2])
    for number, obstacle in enumerate(arena.obstacles, 1):
        if not obstacle.outline and obstacle.radius < LEAST_SPINA:
            yield Fault(f"obstacles.{number}.radius", _("give {least} mm or more.", least=LEAST_SPINA), obstacle.at)


def _shapes(arena: Arena) -> Iterator[Fault]:
    table, spina = arena.table, arena.spina
    if not table.outline and table.corner_radius > (most := min(table.length, table.width) / 2):
        reason = _("it is more than half the table's shorter side; give {most:g} mm at most.", most=most)
        yield Fault("table.corner_radius", reason, table.corners[2][:2])
    if 0 < abs(spina.radii[1] - spina.radii[0]) >= spina.length:
        reason = _("one end of the spina lies inside the other; make the radii more alike, or the sections longer.")
        yield Fault("spina.far_radius", reason, spina.frame.point(spina.length / 2))
    for key, outline in arena.outlines.items():
        yield from outline_faults(key, outline)


def _spina_on_table(arena: Arena) -> Iterator[Fault]:
    table, spina = arena.table, arena.spina
    if arena.is_stadium:
        if spina.radius >= (most := min(table.length, table.width) / 2):
            reason = _("the spina is as wide as the table; give less than {most:g} mm.", most=most)
            yield Fault("spina.radius", reason, (0.0, -spina.radius))
        elif stadium.narrowest(arena).width <= 0:
            reason = _(
                "the spina, {length:g} mm long with its ends, reaches the table's edge; shorten it.",
                length=spina.length + 2 * spina.radius,
            )
            yield Fault("spina.sections", reason, (spina.length / 2 + spina.radius, 0.0))
    elif not arena.is_bare:
        floor, key = floor_of(arena), "spina.outline" if spina.outline else "spina"
        x, y = floor.lane_gap.ends[1]
        if floor.lane_gap.width <= 2 * CHORD_ERROR:
            reason = _(
                "the spina reaches the table's edge near {spot}, and the lane pinches shut there; "
                "move the spina, or make it smaller.",
                spot=spot_text((x, y)),
            )
            yield Fault(key, reason, (x, y))
        elif not floor.table.contains(floor.spina):
            reason = _("the spina, near {spot}, is not inside the table; move it.", spot=spot_text((x, y)))
            yield Fault(key, reason, (x, y))


def _lane(arena: Arena) -> Iterator[Fault]:
    if arena.obstacles and not arena.is_bare and (gap := floor_of(arena).narrowest).width <= 2 * CHORD_ERROR:
        reason = _(
            "the lane is blocked near {spot}, so no lap can be driven; move this obstacle, or make it smaller.",
            spot=spot_text(gap.middle),
        )
        yield Fault(gap.key, reason, gap.middle)


def _start(arena: Arena) -> Iterator[Fault]:
    start = arena.start
    if start.places and start.stagger:
        yield Fault("start.stagger", _("places are given by hand; leave out either them or the stagger."))
    if start.line and not arena.is_bare:
        yield from _line_faults(arena, *start.line)
    for number, place in enumerate(start.places, 1):
        if wall := floor_of(arena).wall_at(place.centre):
            reasons = {
                "edge": N_("place {number}, at {spot}, is off the table; move it into the lane, past {way_out}."),
                "spina": N_("place {number}, at {spot}, is inside the spina; move it into the lane, past {way_out}."),
                "obstacle": N_("place {number}, at {spot}, is in an obstacle; move it into the lane, past {way_out}."),
            }
            way_out = spot_text(floor_of(arena).way_out(place.centre))
            reason = _(reasons[wall], number=number, spot=spot_text(place.centre), way_out=way_out)
            yield Fault("start.places", reason, place.centre)


def _line_faults(arena: Arena, one: Point, other: Point) -> Iterator[Fault]:
    floor = floor_of(arena)
    spans = spans_along(floor, one, other)
    if len(spans) == 1:
        whole = LineString(map(as_point, spans[0]))
        left = shapely.get_parts(whole.difference(LineString([one, other]).buffer(_LINE_SLACK)) & floor.polygon)
        if short := [part for part in left if part.length]:
            end = min((one, other), key=lambda point: short[0].distance(shapely.Point(point)))
            reason = _(
                "it stops at {spot} and does not span the lane; draw it from {inner} to {outer}.",
                spot=spot_text(end),
                inner=spot_text(spans[0][0]),
                outer=spot_text(spans[0][1]),
            )
            yield Fault("start.line", reason, end)
    elif spans:
        inner, outer = spans[-1]
        reason = _("it crosses the lane a second time, near {spot}; shorten it.", spot=spot_text((inner + outer) / 2))
        yield Fault("start.line", reason, as_point((inner + outer) / 2))
    else:
        inner, outer = usual_span(arena)
        reason = _(
            "near {spot} it does not span the lane from the spina to the edge; draw it from {inner} to {outer}, say.",
            spot=spot_text(one),
            inner=spot_text(inner),
            outer=spot_text(outer),
        )
        yield Fault("start.line", reason, one)
