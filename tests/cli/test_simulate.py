import json
import os
import signal
import socket
import subprocess
import sys
import time
from pathlib import Path

import psutil
import pytest

from auriga.games.registry import GAMES, load_match
from auriga.lab import cluster as cluster_module
from auriga.lab import pool
from auriga.lab.workers import WorkersLost
from tests.clusters import local_cluster

QUICK = ("simulate", "karts", "--seats", "random,easy", "--rule", "laps=1")


def results(ran):
    assert ran.status == 0, ran.err
    return json.loads(ran.out)["results"]


@pytest.mark.parametrize("name", GAMES)
def test_json_and_saves_tell_of_the_same_races(auriga, tmp_path, name):
    ran = auriga(
        "simulate", name, "--seats", "easy,random", "--seed", 7, "--games", 2, "--save", tmp_path / "s", "--json"
    )
    facts = json.loads(ran.out)
    assert (facts["game"], facts["seats"], facts["interrupted"]) == (name, ["easy", "random"], False)
    matches = [load_match(path) for path in sorted((tmp_path / "s").iterdir())]
    assert facts["results"] == [
        {
            "seed": seed,
            "rounds": match.game.round(match.state),
            "ranking": list(match.outcome.ranking),
            "winner": match.outcome.winner,
            "ended": match.outcome.ended,
        }
        for seed, match in zip((7, 8), matches, strict=True)
    ]


def test_race_i_uses_the_seed_plus_i_whatever_the_jobs(auriga, monkeypatch):
    monkeypatch.setattr(pool, "WORTH_A_WORKER", 0.001)
    alone = results(auriga(*QUICK, "--games", 12, "--jobs", 1, "--json"))
    assert results(auriga(*QUICK, "--games", 12, "--jobs", 2, "--json")) == alone
    assert results(auriga(*QUICK, "--seed", 12, "--json")) == alone[-1:]


def test_the_summary_counts_the_wins(auriga):
    wins = sum(result["winner"] == 1 for result in results(auriga(*QUICK, "--games", 5, "--json")))
    lines = auriga(*QUICK, "--games", 5).out.splitlines()
    assert lines[0].startswith("Seed 1, round")
    assert next(line for line in lines if "(easy)" in line).split()[2:4] == [str(wins), f"{wins / 5:.0%}"]


def test_a_different_save_is_never_written_over(auriga, tmp_path):
    for more in ([], [], ["--board", "grand"]):
        auriga(*QUICK, *more, "--save", tmp_path / "s")
    assert {path.name for path in (tmp_path / "s").iterdir()} == {"karts-000001.json", "karts-000001-2.json"}


def test_what_a_bot_prints_does_not_spoil_the_json(auriga):
    ran = auriga("simulate", "karts", "--seats", "tests.lab.designs:chatty_bot,easy", "--json")
    assert len(results(ran)) == 1
    assert "giddy up" in ran.err


@pytest.mark.parametrize(
    ("flags", "words"),
    [
        (["--seats", "human,bot"], "auriga play"),
        (["--seats", "tests.lab.designs:broken_bot,bot"], "a wheel came off"),
        (["--games", "0"], "--games"),
        (["--rule", "shunt=on"], "Did you mean 'shunts'?"),
    ],
)
def test_what_cannot_be_raced_is_told_why(auriga, flags, words):
    status, out, err = auriga("simulate", "chariots", *flags)
    assert (status, out) == (2, "")
    assert words in err


@pytest.mark.skipif(sys.platform == "win32", reason="Ctrl-C is sent to a process group")
def test_ctrl_c_reports_the_races_so_far_and_leaves_no_worker(tmp_path):
    (trail := tmp_path / "trail").mkdir()
    command = [sys.executable, "-m", "auriga", "simulate", "karts", "--seats", "tests.lab.designs:dawdling_bot,random"]
    with subprocess.Popen(
        [*command, "--games", "100000", "--jobs", "2", "--json"],
        cwd=Path(__file__).parents[2],
        env=os.environ | {"BOT_TRAIL": str(trail)},
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        text=True,
        start_new_session=True,
    ) as process:
        try:
            deadline = time.monotonic() + 200
            while len(racing := [int(path.name) for path in trail.iterdir()]) < 2:
                assert process.poll() is None
                assert time.monotonic() < deadline
                time.sleep(0.05)
            os.killpg(process.pid, signal.SIGINT)
            out, err = process.communicate(timeout=60)
        finally:
            process.kill()
    facts = json.loads(out)
    assert (process.returncode, facts["interrupted"]) == (130, True)
    assert err == f"Interrupted after {len(facts['results'])} races.\n"
    assert not any(map(psutil.pid_exists, racing))


def test_a_dask_cluster_gives_the_same_results(auriga, tmp_path):
    test = ("arena", "test", "minimus", "--seats", "easy,random", "--games", 3, "--json")
    with local_cluster(tmp_path, workers=2) as cluster:
        address = cluster.scheduler_address
        there = results(auriga(*QUICK, "--games", 8, "--json", "--scheduler", address))
        judged_there = auriga(*test, "--scheduler", address).out
        assert cluster.scheduler.n_tasks >= 11
    assert there == results(auriga(*QUICK, "--games", 8, "--json"))
    assert json.loads(judged_there) == json.loads(auriga(*test).out)


def test_a_scheduler_that_does_not_answer_is_told_of(auriga, monkeypatch):
    monkeypatch.setattr(cluster_module, "WAIT_SECONDS", 0.3)
    with socket.socket() as ours:
        ours.bind(("127.0.0.1", 0))
        status, _out, err = auriga(*QUICK, "--scheduler", f"tcp://127.0.0.1:{ours.getsockname()[1]}")
    assert status == 2
    assert "No Dask scheduler answers" in err


def test_without_dask_the_extra_is_named(auriga, monkeypatch):
    monkeypatch.setitem(sys.modules, "distributed", None)
    assert 'pip install ".[dask]"' in auriga(*QUICK, "--scheduler", "unused").err


def test_the_races_that_finished_are_reported_when_the_workers_are_lost(auriga, monkeypatch):
    def three_races(self, task):
        if self._done == 3:
            raise WorkersLost("They left.")
        return task()

    monkeypatch.setattr(pool.Pool, "_unless_stopped", three_races)
    status, out, err = auriga(*QUICK, "--games", 9, "--jobs", 1, "--json")
    assert (status, err) == (2, "They left. 3 races had finished.\n")
    assert (len(json.loads(out)["results"]), json.loads(out)["interrupted"]) == (3, True)
