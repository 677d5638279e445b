"""Conservative advancement in numba, as one would write it by hand for this game.

Find a line that parts the chariot from a thing, move on for as long as no corner can reach that line, and repeat until
the gap is within a tolerance. The mover is made a little smaller than that, so that it can leave what it touches.
"""

import math
from itertools import product

import numpy as np
from numba import njit

from auriga.geometry.kernel.arrays import Floats, Ints
from auriga.geometry.path import Move
from auriga.geometry.pose import DEPTH, Pose
from bench.collisions.batched import CompiledPeer
from bench.collisions.capsules import CHORD_ERRORS
from bench.collisions.contender import Family

NAME = "Conservative advancement"
_FEW = 12
_MOST_STEPS = 1000

LEFT, BOTTOM, RIGHT, TOP, SKIP, BODY, X, Y, COS, SIN, LONG, WIDE, RADIUS = range(13)
"""A row is a node of a tree of bounds, in the order of a walk. A leaf has a thing: a box with a radius about it."""
WALL, BRANCH = -1, -2

# With no reference counting, a call that passes an array costs nothing extra.
compiled = njit(fastmath=True, error_model="numpy", cache=True, forceinline=True, _nrt=False)


def _leaves(boxes: Floats, bodies: Floats) -> Floats:
    centres, (cos, sin, long, wide, radius) = boxes[:, :2], np.abs(boxes[:, 2:]).T
    out = np.column_stack([long * cos + wide * sin + radius, long * sin + wide * cos + radius])
    return np.column_stack([centres - out, centres + out, np.ones(len(boxes)), bodies, boxes])


def _tree(leaves: Floats, most: int = _FEW) -> Floats:
    if len(leaves) <= most:
        return leaves
    low, high = leaves[:, :2].min(0), leaves[:, 2:4].max(0)
    ordered = leaves[leaves[:, X + (high - low).argmax()].argsort()]
    below = np.concatenate([_tree(half, 4) for half in np.array_split(ordered, 2)])
    return np.vstack([[*low, *high, len(below) + 1, BRANCH, *[0] * 7], below])


@compiled
def _seen(vector, axis):
    """A vector in the frame whose x runs along an axis."""
    return vector * complex(axis.real, -axis.imag)


@compiled
def _wider(best, gap, normal):
    return (gap, normal) if gap > best[0] else best


@compiled
def _parting(nodes, at, centre, facing, long, wide):
    """The widest gap along any axis of the two boxes, or towards a round end; and that direction."""
    offset, along = complex(nodes[at, X], nodes[at, Y]) - centre, complex(nodes[at, COS], nodes[at, SIN])
    other_long, other_wide, radius = nodes[at, LONG], nodes[at, WIDE], nodes[at, RADIUS]
    turn, mine, theirs = _seen(along, facing), _seen(offset, facing), _seen(offset, along)
    cos, sin = abs(turn.real), abs(turn.imag)
    best = abs(mine.real) - long - other_long * cos - other_wide * sin, facing
    best = _wider(best, abs(mine.imag) - wide - other_long * sin - other_wide * cos, facing * 1j)
    best = _wider(best, abs(theirs.real) - other_long - long * cos - wide * sin, along)
    best = _wider(best, abs(theirs.imag) - other_wide - long * sin - wide * cos, along * 1j)
    if radius > 0:
        end = mine - math.copysign(other_long, theirs.real) * turn
        beyond = end - complex(min(max(end.real, -long), long), min(max(end.imag, -wide), wide))
        away = beyond * (1 / (math.sqrt(beyond.real**2 + beyond.imag**2) + 1e-30))
        reach = long * abs(away.real) + wide * abs(away.imag) + other_long * abs(_seen(turn, away).real)
        best = _wider(best, abs(_seen(mine, away).real) - reach, away * facing)
    gap, normal = best
    return gap - radius, normal if _seen(offset, normal).real > 0 else -normal


@compiled
def _advance(nodes, at, start, first_facing, aim, turn, long, wide, tolerance, limit):
    """The share of a leg at which one thing is touched, if that is before `limit`; else 2."""
    share, centre, facing = 0.0, start, first_facing
    pull = turn * turn * (math.sqrt((start - aim).real ** 2 + (start - aim).imag ** 2) + long + wide)
    for _step in range(_MOST_STEPS):
        gap, normal = _parting(nodes, at, centre, facing, long, wide)
        if gap < tolerance:
            break
        if turn == 0:
            closing = _seen(aim, normal).real
            if closing <= 0:
                return 2.0
            share += gap / closing
        else:
            # Each corner closes on the line at a known speed, and cannot gain speed faster than `pull`.
            arm, own, step = _seen(centre - aim, normal), _seen(facing, normal), 2.0
            front = long * abs(own.real) + wide * abs(own.imag)
            for corner in (complex(long, wide), complex(long, -wide), complex(-long, wide), complex(-long, -wide)):
                room, speed = gap + front - (corner * own).real, -turn * (arm + corner * own).imag
                step = min(step, 2 * room / (speed + math.sqrt(speed * speed + 2 * pull * room) + 1e-30))
            share += step
        if share > limit:
            return 2.0
        if turn == 0:
            centre = start + aim * share
        else:
            spin = complex(math.cos(turn * share), math.sin(turn * share))
            centre, facing = aim + (start - aim) * spin, first_facing * spin
    return share


