import pytest

from auriga.core.match import Match
from auriga.games.chariots.actions import Drive, Plan
from auriga.games.chariots.box import BOX
from tests.games.chariots.scenario import CURVE, STRAIGHT, URGED, Scene, chariot, far


@pytest.mark.parametrize(
    ("plan", "speed", "harness"),
    [
        (STRAIGHT, 3, 30),
        (URGED, 3, 29),
        (Plan("straight", "whip", 1), 4, 27),
        (Plan("straight", "whip", 2), 5, 27),
        (Plan("straight", "slow", -1), 2, 30),
        (Plan("straight", "slow", -2), 1, 30),
        (CURVE, 3, 30),
        (Plan("curve", "slow", -1), 2, 30),
    ],
)
def test_a7_an_order_changes_speed_and_wears_the_harness(plan, speed, harness):
    scene = Scene(chariot(), phase="plan")
    assert len(scene.choices()) == 8
    scene.act(plan)
    assert (scene[0].speed, scene[0].harness) == (speed, harness)


@pytest.mark.parametrize(
    ("sheet", "plan", "reason"),
    [
        ({}, Plan("curve", "urge"), "On a curve"),
        ({}, Plan("curve", "whip", 1), "On a curve"),
        ({}, Plan("curve", "slow", -2), "On a curve"),
        ({}, Plan("straight", "hold", 1), "hold, urge, whip +1, whip +2, slow"),
        ({}, Plan("straight", "whip", 3), "hold, urge, whip +1, whip +2, slow"),
        ({"speed": 5}, Plan("straight", "whip", 2), "between 1 and 6"),
        ({"speed": 2}, Plan("straight", "slow", -2), "between 1 and 6"),
        ({"harness": 2}, Plan("straight", "whip", 1), "takes 3 harness, and you have 2"),
        ({"harness": 0}, URGED, "takes 1 harness"),
    ],
)
def test_a7_a11_a_plan_that_is_not_allowed_is_not_offered_and_says_why(sheet, plan, reason):
    scene = Scene(chariot(**sheet), phase="plan")
    assert plan not in scene.choices()
    assert reason in scene.refusal(plan)


def test_a7_a_plan_is_secret_and_unpaid_until_all_have_planned():
    whip = Plan("straight", "whip", 2)
    scene = Scene(chariot(), far(), phase="plan").act(whip, seat=1)
    assert scene.view(1).race.chariots[1].plan == whip
    assert scene.view(0).race.chariots[1] == far(plan=None)
    assert "whip" not in repr(scene.events)
    assert scene.race.to_act == (0,)
    scene.act(STRAIGHT)
    assert scene.view(0).race.chariots[1] == far(plan=whip, speed=5, harness=27)


def test_undo_takes_back_a_plan_but_not_once_the_plans_are_shown():
    match = Match(BOX.set_up(["human", "human"]), 1)
    match.act(0, URGED)
    assert match.can_undo
    match.act(1, STRAIGHT)
    assert not match.can_undo


def test_a8_the_order_of_moving_is_the_standings_as_the_round_began():
    scene = Scene(chariot(100, -100, speed=6), chariot(200, -300, speed=1), chariot(150, -200), phase="plan")
    for seat in range(3):
        scene.act(STRAIGHT, seat=seat)
    movers = [scene.act(Drive()).event("move").seat for _seat in range(3)]
    assert movers == [1, 2, 0]
    assert (scene.race.round, scene.race.phase) == (3, "plan")


def test_an_action_of_another_phase_says_what_is_due():
    assert Scene(chariot(), phase="plan").refusal(Drive()) == "It is time to plan."
    assert Scene(chariot()).refusal(STRAIGHT) == "It is time to lay the template."
