import math
from random import Random

import pytest

from auriga.games.chariots.actions import Attack, Drive, Pass
from auriga.games.chariots.rules.attacks import reaches, why_not_attack
from auriga.geometry.sweep import pose_rows
from auriga.geometry.templates import PARTS
from tests.games.chariots.scenario import Scene, chariot, far, near


def level(scene):
    return [reach.part for reach in reaches(scene.circus, scene.race, 0) if 0 in reach.pivots]


@pytest.mark.parametrize(
    ("other", "parts"),
    [
        ((180, -150, 0), ["horses", "car"]),
        ((225, -250, 0), ["car"]),
        ((135, -150, 0), ["horses"]),
        ((180, -140, 0), []),
        ((180, -140, 60), []),
    ],
)
def test_a18_worked_example(other, parts):
    scene = Scene(chariot(180), chariot(*other), phase="attack")
    assert level(scene) == parts
    assert [part for part in PARTS if not why_not_attack(scene.circus, scene.race, 0, Attack(1, part))] == parts


def test_a18_an_attack_is_offered_right_after_the_move_and_only_once():
    scene = Scene(chariot(), chariot(240, -150), chariot(240, -250)).act(Drive())
    assert {Pass(), Attack(1, "horses"), Attack(2, "car")} <= set(scene.choices())
    scene.act(Attack(1, "car")).act(scene.choices()[-1], 1, 1)
    assert (scene.race.phase, scene.race.to_act) == ("move", (1,))


def test_a18_there_is_no_attack_in_round_1_nor_with_nobody_in_reach():
    assert Scene(chariot(), chariot(240, -150), round=1).act(Drive()).race.phase == "move"
    assert Scene(chariot(), far()).act(Drive()).race.phase == "move"


def test_a18_there_is_an_attack_after_a_bump_but_none_after_a_crash():
    assert Scene(chariot(), chariot(200), chariot(140, -150)).act(Drive()).race.phase == "attack"
    crashed = Scene(chariot(800, speed=4), chariot(905, -250, 90)).act(Drive(), 1)
    assert reaches(crashed.circus, crashed.race, 0)
    assert crashed.race.phase == "move"


def test_a19_a_pivot_brings_a_rival_into_reach_for_1_wear_and_the_chariot_stays_turned():
    scene = Scene(chariot(180), chariot(180, -140), phase="attack")
    assert "not level" in scene.refusal(Attack(1, "horses"))
    scene.act(Attack(1, "horses", 12.5))
    assert (scene.at(), scene[0].harness, scene.race.to_act) == (near(180, -200, 12.5), 29, (1,))


@pytest.mark.parametrize(
    ("sheet", "other", "attack", "reason"),
    [
        ({}, (180, -140), Attack(1, "car", 30.5), "30° at most"),
        ({}, (180, -140), Attack(1, "car", math.nan), "30° at most"),
        ({}, (180, -168), Attack(1, "car", 20), "no room"),
        ({"y": -384}, (180, -324), Attack(1, "car", -10), "no room"),
        ({"harness": 0}, (180, -140), Attack(1, "horses", 10), "takes 1 harness"),
        ({}, (225, -250), Attack(1, "horses"), "Only its car"),
        ({}, (135, -150), Attack(1, "car"), "Only its horses"),
        ({}, (180, -150), Attack(0, "car"), "Only a rival"),
        ({}, (180, -150), Attack(-1, "car"), "Only a rival"),
    ],
)
def test_a18_a19_an_attack_that_is_not_allowed_says_why(sheet, other, attack, reason):
    scene = Scene(chariot(180, **sheet), chariot(*other), phase="attack")
    assert attack not in scene.choices()
    assert reason in scene.refusal(attack)


def test_the_pivots_offered_are_the_whole_degrees_that_the_rules_allow():
    random, offered, missed = Random(1), 0, 0
    for _case in range(40):
        other = chariot(180 + random.uniform(-70, 70), -200 + random.uniform(-70, 70), random.uniform(-70, 70) % 360)
        scene = Scene(chariot(180), other, phase="attack")
        if scene.circus.sweeper.clearance(scene[0].pose, pose_rows([other.pose])) > 0:
            every = (Attack(1, part, pivot) for part in PARTS for pivot in range(-30, 31))
            allowed = {attack for attack in every if not why_not_attack(scene.circus, scene.race, 0, attack)}
            listed = set(scene.choices()) - {Pass()}
            assert listed <= allowed
            offered, missed = offered + len(listed), missed + len(allowed - listed)
    assert missed < offered / 200


def test_the_option_attack_cost_is_paid_on_top_of_a_pivot_and_bars_those_who_cannot_pay():
    scene = Scene(chariot(180), chariot(180, -140), phase="attack", attack_cost=2)
    assert scene.act(Attack(1, "horses", 10))[0].harness == 27
    assert Scene(chariot(harness=1), chariot(240, -150), attack_cost=2).act(Drive()).race.phase == "move"
