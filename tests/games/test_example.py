"""The game of docs/add-a-game.md."""

import json
from random import Random

import pytest

from auriga.games.registry import open_box
from examples.dash.rules import Race, RaceView, Run
from tests.conformance import Conformance


class TestDash(Conformance):
    @pytest.fixture
    def box(self, dash):
        return open_box("dash")


def test_one_line_in_the_registry_gives_a_game_every_command(dash, auriga, tmp_path):
    simulated = auriga("simulate", "dash", "--games", "2", "--jobs", "1", "--save", tmp_path, "--json")
    assert len(json.loads(simulated.out)["results"]) == 2
    save = next(tmp_path.glob("*.json"))
    assert auriga("replay", save, "--verify").status == 0
    assert auriga("render", save, "-o", tmp_path / "race.gif").status == 0
    assert json.loads(auriga("check", "stadium", "--json").out)["length"] == 30


@pytest.mark.parametrize(("paces", "dice"), [(28, 1), (17, 3)])
def test_the_shared_search_makes_an_expert_who_risks_only_what_it_must(dash, paces, dice):
    box = open_box("dash")
    game, view = box.set_up(["expert", "bot"]), RaceView(0, Race(0, (paces, 28)))
    assert box.bots["expert"](game, view, Random(0)) == Run(dice)
