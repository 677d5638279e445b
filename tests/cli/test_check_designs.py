"""What `auriga check` tells a designer who types files by hand."""

import json
from pathlib import Path

import pytest

from auriga.cli.main import main

SAMPLES = Path(__file__).parents[1] / "samples" / "v1"
WALLS = "[table]\nlength = 2000\nwidth = 800\n[spina]\nradius = 50\nsections = [600]\n"
TWO_PLACES = WALLS + "[start]\nplaces = [[-50, -120, 0], [-50, -{}, 0]]\n"


@pytest.fixture
def check(tmp_path, capsys):
    def checked(text, name="a.toml"):
        (tmp_path / name).write_text(text, encoding="utf-8")
        with pytest.raises(SystemExit):
            main(["check", str(tmp_path / name), "--json", "--lang", "en"])
        return json.loads(capsys.readouterr().out)

    return checked


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("players = 3\n" + TWO_PLACES.format(180), "room for 2 of the 3 chariots"),
        (TWO_PLACES.format(180), "room for 2 of the 4 chariots"),
        (WALLS + "[chariot]\nlength = 1 m\nwidth = 1 m", "room for 0 of the 4 chariots"),
        ("players = 2\n" + TWO_PLACES.format(180) + "[chariot]\nwidth = 70", "line 9: start.places: the chariots at"),
    ],
)
def test_a_design_that_cannot_start_as_it_is_written_gets_one_warning(check, text, words):
    found = check(text)
    assert found["ok"]
    assert [words in warning for warning in found["warnings"]] == [True]


def test_a_design_is_judged_by_its_own_chariots(check):
    small = "[chariot]\nlength = 20\nwidth = 10"
    assert check("players = 2\n" + TWO_PLACES.format(140) + small)["warnings"] == []
    assert check(WALLS.replace("800", "260") + small)["warnings"] == []


@pytest.mark.parametrize(
    ("text", "words"),
    [
        (
            WALLS + "whip_wear = 2",
            "line 7: spina.whip_wear: this key is not known. Is it meant to stand under [rules]?",
        ),
        (WALLS + "length = 2", "spina.length: this key is not known. Choose from: radius,"),
        (WALLS + "[[obstacle]]\nradius = 4", "line 7: obstacle: this key is not known. Did you mean 'obstacles'?"),
    ],
)
def test_a_stray_key_is_told_with_its_line_and_its_place(check, text, words):
    [problem] = check(text)["problems"]
    assert words in problem


def test_a_word_processor_s_dash_is_a_minus(check):
    typed, plain = (check(f"{WALLS}centre = [{minus}30, {minus}2 cm]") for minus in "–-")
    assert typed["line"] == plain["line"] == [[-30, -70], [-30, -400]]


@pytest.mark.parametrize(
    ("change", "words"),
    [
        ({"date": "25/12/2026"}, "date: this value is not allowed there. Write a date as year-month-day."),
        ({"rounds": "4,9"}, "rounds: this value is not allowed there. Give a number."),
        ({"rounds": 0}, "rounds: this value is not allowed there. Give more than 0."),
        ({"remarks": ""}, "the key 'remarks' is not known. Remove it."),
        ({"round": 5}, "the key 'round' is not known. Did you mean 'rounds'?"),
    ],
)
def test_a_time_that_was_edited_by_hand_is_refused_with_the_fix(check, change, words):
    records = json.loads((SAMPLES / "records.json").read_text(encoding="utf-8"))
    records["times"][0] |= change
    [problem] = check(json.dumps(records), "records.json")["problems"]
    assert problem.endswith(words)
