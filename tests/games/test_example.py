"""The game of docs/add-a-game.md."""

import json

import pytest

from auriga.games.registry import open_box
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
