"""Spinas for a table that is no rectangle: a straight one, one that bends with the table, or an island."""

import math
from collections.abc import Iterator
from itertools import combinations

import numpy as np
import shapely
from shapely import LineString, Polygon
from shapely.ops import substring

from auriga.geometry.arena.backbone import backbone
from auriga.geometry.arena.floor import enclosed
from auriga.geometry.arena.model import Spina, Table
from auriga.geometry.arena.recognising import spina_like
from auriga.geometry.arena.tracing import traced
from auriga.geometry.arena.walls import Wall
from auriga.geometry.pose import Point, Pose

_STRAIGHT = 0.2
"""A backbone is straight if it strays from its chord by less than this share of the room beside it."""
_CHORD_ROOM = 0.75
"""A straight spina on a bent table must leave this share of the room that a bent one would."""
_MOST_UNUSED = 0.1
_PROBES = 25
_STEPS = 200


class ShapedTable:
    def __init__(self, table: Table, least_room: float) -> None:
        self._polygon = enclosed(Wall.outlined("edge", table.corners), error=0.5)
        points = backbone(self._polygon, least_room)
        self._line = LineString(points if len(points) > 1 else points * 2)
        self._probes = shapely.line_interpolate_point(self._line, np.linspace(0, 1, _PROBES), normalized=True)
        self.room = float(np.median(shapely.distance(self._probes, self._polygon.exterior)))
        """From its middle to its edge, on the whole."""

    @property
    def is_straight(self) -> bool:
        chord = shapely.multipoints([self._probes[0], self._probes[-1]]).convex_hull
        return bool(shapely.distance(self._probes, chord).max() < _STRAIGHT * self.room)

    def straight(self, radius: float, gap: float) -> tuple[Pose, float]:
        """The centre and the length of a straight spina. `gap` is the room at each end, in widths of the lane."""
        least = _CHORD_ROOM * shapely.distance(self._probes, self._polygon.exterior).min()
        chords = (LineString(pair) for pair in combinations(self._probes, 2))
        clear = (chord for chord in chords if chord.distance(self._polygon.exterior) >= least)
        line = self._with_gap(max(clear, key=shapely.length), radius, gap)
        (x, y), (far_x, far_y) = line.coords[0], line.coords[-1]
        angle = (math.degrees(math.atan2(far_y - y, far_x - x)) + 90) % 180 - 90
        return Pose(5.0 * round((x + far_x) / 10), 5.0 * round((y + far_y) / 10), round(2 * angle) / 2), line.length

    def bent(self, radius: float, gap: float) -> Spina:
        line = self._with_gap(_smoothed(self._line, self.room), radius, gap)
        return Spina.outlined(traced(line.buffer(radius), max(radius / 8, self.room / 80)))

    def islands(self, lane: float) -> Iterator[Spina]:
        """The one that leaves a lane of even width all round, if the whole table is wide enough for it."""
        rounding = lane / 8
        island = self._polygon.buffer(-lane - rounding).buffer(rounding)
        unused = self._polygon.difference(island.buffer(1.5 * lane))
        if isinstance(island, Polygon) and unused.area < _MOST_UNUSED * self._polygon.area:
            yield spina_like(island, lane / 100)

    def _with_gap(self, line: LineString, radius: float, gap: float) -> LineString:
        """With each end drawn out or cut back."""
        if not line.length:
            return line
        for _end in range(2):
            end = line.coords[-1]
            before = line.interpolate(max(line.length - self.room / 2, 0)).coords[0]
            ahead = Pose(end[0], end[1], math.degrees(math.atan2(end[1] - before[1], end[0] - before[0])))
            lane = self._polygon.exterior.distance(shapely.Point(end)) - radius
            more = self._reach(ahead, radius + min(gap, 1) * lane) - min(max(gap - 1, 0) * lane, line.length / 3)
            points: list[Point] = [(x, y) for x, y in substring(line, 0, line.length + min(more, 0)).coords]
            line = LineString([*([ahead.point(more)] if more > 0 else []), *reversed(points)])
        return line

    def _reach(self, start: Pose, room: float) -> float:
        """How far one can go straight ahead, and keep so much room to the edge."""
        ways = np.linspace(0, 2 * self.room, _STEPS)
        rooms = shapely.distance(shapely.points([start.point(way) for way in ways]), self._polygon.exterior)
        return float(ways[max(int((rooms < room - self.room / _STEPS).argmax()) - 1, 0)])


def _smoothed(line: LineString, reach: float) -> LineString:
    """Each point is the mean of those along a stretch of this length, which rounds an elbow off."""
    points = shapely.get_coordinates(shapely.line_interpolate_point(line, np.linspace(0, 1, _STEPS), normalized=True))
    half = min(round(_STEPS * reach / line.length / 2), _STEPS // 2)
    padded = np.pad(points, ((half, half), (0, 0)), "reflect", reflect_type="odd")
    means = np.lib.stride_tricks.sliding_window_view(padded, 2 * half + 1, axis=0).mean(axis=2)
    return LineString(LineString(means).simplify(reach / 1000).coords)
