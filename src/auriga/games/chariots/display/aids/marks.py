"""Clean lines as they are drawn on the sand. Green is free, amber costs wear, and red is a crash."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

import numpy as np
import shapely

from auriga.core.values import replace
from auriga.games.chariots.actions import Plan
from auriga.games.chariots.display.aids.outlook import CleanLine, Lie, Prospect
from auriga.games.chariots.display.art import at_pose
from auriga.games.chariots.display.stage import CLEAR, HARM, WARNING
from auriga.games.chariots.rules.rulebook import Cost
from auriga.geometry import shapes
from auriga.geometry.arena.model import Arena
from auriga.geometry.kernel.arrays import NOTHING
from auriga.geometry.path import Move, Path, legs
from auriga.geometry.pose import Pose
from auriga.geometry.shapes import ORIGIN
from auriga.geometry.sweep import SweptBatch
from auriga.geometry.templates import ChariotSize, TemplateSet, sign
from auriga.scene import colours
from auriga.scene.draw import arc, arrow, from_shapely
from auriga.scene.shapes import Circle, Colour, Figure, Line, Point, Shape, Text


def colour_of(cost: Cost) -> Colour:
    return CLEAR if cost == Cost() else WARNING


def bend_of(prospect: Prospect | None, sense: int) -> int:
    """1 if an order's icon should bend left, and -1 if right: as its line does, or else as the race turns."""
    side = prospect.side if prospect else None
    return sense if side is None else int(sign(side))


def reach(templates: TemplateSet, start: Pose, lies: Sequence[Lie], swept: SweptBatch) -> Figure:
    """The ground that a template's clean lines cover without braking, and a dot where each line would end."""
    size, tracks, ends = templates.chariot, defaultdict(list), defaultdict(list)
    for lie, stop, (x, y, _heading) in zip(lies, swept.stops.tolist(), swept.ends.tolist(), strict=True):
        if not lie.drive.brake:
            ends[colour := colour_of(lie.cost) if stop == NOTHING else HARM].append((x, y))
            if stop == NOTHING:
                tracks[colour].append(shapely.LineString([start.point(*at) for at in _track(templates, lie.move)]))
    free, paid = (
        shapely.union_all(shapely.buffer(np.array(tracks[colour], object), size.width / 2, quad_segs=3))
        for colour in (CLEAR, WARNING)
    )
    grounds = (CLEAR, free), (WARNING, paid.difference(free))
    return Figure(
        [
            *(shape for colour, ground in grounds for shape in from_shapely(ground, colours.faded(colour, 0.2))),
            *(Circle(end, size.sideways(2.4), colour) for colour, points in ends.items() for end in points),
        ]
    )


class Puck(NamedTuple):
    plan: Plan
    disc: Shape
    ring: tuple[Point, ...]
    """Where it can be clicked."""
    thread: Shape
    """What ties it to its line."""


def orders(arena: Arena, templates: TemplateSet, start: Pose, prospects: Iterable[Prospect]) -> Iterator[Puck]:
    """A numbered puck where each order's cheapest clean line ends. A straight's lies beside it, on the sand."""
    size, taken = templates.chariot, list[Pose]()
    radius, lines = size.sideways(14), [(each, each.line) for each in prospects if each.is_open and each.line]
    aside = templates.key.slide + 2.3 * radius
    straights = [line.end for each, line in lines if each.plan.template == "straight"]
    way = _roomier_side(arena, straights, aside + 3 * radius)
    for prospect, line in lines:
        spot, colour = line.end, colour_of(line.cost)
        if prospect.plan.template == "straight":
            spot = spot.moved(0, way * aside - line.drive.slide)
            thread = [line.end.centre]
        else:
            thread = [start.point(*at) for at in _track(templates, line.move, line.share)]
        while any(spot.distance_to(other) < 2 * radius for other in taken):
            spot = spot.moved(0, way * radius / 2)
        taken.append(spot)
        yield Puck(
            prospect.plan,
            _puck(f"{prospect.speed}{'+' * (prospect.plan.order == 'urge')}", colour).place(spot.centre, scale=radius),
            arc(spot.centre, radius * 1.2, 0, 330, 30),
            Figure(
                [Line((*thread, spot.centre), colours.faded(colour, 0.6), size.sideways(1.6), size.sideways(4))]
            ).place(),
        )


