import math
from random import Random

import numpy as np
import pytest
from msgspec.structs import astuple

from auriga.core.errors import BadInput
from auriga.geometry import batch
from auriga.geometry.kernel.arrays import EDGE, NOTHING, SPINA
from auriga.geometry.path import Move
from auriga.geometry.sweep import Sweeper, pose_rows
from bench.collisions.awkward import awkward_crowd, awkward_floor, awkward_move
from tests.geometry.tables import HOME, SETS, SWEEPER, URMS, any_move, crowd, near, numbers

ROW = SWEEPER.row(Move("straight", 2))


def test_a_batch_gives_what_single_moves_give():
    random = Random(3)
    crowds, moves = [crowd(SWEEPER, random) for _case in range(60)], [any_move(random) for _case in range(60)]
    lots = np.array([pose_rows(poses) for poses in crowds])
    swept = SWEEPER.sweep_batch(lots[:, 0], [SWEEPER.row(move) for move in moves], lots[:, 1:])
    for (start, *others), move, end, stop, contact, share in zip(crowds, moves, *swept, strict=True):
        one = SWEEPER.sweep(start, move, others)
        assert (numbers(one.end), one.share) == (near(end, 1e-9), pytest.approx(share))
        assert stop == {None: NOTHING, "edge": EDGE, "spina": SPINA, "chariot": one.other}[one.stopped_by]
        assert one.contact == near(contact, 1e-9) if one.contact else np.isnan(contact).all()


@pytest.mark.parametrize("seed", range(4))
def test_blocks_give_the_same_bits_as_one_move_after_another(monkeypatch, seed):
    """Also from a start in an overlap, with no first leg, among chariots off the table, and of mixed sizes."""
    random, rng = Random(seed), np.random.default_rng(seed)
    sweeper = Sweeper(awkward_floor(random), URMS)
    lots = rng.choice([pose_rows(awkward_crowd(sweeper, random, 8)) for _crowd in range(20)], 1003)
    lots[::5, 0, :2] += rng.normal(0, 20, (201, 2))
    lots[::7, 3] = np.nan
    moves = [astuple(awkward_move(URMS, random)) for _move in lots]
    sized = np.concatenate([lots[:, 1:], rng.uniform(10, 60, (len(lots), 7, 2))], axis=2)

    def answers():
        return [sweeper.sweep_batch(lots[:, 0], moves, others) for others in (lots[:, 1:], sized)]

    in_blocks = answers()
    monkeypatch.setattr(batch, "_LEAST_IN_BLOCKS", math.inf)
    np.testing.assert_equal(in_blocks, answers())


@pytest.mark.parametrize(("which", "place"), [(0, (290, 2)), (1, (290, 1)), (2, (290, 1, 1))])
def test_a_fault_in_a_block_is_refused(which, place):
    arrays = [np.tile(np.array(each, float), (300, *[1] * np.ndim(each))) for each in (HOME, ROW, [HOME] * 2)]
    arrays[which][place] = math.nan
    with pytest.raises(BadInput, match=(r"starts\[290", r"moves\[290", "others")[which]):
        SWEEPER.sweep_batch(*arrays)


def test_a_batch_may_share_its_start_and_its_others():
    rows = [SWEEPER.row(Move("straight", size)) for size in (1, 6)]
    assert list(SWEEPER.sweep_batch(HOME, rows, [(200, -190, 0)]).stops) == [NOTHING, 0]
    assert list(SWEEPER.sweep_batch(HOME, rows).ends[:, 0]) == [120, 420]


@pytest.mark.parametrize(("arena", "templates"), SETS, ids=lambda value: value.name)
def test_the_grid_of_a_large_field_changes_no_answer(arena, templates):
    sweeper, random = Sweeper(arena, templates), Random(6)
    field = pose_rows([*crowd(sweeper, random, 30), None])
    movers = np.arange(3000) % 30
    moves = np.array([sweeper.row(any_move(random)) for _mover in movers])
    moves[::5, 1] *= 2
    lots = np.repeat(field[np.newaxis], len(movers), axis=0)
    lots[np.arange(len(movers)), movers] = np.nan
    plain = sweeper.sweep_batch(field[movers], moves, lots)
    assert (plain.stops >= 0).any()
    np.testing.assert_equal(sweeper.sweep_field(field, movers, moves), plain)
    np.testing.assert_equal(sweeper.sweep_batch(field[0], moves[::30], lots[0]), [column[::30] for column in plain])


def test_any_kind_of_array_will_do():
    starts = np.asfortranarray([HOME, HOME], dtype=np.int32)
    moves = np.broadcast_to(np.float32(ROW), (2, 6))
    assert SWEEPER.sweep_batch(starts, moves, (200, -200, 0)).ends == pytest.approx(np.array([[140, -200, 0]] * 2))


def test_an_empty_batch_gives_empty_arrays():
    assert SWEEPER.sweep_batch(HOME, []).ends.shape == (0, 3)
    assert SWEEPER.sweep_field([HOME], [], []).stops.shape == (0,)


@pytest.mark.parametrize(
    ("starts", "moves", "others", "reason"),
    [
        (HOME, [ROW] * 2, np.zeros((3, 1, 3)), "others must have the shape"),
        (HOME, [ROW], np.zeros((3, 2)), "others must have the shape"),
        (HOME, np.zeros((6, 2)), (), "moves must have the shape"),
        ([HOME] * 2, [ROW] * 3, (), "starts must have the shape"),
        (HOME, ["straight"], (), "moves must be an array of numbers"),
        (HOME, [ROW, (math.nan,) * 6], (), r"moves\[1\] cannot be swept"),
        ((math.inf, 0, 0), [ROW], (), "cannot be swept"),
        (HOME, [ROW], [(100, -200, math.nan)], "cannot be swept"),
        (HOME, [ROW], [(100, math.nan, 0)] * 40, "cannot be swept"),
        ((math.nan, 0, 0), [ROW], [(300, 300, 0)] * 40, "cannot be swept"),
    ],
)
def test_a_faulty_batch_is_refused(starts, moves, others, reason):
    with pytest.raises(BadInput, match=reason):
        SWEEPER.sweep_batch(starts, moves, others)


@pytest.mark.parametrize("movers", [[1], [-1], [0.5], [0, 0]])
def test_a_mover_must_be_in_its_field(movers):
    with pytest.raises(BadInput, match="movers"):
        SWEEPER.sweep_field([HOME], movers, [ROW])


@pytest.mark.parametrize("others", [7, 20, 60])
def test_the_number_of_cores_changes_no_answer(monkeypatch, others):
    random = Random(others)
    field, moves = pose_rows(crowd(SWEEPER, random, others + 1)), [any_move(random) for _move in range(1000)]
    movers, groups = np.arange(1000) % others, np.tile(field[1:], (1000, 1, 1))

    def on(cores):
        monkeypatch.setattr(batch, "_cores", lambda: cores)
        return SWEEPER.sweep_batch(field[0], moves, groups), SWEEPER.sweep_field(field, movers, moves)

    monkeypatch.setattr(batch, "_LEAST_A_CORE", 50)
    np.testing.assert_equal([on(2), on(7)], [on(1)] * 2)
    np.testing.assert_equal(SWEEPER.sweep_batch(field[0], moves, field[1:]), on(1)[0])
