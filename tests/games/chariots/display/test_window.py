"""Chariots in the real window."""

import pytest

from auriga.core.bots import ask
from auriga.core.match import Match
from auriga.core.values import replace
from auriga.core.verify import disagreement
from auriga.games.chariots.actions import Attack, Defend, Drive, Pass
from auriga.games.chariots.box import BOX
from auriga.games.chariots.display.aids.outlook import Outlook
from auriga.games.chariots.display.decisions import laid
from auriga.games.chariots.display.decisions.trial import Trial
from auriga.games.chariots.display.stage import Stage
from auriga.games.registry import load_match
from auriga.geometry.pose import Pose

pytestmark = pytest.mark.window


def rig_of(player):
    game, turn = player.match.game, player.turn
    return Trial(game, Stage(game.board, game.templates), Outlook(game.circus), turn.view.race, turn.seat).rig


def lay_like(player, wanted):
    """Lay the template as a bot would, as nearly as a mouse can."""
    if wanted.side == "right":
        player.click("Flip")
        player.settle()
    rig = rig_of(player)
    if wanted.slide:
        held = rig.nose.moved(8)
        player.drag(list(held.centre), list(held.moved(0, wanted.slide).centre))
    if wanted.tilt:
        player.drag("handle", list(laid.handle_pose(rig, wanted).centre))
    if wanted.straighten and player.turn.draft.action.tilt:
        player.click("Straighten")
    if wanted.brake:
        player.click(("brake", wanted.brake))
    drive = player.turn.draft.action
    assert (drive.slide, drive.tilt) == (pytest.approx(wanted.slide, abs=7), pytest.approx(wanted.tilt, abs=2.5))


def test_a_whole_race_against_a_bot_by_pointer_and_keys(player, tmp_path):
    match = Match(BOX.set_up(["human", "bot"], "minimus"), 7)
    player.play(match, tmp_path / "race.json")
    while player.wait_for_turn():
        wanted = ask(BOX.bots["bot"], match, 0)
        if isinstance(wanted, Drive):
            lay_like(player, wanted)
        elif isinstance(wanted, Attack):
            player.click(next(t for t in player.targets() if isinstance(t, Attack) and t.part == wanted.part))
        else:
            player.click(wanted)
        player.paint()
        player.key("enter")
    drives = [step.action for step in match.steps if step.seat == 0 and isinstance(step.action, Drive)]
    assert match.outcome.ended == "finish"
    assert any(drive.slide for drive in drives)
    assert any(drive.tilt for drive in drives)
    assert match.game.progress(match.state, 0) > 0.7
    assert player.reads("wins!")
    assert disagreement(load_match(tmp_path / "race.json")) is None


def test_an_attack_by_clicking_the_rival_and_its_answer_by_keys(player):
    match = Match(BOX.set_up(["human", "human"]), 1)
    race = match.state.with_chariot(0, pose=Pose(180, -200, 0)).with_chariot(1, pose=Pose(180, -150, 0))
    match.steps[0] = match.steps[0]._replace(state=replace(race, round=2, phase="attack", waiting=(0,)))
    player.play(match)
    player.wait_for_turn()
    player.key("n")
    assert player.turn.draft.action == Pass()
    player.click([160, -150])
    player.click("Attack")
    player.wait_for_turn()
    assert player.reads("Red attacks your car! Blue,")
    player.key("2", "enter")
    player.wait_until(lambda: player.reads("Damage: ") and player.screen.playback.lag)
    assert [step.action for step in match.steps[1:]] == [Attack(1, "car"), Defend("evade", "left")]


def test_the_practice_table_lets_a_chariot_be_put_anywhere_and_driven(player):
    player.menu()
    player.click("Practice")
    player.drag(("chariot", 0), [-300, 200])
    player.drag("tail", [-100, 200])
    player.key("c", "2")
    assert player.reads("It hits the spina.")
    player.key("t", "enter")
    pose = player.screen.work.pose
    assert (pose.x, pose.y, pose.heading) == pytest.approx((-480, 200, 180), abs=5)
    player.key("ctrl+z", "ctrl+z", "ctrl+z")
    assert player.screen.work.pose == Pose(350, -225, 0)
