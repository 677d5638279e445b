"""A save of the first release must open for ever, and an impossible one must be refused in words."""

import json

import pytest

from auriga.core.bots import play_out
from auriga.core.commentary import transcript
from auriga.core.errors import BadFile
from auriga.games.registry import load_match
from auriga.games.road.box import BOX
from auriga.games.road.state import Slam
from tests.games.saves import SAMPLES, edited

SAMPLE = SAMPLES / "road-save.json"
"""It has every kind of action, and every kind of event but the finish."""


def test_a_version_1_save_opens_in_the_middle_of_a_slam_and_plays_on():
    match = load_match(SAMPLE)
    table = match.state.table
    assert (len(match.steps), table.round, table.rear, table.final, table.out) == (318, 7, 8, True, (1,))
    assert (match.game.board.faces[0].name, match.game.options["hazards"]) == ("Lay-by", "published")
    assert (table.slam, match.to_act) == (Slam(7, 9, "top", "FL"), (2,))
    assert list(transcript(match))[-3].strip() == "Green's medium car slams into a hidden wreck!"
    assert play_out(match, [BOX.bots["bot"]] * 3).outcome.winner in (0, 2)


@pytest.mark.parametrize(
    ("keys", "value", "reason"),
    [
        (("table", "vehicles", 1, "at"), [99, 1], "where none can be"),
        (("table", "players", 0, "chopper"), [19, 6], "where none can be"),
        (("table", "players", 0, "dice"), [7, 7, 7, 7], "not as the rules have them"),
        (("table", "slam", "bottom"), 1, "cannot go on"),
        (("table", "tiles"), [6, 6, 5], "not three tiles"),
        (("secrets", "damage_pile"), [], "damage token"),
        (("secrets", "hazards"), [], "hazard token"),
    ],
)
def test_an_impossible_state_is_refused(tmp_path, keys, value, reason):
    path = edited(SAMPLE, keys, value, tmp_path)
    with pytest.raises(BadFile, match=reason):
        load_match(path)


def test_an_event_that_the_log_could_not_tell_is_refused(tmp_path):
    data = json.loads(SAMPLE.read_bytes())
    move = next(event for step in data["steps"] for event in step["events"] if event["type"] == "moved")
    move["vehicle"] = 99
    (path := tmp_path / "edited.json").write_text(json.dumps(data))
    with pytest.raises(BadFile, match="damaged"):
        load_match(path)
