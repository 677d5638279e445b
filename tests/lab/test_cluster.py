import shutil
from concurrent.futures import Future
from contextlib import closing
from functools import partial
from pathlib import Path

import pytest
from distributed import Future as DaskFuture
from distributed import KilledWorker

from auriga.core.errors import BadInput
from auriga.lab import cluster as cluster_module
from auriga.lab.cluster import ClusterWorkers, source_checksum
from auriga.lab.pool import Pool
from auriga.lab.workers import WorkersLost
from tests.clusters import local_cluster


@pytest.fixture
def cluster(tmp_path):
    with local_cluster(tmp_path) as cluster:
        yield cluster


def endless(pool):
    results = pool.run((int for _task in range(10**6)), 10**6)
    assert next(results) == 0
    return results


def test_the_checksum_notices_one_changed_letter_but_not_line_ends(tmp_path, monkeypatch):
    shutil.copytree(Path(cluster_module.__file__).parent, tmp_path / "auriga" / "lab")
    monkeypatch.setattr(cluster_module, "__file__", str(tmp_path / "auriga" / "lab" / "cluster.py"))
    module, checksum = tmp_path / "auriga" / "lab" / "stats.py", source_checksum.__wrapped__
    before, source = checksum(), module.read_text(encoding="utf-8")
    module.write_text(source, encoding="utf-8", newline="\r\n")
    assert checksum() == before
    module.write_text(source.replace("0.05", "0.06"), encoding="utf-8")
    assert checksum() != before


def test_a_worker_with_other_code_is_refused(cluster, monkeypatch):
    checksums = iter(["ours"])
    monkeypatch.setattr(cluster_module, "source_checksum", lambda: next(checksums, "theirs"))
    with pytest.raises(BadInput, match=r"worker at 'tcp://127.0.0.1:\d+' does not run the same Auriga"):
        ClusterWorkers(cluster.scheduler_address)


def test_a_worker_that_turns_up_later_with_other_code_gives_no_result(cluster, monkeypatch):
    with Pool(scheduler=cluster.scheduler_address) as pool:
        monkeypatch.setattr(cluster_module, "source_checksum", lambda: "theirs")
        assert list(pool.run([int], 1)) == []
    assert "does not run the same Auriga" in pool.failure


def test_a_cluster_that_stops_ends_the_work(cluster):
    with Pool(scheduler=cluster.scheduler_address) as pool:
        results = endless(pool)
        cluster.close()
        assert set(results) <= {0}
    assert "cluster stopped" in pool.failure


def test_a_cluster_whose_workers_all_leave_ends_the_work(cluster, monkeypatch, caplog):
    with Pool(scheduler=cluster.scheduler_address) as pool:
        results = endless(pool)
        monkeypatch.setattr(cluster_module, "WAIT_SECONDS", 0.1)
        cluster.scale(0)
        assert set(results) <= {0}
    assert "workers left" in pool.failure
    assert "Traceback" not in caplog.text


@pytest.mark.parametrize(("task", "result"), [(int, 0), (tuple, ()), (partial(list, "abc"), ["a", "b", "c"])])
def test_a_result_that_is_lost_as_it_arrives_is_worked_out_again(cluster, monkeypatch, task, result):
    fetch, lost = DaskFuture._result, []

    async def losing_the_first(future, **options):
        found = await fetch(future, **options)
        if not lost:
            lost.append(future)
            future._state.lose()
        return found

    monkeypatch.setattr(DaskFuture, "_result", losing_the_first)
    with Pool(scheduler=cluster.scheduler_address) as pool:
        assert list(pool.run([task], 1)) == [result]
    assert lost


def test_a_task_s_own_type_error_is_not_taken_for_a_loss(cluster):
    with Pool(scheduler=cluster.scheduler_address) as pool, pytest.raises(TypeError, match="len"):
        list(pool.run([len], 1))


def test_a_task_that_keeps_killing_workers_is_reported_in_words(cluster):
    future = Future()
    future.set_exception(KilledWorker("race", None, 3))
    with closing(ClusterWorkers(cluster.scheduler_address)) as workers, pytest.raises(WorkersLost, match="killing"):
        workers.result(future)
