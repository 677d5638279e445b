"""The positions that a search goes through, and the compiled step from one to the next."""

import math
from typing import NamedTuple

import numpy as np

from auriga.games.chariots.state import SLOWEST, Chariot
from auriga.geometry.arena.line import FinishLine
from auriga.geometry.course.posts import crossing
from auriga.geometry.kernel.arrays import NOTHING, Floats, Record, Records, Sizes
from auriga.geometry.kernel.compiled import compiled, inner
from auriga.geometry.kernel.legs import linked_drive
from auriga.geometry.kernel.moves import legs_of

NODE = np.dtype(
    [(name, np.float64) for name in ("x", "y", "heading", "cos", "sin", "bonus")]
    + [(name, np.int64) for name in ("laps", "speed", "harness", "opening", "stop", "curved")]
)
"""`opening` is the row that its line began with, and `bonus` what that line gains besides distance."""


class Track(NamedTuple):
    """The arena, and what hitting things costs, as compiled code takes them."""

    sizes: Sizes
    walls: Records
    line: FinishLine
    bump_wear: int
    bump_slowing: int
    crash_speed: int


def node_of(chariot: Chariot) -> Records:
    """A chariot as it stands, alone in its array."""
    pose, angle = chariot.pose, math.radians(chariot.pose.heading)
    place = pose.x, pose.y, pose.heading, math.cos(angle), math.sin(angle)
    return np.array([(*place, 0.0, chariot.laps, chariot.next_speed, chariot.harness, 0, NOTHING, False)], dtype=NODE)


@inner
def point(node: Record, ahead: float, left: float) -> tuple[float, float]:
    return node.x + ahead * node.cos - left * node.sin, node.y + ahead * node.sin + left * node.cos


@inner
def laps_after(line: FinishLine, node: Record, via_x: float, via_y: float, x: float, y: float) -> int:
    """A17, for a move taken as two straight lines."""
    return int(node.laps + crossing(line, node.x, node.y, via_x, via_y) + crossing(line, via_x, via_y, x, y))


@inner
def advance(track: Track, others: Floats, node: Record, row: Record, child: Record) -> None:
    """Sweep a move from a node, and fill in its child as the move, a bump (A14) or a crash (A15) leaves it."""
    legs = legs_of(track.sizes, (row.length, row.turn, row.slide, row.tilt, row.extra, row.straighten))
    x, y, heading, stop, share = linked_drive(track.sizes, track.walls, others, node.x, node.y, node.heading, legs)
    via_x, via_y = point(node, row.mid_ahead, row.mid_left) if share > 0.6 else (x, y)
    child.x, child.y, child.heading, child.laps = x, y, heading, laps_after(track.line, node, via_x, via_y, x, y)
    child.cos, child.sin = math.cos(math.radians(heading)), math.sin(math.radians(heading))
    bumps = int(stop >= 0)
    speed = row.speed - bumps * track.bump_slowing if stop >= NOTHING else min(row.speed, track.crash_speed)
    child.speed = max(speed, SLOWEST)
    child.harness = max(node.harness - row.wear - bumps * track.bump_wear, 0)
    child.bonus, child.opening, child.stop, child.curved = node.bonus, node.opening, stop, row.turn != 0


def first_moves(track: Track, others: Floats, start: Records, slowed: int, rows: Records) -> Records:
    """A node for each move that can be paid for, by a chariot that is already to lose some speed."""
    nodes = np.empty(len(rows), NODE)
    return nodes[: _fill_first_moves(track, others, start, slowed, rows, nodes)]


@compiled
def _fill_first_moves(track: Track, others: Floats, start: Records, slowed: int, rows: Records, nodes: Records) -> int:
    count = 0
    for index in range(len(rows)):
        if rows[index].wear <= start[0].harness:
            node = nodes[count]
            advance(track, others, start[0], rows[index], node)
            node.speed, node.opening = max(node.speed - slowed, SLOWEST), index
            count += 1
    return count
