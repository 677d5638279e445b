"""What the window does for every game, through real pointer and key events."""

import json
import os
import subprocess
import sys
import threading
import time

import pytest

from auriga.core import record
from auriga.core.files.folders import saves_folder, settings_file
from auriga.core.match import Match
from auriga.games.chariots.actions import Plan
from auriga.games.registry import GAMES, load_match, open_box
from auriga.games.robots.actions import Buy
from auriga.host.local import LocalConnection
from auriga.scene.colours import TEAMS, rgba
from auriga.ui.frame import do
from auriga.ui.screens.play import PlayScreen
from auriga.view import mesh
from tests.window import PATIENCE

pytestmark = pytest.mark.window


def chariots(*kinds, **options):
    return Match(open_box("chariots").set_up(kinds, options=options), 1)


def finish(player):
    while player.wait_for_turn():
        player.key("3")


def test_the_menu_sets_a_game_up_and_remembers_it(player):
    menu = player.menu()
    lineup = menu.lineup
    player.click((do(lineup.step_board), 1))
    player.click((do(lineup.step_count), -1))
    player.click((do(lineup.step_kind, 1), 1))
    player.click("Change the rules")
    player.click((do(menu.step_option, "shunts"), 1))
    player.key("escape")
    player.click(do(lineup.rename, 0))
    player.type("Diocles 2")
    player.key("enter", "enter")
    game = player.match.game
    assert [(seat.name, seat.kind) for seat in game.seats] == [
        ("Diocles 2", "human"),
        ("Blue", "amateur"),
        ("Green", "novice"),
    ]
    assert (game.board_name, game.options["shunts"]) == ("angulus", True)
    player.key("f10")
    assert player.screen is menu


@pytest.mark.parametrize("number", range(1, len(GAMES) + 1))
def test_every_game_starts_from_the_menu_and_gives_help_and_a_hint(player, number):
    player.menu()
    player.key(str(number), "enter")
    assert player.match.game.name == list(GAMES)[number - 1]
    player.wait_for_turn()
    player.key("f1")
    assert player.reads("In every game")
    player.key("escape", "h")
    player.wait_until(lambda: player.reads("Hint: "), step=0.001)


def test_the_language_is_changed_in_the_menu_and_kept(player):
    player.menu()
    player.click("Español")
    assert player.reads("Cuadrigas")
    assert json.loads(settings_file().read_text())["language"] == "es"


def test_a_game_is_saved_resumed_finished_and_watched(player, dash):
    match = player.play(Match(dash.set_up(["human", "easy"]), 2))
    player.wait_for_turn()
    player.click("Roll 2")
    player.wait_for_turn()
    player.click("Menu")
    player.click("Saved games")
    player.click("Resume")
    assert player.match.steps == match.steps
    finish(player)
    assert player.reads("wins!")
    assert load_match(next(saves_folder().iterdir())).outcome == player.match.outcome
    player.click("Watch the replay")
    playback = player.screen.playback
    player.wait(1.1)
    assert playback.shown == 2
    player.key("left")
    assert playback.shown == 1
    player.drag(do(player.screen.go_to), "Menu")
    assert playback.shown >= len(playback.updates) - 2


def test_people_on_one_screen_plan_behind_a_curtain(player):
    player.play(chariots("human", "human"))
    for name, key in (("Red", "4"), ("Blue", "7")):
        player.wait_for_turn()
        assert player.reads(f"Pass the screen to {name}")
        assert not player.reads("Harness")
        player.key(key, "enter")
        assert not player.reads("whip +2")
        player.key(key, "enter")
    assert [chariot.plan for chariot in player.match.state.chariots] == [
        Plan("straight", "whip", 2),
        Plan("curve"),
    ]


def unveil(player):
    player.wait_for_turn()
    player.paint()
    player.key("enter")


