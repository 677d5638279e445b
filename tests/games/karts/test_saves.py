"""Files of the first release must open for ever, and an edited save must be refused in words."""

import json
from pathlib import Path

import pytest

from auriga.core.bots import play_out
from auriga.core.errors import BadFile
from auriga.games.karts import tasks
from auriga.games.karts.box import BOX
from auriga.games.karts.track_file import TRACKS
from auriga.games.registry import load_match

SAMPLES = Path(__file__).parents[2] / "samples" / "v1"


def test_a_version_1_track_opens_whole():
    track = TRACKS.load(SAMPLES / "karts-track.toml")
    assert (track.name, len(track.pieces), track.pieces[2]) == ("quarry", 16, "gorge")
    assert track.kit["gorge"].drawing == (".....", "LL.LL", "OO~OO", "JJ.JJ", "^...^", "^...^")


def test_a_version_1_save_opens_in_the_middle_of_a_move_and_plays_on():
    match = load_match(SAMPLES / "karts-save.json")
    assert match.game.board == TRACKS.load(SAMPLES / "karts-track.toml")
    assert (len(match.steps), match.game.laps, match.state.agenda[0]) == (199, 2, tasks.Drawing(1))
    assert [str(kart.cell) for kart in match.state.race.karts] == ["1.2.1", "0.5.1", "14.6.2", "7.6.2"]
    assert play_out(match, [BOX.bots["bot"]] * 4).outcome.ended == "finish"


@pytest.mark.parametrize(
    ("keys", "value", "reason"),
    [
        (("race", "karts", 0, "cell"), [99, 1, 1], "does not have"),
        (("race", "karts", 0, "cell"), [7, 6, 2], "Two karts"),
        (("race", "karts", 0, "cell"), [3, 2, 3], "on a rock"),
        (("race", "karts", 0, "lap"), 7, "impossible"),
        (("race", "order"), [0, 1], "do not match"),
        (("race", "move"), None, "cannot go on"),
        (("agenda", 1), {"type": "strike", "victim": 9, "card": "puck"}, "cannot go on"),
        (("agenda", 2), {"type": "start_move", "dice": 10**9}, "cannot go on"),
        (("pile",), [], "one deck"),
    ],
)
def test_an_impossible_state_is_refused(tmp_path, keys, value, reason):
    data = json.loads((SAMPLES / "karts-save.json").read_text())
    part = data["state"]
    for key in keys[:-1]:
        part = part[key]
    part[keys[-1]] = value
    (path := tmp_path / "edited.json").write_text(json.dumps(data))
    with pytest.raises(BadFile, match=reason):
        load_match(path)
