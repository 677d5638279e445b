import errno
import os
import signal
import subprocess
import sys
from pathlib import Path

import pytest

from auriga.core.errors import BadFile
from auriga.core.files.disk import parse_json, read_text, write_file

TEXT = 'name = "Señor €"\nlaps = 3\n'
on_posix = pytest.mark.skipif(os.name != "posix", reason="it uses POSIX signals and limits")


@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"])
def test_any_editor_gives_the_same_text(tmp_path, encoding, line_end):
    path = tmp_path / "año.toml"
    path.write_bytes(TEXT.replace("\n", line_end).encode(encoding))
    assert read_text(path) == TEXT


@pytest.mark.parametrize(
    ("content", "reason"),
    [(b"\x89PNG\r\n\x1a\n\0\0", "not a text file"), (b" " * 2_000_001, "limit of 2 MB")],
    ids="ab",
)
def test_what_is_no_small_text_is_refused(tmp_path, content, reason):
    (tmp_path / "a").write_bytes(content)
    with pytest.raises(BadFile, match=reason):
        read_text(tmp_path / "a")


@pytest.mark.parametrize(
    ("text", "reason"),
    [("", "empty"), ('{"a": [1', "cut off"), ('{\n"a": NaN}', "line 2"), ("[" * 100_000, "nested more than")],
    ids=range(4),
)
def test_bad_json_is_refused_with_the_reason(text, reason):
    with pytest.raises(BadFile, match=reason):
        parse_json(text, "a.json")


@pytest.fixture
def good_save(tmp_path):
    path = tmp_path / "saves" / "race.json"
    write_file(path, "good")
    return path


@pytest.mark.parametrize(
    ("failing", "number", "reason"),
    [
        ((os, "fsync"), errno.ENOSPC, "the disk is full"),
        ((Path, "open"), errno.EACCES, "permission is denied"),
        ((Path, "replace"), errno.EROFS, "the disk is read-only"),
    ],
)
def test_a_failed_write_is_reported_and_leaves_the_old_file(good_save, monkeypatch, failing, number, reason):
    def fail(*_arguments, **_keywords):
        raise OSError(number, os.strerror(number))

    with monkeypatch.context() as patch, pytest.raises(BadFile, match=reason):  # noqa: PT012
        patch.setattr(*failing, fail)
        write_file(good_save, "new")
    assert [path.read_text() for path in good_save.parent.iterdir()] == ["good"]


def write_in_a_child(path, first):
    code = (
        f"import os, resource, sys; from pathlib import Path; from auriga.core.files.disk import write_file; {first}; "
    )
    command = [sys.executable, "-c", code + "write_file(Path(sys.argv[1]), 'new' * 10_000)", path]
    return subprocess.run(command, capture_output=True, text=True, check=False)


@on_posix
def test_a_kill_in_the_middle_of_a_write_leaves_the_old_file(good_save):
    child = write_in_a_child(good_save, "os.fsync = lambda file: os.kill(os.getpid(), 9)")
    assert child.returncode == -signal.SIGKILL
    assert good_save.read_text() == "good"
    assert len(list(good_save.parent.glob(".*.part"))) == 1
    write_file(good_save.with_name("other.json"), "other")
    assert {path.name for path in good_save.parent.iterdir()} == {"race.json", "other.json"}


def test_a_draft_that_is_being_written_is_not_cleared_away_nor_is_a_user_s_own_file(good_save, monkeypatch):
    def write_another(_file):
        monkeypatch.undo()
        write_file(good_save.with_name("other.json"), "other")
        assert len(list(good_save.parent.glob(".*.part"))) == 2

    good_save.with_name(".mine.part").touch()
    monkeypatch.setattr(os, "fsync", write_another)
    write_file(good_save, "new")
    assert {path.name for path in good_save.parent.iterdir()} == {"race.json", "other.json", ".mine.part"}


def test_a_draft_that_is_cleared_away_just_before_its_rename_is_written_again(good_save, monkeypatch):
    def cleared_away(draft, target):
        monkeypatch.undo()
        draft.unlink()
        draft.replace(target)

    monkeypatch.setattr(Path, "replace", cleared_away)
    write_file(good_save, "new")
    assert good_save.read_text() == "new"


def test_a_write_protected_file_is_refused(good_save):
    good_save.chmod(0o444)
    with pytest.raises(BadFile, match="it is write-protected"):
        write_file(good_save, "new")
    assert [path.read_text() for path in good_save.parent.iterdir()] == ["good"]


@on_posix
def test_a_private_file_stays_private(good_save):
    good_save.chmod(0o600)
    write_file(good_save, "new")
    assert good_save.stat().st_mode & 0o777 == 0o600


@on_posix
def test_running_out_of_room_half_way_leaves_the_old_file(good_save):
    child = write_in_a_child(good_save, "resource.setrlimit(resource.RLIMIT_FSIZE, (1000, 1000))")
    assert "it cannot be written" in child.stderr
    assert [path.read_text() for path in good_save.parent.iterdir()] == ["good"]


@on_posix
def test_writing_through_a_link_keeps_the_link(good_save, tmp_path):
    link = tmp_path / "link.json"
    link.symlink_to(good_save)
    write_file(link, "new")
    assert link.is_symlink()
    assert good_save.read_text() == "new"
