"""A contender in one file: `python -m bench.collisions --contender bench/collisions/example.py`."""

from collections.abc import Sequence

from auriga import Pose
from bench.collisions.contender import Contender


class Circles(Contender):
    """Takes each chariot for the circle round it: quick, and often wrong."""

    name = "Bounding circles"

    def overlap(self, world: Sequence[Pose], pose: Pose, other: int) -> bool:
        return pose.distance_to(world[other]) < 2 * self.templates.chariot.radius


CONTENDERS = [Circles()]
