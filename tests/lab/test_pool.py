import os
import signal
from functools import partial

import pytest

from auriga.lab import pool as pool_module
from auriga.lab.pool import Pool
from tests.lab.designs import die_once, process_id, slow_square


def squares(count):
    return (partial(slow_square, number) for number in range(count))


def test_a_small_batch_starts_no_worker():
    with Pool(jobs=4) as pool:
        assert set(pool.run([process_id] * 20, 20)) == {os.getpid()}


def test_a_large_batch_is_shared_out_and_comes_back_in_order(monkeypatch):
    monkeypatch.setattr(pool_module, "WORTH_A_WORKER", 0.05)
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


@pytest.mark.parametrize("background", [False, True])
def test_the_tasks_of_a_killed_worker_are_run_again(tmp_path, monkeypatch, background):
    monkeypatch.setattr(pool_module, "WORTH_A_WORKER", 0.01)
    tasks = [partial(die_once, tmp_path / "died", os.getpid(), task) for task in squares(12)]
    with Pool(jobs=2, background=background) as pool:
        values = [value for value, _process in pool.run(tasks, 12)]
    assert (tmp_path / "died").exists()
    assert (values, pool.stopped) == ([number * number for number in range(12)], False)


def test_a_task_that_kills_every_worker_ends_the_work_and_keeps_the_results_so_far():
    with Pool(jobs=1, background=True) as pool:
        assert list(pool.run([int, partial(os._exit, 1)], 2)) == [0]
    assert pool.stopped
    assert "--jobs" in pool.failure
