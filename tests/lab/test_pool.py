import os
import signal
from functools import partial

import pytest

from auriga.lab import pool as crew_module
from auriga.lab.pool import Pool
from auriga.lab.workers import WorkerLost
from tests.lab.designs import process_id, slow_square


def squares(count):
    return (partial(slow_square, number) for number in range(count))


def test_a_small_batch_starts_no_worker():
    with Pool(jobs=4) as pool:
        assert set(pool.run([process_id] * 20, 20)) == {os.getpid()}


def test_a_large_batch_is_shared_out_and_comes_back_in_order(monkeypatch):
    monkeypatch.setattr(crew_module, "WORTH_A_WORKER", 0.05)
    with Pool(jobs=2) as pool:
        values, processes = zip(*pool.run(squares(30), 30), strict=True)
    assert list(values) == [number * number for number in range(30)]
    assert len(set(processes)) == 2


def test_tasks_are_taken_only_as_they_are_needed():
    tasks = squares(10**6)
    with Pool(jobs=1, background=True) as pool:
        results = pool.run(tasks, 10**6)
        assert [next(results)[0] for _result in range(5)] == [0, 1, 4, 9, 16]
    assert next(tasks).args[0] < 50


def test_ctrl_c_breaks_off_a_task_and_keeps_those_that_are_done():
    before = signal.getsignal(signal.SIGINT)
    with Pool(jobs=1) as pool:
        results = list(pool.run([int, str, partial(signal.raise_signal, signal.SIGINT), float], 4))
    assert (results, pool.stopped) == ([0, ""], True)
    assert signal.getsignal(signal.SIGINT) is before


def test_a_worker_that_dies_is_told_of_plainly():
    with Pool(jobs=1, background=True) as pool, pytest.raises(WorkerLost, match="--jobs"):
        list(pool.run([partial(os._exit, 1)], 1))
