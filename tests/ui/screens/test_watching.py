"""Sound, reduced motion, the result and the replay, in the real window."""

from pathlib import Path

import pytest

from auriga.core.files.folders import saves_folder, settings_file
from auriga.core.match import Match
from auriga.core.values import replace
from auriga.core.verify import disagreement
from auriga.games.chariots.actions import Attack, Defend
from auriga.games.chariots.events import Attacked, Crashed, Wrecked
from auriga.games.registry import load_match, open_box
from auriga.geometry.pose import Pose
from auriga.ui.app import App
from auriga.ui.settings import Settings

pytestmark = pytest.mark.window

SAVE = Path(__file__).parents[2] / "released" / "saves" / "chariots-finished.json"
EVENTFUL = Path(__file__).parents[2] / "samples" / "v1" / "chariots-save.json"


class Ear(list):
    def play(self, sound, gain):
        self.append((sound, gain))


def shapes(player):
    return player.screen.frame().page.scene.shapes


def test_the_volume_and_the_mute_are_obeyed_and_kept(player):
    player.watch(load_match(SAVE))
    ear = player.app.speaker = Ear()
    player.wait_until(lambda: ear)
    assert ear[-1][1] == pytest.approx(0.36)
    player.key("f4")
    player.click(next(each for each in player.targets() if isinstance(each, tuple) and each[1] == 1))
    assert ear[-1][1] == pytest.approx(0.49)
    player.key("m", "escape")
    ear.clear()
    player.wait(5)
    assert (ear, Settings.load().muted, Settings.load().volume) == ([], True, 70)


def test_damaged_settings_are_set_aside_before_new_ones_are_stored():
    settings_file().parent.mkdir()
    settings_file().write_text(damaged := '{"lessons_passed": ["chariots/slide"],}')
    app = App()
    app.settings.store()
    assert "set aside as settings.json.1.damaged" in app.notice.text
    assert settings_file().with_name("settings.json.1.damaged").read_text() == damaged


@pytest.mark.parametrize("is_reduced", [False, True])
def test_reduced_motion_shows_each_clip_as_one_picture(player, is_reduced):
    player.watch(load_match(SAVE))
    player.key(*["f4", "r", "escape"] * is_reduced)
    player.wait_until(lambda: player.reads("drives") and not player.reads("plans are shown"), step=0.05)
    before = shapes(player)
    player.wait(0.1)
    assert (shapes(player) == before, player.surface.camera.glides) == (is_reduced, not is_reduced)


def test_the_curtain_waits_until_the_damage_has_been_seen_whatever_the_pace(player):
    match = Match(open_box("chariots").set_up(["human", "human"]), 1)
    race = match.state.with_chariot(0, pose=Pose(180, -200, 0)).with_chariot(1, pose=Pose(180, -150, 0))
    match.steps[0] = match.steps[0]._replace(state=replace(race, round=2, phase="attack", waiting=(0,)))
    match.act(0, Attack(1, "horses"))
    player.app.settings.pace = 4
    player.play(match)
    player.wait_for_turn()
    player.screen.play(player.turn, Defend("nothing"))
    player.wait(0.25)
    assert (player.reads("The dice roll"), player.reads("Damage: ")) == (True, False)
    player.wait(1.75)
    assert (player.reads("Horses −"), player.reads("Pass the screen")) == (True, False)
    player.wait_for_turn()
    assert (player.reads("Pass the screen"), player.reads("Damage: ")) == (True, True)


def test_the_result_tells_places_gaps_and_laps(player):
    match = player.play(load_match(SAVE))
    assert not player.wait_for_turn()
    winner = match.game.seats[match.outcome.winner].name
    for words in (f"1st {winner}", f"{match.state.round} rounds", "Rounds for each lap", "Damage taken", "After round"):
        assert player.reads(words)


def test_a_replay_runs_a_round_together_and_goes_to_an_incident(player):
    match = load_match(EVENTFUL)
    playback = player.watch(match).playback
    player.key("t")
    player.wait(1)
    assert (playback.current.round, match.steps[playback.shown].round) == (2, 1)
    player.key("n")
    events = match.steps[playback.shown + 1].events
    assert any(isinstance(event, Attacked | Crashed | Wrecked) for event in events)
    player.key("end")
    marked = len(shapes(player))
    mark = player.screen.frame().page.scene.areas[-1]
    player.key("l")
    assert len(shapes(player)) < marked
    player.key("l")
    player.click(mark.target)
    assert playback.shown == mark.target.arguments[0]


def test_taking_over_plays_on_in_a_copy(player):
    match = load_match(SAVE)
    count = len(match.steps)
    player.watch(match).go_to(10)
    player.key("o", "enter")
    assert [len(load_match(path).steps) for path in saves_folder().glob("*.json")] == [11]
    assert player.wait_for_turn()
    player.key("enter")
    assert player.match.steps[:11] == match.steps[:11]
    assert (len(match.steps), disagreement(player.match)) == (count, None)
    assert [len(load_match(path).steps) for path in saves_folder().glob("*.json")] == [len(player.match.steps)]
