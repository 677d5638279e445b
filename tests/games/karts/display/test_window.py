"""The kart race at the real window."""

import pytest

from auriga.core.bots import ask
from auriga.core.files.folders import boards_folder
from auriga.core.match import Match, Step
from auriga.games.karts.actions import Drive
from auriga.games.karts.board.file import TRACKS
from auriga.games.karts.box import BOX
from auriga.games.karts.rules.routes import trace
from auriga.games.registry import load_match
from tests.games.karts.scenario import A, Scenario

pytestmark = pytest.mark.window


def match_at(scenario):
    return Match(scenario.game, 1, [Step(1, None, None, (), (), scenario.state)])


def test_a_whole_race_by_mouse(player, tmp_path):
    match = Match(BOX.set_up(["human", "bot", "bot"], "oval", {"laps": 2}), 5)
    player.play(match, tmp_path / "race.json")
    while player.wait_for_turn():
        view, action, done = player.turn.view, ask(BOX.bots["bot"], match, 0), len(match.steps)
        if isinstance(action, Drive):
            limits = match.game.move_limits(view, view.question)
            end = trace(limits, action.steps).end
            player.click(("goal", end))
            assert trace(limits, match.steps[done].action.steps).end == end
        else:
            player.click(next(t for t in player.targets() if action == (t[0] if isinstance(t, tuple) else t)))
            assert match.steps[done].action == action
    assert player.reads("wins!")
    assert load_match(tmp_path / "race.json").steps == match.steps


def test_a_turn_by_keyboard_with_undo(player):
    match = match_at(Scenario("15.1.3", "15.3.3").roll(2))
    player.play(match)
    player.wait_for_turn()
    player.key("w", "w", "enter")
    player.wait_for_turn()
    assert player.reads("which way do you push Blue?")
    player.key("ctrl+z")
    player.wait_for_turn()
    player.key("down", "right", "enter")
    assert match.steps[1].action == Drive("SL")  # The track runs south here, so the driver's left is east.


def test_a_card_stays_behind_the_curtain(player):
    player.play(match_at(Scenario("15.1.3 flare_gun", "15.3.3 puck", kinds=["human", "human"])))
    player.wait_for_turn()
    assert not player.reads("Flare gun")
    player.key("enter")
    assert player.reads("Flare gun")
    assert not player.reads("Puck")
    player.click("Roll the dice")
    player.wait_for_turn()
    assert (player.turn.seat, player.reads("Flare gun")) == (A, False)


def test_a_track_is_laid_by_mouse_and_saved(player, tmp_path):
    (path := tmp_path / "mine.toml").write_text("# Mine\n" + TRACKS.path("oval").read_text())
    player.edit(str(path))
    player.click("New")
    for name in ("right", "right", "oil", "right"):
        player.click(("lay", name))
    assert player.reads("The loop is open")
    player.wait(2)
    player.drag(("lay", "right"), "end")
    assert player.reads("The loop is closed.")
    player.click("Save")
    saved = TRACKS.load(boards_folder("karts") / "untitled.toml")
    assert saved.pieces == ("start", "right", "right", "oil", "right", "right")
    assert TRACKS.load(path) == TRACKS.load("oval")