def test_the_focus_and_the_pointer_tell_the_next_player_nothing(player):
    secret = Plan("straight", "whip", 2)
    match = player.play(chariots("human", "human", "human"))
    unveil(player)
    player.key(*["tab"] * 4, "enter", "enter")
    assert match.steps[-1].action == secret
    unveil(player)
    player.key("right")
    assert player.surface.focus == Plan("straight")
    player.click(secret)
    player.key("enter")
    unveil(player)
    assert player.surface.pointed is None
    where = subprocess.run(["xdotool", "getmouselocation"], capture_output=True, text=True, check=True).stdout
    assert where.startswith(("x:640 y:359", "x:640 y:360"))


def test_undoing_another_persons_plan_says_so_and_hands_the_screen_back(player):
    player.play(chariots("human", "human"))
    unveil(player)
    player.key("enter")
    unveil(player)
    player.key("ctrl+z")
    assert player.reads("The last action of Red is taken back.")
    assert player.reads("Pass the screen to Red")


def test_an_order_that_is_only_pointed_at_says_that_it_is_not_chosen(player):
    player.play(chariots("human"))
    player.wait_for_turn()
    player.hover(Plan("straight", "whip", 2))
    assert player.reads("Not chosen yet: Straight 3, whip +2")
    player.click(Plan("straight", "whip", 2))
    assert not player.reads("Not chosen yet")


def test_two_players_cannot_share_a_name(player):
    player.menu().lineup.rename(1, "red")
    player.surface.change()
    assert player.reads("Two players have the same name")


def test_undo_takes_a_move_back_in_the_save_too(player, tmp_path):
    match = player.play(chariots("human"), tmp_path / "race.json")
    player.wait_for_turn()
    player.key("enter")
    player.wait_for_turn()
    before = list(match.steps)
    player.key("enter", "ctrl+z")
    assert match.steps == before == load_match(tmp_path / "race.json").steps
    player.key("ctrl+z")
    assert player.reads("Nothing can be taken back")


def test_a_save_that_fails_is_told_and_tried_again(player, dash, tmp_path):
    (tmp_path / "folder").write_text("a file in the folder's way")
    match = player.play(Match(dash.set_up(["human", "human"]), 2), tmp_path / "folder" / "race.json")
    player.wait_for_turn()
    player.key("1", "f10")
    assert player.reads("Not saved!")
    assert player.reads("Leave anyway")
    (tmp_path / "folder").unlink()
    player.key("escape", "f10")
    assert load_match(tmp_path / "folder" / "race.json").steps == match.steps


def test_the_window_answers_while_a_bot_thinks_and_outlives_its_failure(player, dash):
    go = threading.Event()

    def slow_and_wrong(game, view, random):
        go.wait(PATIENCE)
        raise ValueError("lost")

    match = Match(dash.set_up(["my:Slow", "human"]), 2)
    player.show(PlayScreen(player.app, LocalConnection(match, None, {"my:Slow": slow_and_wrong})))
    player.wait_until(lambda: player.reads("Red is thinking"))
    player.key("f1")
    assert player.reads("In every game")
    player.key("escape")
    go.set()
    player.wait_until(lambda: player.reads("Bot my:Slow in seat 0 failed"))
    assert player.wait_for_turn()


def test_a_save_never_causes_an_import(player, dash, tmp_path, monkeypatch):
    (tmp_path / "planted.py").write_text("bot = None")
    monkeypatch.syspath_prepend(tmp_path)
    record.save(Match(dash.set_up(["planted:bot", "human"]), 2), tmp_path / "race.json")
    player.play(load_match(tmp_path / "race.json"))
    assert player.reads("A save never loads code")
    assert player.wait_for_turn()
    assert "planted" not in sys.modules


def test_animations_are_paused_and_skipped(player, dash):
    player.play(Match(dash.set_up(["human", "easy", "easy"]), 2))
    playback = player.screen.playback
    player.wait_for_turn()
    player.key("1", "p")
    player.wait(5)
    assert playback.shown == 0
    player.key("space")
    player.wait_until(lambda: player.turn, step=1e-6)
    assert playback.shown == 3


