from random import Random

import pytest

from auriga.geometry import shapes
from auriga.geometry.path import Leg, Path
from auriga.geometry.pose import Pose
from auriga.geometry.shunt import shunt
from tests.geometry.tables import SIZE, SWEEPER, URMS, any_move, crowd

MOVER, AHEAD, FORWARD = Pose(0, -200, 0), Pose(60, -200, 0), Leg(100)


@pytest.mark.parametrize("speed", range(1, 7))
def test_a_square_blow_between_equals_sends_it_the_whole_glide(speed):
    assert shunt(SIZE, MOVER, FORWARD, 10 * speed, AHEAD, (1, 1)) == pytest.approx((10 * speed, 0, 0), abs=0.01)


def test_momentum_is_shared_by_mass():
    assert shunt(SIZE, MOVER, FORWARD, 30, AHEAD, (1.5, 1)).forward == pytest.approx(36, abs=0.01)
    assert shunt(SIZE, MOVER, FORWARD, 30, AHEAD, (1, 1.5)).forward == pytest.approx(24, abs=0.01)


def test_a_blow_off_centre_turns_the_struck_chariot_away_from_it():
    on_its_tail, on_its_nose = (shunt(SIZE, MOVER, FORWARD, 40, Pose(45, -200 + y, 90), (1, 1)) for y in (35, -35))
    assert on_its_tail.left < 0 < on_its_tail.turn
    assert on_its_nose == pytest.approx((-on_its_tail.forward, on_its_tail.left, -on_its_tail.turn), abs=0.1)


def test_a_shunt_moves_the_struck_chariot_repeats_and_overlaps_nothing():
    random, sent = Random(7), 0
    for _case in range(300):
        (start, *others), move = crowd(SWEEPER, random), any_move(random)
        swept = SWEEPER.sweep(start, move, others)
        if swept.stopped_by != "chariot":
            continue
        struck = others.pop(swept.other)
        blow = (SIZE, swept.end, Path.of(URMS, start, move).leg_after(swept.share), 60, struck, (1, 1))
        glide = shunt(*blow)
        assert glide == shunt(*blow)
        assert glide.travel <= 120
        end = SWEEPER.sweep(struck, glide, [swept.end, *others]).end
        body = shapes.chariot(SIZE, end)
        assert not any(shapes.overlaps(body, shapes.chariot(SIZE, other)) for other in (swept.end, *others))
        sent += end.distance_to(struck) > 1
    assert sent > 50
