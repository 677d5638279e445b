from random import Random

import pytest

from auriga.core.bots import ask, play_out
from auriga.core.dice import Dice
from auriga.core.match import Match
from auriga.games.robots.actions import Answer, Program
from auriga.games.robots.board.file import COURSES
from auriga.games.robots.board.floor import floor_of
from auriga.games.robots.bots.solo import solo_model
from auriga.games.robots.box import BOX
from auriga.games.robots.events import Bought, Used
from auriga.games.robots.rules.activation import run_register
from auriga.games.robots.rules.resolver import Resolver
from tests.games.robots.scenario import A, B, hand, position, programming, robot


def race(kinds, seed, board=None):
    return play_out(Match(BOX.set_up(kinds, board), seed), [BOX.bots[kind] for kind in kinds])


@pytest.mark.parametrize("name", COURSES.shipped())
def test_the_fast_model_agrees_with_the_rules(name):
    floor, random = floor_of(COURSES.load(name)), Random(1)
    for at in sorted(floor.safe):
        facing, register, hovers = random.choice("NESW"), random.randint(1, 5), random.random() < 0.3
        for card, landing in solo_model(floor, hovers).landings((at, facing), register).items():
            alone = robot(*at, facing, "- " * (register - 1) + card, "hover_unit" * hovers, start=floor.starts[0])
            resolver = Resolver(floor, position(floor, [alone], register=register - 1), Dice(0))
            run_register(resolver)
            real = resolver.robots[A]
            assert landing.fell == real.rebooted
            assert landing.fell or (landing.pose, landing.spam) == ((real.at, real.facing), len(real.discards))


@pytest.mark.parametrize(("number", "name"), list(enumerate(COURSES.shipped())))
def test_bots_finish_every_course_with_nothing_lost(number, name):
    match = race(["bot", "easy", "bot", "random", "bot", "bot"][: 2 + number % 5], number, name)
    assert match.outcome.ended == "finish"
    assert not [fault for step in match.steps for fault in match.game.faults(step.state)]


@pytest.mark.parametrize(("weaker", "stronger"), [("random", "easy"), ("easy", "bot")])
def test_a_stronger_bot_wins_most_games(weaker, stronger):
    assert sum(race([weaker, stronger], seed).outcome.winner == B for seed in range(10)) >= 8


def test_bots_buy_and_use_upgrades():
    happened = {type(event) for event in race(["bot"] * 4, 2, "roundabout").events()}
    assert {Bought, Used} <= happened


@pytest.mark.parametrize("kind", ["bot", "expert"])
def test_a_bot_finds_the_win_round_a_pit(kind):
    racer = robot(9, 2, hand=hand("turn_left turn_right turn_right move_1 move_1 move_2"))
    match = programming(racer, robot(2, 8), signs={(9, 1): "O", (8, 0): "cw"}, kinds=[kind] * 2)
    while match.to_act and match.state.now.round == 1:
        match.act(match.to_act[0], ask(BOX.bots[kind], match, match.to_act[0]))
    assert match.outcome.winner == A


def test_a_bot_brakes_before_a_pit():
    match = programming(robot(8, 2, has="brakes"), robot(2, 8), signs={(8, 1): "O"})
    for seat in (A, B):
        match.act(seat, Program(hand("move_1 move_1 move_1 move_1 move_1")))
    assert ask(BOX.bots["bot"], match, A) == Answer("brakes", "yes")
