import math
import pickle
import subprocess
import sys
from random import Random

import pytest
import shapely

from auriga.core.errors import BadInput
from auriga.geometry import shapes
from auriga.geometry.kernel.arrays import NOTHING
from auriga.geometry.path import Leg, Move, Path
from auriga.geometry.pose import Pose, turn_between
from auriga.geometry.reference import Reference
from auriga.geometry.sweep import Sweeper, pose_rows
from tests.geometry.tables import EXAMPLES, HOME, SETS, SIZE, STANDARD, SWEEPER, URMS, any_move, crowd, near, numbers

each_set = pytest.mark.parametrize(("arena", "templates"), SETS, ids=lambda value: value.name)


def by_shapely(start, move, others):
    return Reference(STANDARD, URMS).sweep(start, move, others, halvings=14)


@pytest.mark.parametrize("sweep", [SWEEPER.sweep, by_shapely], ids=["kernel", "reference"])
@pytest.mark.parametrize("number", EXAMPLES)
def test_worked_example(number, sweep):
    start, move, other, end, stopped_by = EXAMPLES[number]
    swept = sweep(Pose(*start), move, [Pose(*other)] if other else [])
    assert (numbers(swept.end), swept.stopped_by) == (near(end), stopped_by)
    assert swept.other == (0 if stopped_by == "chariot" else None)


@pytest.mark.parametrize(("depth", "stopped_by"), [(0.0009, None), (0.001, None), (0.0011, "chariot")])
def test_an_overlap_is_a_touch_up_to_a_thousandth(depth, stopped_by):
    assert SWEEPER.sweep(Pose(*HOME), Move("straight", 3), [Pose(150, -170 - depth, 0)]).stopped_by == stopped_by


def test_a_turn_on_the_spot_cannot_swing_a_corner_off_the_table():
    swept = SWEEPER.sweep(Pose(0, -380, 0), Move("straight", 1, tilt=30))
    assert (swept.stopped_by, swept.end.x) == ("edge", 30)
    assert 5 < swept.end.heading < 15


def test_a_move_of_no_length_is_no_bump():
    nothing = Move("straight", 1, brake=1, extra=-60)
    assert SWEEPER.sweep(Pose(*HOME), nothing, [Pose(60, -200, 0)]) == (Pose(*HOME), None, None, None, 1)
    assert SWEEPER.sweep(Pose(*HOME), Leg(), [Pose(60, -200, 0)]).stopped_by is None


def test_a_heading_just_under_zero_stays_under_a_full_turn():
    assert SWEEPER.sweep(Pose(0, -200, -1e-15), Move("straight", 1)).end.heading == 0


def test_a_chariot_that_starts_in_an_overlap_stays():
    swept = SWEEPER.sweep(Pose(*HOME), Move("straight", 1), [None, Pose(-50, -200, 0)])
    assert (swept.end, swept.other, swept.share) == (Pose(*HOME), 1, 0)
    assert SWEEPER.sweep(Pose(0, 0, 90), Move("straight", 1)).stopped_by == "spina"
    assert SWEEPER.sweep(Pose(0, 900, 270), Move("straight", 6)).stopped_by == "edge"


@pytest.mark.parametrize(
    ("start", "others", "contact"),
    [((800, -200, 0), [], (1000, -200)), (HOME, [Pose(200, -190, 0)], (170, -195)), ((800, 5, 180), [], (650, 0))],
)
def test_the_contact_is_the_middle_of_what_touches(start, others, contact):
    assert SWEEPER.sweep(Pose(*start), Move("straight", 6), others).contact == near(contact)


@each_set
def test_the_kernel_agrees_with_shapely_in_a_crowd(arena, templates):
    """Each move starts where the last ended, so many of them start in contact."""
    sweeper, reference, random = Sweeper(arena, templates), Reference(arena, templates), Random(1)
    stops = set()
    for _crowd in range(25):
        start, *others = crowd(sweeper, random)
        for _move in range(8):
            move = any_move(random)
            ours, theirs = sweeper.sweep(start, move, others), reference.sweep(start, move, others, 0.5, 14)
            path = Path.of(templates, start, move)
            assert ours.end.distance_to(path.pose_at(ours.share)) < 1e-6
            assert abs(turn_between(ours.end.heading, path.pose_at(ours.share).heading)) < 1e-6
            assert (ours.stopped_by, ours.other) == (theirs.stopped_by, theirs.other)
            assert -0.1 < (theirs.share - ours.share) * path.length < 0.5  # At a glance, a touch is a long way.
            if ours.contact:
                assert shapes.chariot(templates.chariot, ours.end).exterior.distance(shapely.Point(ours.contact)) < 2e-3
            stops.add(ours.stopped_by)
            start = ours.end
    assert stops == {None, "edge", "spina", "chariot"}


