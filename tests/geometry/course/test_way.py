"""The way round any arena (A16), held to a plain search in Shapely."""

import heapq
import math
from itertools import islice
from random import Random

import numpy as np
import pytest
import shapely

from auriga.core.values import replace
from auriga.geometry import shapes
from auriga.geometry.arena.file import ARENA_FORMAT
from auriga.geometry.arena.line import crossing, finish_line
from auriga.geometry.arena.model import Obstacle, Start, Table
from auriga.geometry.course.course import course_of
from auriga.geometry.course.way import Way, way_of
from auriga.geometry.course.way_map import way_map
from bench.arenas import generated, wavy
from tests.geometry.floors import DEN, ELL, HORSESHOE, block, reading
from tests.geometry.tables import ROUND, SIZE, STANDARD

ARENAS = [
    ELL,
    HORSESHOE,
    reading(DEN).value,
    ARENA_FORMAT.load("ruinae"),
    replace(ELL, name="slanting", obstacles=(Obstacle((1000, 200), 40),), start=Start(((850, 380), (1150, 0)))),
    replace(ROUND, start=Start(((90, 0), (450, 0)))),
    *islice(generated(), 3, 6),
]
each_arena = pytest.mark.parametrize("arena", ARENAS, ids=lambda arena: arena.name)


def free_points(arena, count):
    free, rng = shapes.floor(arena).buffer(-15.1), np.random.default_rng(1)
    points = rng.uniform(free.bounds[:2], free.bounds[2:], (count * 20, 2))
    return points[shapely.contains_xy(free, points)][:count]


def by_shapely(arena, points):
    """Dijkstra's algorithm over every pair of corners, on the floor shrunk by half a chariot and cut past the line."""
    line = finish_line(arena)
    cut = shapely.Polygon(
        [line.point(out, ahead) for out, ahead in ((0, 0), (line.length, 0), (line.length, 0.1), (0, 0.1))]
    )
    free = shapes.floor(arena).buffer(-15, quad_segs=4).simplify(0.3).difference(cut)
    shapely.prepare(roomy := free.buffer(0.01, join_style="mitre"))
    goal = shapes.finish_line(arena).intersection(roomy)
    nodes = np.concatenate([points, shapely.get_coordinates(free)])
    strings = shapely.shortest_line(shapely.points(nodes)[:, None], shapely.get_parts(goal))
    queue = sorted((string.length, n) for n, row in enumerate(strings) for string in row if roomy.covers(string))
    found = np.full(len(nodes), math.inf)
    while queue:
        length, node = heapq.heappop(queue)
        if math.isinf(found[node]):
            found[node], left = length, np.flatnonzero(np.isinf(found))
            strings = shapely.linestrings(np.stack([nodes[left], np.tile(nodes[node], (len(left), 1))], axis=1))
            for other in left[shapely.covers(roomy, strings)] if node >= len(points) else ():
                heapq.heappush(queue, (length + math.dist(nodes[node], nodes[other]), other))
    return found[: len(points)]


@each_arena
def test_the_way_to_go_is_that_of_a_taut_string(arena):
    points = free_points(arena, 60)
    assert way_of(arena, SIZE).measure(*points.T)["to_go"] == pytest.approx(by_shapely(arena, points), abs=5)


@each_arena
def test_no_step_gains_more_than_its_length_and_the_way_on_gains_all_of_it(arena):
    """So nothing is gained through a wall, or at the line, and the way on leads to no dead end."""
    way, (xs, ys) = way_of(arena, SIZE), free_points(arena, 3000).T
    here, line = way.reach(xs, ys, 2), finish_line(arena)
    for (right, up), least in (((0.06, 0.08), -0.1001), ((0.1 * here["on_x"], 0.1 * here["on_y"]), 0.099)):
        steps = zip(xs, ys, xs + right, ys + up, strict=True)
        laps = np.array([crossing(line, *step) for step in steps])
        gains = here["to_go"] - way.reach(xs + right, ys + up, 2)["to_go"] + laps * way.lap
        assert least < gains.min() <= gains.max() < 0.1001


def test_the_lap_of_a_stadium_is_its_spina_s_outline_half_a_chariot_out():
    assert Way(STANDARD, SIZE).lap == pytest.approx(2400 + 2 * math.pi * 65, abs=2)


def test_across_a_thin_wall_is_a_long_way_off():
    course = course_of(HORSESHOE, SIZE)
    for one, other in (((684, 1500), (716, 1500)), ((333, 900), (367, 900))):
        assert abs(course.lap_share(one) - course.lap_share(other)) > 0.15
        assert not course.is_open(one, other)


@pytest.mark.parametrize(("gap", "is_taken"), [(28, False), (31, True)])
def test_the_string_passes_only_a_gap_that_a_chariot_can(gap, is_taken):
    arena = replace(STANDARD, obstacles=(block(-20, 50 + gap, 20, 300),))
    assert (Way(arena, SIZE).lap < 2820) == is_taken


@each_arena
def test_a_last_digit_of_the_walls_changes_no_distance(arena):
    """Machines round sines differently."""
    random = Random(1)
    table = Table.outlined(
        (x + random.gauss(0, 1e-11), y + random.gauss(0, 1e-11), r) for x, y, r in arena.table.corners
    )
    spina = replace(arena.spina, outline=tuple((x + random.gauss(0, 1e-11), y, r) for x, y, r in arena.spina.outline))
    points = free_points(arena, 300).T
    one, other = (Way(each, SIZE).measure(*points) for each in (arena, replace(arena, table=table, spina=spina)))
    assert one["to_go"] == pytest.approx(other["to_go"], abs=1e-5)


def test_a_jagged_wall_is_measured_round_its_tips():
    smooth, jagged = (Way(wavy(2000, teeth=teeth), SIZE).lap for teeth in (0, 5))
    assert jagged - smooth == pytest.approx(2 * math.pi * 5, abs=3)


@each_arena
def test_the_bots_map_agrees_with_the_way(arena):
    way, grid, (xs, ys) = way_of(arena, SIZE), way_map(arena, SIZE), free_points(arena, 2000).T
    cells = grid.cells[((ys - grid.bottom) * grid.per_mm).astype(int), ((xs - grid.left) * grid.per_mm).astype(int)]
    laps = np.array([crossing(grid.line, *step) for step in zip(xs, ys, cells["x"], cells["y"], strict=True)])
    driven = laps * grid.lap + cells["driven"] + cells["on_x"] * (xs - cells["x"]) + cells["on_y"] * (ys - cells["y"])
    assert driven == pytest.approx(2 * way.lap - way.reach(xs, ys, 2)["to_go"], abs=8)
    assert cells["room"].min() > 15
