"""The kernel's walls: a bounding volume hierarchy over their pieces, as one array in depth-first order.

A search walks along the array, and jumps to a node's `after` if it can rule that node out, so it needs no stack.
Neighbours along a wall are grouped, which keeps each group's box thin.
"""

import math
from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np

from auriga.geometry.arena.pieces import SHORTEST, Piece, unit
from auriga.geometry.arena.walls import Wall
from auriga.geometry.kernel.arrays import NOTHING, WALL_CODES, WALL_NODE, Records

_BRANCHES = 4
_SMOOTH = 1e-9
"""A joint that turns by fewer radians is no corner."""


class _Node(NamedTuple):
    points: list[complex]
    """Their convex hull holds it."""
    bounds: tuple[float, float, float, float]
    box: tuple[float, ...]
    kind: int = NOTHING
    turns: tuple[float, float] = (0.0, 0.0)
    piece: tuple[float, ...] = (0.0,) * 7
    children: Sequence["_Node"] = ()


def build_index(walls: Sequence[Wall]) -> Records:
    """The first wall is the edge. Most moves lie within its bounds, so it has no node of its own."""
    edge, *islands = (_grouped(list(_leaves(wall))) for wall in walls)
    rows: list[tuple[object, ...]] = []
    for node in (*edge, *_grouped(_by_neighbourhood([_group(parts) for parts in islands]))):
        _append(node, rows)
    return np.array(rows, WALL_NODE)


def _append(node: _Node, rows: list[tuple[object, ...]]) -> None:
    place = len(rows)
    rows.append(())
    for child in node.children:
        _append(child, rows)
    rows[place] = (*node.bounds, place + 1, len(rows), node.kind, *node.turns, *node.box, *node.piece)


def _leaves(wall: Wall) -> Iterator[_Node]:
    """The kernel meets an arc's ends as those of straight pieces, so two arcs get one of no length between them."""
    kind, joints = WALL_CODES[wall.kind], list(wall.joints())
    turns = [turn if abs(turn) > _SMOOTH else 0.0 for _piece, _following, turn in joints]
    for index, (piece, following, _turn) in enumerate(joints):
        if not piece.turn:
            yield _straight(piece, piece.direction_at(0), kind, (turns[index - 1], turns[index]))
            continue
        yield _arc(piece, kind)
        if following.turn and abs(following.centre - piece.centre) > SHORTEST:
            yield _straight(Piece(piece.end, piece.end), piece.direction_at(1), kind, (turns[index], 0.0))


def _straight(piece: Piece, along: complex, kind: int, turns: tuple[float, float]) -> _Node:
    points, middle = [piece.start, piece.end], piece.point_at(0.5)
    box = (middle.real, middle.imag, along.real, along.imag, piece.length / 2, 0.0)
    return _Node(points, _bounds(points), box, kind, turns, _numbers(piece))


def _arc(piece: Piece, kind: int) -> _Node:
    along, radius = piece.direction_at(0.5), piece.radius
    middle = (piece.start + piece.end) / 4 + piece.point_at(0.5) / 2
    long, wide = abs(piece.end - piece.start) / 2, radius * math.sin(piece.turn / 4) ** 2
    corners = [middle + along * complex(x, y) for x in (long, -long) for y in (wide, -wide)]
    extremes = [piece.farthest(direction) for direction in (1, 1j, -1, -1j)]
    box = (middle.real, middle.imag, along.real, along.imag, long, wide)
    return _Node(corners, _bounds(extremes), box, kind, piece=_numbers(piece))


def _numbers(piece: Piece) -> tuple[float, ...]:
    start, end, centre = piece.start, piece.end, piece.centre
    return (
        start.real,
        start.imag,
        end.real,
        end.imag,
        centre.real,
        centre.imag,
        math.copysign(piece.radius, -piece.turn),
    )


def _bounds(points: Sequence[complex]) -> tuple[float, float, float, float]:
    xs, ys = [point.real for point in points], [point.imag for point in points]
    return min(xs), max(xs), min(ys), max(ys)


def _grouped(nodes: list[_Node]) -> list[_Node]:
    """A few nodes that hold all of these, each a run of them."""
    if len(nodes) <= 2 * _BRANCHES - 2:
        return nodes
    cuts = [len(nodes) * part // _BRANCHES for part in range(_BRANCHES + 1)]
    return [_group(_grouped(nodes[cuts[part] : cuts[part + 1]])) for part in range(_BRANCHES)]


def _group(children: list[_Node]) -> _Node:
    if len(children) == 1:
        return children[0]
    points = [point for child in children for point in child.points]
    # The box lies along the points' principal axis, which is half the angle of their summed squares.
    mean = sum(points) / len(points)
    along = unit(sum((point - mean) ** 2 for point in points) or 1 + 0j) ** 0.5
    back, front, right, left = _bounds([point / along for point in points])
    middle = along * complex(back + front, right + left) / 2
    box = (middle.real, middle.imag, along.real, along.imag, (front - back) / 2, (left - right) / 2)
    low_x, high_x, low_y, high_y = zip(*(child.bounds for child in children), strict=True)
    return _Node(points, (min(low_x), max(high_x), min(low_y), max(high_y)), box, children=children)


def _by_neighbourhood(nodes: list[_Node]) -> list[_Node]:
    """In an order in which any half, quarter and so on lies close together."""
    if len(nodes) <= 2:
        return nodes
    low_x, high_x, low_y, high_y = _bounds([complex(*node.box[:2]) for node in nodes])
    axis = 0 if high_x - low_x > high_y - low_y else 1
    nodes, half = sorted(nodes, key=lambda node: node.box[axis]), len(nodes) // 2
    return _by_neighbourhood(nodes[:half]) + _by_neighbourhood(nodes[half:])
