"""A compiled beam search over whole moves, on the geometry's kernel.

It starts from the ends of some first moves. The later ones must be clean, on an empty table. Most of those are
never swept: they are scored where they would end, and tried from the best down until the beam is full. Each
speed and template has its own bucket in the beam, so that slower lines survive to take the next turn.
"""

import math

import numpy as np
from numpy.typing import NDArray

from auriga.games.chariots.bots.evaluation import Evaluation, distance_driven, position_value, rounds_left, sheet_value
from auriga.games.chariots.bots.nodes import Record, advance, laps_after, point
from auriga.games.chariots.bots.repertoire import Records
from auriga.games.chariots.bots.style import Beam
from auriga.games.chariots.state import FASTEST, SLOWEST
from auriga.geometry.kernel.arrays import NOTHING, Floats, Sizes
from auriga.geometry.kernel.compiled import compiled, inner

Ints = NDArray[np.int64]

FINISH_VALUE = 1e8
"""What finishing is worth, for each move that it comes sooner."""

_BUCKETS = 2 * FASTEST
_CUTOFF_LENGTHS = 10
"""A bucket narrows as its nodes fall behind the best, down to one node at this distance."""
_BINS = 600
_BINS_A_LENGTH = 30
_CELLS = 16381


@compiled
def search(
    sizes: Sizes, evaluation: Evaluation, beam: Beam, rows: Records, firsts: Ints, nodes: Records
) -> tuple[int, float]:
    """The opening of the best line from some nodes, and its score. One that ends at a wall scores a move less."""
    rounds, harness = math.inf, 0
    for node in nodes:
        rounds, harness = (
            min(rounds, rounds_left(sizes, evaluation, node.x, node.y, node.laps)),
            max(harness, node.harness),
        )
    sheets, seen = np.empty((harness + 1, FASTEST + 1)), np.zeros(_CELLS, np.int8)
    _tabulate_sheets(evaluation, rounds, sheets)
    nodes, best = _shortlist(sizes, evaluation, beam, sheets, nodes)
    opening = nodes[0].opening
    if nodes[0].laps >= evaluation.laps:
        return opening, FINISH_VALUE * beam.depth

    widest = 0
    for speed in range(SLOWEST, FASTEST + 1):
        widest = max(widest, firsts[speed + 1] - firsts[speed])
    most = _BUCKETS * max(beam.first_width, beam.width) * widest
    scores, tries = np.empty(most), np.empty(most, np.int64)
    for ply in range(1, beam.depth):
        _tabulate_sheets(evaluation, max(rounds - ply, 0.0), sheets)
        count, finisher, lead = _score_moves(sizes, evaluation, sheets, rows, firsts, nodes, scores, tries)
        if finisher >= 0:
            return finisher, FINISH_VALUE * (beam.depth - ply) + lead
        width = beam.width if ply < beam.depth - 1 else 0
        nodes, score = _expand(sizes, beam, width, rows, nodes, scores[:count], tries, seen, ply)
        if not len(nodes):
            return opening, best - evaluation.pace
        opening, best = nodes[0].opening, score
    return opening, best


@inner
def _lead(sizes: Sizes, node: Record) -> float:
    """Of those who finish in one round, the one who led as it began moves first."""
    return float(distance_driven(sizes, node.x, node.y, node.laps)[0] + node.bonus)


@inner
def _tabulate_sheets(evaluation: Evaluation, rounds: float, sheets: Floats) -> None:
    for harness in range(len(sheets)):
        for speed in range(SLOWEST, FASTEST + 1):
            sheets[harness, speed] = sheet_value(evaluation, rounds, harness, speed)


@inner
def _shortlist(
    sizes: Sizes, evaluation: Evaluation, beam: Beam, sheets: Floats, nodes: Records
) -> tuple[Records, float]:
    """The best first moves, the very best first, and its score."""
    scores = np.empty(len(nodes))
    for index, node in enumerate(nodes):
        place = position_value(sizes, evaluation, node.x, node.y, node.cos, node.sin, node.laps)
        scores[index] = (
            FINISH_VALUE if node.laps >= evaluation.laps else place + sheets[node.harness, node.speed] + node.bonus
        )
    order = _ranked(sizes, scores)
    kept, count, buckets = np.empty(len(nodes), nodes.dtype), 0, np.zeros((FASTEST + 1, 2), np.int64)
    for index in order:
        node = nodes[index]
        if buckets[node.speed, node.curved] < beam.first_width:
            buckets[node.speed, node.curved] += 1
            kept[count] = node
            count += 1
    return kept[:count], scores[order[0]]


