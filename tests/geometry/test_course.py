from itertools import combinations, islice, pairwise

import pytest

from auriga.geometry import shapes
from auriga.geometry.arena import ARENA_FORMAT
from auriga.geometry.course import along_edge, along_spina, crossings, grid, lap_share
from auriga.geometry.pose import Pose, normal
from tests.geometry.tables import OVAL, ROUND, SIZE, SMALL, STANDARD


def test_the_grid_fills_each_row_from_the_inside():
    places = list(islice(grid(STANDARD, SIZE), 6))
    assert places == [*(Pose(-30, y, 0) for y in (-95, -155, -215, -275, -335)), Pose(-120, -95, 0)]


def test_the_grid_scales_with_the_chariot():
    assert list(islice(grid(STANDARD, SMALL.chariot), 2)) == [Pose(-15, -72.5, 0), Pose(-15, -102.5, 0)]


@pytest.mark.parametrize("arena", [*map(ARENA_FORMAT.load, ARENA_FORMAT.shipped()), OVAL, ROUND], ids=lambda a: a.name)
def test_eight_places_keep_clear_of_the_walls_and_each_other(arena):
    bodies = [shapes.chariot(SIZE, place) for place in islice(grid(arena, SIZE), 8)]
    assert len(bodies) == 8
    walls = shapes.table(arena).exterior.union(shapes.spina(arena))
    assert min(one.distance(other) for one, other in combinations([walls, *bodies], 2)) > 29.9


@pytest.mark.parametrize("arena", [STANDARD, ROUND], ids=lambda arena: arena.name)
def test_progress_grows_all_the_way_round(arena):
    points = [Pose(0, 0, degrees - 90).point(1) for degrees in range(1, 360)]
    shares = [lap_share(arena, (900 * x, 300 * y)) for x, y in points]
    assert all(0 < later - earlier < 0.02 for earlier, later in pairwise([0, *shares, 1]))


def test_progress_on_a_straight_is_x_alone():
    assert lap_share(STANDARD, (300, -70)) == lap_share(STANDARD, (300, -380))
    assert lap_share(STANDARD, (0, 200)) == pytest.approx(0.5)


def test_only_the_line_below_the_spina_counts_and_backwards_counts_against():
    before, after = Pose(-10, -200, 0), Pose(10, -200, 0)
    assert [crossings(way) for way in ([before, after], [after, before], [before, after, before])] == [1, -1, 0]
    assert crossings([Pose(10, 200, 180), Pose(-10, 200, 180)]) == 0


@pytest.mark.parametrize(
    ("point", "by_spina", "by_edge"),
    [((0, -390), 0, 0), ((0, 390), 180, 180), ((990, 0), 90, 90), ((-990, 0), 270, 270), ((900, -300), 45, 0)],
)
def test_the_race_runs_anticlockwise(point, by_spina, by_edge):
    assert (along_spina(STANDARD, point), along_edge(STANDARD, point)) == pytest.approx((by_spina, by_edge))


def test_a_rounded_edge_is_followed_round():
    assert along_edge(OVAL, (450, -200)) == pytest.approx(45)


def test_a_heading_is_never_a_full_turn():
    assert [normal(heading) for heading in (-1e-15, 360, -90, 725)] == [0, 0, 270, 5]
