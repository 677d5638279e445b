"""A million random and degenerate moves through the kernel, each checked by Shapely where it ends."""

import cmath
import math
from itertools import product
from random import Random
from typing import NamedTuple

import numpy as np
import shapely

from auriga.geometry.arena.model import Arena
from auriga.geometry.arena.pieces import as_point
from auriga.geometry.arena.walls import walls_of
from auriga.geometry.kernel.arrays import NOTHING, Floats
from auriga.geometry.path import Move, Path
from auriga.geometry.pose import DEPTH, Pose
from auriga.geometry.reference import Reference
from auriga.geometry.sweep import Sweeper, pose_rows
from auriga.geometry.templates import SIDES, TEMPLATES, TemplateSet
from bench.collisions.cases import FIELD, pack
from bench.collisions.contenders.with_shapely import placed
from bench.collisions.stepping import corners_of
from bench.collisions.truth import CLOSE, Judge

_ROUNDS = 20
"""Each field plays on from where its moves ended, so that many start in contact."""
_MOST_FIELDS, _MOST_MOVES = 1000, 20_000
"""So many different ones are made, and then dealt out at random."""


class Endurance(NamedTuple):
    moves: int
    stopped: int
    not_finite: int
    overlapping: int
    checked: int
    """Moves that the judge drove too."""
    missed: int
    """Of those, the ones that went on past its stop."""


def endure(arena: Arena, templates: TemplateSet, total: int, checked: int, seed: int) -> Endurance:
    sweeper, judge, reference = Sweeper(arena, templates), Judge(arena, templates), Reference(arena, templates)
    random, dealer, size = Random(seed), np.random.default_rng(seed), total // _ROUNDS
    made = [pose_rows(random.choice((pack, _lattice))(sweeper, random)) for _ in range(min(size, _MOST_FIELDS))]
    fields = dealer.choice(np.array(made), size)
    moves = [_awkward_move(templates, random) for _ in range(min(total, _MOST_MOVES))]
    rows, counts = np.array([sweeper.row(move) for move in moves]), np.zeros(len(Endurance._fields), np.int64)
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
    return Endurance(*counts.tolist())


def _count_overlaps(reference: Reference, ends: Floats, others: Floats) -> int:
    size, found = reference.templates.chariot, reference.overlapped(ends, []) != NOTHING
    rows, near = np.nonzero(np.linalg.norm(others[..., :2] - ends[:, None, :2], axis=2) < 2 * size.radius)
    hits = shapely.intersects(placed(corners_of(size, DEPTH), ends[rows]), placed(corners_of(size), others[rows, near]))
    found[rows[hits]] = True
    return int(found.sum())


def _lattice(sweeper: Sweeper, random: Random) -> list[Pose]:
    """Chariots nose to tail and side to side, exactly touching each other and a wall."""
    size, wall = sweeper.templates.chariot, random.choice(walls_of(sweeper.arena).all)
    piece = random.choice(wall.pieces)
    share = random.choice((0, 0.5, 1))
    frame = Pose(*as_point(piece.point_at(share)), math.degrees(cmath.phase(piece.direction_at(share))))
    frame = frame.moved(-random.randrange(5) * size.length)
    places = [
        frame.moved((column + 0.5) * size.length, (line + 0.5) * size.width).turned(random.choice((0, 180, -1e-12)))
        for column, line in product(range(4), repeat=2)
    ]
    clear = [place for place in places if sweeper.clearance(place, pose_rows([])) > -1e-9]
    return random.sample(clear, FIELD) if len(clear) >= FIELD else pack(sweeper, random)


def _awkward_move(templates: TemplateSet, random: Random) -> Move:
    """Far beyond the key's limits, and often nothing, next to nothing, or just what makes sides meet."""

    def amount(neat: float, most: float) -> float:
        tiny = math.ldexp(1, -random.randrange(5, 60))
        return random.choice((1, -1)) * random.choice((0, 0, 0, tiny, neat, most, random.uniform(0, most)))

    size, chariot = random.randint(1, 6), templates.chariot
    return Move(
        random.choice(TEMPLATES),
        size,
        random.choice(SIDES),
        slide=amount(chariot.width, 3 * chariot.width),
        tilt=amount(random.choice((45, 90)), 180),
        straighten=random.random() < 0.3,
        brake=random.choice((0, 0, size, random.randint(0, size))),
        extra=amount(chariot.length, 4 * chariot.length),
    )
