"""A designer changes a rule, by a flag or in the arena's file, and sees it in play."""

import json
from pathlib import Path

import pytest

from auriga.core.values import type_of
from auriga.games.chariots.box import BOX
from auriga.games.chariots.rules.amounts import AMOUNTS
from auriga.games.chariots.rules.options import OPTIONS
from auriga.games.registry import load_match
from auriga.geometry.templates import USUAL_CHARIOT, scaled_set
from auriga.ui.screens.lineup import Lineup

ROOT = Path(__file__).parents[4]
SAMPLE = ROOT / "tests" / "samples" / "v1" / "arena-design.toml"
ARENA = "laps = 2\n[table]\nlength = 1400\nwidth = 700\n[spina]\nradius = 40\nsections = [700]\n"
CHANGES = {
    "harness": 40,
    "wheel_points": 25,
    "start_speed": 2,
    "whip_wear": 2,
    "urge_lengths": 2,
    "line_wear": 0,
    "standing_dice": 2,
    "die_sides": 3,
}


def design(folder, rules):
    (path := folder / "design.toml").write_text(ARENA + "[rules]\n" + rules, encoding="utf-8")
    return path


@pytest.mark.parametrize("by", ["flag", "file"])
def test_eight_changes_show_in_a_race(auriga, tmp_path, by):
    settings = [f"{key}={value}" for key, value in CHANGES.items()]
    path = design(tmp_path, "\n".join(settings) if by == "file" else "")
    flags = [f"--rule={setting}" for setting in settings] if by == "flag" else []
    ran = auriga("simulate", "chariots", "--arena", path, "--games", 1, "--save", tmp_path / "saves", *flags)
    assert (ran.status, ran.err) == (0, "")
    (match,) = map(load_match, (tmp_path / "saves").glob("*.json"))

    def told(kind):
        return [event for event in match.events() if type_of(event) == kind]

    first = match.steps[0].state.chariots[0]
    assert (first.harness, first.wheels, first.speed) == (40, (25, 25), 2)
    assert {shown.wear for shown in told("plan") if shown.plan.order == "whip"} == {2}
    assert max(moved.move.extra for moved in told("move")) == 120
    assert {moved.wear for moved in told("move") if moved.manoeuvre == "change_line" and not moved.move.brake} == {0}
    assert {len(blow.attack_dice) for blow in told("attack") if blow.answer == "nothing"} == {2}
    assert max(max(blow.attack_dice) for blow in told("attack")) == 3


def test_the_sample_is_a_whole_design_and_a_flag_overrides_it():
    game = BOX.set_up(["bot"], SAMPLE, {"harness": 12})
    rules, templates = game.circus.rules, game.templates
    assert (rules.edition, rules.whip_wear, rules.harness, rules.top_speed) == ("second", 2, 12, 8)
    assert (templates.chariot.length, templates.curve_degrees, templates.key.arms) == (80, 120, (10, 25))


def test_the_menu_takes_its_players_and_rules_from_the_file():
    lineup = Lineup(BOX)
    lineup.choose_board(SAMPLE)
    game = lineup.game()
    assert (len(game.seats), game.options["whip_wear"], game.templates.chariot.width) == (5, 2, 40)


def test_rules_may_be_written_in_spanish(tmp_path):
    options = BOX.set_up(["bot"], design(tmp_path, '"Desgaste del látigo" = 2\natelaje = 20')).options
    assert (options["whip_wear"], options["harness"]) == (2, 20)


@pytest.mark.parametrize(
    ("text", "problem"),
    [
        ("wip_wear = 2", "Did you mean 'whip_wear'?"),
        ("harness = 300", "give 0 to 99"),
        ("start_speed = 7", "the templates go up to 6"),
        ("[templates]\ncurve_degrees = 181", "180"),
        ("[templates]\nstraights = [60, 120]", "straights"),
    ],
)
def test_check_refuses_a_design_that_cannot_be_played(auriga, tmp_path, text, problem):
    ran = auriga("check", design(tmp_path, text))
    assert ran.status == 2
    assert problem in ran.err


def test_check_and_the_lab_warn_of_an_idle_option(auriga, tmp_path):
    path, warning = design(tmp_path, "harness_points = 3"), "Rule harness_points has no effect with factions=off."
    assert json.loads(auriga("check", path, "--json").out)["warnings"] == [warning]
    test = ("arena", "test", path, "--games", 1, "--seats", "easy", "--jobs", 1)
    assert auriga(*test).err.count(warning) == 1
    assert warning not in auriga(*test, "--rule", "factions=on").err


@pytest.mark.parametrize(
    ("options", "warning"),
    [
        ({"shunt_distance": 20}, "shunt_distance has no effect with shunts=off"),
        ({"most_whip": 0, "whip_wear": 1}, "whip_wear has no effect with most_whip=0"),
        ({"most_brake": 0, "most_curve_brake": 0, "brake_wear": 1}, "brake_wear has no effect with most_brake=0"),
        ({"first_attack_round": 31, "most_rounds": 30, "attack_dice": 4}, "attack_dice has no effect with first_"),
        ({"factions": True, "faction_points": 2, "most_quality": 3}, "most_quality has no effect with faction_points"),
        ({"most_whip": 3}, "most_whip has no effect with only 3 sizes"),
        ({"edition": "second", "brake_wear": 3}, "ramming pays"),
    ],
)
def test_what_is_odd_gets_one_warning(options, warning):
    (found,) = BOX.warnings(options, scaled_set(USUAL_CHARIOT, 3))
    assert warning in found


@pytest.mark.parametrize("edition", OPTIONS[0].settings())
def test_no_edition_gets_a_warning(edition):
    assert BOX.warnings({"edition": edition, "factions": True}, scaled_set(USUAL_CHARIOT)) == []


@pytest.mark.parametrize("page", ["chariots.md", "es/cuadrigas.md"])
def test_the_manual_gives_every_amount_with_its_default(page):
    text = (ROOT / "docs" / page).read_text(encoding="utf-8")
    assert [each.key for each in AMOUNTS if f"`{each.key}` {each.default_in('second')}" not in text] == []
