import math
from random import Random

import pytest

from auriga.core.choices import an_action
from auriga.core.match import Match
from auriga.games.chariots.actions import Drive, Faction, NameManoeuvre
from auriga.games.chariots.box import BOX
from tests.games.chariots.scenario import CURVE, STRAIGHT, Scene, chariot, far

PLANS = {None: STRAIGHT, "left": CURVE, "right": CURVE}


@pytest.mark.parametrize(
    ("drive", "manoeuvre", "wear", "next_speed"),
    [
        (Drive(), "keep_line", 0, 4),
        (Drive(slide=-40), "keep_line", 0, 4),
        (Drive(tilt=7.5), "change_line", 1, 4),
        (Drive(tilt=30, straighten=True), "change_line", 1, 4),
        (Drive(brake=1), "keep_line", 2, 3),
        (Drive(tilt=10, brake=2), "change_line", 5, 2),
        (Drive("left"), "keep_line", 0, 4),
        (Drive("left", slide=-10), "change_line", 1, 4),
        (Drive("left", tilt=5), "skid", 5, 2),
        (Drive("left", brake=1), "keep_line", 2, 3),
        (Drive("left", tilt=5, brake=1), "skid", 7, 1),
    ],
)
def test_a8_a9_the_manoeuvre_follows_from_how_the_template_lies(drive, manoeuvre, wear, next_speed):
    scene = Scene(chariot(500, -300, speed=4, plan=PLANS[drive.side])).act(drive)
    assert scene.told == ["move"]
    assert (scene.event("move").manoeuvre, scene.event("move").wear) == (manoeuvre, wear)
    assert (scene[0].harness, scene[0].speed) == (30 - wear, next_speed)


@pytest.mark.parametrize(
    ("sheet", "drive", "reason"),
    [
        ({}, Drive("left"), "neither side"),
        ({"plan": CURVE}, Drive(), "left or right"),
        ({}, Drive(slide=40.01), "slides 40 mm at most"),
        ({}, Drive(slide=math.nan), "slides 40 mm at most"),
        ({}, Drive(tilt=-30.01), "tilts 30° at most"),
        ({}, Drive(tilt=math.inf), "tilts 30° at most"),
        ({}, Drive(slide=5, tilt=5), "not both"),
        ({}, Drive(extra=1), "0 mm at most"),
        ({}, Drive(extra=-60), "0 mm at most"),
        ({}, Drive(brake=3), "2 of a straight"),
        ({}, Drive(brake=-1), "2 of a straight"),
        ({"plan": CURVE}, Drive("left", brake=2), "1 of a curve"),
        ({"plan": CURVE}, Drive("left", tilt=5, straighten=True), "cannot straighten"),
        ({"speed": 1}, Drive(brake=2), "more sections than it has"),
        ({"harness": 0}, Drive(tilt=1), "takes 1 harness"),
        ({"harness": 2}, Drive(tilt=1, brake=1), "takes 3 harness"),
        ({"harness": 4, "plan": CURVE}, Drive("left", tilt=1), "takes 5 harness"),
    ],
)
def test_a8_to_a11_a_drive_that_is_not_allowed_says_why(sheet, drive, reason):
    assert reason in Scene(chariot(**sheet)).refusal(drive)


def test_a10_with_key_arms_only_the_arms_tilt_and_a_driver_adds_to_each():
    assert "15°, 30°" in Scene(chariot(), key="arms").refusal(Drive(tilt=20))
    scene = Scene(chariot(faction=Faction(driver=1)), key="arms")
    assert {an_action(choice, Random(0)).tilt for choice in scene.choices()} == {0, 20, -20, 35, -35}
    assert scene.act(Drive(tilt=-20)).at()[2] == 340


def test_a11_with_no_harness_only_the_free_choices_remain():
    assert Scene(chariot(harness=0, plan=CURVE)).choices() == [Drive("left"), Drive("right")]
    (sliding,) = Scene(chariot(harness=0)).choices()
    assert (sliding.action, sliding.ranges) == (Drive(), {"slide": (-40, 40)})


def test_a11_speed_losses_add_up_wait_for_the_end_of_the_round_and_stop_at_1():
    scene = Scene(chariot(speed=3, slowed=1), far()).act(Drive(brake=2))
    assert (scene[0].speed, scene[0].slowed) == (3, 3)
    scene.act(Drive())
    assert (scene[0].speed, scene[0].slowed) == (1, 0)


def test_a8_by_eye_the_named_manoeuvre_binds_and_is_paid_for_however_the_template_lies():
    scene = Scene(chariot(600, plan=CURVE), phase="name", tabletop=True)
    assert len(scene.choices()) == 6
    assert "Name your manoeuvre" in scene.refusal(Drive("left"))
    scene.act(NameManoeuvre("change_line", "left"))
    assert "other side" in scene.refusal(Drive("right"))
    assert "does not tilt" in scene.refusal(Drive("left", tilt=5))
    assert scene.act(Drive("left", brake=1))[0].harness == 27


def test_a8_by_eye_a_manoeuvre_must_suit_the_template_and_be_paid_for():
    straight = Scene(chariot(), phase="name", tabletop=True)
    assert "only a curve" in straight.refusal(NameManoeuvre("skid"))
    assert "does not slide" in straight.act(NameManoeuvre("change_line")).refusal(Drive(slide=5))
    curve = Scene(chariot(plan=CURVE, harness=4), phase="name", tabletop=True)
    assert "takes 5 harness" in curve.refusal(NameManoeuvre("skid", "left"))


def test_a8_by_eye_there_is_no_taking_back():
    match = Match(BOX.set_up(["human"], options={"tabletop": True}), 1)
    match.act(0, STRAIGHT)
    match.act(0, NameManoeuvre("keep_line"))
    assert not match.can_undo
