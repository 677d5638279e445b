"""Setting a chariot right after a crash or a jam (A15)."""

from collections.abc import Iterator, Sequence

from shapely import LineString

from auriga.geometry import shapes
from auriga.geometry.course import crossings, lap_share
from auriga.geometry.pose import Pose
from auriga.geometry.sweep import Sweeper, pose_rows
from auriga.geometry.templates import ChariotSize

_CLEARANCE = 15
_RING_GAP = 5
_RING_SPOTS = 24
_MOST_LENGTHS = 5
_ROUNDING = 1e-9


def set_right(sweeper: Sweeper, stopped: Pose, heading: float, others: Sequence[Pose | None]) -> Pose | None:
    """The nearest clear spot for a chariot turned to a heading; None if there is none within five lengths."""
    arena, size, rows = sweeper.arena, sweeper.templates.chariot, pose_rows(others)
    share, axis = lap_share(arena, stopped.centre), shapes.spina_axis(arena)
    for spot in _spots(size, Pose(stopped.x, stopped.y, heading)):
        if (
            sweeper.clearance(spot, rows) >= size.sideways(_CLEARANCE) - _ROUNDING
            and crossings((stopped, spot)) + lap_share(arena, spot.centre) <= share + _ROUNDING
            and LineString([stopped.centre, spot.centre]).distance(axis) >= arena.spina.radius
        ):
            return spot
    return None


def _spots(size: ChariotSize, middle: Pose) -> Iterator[Pose]:
    """The spot itself, then ring after ring, each anticlockwise from straight behind."""
    yield middle
    gap = size.sideways(_RING_GAP)
    rays = [middle.turned(180 + 360 * spot / _RING_SPOTS) for spot in range(_RING_SPOTS)]
    for ring in range(1, int(_MOST_LENGTHS * size.length / gap + _ROUNDING) + 1):
        for ray in rays:
            yield Pose(*ray.point(ring * gap), middle.heading)
