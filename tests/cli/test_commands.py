"""`check`, `replay`, `render` and `play`, and what all commands share."""

import json
import os
import subprocess
import sys

import pytest
from PIL import Image

from auriga.cli.main import COMMANDS
from auriga.core import record
from auriga.core.match import Match
from auriga.games.registry import GAMES, open_box
from tests.conformance import random_match


def save_of(name, folder, steps=None):
    match = random_match(open_box(name), 0)
    record.save(Match(match.game, match.seed, match.steps[:steps]), folder / "carrera ñ.json")
    return folder / "carrera ñ.json"


@pytest.mark.parametrize(("language", "usage"), [("en", "Usage:"), ("es", "Uso:")])
@pytest.mark.parametrize("command", [(), *zip(COMMANDS)], ids=str)
def test_every_command_has_help_in_both_languages(auriga, command, language, usage):
    ran = auriga(*command, "--help", "--lang", language)
    assert (ran.status, ran.out.split()[0]) == (0, usage)


def test_help_loads_nothing_heavy():
    code = "import atexit, sys; atexit.register(lambda: print(*sys.modules)); from auriga.cli.main import main; main()"
    loaded = subprocess.run([sys.executable, "-c", code, "--help"], capture_output=True, text=True, check=True).stdout
    assert "click" in loaded.split()
    assert not {"numba", "numpy", "pyglet", "pymunk", "shapely", "PIL", "rich"} & set(loaded.split())


@pytest.mark.parametrize(
    ("line", "told"),
    [
        ("simulat", "Did you mean 'simulate'?"),
        ("play chariot", "Did you mean 'chariots'?"),
        ("play chariots --sead 1", "Did you mean '--se"),
        ("play chariots --seed x", "--seed: 'x' is not a number"),
        ("play chariots --seats 9", "--seats: '9' is out of range; give 1 to 8"),
        ("play chariots --seats human,robot", "Did you mean 'bot'?"),
        ("play chariots --rule shunt=on", "Did you mean 'shunts'?"),
        ("play chariots --arena standart", "Did you mean 'standard'?"),
        ("play karts --templates urms", "karts has no templates"),
        ("replay", "SAVE is missing"),
        ("replay missing.json", "missing.json: there is no such file"),
        ("render standard -o a.bmp", "name the picture .svg, .png or .gif"),
        ("render standard -o a.png --at 3", "--at and .gif are for saved games"),
        ("check standard more", "'more' was not expected"),
    ],
)
def test_bad_input_exits_with_2_and_names_the_cause(auriga, line, told):
    ran = auriga(*line.split())
    assert (ran.status, ran.out) == (2, "")
    assert told in ran.err


@pytest.mark.parametrize("name", GAMES)
def test_a_save_is_checked_told_verified_and_drawn(auriga, tmp_path, name):
    save = save_of(name, tmp_path, steps=13)
    facts = json.loads(auriga("check", save, "--json").out)
    assert (facts["kind"], facts["ok"], facts["game"], facts["actions"]) == ("save", True, name, 12)
    assert auriga("replay", save, "--verify").out == "12 actions agree with the rules.\n"
    assert "Ronda 1" in auriga("replay", save, "--lang", "es").out
    lines = auriga("replay", save, "--json").out
    assert lines == auriga("replay", save, "--json", "--lang", "es").out
    assert [{"round", "seat", "action", "events"} <= set(json.loads(line)) for line in lines.splitlines()] == [
        True
    ] * 12
    for at in (0, 12):
        assert auriga("render", save, "-o", tmp_path / f"{at}.svg", "--at", at).status == 0
    assert auriga("render", save, "-o", tmp_path / "end.PNG").status == 0
    assert max(Image.open(tmp_path / "end.PNG").size) == 1800


def test_a_race_is_drawn_as_it_stood_and_as_a_film(auriga, tmp_path):
    save = save_of("chariots", tmp_path, steps=13)
    for name, flags in (("start.svg", ["--at", 0]), ("end.svg", []), ("race.gif", [])):
        auriga("render", save, "-o", tmp_path / name, *flags)
    assert (tmp_path / "start.svg").read_text() != (tmp_path / "end.svg").read_text()
    assert Image.open(tmp_path / "race.gif").n_frames > 5
    assert "give 0 to 12" in auriga("render", save, "-o", tmp_path / "a.svg", "--at", 13).err


def test_a_failed_verify_exits_with_1(auriga, tmp_path):
    save = save_of("chariots", tmp_path)
    data = json.loads(save.read_text(encoding="utf-8"))
    data["state"]["chariots"][0]["pose"][0] += 0.5
    save.write_text(json.dumps(data))
    ran = auriga("replay", save, "--verify")
    assert ran.status == 1
    assert "state.chariots[0].pose[0]" in ran.err


@pytest.mark.parametrize("name", GAMES)
def test_every_shipped_board_is_sound_and_is_known_by_its_content(auriga, tmp_path, name):
    kind = open_box(name).rules.board_format
    for board in kind.shipped():
        copy = tmp_path / "tablero ñ.txt"
        copy.write_bytes(kind.path(board).read_text(encoding="utf-8").replace("\n", "\r\n").encode("utf-16"))
        facts = json.loads(auriga("check", copy, "--json").out)
        assert (facts["kind"], facts["problems"], facts["warnings"]) == (kind.kind, [], [])
    assert auriga("render", copy, "-o", tmp_path / "board.svg").status == 0


def test_check_gives_the_facts_of_a_faulty_file_too(auriga, tmp_path):
    (tmp_path / "a.toml").write_text(
        'laps = 2\n[table]\nlength = "2 m"\nwidth = 800\n[spina]\nradius = -5\nsections = [9]'
    )
    ran = auriga("check", tmp_path / "a.toml", "--json")
    facts = json.loads(ran.out)
    assert (ran.status, facts["ok"], facts["table"]["length"]) == (2, False, 2000)
    assert "line 6: spina.radius" in facts["problems"][0]


@pytest.mark.skipif(sys.platform != "linux", reason="other systems always have a display")
def test_with_no_display_the_first_command_says_so_and_races_bots_in_the_terminal():
    environment = {name: value for name, value in os.environ.items() if name != "DISPLAY"}
    ran = subprocess.run([sys.executable, "-m", "auriga"], env=environment, capture_output=True, text=True, check=True)
    assert "There is no display" in ran.stderr
    assert "wins!" in ran.stdout


@pytest.mark.skipif(sys.platform != "linux", reason="it needs /dev/full")
def test_output_that_cannot_be_written_is_no_fault_of_ours_and_no_failed_verify():
    def check(output):
        command = [sys.executable, "-m", "auriga", "check", "standard"]
        done = subprocess.run(command, stdout=output, stderr=subprocess.PIPE, text=True, check=False)
        os.close(output)
        return done.returncode, done.stderr

    reading, writing = os.pipe()
    os.close(reading)
    assert check(writing) == (141, "")
    assert check(os.open("/dev/full", os.O_WRONLY)) == (2, "The output cannot be written: the disk is full.\n")
