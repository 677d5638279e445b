"""Separating axes in NumPy. A rectangle is its centre and facing, as complex numbers, and half its sides."""

from collections.abc import Sequence
from functools import partial
from typing import Any

import numpy as np
from numpy.typing import NDArray

from auriga.geometry.arena.stadium import corner_centre, to_edge
from auriga.geometry.kernel.arrays import Floats
from auriga.geometry.level import USUAL_ZONES, flank_reach
from auriga.geometry.pose import DEPTH, Pose
from auriga.geometry.sweep import pose_rows
from auriga.geometry.templates import PARTS, SIDES
from bench.collisions.capsules import Bounds, capsule_bounds, wall_capsules
from bench.collisions.cases import Case
from bench.collisions.contender import Contender, Family, Job, Question, Reach
from bench.collisions.contenders import STEPS
from bench.collisions.stepping import FEW, ArraySampling, Points, within

Flags = NDArray[np.bool_]
Rectangles = tuple[Any, Any, Any, Any]


def overlapping(one: Rectangles, other: Rectangles) -> Flags:
    (centre, facing, long, wide), (other_centre, other_facing, other_long, other_wide) = one, other
    turn, offset = other_facing * np.conj(facing), other_centre - centre
    cos, sin, mine, theirs = abs(turn.real), abs(turn.imag), offset * np.conj(facing), offset * np.conj(other_facing)
    found: Flags = (
        (abs(mine.real) < long + other_long * cos + other_wide * sin)
        & (abs(mine.imag) < wide + other_long * sin + other_wide * cos)
        & (abs(theirs.real) < other_long + long * cos + wide * sin)
        & (abs(theirs.imag) < other_wide + long * sin + wide * cos)
    )
    return found


def frames(poses: Floats) -> tuple[Points, Points]:
    """The centres and facings of rows of poses."""
    return poses[:, 0] + 1j * poses[:, 1], np.exp(1j * np.radians(poses[:, 2]))


def pair_arrays(case: Case) -> tuple[Floats, Floats]:
    """Each trial's probe, and the chariot nearest it."""
    probes, others = zip(*((trial.probe, bodies[trial.nearest]) for bodies, trial in case.each()), strict=True)
    return pose_rows(probes), pose_rows(others)


def level_arrays(case: Case) -> tuple[Floats, Floats]:
    """Each trial's probe, and all its scene's bodies, with NaN for the mover."""
    lots = np.concatenate([np.tile(pose_rows(bodies), (len(trials), 1, 1)) for bodies, trials in case.scenes])
    lots[np.arange(len(lots)), [trial.mover for _bodies, trial in case.each()]] = np.nan
    return pose_rows([trial.probe for _bodies, trial in case.each()]), lots


def reaches_of(found: Flags) -> list[list[Reach]]:
    """From flags by trial, other, side and part."""
    return [[(other, SIDES[side], PARTS[part]) for other, side, part in np.argwhere(flags)] for flags in found]


class Vectorised(Contender):
    name = "NumPy separating axes, batched"

    def answers(self, question: Question) -> bool:
        return question != "move"

    def job(self, question: Question, case: Case) -> Job:
        long, wide = self.templates.chariot.length / 2, self.templates.chariot.width / 2
        if question == "level":
            probes, lots = level_arrays(case)
            return Job(lambda: self._levels(probes, lots), reaches_of)
        probes, others = pair_arrays(case)
        standing = (*frames(others), long, wide)
        return Job(lambda: overlapping((*frames(probes), long - DEPTH, wide - DEPTH), standing))

    def _levels(self, probes: Floats, lots: Floats) -> Flags:
        size, found = self.templates.chariot, np.zeros((*lots.shape[:2], 2, 2), np.bool_)
        squares = (lots[..., 0] - probes[:, :1]) ** 2 + (lots[..., 1] - probes[:, 1:2]) ** 2
        rows, others = np.nonzero(squares < flank_reach(size) ** 2)
        aligned = abs((lots[rows, others, 2] - probes[rows, 2] + 180) % 360 - 180) <= USUAL_ZONES.most_angle
        rows, others = rows[aligned], others[aligned]
        centre, facing, other_centre, other_facing = (
            each[:, None, None] for each in (*frames(probes[rows]), *frames(lots[rows, others]))
        )
        sides, (backs, fronts) = np.array([[1j], [-1j]]) * size.width, np.transpose([size.span(each) for each in PARTS])
        zones = centre + facing * sides, facing, size.length / 2 - DEPTH, size.width / 2 - DEPTH
        parts = other_centre + other_facing * (backs + fronts) / 2, other_facing, (fronts - backs) / 2, size.width / 2
        found[rows, others] = overlapping(zones, parts)
        return found


