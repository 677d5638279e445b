"""A compiled beam search over whole moves, on the geometry's kernel.

It starts from the ends of some first moves. The later ones must be clean, on an empty table. Most of those are
never swept: they are scored where they would end, and tried from the best down until the beam is full. Each
speed and template has its own bucket in the beam, so that slower lines survive to take the next turn.
"""

import math
from itertools import pairwise

import numpy as np
from numpy.typing import NDArray

from auriga.games.chariots.bots.evaluation import Evaluation, position_value, rounds_left, sheet_value
from auriga.games.chariots.bots.nodes import NODE, Track, advance, laps_after, point
from auriga.games.chariots.bots.style import Beam
from auriga.games.chariots.state import SLOWEST
from auriga.geometry.course.way_map import WayMap, cell_at, distance_driven
from auriga.geometry.kernel.arrays import NOBODY, NOTHING, Floats, Ints, Record, Records, Sizes
from auriga.geometry.kernel.compiled import compiled, inner

FINISH_VALUE = 1e8
"""What finishing is worth, for each move that it comes sooner."""

_CUTOFF_LENGTHS = 10
"""A bucket narrows as its nodes fall behind the best, down to one node at this distance."""
_BINS = 600
_BINS_A_LENGTH = 30
_CELLS = 16381


def search(
    track: Track, way: WayMap, evaluation: Evaluation, beam: Beam, rows: Records, firsts: Ints, nodes: Records
) -> tuple[int, float]:
    """The opening of the best line from some nodes, and its score. One that ends at a wall scores a move less."""
    speeds = len(firsts) - 1  # From 0, which is not used.
    most_nodes = 2 * speeds * max(beam.first_width, beam.width)
    most_moves = max(most_nodes * max(last - first for first, last in pairwise(firsts.tolist())), len(nodes))
    beams, sheets = np.empty((2, most_nodes), NODE), np.empty((nodes["harness"].max() + 1, speeds))
    moves = np.empty(most_moves), np.empty(most_moves, np.int64), np.empty(most_moves, np.int64)
    counts = np.empty(_BINS + 1, np.int64), np.zeros(_CELLS, np.int8)
    return _search(track, way, evaluation, beam, rows, firsts, nodes, NOBODY, beams, sheets, moves, counts)


@compiled
def _search(
    track: Track,
    way: WayMap,
    evaluation: Evaluation,
    beam: Beam,
    rows: Records,
    firsts: Ints,
    nodes: Records,
    nobody: Floats,
    beams: Records,
    sheets: Floats,
    moves: tuple[Floats, Ints, Ints],
    counts: tuple[Ints, NDArray[np.int8]],
) -> tuple[int, float]:
    (scores, tries, order), (tallies, seen) = moves, counts
    rounds, opening, best = math.inf, -1, -math.inf
    for node in nodes:
        rounds = min(rounds, rounds_left(way, evaluation, node.x, node.y, node.laps))
    for ply in range(beam.depth):
        children = beams[ply & 1]
        _tabulate_sheets(evaluation, max(rounds - ply, 0.0), sheets)
        if ply:
            count, finisher, lead = _score_moves(
                track, way, evaluation, sheets, rows, firsts, nodes, nobody, children[0], scores, tries
            )
            if finisher >= 0:
                return finisher, FINISH_VALUE * (beam.depth - ply) + lead
        else:
            count = _score_nodes(way, evaluation, sheets, nodes, scores)
        _rank(track.sizes, scores[:count], tallies, order)
        if ply:
            width = beam.width if ply < beam.depth - 1 else 0
            count, score = _expand(
                track, beam, width, rows, nodes, nobody, scores, tries, order[:count], tallies, seen, ply, children
            )
        else:
            count, score = _shortlist(beam, nodes, order[:count], tallies, children), scores[order[0]]
        if not count:
            return opening, best - evaluation.pace
        nodes, opening, best = children[:count], children[0].opening, score
        if nodes[0].laps >= evaluation.laps:
            return opening, FINISH_VALUE * (beam.depth - ply)
    return opening, best


@inner
def _tabulate_sheets(evaluation: Evaluation, rounds: float, sheets: Floats) -> None:
    for harness in range(len(sheets)):
        for speed in range(SLOWEST, sheets.shape[1]):
            sheets[harness, speed] = sheet_value(evaluation, rounds, harness, speed)


@inner
def _score_nodes(way: WayMap, evaluation: Evaluation, sheets: Floats, nodes: Records, scores: Floats) -> int:
    for index in range(len(nodes)):
        node = nodes[index]
        place = position_value(way, evaluation, node.x, node.y, node.cos, node.sin, node.laps)
        score = place + sheets[node.harness, node.speed] + node.bonus
        scores[index] = FINISH_VALUE if node.laps >= evaluation.laps else score
    return len(nodes)


@inner
def _shortlist(beam: Beam, nodes: Records, order: Ints, buckets: Ints, kept: Records) -> int:
    """Keep the best first moves of each bucket, the very best first, and count them."""
    count = 0
    _clear(buckets)
    for index in order:
        bucket = 2 * nodes[index].speed + nodes[index].curved
        if buckets[bucket] < beam.first_width:
            buckets[bucket] += 1
            kept[count] = nodes[index]
            count += 1
    return count