def _roomier_side(arena: Arena, poses: Sequence[Pose], distance: float) -> int:
    """1 for the left of some poses, and -1 for the right. The outside of the track has the fewer curves across it."""
    floor = shapes.floor(arena)
    return max(
        (-arena.sense, arena.sense),
        key=lambda way: sum(shapely.contains_xy(floor, *pose.point(0, way * distance)) for pose in poses),
    )


@lru_cache(maxsize=64)
def _puck(label: str, colour: Colour) -> Figure:
    disc = Circle((0, 0), 1, colours.PARCHMENT, colour, 0.22)
    return Figure([disc, Text(label, (0, 0), 1.3 - 0.14 * len(label), colours.INK, font="bold")])


def next_round(templates: TemplateSet, start: Pose, prospects: Iterable[Prospect], speed: int) -> Iterator[Shape]:
    """An arrow for each curve that will be open, and for the straight at the nearest speed that will be."""
    open_ones = [each for each in prospects if each.is_open]
    straights = [each for each in open_ones if each.plan.template == "straight" and each.plan.order != "urge"]
    nearest = sorted(straights, key=lambda each: (not each.is_free, abs(each.speed - speed)))[:1]
    for prospect in (*nearest, *(each for each in open_ones if each.plan.template == "curve")):
        if line := prospect.line:
            yield at_pose(_arrow(templates, line.move, line.share, colour_of(line.cost)), start)


def clean_trail(templates: TemplateSet, start: Pose, move: Move) -> Shape:
    """The ground that a whole move covers from the key on. However it lies it is one figure, so a drag is quick."""
    figure = _trail(templates, replace(move, slide=0.0, tilt=0.0, straighten=False))
    return at_pose(figure, shapes.template_pose(templates, start, move))


@lru_cache(maxsize=32)
def _trail(templates: TemplateSet, move: Move) -> Figure:
    path = Path(ORIGIN, legs(templates, move)[2:], templates.chariot.radius)
    return Figure(from_shapely(shapes.trail(templates.chariot, path), colours.faded(CLEAR, 0.24)))


def way_out(templates: TemplateSet, start: Pose, line: CleanLine) -> Shape:
    """The clean line that is offered in place of a worse one."""
    return at_pose(_dashed(templates, line.move, line.share, colour_of(line.cost)), start)


def along_lane(size: ChariotSize, end: Pose) -> Shape:
    """Shows that a tilt has snapped to the lane."""
    ends = end.point(-3 * size.length), end.point(3 * size.length)
    return Line(ends, colours.WHITE, size.sideways(2), size.sideways(8))


@lru_cache(maxsize=256)
def _arrow(templates: TemplateSet, move: Move, share: float, colour: Colour) -> Figure:
    return Figure(arrow(_track(templates, move, share), colours.faded(colour, 0.7), templates.chariot.sideways(4.5)))


@lru_cache(maxsize=64)
def _dashed(templates: TemplateSet, move: Move, share: float, colour: Colour) -> Figure:
    size = templates.chariot
    corners = size.corners(Path.of(templates, ORIGIN, move).pose_at(share))
    lines = tuple(_track(templates, move, share)), (*corners, corners[0])
    return Figure(Line(points, colour, size.sideways(2.4), size.sideways(7)) for points in lines)


def _track(templates: TemplateSet, move: Move, share: float = 1) -> list[Point]:
    """From the nose, in the chariot's own frame. A chariot that cannot move at all still has its two points."""
    poses = Path.of(templates, ORIGIN, move).waypoints(share, degrees=8)
    points = list(dict.fromkeys(pose.centre for pose in poses[1:]))
    return points if len(points) > 1 else [(0, 0), (templates.chariot.length / 2, 0)]
