"""A Dask cluster of the test's own."""

from distributed import LocalCluster


def local_cluster(folder, workers=1):
    """It runs in this process, and listens only on this machine."""
    return LocalCluster(
        n_workers=workers,
        threads_per_worker=1,
        processes=False,
        host="127.0.0.1",
        protocol="tcp://",
        dashboard_address=None,
        scheduler_kwargs={"dashboard": False, "dashboard_address": "127.0.0.1:0"},
        local_directory=str(folder),
    )
