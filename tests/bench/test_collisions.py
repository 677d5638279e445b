"""The benchmark runs, and its contenders and its judge are sound. Its times are not tested."""

import json
import sys
from importlib.util import find_spec
from pathlib import Path

import pytest
from click.testing import CliRunner

from auriga.core.values import replace
from auriga.geometry.reference import Reference
from auriga.geometry.sweep import Sweeper
from bench.collisions import __main__ as command
from bench.collisions import endurance, example, run
from bench.collisions.cases import all_cases, without
from bench.collisions.contender import Family
from bench.collisions.contenders import ours, with_shapely
from bench.collisions.search import search
from bench.collisions.timing import Stopwatch
from bench.collisions.truth import Judge, error
from tests.geometry.tables import OVAL, SMALL, STANDARD, URMS

pytestmark = pytest.mark.filterwarnings("ignore:builtin type [Ss]wig:DeprecationWarning")  # Box2D's, on import.

STOPWATCH = Stopwatch(0, 1)


@pytest.fixture(scope="module")
def cases():
    """On a rounded table, with another template set, and with a field that is large enough for the peers' trees.

    Each move in contact has a world of its own. Those get square corners, which save building hundreds of chords.
    """
    made = {case.name: case for case in all_cases(OVAL, SMALL, 40, 2, (40,))}
    square = replace(OVAL, table=replace(OVAL.table, corner_radius=0))
    return made | {"in contact": made["in contact"]._replace(arena=square)}


def test_one_command_writes_tables_json_and_a_chart(tmp_path, monkeypatch):
    monkeypatch.setattr(
        command,
        "QUICK",
        run.QUICK._replace(field_sizes=(8, 20), arenas=(), piece_counts=(32,), settings=1, least_seconds=0),
    )
    monkeypatch.setattr(run, "PEERS", {"numba": run.PEERS["numba"]})
    flags = ["--quick", "--moves", "4", "--arena", "minimus", "--contender", example.__file__, "--out", str(tmp_path)]
    done = CliRunner().invoke(command.main, flags, catch_exceptions=False)
    assert done.exit_code == 0
    assert done.stdout.strip() == (tmp_path / "results.md").read_text(encoding="utf-8").strip()
    found = json.loads((tmp_path / "results.json").read_text(encoding="utf-8"))
    assert found["about"]["arena"] == "minimus"
    assert {"Bounding circles", "Auriga, batched"} < {result["contender"] for result in found["results"]}
    assert found["targets"][-1]["met"]
    assert found["walls"]["Conservative advancement"][0]["case"] == "32 pieces"
    assert (tmp_path / "chart.png").exists() == bool(find_spec("matplotlib"))


@pytest.mark.parametrize(
    ("flags", "reason"), [(["--arena", "nowhere"], "nowhere"), (["--contender", "empty.py"], "CONTENDERS")]
)
def test_bad_input_is_explained(flags, reason, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("empty.py").touch()
    done = CliRunner().invoke(command.main, flags)
    assert (done.exit_code, reason in done.stderr) == (2, True)


def test_native_box2d_is_left_out_with_a_word_where_there_is_no_compiler(monkeypatch):
    monkeypatch.setenv("CXX", "no-such-compiler")
    monkeypatch.delitem(sys.modules, "bench.collisions.contenders.native_box2d", raising=False)
    said = []
    assert run.NATIVE not in run.peer_modules(said.append)
    assert "libbox2d-dev" in said[0]


@pytest.mark.parametrize("library", ["auriga", *run.PEERS])
def test_each_contender_is_used_rightly(library, cases):
    """A peer that we had set up wrongly would lose unfairly."""
    if not (module := ours if library == "auriga" else run.peer_modules(print).get(library)):
        pytest.skip(f"{library} is not installed")
    slack = library != "auriga"
    for case in (cases["in contact"], cases["40 bodies"]):
        some = [each._replace(settings=each.settings[1::2]) for each in getattr(module, "FAMILIES", ())]
        tuned = [search(STOPWATCH, family, case).best for family in some]
        tuned += [each.singly() for each in tuned if hasattr(each, "singly")]
        for contender in [*getattr(module, "CONTENDERS", ()), *tuned]:
            for question in filter(contender.answers, ("overlap", "level", "move")):
                found = STOPWATCH.result(contender, question, case).accuracy
                assert found.contacts > 0
                assert found.missed + found.false <= (question == "move" and slack), contender.name
                if question == "move" and (contender in tuned or not slack):
                    assert found.wrong_stops <= 2 * slack, contender.name


def test_the_search_passes_over_a_quicker_setting_that_stops_wrongly(cases):
    rough, exact = with_shapely.Sampled(16), with_shapely.Sampled(1, refine=True)
    found = search(STOPWATCH, Family("Shapely", [rough, exact]), cases["pack"])
    assert (found.best, found.tried[0].accuracy.wrong_stops > 0) == (exact, True)


def test_the_judge_catches_a_rough_contender(cases):
    assert STOPWATCH.result(example.Circles(), "overlap", cases["pack"]).accuracy.false > 0


def test_the_judge_s_short_cut_changes_no_answer(cases):
    judge, plain = Judge(OVAL, SMALL), Reference(OVAL, SMALL)
    for bodies, (mover, move, *_rest) in list(cases["grazes"].each())[:8]:
        question = bodies[mover], move, without(bodies, mover)
        assert error(SMALL.chariot, judge.sweep(*question).end, plain.sweep(*question, 0.01, 10).end) < 1e-4


def test_awkward_moves_end_clear_and_the_check_can_fail(monkeypatch):
    found = endurance.endure(OVAL, SMALL, 4000, 40, seed=1)
    assert (found.moves, found.not_finite, found.overlapping, found.missed) == (4000, 0, 0, 0)
    assert 0 < found.stopped < found.moves
    sweep = Sweeper.sweep_batch
    monkeypatch.setattr(Sweeper, "sweep_batch", lambda self, starts, moves, _others: sweep(self, starts, moves))
    blind = endurance.endure(STANDARD, URMS, 400, 40, seed=1)
    assert min(blind.overlapping, blind.missed) > 0
