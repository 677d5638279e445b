"""What the compiled contenders share. They take a whole case in one call, on the same rows as `sweep_batch`."""

from collections.abc import Sequence
from copy import copy
from typing import Any, Self

import numpy as np

from auriga.geometry.kernel.arrays import Floats, Ints
from auriga.geometry.path import Move
from auriga.geometry.pose import Pose
from auriga.geometry.sweep import Sweeper, pose_rows
from bench.collisions.capsules import CHORD_ERRORS, wall_capsules
from bench.collisions.cases import Case
from bench.collisions.contender import Contender, Job, Question


def packed(sweeper: Sweeper, starts: Sequence[Pose], moves: Sequence[Move]) -> tuple[Floats, Floats]:
    """Poses and moves as rows. Every batch's whole call pays for this, and in the same way."""
    return pose_rows(starts), sweeper.rows(moves)


class CompiledPeer(Contender):
    """Unlike our own batch, it is given every scene's standing chariots ready built."""

    chord_error = CHORD_ERRORS[0]
    is_batched = True

    def build(self, walls: Floats, scenes: Floats) -> Any:
        """A world, from a row of two ends and a radius for each capsule, and the poses of each scene's bodies."""
        raise NotImplementedError

    def sweep_all(self, world: Any, scenes: Ints, movers: Ints, starts: Floats, moves: Floats) -> Floats:
        """For each move, its end and whether it was stopped."""
        raise NotImplementedError

    def sweep_one(self, world: Any, scene: int, mover: int, start: Pose, move: Move) -> tuple[Pose, bool]:
        raise NotImplementedError

    def singly(self) -> Self:
        """The same, called from Python for each move."""
        single = copy(self)
        single.is_batched, single.name = False, f"{self.name}, one call"
        return single

    def answers(self, question: Question) -> bool:
        return question == "move"

    def job(self, question: Question, case: Case) -> Job:
        sweeper = self.sweeper = Sweeper(self.arena, self.templates)
        walls = np.array([(*one, *other, radius) for one, other, radius in wall_capsules(self.arena, self.chord_error)])
        world = self.build(walls, np.array([pose_rows(scene.bodies) for scene in case.scenes]))
        whose = [(number, trial.mover) for number, scene in enumerate(case.scenes) for trial in scene.trials]
        starts, moves = case.movers()
        if not self.is_batched:
            calls = [(world, *who, start, move) for who, start, move in zip(whose, starts, moves, strict=True)]
            return Job(lambda: [self.sweep_one(*call) for call in calls])
        (scenes, movers), ready = np.array(whose, np.int64).T.copy(), packed(sweeper, starts, moves)
        return Job(
            lambda: self.sweep_all(world, scenes, movers, *packed(sweeper, starts, moves)),
            lambda ends: [(Pose(*end), bool(stopped)) for *end, stopped in ends.tolist()],
            lambda: self.sweep_all(world, scenes, movers, *ready),
        )
