"""Shapely models of the set (A1 to A4, A18), for drawing, printing, hit tests and the reference sweep.

Each piece lies at a pose. Left out, that is the origin, heading along +x: the piece's own frame.
"""

import math
from functools import lru_cache
from itertools import accumulate, pairwise

import numpy as np
import shapely
from shapely import LineString, Polygon
from shapely.geometry.base import BaseGeometry

from auriga.core.arguments import checked
from auriga.geometry.arena import line as lines
from auriga.geometry.arena.floor import enclosed, floor_of
from auriga.geometry.arena.model import Arena, Spina
from auriga.geometry.arena.walls import Wall, walls_of
from auriga.geometry.path import Leg, Move, Path
from auriga.geometry.pose import DEPTH, Point, Pose
from auriga.geometry.templates import ChariotSize, Part, Side, Template, TemplateSet, sign

ORIGIN = Pose(0.0, 0.0, 0.0)
QUARTER_STEPS = 60
"""The straight pieces that stand for a quarter circle. One to six sections all divide it."""


def overlaps(shape: BaseGeometry, obstacle: BaseGeometry) -> bool:
    """A13: an overlap up to `TOUCH` deep is only a touch."""
    return bool(shape.buffer(-DEPTH).intersection(obstacle).area > 0)


@checked
def chariot(size: ChariotSize, pose: Pose = ORIGIN) -> Polygon:
    return Polygon(size.corners(pose))


@checked
def part(size: ChariotSize, which: Part, pose: Pose = ORIGIN) -> Polygon:
    """The horses or the car."""
    return _rectangle(pose, size.span(which), (-size.width / 2, size.width / 2))


@checked
def flank_zone(size: ChariotSize, side: Side, pose: Pose = ORIGIN) -> Polygon:
    """A18: against a chariot's side, and of its size."""
    return widened_flank_zone(size, side, pose, 1)


def widened_flank_zone(size: ChariotSize, side: Side, pose: Pose, widths: float) -> Polygon:
    """The same by a rulebook that makes it so many times as wide."""
    middle = pose.moved(0, sign(side) * size.width * (1 + widths) / 2)
    return chariot(ChariotSize(size.length, size.width * widths, size.horses), middle)


@checked
def template(templates: TemplateSet, kind: Template, size: int, side: Side = "left", pose: Pose = ORIGIN) -> Polygon:
    """A whole template, with the middle of its near end at the pose."""
    return _band(pose, Move(kind, size, side).centre_line(templates), templates.width)


@checked
def sections(
    templates: TemplateSet, kind: Template, size: int, side: Side = "left", pose: Pose = ORIGIN
) -> list[Polygon]:
    """A template's sections, from its near end."""
    line = Move(kind, size, side).centre_line(templates)
    return [_band(line.part(n / size).end(pose), line.part(1 / size), templates.width) for n in range(size)]


def template_pose(templates: TemplateSet, start: Pose, move: Move) -> Pose:
    """A12: where a move's template begins, at the nose of a chariot that stands at `start`."""
    return start.moved(templates.chariot.length / 2, move.slide).turned(move.tilt)


@checked
def laid_sections(templates: TemplateSet, start: Pose, move: Move) -> list[Polygon]:
    """A move's template as it lies. The last `move.brake` sections are not driven."""
    return sections(templates, move.template, move.size, move.side or "left", template_pose(templates, start, move))


@checked
def key(templates: TemplateSet, pose: Pose = ORIGIN, turned_over: bool = False) -> Polygon:
    """A3: the rectification key, with the middle of its base's inner side at the pose, which is a chariot's nose.

    Its first arm is on the left, unless it is turned over.
    """
    size = templates.key
    halves = []
    for side, lean in zip((1, -1), size.arms[:: -1 if turned_over else 1], strict=True):
        root = pose.moved(0, side * (size.slide + templates.width / 2)).turned(side * lean)
        # The arm's outer side runs back until it meets the back of the base.
        heel = size.thickness * float(np.tan(np.radians(45 - lean / 2)))
        tip, outside = size.arm_length, side * size.thickness
        halves.append([root.centre, root.point(tip), root.point(tip, outside), root.point(-heel, outside)])
    return Polygon([*halves[0], *reversed(halves[1])])


def trail(size: ChariotSize, path: Path, share: float = 1.0) -> BaseGeometry:
    """About the ground that a chariot covers along a path, for drawing."""
    corners = np.array([size.corners(pose) for pose in path.waypoints(share, degrees=10)])
    steps = np.concatenate([corners[:-1], corners[1:]], axis=1) if len(corners) > 1 else corners
    return shapely.union_all(shapely.convex_hull(shapely.linestrings(steps)))


@checked
def table(arena: Arena) -> Polygon:
    return _drawn(walls_of(arena).edge)


@checked
def spina(arena: Arena) -> Polygon:
    """It is empty on a bare table."""
    return _drawn(walls_of(arena).spina)


def obstacles(arena: Arena) -> list[BaseGeometry]:
    """What of each stands on the table, and outside the spina."""
    if not arena.obstacles:
        return []
    lane = table(arena).difference(spina(arena))
    return [_drawn(wall).intersection(lane) for wall in walls_of(arena).obstacles]


@checked
def floor(arena: Arena) -> Polygon:
    """Where a chariot may be: the table, less the spina and the obstacles. Its arcs are true to 0.01 mm."""
    return floor_of(arena).polygon


@checked
def spina_pieces(arena: Arena) -> list[Polygon]:
    """A1: a round end, each section, and the other end, from −x to +x. A spina with an outline is one piece."""
    if arena.is_bare or arena.spina.outline:
        return [] if arena.is_bare else [spina(arena)]
    return list(_cut_up(spina(arena), arena.spina))


@lru_cache(maxsize=4)
def _cut_up(whole: Polygon, parts: Spina) -> list[Polygon]:
    half, beyond = parts.length / 2, 2 * max(parts.radii)
    cuts = [-half - beyond, *accumulate(parts.sections, initial=-half), half + beyond]
    strips = [_rectangle(parts.frame, along, (-beyond, beyond)) for along in pairwise(cuts)]
    return list(shapely.convex_hull(shapely.intersection(whole, strips)))


@checked
def finish_line(arena: Arena) -> LineString:
    """A6: from the spina to the edge. It is empty on a bare table."""
    return LineString(None if arena.is_bare else lines.finish_line(arena).ends)


@lru_cache(maxsize=8)
def _drawn(wall: Wall) -> Polygon:
    return enclosed(wall, math.inf, 90 / QUARTER_STEPS)


def _rectangle(pose: Pose, along: Point, across: Point) -> Polygon:
    (back, front), (right, left) = along, across
    return Polygon([pose.point(*corner) for corner in ((back, right), (front, right), (front, left), (back, left))])


def _band(start: Pose, line: Leg, width: float) -> Polygon:
    steps = round(abs(line.turn) / 90 * QUARTER_STEPS) or 1
    poses = [line.part(step / steps).end(start) for step in range(steps + 1)]
    return Polygon([pose.point(0, -width / 2) for pose in poses] + [pose.point(0, width / 2) for pose in poses[::-1]])
