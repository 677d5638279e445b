"""The line down the middle of any table: the longest run of its medial axis, without the forks into corners."""

from collections import defaultdict

import numpy as np
import shapely
from shapely import Polygon

from auriga.geometry.pose import Point

_SAMPLES = 500
_FACING = 1.7
"""Between walls that face each other, the two nearest points of wall are over so many times as far apart as away."""

_Graph = dict[Point, dict[Point, float]]
"""Each edge's length, or 0 for one that only leads into a corner."""


def backbone(table: Polygon, least_room: float) -> list[Point]:
    """It ends where there is less room beside it than the least. Of a round or square table it is one point.

    >>> points = backbone(shapely.box(0, 0, 2000, 800), 200)
    >>> sorted((round(x, -2), round(y, -1)) for x, y in (points[0], points[-1]))
    [(400.0, 400.0), (1600.0, 400.0)]
    """
    widest = shapely.maximum_inscribed_circle(table, table.length / 2000)
    middle = widest.coords[0][0], widest.coords[0][1]
    if not (graph := _medial_axis(table, min(least_room, 0.7 * widest.length))):
        return [middle]
    start = min(graph, key=lambda node: abs(complex(*node) - complex(*middle)))
    path = _longest_from(graph, _longest_from(graph, start)[-1])
    line = shapely.multipoints(path).convex_hull
    return path if line.length > widest.length / 2 else [middle]


def _medial_axis(table: Polygon, least_room: float) -> _Graph:
    """The edges of the Voronoi diagram of points round the wall."""
    shares = np.linspace(0, 1, _SAMPLES, endpoint=False)
    samples = shapely.get_coordinates(shapely.line_interpolate_point(table.exterior, shares, normalized=True))
    # Points on one circle or on a grid have no single Voronoi diagram, so each is moved a little.
    samples += np.random.default_rng(0).uniform(-1, 1, samples.shape) * table.length * 1e-7
    edges = shapely.get_parts(shapely.voronoi_polygons(shapely.multipoints(samples), only_edges=True))
    graph: _Graph = defaultdict(dict)
    for edge in edges[shapely.contains(table, edges)]:
        one, other = ((x, y) for x, y in edge.coords)
        gaps = np.hypot(*(samples - np.add(one, other) / 2).T)
        near, next_near = np.argsort(gaps)[:2]
        is_between = np.hypot(*(samples[near] - samples[next_near])) > _FACING * gaps[near] > _FACING * least_room
        graph[one][other] = graph[other][one] = edge.length if is_between else 0.0
    return graph


def _longest_from(graph: _Graph, start: Point) -> list[Point]:
    """The graph is a tree. Of paths that are as long, the first found has no needless edges at its end."""
    lengths, parents, due = {start: 0.0}, {}, [start]
    for node in due:
        for other, length in graph[node].items():
            if other not in lengths:
                lengths[other], parents[other] = lengths[node] + length, node
                due.append(other)
    path = [max(lengths, key=lambda node: lengths[node])]
    while path[-1] in parents:
        path.append(parents[path[-1]])
    return path[::-1]
