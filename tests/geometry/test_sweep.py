import subprocess
import sys
from random import Random

import numpy as np
import pytest
import shapely

from auriga.geometry import shapes
from auriga.geometry.path import Leg, Move, Path
from auriga.geometry.pose import Pose, turn_between
from auriga.geometry.reference import Reference
from auriga.geometry.sweep import EDGE, NOTHING, SPINA, Sweeper, pose_rows
from tests.geometry.tables import SETS, SIZE, STANDARD, SWEEPER, URMS, any_move, crowd, near, numbers

HOME, BEND, WALL = (0, -200, 0), (600, -200, 0), (0, -385, 0)
EXAMPLES = {
    1: (HOME, Move("straight", 3), None, (240, -200, 0), None),
    2: (HOME, Move("straight", 3, slide=25), None, (240, -175, 0), None),
    3: (HOME, Move("straight", 3, tilt=15), None, (232.84, -145.65, 15), None),
    4: (HOME, Move("straight", 3, tilt=15, straighten=True), None, (232.84, -145.65, 0), None),
    5: (HOME, Move("straight", 4, brake=2), None, (180, -200, 0), None),
    6: (HOME, Move("straight", 3, extra=60), None, (300, -200, 0), None),
    7: (BEND, Move("curve", 2, "left"), None, (770, -30, 90), None),
    8: (BEND, Move("curve", 3, "left", brake=1), None, (826.87, -69.02, 60), None),
    9: (BEND, Move("curve", 2, "left", slide=-40), None, (770, -70, 90), None),
    10: (BEND, Move("curve", 2, "left", tilt=30), None, (666.24, 17.22, 120), None),
    11: (BEND, Move("curve", 2, "left", extra=-60), None, (766.80, -89.77, 77.72), None),
    12: (BEND, Move("curve", 2, "left"), (740, -140, 30), (695.38, -183.80, 27.84), "chariot"),
    13: (HOME, Move("straight", 6), (200, -190, 0), (140, -200, 0), "chariot"),
    14: (HOME, Move("straight", 3), (150, -170, 0), (240, -200, 0), None),
    15: (HOME, Move("straight", 3), (150, -170.1, 0), (90, -200, 0), "chariot"),
    16: (HOME, Move("straight", 1), (-60, -200, 0), (120, -200, 0), None),
    17: (HOME, Move("straight", 1), (60, -200, 0), (0, -200, 0), "chariot"),
    18: (HOME, Move("curve", 3, "left"), None, (218.02, -83.54, 63.55), "spina"),
    19: ((800, -200, 0), Move("straight", 4), None, (970, -200, 0), "edge"),
    20: (WALL, Move("straight", 2), None, (180, -385, 0), None),
    21: (WALL, Move("curve", 1, "left"), None, (30, -385, 0), "edge"),
}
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
    for _crowd in range(15):
        start, *others = crowd(sweeper, random)
        for _move in range(8):
            move = any_move(random)
            ours, theirs = sweeper.sweep(start, move, others), reference.sweep(start, move, others, 0.5, 14)
            path = Path.of(templates, start, move)
            assert ours.end.distance_to(path.pose_at(ours.share)) < 1e-6
            assert abs(turn_between(ours.end.heading, path.pose_at(ours.share).heading)) < 1e-6
            assert (ours.stopped_by, ours.other) == (theirs.stopped_by, theirs.other)
            assert abs(ours.share - theirs.share) * path.length < 0.1
            if ours.contact:
                assert shapes.chariot(templates.chariot, ours.end).exterior.distance(shapely.Point(ours.contact)) < 2e-3
            stops.add(ours.stopped_by)
            start = ours.end
    assert stops == {None, "edge", "spina", "chariot"}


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


def test_a_batch_gives_what_single_moves_give():
    random = Random(3)
    crowds, moves = [crowd(SWEEPER, random) for _case in range(60)], [any_move(random) for _case in range(60)]
    lots = np.array([pose_rows(poses) for poses in crowds])
    batch = SWEEPER.sweep_batch(lots[:, 0], [SWEEPER.row(move) for move in moves], lots[:, 1:])
    for (start, *others), move, end, stop, contact, share in zip(crowds, moves, *batch, strict=True):
        one = SWEEPER.sweep(start, move, others)
        assert (numbers(one.end), one.share) == (near(end, 1e-9), pytest.approx(share))
        assert stop == {None: NOTHING, "edge": EDGE, "spina": SPINA, "chariot": one.other}[one.stopped_by]
        assert one.contact == near(contact, 1e-9) if one.contact else np.isnan(contact).all()


def test_a_batch_may_share_its_start_and_its_others():
    rows = [SWEEPER.row(Move("straight", size)) for size in (1, 6)]
    assert list(SWEEPER.sweep_batch(HOME, rows, [(200, -190, 0)]).stops) == [NOTHING, 0]
    assert list(SWEEPER.sweep_batch(HOME, rows).ends[:, 0]) == [120, 420]
    with pytest.raises(ValueError, match="shape"):
        SWEEPER.sweep_batch(HOME, rows, np.zeros((3, 1, 3)))


def test_clearance_is_the_distance_that_shapely_measures():
    random, walls = Random(4), [shapes.table(STANDARD).exterior, shapes.spina(STANDARD)]
    for _case in range(40):
        pose, *others = crowd(SWEEPER, random)
        things = walls + [shapes.chariot(SIZE, other) for other in others]
        expected = shapely.distance(shapes.chariot(SIZE, pose), things).min()
        assert SWEEPER.clearance(pose, pose_rows(others)) == pytest.approx(expected, abs=0.01)


def test_nothing_heavy_is_imported_before_the_first_move():
    modules = ", ".join(f"auriga.geometry.{name}" for name in ("sweep", "level", "shunt", "righting", "reference"))
    code = f"import sys, {modules}; sys.exit('numba' in sys.modules or 'pymunk' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code], check=False).returncode == 0
