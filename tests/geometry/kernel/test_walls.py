"""The kernel on any walls, held to Shapely."""

import math
from random import Random

import numpy as np
import pytest
import shapely

from auriga.geometry import shapes
from auriga.geometry.arena.floor import Floor
from auriga.geometry.arena.model import Obstacle, Table
from auriga.geometry.arena.walls import walls_of
from auriga.geometry.kernel.arrays import EDGE, NOTHING, OBSTACLE, SPINA
from auriga.geometry.path import Leg, Move, Path
from auriga.geometry.pose import Pose
from auriga.geometry.reference import Reference
from auriga.geometry.sweep import Sweeper, pose_rows
from bench.arenas import wavy
from bench.collisions.awkward import awkward_floor, awkward_rows
from tests.geometry import floors
from tests.geometry.floors import ELL, HORSESHOE, bare, block, sharp
from tests.geometry.tables import HOME, SIZE, STUBBY, SWEEPER, URMS, any_move, crowd, near, numbers

FAR = Move("straight", 6)


def sweeper_on(seed):
    return Sweeper(awkward_floor(Random(seed)), (URMS, STUBBY)[seed % 2])


def solids_of(sweeper):
    floor = Floor(walls_of(sweeper.arena), 2e-5)
    return floor.table, shapely.STRtree([floor.spina, *floor.obstacles])


def overlapping(solids, shapes):
    table, islands = solids
    found = ~shapely.contains_properly(table, shapes)
    found[islands.query(shapes, "intersects")[0]] = True
    return found


@pytest.mark.parametrize("seed", range(8))
def test_it_stops_where_shapely_does_on_a_random_floor(seed):
    """Each move starts where the last ended, so many of them start in contact."""
    sweeper, random, stops = sweeper_on(seed), Random(seed), set()
    reference = Reference(sweeper.arena, sweeper.templates)
    for _crowd in range(8):
        start, *others = crowd(sweeper, random, 2)
        for _move in range(6):
            move = any_move(random)
            ours, theirs = sweeper.sweep(start, move, others), reference.sweep(start, move, others, 0.5, 14)
            assert (ours.stopped_by, ours.other) == (theirs.stopped_by, theirs.other)
            assert -0.1 < (theirs.share - ours.share) * Path.of(sweeper.templates, start, move).length < 0.5
            stops.add(ours.stopped_by)
            start = ours.end
    assert len(stops) > 1


@pytest.mark.parametrize("seed", range(10))
def test_nothing_slips_through_a_joint_and_nothing_stops_short_of_one(seed):
    sweeper, rng = sweeper_on(seed), np.random.default_rng(seed)
    solids, (starts, moves) = solids_of(sweeper), floors.aimed_at_joints(sweeper, rng, 1200)
    swept = sweeper.sweep_batch(starts, moves)
    is_stopped = swept.stops != NOTHING
    assert is_stopped.sum() > 20
    ends = (floors.bodies(sweeper, poses, 0.0022) for poses in (starts, swept.ends))
    assert not overlapping(solids, shapely.convex_hull(shapely.union(*ends))).any()
    assert overlapping(solids, floors.bodies(sweeper, swept.ends[is_stopped], -0.005)).all()


@pytest.mark.parametrize("seed", range(10))
def test_chariots_that_keep_ramming_the_walls_end_clear_and_touch_them_at_the_contact(seed):
    sweeper, rng = sweeper_on(seed), np.random.default_rng(seed)
    solids, (poses, _moves) = solids_of(sweeper), floors.aimed_at_joints(sweeper, rng, 300)
    for _round in range(8):
        swept = sweeper.sweep_batch(poses, awkward_rows(rng, len(poses)))
        poses, is_stopped = swept.ends, swept.stops != NOTHING
        assert not overlapping(solids, floors.bodies(sweeper, poses, 0.0022)).any()
        # Nobody is stuck for good: where a move ends, another can begin.
        assert (sweeper.sweep_batch(poses, np.tile([0, 0, 0, 0, -1000, 0], (len(poses), 1))).stops == NOTHING).all()
        contacts = shapely.points(swept.contacts[is_stopped])
        assert shapely.distance(contacts, floors.bodies(sweeper, poses[is_stopped], 0)).max() < 1e-6


def test_many_pieces_and_their_index_change_no_answer():
    sweeper, rng = Sweeper(wavy(1000, teeth=6), URMS), np.random.default_rng(1)
    flat = Sweeper(sweeper.arena, URMS)
    flat.walls = sweeper.walls[sweeper.walls["kind"] != NOTHING]
    flat.walls["after"] = np.arange(len(flat.walls)) + 1
    starts = rng.uniform(-1500, 1500, (4000, 3))
    moves = awkward_rows(rng, len(starts))
    indexed = sweeper.sweep_batch(starts, moves)
    assert set(indexed.stops) == {NOTHING, EDGE, SPINA}
    np.testing.assert_equal(indexed, flat.sweep_batch(starts, moves))


