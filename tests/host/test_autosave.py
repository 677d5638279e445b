"""Autosave: one window to a file, writes in step with the game, and a whole save whenever it is killed."""

import os
import subprocess
import sys
from pathlib import Path
from random import Random

import pytest

from auriga.core import record
from auriga.core.bots import random_bot
from auriga.core.files import growing
from auriga.core.files.growing import GrowingFile
from auriga.core.match import Match
from auriga.games.registry import load_match, open_box
from auriga.host.local import LocalConnection


@pytest.fixture
def path(tmp_path):
    (tmp_path / "games").mkdir()
    match = Match(open_box("road").set_up(["human"] * 3), 5)
    record.save(match, path := tmp_path / "games" / "race.json")
    return path


def opened(path):
    return LocalConnection(load_match(path), path)


def play(connection, count, seed=0):
    host, random = connection.host, Random(seed)
    for _action in range(count):
        seat, decision = next(iter(host.decisions.items()))
        connection.act(seat, decision, random_bot(connection.game, host.match.view(seat), random))
    return host.match.steps


def test_a_second_window_is_told_and_plays_on_a_copy(path):
    first, second = opened(path), opened(path)
    assert first.notices == []
    assert second.notices == ["race.json is in use in another window, so this one plays on a copy: race-copy.json"]
    long, short = play(first, 16), play(second, 6, seed=1)
    assert (load_match(path).steps, load_match(path.with_name("race-copy.json")).steps) == (long, short)


def test_a_file_is_free_once_its_window_has_left_it(path):
    first = opened(path)
    play(first, 12)
    first.close()
    assert [each.name for each in path.parent.iterdir()] == ["race.json"]
    assert opened(path).notices == []


def test_what_another_wrote_meanwhile_is_never_replaced(path, tmp_path, monkeypatch):
    first = opened(path)
    monkeypatch.setenv("AURIGA_HOME", str(tmp_path / "another user"))  # So that they share no lock.
    second = opened(path)
    long, short = play(first, 16), play(second, 6, seed=1)
    assert "plays on a copy" in second.save_remark()
    assert (load_match(path).steps, load_match(second.autosave.path).steps) == (long, short)


def test_two_new_games_in_one_second_have_a_file_each(path):
    game = load_match(path).game
    first, second = LocalConnection.start(game), LocalConnection.start(game)
    assert first.autosave.path != second.autosave.path
    assert second.notices == []


def bytes_written():
    return int(Path("/proc/self/io").read_text().split("wchar:")[1].split()[0])


@pytest.mark.skipif(not Path("/proc/self/io").exists(), reason="it asks Linux what was written")
def test_what_is_written_grows_in_step_with_the_file(tmp_path):
    file, steps, costs = GrowingFile(tmp_path / "long.json"), [], []
    for number in range(300):
        steps.append(b"%0500d" % number)
        before = bytes_written()
        file.write([b"head", *steps, b"tail %d" % number])
        costs.append(bytes_written() - before)
    assert (tmp_path / "long.json").read_bytes() == b"".join([b"head", *steps, b"tail 299"])
    assert max(costs[30:]) < 1100  # Two steps and the tail.


def test_the_file_is_an_ordinary_save_after_every_step_and_undo(path):
    connection = opened(path)
    host, undone = connection.host, 0
    for number in range(60):
        play(connection, 1, number)
        if number % 3 == 0 and (seat := host.journal.entries[-1].undoer) is not None:
            connection.undo(seat)
            undone += 1
        assert path.read_bytes() == record.Recorder(host.match).encode()
    assert undone > 3


def test_a_backup_that_is_a_hard_link_is_left_alone(path):
    connection = opened(path)
    play(connection, 15)
    (backup := path.with_name("backup")).hardlink_to(path)
    before = backup.read_bytes()
    play(connection, 5)
    assert backup.read_bytes() == before


def test_it_saves_where_there_are_no_hard_links(path, monkeypatch):
    def refuse(*_paths):
        raise PermissionError

    monkeypatch.setattr(Path, "hardlink_to", refuse)
    assert play(opened(path), 15) == load_match(path).steps


KILLED = """
import os, sys
from pathlib import Path
from auriga.core.files.growing import GrowingFile

def versions(count):
    return [b"x" * 9000, *(b"%d," % number for number in range(count)), b"end"]

for last_call in range(60):
    path = Path(sys.argv[1]) / str(last_call) / "race.json"
    if os.fork() == 0:
        file, calls = GrowingFile(path), []
        for count in range(5):
            file.write(versions(count))
        def die(frame, event, function):
            if event == "c_return" and getattr(function, "__name__", "") in sys.argv[2:]:
                calls.append(function)
                if len(calls) > last_call:
                    os._exit(9)
        sys.setprofile(die)
        file.write(versions(5))
        os._exit(0)
    status = os.waitstatus_to_exitcode(os.wait()[1])
    print(status, [b"".join(versions(count)) for count in (4, 5)].index(path.read_bytes()))
    if status == 0:
        break
"""


@pytest.mark.skipif(not hasattr(os, "fork"), reason="it forks")
def test_a_kill_after_any_system_call_leaves_the_old_file_or_the_new_and_is_cleared_up(tmp_path):
    calls = ["open", "chmod", "write", "truncate", "flush", "fsync", "link", "replace", "close"]
    run = subprocess.run([sys.executable, "-c", KILLED, tmp_path, *calls], capture_output=True, text=True, check=True)
    *killed, whole = run.stdout.splitlines()
    assert (set(killed), whole) == ({"9 0", "9 1"}, "0 1")
    for folder in (tmp_path / str(number) for number in range(len(killed))):
        assert any(growing._HIDDEN.fullmatch(each.name) for each in folder.iterdir())
        GrowingFile(folder / "other.json").write([b"{}"])
        assert {each.name for each in folder.iterdir()} == {"race.json", "other.json"}
