"""The log: who did what to whom, in words, with repeats folded."""

import re

import pytest

from auriga.core.bots import play_out, random_bot
from auriga.core.commentary import lines, log, transcript
from auriga.core.i18n import speaking
from auriga.core.match import Match
from auriga.games.robots.actions import Answer, Program
from auriga.games.robots.box import BOX
from tests.games.robots.scenario import hand, programming, robot

IDLE = "power_up turn_left turn_left turn_left u_turn"


def first_register(*robots, cards=(), answers=(), signs=None):
    """The log of register 1, without the cards that are run. Robots stand still unless they have a card."""
    programs = [hand(IDLE.replace("power_up", card)) for card in (*cards, *["power_up"] * len(robots))]
    robots = [robot(*at, hand=program, **more) for (at, more), program in zip(robots, programs, strict=False)]
    match = programming(*robots, signs=signs)
    for seat, program in enumerate(programs[: len(robots)]):
        match.act(seat, Program(program))
    for topic, option in answers:
        match.act(match.to_act[0], Answer(topic, option))
    told = [line.text for line in log(match)]
    first, second = (next((n for n, line in enumerate(told) if f"Register {k}" in line), None) for k in (1, 2))
    return [line for line in told[first + 1 : second] if not re.search("runs (Move|Power)|gains 1", line)]


def at(x, y, facing="N", **more):
    return (x, y, facing), more


def test_a_shot_names_who_fired_and_counts_its_cards():
    told = first_register(at(2, 2, "E", has="double_barrel_laser"), at(4, 2), at(4, 5))
    assert told == ["Red and Green shoot Blue: 3 SPAM."]


def test_a_shot_names_its_victim_where_it_has_moved_to():
    assert first_register(at(4, 3), at(2, 2, "E"), cards=["move_1"]) == ["Blue shoots Red: 1 SPAM."]


def test_a_shot_that_waits_for_an_answer_is_one_line():
    told = first_register(at(2, 2, "E", has="mini_howitzer"), at(4, 2), answers=[("mini_howitzer", "yes")])
    assert told == ["Red uses Mini Howitzer.", "Red shoots Blue: 3 SPAM.", "The shot moves Blue."]


def test_a_volley_that_two_questions_interrupt_is_one_line_for_each_victim():
    robots = at(2, 2, "E", has="pressor_beam"), at(4, 2), at(4, 5, has="mini_howitzer")
    told = first_register(*robots, answers=[("pressor_beam", "no"), ("mini_howitzer", "no")])
    assert told == ["Red and Green shoot Blue: 2 SPAM."]


def test_a_game_that_stops_at_the_question_still_tells_of_the_shot():
    assert first_register(at(2, 2, "E", has="mini_howitzer"), at(4, 2)) == ["Red shoots Blue."]


def test_a_long_push_is_one_line():
    told = first_register(at(2, 2, "E"), at(3, 2), at(4, 2), cards=["move_3"])
    assert told == ["Red pushes Blue and Green 3 squares.", "Red shoots Blue: 1 SPAM."]


@pytest.mark.parametrize(
    ("signs", "expected"),
    [
        ({(2, 2): ">>", (3, 2): ">>"}, ["An express belt carries Red."]),
        ({(2, 2): ">", (5, 5): ">"}, ["Belts carry Red and Blue."]),
        ({(2, 2): "L>3"}, ["A board laser hits Red: 3 SPAM."]),
    ],
)
def test_the_factory_names_no_colour_and_folds_repeats(signs, expected):
    assert first_register(at(2, 2), at(5, 5), signs=signs) == expected


@pytest.mark.parametrize(
    ("start", "signs", "fall", "place"),
    [
        ((2, 0), {}, "off the edge", "the reboot token"),
        ((8, 3), {(8, 2): "O", (7, 2): "R>"}, "into a pit", "the token near checkpoint 1"),
    ],
)
def test_a_fall_names_its_places_in_words(start, signs, fall, place):
    told = first_register(at(*start), at(5, 5), cards=["move_1"], signs=signs)
    assert told == [f"Red falls {fall}!", "Red takes 2 SPAM for rebooting.", f"Red reboots on {place}."]


@pytest.mark.parametrize(("signs", "line"), [({}, "The antenna stops Red."), ({(1, 4): "|."}, "A wall stops Red.")])
def test_a_blocked_line_of_robots_says_what_stopped_it(signs, line):
    assert first_register(at(2, 4, "W"), at(1, 4), cards=["move_1"], signs=signs)[0] == line


def test_running_a_damage_card_is_one_line():
    told = first_register(at(2, 2, deck="turn_right"), at(5, 5), cards=["spam"])
    assert told == ["Red runs SPAM, and gets rid of it.", "Red draws and runs Turn Right."]


def test_a_priority_that_stands_is_not_repeated_and_energy_goes_with_its_card():
    match = programming(robot(2, 2, "N", hand=hand(IDLE)), robot(5, 5, "N", hand=hand(IDLE)))
    for seat in (0, 1):
        match.act(seat, Program(hand(IDLE)))
    assert list(lines(match, 2, None))[:4] == [
        "Register 1. Priority: Red, Blue.",
        "Red runs Power Up, and gains 1 energy.",
        "Blue runs Power Up, and gains 1 energy.",
        "Register 2, in the same order.",
    ]


@pytest.mark.parametrize("language", ["en", "es"])
def test_a_whole_log_has_no_coordinates_and_no_unfilled_gaps(language):
    match = play_out(Match(BOX.set_up(["random"] * 6, "stamping-mill"), 4), [random_bot] * 6)
    with speaking(language):
        assert [line for line in transcript(match) if re.search(r"\(\d+, \d+\)|[{}]|\S  | \.", line)] == []


def test_a_priority_that_stands_is_not_repeated_after_a_question():
    match = programming(robot(2, 2, "N", has="zoop", hand=hand(IDLE)), robot(5, 5, "N", hand=hand(IDLE)))
    for seat in (0, 1):
        match.act(seat, Program(hand(IDLE)))
    for topic in ("before_card", "after_card"):
        match.act(0, Answer(topic, "no"))
    assert "Register 2, in the same order." in lines(match, 4, None)
