"""What worked with release 1.0.0 still works. That release wrote or documented every other file in this folder."""

import doctest
import json
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

import auriga as api
from auriga.cli import play
from auriga.ui.app import App

HERE = Path(__file__).parent
SAVES = [f"{game}-{end}" for game in ("chariots", "karts", "robots", "road") for end in ("finished", "unfinished")]
KEYS = json.loads((HERE / "json_keys.json").read_bytes())
SUFFIXES = (".csv", ".html", ".pdf", ".png", ".svg", ".toml")
MAP = [
    [[{"type": "StartPoint"}]] * 6,
    [[{"type": "Antenna", "orientations": ["right"]}], [], [], [], [], [{"type": "CheckPoint", "count": 1}]],
]
MY_BOTS = """
import auriga

def pacifist(game, view, random):
    action = auriga.shipped_bot(game, "easy")(game, view, random)
    return auriga.make_action(game, "pass") if auriga.plain(action)["type"] == "attack" else action
"""


@pytest.fixture
def folder(tmp_path, monkeypatch):
    """The working folder, with the files that the manual supposes."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.syspath_prepend(tmp_path)
    shutil.copytree(HERE / "saves", "saves")
    Path("my_bots.py").write_text(MY_BOTS)
    Path("map.json").write_text(json.dumps({"gameMap": MAP}))
    return tmp_path


@pytest.mark.parametrize("name", SAVES)
def test_a_save_opens_verifies_and_resumes(auriga, folder, name):
    path = folder / "saves" / f"{name}.json"
    stored = json.loads(path.read_bytes())
    facts = json.loads(auriga("check", path, "--json").out)
    assert (facts["problems"], facts["actions"]) == ([], len(stored["steps"]) - 1)
    assert facts["options"].items() >= {"edition": "first", **stored["options"]}.items()
    assert facts["ended"] == (None if name.endswith("unfinished") else "finish")
    assert auriga("replay", path, "--verify").status == 0

    match = api.load_match(path)
    api.play_bots(match, {0: api.shipped_bot(match.game, "easy")})
    assert match.outcome is not None
    api.save_match(match, path)
    assert api.load_match(path).steps == match.steps
    assert auriga("replay", path, "--verify").status == 0


def test_the_api_s_examples_give_the_same_answers(folder):
    examples = str(HERE / "api_examples.txt")
    assert doctest.testfile(examples, module_relative=False, optionflags=doctest.ELLIPSIS) == (0, 38)


def shortened(line):
    """A batch cut to one race, and a fit to one spina and quick bots. Of a repeated flag, the last counts."""
    if players := re.search(r"--players (\d)", line):
        line += " --sections 90cm --radius 4cm --seats " + ",".join(["easy"] * int(players[1]))
    is_batch = line.startswith(("simulate", "arena fit", "arena test", "arena sweep"))
    return f"{line} --games 1 --jobs 1" if is_batch else line


def test_the_manual_s_commands_run(auriga, folder, monkeypatch):
    """A window's first screen is laid out with no window."""
    screens = []
    monkeypatch.setattr(play, "open_window", lambda first_screen: screens.append(first_screen(App()).frame()))
    lines = (HERE / "commands.txt").read_text().splitlines()[1:]
    for line in lines:
        ran = auriga(*shortened(line).split())
        assert ran.status == 0, f"{line}: {ran.err}"
        assert all(Path(word).stat().st_size for word in line.split() if Path(word).suffix in SUFFIXES), line
    assert len(screens) == sum(line.startswith(("play", "arena edit")) for line in lines)


def test_measure_gives_the_manual_s_answer():
    question = '{"from": [0, -200, 0], "others": [[180, -150, 0]], "move": {"template": "straight", "size": 2}}'
    answer = json.loads(subprocess.check_output([sys.executable, "-m", "auriga", "measure"], input=question.encode()))
    alongside = [{"other": 0, "side": "left", "parts": ["horses", "car"]}]
    assert answer.items() >= {"end": [180, -200, 0], "stopped_by": None, "other": None, "alongside": alongside}.items()


def keys_of(data, path=""):
    """Every key inside some JSON, such as `results.seed`."""
    if isinstance(data, dict):
        return {key for name, part in data.items() for key in (path + name, *keys_of(part, f"{path}{name}."))}
    return {key for part in data for key in keys_of(part, path)} if isinstance(data, list) else set()


@pytest.mark.parametrize("line", KEYS)
def test_a_command_s_json_has_every_key_that_it_had(auriga, folder, line):
    printed = [json.loads(each) for each in auriga(*line.split(), "--json").out.splitlines()]
    assert set(KEYS[line].split()) - keys_of(printed) == set()
