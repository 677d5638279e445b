import json
from contextlib import suppress
from random import Random

import pytest

from auriga.core import record
from auriga.core.bots import play_out
from auriga.core.commentary import transcript
from auriga.core.errors import BadFile
from auriga.core.match import Match
from auriga.core.verify import disagreement
from auriga.games.registry import GAMES, find_rules, load_match, open_box
from tests.conformance import leaves, random_match


@pytest.fixture
def match(dash):
    return play_out(Match(dash.set_up(["bot", "easy"]), 1), [dash.bot("bot"), dash.bot("easy")])


def stored(match):
    return json.loads(record.Recorder(match).encode())


def opened(data):
    return record.decode(json.dumps(data), "race.json", find_rules)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_a_save_that_went_through_an_editor_still_opens(match, tmp_path, encoding):
    path = tmp_path / "carrera añeja.JSON"
    path.write_bytes(json.dumps(stored(match), indent=2).replace("\n", "\r\n").encode(encoding))
    assert load_match(path).steps == match.steps


@pytest.mark.parametrize(
    ("change", "reason"),
    [
        ({"version": 2}, "a newer Auriga saved this .format version 2"),
        ({"version": 0}, "format version 0 is not known"),
        ({"format": "other"}, "not a saved game"),
        ({"game": "dahs"}, "Did you mean 'dash'"),
        ({"sead": 1}, "Did you mean 'seed'"),
        ({"steps": []}, "damaged: steps"),
        ({"state": {"turn": "soon", "paces": [0, 0]}}, "damaged: state.turn"),
        ({"options": {"cheat": True}}, "no rule 'cheat'"),
    ],
)
def test_a_save_that_cannot_be_trusted_is_refused_with_the_reason(match, change, reason):
    with pytest.raises(BadFile, match=reason):
        opened(stored(match) | change)


@pytest.mark.parametrize(
    "damage", [{"changes": [[["paces"], [0]]]}, {"events": [{"type": "ran", "seat": -1, "paces": 2}]}]
)
def test_a_step_in_the_past_that_names_no_seat_is_refused(match, damage):
    data = stored(match)
    data["steps"][2] |= damage
    with pytest.raises(BadFile, match="this save is damaged"):
        opened(data)


def test_a_save_that_is_cut_off_anywhere_is_refused(match):
    text = record.Recorder(match).encode().decode().rstrip()
    for end in range(1, len(text), 23):
        with pytest.raises(BadFile, match="cut off"):
            record.decode(text[:end], "race.json", find_rules)


def test_a_save_is_replayed_from_what_it_stores_and_only_verifying_asks_the_rules(match):
    data = stored(match)
    data["steps"][3]["events"][0]["paces"] = 99
    tampered = opened(data)
    assert "runs 99" in "".join(transcript(tampered))
    assert "Action 3 (round 2): the save has events[0].paces = 99" in disagreement(tampered)


def test_a_recorder_forgets_the_steps_that_were_taken_back(match):
    recorder = record.Recorder(match)
    recorder.encode()
    del match.steps[4:]
    match.act(match.to_act[0], match.game.choices(match.view(match.to_act[0]))[2])
    assert recorder.encode() == record.Recorder(match).encode()


@pytest.mark.parametrize("name", GAMES)
def test_a_damaged_save_is_refused_or_can_be_told_and_drawn(name):
    box, random = open_box(name), Random(0)
    whole = random_match(box, 0)
    text = record.Recorder(Match(whole.game, whole.seed, whole.steps[:25])).encode()
    refused = 0
    for _trial in range(150):
        data = json.loads(text)
        holder, key = random.choice(list(leaves(data)))
        holder[key] = random.choice([None, -1, 0, 99, 10**30, 1.5, "x", [], [[]], {}, True])
        refused += 1
        with suppress(BadFile):
            match = opened(data)
            refused -= 1
            assert list(transcript(match))
            assert box.display(match.game).scene(match.view(None)).shapes
    assert refused > 75
