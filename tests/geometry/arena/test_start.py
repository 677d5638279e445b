"""The line and the grid (A6) on any arena."""

from itertools import combinations, islice

import pytest
import shapely

from auriga.core.values import replace
from auriga.geometry import shapes
from auriga.geometry.arena.file import ARENA_FORMAT
from auriga.geometry.arena.grid import grid_of
from auriga.geometry.arena.line import finish_line
from auriga.geometry.arena.model import Obstacle, Spina, Start, Table
from auriga.geometry.course.course import course_of
from auriga.geometry.pose import Pose, turn_between
from bench.arenas import generated
from tests.geometry.floors import DEN, ELL, HORSESHOE, reading
from tests.geometry.tables import ROUND, SIZE, STANDARD, near, numbers

OUTLINED = replace(STANDARD, table=Table.outlined(STANDARD.table.corners))
"""The same walls, but not a plain stadium."""


def started(arena, **start):
    return replace(arena, start=Start(**start))


@pytest.mark.parametrize(
    ("arena", "ends"),
    [
        (OUTLINED, (0, -50, 0, -400)),
        (ELL, (990, 380, 990, 0)),
        (replace(ROUND, spina=Spina(90, (), (30, 0))), (30, -90, 30, -449)),
        (replace(STANDARD, obstacles=(Obstacle((0, -200), 20),)), (120, -50, 120, -400)),
        (started(STANDARD, line=((300, 999), (300, 10))), (300, 50, 300, 400)),
        (started(STANDARD, line=((650.5, 0), (999.5, 0))), (650, 0, 1000, 0)),
        (started(HORSESHOE, line=((0, 1000), (360, 1000))), (349, 1000, 0, 1000)),
    ],
)
def test_the_line_is_halfway_down_the_longest_straight_or_as_given_but_from_wall_to_wall(arena, ends):
    assert sum(finish_line(arena).ends, ()) == near(ends, 0.02)


def test_a_line_may_end_in_an_obstacle_that_stands_against_a_wall():
    text = DEN.replace("[0, -500]]", "[0, -420]]").replace("[300, 320]\nradius = 40", "[0, -480]\nradius = 70")
    assert finish_line(reading(text).checked()).ends[1] == near((0, -500))


def test_only_the_line_itself_counts_and_not_where_it_would_lead():
    line = finish_line(started(HORSESHOE, line=((0, 1000), (350, 1000))))
    assert [line.crossings([Pose(x, 1010, 0), Pose(x, 990, 0)]) for x in (100, 500, 900, 1300)] == [1, 0, 0, 0]


def test_the_same_walls_give_the_same_grid_however_they_are_written():
    assert grid_of(OUTLINED, SIZE) == grid_of(STANDARD, SIZE)


@pytest.mark.parametrize("arena", [STANDARD, OUTLINED], ids=["stadium", "outlined"])
def test_a_clockwise_grid_is_the_mirror_image(arena):
    places = grid_of(replace(arena, direction="clockwise"), SIZE).places
    assert places == tuple(Pose(-place.x, place.y, 180) for place in grid_of(arena, SIZE).places)


@pytest.mark.parametrize("arena", [STANDARD, OUTLINED], ids=["stadium", "outlined"])
@pytest.mark.parametrize(
    ("stagger", "xs"), [(20, [-30, -50, -70, -90, -110, -120]), (-20, [-110, -90, -70, -50, -30, -200])]
)
def test_a_stagger_puts_each_behind_its_inner_neighbour(arena, stagger, xs):
    places = grid_of(started(arena, stagger=stagger), SIZE).places
    assert [place.x for place in places[:6]] == pytest.approx(xs)
    assert [place.y for place in places] == [place.y for place in grid_of(STANDARD, SIZE).places]


def test_on_a_slanting_line_the_front_row_faces_down_the_lane_with_its_noses_on_the_line():
    places, front_row = grid_of(arena := started(STANDARD, line=((0, -50), (175, -400))), SIZE)
    assert {place.heading for place in places} == {0}
    gaps = [shapes.finish_line(arena).distance(shapes.chariot(SIZE, place)) for place in places[:front_row]]
    assert gaps == pytest.approx([0] * 5, abs=1e-6)


def test_places_by_hand_are_taken_as_they_are():
    places, front_row = grid_of(reading(DEN).checked(), SIZE)
    assert (list(map(numbers, places)), front_row) == ([(30, -90, 180), (30, -150, 180)], 2)


@pytest.mark.parametrize(
    "arena",
    [
        *map(ARENA_FORMAT.load, ("angulus", "serpens", "ruinae")),
        *islice(generated(), 6),
        HORSESHOE,
        started(STANDARD, line=((-570, -50), (-570, -400))),  # Just out of a turn.
        started(replace(STANDARD, obstacles=(Obstacle((-40, -170), 30),)), line=((0, 0), (0, -400))),
    ],
    ids=lambda arena: arena.name,
)
def test_a_laid_out_grid_is_clear_behind_the_line_and_faces_the_way_round(arena):
    places, course, floor = grid_of(arena, SIZE).places, course_of(arena, SIZE), shapes.floor(arena)
    bodies = [shapes.chariot(SIZE, place) for place in places]
    assert len(bodies) == 8
    assert floor.contains(shapely.union_all(bodies).buffer(29.9))
    assert min(one.distance(other) for one, other in combinations(bodies, 2)) > 15
    for place in places:
        assert course.lap_share(place.centre) > 0.85
        assert abs(turn_between(place.heading, course.line.heading)) < 90
