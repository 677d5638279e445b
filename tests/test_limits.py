"""A file past the limits is refused in words, by a process that has little memory and little processor time."""

import json
import subprocess
import sys
from pathlib import Path

import pytest

resource = pytest.importorskip("resource")

MOST_MEMORY = 800 * 2**20
MOST_CPU_SECONDS = 60
"""Far above what a refusal takes: it only ends a run that has gone wrong."""
ARENA = "[table]\nlength = 2000\nwidth = 800\n[spina]\nradius = 50\n"


def a_huge_state_at_every_step():
    save = json.loads((Path(__file__).parent / "samples" / "v1" / "chariots-save.json").read_bytes())
    first, second = save["steps"][:2]
    first["changes"][0][1]["grid"] = [0] * 1_000_000
    save["steps"] = [first, *[second | {"changes": [[["grid", n], 1] for n in range(50)]}] * 5000]
    return json.dumps(save)


FILES = {
    "huge.toml": (lambda: "# \n" * 12_000_000, "larger than the limit"),
    "long.toml": (lambda: "a = 1\n" * 100_000, "more than 20000 lines"),
    "nested.toml": (lambda: "a = " + "[" * 100_000, "nested"),
    "wide.toml": (lambda: f"a = {[1] * 500_000}", "more than 1000000 characters"),
    "nested-by-lines.toml": (lambda: "a = " + ("[" * 20 + "\n") * 4000, "not valid TOML"),
    "dotted.toml": (lambda: "a." * 50_000 + "a = 1", "nested"),
    "sections.toml": (lambda: f"{ARENA}sections = {[1] * 10_000}", "0 to 200"),
    "corners.toml": (lambda: f"[table]\noutline = {[[n, n % 2] for n in range(60_000)]}", "3 to 10000"),
    "table.toml": (lambda: ARENA.replace("2000", "1e300") + "sections = []", "table.length"),
    "nested.json": (lambda: "[" * 1_000_000, "nested"),
    "nested-save.json": (lambda: '{"format": "auriga-save", "state": ' + "[" * 10_000_000, "nested"),
    "wide-map.json": (lambda: json.dumps([[None] * 500] * 500), "60"),
    "repeated-save.json": (a_huge_state_at_every_step, "its states add up"),
}


def confine():
    resource.setrlimit(resource.RLIMIT_DATA, (MOST_MEMORY, MOST_MEMORY))
    resource.setrlimit(resource.RLIMIT_CPU, (MOST_CPU_SECONDS, MOST_CPU_SECONDS))


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux enforces the cap on memory")
@pytest.mark.parametrize("name", FILES)
def test_a_file_past_the_limits_is_refused(tmp_path, monkeypatch, name):
    monkeypatch.setenv("OPENBLAS_NUM_THREADS", "1")  # Each thread reserves memory that it never uses.
    text, reason = FILES[name]
    (tmp_path / name).write_text(text())
    command = [sys.executable, "-m", "auriga", "check", name]
    done = subprocess.run(command, cwd=tmp_path, preexec_fn=confine, capture_output=True, text=True, check=False)
    assert (done.returncode, reason in done.stderr) == (2, True), done.stderr[:300]
