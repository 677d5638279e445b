"""Box2D's time of impact, called from Python. An arc is a sweep about the curve's centre.

Box2D stops shapes a *slop* apart, so the mover is made that much smaller, and a little more: else it could never drive
away from what it touches. The slop is fixed in Box2D's units, so a chariot of more units stops more exactly.
"""

import cmath
import math
from collections.abc import Sequence
from typing import Any, NamedTuple

import Box2D  # type: ignore[import-untyped]
from Box2D import b2TestOverlap, b2TimeOfImpact, b2TOIOutput

from auriga.geometry.level import USUAL_ZONES, flank_reach
from auriga.geometry.pose import DEPTH, Pose, turn_between
from auriga.geometry.templates import PARTS, SIDES, sign
from bench.collisions.capsules import Bounds, wall_capsules
from bench.collisions.contender import Contender, Family, Reach
from bench.collisions.stepping import FEW, LegByLeg, Stretch, within

WALL = -1
_UNITS_LONG = 6
_MARGIN = 1.5 * Box2D.b2_linearSlop
_SEPARATED = b2TOIOutput.e_separated


def _box(scale: float, pose: Pose, along: tuple[float, float], wide: float) -> Any:
    x, y = pose.point(sum(along) / 2)
    long = (along[1] - along[0]) / 2
    return Box2D.b2PolygonShape(box=(long * scale, wide * scale, (x * scale, y * scale), math.radians(pose.heading)))


def _still() -> Any:
    return Box2D.b2Sweep(localCenter=(0, 0), c0=(0, 0), c=(0, 0), a0=0, a=0, alpha0=0)


class Overlaps(Contender):
    name = "Box2D, b2TestOverlap"

    def set_up(self) -> None:
        size = self.templates.chariot
        self.scale, self.reach = _UNITS_LONG / size.length, flank_reach(size)
        self.frame, self.ground = Box2D.b2Transform(), Box2D.b2Transform()
        self.ground.SetIdentity()
        along, wide = (DEPTH - size.length / 2, size.length / 2 - DEPTH), size.width / 2 - DEPTH
        self.probe = self._bare(Pose(0, 0, 0), along, wide)
        self.zones = {side: self._bare(Pose(0, sign(side) * size.width, 0), along, wide) for side in SIDES}

    def _bare(self, pose: Pose, along: tuple[float, float], wide: float) -> Any:
        """Without the skin that Box2D gives a polygon."""
        shape = _box(self.scale, pose, along, wide)
        shape.radius = 0
        return shape

    def place(self, bodies: Sequence[Pose]) -> list[Any]:
        size = self.templates.chariot
        spans = [(-size.length / 2, size.length / 2), *map(size.span, PARTS)]
        return [(pose, *(self._bare(pose, span, size.width / 2) for span in spans)) for pose in bodies]

    def overlap(self, world: list[Any], pose: Pose, other: int) -> bool:
        self.frame.Set((pose.x * self.scale, pose.y * self.scale), math.radians(pose.heading))
        return bool(b2TestOverlap(self.probe, 0, world[other][1], 0, self.frame, self.ground))

    def level(self, world: list[Any], mover: int, pose: Pose) -> list[Reach]:
        self.frame.Set((pose.x * self.scale, pose.y * self.scale), math.radians(pose.heading))
        return [
            (index, side, part)
            for index, (other, _whole, horses, car) in enumerate(world)
            if pose.distance_to(other) < self.reach
            and index != mover
            and abs(turn_between(pose.heading, other.heading)) <= USUAL_ZONES.most_angle
            for side, zone in self.zones.items()
            for part, shape in zip(PARTS, (horses, car), strict=True)
            if b2TestOverlap(zone, 0, shape, 0, self.frame, self.ground)
        ]


class _World(NamedTuple):
    things: list[Any]
    """Each with its bounds, its chariot's number and a `b2TOIInput` that lacks only the mover's sweep."""
    shapes: list[Any]
    """The inputs point into these, but do not keep them alive."""
    tree: Any


