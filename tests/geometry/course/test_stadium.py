from itertools import combinations, pairwise

import pytest

from auriga.geometry import shapes
from auriga.geometry.arena.file import ARENA_FORMAT
from auriga.geometry.arena.grid import grid_of
from auriga.geometry.course.course import course_of
from auriga.geometry.pose import Pose, normal
from tests.geometry.tables import OVAL, ROUND, SIZE, SMALL, STANDARD

COURSE = course_of(STANDARD, SIZE)


def test_the_grid_fills_each_row_from_the_inside():
    places = list(grid_of(STANDARD, SIZE).places[:6])
    assert places == [*(Pose(-30, y, 0) for y in (-95, -155, -215, -275, -335)), Pose(-120, -95, 0)]


def test_the_grid_scales_with_the_chariot():
    assert list(grid_of(STANDARD, SMALL.chariot).places[:2]) == [Pose(-15, -72.5, 0), Pose(-15, -102.5, 0)]


@pytest.mark.parametrize("arena", [*map(ARENA_FORMAT.load, ARENA_FORMAT.shipped()), OVAL, ROUND], ids=lambda a: a.name)
def test_eight_places_keep_clear_of_the_walls_and_each_other(arena):
    bodies = [shapes.chariot(SIZE, place) for place in grid_of(arena, SIZE).places]
    assert len(bodies) == 8
    walls = shapes.table(arena).exterior.union(shapes.spina(arena))
    least = 17.9 if arena.name == "minimus-ii" else 29.9  # Its gates stand closer, to get six abreast.
    assert min(one.distance(other) for one, other in combinations([walls, *bodies], 2)) > least


@pytest.mark.parametrize("arena", [STANDARD, ROUND], ids=lambda arena: arena.name)
def test_progress_grows_all_the_way_round(arena):
    points = [Pose(0, 0, degrees - 90).point(1) for degrees in range(1, 360)]
    shares = [course_of(arena, SIZE).lap_share((900 * x, 300 * y)) for x, y in points]
    assert all(0 < later - earlier < 0.02 for earlier, later in pairwise([0, *shares, 1]))


def test_progress_on_a_straight_is_x_alone():
    assert COURSE.lap_share((300, -70)) == COURSE.lap_share((300, -380))
    assert COURSE.lap_share((0, 200)) == pytest.approx(0.5)


def test_only_the_line_below_the_spina_counts_and_backwards_counts_against():
    before, after = Pose(-10, -200, 0), Pose(10, -200, 0)
    assert [COURSE.line.crossings(way) for way in ([before, after], [after, before], [before, after, before])] == [
        1,
        -1,
        0,
    ]
    assert COURSE.line.crossings([Pose(10, 200, 180), Pose(-10, 200, 180)]) == 0


@pytest.mark.parametrize(
    ("point", "by_spina", "by_edge"),
    [((0, -390), 0, 0), ((0, 390), 180, 180), ((990, 0), 90, 90), ((-990, 0), 270, 270), ((900, -300), 45, 0)],
)
def test_the_race_runs_anticlockwise(point, by_spina, by_edge):
    assert (COURSE.onward(point), COURSE.along_wall("edge", point, point)) == pytest.approx((by_spina, by_edge))


def test_a_rounded_edge_is_followed_round():
    assert course_of(OVAL, SIZE).along_wall("edge", (450, -200), (0, 0)) == pytest.approx(45)


def test_a_heading_is_never_a_full_turn():
    assert [normal(heading) for heading in (-1e-15, 360, -90, 725)] == [0, 0, 270, 5]
