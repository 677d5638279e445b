"""A million random and degenerate moves on random floors, judged by Shapely.

python -m bench.any_move [--quick] [--seed N]

The pieces are of mixed sizes. They go forwards and backwards, on arcs of up to a whole turn, with turns, tilts and
slides down to 1e-300. Many start in contact. A quarter of the moves are landings. Shapely looks at the end of every
move, and at the whole path of some.
"""

from collections import Counter
from random import Random
from typing import NamedTuple

import click
import numpy as np
import shapely

from auriga.core.values import replace
from auriga.geometry.arena.floor import Floor
from auriga.geometry.arena.walls import walls_of
from auriga.geometry.kernel.arrays import EDGE, NOTHING, Floats
from auriga.geometry.path import Arc, Path
from auriga.geometry.pose import Pose
from auriga.geometry.reference import sample
from auriga.geometry.sweep import Mode, Sweeper, SweptBatch
from auriga.geometry.templates import TEMPLATES_FORMAT, ChariotSize
from bench.collisions.awkward import awkward_floor, awkward_rows
from bench.targets import at_most, figure

_OTHERS = 5
_SURELY_IN, _SURELY_OUT = 0.0022, -0.0001
"""A piece that overlaps when shrunk by the first is deeper than a touch. One that is clear with the second is clear."""
_STAY = 0, 0, 0, 0, -1e4, 0


class Cases(NamedTuple):
    starts: Floats
    moves: Floats
    others: Floats
    sizes: Floats

    def swept(self, sweeper: Sweeper, mode: Mode) -> SweptBatch:
        return sweeper.sweep_batch(self.starts, self.moves, self.others, size=self.sizes, mode=mode)


def random_polygon(rng: np.random.Generator) -> shapely.Polygon:
    """A blob of many corners, with bites and holes."""
    blob = shapely.union_all(shapely.buffer(shapely.points(rng.uniform(-350, 350, (5, 2))), 450, quad_segs=5))
    lines = shapely.linestrings(rng.uniform(-600, 600, (8, 1, 2)) + rng.uniform(-90, 90, (8, 2, 2)))
    rocks = shapely.buffer(lines, rng.choice([0.01, 5, 40], 8), quad_segs=2)
    return max(shapely.get_parts(blob - shapely.union_all(rocks)), key=shapely.area)


def random_cases(sweeper: Sweeper, rng: np.random.Generator, count: int) -> Cases:
    """Clear starts, each where an earlier move ended. In a third, the pieces are squares that lie on a lattice."""
    tries = 20 * count
    starts = rng.uniform(-700, 700, (tries, 3))
    around = rng.uniform(-1, 1, (tries, _OTHERS, 3)) * (220, 220, 180)
    sizes = np.exp(rng.uniform(np.log(4), np.log(110), (tries, 1 + _OTHERS, 2)))
    is_neat = rng.random(tries) < 1 / 3
    starts[is_neat, 2], sizes[is_neat] = starts[is_neat, 2].round(-2) * 0.9, 40
    around[is_neat] = (around[is_neat] / (40, 40, 90)).round() * (40, 40, 90)
    others = np.concatenate([starts[:, None] + around, sizes[:, 1:]], axis=2)
    standing = Cases(starts, np.tile(_STAY, (tries, 1)), others, sizes[:, 0])
    rows = np.resize(np.flatnonzero(standing.swept(sweeper, "sweep").stops == NOTHING), count)
    earlier = Cases(starts[rows], _any_moves(rng, count), others[rows], sizes[rows, 0])
    starts = np.where(rng.random((count, 1)) < 0.5, earlier.starts, earlier.swept(sweeper, "sweep").ends)
    return earlier._replace(starts=starts, moves=_any_moves(rng, count))


def _any_moves(rng: np.random.Generator, count: int) -> Floats:
    moves = awkward_rows(rng, count)
    moves[:, 0] *= rng.choice([1, 0.2, -1, -0.2], count)
    moves[:, 1] *= rng.choice([1, 2], count)
    return moves


def _boxes(poses: Floats, sizes: Floats, shrunk: float = 0.0) -> np.ndarray:
    halves = sizes[..., None, :] / 2 - shrunk
    own = halves[..., 0] * (1, -1, -1, 1) + 1j * halves[..., 1] * (1, 1, -1, -1)
    corners = (poses[..., 0] + 1j * poses[..., 1])[..., None] + np.exp(1j * np.radians(poses[..., 2:3])) * own
    return shapely.polygons(np.stack([corners.real, corners.imag], axis=-1))


