"""The workers of a Dask cluster."""

import hashlib
import logging
from collections.abc import Callable
from concurrent.futures import CancelledError, Executor, Future
from functools import cache
from pathlib import Path
from time import monotonic
from traceback import walk_tb
from typing import Any, TypeVar

from auriga.core.errors import AurigaError, BadInput, quoted
from auriga.core.i18n import _
from auriga.lab.workers import Workers, WorkersLost

T = TypeVar("T")

WAIT_SECONDS = 10
"""How long to wait for the scheduler, and for a first worker or one that restarts."""
_CHECK_SECONDS = 1
_DASK_RELAY = "_cascade_future"
"""It passes an outcome on to our future. An error of the task itself has the task's frames too."""
_QUIET_LOGGERS = ("distributed", "distributed.client", "tornado.application")
"""We report failures ourselves, with no traceback. Tornado would log one for each task that `close` drops."""


class _OtherCode(Exception):
    """A worker was given a task by an Auriga that differs from its own."""


class ClusterWorkers(Workers):
    """Raises `BadInput` unless a scheduler answers, and has workers that all run our code."""

    def __init__(self, address: str) -> None:
        self._client = _connect(address)
        self._executor: Executor = self._client.get_executor(pure=False)
        self._checksum = source_checksum()
        try:
            self._client.wait_for_workers(1, timeout=WAIT_SECONDS)
            problem = self._other_code()
        except TimeoutError:
            problem = _(
                "The Dask scheduler at {address} has no workers. Start some with `dask worker`.",
                address=quoted(address, 200),
            )
        if problem:
            self.close()
            raise BadInput(problem)
        self.size = max(sum(self._client.nthreads().values()), 1)
        self._checked_at = self._had_workers_at = monotonic()

    def submit(self, task: Callable[[], T]) -> Future[T]:
        if self._client.status != "running":
            raise _stopped()
        return self._executor.submit(_run_if_same_code, self._checksum, task)

    def is_loss(self, error: BaseException | None) -> bool:
        """If a worker leaves just as its result arrives, Dask's executor takes that for an error, and trips on it."""
        if not isinstance(error, TypeError | ValueError | AttributeError):
            return False
        return [frame.f_code.co_name for frame, _line in walk_tb(error.__traceback__)] == [_DASK_RELAY]

    def result(self, future: Future[T]) -> T:
        from distributed import KilledWorker

        try:
            return future.result()
        except AurigaError:
            raise
        except CancelledError:
            raise _stopped() from None
        except KilledWorker:
            raise WorkersLost(_("A race kept killing the Dask workers that ran it. See their logs.")) from None
        except Exception:
            # A worker that joined late may have other code, or none with which to unpickle the task.
            if problem := self._other_code():
                raise WorkersLost(problem) from None
            raise

    def check(self) -> None:
        if (now := monotonic()) < self._checked_at + _CHECK_SECONDS:
            return
        self._checked_at = now
        if self._client.status != "running":
            raise _stopped()
        try:
            if self._client.nthreads():
                self._had_workers_at = now
        except (OSError, RuntimeError, CancelledError):
            raise _stopped() from None
        if now > self._had_workers_at + WAIT_SECONDS:
            raise WorkersLost(_("All the Dask workers left before the races were done."))

    def close(self) -> None:
        self._client.close()

    def _other_code(self) -> str:
        """What to say of a worker whose Auriga differs from ours, if there is one."""
        checksums = self._client.run(source_checksum, on_error="return")
        for worker, checksum in checksums.items():
            if checksum != self._checksum:
                return _(
                    "The Dask worker at {address} does not run the same Auriga code, so its results could differ. "
                    "Install this copy there, and restart the worker.",
                    address=quoted(worker, 200),
                )
        return ""


@cache
def source_checksum() -> str:
    """Of all the package's source, whatever its line ends. The version is not enough: checkouts share one."""
    package = Path(__file__).parent.parent
    checksum = hashlib.sha256()
    for name in sorted(path.relative_to(package).as_posix() for path in package.rglob("*.py")):
        checksum.update(name.encode() + (package / name).read_bytes().replace(b"\r\n", b"\n"))
    return checksum.hexdigest()


def _run_if_same_code(checksum: str, task: Callable[[], T]) -> T:
    if source_checksum() != checksum:
        raise _OtherCode
    return task()


def _connect(address: str) -> Any:
    try:
        from distributed import Client
    except ImportError:
        raise BadInput(_('--scheduler needs Dask. In Auriga\'s checkout, run: pip install ".[dask]"')) from None
    for name in _QUIET_LOGGERS:
        logging.getLogger(name).setLevel(logging.CRITICAL)
    connect: Any = Client
    try:
        return connect(address, timeout=WAIT_SECONDS, set_as_default=False)
    except (OSError, TypeError, ValueError):
        raise BadInput(
            _(
                "No Dask scheduler answers at {address}. Give the address that `dask scheduler` prints.",
                address=quoted(address, 200),
            )
        ) from None


def _stopped() -> WorkersLost:
    return WorkersLost(_("The Dask cluster stopped before the races were done."))
