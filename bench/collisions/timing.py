"""Running contenders on cases. Times are CPU time, with the garbage collector off as in `timeit`."""

import gc
import statistics
import time
from collections.abc import Callable
from copy import copy
from typing import Any, NamedTuple

from bench.collisions.cases import Case
from bench.collisions.contender import Contender, Job, Question
from bench.collisions.truth import Accuracy, accuracy, right_answers


class Result(NamedTuple):
    question: Question
    case: str
    contender: str
    microseconds: float
    """Of the whole call from Python, for each trial, like the other times."""
    set_up_microseconds: float
    accuracy: Accuracy
    kernel_microseconds: float | None = None
    """Of a batch on ready arrays, or of the calls that a contender makes to its library."""


def timed(run: Callable[[], Any], least_seconds: float = 0.0) -> tuple[float, Any]:
    """The mean seconds of a call, made at least once and until so much time has passed; and what it gave."""
    gc.disable()
    try:
        calls, start = 0, time.process_time()
        while True:
            found, calls = run(), calls + 1
            # Some systems' clocks tick only every 16 ms.
            if (spent := time.process_time() - start) > least_seconds:
                return spent / calls, found
    finally:
        gc.enable()


class Stopwatch:
    """Times and judges contenders. Each is timed for `least_seconds` or one pass, whichever is longer."""

    def __init__(self, least_seconds: float, rounds: int) -> None:
        self.least_seconds, self.rounds = least_seconds, rounds
        self._right: dict[tuple[Question, str], list[Any]] = {}

    def result(self, contender: Contender, question: Question, case: Case, briefly: bool = False) -> Result:
        """`briefly` is for a search: a tenth of the time, and no second pass to time a library's calls."""
        if (question, case.name) not in self._right:
            self._right[question, case.name] = right_answers(question, case)
        least, each = self.least_seconds / (10 if briefly else 1), 1e6 / case.size
        set_up, job = _prepared(contender, question, case)
        seconds, found = timed(job.run, least)
        judged = accuracy(question, case.templates.chariot, job.read(found), self._right[question, case.name])
        kernel = timed(job.kernel, least)[0] if job.kernel else None
        if question == "move" and not (job.kernel or briefly):
            kernel = seconds * _library_share(contender, case)
        return Result(
            question,
            case.name,
            contender.name,
            seconds * each,
            set_up * each,
            judged,
            kernel * each if kernel else None,
        )

    def in_turns(self, *entries: tuple[Contender, Case], kernels: bool = False) -> list[float]:
        """The median microseconds a move of contenders that take turns, so that a busy spell slows them alike."""
        jobs = [(_prepared(contender, "move", case)[1], case.size) for contender, case in entries]
        runs = [((kernels and job.kernel) or job.run, size) for job, size in jobs]
        rounds = [[timed(run, self.least_seconds)[0] / size * 1e6 for run, size in runs] for _ in range(self.rounds)]
        return list(map(statistics.median, zip(*rounds, strict=True)))


def _library_share(contender: Contender, case: Case) -> float:
    """How much of a pass is spent in the calls that a contender marks as its library's."""
    metered = copy(contender)
    spans = metered.spans = []
    job = _prepared(metered, "move", case)[1]
    spans.clear()
    start = time.perf_counter_ns()
    timed(job.run)
    return sum(spans) / (time.perf_counter_ns() - start)


def _prepared(contender: Contender, question: Question, case: Case) -> tuple[float, Job]:
    """A job and the seconds of its set-up. One trial is answered first, so that nothing is timed while it loads."""

    def prepare(case: Case) -> Job:
        fresh = copy(contender)
        fresh.arena, fresh.templates = case.arena, case.templates
        fresh.set_up()
        return fresh.job(question, case)

    scene = case.scenes[0]
    prepare(case._replace(scenes=(scene._replace(trials=scene.trials[:1]),))).run()
    return timed(lambda: prepare(case))
