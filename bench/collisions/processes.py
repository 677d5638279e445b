"""What is timed in a process of its own: starting up, `auriga measure`, and a batch on one core or two."""

import os
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterable
from itertools import cycle, islice
from pathlib import Path

import msgspec
import numpy as np

from auriga.geometry import reference
from auriga.geometry.sweep import Sweeper
from bench.collisions.cases import Case, without
from bench.collisions.contenders.ours import batch_arrays
from bench.collisions.timing import timed

REFERENCE_STEP = 0.25

_FIRST_SWEEP = """
import auriga
sweeper, move = auriga.Sweeper(auriga.load_arena(), auriga.load_templates()), auriga.Move("straight", 1)
sweeper.sweep(auriga.Pose(0, -200, 0), move)
"""
_ON_CORES = """
import os, sys, time
arena, templates, file, *cores = sys.argv[1:]
os.sched_setaffinity(0, map(int, cores))
import auriga, numpy
sweeper = auriga.Sweeper(auriga.load_arena(arena), auriga.load_templates(templates))
arrays = list(numpy.load(file).values())
for _request in sys.stdin:
    start = time.perf_counter()
    for _call in range(3):
        sweeper.sweep_batch(*arrays)
    print((time.perf_counter() - start) / 3, flush=True)
"""
_MOST_REFERENCE_LINES = 500


def start_up_seconds(peers: Iterable[str], cold: bool) -> dict[str, float]:
    """From a new Python to a peer's import, or to our first sweep."""
    seconds = {f"import {peer}": _seconds(["-c", f"import {peer}"]) for peer in peers}
    seconds["Auriga's first sweep"] = _seconds(["-c", _FIRST_SWEEP])
    if cold:
        with tempfile.TemporaryDirectory() as empty:
            seconds["Auriga's first sweep ever, compiling"] = _seconds(["-c", _FIRST_SWEEP], NUMBA_CACHE_DIR=empty)
    return seconds


def measure_stream(case: Case, arena: str, templates: str, lines: int) -> tuple[float, float]:
    """The microseconds a line of the Shapely reference, with no JSON to read or write, and of the whole command."""
    questions = [(bodies[mover], move, without(bodies, mover)) for bodies, (mover, move, *_rest) in case.each()]
    encoded = [
        msgspec.json.encode({"arena": arena, "from": start, "others": others, "move": move}) + b"\n"
        for start, move, others in questions
    ]
    ours = _seconds(["-m", "auriga", "measure", "--templates", templates], b"".join(islice(cycle(encoded), lines)))
    plain, some = reference.Reference(case.arena, case.templates), questions[:_MOST_REFERENCE_LINES]

    def by_shapely() -> None:
        for start, move, others in some:
            reference.alongside(case.templates.chariot, plain.sweep(start, move, others, REFERENCE_STEP).end, others)

    return timed(by_shapely)[0] / len(some) * 1e6, ours / lines * 1e6


def on_one_core_and_two(case: Case, arena: str, templates: str, moves: int, rounds: int) -> tuple[float, float] | None:
    """The median microseconds a move, by the clock, of two processes that take turns. None if we cannot hold one."""
    if not hasattr(os, "sched_getaffinity") or len(cores := list(map(str, sorted(os.sched_getaffinity(0))))) < 2:
        return None
    with tempfile.TemporaryDirectory() as folder:
        arrays = batch_arrays(Sweeper(case.arena, case.templates), case)
        np.savez(file := Path(folder, "batch.npz"), *(np.resize(each, (moves, *each.shape[1:])) for each in arrays))
        command = [sys.executable, "-c", _ON_CORES, arena, templates, str(file)]
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
        with (
            subprocess.Popen(command + cores[:1], **pipes) as one,
            subprocess.Popen(command + cores[:2], **pipes) as two,
        ):
            seconds = [(_asked(one), _asked(two)) for _round in range(1 + rounds)][1:]
    alone, together = (statistics.median(each) / moves * 1e6 for each in zip(*seconds, strict=True))
    return alone, together


def _asked(process: subprocess.Popen[str]) -> float:
    print(file=process.stdin, flush=True)
    return float(process.stdout.readline())


def _seconds(arguments: list[str], given: bytes = b"", **variables: str) -> float:
    """The CPU time of a Python process; or its time by the clock, on a system that does not tell."""
    before, started = os.times(), time.perf_counter()
    command = [sys.executable, *arguments]
    subprocess.run(command, input=given, stdout=subprocess.DEVNULL, env=os.environ | variables, check=True)
    after = os.times()
    spent = after.children_user + after.children_system - before.children_user - before.children_system
    return spent or time.perf_counter() - started