@pytest.mark.parametrize(
    ("arena", "start", "end", "stopped_by", "contact"),
    [
        (ELL, (600, 600, 45), (778.79, 778.79, 45), "edge", (800, 800)),  # The inner corner meets the nose.
        (ELL, (1800, 200, 180), (1380, 200, 180), None, None),
        (HORSESHOE, (500, 1000, 0), (669.5, 1000, 0), "edge", (699.5, 1000)),
        (HORSESHOE, (200, 1000, 0), (319, 1000, 0), "spina", (349, 1000)),
        (bare(Obstacle((200, 5), 1)), (0, 0, 0), (169, 0, 0), "obstacle", (199, 5)),
        (bare(Obstacle(outline=sharp((100, 3), (400, 3), (400, 3.001)))), (0, 0, 0), (70, 0, 0), "obstacle", (100, 3)),
        (bare(block(100, -14.9997, 200, 14.9997)), (0, 0, 0), (70, 0, 0), "obstacle", (100, 0)),
        (bare(block(100, 14.9991, 200, 60), block(100, -60, 200, -14.9991)), (0, 0, 0), (420, 0, 0), None, None),
    ],
)
def test_corners_thin_walls_and_tight_fits(arena, start, end, stopped_by, contact):
    swept = Sweeper(arena, URMS).sweep(Pose(*start), FAR)
    assert (numbers(swept.end), swept.stopped_by) == (near(end), stopped_by)
    assert swept.contact == (contact and near(contact))


def test_a_chariot_scrapes_along_a_wall_of_many_pieces():
    table = sharp(*((x, -15) for x in range(-100, 900, 7)), (900, 500), (-100, 500))
    assert Sweeper(bare(table=table), URMS).sweep(Pose(0, -0.0009, 0), FAR).stopped_by is None


def test_a_turn_meets_a_corner_with_its_side():
    swept = Sweeper(bare(block(-100, 25, 0, 100)), URMS).sweep(Pose(0, 0, 0), Leg(turn=-90))
    assert swept.stopped_by == "obstacle"
    assert swept.end.heading == pytest.approx(
        360 - math.degrees(math.asin(25 / SIZE.radius) - math.atan(0.5)), abs=0.01
    )


def test_a_start_wholly_inside_a_wall_is_stopped_by_it():
    arena = bare(block(-200, -200, 200, 200), Obstacle((150, 0), 400), Obstacle((600, 600), 2))
    starts = [(0, 0, 0), (400, 0, 0), (150, 0, 0), (600, 600, 0), (1500, 0, 0), (0, 1000.1, 0), (-700, 0, 180)]
    swept = Sweeper(arena, URMS).sweep_batch(starts, [SWEEPER.row(Move("straight", 1))] * len(starts))
    assert swept.stops.tolist() == [OBSTACLE] * 4 + [EDGE, EDGE, NOTHING]
    assert swept.shares.tolist() == [0] * 6 + [1]


@pytest.mark.parametrize("point", [(0, 0), (0, 300), (0, -300), (300, 0), (250, 250)])
def test_a_point_on_an_arc_s_chord_is_inside_a_round_table(point):
    sweeper = Sweeper(bare(table=Table(1000, 1000, 500).corners), URMS)
    assert sweeper.sweep(Pose(*point, 0), Leg(1)).stopped_by is None


@pytest.mark.parametrize("seed", range(4))
def test_clearance_is_the_distance_that_shapely_measures(seed):
    sweeper, random = sweeper_on(seed), Random(seed)
    walls = shapely.union_all([shapely.LinearRing(wall.points(1e-4)) for wall in walls_of(sweeper.arena).all])
    for _case in range(40):
        [pose] = crowd(sweeper, random, 1)
        expected = walls.distance(shapes.chariot(sweeper.templates.chariot, pose))
        assert sweeper.clearance(pose, pose_rows([])) == pytest.approx(expected, abs=0.001)


@pytest.mark.parametrize("column", range(5))
@pytest.mark.parametrize("others", [[], [(150, -195, 10)]])
@pytest.mark.parametrize("base", [(120, 0, 0, 0, 0, 0), (0, 40, 0, 0, 0, 0), (400, 90, 0, 0, 0, 1)])
def test_every_column_is_continuous_through_zero(column, others, base):
    tiny = [sign * size for size in (0, 5e-324, 1e-300, 1e-160, 2.2e-16, 1e-14, 1e-11, 1e-8) for sign in (1, -1)]
    moves = np.tile(np.array(base, float), (len(tiny), 1))
    moves[:, column] = np.abs(tiny) if column == 0 else tiny
    swept = SWEEPER.sweep_batch(HOME, moves, others)
    assert len(set(swept.stops)) == 1
    assert np.abs(swept.ends[:, :2] - swept.ends[0, :2]).max() < 1e-3
    assert np.abs((swept.ends[:, 2] - swept.ends[0, 2] + 180) % 360 - 180).max() < 1e-3


def test_a_turn_that_is_only_a_rounding_error_goes_straight():
    assert SWEEPER.sweep_batch(HOME, [[120, -2.2e-16, 0, 0, 0, 0]]).ends[0, :2] == near((180, -200), 1e-9)
    assert Leg(120, 0, 5e-324).end(Pose(*HOME)) == Pose(120, -200, 0)
