from random import Random

import pytest

from auriga.geometry import shapes
from auriga.geometry.arena.model import Arena, Spina, Table
from auriga.geometry.course.course import course_of
from auriga.geometry.course.righting import set_right
from auriga.geometry.pose import Pose
from auriga.geometry.sweep import Sweeper
from tests.geometry.tables import SIZE, STANDARD, SWEEPER, URMS, crowd, near, numbers

COURSE = course_of(STANDARD, SIZE)


def test_a_chariot_with_room_is_only_turned():
    assert set_right(SWEEPER, COURSE, Pose(0, -200, 40), 0, []) == Pose(0, -200, 0)


def test_the_nearest_ring_with_a_clear_spot_wins():
    assert numbers(set_right(SWEEPER, COURSE, Pose(100, -385, 0), 0, [])) == near((100, -370, 0))


def test_a_ring_is_tried_anticlockwise_from_straight_behind():
    assert numbers(set_right(SWEEPER, COURSE, Pose(100, -200, 0), 0, [Pose(160, -200, 0)])) == near((85, -200, 0))


def test_with_no_room_there_is_no_spot():
    tight = Sweeper(Arena("tight", 1, Table(1000, 200), Spina(50, (800,))), URMS)
    assert set_right(tight, course_of(tight.arena, SIZE), Pose(0, -75, 0), 0, []) is None


def test_a_spot_is_clear_gains_nothing_and_is_on_the_same_side_of_the_spina():
    random, walls = Random(8), [shapes.table(STANDARD).exterior, shapes.spina(STANDARD)]
    for _case in range(60):
        stopped, *others = crowd(SWEEPER, random)
        spot = set_right(SWEEPER, COURSE, stopped, COURSE.onward(stopped.centre), others)
        body = shapes.chariot(SIZE, spot)
        assert body.distance(walls + [shapes.chariot(SIZE, other) for other in others]).min() > 14.99
        gain = COURSE.line.crossings((stopped, spot)) + COURSE.lap_share(spot.centre) - COURSE.lap_share(stopped.centre)
        assert gain <= 1e-9
        assert spot.y * stopped.y > 0 or max(abs(spot.x), abs(stopped.x)) > 600
        assert spot.heading == pytest.approx(COURSE.onward(stopped.centre))
