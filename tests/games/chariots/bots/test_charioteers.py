from dataclasses import replace
from random import Random
from statistics import stdev

import pytest

from auriga.core.bots import play_out, seated
from auriga.core.errors import BadInput
from auriga.core.i18n import speaking
from auriga.core.match import Match
from auriga.games.chariots.bots.charioteers import CHARIOTEERS, Charioteer, Temper
from auriga.games.chariots.bots.misjudging import believed_pose, decide
from auriga.games.chariots.box import BOX
from auriga.games.chariots.events import Crashed
from auriga.geometry.pose import Pose, turn_between


def raced(kinds, seed):
    return play_out(Match(BOX.set_up(kinds, "minimus"), seed), [BOX.bot(kind) for kind in kinds])


def test_each_seat_of_each_match_draws_its_own_driver_and_keeps_it():
    level = CHARIOTEERS["amateur"]
    drawn = [seated(level, seed, seat).kind for seed in range(5) for seat in range(4)]
    assert len(set(drawn)) > 15
    named = raced(drawn[:2], 0)
    assert [step.action for step in named.steps] == [step.action for step in raced(["amateur"] * 2, 0).steps]
    assert named.outcome.ended == "finish"


def test_a_driver_can_be_named_and_described():
    rival = Charioteer("veteran", Temper(daring=5, aggression=1))
    assert BOX.kind(" Veteran/5133") == rival.kind == "veteran/5133"
    assert BOX.bot(rival.kind) == seated(rival, 7, 0) == BOX.bots_for(["human", rival.kind, "a:b"])[rival.kind]
    assert (rival.temper.words(), Temper().words()) == ("daring, peaceable", "even-tempered")
    with speaking("es"):
        assert rival.temper.words() == "audaz, pacífico"


@pytest.mark.parametrize(
    ("kind", "why"), [("novice/6333", "four digits"), ("novice/", "four"), ("bot/3333", "no temp")]
)
def test_a_wrong_temper_is_refused(kind, why):
    with pytest.raises(BadInput, match=why):
        BOX.kind(kind)


def test_an_amateur_is_out_by_six_millimetres_and_two_degrees_but_never_into_a_wall():
    game, style, random = BOX.set_up(["amateur"], "standard"), CHARIOTEERS["amateur"].style, Random(1)

    def guesses(pose):
        race = Match(game, 1).state.with_chariot(0, pose=pose)
        return [believed_pose(style, game.circus, race, 0, random) for _try in range(400)]

    free = guesses(Pose(200, -200, 0))
    assert stdev(pose.y for pose in free) == pytest.approx(6, rel=0.15)
    assert stdev(turn_between(0, pose.heading) for pose in free) == pytest.approx(2, rel=0.15)
    assert min(pose.y for pose in guesses(Pose(200, -384, 0))) >= -385


def test_a_margin_saves_crashes():
    def crashes(margin):
        style, game = replace(CHARIOTEERS["novice"].style, margin=margin), BOX.set_up(["novice"], "minimus")
        bots = [lambda game, view, random: decide(style, game.circus, view, random)]
        return sum(isinstance(e, Crashed) for seed in range(20) for e in play_out(Match(game, seed), bots).events())

    assert crashes(0) > 2 * crashes(1.2)