class Sampled(ArraySampling):
    """A plain stadium's walls have closed forms. Any other arena's are capsules."""

    family = "NumPy separating axes"

    def set_up(self) -> None:
        super().set_up()
        self._is_stadium, capsules = self.arena.is_stadium, wall_capsules(self.arena)
        self._wall_bounds = np.array([capsule_bounds(*capsule) for capsule in capsules]).T.copy()
        self._capsules = np.array([(complex(*one), complex(*other), radius) for one, other, radius in capsules]).T

    def place(self, bodies: Sequence[Pose]) -> tuple[list[Any], Floats]:
        out, (centres, facings) = self.radius, frames(pose_rows(bodies))
        things = [
            (pose.x - out, pose.y - out, pose.x + out, pose.y + out, index, (centres[index], facings[index]))
            for index, pose in enumerate(bodies)
        ]
        return things, np.array([thing[:4] for thing in things]).T.copy()

    def near(self, world: tuple[list[Any], Floats], mover: int, bounds: Bounds) -> list[Any]:
        things, boxes = world
        if len(things) > FEW:
            things = [things[index] for index in _reached(boxes, bounds)]
        near, walls = within(things, bounds, mover), self._walls_near(bounds)
        return [walls, np.array(near).T] if walls or near else []

    def _walls_near(self, bounds: Bounds) -> list[Any]:
        if not self._is_stadium:
            reached = _reached(self._wall_bounds, bounds)
            return [partial(self._on_capsules, *self._capsules[:, reached])] if len(reached) else []
        (left, bottom, right, top), spina, walls = bounds, self.arena.spina, list[Any]()
        if to_edge(self.arena.table, (max(-left, right), max(-bottom, top))) < 0:
            walls.append(self._off_the_table)
        if max(left, -right) - spina.length / 2 < spina.radius > max(bottom, -top):
            walls.append(self._on_the_spina)
        return walls

    def blocked(self, corners: Points, near: Sequence[Any]) -> Flags:
        (walls, others), long, wide = near, self.long - DEPTH, self.wide - DEPTH
        centre, facing = (corners[:, :1] + corners[:, 2:3]) / 2, (corners[:, :1] - corners[:, 1:2]) / (2 * long)
        blocked = np.zeros(len(corners), np.bool_)
        if len(others):
            blocked |= overlapping((centre, facing, long, wide), (others[0], others[1], self.long, self.wide)).any(1)
        for wall in walls:
            blocked |= wall(corners, centre, facing)
        return blocked

    def _off_the_table(self, corners: Points, centre: Points, facing: Points) -> Any:
        table = self.arena.table
        return (_squared_beyond(corners, *corner_centre(table)) > table.corner_radius**2).any(1)

    def _on_the_spina(self, corners: Points, centre: Points, facing: Points) -> Any:
        half, radius = self.arena.spina.length / 2, self.arena.spina.radius
        ends = (np.array([half, -half]) - centre) * np.conj(facing)
        by_side = _squared_beyond(ends, self.long - DEPTH, self.wide - DEPTH).min(1)
        return np.minimum(_squared_beyond(corners, half, 0).min(1), by_side) < radius**2

    def _on_capsules(
        self, ones: Points, others: Points, radii: Points, corners: Points, centre: Points, facing: Points
    ) -> Any:
        long, wide, middles, halves = self.long - DEPTH, self.wide - DEPTH, (ones + others) / 2, abs(others - ones) / 2
        alongs = np.exp(1j * np.angle(others - ones))
        hits = overlapping((centre, facing, long, wide), (middles, alongs, halves, 0))
        if radii.any():
            squares = radii.real**2
            for ends in (ones, others):
                hits |= _squared_beyond((ends - centre) * np.conj(facing), long, wide) < squares
            hits |= (_squared_beyond((corners[..., None] - middles) / alongs, halves, 0) < squares).any(1)
        return hits.any(1)


def _reached(boxes: Floats, bounds: Bounds) -> Any:
    left, bottom, right, top = bounds
    return np.flatnonzero((boxes[0] < right) & (boxes[2] > left) & (boxes[1] < top) & (boxes[3] > bottom))


def _squared_beyond(points: Points, long: float, wide: float) -> Floats:
    """The square of each point's distance from a rectangle about the origin."""
    squares: Floats = np.maximum(abs(points.real) - long, 0) ** 2 + np.maximum(abs(points.imag) - wide, 0) ** 2
    return squares


CONTENDERS = [Vectorised()]
FAMILIES = [Family(Sampled.family, [Sampled(step, refine=True) for step in STEPS], is_ladder=True)]