def test_the_triangles_of_a_board_go_once_another_screen_is_shown(player):
    player.menu()
    player.paint()
    first = player.screen.frame().page.scene.shapes[0].figure
    assert first in mesh._prepared
    player.play(Match(open_box("chariots").set_up(["human"], "minimus"), 1))
    player.paint()
    assert first not in mesh._prepared
    assert player.screen.frame().page.scene.shapes[0].figure in mesh._prepared


def test_whoever_is_wrecked_can_skip_to_the_result(player):
    player.play(chariots("human", "easy", "easy", wheel_points=1))
    while player.wait_for_turn() and not player.reads("and are wrecked"):
        player.key("enter")
        assert not player.reads("Skip to the result")
    player.key("enter")
    player.wait_until(lambda: player.reads("Skip to the result"))
    assert player.match.outcome is None
    player.key("end")
    player.wait_until(lambda: player.screen.dialog, step=1e-6)
    assert player.reads("wrecked in round")


@pytest.mark.parametrize("size", [(1280, 720), (800, 700)])
def test_a_piece_is_painted_where_the_pointer_finds_it(player, dash, size):
    player.play(Match(dash.set_up(["human", "human"]), 2))
    player.wait_for_turn()
    player.resize(*size)
    assert player.screenshot().getpixel(player.pixel([0.33, 1])) == rgba(TEAMS[1])[:3]


def test_on_a_high_density_display_the_picture_keeps_up_with_the_pointer(player, dash, monkeypatch):
    player.play(Match(dash.set_up(["human", "human"]), 2))
    player.wait_for_turn()
    native = player.window.native
    with monkeypatch.context() as patch:  # Twice as many pixels as pointer units.
        patch.setattr(native, "get_size", lambda: (640, 360))
        patch.setattr(native, "get_framebuffer_size", lambda: (1280, 720))
        player.window.on_resize(640, 360)
        x, y = player.pixel("Roll 2")
        piece = player.pixel([0.33, 1])
        player.paint()
        player.window.on_mouse_motion(x, 360 - y)
        assert player.surface.pointed == player.spot("Roll 2").target
    assert player.screenshot().getpixel((2 * piece[0], 2 * piece[1])) == rgba(TEAMS[1])[:3]


def test_a_kill_in_mid_game_loses_no_confirmed_move(x_display, tmp_path):
    save, environment = tmp_path / "race.json", {**os.environ, "DISPLAY": x_display, "AURIGA_SMOOTH": "0"}
    command = [sys.executable, "-m", "auriga", "play", "chariots", "--seats", "human", "--save", save]
    deadline = time.monotonic() + PATIENCE
    with subprocess.Popen(command, env=environment) as program:
        try:
            while not (save.exists() and (seen := load_match(save).steps)[-1].round > 1):
                assert time.monotonic() < deadline
                assert program.poll() is None
                subprocess.run(["xdotool", "mousemove", "640", "30", "key", "Return"], env=environment, check=True)
                time.sleep(0.1)
        finally:
            program.kill()
    assert load_match(save).steps[: len(seen)] == seen


@pytest.mark.parametrize("press", ["double click", "held key"])
def test_one_press_answers_one_decision(player, press):
    """Two people in a row are asked the same thing, with nothing to watch in between."""
    match = Match(open_box("robots").set_up(["human"] * 3), 1)
    while not isinstance(match.game.choices(match.view(match.to_act[0]))[0], Buy):
        match.act(seat := match.to_act[0], match.game.choices(match.view(seat))[0])
    player.play(match)
    player.wait_for_turn()
    before = len(match.steps)
    if press == "double click":
        player.click("Buy nothing", times=2)
    else:
        player.hold("n", 1.2)
    assert len(match.steps) == before + 1
    player.wait_for_turn()
    player.click("Buy nothing")
    assert len(match.steps) == before + 2


def test_a_held_key_still_repeats_within_a_decision(player):
    player.play(chariots("human"))
    player.wait_for_turn()
    player.key("enter")
    player.wait_for_turn()
    player.hold("Left", 1.2)
    assert player.turn.draft.action.slide > 10
