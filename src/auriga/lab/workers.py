"""Other processes that take tasks: on this machine, or on a Dask cluster. Both are `Executor`s."""

import logging
import multiprocessing
import os
import signal
import sys
import threading
from collections.abc import Callable, Iterator
from concurrent.futures import BrokenExecutor, Executor, Future, ProcessPoolExecutor
from contextlib import contextmanager
from importlib.metadata import version
from multiprocessing.connection import Connection
from typing import Any, NamedTuple, TypeVar

from auriga.core.errors import AurigaError, BadInput, quoted
from auriga.core.i18n import _

T = TypeVar("T")

CONNECT_SECONDS = 10

_outside_a_task = threading.Lock()
"""A worker holds this except while it runs a task, so that it is never ended halfway through an answer."""


class WorkerLost(AurigaError):
    """A process that was playing races has gone."""


class Workers(NamedTuple):
    executor: Executor
    size: int


def core_count() -> int:
    """The cores that this process may use."""
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


@contextmanager
def local_workers(size: int, niceness: int = 0) -> Iterator[Workers]:
    """Fresh processes, which end with the block, or with this process if it is killed."""
    # Spawned, because a fork would copy the locks of the window's and the progress bar's threads.
    context = multiprocessing.get_context("spawn")
    lifeline, our_end = context.Pipe(duplex=False)
    size = min(size, 61) if sys.platform == "win32" else size  # Windows can wait on no more.
    with lifeline, _LocalExecutor(size, context, _start_worker, (lifeline, niceness)) as pool, our_end:
        yield Workers(pool, size)


@contextmanager
def cluster_workers(address: str) -> Iterator[Workers]:
    """The workers of the Dask scheduler at an address."""
    try:
        from distributed import Client
    except ImportError:
        raise BadInput(_("--scheduler needs Dask. Install it with: pip install 'auriga[dask]'")) from None
    for name in ("distributed", "distributed.client"):  # We tell of failures ourselves, with no traceback.
        logging.getLogger(name).setLevel(logging.CRITICAL)
    connect: Any = Client
    try:
        client = connect(address, timeout=CONNECT_SECONDS, set_as_default=False)
    except (OSError, TypeError, ValueError):
        raise BadInput(
            _(
                "No Dask scheduler answers at {address}. Give the address that `dask scheduler` prints.",
                address=quoted(address, 200),
            )
        ) from None
    with client:
        try:
            client.wait_for_workers(1, timeout=CONNECT_SECONDS)
        except TimeoutError:
            message = _("The Dask scheduler at {address} has no workers. Start some with `dask worker`.")
            raise BadInput(message.format(address=quoted(address, 200))) from None
        theirs = client.run(version, "auriga", on_error="return")
        if strangers := [name for name, found in theirs.items() if found != _own_version()]:
            message = _("The Dask worker at {address} needs Auriga {version} installed, to give the same results.")
            raise BadInput(message.format(address=quoted(strangers[0], 200), version=_own_version()))
        yield Workers(_DaskExecutor(client), sum(client.nthreads().values()))


def _own_version() -> str:
    return version("auriga")


class _DaskExecutor(Executor):
    """Dask's executor, which fails as a local pool does once its scheduler has gone."""

    def __init__(self, client: Any) -> None:
        self._client = client
        self._executor: Executor = client.get_executor(pure=False)

    def submit(self, task: Callable[..., T], /, *args: Any, **kwargs: Any) -> Future[T]:
        if self._client.status != "running":
            raise BrokenExecutor
        return self._executor.submit(task, *args, **kwargs)


class _LocalExecutor(ProcessPoolExecutor):
    def submit(self, task: Callable[..., T], /, *args: Any, **kwargs: Any) -> Future[T]:
        with _sigint_blocked():  # A worker that this starts inherits the deafness, until it has set its own.
            return super().submit(_run_task, task, *args, **kwargs)


@contextmanager
def _sigint_blocked() -> Iterator[None]:
    if not hasattr(signal, "pthread_sigmask"):
        yield
        return
    before = signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGINT})
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, before)


def _start_worker(lifeline: Connection, niceness: int) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # A terminal sends Ctrl-C to us all; the parent answers it.
    sys.stdout = sys.stderr  # What a user's bot prints must not spoil the results.
    if hasattr(os, "nice"):
        os.nice(niceness)
    _outside_a_task.acquire()
    threading.Thread(target=_end_with, args=(lifeline,), daemon=True).start()


def _run_task(task: Callable[..., T], *args: Any, **kwargs: Any) -> T:
    _outside_a_task.release()
    try:
        return task(*args, **kwargs)
    finally:
        _outside_a_task.acquire()


def _end_with(lifeline: Connection) -> None:
    multiprocessing.connection.wait([lifeline])  # Nothing is ever sent: it wakes when the parent's end closes.
    _outside_a_task.acquire(timeout=2)
    os._exit(0)