@compiled
def _leg(nodes, sizes, ranges, mover, centre, facing, run, turn):
    """Drive one leg. Gives the new centre and facing, and the share at which it was stopped, or 2."""
    long, wide, radius, tolerance = sizes
    spin = 1 + 0j
    if turn == 0:
        aim = run * facing
        end, cos, sin = centre + aim, abs(facing.real), abs(facing.imag)
        out_x, out_y = long * cos + wide * sin, long * sin + wide * cos
    else:
        aim, spin = centre + facing * 1j * (run.real / turn), complex(math.cos(turn), math.sin(turn))
        end = aim + (centre - aim) * spin
        out_x = out_y = radius + abs(run.real * turn) / 8
    left, right = min(centre.real, end.real) - out_x, max(centre.real, end.real) + out_x
    bottom, top = min(centre.imag, end.imag) - out_y, max(centre.imag, end.imag) + out_y
    share = 2.0
    for at, last in ranges:
        while at < last:
            is_near = (
                (nodes[at, LEFT] < right)
                & (nodes[at, RIGHT] > left)
                & (nodes[at, BOTTOM] < top)
                & (nodes[at, TOP] > bottom)
            )
            if is_near and nodes[at, BODY] != BRANCH and nodes[at, BODY] != mover:
                found = _advance(nodes, at, centre, facing, aim, turn, long, wide, tolerance, min(share, 1.0))
                share = min(share, found)
            at += 1 if is_near else int(nodes[at, SKIP])
    if share > 1:
        return end, facing * spin, share
    if turn == 0:
        return centre + aim * share, facing, share
    spin = complex(math.cos(turn * share), math.sin(turn * share))
    return aim + (centre - aim) * spin, facing * spin, share


@compiled
def _move(nodes, firsts, sizes, half, scene, mover, x, y, heading, row):
    """A12, with legs in one line joined."""
    length, turn, tilt, last = row[0], math.radians(row[1]), math.radians(row[3]), half + row[4]
    first = complex(half, row[2])
    if last < 0:
        first *= min(max(1 + (last + length) / abs(first), 0), 1)
        kept = max(1 + last / length, 0) if length else 0
        length, turn, last = length * kept, turn * kept, 0.0
    if turn == 0:
        length, last = 0.0, last + length
        if tilt == 0 and first.imag == 0:
            first, last = first + last, 0.0
    ranges = (0, firsts[0]), (firsts[scene], firsts[scene + 1])
    centre, facing = complex(x, y), complex(math.cos(math.radians(heading)), math.sin(math.radians(heading)))
    for run, angle in ((first, 0.0), (0j, tilt), (length + 0j, turn), (last + 0j, 0.0), (0j, -tilt * row[5])):
        if run != 0 or angle != 0:
            centre, facing, share = _leg(nodes, sizes, ranges, mover, centre, facing, run, angle)
            heading += math.degrees(angle) * min(share, 1.0)
            if share <= 1:
                return centre.real, centre.imag, heading, 1.0
    return centre.real, centre.imag, heading, 0.0


@compiled
def _moves(nodes, firsts, sizes, half, scenes, movers, starts, rows, ends):
    for n in range(len(rows)):
        row = rows[n, 0], rows[n, 1], rows[n, 2], rows[n, 3], rows[n, 4], rows[n, 5]
        ends[n, 0], ends[n, 1], ends[n, 2], ends[n, 3] = _move(
            nodes, firsts, sizes, half, scenes[n], movers[n], starts[n, 0], starts[n, 1], starts[n, 2], row
        )


class Advancement(CompiledPeer):
    def __init__(self, tolerance: float, chord_error: float) -> None:
        self.tolerance, self.chord_error = tolerance, chord_error
        self.name = f"{NAME}, to {tolerance:g} mm, chords within {chord_error:g} mm"

    def build(self, walls: Floats, scenes: Floats) -> tuple:
        size, (ones, others) = self.templates.chariot, walls[:, :4].copy().view(complex).T
        middles, alongs = (ones + others) / 2, np.exp(1j * np.angle(others - ones))
        columns = middles.real, middles.imag, alongs.real, alongs.imag, abs(others - ones) / 2, 0 * walls[:, 4]
        trees = [_tree(_leaves(np.column_stack([*columns, walls[:, 4]]), np.full(len(walls), WALL)))]
        for poses in scenes:
            angles, halves = np.radians(poses[:, 2]), np.tile([size.length / 2, size.width / 2, 0], (len(poses), 1))
            boxes = np.column_stack([poses[:, :2], np.cos(angles), np.sin(angles), halves])
            trees.append(_tree(_leaves(boxes, np.arange(len(poses)))))
        margin = 1.2 * self.tolerance + 2 * DEPTH
        sizes = size.length / 2 - margin, size.width / 2 - margin, size.radius, self.tolerance
        return np.concatenate(trees), np.cumsum([len(tree) for tree in trees]), sizes, size.length / 2

    def sweep_all(self, world: tuple, scenes: Ints, movers: Ints, starts: Floats, moves: Floats) -> Floats:
        _moves(*world, scenes, movers, starts, moves, ends := np.empty((len(moves), 4)))
        return ends

    def sweep_one(self, world: tuple, scene: int, mover: int, start: Pose, move: Move) -> tuple[Pose, bool]:
        x, y, heading, stopped = _move(*world, scene, mover, start.x, start.y, start.heading, self.sweeper.row(move))
        return Pose(x, y, heading), stopped > 0


FAMILIES = [Family(NAME, [Advancement(*each) for each in product((0.02, 0.005, 0.002, 0.0005), CHORD_ERRORS)])]
