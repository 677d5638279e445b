"""Driving to a distant space."""

import pytest

from auriga.games.road.actions import Bonus, Drift, Drive
from auriga.games.road.display.display import RoadDisplay
from auriga.games.road.display.draft import Draft
from auriga.scene.gestures import Click, Hover
from tests.games.road.display.test_display import after, page
from tests.games.road.scenario import Scenario, aL, aM, bL, bM, bS

SAND = {(4, 2): "."}
"""Under aM, which so gets no road bonus."""


def driven_to(race, space):
    """The actions that one click leads to, played as the window plays them."""
    display, played = RoadDisplay(race.game), []
    draft = after(race, Hover(("goal", space)), Click(("goal", space)))
    while action := display.automatic(race.view, draft):
        played.append(action)
        draft = display.draft(race.do(action).view, draft)
    return played


def test_one_click_drives_all_the_way_with_the_bonus():
    race = Scenario().die(2)
    assert driven_to(race, (8, 2)) == [Drive((5, 2)), Drive((6, 2)), Bonus(True), Drive((7, 2)), Drive((8, 2))]
    assert race.stage == "assign"


def test_a_route_that_has_not_been_pointed_at_is_first_shown():
    race, click = Scenario().die(3), Click(("goal", (7, 2)))
    assert after(race, click) == Draft(pointed=(7, 2))
    assert len(after(race, click, click).legs) == 3


@pytest.mark.parametrize(("hazard", "end"), [("clear", (8, 2)), ("mud", (5, 2))])
def test_the_car_waits_if_a_hazard_changes_its_move(hazard, end):
    race = Scenario(hazards={(5, 2): hazard}, ground=SAND).die(4)
    driven_to(race, (8, 2))
    assert race.at(aM) == end


def test_with_the_bonus_open_a_click_takes_it_but_a_click_on_a_target_stays():
    race = Scenario({bL: (6, 2)}).die(1).drive("F")
    assert ("goal", (6, 2)) not in [area.target for area in page(race).scene.areas]
    assert after(race, Click(("vehicle", bL))) == Bonus(False)
    assert driven_to(race, (6, 1)) == [Bonus(True), Drive((5, 1)), Drive((6, 1))]


def test_a_fatal_step_is_forgotten_once_the_pointer_leaves_it():
    race, edge = Scenario({aM: (4, 0)}).die(2), ("space", (4, -1))
    assert after(race, Click(edge), Hover(("space", (5, 0))), Hover(edge), Click(edge)).fatal_step == (4, -1)


@pytest.mark.parametrize(
    ("race", "space", "words", "tone"),
    [
        (Scenario().die(3), (7, 2), "You may then take the road bonus.", "plain"),
        (Scenario(ground={(5, 2): "~"}).die(3), (5, 2), "Mud takes 2 moves. Forfeits the road bonus. 1 move", "plain"),
        (Scenario(hazards={(5, 2): "oil", (6, 2): "oil"}, ground=SAND).die(3), (7, 2), "2 hidden hazards", "accent"),
        (Scenario({bM: (7, 2)}, ground={(8, 2): "#"}).die(3), (7, 2), "Fatal directions: 1 of 6.", "accent"),
        (Scenario({bM: (5, 2)}, ground=SAND).die(2).do(Drift(3)), (6, 2), "drift through Blue's medium car", "plain"),
        (Scenario({aM: (22, 2), aL: (3, 3), bS: (7, 1)}).die(3), (24, 2), "which eliminates 1L and 2S.", "accent"),
        (Scenario({aM: (22, 2)}, final=True).die(3), (24, 2), "you win!", "plain"),
    ],
)
def test_pointing_tells_the_risks(race, space, words, tone):
    shown = page(race, Hover(("space", space)))
    assert words in shown.detail
    assert shown.tone == tone
