import pytest

from auriga.core.match import Match
from auriga.games.chariots.actions import Drive, Faction, PickFaction
from auriga.games.chariots.box import BOX
from auriga.games.chariots.rules.factions import Limits, limits
from tests.games.chariots.scenario import CURVE, URGED, Scene, chariot, far, near


def test_a24_in_the_basic_game_all_are_equal():
    race = Match(BOX.set_up(["bot"] * 2), 1).state
    assert (race.phase, {each.faction for each in race.chariots}) == ("plan", {Faction()})


def test_a24_in_the_advanced_game_each_seat_first_picks_a_faction():
    match = Match(BOX.set_up(["bot"] * 2, options={"factions": "on"}), 1)
    assert len(match.game.choices(match.view(0))) == 50
    match.act(0, PickFaction(Faction(harness=2, driver=2)))
    match.act(1, PickFaction(Faction(horses=1)))
    assert (match.state.phase, [each.harness for each in match.state.chariots]) == ("plan", [42, 30])


@pytest.mark.parametrize(
    ("faction", "reason"),
    [(Faction(2, 2, 1, 0), "only 4 points"), (Faction(driver=3), "0 to 2"), (Faction(2, 2, 2, -2), "0 to 2")],
)
def test_a24_there_are_4_points_and_2_at_most_for_a_quality(faction, reason):
    assert reason in Scene(chariot(), far(), phase="faction", factions=True).refusal(PickFaction(faction))


def test_a24_a_driver_slides_and_tilts_further():
    driver = chariot(faction=Faction(driver=2))
    assert Scene(driver).act(Drive(slide=50)).at() == near(240, -150, 0)
    assert "tilts 40°" in Scene(driver).refusal(Drive(tilt=40.1))


def test_a24_horses_give_an_optional_extra_on_straights_only():
    sheet = {"faction": Faction(horses=2)}
    assert Scene(chariot(**sheet), horses_extra=20).act(Drive()).at() == near(240, -200, 0)
    assert Scene(chariot(**sheet, plan=URGED), horses_extra=20).act(Drive(extra=40)).at() == near(340, -200, 0)
    assert "40 mm at most" in Scene(chariot(**sheet), horses_extra=20).refusal(Drive(extra=41))
    assert "only on a straight" in Scene(chariot(**sheet, plan=CURVE)).refusal(Drive("left", extra=1))


def test_a24_the_amounts_are_options():
    scene = Scene(chariot(), phase="faction", driver_slide=1, driver_tilt=2, horses_extra=3, harness_points=4)
    assert limits(scene.circus, Faction(driver=2, horses=1)) == Limits(42, (19, 34), False, 3)
    assert scene.act(PickFaction(Faction(harness=1)))[0].harness == 34


def test_a24_each_point_of_horses_gives_30_by_default():
    assert limits(Scene(chariot()).circus, Faction(horses=2)).extra == 60
