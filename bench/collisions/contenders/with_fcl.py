"""FCL's continuous collision, through python-fcl. It works in three dimensions, so every shape is given a height.

An arc is a screw motion. Like Box2D's, the mover is made a little smaller, so that it can leave what it touches.
"""

import cmath
import math
from collections.abc import Sequence
from itertools import product
from typing import Any

import fcl  # type: ignore[import-untyped]

from auriga.geometry.pose import Pose
from bench.collisions.capsules import Bounds, capsule_bounds, wall_capsules
from bench.collisions.contender import Family
from bench.collisions.stepping import LegByLeg, Stretch, within

WALL = -1
_HEIGHT = 1.0
_THICKNESS = 0.001


def _frame(centre: complex, angle: float) -> Any:
    return fcl.Transform([math.cos(angle / 2), 0, 0, math.sin(angle / 2)], [centre.real, centre.imag, 0])


def _standing(shape: Any, centre: complex, angle: float) -> tuple[Any, Any]:
    frame = _frame(centre, angle)
    return fcl.CollisionObject(shape, frame), frame


class Continuous(LegByLeg):
    most_bodies = 64

    def __init__(self, solver: str, margin: float, most_turn: float) -> None:
        self.solver, self.margin, self.most_turn = solver, margin, most_turn
        self.name = f"FCL from Python, {solver.lower()}, less {margin:g} mm, arcs of {most_turn:g}°"

    def set_up(self) -> None:
        super().set_up()
        self.collide = self.library(fcl.continuousCollide)
        self.mover = fcl.CollisionObject(fcl.Box(2 * (self.long - self.margin), 2 * (self.wide - self.margin), _HEIGHT))
        self.requests = [
            fcl.ContinuousCollisionRequest(
                num_max_iterations=1000,
                toc_err=1e-5,
                ccd_motion_type=motion,
                gjk_solver_type=getattr(fcl.GJKSolverType, f"GST_{self.solver}"),
                ccd_solver_type=fcl.CCDSolverType.CCDC_CONSERVATIVE_ADVANCEMENT,
            )
            for motion in (fcl.CCDMotionType.CCDM_TRANS, fcl.CCDMotionType.CCDM_SCREW)
        ]
        self.walls = []
        for one, other, radius in wall_capsules(self.arena):
            start, end = complex(*one), complex(*other)
            if start != end:
                slab = fcl.Box(abs(end - start), 2 * radius or _THICKNESS, 2 * _HEIGHT)
                thing = _standing(slab, (start + end) / 2, cmath.phase(end - start))
                self.walls.append((*capsule_bounds(one, other, radius), WALL, thing))
            for centre in {one, other} if radius else ():
                thing = _standing(fcl.Sphere(radius), complex(*centre), 0)
                self.walls.append((*capsule_bounds(centre, centre, radius), WALL, thing))

    def place(self, bodies: Sequence[Pose]) -> list[Any]:
        shape = fcl.Box(2 * self.long, 2 * self.wide, 2 * _HEIGHT)
        return self.walls + [
            (
                *capsule_bounds(pose.centre, pose.centre, self.radius),
                index,
                _standing(shape, complex(*pose.centre), math.radians(pose.heading)),
            )
            for index, pose in enumerate(bodies)
        ]

    def first_contact(self, world: Any, mover: int, stretch: Stretch, bounds: Bounds, whole: float) -> float | None:
        if not (near := within(world, bounds, mover)):
            return None
        self.mover.setTransform(_frame(stretch.centre, stretch.angle))
        end, request, shares = _frame(*stretch.at(1)), self.requests[bool(stretch.turn)], []
        for thing, frame in near:
            self.collide(self.mover, end, thing, frame, request, result := fcl.ContinuousCollisionResult())
            if result.is_collide:
                shares.append(result.time_of_contact)
        return min(shares, default=None)


_SETTINGS = product(("LIBCCD", "INDEP"), (0.004, 0.008, 0.02), (45, 15, 5))
FAMILIES = [Family("FCL from Python", [Continuous(*each) for each in _SETTINGS])]
