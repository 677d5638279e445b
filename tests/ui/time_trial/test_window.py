"""A time trial in the real window."""

import pytest

from auriga.core.files.folders import runs_folder, saves_folder
from auriga.host.time_trial.records import time_of
from auriga.ui.frame import do
from tests.contests import arena, drive, restart

pytestmark = pytest.mark.window


def test_a_run_against_the_expert_becomes_the_ghost_of_the_next(player):
    arena()
    menu = player.menu()
    player.click((do(menu.lineup.step_board), -1))
    player.click("Time trial")
    assert player.reads("There is no record yet")
    player.key("enter")
    player.wait_until(lambda: player.reads("Ghost: the expert"))
    drive(player, "bot", until=lambda turn: turn.view.race.round == 3)
    player.wait(2)
    assert player.screen.ghost_rounds == 2
    steps = list(player.match.steps)
    player.key("ctrl+z", "h")
    assert (player.match.steps, player.turn.asked_hint) == (steps, None)

    restart(player)
    player.wait_until(lambda: player.reads("Time trial · sprint · Round 3"))
    player.key("c")
    drive(player, "bot")
    time = f"{time_of(player.match):.2f}"
    assert player.reads(f"{time} rounds")
    assert player.reads("That is the first record here.")
    player.click("Try again")
    assert player.reads(f"Ghost: Red · {time}")
    drive(player, until=lambda turn: turn.view.race.round == 2)
    player.click("Start again")
    player.key("f10")
    assert player.reads(time)
    assert [len(list(folder.glob("*.json"))) for folder in (runs_folder(), saves_folder())] == [0, 1]

    player.click((do(player.screen.form.switch_ghost), 1))
    player.key("enter")
    assert player.reads("Ghost: the expert")
    player.key("f10", "r")
    player.click((do(player.screen.step_option, "shunts"), 1))
    player.key("escape")
    assert player.reads("There is no record yet")
