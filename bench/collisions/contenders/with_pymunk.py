"""pymunk, as its manual advises: standing shapes are static in a space, which is queried or stepped."""

import cmath
import math
from collections.abc import Sequence
from typing import Any, NamedTuple

import pymunk

from auriga.geometry.level import USUAL_ZONES, flank_reach
from auriga.geometry.pose import DEPTH, Pose, turn_between
from auriga.geometry.templates import PARTS, SIDES, ChariotSize, sign
from bench.collisions.capsules import Bounds, wall_capsules
from bench.collisions.contender import Contender, Family, Reach
from bench.collisions.contenders import STEPS
from bench.collisions.stepping import FEW, FINE, Sampling, Stretch, corners_of


def _rectangle(body: pymunk.Body, pose: Pose, along: tuple[float, float], wide: float) -> pymunk.Poly:
    return pymunk.Poly(body, [pose.point(forward, left) for forward in along for left in (-wide, wide)])


def _probe(body: pymunk.Body, size: ChariotSize, left: float = 0.0) -> pymunk.Poly:
    return pymunk.Poly(body, [(corner.real, corner.imag + left) for corner in corners_of(size, DEPTH)])


class Queries(Contender):
    """`Space.shape_query`, since `Shape.shapes_collide` raises when two shapes are apart."""

    name = "pymunk, queries"

    def set_up(self) -> None:
        size, self.body = self.templates.chariot, pymunk.Body(body_type=pymunk.Body.KINEMATIC)
        self.probe, self.reach = _probe(self.body, size), flank_reach(size)
        self.zones = {side: _probe(self.body, size, sign(side) * size.width) for side in SIDES}

    def place(self, bodies: Sequence[Pose]) -> tuple[pymunk.Space, pymunk.Space, dict[Any, Any], Sequence[Pose]]:
        size, wholes, parts, known = self.templates.chariot, pymunk.Space(), pymunk.Space(), {}
        for index, pose in enumerate(bodies):
            spans = [
                (wholes, None, (-size.length / 2, size.length / 2)),
                *((parts, each, size.span(each)) for each in PARTS),
            ]
            for space, part, span in spans:
                space.add(shape := _rectangle(space.static_body, pose, span, size.width / 2))
                known[shape] = index, part, pose.heading
        return wholes, parts, known, bodies

    def overlap(self, world: Any, pose: Pose, other: int) -> bool:
        wholes, _parts, known, _bodies = world
        self.body.position, self.body.angle = pose.centre, math.radians(pose.heading)
        return any(known[hit.shape][0] == other for hit in wholes.shape_query(self.probe))

    def level(self, world: Any, mover: int, pose: Pose) -> list[Reach]:
        _wholes, parts, known, bodies = world
        if len(bodies) <= FEW and not any(
            pose.distance_to(other) < self.reach
            and index != mover
            and abs(turn_between(pose.heading, other.heading)) <= USUAL_ZONES.most_angle
            for index, other in enumerate(bodies)
        ):
            return []
        self.body.position, self.body.angle = pose.centre, math.radians(pose.heading)
        return [
            (index, side, part)
            for side, zone in self.zones.items()
            for index, part, heading in (known[hit.shape] for hit in parts.shape_query(zone))
            if index != mover and abs(turn_between(pose.heading, heading)) <= USUAL_ZONES.most_angle
        ]


class _World(NamedTuple):
    space: pymunk.Space
    body: pymunk.Body
    probe: pymunk.Poly
    hits: list[bool]


class _InSpace(Sampling):
    """Each chariot is a filter group of its own, so that the mover can pass through where it stood."""

    def set_up(self) -> None:
        super().set_up()
        self.bb_query, self.shape_query = self.library(pymunk.Space.bb_query), self.library(pymunk.Space.shape_query)

    def place(self, bodies: Sequence[Pose]) -> _World:
        space, size = pymunk.Space(), self.templates.chariot
        ground = space.static_body
        for one, other, radius in wall_capsules(self.arena):
            space.add(
                pymunk.Circle(ground, radius, one) if one == other else pymunk.Segment(ground, one, other, radius)
            )
        for index, pose in enumerate(bodies):
            shape = _rectangle(ground, pose, (-self.long, self.long), self.wide)
            shape.filter = pymunk.ShapeFilter(group=index + 1)
            space.add(shape)
        body = pymunk.Body(1, 1)
        return _World(space, body, _probe(body, size), [])

    def first_contact(self, world: _World, mover: int, stretch: Stretch, bounds: Bounds, whole: float) -> float | None:
        group = pymunk.ShapeFilter(group=mover + 1)
        world.probe.filter = group
        if not self.bb_query(world.space, pymunk.BB(*bounds), group):
            return None
        steps = self.steps(stretch, whole)
        if (clear := self.clear_steps(world, stretch, steps)) == steps:
            return None
        while self.refine and stretch.length / steps > FINE:
            clear, steps = 2 * clear, 2 * steps
            clear += not self.is_blocked(world, stretch, (clear + 1) / steps)
        return clear / steps

    def clear_steps(self, world: _World, stretch: Stretch, steps: int) -> int:
        return next((step for step in range(steps) if self.is_blocked(world, stretch, (step + 1) / steps)), steps)

    def is_blocked(self, world: _World, stretch: Stretch, share: float) -> bool:
        centre, world.body.angle = stretch.at(share)
        world.body.position = centre.real, centre.imag
        return bool(self.shape_query(world.space, world.probe))


class Sampled(_InSpace):
    family = "pymunk queries"


class Stepped(_InSpace):
    """The space moves the chariot, a sensor, and calls back when it first touches something."""

    family = "pymunk stepping"

    def place(self, bodies: Sequence[Pose]) -> _World:
        world = super().place(bodies)
        hits, world.probe.sensor = world.hits, True
        world.space.iterations = 1
        world.space.add(world.body, world.probe)
        world.space.on_collision(pre_solve=lambda _arbiter, _space, _data: hits.append(True))
        return world

    def clear_steps(self, world: _World, stretch: Stretch, steps: int) -> int:
        body, hits, advance = world.body, world.hits, self.library(world.space.step)
        # An arc is a spin about a centre of gravity that lies at the curve's centre.
        pivot = (stretch.aim - stretch.centre) * cmath.rect(1, -stretch.angle) if stretch.turn else 0j
        body.center_of_gravity, body.angle = (pivot.real, pivot.imag), stretch.angle
        body.position = stretch.centre.real, stretch.centre.imag
        body.velocity = (0, 0) if stretch.turn else (stretch.aim.real, stretch.aim.imag)
        body.angular_velocity = stretch.turn
        hits.clear()
        for step in range(steps):
            advance(1 / steps)
            if hits:
                return step
        return steps


CONTENDERS = [Queries()]
FAMILIES = [
    Family(way.family, [way(step, refine=True) for step in STEPS], is_ladder=True) for way in (Sampled, Stepped)
]
