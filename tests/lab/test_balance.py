from itertools import combinations

import pytest

from auriga.geometry import shapes
from auriga.geometry.arena.file import ARENA_FORMAT
from auriga.geometry.arena.grid import grid_of, place_faults
from auriga.lab.chariots.balance import Balance
from auriga.lab.chariots.openings import Openings
from auriga.lab.chariots.starts import abreast, simple_starts, with_gates_moved
from auriga.lab.pool import Pool
from tests.lab.designs import arena, design, head_start

SIZE = design().templates.chariot


def test_gates_go_back_by_their_setbacks_and_forward_only_to_the_line():
    gates = with_gates_moved(arena(), SIZE, [-60, 0, 30, 90]).start.places
    assert [gate.x for gate in gates[:4]] == [-30, -30, -60, -120]
    assert [gate.y for gate in gates] == [place.y for place in grid_of(arena(), SIZE).places]


@pytest.mark.parametrize("name", ARENA_FORMAT.shipped())
def test_moved_gates_stay_on_the_floor_apart_and_behind_the_line(name):
    moved = with_gates_moved(ARENA_FORMAT.load(name), SIZE, [90, 300, 0, 150, -100, 40])
    assert (len(moved.start.places), place_faults(moved, SIZE)) == (8, [])
    assert all(a.distance(b) >= 9 for a, b in combinations((shapes.chariot(SIZE, p) for p in moved.start.places), 2))
    course = design(moved).game.circus.course
    assert all(course.lap_share(gate.centre) > 0.5 for gate in moved.start.places)


def test_it_tries_staggers_and_lines_but_keeps_a_designer_s_gates():
    starts = [each.start for each in simple_starts(arena(), SIZE, [4])]
    assert [each.stagger for each in starts if not each.line] == [20, -20]
    assert [each.line[0][0] for each in starts if each.line] == [-300, -180, -90, 90, 180, 300]
    assert not any(each.places for each in starts)
    assert not list(simple_starts(head_start(0, 60), SIZE, [2]))


def test_a_field_that_would_need_a_second_row_gets_one_closer_row_if_there_is_room():
    closer = abreast(arena(), SIZE, [4, 6])
    assert [gate.x for gate in closer.start.places] == [-30] * 6 + [-120] * 2
    assert [gate.y for gate in closer.start.places[:6]] == [-74, -171, -219, -316, -122, -268]
    assert place_faults(closer, SIZE) == []
    assert abreast(arena(), SIZE, [4]) == abreast(arena(), SIZE, [8]) == arena()


def test_it_takes_a_head_start_away_and_confirms_that_on_fresh_seeds():
    balance = Balance([design(head_start(0, 600))], 1, 20)
    steps = []
    with Pool(jobs=1) as pool:
        balance.search(pool, lambda: steps.append(1))
        balance.confirm(pool, lambda: steps.append(1))
    first, second = balance.arena.start.places
    assert abs(first.x - second.x) < 300
    assert (balance.proofs[0].first_seed, balance.proofs[0].design.board) == (1 + balance.openings, balance.arena)
    assert len(steps) == balance.total


@pytest.mark.parametrize(("shares", "is_moved"), [([1.15, 0.85], False), ([1.25, 0.75], True)])
def test_gates_move_only_if_a_place_is_clearly_favoured(monkeypatch, shares, is_moved):
    monkeypatch.setattr(Openings, "shares", shares)
    balance = Balance([design(head_start(0, 60))], 1, 1)
    with Pool(jobs=1) as pool:
        balance.search(pool)
    assert (len(balance.as_json()["candidates"]) > 1) == is_moved


@pytest.mark.parametrize(("shares", "is_laid_out"), [([1.25, 0.75], False), ([1.35, 0.65], True)])
def test_a_grid_is_laid_out_only_if_a_designer_s_gates_cannot_be_mended(monkeypatch, shares, is_laid_out):
    monkeypatch.setattr(Openings, "shares", shares)
    monkeypatch.setattr("auriga.lab.chariots.openings._play_opening", lambda _match: None)
    balance, steps = Balance([design(head_start(0, 240))], 1, 1), []
    with Pool(jobs=1) as pool:
        balance.search(pool, lambda: steps.append(1))
    assert any(not each["start"].get("places") for each in balance.as_json()["candidates"]) == is_laid_out
    assert len(steps) + 1 == balance.total


def test_a_fair_verdict_from_few_races_says_what_they_cannot_rule_out(monkeypatch):
    monkeypatch.setattr("auriga.lab.chariots.balance.FAIR", 1.7)
    balance = Balance([design()], 1, 6)
    with Pool(jobs=1) as pool:
        balance.confirm(pool)
    best = max(rate["high"] for rate in balance.proofs[0].as_json()["win_rate_by_place"])
    assert balance.is_fair
    assert f"cannot rule out {2 * best:.2f} times" in list(balance.reasons())[-1]


def test_a_search_that_is_stopped_claims_nothing():
    balance = Balance([design()], 1, 10)
    with Pool(jobs=1) as pool:
        balance.search(pool, pool.stop)
        balance.confirm(pool)
    assert (balance.arena, balance.is_fair) == (arena(), False)
    assert list(balance.reasons())[-1].startswith("It is not shown to be fair")
