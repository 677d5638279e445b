"""Dividing a shape that is too large for a page into parts, and finding the seams between them."""

import math
from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

import numpy as np
import shapely
from shapely import LineString, Polygon, affinity
from shapely.geometry.base import BaseGeometry

from auriga.core.errors import BadInput
from auriga.core.i18n import _
from auriga.scene.shapes import Bounds, Point

FLAP = 8.0
"""How far a part goes on under its neighbour, for the glue."""
BLEED = 0.6
MOST_PARTS = 1000

_LEAST_FILL = 0.35
"""A part that would fill less of its rectangle than this wastes paper, and is cut at a joint instead."""
_OVERSHOOT = 0.05
"""A cut goes this far past each end, so that rounding cannot leave it short of the outline."""


class Seam(NamedTuple):
    ends: tuple[Point, Point]
    under: int
    """The part that has the flap."""
    over: int


def flattest(shape: BaseGeometry) -> float:
    """The turn that lays a shape's smallest rectangle level, or 0 if that saves little."""
    envelope = shapely.oriented_envelope(shape)
    if envelope.area > 0.9 * shape.envelope.area:
        return 0.0
    sides = np.diff(shapely.get_coordinates(envelope)[:3], axis=0).tolist()
    across, up = max(sides, key=lambda side: math.hypot(*side))
    return (90 - math.degrees(math.atan2(up, across))) % 180 - 90


def turned(shape: BaseGeometry, angle: float) -> BaseGeometry:
    return affinity.rotate(shape, angle, origin=(0, 0))


def fitting_turn(shape: BaseGeometry, room: Bounds, margin: float = BLEED) -> float | None:
    """A turn at which a shape fits the room, either way up, with a margin all round; None if we find none."""
    hull = shape.convex_hull
    for angle in (flattest(hull), 0.0):
        bounds = Bounds(*turned(hull, angle).bounds).grown(margin)
        sides = zip(sorted((bounds.width, bounds.height)), sorted((room.width, room.height)), strict=True)
        if all(side <= most for side, most in sides):
            return angle
    return None


def divided(shape: BaseGeometry, joints: Sequence[Sequence[Point]], pitch: float, room: Bounds) -> list[Polygon]:
    """Parts that fit the room with their flaps: cut at as few of the joints as will do, and then on a grid."""
    cuts = _needed([_overshot(LineString(joint)) for joint in joints], shape, room)
    stretches = _cut_up(shape, cuts)
    for stretch in stretches:
        if not _fits_with_flaps(stretch, room):
            # Beside a joint, a tile may need a flap on both sides.
            cuts += _grid(stretch, pitch, room.grown(-FLAP) if joints else room)
    parts = sorted(_cut_up(shape, cuts), key=lambda part: (-round(part.bounds[3]), part.bounds[0]))
    if not joints:
        return parts
    lines = shapely.linestrings(joints)
    stretches.sort(key=lambda stretch: (_place_among(stretch, lines), stretch.bounds[0]))
    return sorted(parts, key=lambda part: np.argmax(shapely.contains(stretches, part.point_on_surface())))


def seams(parts: Sequence[Polygon]) -> Iterator[Seam]:
    """Each straight stretch along which two parts meet."""
    for under, over in sorted(shapely.STRtree(parts).query(parts, "intersects").T.tolist()):
        if under < over:
            shared = shapely.get_parts(parts[under].boundary.intersection(parts[over].boundary))
            merged = shapely.line_merge(shapely.MultiLineString([line for line in shared if line.length]))
            for line in shapely.get_parts(merged.simplify(0.01)):
                yield from (Seam(ends, under, over) for ends in pairwise(line.coords) if math.dist(*ends) > 0.5)


def too_large() -> BadInput:
    text = _("These pieces would have to be cut into more than {most} parts. Use larger paper or a smaller board.")
    return BadInput(text.format(most=MOST_PARTS))


def _place_among(part: Polygon, joints: np.ndarray) -> float:
    near = np.flatnonzero(shapely.dwithin(joints, part, _OVERSHOOT))
    return float(near[0] + near[-1] / len(joints)) if len(near) else math.inf


def _fits_with_flaps(part: BaseGeometry, room: Bounds) -> bool:
    return fitting_turn(part, room, FLAP + BLEED) is not None


def _is_compact(part: BaseGeometry, room: Bounds) -> bool:
    return part.area >= _LEAST_FILL * turned(part, fitting_turn(part, room, FLAP + BLEED) or 0).envelope.area


def _needed(joints: list[LineString], shape: BaseGeometry, room: Bounds) -> list[LineString]:
    """Cut at every joint, and mend each in turn while what it makes still fits."""
    parts, needed = _cut_up(shape, joints), []
    if len(parts) > 4 * MOST_PARTS:
        raise too_large()
    for joint in joints:
        touching = shapely.dwithin(parts, joint.centroid, _OVERSHOOT)
        mended = shapely.union_all([part for part, touches in zip(parts, touching, strict=True) if touches])
        if (
            isinstance(mended, Polygon)
            and touching.sum() == 2
            and _fits_with_flaps(mended, room)
            and _is_compact(mended, room)
        ):
            parts = [*(part for part, touches in zip(parts, touching, strict=True) if not touches), mended]
        else:
            needed.append(joint)
    return needed


def _grid(part: Polygon, pitch: float, room: Bounds) -> list[LineString]:
    """The cuts that make the fewest tiles. With a pitch they lie on its multiples, if the paper allows."""
    level = 0.0 if pitch else flattest(part)
    levelled = turned(part, level)
    left, bottom, right, top = levelled.bounds
    xs, ys = min(
        (
            (_cuts(left, right, across, pitch), _cuts(bottom, top, up, pitch))
            for across, up in ((room.width, room.height), (room.height, room.width))
        ),
        key=lambda cuts: (len(cuts[0]) + 1) * (len(cuts[1]) + 1),
    )
    if (len(xs) + 1) * (len(ys) + 1) > MOST_PARTS:
        raise too_large()
    lines = [*(((x, bottom - 1), (x, top + 1)) for x in xs), *(((left - 1, y), (right + 1, y)) for y in ys)]
    inside = (each for line in lines for each in shapely.get_parts(levelled.intersection(LineString(line))))
    return [_overshot(turned(line, -level)) for line in inside if line.length]


def _cuts(start: float, end: float, room: float, pitch: float) -> list[float]:
    if end - start + 2 * BLEED <= room:
        return []
    most = room - FLAP - 2 * BLEED - 0.1
    if not 0 < pitch < most / 2:
        return [float(at) for at in np.linspace(start, end, math.ceil((end - start) / most) + 1)[1:-1]]
    cuts = [start]
    while end - cuts[-1] > most:
        cuts.append((cuts[-1] + most) // pitch * pitch)
    return cuts[1:]


def _overshot(line: BaseGeometry) -> LineString:
    start, end = shapely.get_coordinates(line)[[0, -1]]
    beyond = (end - start) / line.length * _OVERSHOOT
    return LineString([start - beyond, end + beyond])


def _cut_up(shape: BaseGeometry, cuts: Sequence[LineString]) -> list[Polygon]:
    faces = shapely.get_parts(shapely.polygonize([shapely.union_all([shape.boundary, *cuts])]))
    return [face for face in faces if face.area > 0.01 and shape.contains(face.point_on_surface())]
