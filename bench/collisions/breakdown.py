"""Where the time of our batched sweep goes. A profiler sees only one compiled call, so work is taken away instead."""

import statistics
from functools import partial

import numpy as np

from auriga.geometry.arena.model import MOST_TABLE
from auriga.geometry.kernel.arrays import NOTHING
from auriga.geometry.sweep import Sweeper
from bench.collisions.cases import Case
from bench.collisions.contenders.ours import batch_arrays
from bench.collisions.timing import Stopwatch, timed


def breakdown(stopwatch: Stopwatch, case: Case) -> dict[str, float]:
    """The microseconds a move, for parts of the work. They take turns, so that a busy spell slows all alike."""
    sweeper = Sweeper(case.arena, case.templates)
    starts, moves, lots = whole = batch_arrays(sweeper, case)
    is_clear = sweeper.sweep_batch(*whole).stops == NOTHING
    parts = {
        "All of it": whole,
        "Legs and walls, with no other chariot": (starts, moves, lots[:, :0].copy()),
        "With the others far away": (starts, moves, lots + np.array([3 * MOST_TABLE, 0, 0])),
    }
    for name, chosen in (("Only the moves that are clear", is_clear), ("Only those that are stopped", ~is_clear)):
        if chosen.any():
            rows = np.resize(np.flatnonzero(chosen), len(moves))
            parts[name] = starts[rows], moves[rows], lots[rows]
    seconds: dict[str, list[float]] = {name: [] for name in parts}
    for _round in range(stopwatch.rounds):
        for name, arrays in parts.items():
            seconds[name].append(timed(partial(sweeper.sweep_batch, *arrays), stopwatch.least_seconds)[0])
    return {name: statistics.median(each) / len(moves) * 1e6 for name, each in seconds.items()}
