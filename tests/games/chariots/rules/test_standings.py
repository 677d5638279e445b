import pytest

from auriga.core.game import Outcome
from auriga.core.values import replace
from auriga.games.chariots.actions import Attack, Defend, Drive, Plan
from auriga.games.chariots.rules.standings import current_lap
from tests.games.chariots.scenario import STANDARD, Scene, chariot, far, near

DOOMED = {"x": 800, "speed": 4, "wheels": (4, 4)}


def test_a16_standings_go_by_laps_then_by_the_way_round():
    places = [(100, -200, 0), (700, -200, 0), (700, 200, 0), (-100, 200, 0), (-800, 0, 0), (-100, -200, 0)]
    scene = Scene(*(chariot(*place) for place in places), chariot(10, -300, laps=1))
    assert scene.game.standings(scene.race) == (6, 5, 4, 3, 2, 1, 0)


def test_a16_a_tie_goes_to_the_chariot_nearer_the_spina_whatever_the_rounding():
    scene = Scene(chariot(100 + 1e-11, -300), chariot(100, -100))
    assert scene.game.standings(scene.race) == (1, 0)


def test_a17_the_start_is_no_lap():
    scene = Scene(chariot(-30, laps=-1))
    assert current_lap(STANDARD, scene[0]) == 1
    assert (scene.act(Drive()).told, scene[0].laps) == (["move"], 0)


def test_a17_a_crossing_counts_forwards_and_counts_against_backwards_and_only_below_the_spina():
    assert Scene(chariot(-100)).act(Drive()).event("lap").laps == 1
    assert Scene(chariot(100, heading=180, laps=1)).act(Drive())[0].laps == 0
    assert Scene(chariot(-100, 200)).act(Drive())[0].laps == 0


def test_a17_a_defender_that_brakes_back_over_the_line_loses_the_lap():
    scene = Scene(chariot(20, laps=1), chariot(20, -150, laps=1), phase="attack")
    assert scene.act(Attack(1, "car")).act(Defend("brake"), 1, 1, 1, 6, 6)[1].laps == 0


def test_a17_a_chariot_shunted_over_the_line_finishes_only_by_its_own_move():
    scene = Scene(chariot(-200, laps=2), chariot(-10, laps=2), shunts=True).act(Drive())
    assert (scene[1].laps, scene[1].status) == (3, "running")
    assert scene.act(Drive()).outcome.winner == 1


def test_a17_a_finisher_leaves_before_any_bump_and_the_round_is_played_out():
    scene = Scene(chariot(-100, laps=2), chariot(100, laps=1), chariot(-150, laps=2, y=-300), far(laps=2))
    assert scene.act(Drive()).told == ["move", "finish"]
    assert (scene.at(), scene[0].harness, scene.race.poses()[0], scene.outcome) == (near(40, -200, 0), 30, None, None)
    scene.act(Drive()).act(Drive()).act(Drive())
    assert scene.outcome == Outcome("finish", 0, (0, 2, 3, 1))


def test_a17_a_finisher_does_not_crash():
    scene = Scene(chariot(-50, -330, 340, speed=6, laps=2, wheels=(1, 1))).act(Drive())
    assert (scene.event("move").stopped_by, scene.outcome) == ("edge", Outcome("finish", 0, (0,)))


def test_a17_the_last_chariot_running_wins_at_once_and_the_latest_wreck_ranks_higher():
    scene = Scene(chariot(**DOOMED), chariot(**DOOMED, y=-300), far()).act(Drive())
    assert scene.outcome is None
    assert scene.act(Drive()).outcome == Outcome("last_running", 2, (2, 1, 0))


def test_a17_a_last_chariot_running_does_not_beat_a_finisher():
    scene = Scene(chariot(-100, laps=2), chariot(**DOOMED), far()).act(Drive()).act(Drive())
    assert scene.outcome is None
    assert scene.act(Drive()).outcome == Outcome("finish", 0, (0, 2, 1))


def test_a17_a_race_goes_on_until_its_people_finish():
    scene = Scene(chariot(-100, laps=2), chariot(-300, -300, laps=2), far(), people=[1], edition="second")
    assert scene.act(Drive()).act(Drive()).act(Drive()).outcome is None
    scene.act(Plan("straight")).act(Plan("straight")).act(Drive()).act(Drive())
    assert scene.outcome == Outcome("finish", 0, (0, 1, 2))


@pytest.mark.parametrize(("people", "edition"), [([2], "first"), ([], "second"), ([0], "second"), ([1], "second")])
def test_a17_it_does_not_go_on_for_bots_finishers_or_wrecks_or_in_the_first_edition(people, edition):
    scene = Scene(chariot(-100, laps=2), chariot(**DOOMED), far(), people=people, edition=edition)
    assert scene.act(Drive()).act(Drive()).act(Drive()).outcome == Outcome("finish", 0, (0, 2, 1))


def test_a17_a_lone_chariot_races_on_and_if_wrecked_nobody_wins():
    assert Scene(chariot()).act(Drive()).outcome is None
    assert Scene(chariot(**DOOMED)).act(Drive()).outcome == Outcome("none_running", None, (0,))


@pytest.mark.parametrize(("round", "outcome"), [(199, None), (200, Outcome("limit", None, (1, 0)))])
def test_a17_after_200_rounds_nobody_wins(round, outcome):
    assert Scene(chariot(), far(), round=round).act(Drive()).act(Drive()).outcome == outcome


def test_progress_runs_from_about_0_to_1():
    scene = Scene(chariot(-30, laps=-1), chariot(0, 200, laps=1), arena=replace(STANDARD, laps=2))
    assert [scene.game.progress(scene.race, seat) for seat in (0, 1)] == pytest.approx([0, 0.75], abs=0.01)
