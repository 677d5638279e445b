"""What other template games need, held to Shapely: any floor, any arc, backwards, mixed sizes and landing."""

import math
import pickle
from random import Random

import numpy as np
import pytest
import shapely
from msgspec.structs import astuple

from auriga.core.errors import BadInput
from auriga.geometry.kernel.arrays import NOTHING
from auriga.geometry.path import Move
from auriga.geometry.pose import Pose
from auriga.geometry.sweep import MODES, Sweeper
from bench.any_move import Judge, random_cases, random_polygon
from bench.collisions.awkward import awkward_floor
from tests.geometry import floors
from tests.geometry.tables import HOME, SWEEPER, URMS, near, numbers

MAT = Sweeper.on(shapely.box(0, 0, 900, 900), URMS)
SMALL, START = (40, 40), Pose(100, 450, 0)


def straight(length):
    return length, 0, 0, 0, 0, 0


@pytest.mark.parametrize("mode", MODES)
@pytest.mark.parametrize("seed", range(6))
def test_any_move_ends_where_shapely_says(seed, mode):
    random, rng = Random(seed), np.random.default_rng(seed)
    sweeper = Sweeper(awkward_floor(random), URMS) if seed % 2 else Sweeper.on(random_polygon(rng), URMS)
    judge, cases = Judge(sweeper), random_cases(sweeper, rng, 400)
    batch = cases.swept(sweeper, mode)
    assert 40 < (batch.stops == NOTHING).sum() < 360
    assert not judge.faults_at_the_ends(cases, batch)
    assert [row for row in range(40) if not judge.agrees(cases, batch, row, mode, step=0.5)] == []


def test_a_polygon_is_the_floor_as_it_was_given():
    floor = random_polygon(rng := np.random.default_rng(1))
    sweeper, poses = Sweeper.on(floor, URMS), rng.uniform(-800, 800, (2000, 3))
    stops = sweeper.sweep_batch(poses, [(0, 0, 0, 0, -1000, 0)] * len(poses)).stops
    assert ((stops == NOTHING) == floor.contains(floors.bodies(sweeper, poses, 0.001))).all()
    assert pickle.loads(pickle.dumps(sweeper)).arena == sweeper.arena


def test_the_outline_is_the_edge_and_a_hole_an_obstacle():
    sweeper = Sweeper.on(shapely.box(0, 0, 900, 900) - shapely.box(400, 400, 500, 500), URMS)
    assert [sweeper.sweep(START, straight(way)).stopped_by for way in (400, -400)] == ["obstacle", "edge"]


@pytest.mark.parametrize(
    ("row", "end"),
    [
        (straight(-40), (410, 450, 0)),
        ((-40, 0, 10, 0, 5, 0), (405, 460, 0)),
        ((-50 * math.pi, 90, 0, 0, 0, 0), (370, 330, 90)),
        ((150 * math.pi, 270, 0, 0, 0, 0), (410, 530, 270)),
        ((200 * math.pi, -360, 0, 0, 0, 0), (530, 450, 0)),
    ],
)
def test_worked_arcs(row, end):
    assert numbers(MAT.sweep(Pose(490, 450, 0), row, size=SMALL).end) == near(end, 1e-9)


def test_others_without_a_size_are_chariots_whatever_the_mover_is():
    for others in ([Pose(300, 450, 0)], [(300, 450, 0), None, (600, 450, 0, 80, 80)], np.array([[300, 450, 0]])):
        assert MAT.sweep(START, straight(400), others, size=SMALL).end.x == pytest.approx(250)
        assert MAT.sweep_batch(START, [straight(400)], others, size=SMALL).ends[0, 0] == pytest.approx(250)


@pytest.mark.parametrize(
    ("xs", "end", "other", "contact"),
    [
        ([200], 340, None, None),
        ([350], 310, 0, 330),
        ([350, 290], 250, 0, 270),
        ([350, 270], 310, 0, 330),  # It fits exactly between the two.
        ([350, 270.01], 230.01, 0, 250.01),
        ([140, 210, 280, 350], 100, 3, 120),
    ],
)
def test_a_landing_backs_to_the_last_clear_pose(xs, end, other, contact):
    swept = MAT.sweep(START, straight(200), [(x, 450, 0, *SMALL) for x in xs], size=SMALL, mode="landing")
    assert (swept.end.x, swept.other) == (pytest.approx(end, abs=1e-6), other)
    assert swept.contact == (contact and near((contact, 450)))


def test_a_landing_may_start_in_an_overlap():
    def landed(length):
        swept = MAT.sweep(START, straight(length), [(100, 450, 0, 200, 200)], size=SMALL, mode="landing")
        return round(swept.end.x), swept.other, swept.share

    assert [landed(200), landed(10)] == [(340, None, 1), (100, 0, 0)]


@pytest.mark.parametrize("mode", MODES)
def test_one_call_a_batch_and_a_field_give_the_same_bits(mode):
    rng = np.random.default_rng(2)
    sweeper = Sweeper.on(random_polygon(rng), URMS)
    cases = random_cases(sweeper, rng, 600)
    batch = cases.swept(sweeper, mode)
    for row, (start, move, others, size) in enumerate(zip(*cases, strict=True)):
        swept = sweeper.sweep(Pose(*start), move, others, size=size, mode=mode)
        assert (*astuple(swept.end), swept.share) == (*batch.ends[row], batch.shares[row])
    field, movers = np.hstack([cases.starts, cases.sizes])[:30], np.arange(600) % 30
    groups = np.where(np.eye(30, dtype=bool)[movers, :, None], np.nan, field)
    plain = sweeper.sweep_batch(field[movers, :3], cases.moves, groups, size=field[movers, 3:], mode=mode)
    np.testing.assert_equal(sweeper.sweep_field(field, movers, cases.moves, mode=mode), plain)


ROW, MOVE, HERE = straight(100), Move("straight", 1), Pose(*HOME)
GOOD = {
    Sweeper: {"arena": SWEEPER.arena, "templates": URMS},
    Sweeper.on: {"floor": shapely.box(0, 0, 9, 9), "templates": URMS},
    SWEEPER.row: {"move": MOVE},
    SWEEPER.sweep: {"start": HERE, "way": ROW, "others": [], "size": SMALL, "mode": "sweep"},
    SWEEPER.sweep_batch: {"starts": [HERE], "moves": [MOVE], "others": [], "size": SMALL, "mode": "sweep"},
    SWEEPER.sweep_field: {"field": [HERE], "movers": [0], "moves": [ROW], "size": SMALL, "mode": "sweep"},
}
JUNK = [
    *("text", 7.5, object(), {"x": 1}, [[1, 2], [3]], [MOVE, 1], np.zeros((2, 2, 2, 3)), [1j] * 3, [10**400] * 6),
    *([math.inf] * count for count in (2, 3, 5, 6)),
    *(Pose("a", 0, 0), Pose(0, math.inf, 0), [Pose(0, None, 0)], [(0, 0, 0, -1, 5)], shapely.Polygon()),
    shapely.Polygon([(0, 0), (9, 9), (9, 0), (0, 9)]),
]


@pytest.mark.parametrize(("call", "argument"), [(call, name) for call, good in GOOD.items() for name in good])
def test_a_faulty_argument_is_named(call, argument):
    call(**GOOD[call])
    for junk in JUNK:
        with pytest.raises(BadInput, match=rf"^{argument}\b"):
            call(**GOOD[call] | {argument: junk})
