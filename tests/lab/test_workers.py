import pytest
from distributed import LocalCluster

from auriga.core.errors import BadInput
from auriga.lab import workers


def test_a_dask_worker_with_another_version_is_refused(tmp_path, monkeypatch):
    monkeypatch.setattr(workers, "_own_version", lambda: "0.9")
    with (
        LocalCluster(
            n_workers=1,
            processes=False,
            host="127.0.0.1",
            protocol="tcp://",
            dashboard_address=None,
            scheduler_kwargs={"dashboard": False, "dashboard_address": "127.0.0.1:0"},
            local_directory=str(tmp_path),
        ) as cluster,
        pytest.raises(BadInput, match=r"worker at 'tcp://127.0.0.1:\d+' needs Auriga 0.9"),
        workers.cluster_workers(cluster.scheduler_address),
    ):
        pass
