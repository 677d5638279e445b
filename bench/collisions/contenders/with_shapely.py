"""Shapely, as its manual advises: standing shapes are prepared, many are asked about at once, and a tree finds them."""

import cmath
import math
from collections.abc import Sequence
from typing import Any

import numpy as np
import shapely

from auriga.geometry import shapes
from auriga.geometry.kernel.arrays import Floats
from auriga.geometry.level import USUAL_ZONES, flank_reach
from auriga.geometry.path import Move
from auriga.geometry.pose import DEPTH, Pose, turn_between
from auriga.geometry.reference import Reference
from auriga.geometry.sweep import Swept, pose_rows
from auriga.geometry.templates import PARTS, SIDES, sign
from bench.collisions.capsules import Bounds, capsule_bounds, wall_capsules
from bench.collisions.cases import FIELD, Case, without
from bench.collisions.contender import Contender, Family, Job, Question, Reach
from bench.collisions.contenders import STEPS
from bench.collisions.contenders.with_numpy import Flags, frames, level_arrays, pair_arrays, reaches_of
from bench.collisions.stepping import FEW, ArraySampling, Points, corners_of, within

WALL = -1


def polygons(corners: Points) -> Any:
    return shapely.polygons(corners.view(np.float64).reshape(*corners.shape, 2))


def placed(corners: Points, poses: Floats) -> Any:
    """A polygon at each pose, from its corners in a chariot's own frame."""
    centres, facings = frames(poses)
    return polygons(centres[:, None] + facings[:, None] * corners)


class Prepared(Contender):
    name = "Shapely, prepared"

    def set_up(self) -> None:
        size = self.templates.chariot
        self.body, self.reach = corners_of(size, DEPTH), flank_reach(size)
        self.zones = np.array([self.body + 1j * sign(side) * size.width for side in SIDES])

    def place(self, bodies: Sequence[Pose]) -> list[Any]:
        size = self.templates.chariot
        world = [
            (pose, shapes.chariot(size, pose), [shapes.part(size, part, pose) for part in PARTS]) for pose in bodies
        ]
        shapely.prepare([[whole, *parts] for _pose, whole, parts in world])
        return world

    def overlap(self, world: list[Any], pose: Pose, other: int) -> bool:
        return bool(world[other][1].intersects(self._at(pose, self.body)))

    def level(self, world: list[Any], mover: int, pose: Pose) -> list[Reach]:
        near = [
            (index, parts)
            for index, (other, _whole, parts) in enumerate(world)
            if pose.distance_to(other) < self.reach
            and index != mover
            and abs(turn_between(pose.heading, other.heading)) <= USUAL_ZONES.most_angle
        ]
        if not near:
            return []
        zones = self._at(pose, self.zones)[:, None]
        hits = shapely.intersects(np.array([parts for _index, parts in near])[:, None], zones)
        return [(near[which][0], SIDES[side], PARTS[part]) for which, side, part in zip(*hits.nonzero(), strict=True)]

    @staticmethod
    def _at(pose: Pose, corners: Points) -> Any:
        return polygons(complex(pose.x, pose.y) + cmath.rect(1, math.radians(pose.heading)) * corners)


class Vectorised(Prepared):
    """Pairs go through one array call. Who is level goes through one STRtree query for each scene."""

    name = "Shapely, vectorised and STRtree"

    def job(self, question: Question, case: Case) -> Job:
        size = self.templates.chariot
        if question == "overlap":
            probes, others = pair_arrays(case)
            shapely.prepare(standing := placed(corners_of(size), others))
            return Job(lambda: shapely.intersects(standing, placed(self.body, probes)))
        probes, lots = level_arrays(case)
        trees = [
            shapely.STRtree([shapes.part(size, part, pose) for pose in scene.bodies for part in PARTS])
            for scene in case.scenes
        ]
        firsts = np.cumsum([0, *(len(scene.trials) for scene in case.scenes)]).tolist()
        return Job(lambda: self._levels(trees, firsts, probes, lots), reaches_of)

    def _levels(self, trees: list[shapely.STRtree], firsts: list[int], probes: Floats, lots: Floats) -> Flags:
        zones = np.column_stack([placed(zone, probes) for zone in self.zones]).ravel()
        hits = [
            tree.query(zones[2 * first : 2 * last], predicate="intersects") + np.array([[2 * first], [0]])
            for tree, first, last in zip(trees, firsts, firsts[1:], strict=False)
        ]
        (rows, others), (sides, parts) = np.divmod(np.hstack(hits), 2)
        found = np.zeros((*lots.shape[:2], 2, 2), np.bool_)
        found[rows, others, sides, parts] = (
            abs((lots[rows, others, 2] - probes[rows, 2] + 180) % 360 - 180) <= USUAL_ZONES.most_angle
        )
        return found


class PlainReference(Contender):
    """The reference of Auriga's own tests: all of the path against everything, vectorised."""

    most_bodies = FIELD

    def __init__(self, step: float) -> None:
        self.step, self.name = step, f"Shapely reference, every {step:g} mm"

    def set_up(self) -> None:
        self.reference = Reference(self.arena, self.templates)

    def move(self, world: tuple[Pose, ...], mover: int, start: Pose, move: Move) -> Swept:
        return self.reference.sweep(start, move, without(world, mover), self.step)


class Sampled(ArraySampling):
    """Each thing is a prepared shape, and for a round end the distance that must be kept from it."""

    family = "Shapely"

    def set_up(self) -> None:
        super().set_up()
        self.walls: list[Any] = []
        for one, other, radius in wall_capsules(self.arena):
            if one != other:
                line = shapely.LineString([one, other])
                shapely.prepare(solid := line.buffer(radius, cap_style="flat") if radius else line)
                self.walls.append((*solid.bounds, WALL, (solid, 0)))
            for end in {one, other} if radius else ():
                shapely.prepare(centre := shapely.Point(end))
                self.walls.append((*capsule_bounds(end, end, radius), WALL, (centre, radius)))

    def place(self, bodies: Sequence[Pose]) -> tuple[list[Any], shapely.STRtree | None]:
        shapely.prepare(standing := placed(corners_of(self.templates.chariot), pose_rows(bodies)))
        things = self.walls + [(*shape.bounds, index, (shape, 0)) for index, shape in enumerate(standing)]
        if len(things) <= FEW:
            return things, None
        return things, shapely.STRtree(shapely.box(*np.transpose([thing[:4] for thing in things])))

    def near(self, world: tuple[list[Any], shapely.STRtree | None], mover: int, bounds: Bounds) -> list[Any]:
        things, tree = world
        return within(things if tree is None else [things[n] for n in tree.query(shapely.box(*bounds))], bounds, mover)

    def blocked(self, corners: Points, near: Sequence[Any]) -> Flags:
        bodies, blocked = polygons(corners), np.zeros(len(corners), np.bool_)
        for shape, distance in near:
            blocked |= shapely.dwithin(shape, bodies, distance) if distance else shapely.intersects(shape, bodies)
        return blocked


REFERENCE = PlainReference(1)
CONTENDERS = [Prepared(), Vectorised(), REFERENCE, Sampled(positions=100), Sampled(positions=500)]
FAMILIES = [Family(Sampled.family, [Sampled(step, refine=True) for step in STEPS], is_ladder=True)]
