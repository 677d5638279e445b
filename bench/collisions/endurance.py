"""A million random and degenerate moves through the kernel, on random floors, each checked by Shapely where it ends."""

from collections.abc import Sequence
from random import Random
from typing import NamedTuple

import numpy as np
import shapely
from msgspec.structs import astuple

from auriga.geometry.arena.model import Arena
from auriga.geometry.kernel.arrays import NOTHING, Floats
from auriga.geometry.path import Arc, Path
from auriga.geometry.pose import DEPTH, Pose
from auriga.geometry.reference import Reference
from auriga.geometry.sweep import Sweeper, pose_rows
from auriga.geometry.templates import TemplateSet
from bench.collisions.awkward import awkward_crowd, awkward_floor, awkward_move
from bench.collisions.cases import FIELD
from bench.collisions.contenders.with_shapely import placed
from bench.collisions.stepping import corners_of
from bench.collisions.truth import CLOSE, Judge

_ROUNDS = 20
"""Each crowd plays on from where its moves ended, so that many start in contact."""
_MOVES_A_FLOOR = 20_000
_CROWDS, _MOST_MOVES = 50, 20_000
"""So many different ones are made, and then dealt out at random."""


class Endurance(NamedTuple):
    floors: int
    moves: int
    stopped: int
    not_finite: int
    overlapping: int
    checked: int
    """Moves that the judge drove too."""
    missed: int
    """Of those, the ones that went on past its stop."""


def endure(arena: Arena, templates: TemplateSet, total: int, checked: int, seed: int) -> Endurance:
    """The first floor is the arena's, and at least one is random."""
    random, floors = Random(seed), max(total // _MOVES_A_FLOOR, 2)
    moves = [awkward_move(templates, random) for _ in range(min(total, _MOST_MOVES))]
    sweepers = (Sweeper(awkward_floor(random) if floor else arena, templates) for floor in range(floors))
    found = [_on_floor(sweeper, moves, total // floors, checked // floors, random) for sweeper in sweepers]
    return Endurance(*map(sum, zip(*found, strict=True)))


def _on_floor(sweeper: Sweeper, moves: Sequence[Arc], total: int, checked: int, random: Random) -> Endurance:
    arena, templates, size = sweeper.arena, sweeper.templates, total // _ROUNDS
    judge, reference = Judge(arena, templates), Reference(arena, templates)
    dealer, rows = np.random.default_rng(random.getrandbits(32)), np.array(list(map(astuple, moves)), float)
    fields = dealer.choice([pose_rows(awkward_crowd(sweeper, random, FIELD)) for _ in range(min(size, _CROWDS))], size)
    counts = np.zeros(len(Endurance._fields) - 1, np.int64)
    for _round in range(_ROUNDS):
        dealt, starts, others = dealer.integers(len(moves), size=size), fields[:, 0], fields[:, 1:]
        batch = sweeper.sweep_batch(starts, rows[dealt], others)
        is_stopped, missed = batch.stops != NOTHING, 0
        numbers = batch.ends.sum(axis=1) + batch.shares + np.where(is_stopped, batch.contacts.sum(axis=1), 0)
        for row in range(checked // _ROUNDS):
            start, *standing = (Pose(*pose) for pose in fields[row])
            right = judge.sweep(start, moves[dealt[row]], standing)
            beyond = (batch.shares[row] - right.share) * Path.of(templates, start, moves[dealt[row]]).length
            missed += bool(right.stopped_by and (not is_stopped[row] or beyond > CLOSE))
        overlapping = _count_overlaps(reference, batch.ends, others)
        counts += size, is_stopped.sum(), (~np.isfinite(numbers)).sum(), overlapping, checked // _ROUNDS, missed
        fields = np.concatenate([others, batch.ends[:, None]], axis=1)
    return Endurance(1, *counts.tolist())


def _count_overlaps(reference: Reference, ends: Floats, others: Floats) -> int:
    size, found = reference.templates.chariot, reference.overlapped(ends, []) != NOTHING
    rows, near = np.nonzero(np.linalg.norm(others[..., :2] - ends[:, None, :2], axis=2) < 2 * size.radius)
    hits = shapely.intersects(placed(corners_of(size, DEPTH), ends[rows]), placed(corners_of(size), others[rows, near]))
    found[rows[hits]] = True
    return int(found.sum())
