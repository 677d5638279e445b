"""The robot race in the real window, by real pointer and key events."""

import tomllib

import pytest

from auriga.core.bots import ask
from auriga.core.files.folders import boards_folder
from auriga.core.match import Match
from auriga.core.verify import disagreement
from auriga.games.registry import load_match
from auriga.games.robots.actions import Answer, Buy, Place, Program, TimeUp
from auriga.games.robots.board.file import COURSES
from auriga.games.robots.box import BOX
from auriga.games.robots.display.programming import showing
from auriga.games.robots.editor.boards import Slot
from tests.games.robots.scenario import A, B, hand, programming, robot
from tests.games.saves import SAMPLES

pytestmark = pytest.mark.window

HAND = hand("move_1 move_2 move_3 turn_left turn_left turn_right turn_right u_turn again")


def test_a_whole_race_by_mouse(player, tmp_path):
    match = Match(BOX.set_up(["human", "easy"]), 3)
    player.play(match, tmp_path / "race.json")
    while player.wait_for_turn():
        steps, turn = len(match.steps), player.turn
        action = Buy() if turn.view.phase == "upgrade" else ask(BOX.bots["bot"], match, A)
        match action:
            case Place():
                player.click(("start", action))
            case Buy():
                player.click("Buy nothing")
            case Answer(_topic, option):
                player.click(("option", option))
            case Program(cards):
                for slot, index in enumerate(showing(turn.view, turn.draft, cards, ()).slots):
                    player.drag(("hand", index), ("register", slot))
                player.click("Run program")
        assert match.steps[steps].action == action
    assert (match.outcome.winner, player.reads("Red wins!")) == (A, True)
    saved = load_match(tmp_path / "race.json")
    assert (saved.steps, disagreement(saved)) == (match.steps, None)


def test_by_keyboard_with_undo(player):
    match = Match(BOX.set_up(["human", "human"], options={"timer": "off"}), 1)
    player.play(match)
    for keys in (["1"], ["ctrl+z"], ["2"], ["1"], ["n"], ["n"], ["enter", *"12345", "backspace", "6", "enter"]):
        player.wait_for_turn()
        player.key(*keys)
    assert [each.at for each in match.state.now.robots] == match.game.floor.starts[1::-1]
    assert isinstance(match.steps[-1].action, Program)


def test_each_has_thirty_seconds_behind_the_curtain(player):
    match = programming(robot(2, 2, hand=HAND), robot(5, 5, hand=HAND), robot(7, 5, hand=HAND))
    player.play(match)
    player.wait_for_turn()
    player.key("enter", *"45678", "enter")
    player.wait_for_turn()
    player.wait(40)
    assert player.reads("Pass the screen to Blue")
    assert not player.reads("Move 3")
    player.key("enter", "3")
    player.wait(29)
    assert player.reads("1 s")
    player.wait(1.5)
    assert (match.steps[-1].seat, match.steps[-1].action) == (B, TimeUp(("move_3", None, None, None, None)))
    player.wait_for_turn()
    player.key("enter")
    assert player.reads("30 s")


def test_the_timer_against_bots_runs_for_its_seconds(player):
    options = {"bot_timer": "on", "timer_seconds": 60}
    match = programming(robot(2, 2, hand=HAND), robot(5, 5), kinds=["human", "bot"], options=options)
    player.play(match)
    player.wait_for_turn()
    assert player.reads("60 s")
    player.key("1")
    player.wait(60.5)
    assert TimeUp(("move_1", None, None, None, None)) in [step.action for step in match.steps]


def test_never_ends_the_questions(player):
    match = programming(robot(2, 2, has="boink", hand=HAND), robot(5, 8), kinds=["human", "bot"])
    player.play(match)
    player.wait_for_turn()
    player.key(*"45678", "enter")
    player.wait_for_turn()
    assert player.reads("take one step")
    player.click("Never")
    player.wait_until(lambda: player.turn is not None and player.turn.view.round == 2)
    assert match.view(A).me.upgrades == ("boink",)


def test_painting_a_course_shows_its_faults(player):
    player.edit("first-shift", "robots")
    player.click(("tool", "pit"))
    player.drag(("cell", 0, 3), ("cell", 0, 5))
    assert player.reads("There is no antenna")
    player.key("ctrl+z")
    assert player.reads("Ready to race")


def test_a_course_is_laid_out_from_faces_and_saved_as_faces(player):
    player.edit("first-shift", "robots")
    player.key("ctrl+n", "b")
    player.click(("laid", 1))
    player.click(("face", "3a"))
    player.key("r", "f")
    player.settle()
    player.drag(("face", "5a"), ("slot", Slot(1, "S")))
    player.key("right", "p")
    player.settle()
    player.click(("tool", "checkpoint"))
    player.click(("cell", 10, 12))
    player.key("ctrl+s")
    saved = tomllib.loads((boards_folder("robots") / "untitled.toml").read_text("utf-8"))
    assert saved["checkpoints"] == [[10, 12]]
    assert saved["faces"][1:] == [{"name": "3b", "at": [3, 0], "turn": 90}, {"name": "5a", "at": [4, 10]}]


def test_the_editors_controls_stay_still_when_a_fault_appears(player):
    player.edit("first-shift", "robots")
    player.click(("tool", "pit"))
    controls = [("tool", "wall"), "turn", ("width", 1), "strict", ("mode", "boards"), ("cell", 12, 9)]
    before = [player.pixel(each) for each in controls]
    player.click(("cell", 0, 4))
    assert player.reads("There is no antenna")
    assert [player.pixel(each) for each in controls] == before


def test_a_map_is_edited_and_saved_as_a_new_course(player, tmp_path):
    original = (SAMPLES / "robots-map.json").read_bytes()
    (path := tmp_path / "map.json").write_bytes(original)
    player.edit(str(path), "robots")
    player.click(("tool", "pit"))
    player.click(("cell", 3, 0))
    player.key("ctrl+s")
    assert COURSES.load(boards_folder("robots") / "map.toml").rows[0][3].pit
    assert path.read_bytes() == original
