import pytest

from auriga.core.bots import play_out
from auriga.core.commentary import lines as lines_of
from auriga.core.match import Match
from auriga.games.road.actions import Airstrike, Bonus, Drive, Shoot
from auriga.games.road.box import BOX
from tests.games.road.scenario import A, B, Scenario, aL, aM, aS, bL, bM, bS


def log(race, action, *faces):
    before, race.events = race.view, []
    return race.game.narrate_step(before, race.do(action, *faces).events)


@pytest.mark.parametrize(
    ("setting", "ending"),
    [
        ({}, "onto the road"),
        ({"ground": {(6, 2): "~"}}, "into the mud"),
        ({"ground": {(6, 2): "#"}}, "onto the rocks, and is eliminated"),
        ({"hazards": {(6, 2): "clear"}}, "onto a hidden hazard"),
    ],
)
def test_a_throw_says_where_it_went(setting, ending):
    lines = log(Scenario({bM: (5, 2)}, **setting).die(1), Drive((5, 2)), "bottom", "F")
    assert lines[:2] == [
        "Red's medium car slams into Blue's medium car!",
        f"Blue's medium car is thrown forward, {ending}.",
    ]


@pytest.mark.parametrize(
    ("owner", "name", "victim"), [(A, "Red", "Red's own medium car"), (B, "Blue", "Red's medium car")]
)
def test_it_says_whose_chopper_struck(owner, name, victim):
    race = Scenario(ground={(4, 2): "."}).player(owner, chopper=(5, 2)).die(1)
    assert log(race, Drive((5, 2)))[1:] == [f"{name}'s chopper destroys {victim}."]


def test_an_airstrike_says_where_and_who_fires():
    race = Scenario({bL: (10, 2)}).die(1)
    assert log(race, Airstrike(2, (9, 2))) == ["Red calls an airstrike with a 2, over lane 3 of Face 2."]
    assert log(race, Shoot(bL), "M") == ["Red's chopper shoots at Blue's large car, and misses."]


def test_a_dazed_car_s_lurches_are_one_line():
    race = Scenario({bL: (6, 2)}).die(1).drive("F").do(Bonus(False))
    assert log(race, Shoot(bL), "L", "dazed", 3, "F", "F", "FL")[1:] == [
        "Blue's large car takes damage: Dazed.",
        "Blue's large car lurches forward, then forward, then forward and left, onto the road.",
    ]


def test_the_cars_that_a_rolling_eliminates_are_one_line():
    race = Scenario({aM: (23, 2), aS: (1, 1), bS: (2, 2), bL: (3, 3)}).player(B, chopper=(9, 2)).die(1)
    assert log(race, Drive((24, 2))) == [
        "The board rolls: Face 0 is removed, and Face 6 is laid. "
        "Red's small car, Blue's small car and Blue's large car are left behind, and eliminated."
    ]


def test_passing_the_foremost_rival_takes_the_lead_once():
    race = Scenario({aM: (19, 2), bM: (20, 4)}).die(3)
    assert [log(race, Drive((x, 2))) for x in (20, 21, 22)] == [[], ["Red's medium car takes the lead."], []]
    behind_its_own = Scenario({aM: (20, 2), bM: (20, 4), aL: (23, 4)}).die(3)
    assert log(behind_its_own, Drive((21, 2))) == []


@pytest.mark.parametrize(("x", "where"), [(8, "near the start of"), (12, "halfway along"), (15, "near the end of")])
def test_a_plain_move_says_where_it_ends(x, where):
    race = Scenario({aM: (x - 2, 2)}, ground={(x, 2): "."}).die(2)
    assert log(race, Drive((x - 1, 2))) == []
    assert log(race, Drive((x, 2))) == [f"Red's medium car stops in lane 3, {where} Face 2."]


def test_a_move_on_the_road_ends_only_when_the_bonus_is_declined_or_spent():
    declining, taking = Scenario().die(1), Scenario().die(1)
    assert log(declining, Drive((5, 2))) == []
    assert log(declining, Bonus(False)) == ["Red's medium car stops in lane 3, halfway along Face 0."]
    assert log(taking.drive("F"), Bonus(True)) == ["Red's medium car takes the road bonus: +2."]
    assert log(taking.drive("F"), Drive((7, 2))) == ["Red's medium car stops in lane 3, near the end of Face 0."]


@pytest.mark.parametrize("seed", range(3))
def test_a_car_that_is_said_to_stop_drives_no_further_in_that_turn(seed):
    match = play_out(Match(BOX.set_up(["easy"] * 3), seed), [BOX.bot("easy")] * 3)
    stops = [n for n in range(len(match.steps)) if any(" stops in " in line for line in lines_of(match, n, None))]
    assert len(stops) > 10
    assert {match.steps[number].state.table.turn.stage for number in stops[:-1]} <= {"assign", "shoot"}