@each_set
def test_a_single_leg_agrees_with_shapely(arena, templates):
    """Pivots, dodges and shunts: backwards, sideways, and up to half a turn."""
    sweeper, reference, random = Sweeper(arena, templates), Reference(arena, templates), Random(5)
    for _case in range(60):
        start, *others = crowd(sweeper, random)
        way = random.choice([0, 200])
        leg = Leg(way * random.uniform(-1, 1), way * random.uniform(-1, 1), random.choice([180, -180, 90, -7, way / 9]))
        ours, theirs = sweeper.sweep(start, leg, others), reference.sweep(start, leg, others, 0.25, 14)
        assert (ours.stopped_by, ours.other) == (theirs.stopped_by, theirs.other)
        assert ours.share == pytest.approx(theirs.share, abs=0.002)


@each_set
def test_chariots_that_keep_ramming_each_other_never_overlap(arena, templates):
    sweeper, reference, random = Sweeper(arena, templates), Reference(arena, templates), Random(2)
    for _crowd in range(10):
        poses = crowd(sweeper, random)
        for turn in range(80):
            mover, *others = poses
            glide = Leg(random.uniform(-60, 60), random.uniform(-60, 60), random.choice([0, random.uniform(-90, 90)]))
            end = sweeper.sweep(mover, any_move(random) if turn % 3 else glide, others).end
            obstacles = [shapes.chariot(templates.chariot, other) for other in others]
            assert reference.overlapped(pose_rows([end]), obstacles) == [NOTHING]
            poses = [*others, end]


def test_two_chariots_met_at_once_are_told_as_the_first():
    for heading in range(0, 360, 7):
        start = Pose(800, 0, heading)
        pair = [start.moved(90, 16), start.moved(90, -16)]
        assert [SWEEPER.sweep(start, Move("straight", 1), others).other for others in (pair, pair[::-1])] == [0, 0]


@pytest.mark.parametrize(
    "move",
    [
        Move("straight", 0),
        Move("straight", 7),
        Move("Curve", 2, "left"),
        Move("curve", 2, "up"),
        Move("straight", 2, brake=3),
        Move("straight", 2, slide=math.nan),
        Move("straight", 2, extra=-math.inf),
        Move("straight", 2, tilt=181),
    ],
    ids=repr,
)
def test_an_impossible_move_is_refused(move):
    with pytest.raises(BadInput, match="Move"):
        SWEEPER.sweep(Pose(*HOME), move)


def test_a_sweeper_travels_to_another_process_as_its_sizes():
    SWEEPER.sweep(Pose(*HOME), Move("straight", 1))
    assert pickle.loads(pickle.dumps(SWEEPER)).sweep(Pose(*HOME), Move("straight", 1)).end == Pose(120, -200, 0)


def test_clearance_is_the_distance_that_shapely_measures():
    random, walls = Random(4), [shapes.table(STANDARD).exterior, shapes.spina(STANDARD)]
    for _case in range(40):
        pose, *others = crowd(SWEEPER, random)
        things = walls + [shapes.chariot(SIZE, other) for other in others]
        expected = shapely.distance(shapes.chariot(SIZE, pose), things).min()
        assert SWEEPER.clearance(pose, pose_rows(others)) == pytest.approx(expected, abs=0.01)


def test_nothing_heavy_is_imported_before_the_first_move():
    modules = ", ".join(
        f"auriga.geometry.{name}" for name in ("sweep", "level", "shunt", "course.righting", "reference")
    )
    code = f"import sys, {modules}; sys.exit('numba' in sys.modules or 'pymunk' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code], check=False).returncode == 0
