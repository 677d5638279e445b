import pytest

from auriga.games.chariots.actions import Attack, Drive, NameManoeuvre
from auriga.games.chariots.rules.attacks import reaches
from tests.games.chariots.scenario import URGED, Scene, chariot, far


@pytest.mark.parametrize(("edition", "wear"), [("first", 1), ("second", 3), ("designer", 3)])
def test_a14_after_the_first_edition_a_bump_costs_more_than_braking_a_section(edition, wear):
    def after(drive):
        mover = Scene(chariot(), chariot(270), edition=edition).act(drive)[0]
        return 30 - mover.harness, mover.slowed

    assert (after(Drive()), after(Drive(brake=1))) == ((wear, 1), (2, 1))


def test_a19_only_the_first_edition_lets_a_pivot_reach_the_chariot_in_front():
    def behind(**options):
        return Scene(chariot(), chariot(62.5), phase="attack", **options)

    first = behind(edition="first")
    (reach,) = reaches(first.circus, first.race, 0)
    for scene in (behind(edition="second"), behind(edition="designer"), behind(attack_abreast=True)):
        assert reaches(scene.circus, scene.race, 0) == []
        assert "abreast" in scene.refusal(reach.attack)
    assert behind(edition="second", attack_abreast=False).act(reach.attack).told == ["challenge"]


def test_a19_a_chariot_that_is_abreast_may_still_pivot_into_reach():
    scene = Scene(chariot(), chariot(20, -137), phase="attack", edition="second")
    assert "not level" in scene.refusal(Attack(1, "car"))
    assert scene.act(reaches(scene.circus, scene.race, 0)[0].attack).event("challenge").pivot


def test_a9_the_designer_allows_no_tilt_after_urging():
    def urged(edition, **options):
        return Scene(chariot(plan=URGED), far(), edition=edition, **options)

    assert urged("second").act(Drive(tilt=15)).told == ["move"]
    assert urged("designer", phase="name").choices() == [NameManoeuvre("keep_line")]
    assert "urged" in urged("designer").refusal(Drive(tilt=15))
    assert urged("designer").act(Drive(slide=20, brake=1)).told == ["move"]


def test_the_designer_s_game_is_judged_by_eye_with_the_arms_alone():
    scene = Scene(chariot(), far(), edition="designer")
    assert "against an arm" in scene.refusal(Drive(tilt=10))
    assert scene.act(Drive(tilt=15)).race.phase == "name"
