"""A season in the real window."""

from random import Random

import pytest

from auriga.core.files.folders import seasons_folder
from auriga.ui.frame import do
from tests.contests import arena, drive, restart

pytestmark = pytest.mark.window


def continued(player):
    restart(player)
    player.wait_until(lambda: player.reads("Season · Race 2 of 2: dash"))
    player.click("Continue")


def test_a_season_of_two_races_is_played_across_a_restart(player, monkeypatch):
    monkeypatch.setattr("auriga.host.season.local.fresh_seed", lambda: 3)
    monkeypatch.setattr("auriga.ui.season.form.Random", lambda: Random(0))
    arena("sprint"), arena("dash", 1200)
    menu = player.menu()
    player.click("Season")
    form = menu.form
    player.click(do(menu.lineup.rename, 0))
    player.type("Ana")
    for target, steps in ((do(form.step_rivals), 1), (do(form.step_races), 2), (do(form.step_board, 1), 3)):
        for _step in range(steps):
            player.click((target, -1))
    player.click((do(form.step_board, 0), -1))
    player.click("Start the season")
    assert player.reads("Race 1 of 2: sprint")
    assert player.reads("Temper: race to find out.")

    player.click("Start the race")
    drive(player)
    first = player.match
    player.click("Standings")
    assert player.reads("10 points")
    assert player.reads("Temper: ")
    assert not player.reads("race to find out")

    continued(player)
    player.click("Start the race")
    drive(player, until=lambda turn: turn.view.race.round == 3)
    steps = player.match.steps
    assert steps[0].state.grid == first.outcome.ranking[::-1]
    assert [each.faction for each in steps[0].state.chariots] == [each.faction for each in first.state.chariots]

    continued(player)
    assert player.match.steps == steps
    player.click("Race 2 of 2")
    assert player.reads("10 points")
    player.key("escape")
    drive(player)
    second = player.match
    player.click("Standings")
    season = player.screen.season.save.season
    assert [result.ranking for result in season.results] == [first.outcome.ranking, second.outcome.ranking]
    assert player.reads(f"{season.seats[season.table()[0].seat].name} is the champion!")

    player.click("Another season")
    assert player.reads("Race 1 of 2: sprint")
    assert len(list(seasons_folder().glob("*.json"))) == 2


def test_the_menu_tells_of_a_damaged_season(player):
    seasons_folder().mkdir(parents=True)
    (seasons_folder() / "mine.json").write_text('{"format": "auriga-season", "vers')
    player.menu()
    player.wait_until(lambda: player.reads("mine.json.1.damaged"))
