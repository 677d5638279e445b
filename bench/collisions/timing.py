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
    """For each trial, like the set-up."""
    set_up_microseconds: float
    accuracy: Accuracy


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

    def result(self, contender: Contender, question: Question, case: Case) -> Result:
        if (question, case.name) not in self._right:
            self._right[question, case.name] = right_answers(question, case)
        set_up, job = _prepared(contender, question, case)
        seconds, found = timed(job.run, self.least_seconds)
        judged = accuracy(question, case.templates.chariot, job.read(found), self._right[question, case.name])
        return Result(question, case.name, contender.name, seconds / case.size * 1e6, set_up / case.size * 1e6, judged)

    def duel(self, one: tuple[Contender, Case], other: tuple[Contender, Case]) -> tuple[float, float]:
        """The median microseconds a move of two contenders that take turns, so that a busy spell slows both."""
        jobs = [(_prepared(contender, "move", case)[1], case.size) for contender, case in (one, other)]
        rounds = [
            [timed(job.run, self.least_seconds)[0] / size * 1e6 for job, size in jobs] for _ in range(self.rounds)
        ]
        first, second = map(statistics.median, zip(*rounds, strict=True))
        return first, second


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