@inner
def _score_moves(
    track: Track,
    way: WayMap,
    evaluation: Evaluation,
    sheets: Floats,
    rows: Records,
    firsts: Ints,
    nodes: Records,
    nobody: Floats,
    trial: Record,
    scores: Floats,
    tries: Ints,
) -> tuple[int, int, float]:
    """Score each move that may be clean. Gives their count, the best opening that can finish (or -1), and its lead.

    Of those who finish in one round, the one who led as it began moves first.
    """
    count, finisher, lead = 0, -1, -math.inf
    for parent in range(len(nodes)):
        node = nodes[parent]
        driven = distance_driven(way, node.x, node.y, node.laps)[0]
        for index in range(firsts[node.speed], firsts[node.speed + 1]):
            row = rows[index]
            if row.wear > node.harness:
                continue
            (x, y), (via_x, via_y) = point(node, row.ahead, row.left), point(node, row.mid_ahead, row.mid_left)
            cos, sin = node.cos * row.cos - node.sin * row.sin, node.sin * row.cos + node.cos * row.sin
            laps = laps_after(track.line, node, via_x, via_y, x, y)
            if laps >= evaluation.laps:
                if driven + node.bonus > lead:
                    advance(track, nobody, node, row, trial)
                    if trial.laps >= evaluation.laps:
                        finisher, lead = node.opening, driven + node.bonus
            elif _may_fit(track.sizes, way, x, y, cos, sin) and _may_fit(track.sizes, way, via_x, via_y, 0.0, 0.0):
                place = position_value(way, evaluation, x, y, cos, sin, laps)
                # A move that gains much more than its own length has jumped a wall.
                if place < driven + row.travel + evaluation.facing + 2 * track.sizes.long:
                    scores[count] = place + sheets[node.harness - row.wear, max(row.speed, SLOWEST)] + node.bonus
                    tries[count] = parent * len(rows) + index
                    count += 1
    return count, finisher, lead


@inner
def _may_fit(sizes: Sizes, way: WayMap, x: float, y: float, cos: float, sin: float) -> bool:
    """False only if a chariot there is sure to overlap a wall. With no heading, its centre alone is judged."""
    least, out = min(sizes.wide, sizes.long) - 0.01, max(sizes.long - sizes.wide, 0.0)
    nose, tail = cell_at(way, x + out * cos, y + out * sin), cell_at(way, x - out * cos, y - out * sin)
    return bool(min(nose.room, tail.room) > least)


@inner
def _expand(
    track: Track,
    beam: Beam,
    width: int,
    rows: Records,
    nodes: Records,
    nobody: Floats,
    scores: Floats,
    tries: Ints,
    order: Ints,
    buckets: Ints,
    seen: NDArray[np.int8],
    ply: int,
    children: Records,
) -> tuple[int, float]:
    """Keep the best clean children, one to a cell. Gives their count and the best score. A width of 0 keeps one."""
    count, best = 0, -math.inf
    _clear(buckets)
    for index in order:
        node, row = nodes[tries[index] // len(rows)], rows[tries[index] % len(rows)]
        bucket = 2 * max(row.speed, SLOWEST) + (row.turn != 0)
        behind = (best - scores[index]) / (2 * track.sizes.long * _CUTOFF_LENGTHS) if count else 0.0
        if count == len(children) or (count and not width):
            break
        if buckets[bucket] < max(width * (1 - behind), 1):
            cell = _cell(track.sizes, beam, node, row)
            if seen[cell] != ply:
                advance(track, nobody, node, row, children[count])
                if children[count].stop == NOTHING:
                    best = best if count else scores[index]
                    seen[cell] = ply
                    buckets[bucket] += 1
                    count += 1
    return count, best


@inner
def _cell(sizes: Sizes, beam: Beam, node: Record, row: Record) -> int:
    """A hash of where a move ends. Far-apart ends may share one, which only costs the beam one of them."""
    (x, y), side, angle = point(node, row.ahead, row.left), sizes.long * beam.cell / 50, beam.cell / 2
    turns = int((node.heading + row.turned + angle / 2) % 360 / angle)
    key = math.floor(x / side) * 73856093 + math.floor(y / side) * 19349663 + turns * 83492791
    return int((key + row.speed * 2654435761) % _CELLS)


@inner
def _clear(tallies: Ints) -> None:
    for index in range(len(tallies)):
        tallies[index] = 0


@inner
def _rank(sizes: Sizes, scores: Floats, starts: Ints, order: Ints) -> None:
    """Put the scores' places in `order`, the best first, by narrow bins. Those far behind the best share the last."""
    best, per_score = -math.inf, _BINS_A_LENGTH / (2 * sizes.long)
    for score in scores:
        best = max(best, score)
    _clear(starts)
    for score in scores:
        starts[1 + int(min((best - score) * per_score, _BINS - 1))] += 1
    for place in range(_BINS):
        starts[place + 1] += starts[place]
    for index in range(len(scores)):
        place = int(min((best - scores[index]) * per_score, _BINS - 1))
        order[starts[place]] = index
        starts[place] += 1
