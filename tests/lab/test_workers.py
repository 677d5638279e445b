import pytest

from auriga.core.errors import BadInput
from auriga.lab import workers
from auriga.lab.pool import Pool
from tests.clusters import local_cluster


@pytest.fixture
def cluster(tmp_path):
    with local_cluster(tmp_path) as cluster:
        yield cluster


def test_a_dask_worker_with_another_version_is_refused(cluster, monkeypatch):
    monkeypatch.setattr(workers, "_own_version", lambda: "0.9")
    with (
        pytest.raises(BadInput, match=r"worker at 'tcp://127.0.0.1:\d+' needs Auriga 0.9"),
        workers.cluster_workers(cluster.scheduler_address),
    ):
        pass


def test_a_cluster_that_stops_is_told_of_plainly(cluster):
    with Pool(scheduler=cluster.scheduler_address) as pool:
        results = pool.run((int for _task in range(10**6)), 10**6)
        assert next(results) == 0
        cluster.close()
        with pytest.raises(workers.WorkerLost, match="cluster stopped"):
            list(results)
