"""The sweep against another checkout's, in a batch and in one call; and a batch among very many pieces of wall.

python -m bench.sweep_speed [--against CHECKOUT] [--quick]

The moves are those of real races. Each side runs in a process of its own, and they take turns, so that a busy spell
slows both. Times are CPU time.
"""

import os
import statistics
import subprocess
import sys
import tempfile
from pathlib import Path

import click
import numpy as np

from auriga.games.chariots.board.file import arena_text
from auriga.geometry.arena.file import ARENA_FORMAT
from auriga.geometry.arena.model import Arena
from auriga.geometry.sweep import Sweeper
from auriga.geometry.templates import TEMPLATES_FORMAT
from bench.arenas import finely_cut, wavy
from bench.collisions.cases import race_case
from bench.collisions.contenders.ours import batch_arrays
from bench.targets import at_most, figure

PIECES = 2000

_TIMER = """
import gc, sys, time, numpy, auriga
sweeper, arrays = auriga.Sweeper(auriga.load_arena(sys.argv[1]), auriga.load_templates()), numpy.load(sys.argv[2])
starts, moves, others = (arrays[name] for name in ("starts", "moves", "others"))
move, poses = auriga.Move("curve", 3, "left", slide=10), [auriga.Pose(*pose) for pose in starts.tolist()]
crowds = [[auriga.Pose(*pose) for pose in group] for group in others.tolist()]
jobs = {
    "batch": lambda: sweeper.sweep_batch(starts, moves, others),
    "poses": lambda: [sweeper.sweep(pose, move, crowd) for pose, crowd in zip(poses, crowds)],
    "array": lambda: [sweeper.sweep(pose, move, group) for pose, group in zip(poses, others)],
}
gc.disable()
for request in sys.stdin:
    calls, start = 0, time.process_time()
    while (spent := time.process_time() - start) < 0.03:
        jobs[request.strip()]()
        calls += 1
    print(spent / calls / len(moves) * 1e6, flush=True)
"""
"""It uses the public API alone, so that it runs on any release."""


class Timer:
    """A process that times some moves whenever it is asked to."""

    def __init__(self, checkout: Path, arena: Arena, batch: Path) -> None:
        (file := batch.with_name(f"{arena.name}.toml")).write_text(arena_text(arena), encoding="utf-8")
        variables = {"PYTHONPATH": str(checkout / "src"), "PYTHONDONTWRITEBYTECODE": "1"}
        if checkout != _HERE:  # Leave no compiled code in another's folder.
            variables["NUMBA_CACHE_DIR"] = os.environ.get("NUMBA_CACHE_DIR", str(batch.parent))
        command = [sys.executable, "-c", _TIMER, file, batch]
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
        self._process = subprocess.Popen(command, env=os.environ | variables, text=True, **pipes)
        self.microseconds()

    def microseconds(self, job: str = "batch") -> float:
        print(job, file=self._process.stdin, flush=True)
        return float(self._process.stdout.readline())

    def close(self) -> None:
        self._process.communicate()


_HERE = Path(__file__).resolve().parent.parent


def write_batch(arena: Arena, moves: int, path: Path) -> Path:
    templates = TEMPLATES_FORMAT.load()
    starts, rows, others = batch_arrays(Sweeper(arena, templates), race_case(arena, templates, moves, seed=1))
    np.savez(path, starts=starts, moves=rows, others=others)
    return path


@click.command(help=__doc__)
@click.option("--against", type=click.Path(exists=True, file_okay=False, path_type=Path), help="Another checkout.")
@click.option("--quick", is_flag=True)
def main(against: Path | None, quick: bool) -> None:
    moves, rounds = (500, 3) if quick else (4000, 41)
    standard, winding = ARENA_FORMAT.load("standard"), wavy(PIECES)
    with tempfile.TemporaryDirectory() as folder:
        races = write_batch(standard, moves, Path(folder, "standard.npz"))
        timers = {
            "standard": Timer(_HERE, standard, races),
            f"standard in {PIECES} pieces": Timer(_HERE, finely_cut(standard, PIECES), races),
            f"a winding lane of {PIECES} pieces": Timer(
                _HERE, winding, write_batch(winding, moves, races.with_stem("w"))
            ),
        }
        timers |= {"other": Timer(against.resolve(), standard, races)} if against else {}
        times = [{name: timer.microseconds() for name, timer in timers.items()} for _round in range(rounds)]
        singles = {
            job: [[timers[name].microseconds(job) for name in ("standard", "other")] for _round in range(rounds)]
            for job in (("poses", "array") if against else ())
        }
        for timer in timers.values():
            timer.close()
    for name in timers:
        what = f"standard, in {against}" if name == "other" else name
        figure(f"a batched move on {what}", statistics.median(each[name] for each in times), "µs")
    if against:
        ratio = statistics.median(each["standard"] / each["other"] for each in times)
        at_most("on standard, against the other checkout", ratio, 1.2, "times")
    for job, pairs in singles.items():
        figure(f"one call, with the others as {job}", statistics.median(ours for ours, _theirs in pairs), "µs")
        at_most(
            "    against the other checkout", statistics.median(ours / theirs for ours, theirs in pairs), 1, "times"
        )
    for name in list(timers)[1:3]:
        at_most(
            f"{name}, against standard", statistics.median(each[name] / each["standard"] for each in times), 3, "times"
        )


if __name__ == "__main__":
    main()
