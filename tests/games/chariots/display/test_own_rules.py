"""What is shown follows the design's rules and templates."""

import pytest

from auriga.core.values import replace
from auriga.games.chariots.display.display import ChariotsDisplay
from auriga.geometry import shapes
from auriga.geometry.templates import USUAL_CHARIOT, scaled_set
from auriga.scene.page import Label, Row
from tests.games.chariots.scenario import CURVE, Scene, chariot


def page(scene):
    display = ChariotsDisplay(scene.game)
    return display.page(scene.view(), display.draft(scene.view(), None))


def buttons(scene):
    return {button.label: button for row in page(scene).controls if isinstance(row, Row) for button in row.buttons}


def test_the_help_gives_the_design_s_numbers():
    rules = {"edition": "designer", "whip_wear": 2, "skid_wear": 7, "attack_dice": 4, "laming_damage": 9}
    scene = Scene(chariot(), templates=scaled_set(USUAL_CHARIOT, 8), **rules)
    text = " ".join(block.text for block in ChariotsDisplay(scene.game).guide() if isinstance(block, Label))
    for words in (
        "1 to 8",
        "whip 2 wear",
        "7 wear and 2 speed",
        "costs 3 wear",
        "against your 4",
        "9 damage",
        "cannot tilt",
    ):
        assert words in text


def test_the_buttons_and_their_tips_follow_the_rules():
    mat = page(Scene(chariot(), phase="plan", whip_wear=2, most_whip=3)).controls[0]
    assert "2 wear" in next(tile.button.tip for tile in mat.tiles if tile.button.label == "Whip +3")
    assert "4 wear and 1 speed" in buttons(Scene(chariot(), most_brake=3, brake_wear=4))["Brake 3"].tip


def test_the_preview_gives_a_crash_s_own_damage():
    assert "6 damage" in page(Scene(chariot(900), crash_damage=2)).detail


def test_a_flank_zone_is_as_wide_as_the_rule_says():
    assert shapes.widened_flank_zone(USUAL_CHARIOT, "left", shapes.ORIGIN, 2).bounds == pytest.approx((-30, 15, 30, 75))


@pytest.mark.parametrize("degrees", [1, 45, 180])
def test_the_largest_of_ten_curves_can_be_laid_at_any_angle(degrees):
    templates = replace(scaled_set(USUAL_CHARIOT, 10), curve_degrees=degrees)
    assert "curve 10" in page(Scene(chariot(speed=10, plan=CURVE), templates=templates)).detail
