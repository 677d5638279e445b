"""How a command ends on Ctrl-C or a closed pipe."""

import ctypes
import errno
import os
import signal
import subprocess
import sys

import pytest

from auriga.cli import main


def ctrl_c_in_a_callback_from_c():
    ctypes.CFUNCTYPE(None)(lambda: signal.raise_signal(signal.SIGINT))()


def ctrl_c_in_a_finaliser():
    type("Module", (), {"__del__": lambda self: signal.raise_signal(signal.SIGINT)})()


def ctrl_c_that_spoils_the_work():
    ctrl_c_in_a_callback_from_c()
    raise RuntimeError("no compiled object yet")


def ctrl_c_as_another_error():
    try:
        signal.raise_signal(signal.SIGINT)
    finally:
        raise SystemError("returned a result with an exception set")


@pytest.mark.parametrize(
    "compile_",
    [
        ctrl_c_in_a_callback_from_c,
        ctrl_c_in_a_finaliser,
        ctrl_c_that_spoils_the_work,
        ctrl_c_as_another_error,
    ],
)
def test_ctrl_c_inside_the_compiler_exits_with_130(auriga, monkeypatch, compile_):
    def command(_arguments):
        compile_()
        return carry_on()

    def carry_on():
        pytest.fail("the command went on after Ctrl-C")

    monkeypatch.setattr(main, "_invoke", command)
    before = signal.signal(signal.SIGINT, signal.default_int_handler)  # A shell's background job ignores it.
    try:
        assert auriga() == (130, "", "Interrupted.\n")
    finally:
        signal.signal(signal.SIGINT, before)


@pytest.mark.parametrize(
    ("on_windows", "into_a_pipe", "filename", "status"),
    [(True, True, None, 141), (True, True, "a?.json", 70), (True, False, None, 70), (False, True, None, 70)],
)
def test_einval_means_a_closed_pipe_only_on_windows(monkeypatch, tmp_path, on_windows, into_a_pipe, filename, status):
    def command(_arguments):
        raise OSError(errno.EINVAL, "Invalid argument", filename)

    reading, writing = os.pipe()
    os.close(reading)
    with os.fdopen(writing, "w") as pipe, (tmp_path / "out").open("w") as file, monkeypatch.context() as patch:
        patch.delenv("AURIGA_DEBUG", raising=False)
        patch.setattr(main, "_ON_WINDOWS", on_windows)
        patch.setattr(main, "_invoke", command)
        patch.setattr(sys, "stdout", pipe if into_a_pipe else file)
        assert main._run([]) == status


def test_a_table_into_a_closed_pipe_exits_with_141():
    reading, writing = os.pipe()
    os.close(reading)
    command = [sys.executable, "-m", "auriga", "arena", "test", "oval", "--games", "1"]
    done = subprocess.run(command, stdout=writing, stderr=subprocess.PIPE, text=True, check=False)
    os.close(writing)
    assert (done.returncode, done.stderr) == (141, "")


def test_ctrl_c_inside_generated_code_exits_with_130(tmp_path):
    (tmp_path / "hasty.py").write_text("def bot(game, view, random): exec('raise KeyboardInterrupt')")
    command = [sys.executable, "-m", "auriga", "simulate", "karts", "--seats", "hasty:bot,hasty:bot"]
    assert subprocess.run(command, cwd=tmp_path, capture_output=True, check=False).returncode == 130


def test_an_object_that_ctrl_c_left_half_made_prints_no_traceback(auriga, monkeypatch):
    class HalfMade:
        def __init__(self):
            raise KeyboardInterrupt

        def __del__(self):
            del self.handle

    monkeypatch.delenv("AURIGA_DEBUG")
    monkeypatch.setattr(main, "_invoke", lambda _arguments: HalfMade())
    assert auriga() == (130, "", "Interrupted.\n")
