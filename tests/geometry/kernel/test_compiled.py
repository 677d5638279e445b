"""How we use numba. Its cache is tried on a small package of two compiled files, in processes of their own."""

import itertools
import math
import os
import subprocess
import sys

import pytest

from auriga.geometry.kernel.compiled import compiled

PART = "from auriga.geometry.kernel.compiled import inner\n@inner\ndef part():\n    return {}\n"
WHOLE = """
from auriga.geometry.kernel.compiled import compiled
from part import part
@compiled
def whole():
    return part()
print(whole(), len(whole.stats.cache_hits))
"""


@pytest.fixture
def run(tmp_path):
    (tmp_path / "part.py").write_text(PART.format(1))
    (tmp_path / "whole.py").write_text(WHOLE)

    def run(limit=None, **variables):
        environment = {key: value for key, value in os.environ.items() if key != "NUMBA_CACHE_DIR"} | variables
        command = [sys.executable, "-B", "whole.py"]
        if limit:
            command = ["sh", "-c", f'ulimit -f {limit}; exec "$@"', "sh", *command]
        done = subprocess.run(command, cwd=tmp_path, env=environment, capture_output=True, text=True, check=False)
        assert done.stderr == ""
        return done.stdout.split()

    return run


def test_compiled_code_is_kept_until_a_file_that_it_calls_changes(tmp_path, run):
    assert [run(), run()] == [["1", "0"], ["1", "1"]]
    (tmp_path / "part.py").write_text(PART.format(2))
    assert run() == ["2", "0"]


@pytest.mark.skipif(sys.platform == "win32", reason="Windows does not find its cache folder by the environment")
def test_a_read_only_install_uses_the_user_s_cache_or_does_without(tmp_path, run):
    """A file stands where the folder should be, because permissions do not stop an administrator."""
    (blocked := tmp_path / "__pycache__").touch()
    assert run(HOME=str(blocked), XDG_CACHE_HOME=str(blocked)) == ["1", "0"]
    home = tmp_path / "user"
    assert run(HOME=str(home), XDG_CACHE_HOME=str(home)) == ["1", "0"]
    assert list(home.rglob("whole*.nbi"))


@pytest.mark.skipif(sys.platform == "win32", reason="It has no ulimit")
def test_it_runs_uncached_on_a_full_disk(tmp_path, run):
    assert run(limit=1) == ["1", "0"]
    assert not list(tmp_path.rglob("*.nbc*"))


def test_min_and_max_answer_as_python_s_do():
    def extremes(one, other, whole):
        return min(one, other, whole), max(one, other, whole), min(whole, 1), max(0, whole)

    ours = compiled(extremes)
    for numbers in itertools.product(*[(-1.5, 0.0, 2.5, math.inf, math.nan)] * 2, (-3, 2)):
        assert ours(*numbers) == pytest.approx(extremes(*numbers), nan_ok=True)
