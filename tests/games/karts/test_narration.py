"""The log."""

import re

import pytest

from auriga.core.bots import play_out
from auriga.core.commentary import transcript
from auriga.core.dice import LoadedDice
from auriga.core.i18n import speaking
from auriga.core.match import Match
from auriga.games.karts import events
from auriga.games.karts.actions import Block, Draw, Drive, Lob, Pass, Play, Roll, Target, Throw
from auriga.games.karts.board.circuit import circuit_of
from auriga.games.karts.box import BOX
from auriga.games.karts.display.display import KartsDisplay
from auriga.games.karts.rules.words import place
from auriga.games.karts.state import Checkpoint
from tests.games.karts.scenario import GRAND, A, B, Scenario, cell


def log(scenario, action, *dice):
    before = scenario.view
    _state, happened = scenario.game.step(scenario.state, before.seat, action, LoadedDice(*dice))
    return scenario.game.narrate_step(before, happened)


@pytest.mark.parametrize(
    ("at", "words"),
    [
        ("0.3.2", "lane 2 of the starting grid"),
        ("0.6.2", "lane 2, on the finish line"),
        ("2.1.3", "lane 3, before the ramp"),
        ("4.1.1", "the inner band of curve 4"),
        ("8.1.1", "the outer band of curve 8"),
        ("5.2.4", "lane 4, beside the rocks"),
        ("7.5.1", "lane 1, past the checkpoint"),
        ("15.3.4", "lane 4 of the straight"),
    ],
)
def test_a_place_is_named_in_words(at, words):
    assert place(circuit_of(GRAND), cell(at)) == words


def test_a_throw_says_where_it_went_and_a_hit_says_whose_it_was():
    scenario = Scenario("15.1.3 tacks", "15.3.5")
    assert log(scenario, Play(), 1, 3) == ["Red plays Tacks.", "Red rolls 1 + 3 = 4 for range."]
    assert log(scenario.play(4), Throw("ahead_right")) == [
        "Red's throw flies 2 cells ahead and to the right, to lane 5 of the straight.",
        "Blue is hit by Red's Tacks and will miss a turn.",
    ]
    assert log(scenario, Throw("behind")) == [
        "Red's throw flies 4 cells straight back, to lane 3, on the checkpoint. It hits nobody."
    ]
    assert log(scenario.do(Pass()), Roll(), 1, 3) == ["Red rolls 1 + 3 = 4."]


def test_the_attacker_is_named_though_the_victim_answers_in_an_action_of_its_own():
    scenario = Scenario("15.1.1 drone", "15.3.5 puck").play(4).do(Target(B))
    assert log(scenario, Block()) == ["Blue blocks Red's Drone with Puck."]
    assert log(scenario, Pass()) == [
        "Blue is hit by Red's Drone and sent back! Blue loses a card.",
        "Blue restarts from the checkpoint on piece 14.",
    ]


def test_a_blocked_collision_tells_of_the_missed_turn():
    lines = log(Scenario("15.1.2", "15.3.3 puck").drive("SR"), Block())
    assert lines[0] == "Blue blocks with Puck, so Red will miss a turn."


def test_what_happens_to_several_karts_is_one_line():
    scenario = Scenario("15.1.3 powder_keg", "15.5.1", "15.6.2", "15.6.4").play(6)
    assert log(scenario, Lob("ahead", 4))[1:] == [
        "Blue, Green and White are hit by Red's Powder keg and sent back!",
        "Blue, Green and White restart from the checkpoint on piece 14.",
    ]
    scenario = Scenario("15.1.3 fog_bank", "15.5.1", "15.6.2").play().roll(2)
    assert log(scenario, Drive("SS"))[1:] == ["Blue and Green sit out a turn."]


@pytest.mark.parametrize(
    ("start", "roll", "steps", "lines"),
    [
        ("2.1.3", 5, "SSSSS", ["Red clears the jump and drives to lane 3, past the landing line."]),
        ("2.1.3", 3, "SSS", ["Red jumps short.", "Red falls into the hole!"]),
        ("2.6.2", 2, "SS", ["Red drives onto a boost strip, and slides 4 cells to its end."]),
        ("9.1.2", 7, "SS", ["Red skids on the oil and will miss a turn."]),
    ],
)
def test_a_move_tells_what_it_met(start, roll, steps, lines):
    assert log(Scenario(start).roll(roll), Drive(steps)) == lines


def test_a_lap_is_begun_only_once_though_a_kart_restarts_from_the_finish_line():
    scenario = Scenario("0.6.3").roll(2)
    assert log(scenario, Drive("SS"))[1:] == ["Red begins lap 2 of 3."]
    assert log(scenario.change(A, checkpoint=Checkpoint(0, 6, 1)), Drive("SS"))[1:] == []


def test_a_swap_is_one_line_that_names_no_card():
    assert log(Scenario("1.1.3 puck").drive("SS"), Draw())[0] == "Red swaps a card for a new one."


def test_an_event_told_alone_names_the_card_but_no_attacker():
    assert Scenario("1.1.1").game.narrate(events.Hit(B, "puck", cell("1.1.1"))) == "Blue is hit by Puck and sent back!"


@pytest.mark.parametrize("language", ["en", "es"])
def test_a_whole_log_has_no_cell_numbers_and_every_caption_is_one_of_its_lines(language):
    game = BOX.set_up(["easy"] * 6, "parkland", {"laps": 2})
    match, display = play_out(Match(game, 1), [BOX.bots["easy"]] * 6), KartsDisplay(game)
    with speaking(language):
        lines = [line.strip() for line in transcript(match)]
        views = [game.view(step.state, None) for step in match.steps]
        clips = (
            display.animate(*pair) for pair in zip(views, views[1:], (s.events for s in match.steps[1:]), strict=False)
        )
        captions = {clip.caption for each in clips for clip in each}
    assert not [line for line in lines if re.search(r"\d\.\d|[{}]", line)]
    assert {""} < captions <= set(lines)
