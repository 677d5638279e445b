from random import Random

import pytest

from auriga.core.bots import play_out
from auriga.core.match import Match
from auriga.games.karts.actions import Block, Draw, Drive, Pass, Play, Roll, Throw
from auriga.games.karts.board.circuit import Circuit
from auriga.games.karts.board.file import TRACKS
from auriga.games.karts.board.track import Track
from auriga.games.karts.bots.solo import SoloModel
from auriga.games.karts.box import BOX
from tests.games.karts.scenario import A, Scenario, cell

clever = pytest.mark.parametrize("kind", ["bot", "expert"])


def choice(kind, scenario):
    return BOX.bots[kind](scenario.game, scenario.view, Random(0))


def driven(kind, scenario):
    return scenario.do(choice(kind, scenario))


@clever
def test_it_takes_the_inside_of_a_curve(kind):
    assert driven(kind, Scenario("3.5.3").roll(8)).karts[A].cell.piece == 5


@clever
@pytest.mark.parametrize("roll", range(2, 13))
def test_it_avoids_oil_and_holes(kind, roll):
    assert driven(kind, Scenario("8.4.3").roll(roll)).missed(A) == 0
    assert driven(kind, Scenario("1.5.3").roll(roll)).state.race.lifted == ()


@clever
def test_it_goes_for_a_card_and_keeps_a_better_one(kind):
    assert Draw() in driven(kind, Scenario("1.1.2").roll(3)).choices
    assert choice(kind, Scenario("1.1.3 long_turbo").drive("SS")) == Pass()
    assert choice(kind, Scenario("1.1.3 tacks").drive("SS")) == Draw()


@clever
def test_it_plays_a_card_that_can_hit_and_keeps_one_that_cannot(kind):
    scenario = Scenario("5.6.3 puck", "6.2.3")
    assert choice(kind, scenario) == Play()
    assert choice(kind, scenario.play(4)) == Throw("ahead")
    assert choice(kind, Scenario("5.6.3 puck", "6.2.4")) == Roll()


@clever
def test_it_blocks_a_projectile(kind):
    assert choice(kind, Scenario("15.1.3 puck", "15.3.3 tacks").play(2).do(Throw("ahead"))) == Block()


@clever
def test_it_does_not_blow_itself_up(kind):
    assert driven(kind, Scenario("15.1.3 powder_keg", "15.3.3").play(6)).cells == ["15.1.3", "14.3.3"]


@clever
def test_it_takes_the_flag(kind):
    scenario = Scenario("17.1.1", laps=1).roll(8)
    assert isinstance(action := choice(kind, scenario), Drive)
    assert scenario.do(action).state.race.winner == A


def test_a_setback_is_to_the_last_line_crossed_even_if_that_is_a_whole_lap():
    solo = SoloModel(Circuit(Track("ring", ("start", "left", "left", "straight", "left", "left"))))
    one_row = solo.setback[cell("1.1.4")]
    assert solo.setback[cell("3.6.1")] == pytest.approx(18 * one_row)
    assert solo.setback[cell("0.6.3")] == pytest.approx(36 * one_row)


@pytest.mark.parametrize(("kind", "rival"), [("easy", "random"), ("bot", "random"), ("bot", "easy")])
def test_it_beats_three_weaker_bots_more_often_than_not(kind, rival):
    game = BOX.set_up([kind, *[rival] * 3])
    bots = [BOX.bots[seat.kind] for seat in game.seats]
    assert sum(play_out(Match(game, seed), bots).outcome.winner == 0 for seed in range(30)) > 15


@pytest.mark.parametrize("seats", range(2, 9))
@pytest.mark.parametrize("track", TRACKS.shipped())
def test_random_races_lose_no_card_and_never_share_a_cell(track, seats):
    game = BOX.set_up(["random"] * seats, track, {"laps": 2})
    match = play_out(Match(game, seats), [BOX.bots["random"]] * seats)
    assert match.outcome.ended == "finish"
    assert [fault for step in match.steps for fault in game.faults(step.state)] == []