class Judge:
    def __init__(self, sweeper: Sweeper) -> None:
        self._templates, self._floor = sweeper.templates, Floor(walls_of(sweeper.arena), 2e-5)
        self._islands = [self._floor.spina, *self._floor.obstacles]

    def faults_at_the_ends(self, cases: Cases, batch: SweptBatch) -> Counter[str]:
        is_stopped, others = batch.stops != NOTHING, _boxes(cases.others, cases.others[..., 3:])
        numbers = batch.ends.sum(axis=1) + batch.shares + np.where(is_stopped, batch.contacts.sum(axis=1), 0)
        is_touching = self._overlaps(batch.ends, cases.sizes, others, -0.005)
        return +Counter(
            {
                "NaN": (~np.isfinite(numbers)).sum(),
                "ended in an overlap": self._overlaps(batch.ends, cases.sizes, others, _SURELY_IN).sum(),
                "stopped by nothing": (is_stopped & ~is_touching).sum(),
            }
        )

    def agrees(self, cases: Cases, batch: SweptBatch, row: int, mode: Mode, step: float) -> bool:
        """A move ends on its path. A sweep passes no overlap, and a landing gives up no clear pose."""
        size, others = cases.sizes[row], _boxes(cases.others[row], cases.others[row, :, 3:])[np.newaxis]
        templates = replace(self._templates, chariot=ChariotSize(*size, size[0] / 2))
        path, share = Path.of(templates, Pose(*cases.starts[row]), Arc(*cases.moves[row])), batch.shares[row]
        shares, poses = sample(path, step)
        if path.pose_at(share).distance_to(Pose(*batch.ends[row])) > 1e-6:
            return False
        if mode == "sweep":
            return not self._overlaps(poses[shares <= share], size, others, _SURELY_IN).any()
        is_blocked = self._overlaps(poses[shares > share + 0.002 / max(path.length, 1e-9)], size, others, _SURELY_OUT)
        return bool(is_blocked.all()) and self._lies_at(poses[-1], size, others[0], batch.stops[row])

    def _lies_at(self, pose: Floats, size: Floats, others: np.ndarray, stop: int) -> bool:
        body = _boxes(pose, size, _SURELY_OUT)
        if stop == EDGE:
            return not self._floor.table.contains_properly(body)
        return stop == NOTHING or bool(shapely.intersects(others[stop] if stop >= 0 else self._islands, body).any())

    def _overlaps(self, poses: Floats, sizes: Floats, others: np.ndarray, shrunk: float) -> np.ndarray:
        bodies = _boxes(poses, sizes, shrunk)
        found = ~shapely.contains_properly(self._floor.table, bodies)
        for island in self._islands:
            found |= shapely.intersects(island, bodies)
        return found | shapely.intersects(others, bodies[:, None]).any(axis=1)


@click.command(help=__doc__)
@click.option("--quick", is_flag=True)
@click.option("--seed", default=1)
def main(quick: bool, seed: int) -> None:
    floors, count, followed = (4, 1000, 10) if quick else (200, 5000, 25)
    templates, rng, found = TEMPLATES_FORMAT.load(), np.random.default_rng(seed), Counter[str]()
    for number in range(floors):
        if number % 2:
            sweeper = Sweeper(awkward_floor(Random(f"{seed} {number}")), templates)
        else:
            sweeper = Sweeper.on(random_polygon(rng), templates)
        judge, cases, mode = Judge(sweeper), random_cases(sweeper, rng, count), "sweep" if number % 8 > 1 else "landing"
        batch = cases.swept(sweeper, mode)
        found += judge.faults_at_the_ends(cases, batch)
        found["wrong on the way"] += sum(not judge.agrees(cases, batch, row, mode, 0.25) for row in range(followed))
        found["stopped"] += (batch.stops != NOTHING).sum()
    figure(f"stopped, of {floors * count:,} moves on {floors} floors", 100 * found["stopped"] / floors / count, "%")
    for fault in ("NaN", "ended in an overlap", "stopped by nothing"):
        at_most(fault, found[fault], 0)
    at_most(f"wrong on the way, of {floors * followed:,} sampled every 0.25 mm", found["wrong on the way"], 0)


if __name__ == "__main__":
    main()
