"""A save that passes `check` can be replayed, drawn, resumed and saved again; any other is refused in plain words."""

import json
import re
from pathlib import Path
from random import Random

import pytest

from auriga.cli.saves import display_of, vouched_for
from auriga.core import record
from auriga.core.bots import act_for_bot, ask, random_bot
from auriga.core.commentary import transcript
from auriga.core.errors import BadFile
from auriga.core.files.formats import Source
from auriga.games.registry import GAMES, find_rules, load_match
from auriga.scene.writers import film

SAVES = Path(__file__).parents[1] / "released" / "saves"
PYTHON_S_WORDS = re.compile(r"Error|None\b|`(int|str|float|array|object)")


def stored(game, end="unfinished"):
    return json.loads((SAVES / f"{game}-{end}.json").read_bytes())


def written(data, folder):
    (folder / "race.json").write_text(json.dumps(data))
    return folder / "race.json"


def first_event(data, kind):
    return next(event for step in data["steps"] for event in step["events"] if event["type"] == kind)


def test_a_winner_who_has_no_seat_is_refused(auriga, tmp_path):
    for end in ("unfinished", "finished"):
        data = stored("karts", end)
        data["state"]["race"]["winner"] = 9
        ran = auriga("check", written(data, tmp_path))
        assert (ran.status, "this save is damaged" in ran.err) == (2, True)


@pytest.mark.parametrize("game", GAMES)
def test_a_save_with_ten_steps_cut_out_is_refused(game):
    data = stored(game, "finished")
    steps = data["steps"]
    for first in range(1, len(steps) - 10, len(steps) // 12):
        with pytest.raises(BadFile, match="this save is damaged"):
            vouched_for(Source(json.dumps(data | {"steps": steps[:first] + steps[first + 10 :]}), "race.json"))


def test_a_chariot_race_with_any_one_step_cut_out_is_refused_without_playing_it_again():
    data = stored("chariots")
    steps = data["steps"]
    for cut in range(1, min(len(steps), 16)):
        with pytest.raises(BadFile, match="this save is damaged"):
            vouched_for(Source(json.dumps(data | {"steps": steps[:cut] + steps[cut + 1 :]}), "race.json"))


def test_cut_steps_fail_a_verify_and_are_not_replayed(auriga, tmp_path):
    data = stored("chariots", "finished")
    del data["steps"][8:18]
    save = written(data, tmp_path)
    assert "steps[8]: it does not follow from the step before" in auriga("replay", save).err
    assert (auriga("replay", save).status, auriga("replay", save, "--verify").status) == (2, 1)


def test_a_position_that_was_edited_by_hand_opens_but_does_not_pass_check(auriga, tmp_path):
    data = stored("chariots")
    data["state"]["chariots"][0]["harness"] = 1
    save = written(data, tmp_path)
    assert load_match(save).state.chariots[0].harness == 1
    assert "state: it is not where the steps lead" in auriga("check", save).err


@pytest.mark.parametrize(
    ("game", "damage"),
    [
        ("karts", lambda data: first_event(data, "moved")["path"].insert(1, [5, 1, 9])),
        ("road", lambda data: first_event(data, "moved").update(vehicle=99)),
    ],
)
def test_an_event_that_cannot_be_drawn_is_refused_by_check_and_render(auriga, tmp_path, game, damage):
    data = stored(game)
    damage(data)
    save = written(data, tmp_path)
    for ran in (auriga("check", save), auriga("render", save, "-o", tmp_path / "race.gif")):
        assert ran.status == 2
        assert re.search(r"this save is damaged: steps\[\d+\]: it does not fit the rest of the game.$", ran.err)


def numbers(data):
    for key in range(len(data)) if isinstance(data, list) else data:
        if isinstance(data[key], list | dict):
            yield from numbers(data[key])
        elif isinstance(data[key], int | float):
            yield data, key


@pytest.mark.parametrize("game", GAMES)
def test_a_save_with_any_number_changed_is_refused_or_works(game):
    random, passed = Random(0), 0
    for _trial in range(25):
        data = stored(game)
        holder, key = random.choice(list(numbers(random.choice([data, data["steps"][1:]]))))
        holder[key] = random.choice([-1, 0, 1, 9, 10**18, 2.5, None])
        try:
            # `check` without playing the game again, which alone would refuse nearly all of these.
            match = record.decode(json.dumps(data), "race.json", find_rules, unedited=True)
            display = display_of(match, "race.json")
        except BadFile as error:
            assert not PYTHON_S_WORDS.search(str(error))  # noqa: PT017 (it need not be refused)
            continue
        passed += 1
        assert list(transcript(match))
        assert film.frames(match, display, len(match.steps) - 1)
        act_for_bot(match, match.to_act[0], ask(random_bot, match, match.to_act[0]))
        assert record.decode(record.Recorder(match).encode().decode(), "race.json", find_rules).steps == match.steps
    assert 0 < passed < 25