class _Finder(Box2D.b2QueryCallback):  # type: ignore[misc]
    def __init__(self) -> None:
        super().__init__()
        self.found: list[Any] = []

    def ReportFixture(self, fixture: Any) -> bool:  # noqa: N802 (Box2D's name)
        self.found.append(fixture.userData)
        return True


class TimeOfImpact(LegByLeg):
    """Its manual warns that a large rotation may hide a contact, so arcs are tried whole and in pieces."""

    def __init__(self, units: float, most_turn: float) -> None:
        self.units, self.most_turn = units, most_turn
        self.name = f"Box2D from Python, {units:g} units, arcs of {most_turn:g}°"

    def set_up(self) -> None:
        super().set_up()
        scale = self.scale = self.units / (2 * self.long)
        self.time_of_impact = self.library(b2TimeOfImpact)
        self.shape = Box2D.b2PolygonShape(box=(self.long * scale - _MARGIN, self.wide * scale - _MARGIN))
        self.sweep, self.finder, self.area = _still(), _Finder(), Box2D.b2AABB()
        self.walls = []
        for *ends, radius in wall_capsules(self.arena):
            one, other = ((x * scale, y * scale) for x, y in ends)
            shape = Box2D.b2CircleShape(pos=one) if one == other else Box2D.b2EdgeShape(vertices=[one, other])
            shape.radius = radius * scale + Box2D.b2_polygonRadius
            self.walls.append((WALL, shape))

    def place(self, bodies: Sequence[Pose]) -> _World:
        shapes = self.walls + list(
            enumerate(_box(self.scale, pose, (-self.long, self.long), self.wide) for pose in bodies)
        )
        ground, things = Box2D.b2Transform(), []
        ground.SetIdentity()
        for index, shape in shapes:
            proxies = {"proxyA": Box2D.b2DistanceProxy(self.shape), "proxyB": Box2D.b2DistanceProxy(shape)}
            box = shape.getAABB(ground, 0)
            bounds = [side / self.scale for side in (*box.lowerBound, *box.upperBound)]
            things.append((*bounds, index, Box2D.b2TOIInput(sweepB=_still(), **proxies)))
        if len(things) <= FEW:
            return _World(things, shapes, None)
        tree = Box2D.b2World()
        body = tree.CreateStaticBody()
        for (_index, shape), thing in zip(shapes, things, strict=True):
            body.CreateFixture(shape=shape, userData=thing)
        return _World(things, shapes, tree)

    def first_contact(self, world: _World, mover: int, stretch: Stretch, bounds: Bounds, whole: float) -> float | None:
        things, scale, sweep = world.things, self.scale, self.sweep
        if world.tree is not None:
            left, bottom, right, top = bounds
            self.area.lowerBound, self.area.upperBound = (left * scale, bottom * scale), (right * scale, top * scale)
            things = self.finder.found = []
            world.tree.QueryAABB(self.finder, self.area)
        if not (near := within(things, bounds, mover)):
            return None
        centre, angle, aim, turn, _length = stretch
        if turn:
            own = (aim - centre) * cmath.rect(scale, -angle)
            sweep.localCenter = own.real, own.imag
            sweep.c0 = sweep.c = aim.real * scale, aim.imag * scale
        else:
            end = (centre + aim) * scale
            sweep.localCenter, sweep.c0, sweep.c = (
                (0, 0),
                (centre.real * scale, centre.imag * scale),
                (end.real, end.imag),
            )
        sweep.a0, sweep.a = angle, angle + turn
        share = None
        for pair in near:
            pair.sweepA, pair.tMax = sweep, 1.0 if share is None else share
            state, time = self.time_of_impact(pair)
            if state != _SEPARATED:
                share = time
        return share


CONTENDERS = [Overlaps()]
FAMILIES = [
    Family("Box2D from Python", [TimeOfImpact(units, arc) for units in (20, 60) for arc in (90, 30, 15, 10, 5)])
]
