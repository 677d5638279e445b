"""Auriga's compiled kernel, singly and in batches."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from auriga.geometry.kernel.arrays import NOTHING, Floats, Sizes
from auriga.geometry.kernel.boxes import Box, box_overlap, chariot_box
from auriga.geometry.kernel.compiled import compiled
from auriga.geometry.level import USUAL_ZONES, alongside, flank_reach
from auriga.geometry.path import Move
from auriga.geometry.pose import DEPTH, Pose
from auriga.geometry.sweep import Sweeper, Swept, SweptBatch, pose_rows
from bench.collisions.batched import packed
from bench.collisions.cases import FIELD, Case, without
from bench.collisions.contender import Contender, Job, Question, Reach
from bench.collisions.contenders.with_numpy import level_arrays, pair_arrays, reaches_of

MOST_ANGLE = USUAL_ZONES.most_angle


class OneCall(Contender):
    name = "Auriga, one call"

    def set_up(self) -> None:
        self.sweeper = Sweeper(self.arena, self.templates)

    def place(self, bodies: Sequence[Pose]) -> list[Floats]:
        rows = pose_rows(bodies)
        return [np.delete(rows, mover, axis=0) for mover in range(len(bodies))]

    def move(self, world: list[Floats], mover: int, start: Pose, move: Move) -> Swept:
        return self.sweeper.sweep(start, move, world[mover])


class AsInPlay(Contender):
    """As the game calls it: from a list of poses, with nothing built beforehand. Who is level goes to pymunk."""

    name = "Auriga, one call, nothing prepared"

    def set_up(self) -> None:
        self.sweeper = Sweeper(self.arena, self.templates)

    def place(self, bodies: Sequence[Pose]) -> list[list[Pose]]:
        return [without(list(bodies), mover) for mover in range(len(bodies))]

    def move(self, world: list[list[Pose]], mover: int, start: Pose, move: Move) -> Swept:
        return self.sweeper.sweep(start, move, world[mover])

    def level(self, world: list[list[Pose]], mover: int, pose: Pose) -> list[Reach]:
        levels = alongside(self.templates.chariot, pose, world[mover])
        return [(each.other + (each.other >= mover), each.side, part) for each in levels for part in each.parts]


class Batched(Contender):
    name = "Auriga, batched"

    def answers(self, question: Question) -> bool:
        return True

    def job(self, question: Question, case: Case) -> Job:
        sweeper, size = Sweeper(self.arena, self.templates), self.templates.chariot
        if question == "overlap":
            probes, others = pair_arrays(case)
            return Job(lambda: _overlaps(sweeper.sizes, probes, others, np.empty(len(probes), np.bool_)))
        if question == "level":
            probes, lots = level_arrays(case)
            reach, shape = flank_reach(size), (*lots.shape[:2], 2, 2)
            return Job(
                lambda: _levels(sweeper.sizes, size.horses, reach, probes, lots, np.zeros(shape, np.bool_)), reaches_of
            )
        if len(case.scenes[0].bodies) <= FIELD:
            (starts, moves), ready = case.movers(), batch_arrays(sweeper, case)
            return Job(
                lambda: [sweeper.sweep_batch(*packed(sweeper, starts, moves), ready[2])],
                _ends,
                lambda: sweeper.sweep_batch(*ready),
            )
        # The grid of a large field is built inside the call, so it is timed.
        fields = [
            (pose_rows(bodies), np.array([each.mover for each in trials]), [each.move for each in trials])
            for bodies, trials in case.scenes
        ]
        in_rows = [(field, movers, packed(sweeper, (), moves)[1]) for field, movers, moves in fields]
        return Job(
            lambda: [
                sweeper.sweep_field(field, movers, packed(sweeper, (), moves)[1]) for field, movers, moves in fields
            ],
            _ends,
            lambda: [sweeper.sweep_field(*field) for field in in_rows],
        )


def batch_arrays(sweeper: Sweeper, case: Case) -> tuple[Floats, Floats, Floats]:
    """A case as `sweep_batch` takes it."""
    others = np.array([pose_rows(without(bodies, trial.mover)) for bodies, trial in case.each()])
    return *packed(sweeper, *case.movers()), others


def _ends(batches: list[SweptBatch]) -> list[tuple[Pose, bool]]:
    return [
        (Pose(*end), stop != NOTHING) for batch in batches for end, stop in zip(batch.ends, batch.stops, strict=True)
    ]


@compiled
def _overlaps(sizes: Sizes, probes: Floats, others: Floats, found: NDArray[np.bool_]) -> NDArray[np.bool_]:
    for row in range(len(probes)):
        one = chariot_box(sizes, probes[row, 0], probes[row, 1], probes[row, 2])
        found[row] = box_overlap(one, chariot_box(sizes, others[row, 0], others[row, 1], others[row, 2])) > DEPTH
    return found


@compiled
def _levels(
    sizes: Sizes, horses: float, reach: float, probes: Floats, lots: Floats, found: NDArray[np.bool_]
) -> NDArray[np.bool_]:
    for row in range(len(probes)):
        own = chariot_box(sizes, probes[row, 0], probes[row, 1], probes[row, 2])
        for index in range(lots.shape[1]):
            x, y, heading = lots[row, index, 0], lots[row, index, 1], lots[row, index, 2]
            is_near = (x - own.x) ** 2 + (y - own.y) ** 2 < reach * reach
            if is_near and abs((heading - probes[row, 2] + 180) % 360 - 180) <= MOST_ANGLE:
                other = chariot_box(sizes, x, y, heading)
                for side, left in enumerate((2 * sizes.wide, -2 * sizes.wide)):
                    zone = Box(own.x - left * own.sin, own.y + left * own.cos, own.cos, own.sin, own.long, own.wide)
                    for part, (ahead, long) in enumerate(
                        ((own.long - horses / 2, horses / 2), (-horses / 2, own.long - horses / 2))
                    ):
                        box = Box(x + ahead * other.cos, y + ahead * other.sin, other.cos, other.sin, long, own.wide)
                        found[row, index, side, part] = box_overlap(zone, box) > DEPTH
    return found


BATCHED, ONE_CALL, AS_IN_PLAY = CONTENDERS = [Batched(), OneCall(), AsInPlay()]
