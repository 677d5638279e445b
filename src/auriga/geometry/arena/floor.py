"""An arena's walls as Shapely polygons, fine enough to measure on."""

from functools import cached_property, lru_cache
from typing import NamedTuple, TypeVar

import numpy as np
import shapely
from shapely import Polygon
from shapely.geometry.base import BaseGeometry

from auriga.geometry.arena.model import Arena
from auriga.geometry.arena.walls import CHORD_ERROR, Wall, WallKind, Walls, walls_of
from auriga.geometry.pose import Point

Shape = TypeVar("Shape", bound=BaseGeometry)


class Gap(NamedTuple):
    """The room between two walls."""

    width: float
    ends: tuple[Point, Point]
    obstacle: int | None = None
    """The last obstacle, from 0, in the chain from the spina to the edge that has this as its widest gap."""

    @property
    def key(self) -> str:
        """What to blame for it in the file."""
        return "spina" if self.obstacle is None else f"obstacles.{self.obstacle + 1}"

    @property
    def middle(self) -> Point:
        (x, y), (other_x, other_y) = self.ends
        return (x + other_x) / 2, (y + other_y) / 2


def ring_polygon(wall: Wall, error: float = CHORD_ERROR, degrees: float = 30) -> Polygon:
    """What a wall encloses. It is not valid if the wall crosses itself."""
    points = wall.points(error, degrees)
    return Polygon(np.array(points) if len(points) > 2 else None)


def enclosed(wall: Wall, error: float = CHORD_ERROR, degrees: float = 30) -> Polygon:
    """The same, but always valid: of a wall that crosses itself, the largest loop."""
    polygon = ring_polygon(wall, error, degrees)
    return polygon if polygon.is_valid else max(_polygons(shapely.make_valid(polygon)), key=shapely.area)


def _polygons(shape: BaseGeometry) -> list[Polygon]:
    parts = shapely.get_parts(shapely.get_parts(shape))
    return [part for part in parts if isinstance(part, Polygon)] or [Polygon()]


class Floor:
    """
    >>> from auriga.geometry.arena.model import Spina, Table
    >>> floor = floor_of(Arena("oval", 2, Table(1800, 900, 450), Spina(60, (900,), centre=(0, 40))))
    >>> round(floor.narrowest.width), floor.wall_at((0, 90)), floor.wall_at((0, 110))
    (350, 'spina', None)
    """

    def __init__(self, walls: Walls, error: float = CHORD_ERROR) -> None:
        self.table, self.spina = enclosed(walls.edge, error), enclosed(walls.spina, error)
        self.obstacles = [enclosed(wall, error) for wall in walls.obstacles]
        shapely.prepare([self.table, self.spina, *self.obstacles])

    @cached_property
    def lane(self) -> BaseGeometry:
        """The table without the spina, as if there were no obstacles."""
        return _prepared(self.table.difference(self.spina))

    @cached_property
    def polygon(self) -> Polygon:
        """Where a chariot may be. Ground that obstacles cut off from the lane is left out."""
        parts = _polygons(self.lane.difference(shapely.union_all(self.obstacles)) if self.obstacles else self.lane)
        return _prepared(max(parts, key=lambda part: (Polygon(part.exterior).covers(self.spina), part.area)))

    @cached_property
    def boundary(self) -> BaseGeometry:
        return _prepared(self.polygon.boundary)

    def holds(self, shape: BaseGeometry, gap: float) -> bool:
        """Whether a shape is on the floor, and further than a gap from every wall."""
        return bool(self.polygon.intersects(shape) and not shapely.dwithin(self.boundary, shape, gap))

    def wall_at(self, point: Point) -> WallKind | None:
        """The kind of wall that a point is in or behind; None if it is on the floor."""
        if shapely.contains_xy(self.polygon, *point):
            return None
        if not shapely.contains_xy(self.table, *point):
            return "edge"
        return "spina" if shapely.intersects_xy(self.spina, *point) else "obstacle"

    def way_out(self, point: Point) -> Point:
        """The nearest point of a wall."""
        x, y = shapely.shortest_line(self.boundary, shapely.Point(point)).coords[0]
        return x, y

    @cached_property
    def lane_gap(self) -> Gap:
        """The least gap from the edge to the spina, as if there were no obstacles."""
        line = shapely.shortest_line(_prepared(self.table.exterior), self.spina.exterior)
        return Gap(line.length, tuple(line.coords))  # type: ignore[arg-type]

    @cached_property
    def narrowest(self) -> Gap:
        """The narrowest gap that every lap must pass, taking the wider side of each obstacle.

        A lap crosses every chain of gaps that leads from the spina to the edge. So this is the least, over those
        chains, of a chain's widest gap, which Prim's algorithm finds.
        """
        if not self.obstacles:
            return self.lane_gap
        solids = np.array([self.spina, *self.obstacles, self.table.exterior], dtype=object)
        rings = np.array([self.spina.exterior, *(each.exterior for each in self.obstacles), solids[-1]], dtype=object)
        shapely.prepare(rings)
        sizes = shapely.get_num_coordinates(rings)
        reached = {0: Gap(0.0, ((0.0, 0.0), (0.0, 0.0)))}
        left, edge = list(range(len(solids))), len(solids) - 1
        while (solid := min(reached, key=lambda each: reached[each].width)) != edge:
            widest = reached.pop(solid)
            left.remove(solid)
            # Of each pair the larger comes first, since only the first one's index is kept.
            is_larger = sizes[left] > sizes[solid]
            larger, smaller = np.where(is_larger, left, solid), np.where(is_larger, solid, left)
            lines = shapely.shortest_line(rings[larger], rings[smaller])
            widths = np.where(shapely.intersects(solids[larger], solids[smaller]), 0.0, shapely.length(lines))
            for other, width, line in zip(left, widths.tolist(), lines, strict=True):
                if other not in reached or max(width, widest.width) < reached[other].width:
                    is_wider = width >= widest.width
                    gap = Gap(width, tuple(line.coords)) if is_wider else widest
                    reached[other] = gap._replace(obstacle=solid - 1 if solid else None)
        return reached[edge]


@lru_cache(maxsize=8)
def floor_of(arena: Arena) -> Floor:
    return Floor(walls_of(arena))


def floor_area(arena: Arena) -> float:
    """In square millimetres. With no obstacles to overlap, it needs no polygon."""
    walls = walls_of(arena)
    return floor_of(arena).polygon.area if walls.obstacles else walls.edge.area - walls.spina.area


def _prepared(shape: Shape) -> Shape:
    shapely.prepare(shape)
    return shape
