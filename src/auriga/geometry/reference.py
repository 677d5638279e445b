"""The sweep (A13) and who is level (A18) in plain Shapely: slow, simple, and the test of the fast code."""

import math
from collections.abc import Sequence

import numpy as np
import shapely
from numpy.typing import NDArray

from auriga.geometry import shapes
from auriga.geometry.arena.floor import Floor
from auriga.geometry.arena.model import Arena
from auriga.geometry.arena.walls import walls_of
from auriga.geometry.kernel.arrays import EDGE, NOTHING, OBSTACLE, SPINA, Floats
from auriga.geometry.level import USUAL_ZONES, Level
from auriga.geometry.path import Leg, Move, Path
from auriga.geometry.pose import DEPTH, Pose, turn_between
from auriga.geometry.sweep import WALL_KINDS, Swept
from auriga.geometry.templates import PARTS, SIDES, ChariotSize, TemplateSet

_CORNERS = np.array([1 + 1j, -1 + 1j, -1 - 1j, 1 - 1j])
_CHORD_ERROR = 2e-5
"""Of the polygons that stand for round walls: a fiftieth of a touch."""
_SHRINK = DEPTH + _CHORD_ERROR


class Reference:
    """Sweeps by placing the chariot all along its path, and asking Shapely about all the places at once."""

    def __init__(self, arena: Arena, templates: TemplateSet) -> None:
        self.arena, self.templates = arena, templates
        self._floor = Floor(walls_of(arena), _CHORD_ERROR)

    def sweep(
        self, start: Pose, way: Move | Leg, others: Sequence[Pose] = (), step: float = 1.0, halvings: int = 0
    ) -> Swept:
        """Stop at the last clear sample, taken every `step` mm. Each halving then halves the error."""
        path = Path.of(self.templates, start, way)
        obstacles = [shapes.chariot(self.templates.chariot, other) for other in others]
        shapely.prepare(obstacles)
        shares, poses = sample(path, step)
        stops = self.overlapped(poses, obstacles)
        if not (hits := np.flatnonzero(stops != NOTHING)).size:
            return Swept(path.pose_at(1))
        clear, blocked, stop = float(shares[max(hits[0] - 1, 0)]), float(shares[hits[0]]), int(stops[hits[0]])
        for _halving in range(halvings):
            pose = path.pose_at(middle := (clear + blocked) / 2)
            found = int(self.overlapped(np.array([[pose.x, pose.y, pose.heading]]), obstacles)[0])
            clear, blocked, stop = (middle, blocked, stop) if found == NOTHING else (clear, middle, found)
        if stop >= 0:
            return Swept(path.pose_at(clear), "chariot", stop, share=clear)
        return Swept(path.pose_at(clear), WALL_KINDS[stop], share=clear)

    def overlapped(self, poses: Floats, obstacles: Sequence[shapely.Polygon]) -> NDArray[np.int64]:
        """What a chariot overlaps at each pose: `NOTHING`, a kind of wall, or which of the other chariots."""
        corners = _shrunk_corners(self.templates.chariot, poses)
        bodies = shapely.polygons(corners)
        stops = np.full(len(poses), NOTHING)
        for index, obstacle in reversed(list(enumerate(obstacles))):
            stops[shapely.intersects(obstacle, bodies)] = index
        for obstacle in self._floor.obstacles:
            stops[shapely.intersects(obstacle, bodies)] = OBSTACLE
        stops[shapely.intersects(self._floor.spina, bodies)] = SPINA
        stops[~shapely.contains_properly(self._floor.table, bodies)] = EDGE
        return stops


def sample(path: Path, step: float) -> tuple[Floats, Floats]:
    """Shares of a path at most `step` mm apart, each leg's end among them, and the pose at each."""
    pose, driven = path.start, 0.0
    ways, poses = [np.zeros(1)], [np.array([[pose.x, pose.y, pose.heading]], dtype=np.float64)]
    for leg in path.up_to(1):
        length = path.length_of(leg)
        parts = np.linspace(0, 1, math.ceil(length / step) + 1)[1:]
        angles = math.radians(leg.turn) * parts
        chords = parts * np.sinc(angles / (2 * np.pi)) * np.exp(1j * (math.radians(pose.heading) + angles / 2))
        centres = complex(pose.x, pose.y) + complex(leg.forward, leg.left) * chords
        poses.append(np.column_stack([centres.real, centres.imag, pose.heading + leg.turn * parts]))
        ways.append(driven + length * parts)
        pose, driven = leg.end(pose), driven + length
    return np.concatenate(ways) / (driven or 1), np.concatenate(poses)


def alongside(size: ChariotSize, pose: Pose, others: Sequence[Pose]) -> list[Level]:
    """A18: the other chariots that are level with one."""
    found = []
    for side in SIDES:
        zone = shapes.flank_zone(size, side, pose)
        for index, other in enumerate(others):
            if abs(turn_between(pose.heading, other.heading)) <= USUAL_ZONES.most_angle:
                parts = tuple(part for part in PARTS if shapes.overlaps(zone, shapes.part(size, part, other)))
                found += [Level(index, side, parts)] if parts else []
    return sorted(found, key=lambda level: level.other)


def _shrunk_corners(size: ChariotSize, poses: Floats) -> Floats:
    """The corners of a chariot made smaller by a touch, so that sliding along a wall does not stop it."""
    own = _CORNERS.real * (size.length / 2 - _SHRINK) + 1j * _CORNERS.imag * (size.width / 2 - _SHRINK)
    corners = (poses[:, 0] + 1j * poses[:, 1])[:, None] + np.exp(1j * np.radians(poses[:, 2]))[:, None] * own
    return np.stack([corners.real, corners.imag], axis=-1)
