from concurrent.futures import ThreadPoolExecutor
from random import Random

import pytest

from auriga.geometry import reference
from auriga.geometry.level import Level, alongside
from auriga.geometry.pose import Pose
from tests.geometry.tables import SIZE, SMALL, STUBBY, URMS

ATTACKER = Pose(180, -200, 0)
each_way = pytest.mark.parametrize("ask", [alongside, reference.alongside], ids=["pymunk", "reference"])


@each_way
@pytest.mark.parametrize(
    ("other", "levels"),
    [
        ((180, -150, 0), [Level(0, "left", ("horses", "car"))]),
        ((225, -250, 0), [Level(0, "right", ("car",))]),
        ((135, -150, 0), [Level(0, "left", ("horses",))]),
        ((180, -140, 0), []),
        ((180, -140, 60), []),
    ],
)
def test_worked_example(ask, other, levels):
    assert ask(SIZE, ATTACKER, [Pose(*other)]) == levels


@each_way
@pytest.mark.parametrize(("depth", "is_level"), [(0.0009, False), (0.001, False), (0.0011, True)])
def test_touching_a_zone_is_not_being_in_it(ask, depth, is_level):
    for heading in range(0, 360, 15):
        pose = Pose(700, 100, heading)
        others = [pose.moved(0, 60 - depth), pose.moved(60 - depth, -45)]
        assert len(ask(SIZE, pose, others)) == 2 * is_level


@each_way
@pytest.mark.parametrize(
    ("mine", "theirs", "is_level"), [(0, 359.999, True), (350, 35, True), (0.1, 45.1, True), (0, 45.01, False)]
)
def test_headings_are_compared_the_short_way_round(ask, mine, theirs, is_level):
    pose = Pose(0, 0, mine)
    assert bool(ask(SIZE, pose, [Pose(*pose.point(0, 50), theirs)])) == is_level


def test_a_chariot_off_the_table_keeps_its_number():
    assert alongside(SIZE, ATTACKER, [None, Pose(225, -250, 0)]) == [Level(1, "right", ("car",))]


def neighbours(size, seed):
    """Half of them stand on a lattice, so that sides and corners meet exactly."""
    random = Random(seed)
    pose = Pose(random.uniform(-900, 900), random.uniform(-400, 400), random.choice([0, random.uniform(0, 360)]))
    others = []
    for _other in range(4):
        loose = pose.moved(random.uniform(-1.3, 1.3) * size.length, random.uniform(-2.5, 2.5) * size.width)
        neat = pose.moved(random.randint(-11, 11) * size.length / 10, random.randint(-4, 4) * size.width / 2)
        others += [loose.turned(random.uniform(-55, 55)), neat]
    return pose, others


@pytest.mark.parametrize("size", [URMS.chariot, SMALL.chariot, STUBBY.chariot], ids=["urms", "small", "stubby"])
def test_pymunk_agrees_with_shapely(size):
    kinds = set()
    for seed in range(120):
        levels = alongside(size, *neighbours(size, seed))
        assert levels == reference.alongside(size, *neighbours(size, seed))
        kinds |= {(level.side, level.parts) for level in levels}
    assert len(kinds) == 6


def test_threads_may_ask_at_once():
    def ask(seed):
        return alongside(SIZE, *neighbours(SIZE, seed))

    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(ask, range(300))) == list(map(ask, range(300)))
