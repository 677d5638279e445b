import pytest

from auriga.core.values import replace
from auriga.games.chariots.actions import Drive, Faction, Pass
from auriga.geometry.path import Path
from auriga.geometry.sweep import pose_rows
from tests.games.chariots.scenario import CURVE, STRAIGHT, URGED, Scene, chariot, far, near

TURN = {"x": 600, "speed": 2, "plan": CURVE}
EDGE = {"y": -385}
EXAMPLES = {
    1: ({}, Drive(), None, (240, -200, 0), None),
    2: ({}, Drive(slide=25), None, (240, -175, 0), None),
    3: ({}, Drive(tilt=15), None, (232.84, -145.65, 15), None),
    4: ({}, Drive(tilt=15, straighten=True), None, (232.84, -145.65, 0), None),
    5: ({"speed": 4}, Drive(brake=2), None, (180, -200, 0), None),
    6: ({"plan": URGED}, Drive(), None, (300, -200, 0), None),
    7: (TURN, Drive("left"), None, (770, -30, 90), None),
    8: (TURN | {"speed": 3}, Drive("left", brake=1), None, (826.87, -69.02, 60), None),
    9: (TURN, Drive("left", slide=-40), None, (770, -70, 90), None),
    10: (TURN, Drive("left", tilt=30), None, (666.24, 17.22, 120), None),
    11: (TURN | {"horse_damage": 7}, Drive("left"), None, (766.80, -89.77, 77.72), None),
    12: (TURN, Drive("left"), (740, -140, 30), (695.38, -183.80, 27.84), "chariot"),
    13: ({"speed": 6}, Drive(), (200, -190, 0), (140, -200, 0), "chariot"),
    14: ({}, Drive(), (150, -170, 0), (240, -200, 0), None),
    15: ({}, Drive(), (150, -170.1, 0), (90, -200, 0), "chariot"),
    16: ({"speed": 1}, Drive(), (-60, -200, 0), (120, -200, 0), None),
    17: ({"speed": 1}, Drive(), (60, -200, 0), (0, -200, 0), "chariot"),
    18: ({"plan": CURVE}, Drive("left"), None, (218.02, -83.54, 63.55), "spina"),
    19: ({"x": 800, "speed": 4}, Drive(), None, (970, -200, 0), "edge"),
    20: (EDGE | {"speed": 2}, Drive(), None, (180, -385, 0), None),
    21: (EDGE | {"speed": 1, "plan": CURVE}, Drive("left"), None, (30, -385, 0), "edge"),
}


@pytest.mark.parametrize("number", EXAMPLES)
def test_worked_example(number):
    sheet, drive, other, end, stopped_by = EXAMPLES[number]
    scene = Scene(chariot(**sheet), chariot(*other) if other else far())
    moved = scene.act(drive, *([1] if stopped_by in ("edge", "spina") else [])).event("move")
    assert ((moved.end.x, moved.end.y, moved.end.heading), moved.stopped_by) == (near(*end), stopped_by)
    animated = Path.of(scene.game.templates, moved.start, moved.move).pose_at(moved.share)
    assert animated.centre == near(*end[:2])


@pytest.mark.parametrize(("damage", "plan", "x"), [(6, STRAIGHT, 240), (7, STRAIGHT, 180), (12, URGED, 240)])
def test_a22_horses_with_7_damage_move_a_length_less(damage, plan, x):
    assert Scene(chariot(horse_damage=damage, plan=plan)).act(Drive()).at() == near(x, -200, 0)


@pytest.mark.parametrize(("harness", "left"), [(30, 29), (0, 0)])
def test_a14_a_bump_costs_a_point_of_speed_and_one_of_harness_if_there_is_any(harness, left):
    scene = Scene(chariot(harness=harness), chariot(200)).act(Drive())
    assert scene.told == ["move", "bump"]
    assert (scene.event("bump").other, scene.event("bump").point) == (1, near(170, -200))
    assert (scene[0].harness, scene[0].next_speed, scene[1]) == (left, 2, chariot(200))