@inner
def _score_moves(
    sizes: Sizes,
    evaluation: Evaluation,
    sheets: Floats,
    rows: Records,
    firsts: Ints,
    nodes: Records,
    scores: Floats,
    tries: Ints,
) -> tuple[int, int, float]:
    """Score each move that may be clean. Gives their count, the best opening that can finish (or -1), and its lead."""
    count, finisher, lead = 0, -1, -math.inf
    empty, trial = np.empty((0, 3)), np.empty(1, nodes.dtype)
    for parent, node in enumerate(nodes):
        for index in range(firsts[node.speed], firsts[node.speed + 1]):
            row = rows[index]
            if row.wear > node.harness:
                continue
            (x, y), (via_x, via_y) = point(node, row.ahead, row.left), point(node, row.mid_ahead, row.mid_left)
            cos, sin = node.cos * row.cos - node.sin * row.sin, node.sin * row.cos + node.cos * row.sin
            laps = laps_after(node, via_x, via_y, x, y)
            if laps >= evaluation.laps:
                if _lead(sizes, node) > lead:
                    advance(sizes, empty, node, row, trial[0])
                    if trial[0].laps >= evaluation.laps:
                        finisher, lead = node.opening, _lead(sizes, node)
            elif _may_fit(sizes, x, y, cos, sin) and _may_fit(sizes, via_x, via_y, 0.0, 0.0):
                sheet = sheets[node.harness - row.wear, max(row.speed, SLOWEST)]
                scores[count] = position_value(sizes, evaluation, x, y, cos, sin, laps) + sheet + node.bonus
                tries[count] = parent * len(rows) + index
                count += 1
    return count, finisher, lead


@inner
def _may_fit(sizes: Sizes, x: float, y: float, cos: float, sin: float) -> bool:
    """False only if a chariot there is sure to overlap a wall. With no heading, its centre alone is judged."""
    reach_x, reach_y = sizes.long * abs(cos) + sizes.wide * abs(sin), sizes.long * abs(sin) + sizes.wide * abs(cos)
    beyond, least = max(abs(x) - sizes.spina_x, 0.0), sizes.spina_radius + min(sizes.wide, sizes.long) - 0.01
    inside = abs(x) + reach_x < sizes.table_x + 0.01 and abs(y) + reach_y < sizes.table_y + 0.01
    return inside and beyond * beyond + y * y > least * least


@inner
def _expand(
    sizes: Sizes,
    beam: Beam,
    width: int,
    rows: Records,
    nodes: Records,
    scores: Floats,
    tries: Ints,
    seen: NDArray[np.int8],
    ply: int,
) -> tuple[Records, float]:
    """The best clean children, one to a cell, and the first one's score. A width of 0 asks for that one alone."""
    children, count, best = np.empty(max(width * _BUCKETS, 1), nodes.dtype), 0, -math.inf
    empty, buckets = np.empty((0, 3)), np.zeros((FASTEST + 1, 2), np.int64)
    for index in _ranked(sizes, scores):
        node, row = nodes[tries[index] // len(rows)], rows[tries[index] % len(rows)]
        speed, curved = max(row.speed, SLOWEST), int(row.turn != 0)
        if count == len(children):
            break
        behind = (best - scores[index]) / (2 * sizes.long * _CUTOFF_LENGTHS) if count else 0.0
        if buckets[speed, curved] >= max(width * (1 - behind), 1):
            continue
        cell = _cell(sizes, beam, node, row)
        if seen[cell] != ply:
            advance(sizes, empty, node, row, children[count])
            if children[count].stop == NOTHING:
                best = best if count else scores[index]
                seen[cell] = ply
                buckets[speed, curved] += 1
                count += 1
    return children[:count], best


@inner
def _cell(sizes: Sizes, beam: Beam, node: Record, row: Record) -> int:
    """A hash of where a move ends. Far-apart ends may share one, which only costs the beam one of them."""
    (x, y), side, angle = point(node, row.ahead, row.left), sizes.long * beam.cell / 50, beam.cell / 2
    turns = int((node.heading + row.turned + angle / 2) % 360 / angle)
    key = math.floor(x / side) * 73856093 + math.floor(y / side) * 19349663 + turns * 83492791
    return int((key + row.speed * 2654435761) % _CELLS)


@inner
def _ranked(sizes: Sizes, scores: Floats) -> Ints:
    """The scores' places, the best first, sorted into narrow bins. Those far behind the best share the last."""
    best, per_score = -math.inf, _BINS_A_LENGTH / (2 * sizes.long)
    for score in scores:
        best = max(best, score)
    starts, order = np.zeros(_BINS + 1, np.int64), np.empty(len(scores), np.int64)
    for score in scores:
        starts[1 + int(min((best - score) * per_score, _BINS - 1))] += 1
    for place in range(_BINS):
        starts[place + 1] += starts[place]
    for index, score in enumerate(scores):
        place = int(min((best - score) * per_score, _BINS - 1))
        order[starts[place]] = index
        starts[place] += 1
    return order
