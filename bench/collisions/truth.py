"""The right answers, from Shapely alone, and how far a contender's are from them."""

import math
from collections.abc import Sequence
from typing import Any, NamedTuple

import numpy as np
import shapely

from auriga.core.values import replace
from auriga.geometry import reference, shapes
from auriga.geometry.arena.model import Arena
from auriga.geometry.kernel.arrays import NOTHING
from auriga.geometry.level import flank_reach
from auriga.geometry.path import Arc, Move, Path
from auriga.geometry.pose import Pose
from auriga.geometry.sweep import Swept
from auriga.geometry.templates import ChariotSize, TemplateSet
from bench.collisions.cases import Case, without
from bench.collisions.contender import Question

STEP = 0.01
"""The judge's sampling step in millimetres. It then bisects to a hundred-thousandth."""
CLOSE = 0.1
"""A stop within this many millimetres is right."""

_HALVINGS = 10
_COARSE = 1.0
_MOST_AT_ONCE = 4
"""Coarse steps that are sampled finely in one call."""


class Judge:
    """The Shapely reference at a very fine step, which it skips only where a grown chariot is clear of everything."""

    def __init__(self, arena: Arena, templates: TemplateSet) -> None:
        self.arena, self.templates, self._fine = arena, templates, reference.Reference(arena, templates)
        size = templates.chariot
        # In one coarse step no point of the chariot goes further than this, even on the tightest curve.
        margin = _COARSE * (1 + size.radius / min(templates.curve_radii))
        grown = ChariotSize(size.length + 2 * margin, size.width + 2 * margin, size.horses)
        self._coarse = reference.Reference(arena, replace(templates, chariot=grown))

    def sweep(self, start: Pose, move: Move | Arc, others: Sequence[Pose]) -> Swept:
        size, path = self.templates.chariot, Path.of(self.templates, start, move)
        others = [other for other in others if start.distance_to(other) < path.length + 2 * size.radius]
        shapely.prepare(obstacles := [shapes.chariot(size, other) for other in others])
        pose, driven = start, 0.0
        for leg in path.up_to(1):
            length = path.length_of(leg)
            shares, poses = reference.sample(Path.of(self.templates, pose, leg), _COARSE)
            done = 0
            for first in np.flatnonzero(self._coarse.overlapped(poses[:-1], obstacles) != NOTHING):
                if first >= done:
                    done = min(int(first) + _MOST_AT_ONCE, len(shares) - 1)
                    part = leg.part(shares[done] - shares[first])
                    swept = self._fine.sweep(Pose(*poses[first]), part, others, STEP, _HALVINGS)
                    if swept.stopped_by:
                        share = shares[first] + swept.share * (shares[done] - shares[first])
                        return Swept(swept.end, swept.stopped_by, share=(driven + length * share) / path.length)
            pose, driven = leg.end(pose), driven + length
        return Swept(pose)


def right_answers(question: Question, case: Case) -> list[Any]:
    size = case.templates.chariot
    if question == "move":
        judge = Judge(case.arena, case.templates)
        return [
            judge.sweep(bodies[trial.mover], trial.move, without(bodies, trial.mover)) for bodies, trial in case.each()
        ]
    if question == "overlap":
        return [
            shapes.overlaps(shapes.chariot(size, trial.probe), shapes.chariot(size, bodies[trial.nearest]))
            for bodies, trial in case.each()
        ]
    found, reach = [], flank_reach(size) + 1
    for bodies, (mover, _move, probe, _nearest) in case.each():
        near = [index for index, other in enumerate(bodies) if index != mover and probe.distance_to(other) < reach]
        levels = reference.alongside(size, probe, [bodies[index] for index in near])
        found.append([(near[level.other], level.side, part) for level in levels for part in level.parts])
    return found


class Accuracy(NamedTuple):
    contacts: int
    """How many there really are."""
    missed: int
    false: int
    wrong_stops: int | None = None
    """Moves that end further than `CLOSE` from the right place, for whatever reason."""
    mean_error_mm: float | None = None
    worst_error_mm: float | None = None


def accuracy(question: Question, size: ChariotSize, answers: Sequence[Any], right: Sequence[Any]) -> Accuracy:
    pairs = list(zip(answers, right, strict=True))
    if question != "move":
        sets = [[set(each) if question == "level" else {0} if each else set() for each in pair] for pair in pairs]
        return Accuracy(
            *map(sum, zip(*((len(true), len(true - got), len(got - true)) for got, true in sets), strict=True))
        )
    errors = [error(size, got[0], true.end) for got, true in pairs]
    return Accuracy(
        contacts=sum(bool(true.stopped_by) for true in right),
        missed=sum(bool(true.stopped_by) and not got[1] for got, true in pairs),
        false=sum(bool(got[1]) and not true.stopped_by for got, true in pairs),
        wrong_stops=sum(not each <= CLOSE for each in errors),
        mean_error_mm=float(np.mean(errors)),
        worst_error_mm=float(np.max(errors)),
    )


def error(size: ChariotSize, one: Pose, other: Pose) -> float:
    """The furthest that any corner is from where it should be."""
    corners = [(forward * size.length / 2, left * size.width / 2) for forward in (1, -1) for left in (1, -1)]
    return max(math.dist(one.point(*corner), other.point(*corner)) for corner in corners)