@pytest.mark.parametrize(("mover", "struck", "sent"), [(0, 0, 30), (2, 0, 36), (0, 2, 24)])
def test_a14_a24_a_shunt_sends_10_for_each_point_of_speed_and_goes_by_mass(mover, struck, sent):
    pair = chariot(faction=Faction(chariot=mover)), chariot(200, faction=Faction(chariot=struck))
    scene = Scene(*pair, shunts=True).act(Drive())
    assert scene.at(1) == near(200 + sent, -200, 0)
    assert scene.event("shunt").end == scene[1].pose


def test_a14_a_shunted_chariot_stops_harmlessly_at_what_is_in_its_way():
    scene = Scene(chariot(800, speed=6), chariot(960), shunts=True).act(Drive())
    assert scene.at(1) == near(970, -200, 0)
    assert replace(scene[1], pose=chariot(960).pose) == chariot(960)


@pytest.mark.parametrize(
    ("start", "wall", "wheels", "heading"),
    [
        ((0, -330, -20), "edge", (10, 6), 0),
        ((0, -120, 20), "spina", (6, 10), 0),
        ((800, -200, 0), "edge", (6, 10), 90),
        ((0, 200, 270), "spina", (6, 10), 180),
        ((0, 330, 20), "edge", (6, 10), 180),
    ],
)
def test_a15_a_crash_hurts_the_wheel_on_its_side_stops_the_chariot_and_sets_it_right(start, wall, wheels, heading):
    scene = Scene(chariot(*start, speed=4), chariot(-500)).act(Drive(), 1)
    assert scene.told == ["move", "crash", "wheel", "set_right"]
    assert (scene.event("crash").wall, scene[0].wheels, scene[0].speed) == (wall, wheels, 1)
    assert scene[0].pose.heading == pytest.approx(heading)
    assert 15 - 1e-6 <= scene.circus.sweeper.clearance(scene[0].pose, pose_rows([])) < 25
    assert scene.game.progress(scene.race, 0) <= scene.game.progress(
        scene.race.with_chariot(0, pose=scene.event("move").end), 0
    )


@pytest.mark.parametrize(("gap", "is_set_right"), [(0, True), (29, True), (30, False)])
def test_a15_a_bump_within_30_of_the_start_sets_the_chariot_right_unharmed(gap, is_set_right):
    scene = Scene(chariot(100), chariot(160 + gap), round=1).act(Drive())
    assert ("set_right" in scene.told) == is_set_right
    assert scene[0].wheels == (10, 10)
    assert (scene.circus.sweeper.clearance(scene[0].pose, pose_rows([scene[1].pose])) > 14.99) == is_set_right


def test_after_a_bump_nothing_overlaps_and_the_chariots_part_freely():
    scene = Scene(chariot(), chariot(200, -190), round=1).act(Drive())
    assert scene.circus.sweeper.clearance(scene[0].pose, pose_rows([scene[1].pose])) >= -0.001
    assert scene.act(Drive()).told == ["move"]


def test_a_move_of_no_length_is_no_bump():
    scene = Scene(chariot(speed=1, horse_damage=7), chariot(60), round=1).act(Drive(brake=1))
    assert (scene.told, scene.at()) == (["move"], near(0, -200, 0))


def test_straightening_cannot_swing_a_corner_off_the_table():
    start = chariot(853.5, heading=30, speed=1)
    assert Scene(start, far()).act(Drive(tilt=-30)).at() == near(969.48, -185, 0)
    assert Scene(start, far()).act(Drive(tilt=-30, straighten=True), 1).event("crash").wall == "edge"


def test_a_heading_of_nearly_360_drives_like_0():
    scene = Scene(chariot(heading=359.999), chariot(240, -150)).act(Drive())
    assert (scene.at()[:2], scene.race.phase) == (near(240, -200), "attack")
    assert scene.act(Pass()).race.to_act == (1,)
