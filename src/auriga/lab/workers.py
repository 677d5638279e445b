"""Worker processes on this machine, and what they share with those of a cluster."""

import multiprocessing
import os
import signal
import sys
import threading
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator
from concurrent.futures import BrokenExecutor, Future, ProcessPoolExecutor
from contextlib import contextmanager
from multiprocessing.connection import Connection
from typing import TypeVar

from auriga.core.errors import AurigaError

T = TypeVar("T")

_MOST_ON_WINDOWS = 61
"""Windows can wait on no more processes."""

_outside_a_task = threading.Lock()
"""A worker holds this except while it runs a task, so that it is never ended halfway through sending a result."""


class WorkersLost(AurigaError):
    """The workers cannot finish the tasks."""


class Workers(ABC):
    """Other processes that run tasks."""

    size: int

    @abstractmethod
    def submit(self, task: Callable[[], T]) -> Future[T]: ...

    def is_loss(self, error: BaseException | None) -> bool:
        """Whether a future failed only because a worker went, so that its task should be submitted again."""
        return isinstance(error, BrokenExecutor)

    def result(self, future: Future[T]) -> T:
        """A finished task's result. Raises the task's own error, or `WorkersLost` if the workers are at fault."""
        return future.result()

    def check(self) -> None:  # noqa: B027 (local workers need no check)
        """Called while waiting. Raises `WorkersLost` if no result will ever come."""

    @abstractmethod
    def close(self) -> None:
        """Drop the tasks that are unfinished."""


def core_count() -> int:
    """The cores that this process may use."""
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


class LocalWorkers(Workers):
    """New processes, which end on `close`, or with this process if it is killed."""

    def __init__(self, size: int, niceness: int = 0) -> None:
        self.size = min(size, _MOST_ON_WINDOWS) if sys.platform == "win32" else size
        self._niceness = niceness
        self._start()

    def submit(self, task: Callable[[], T]) -> Future[T]:
        with _sigint_blocked():  # A worker that this starts inherits the blocked SIGINT, until it ignores it itself.
            try:
                return self._executor.submit(_run_task, task)
            except BrokenExecutor:  # One dead worker breaks the whole executor.
                self.close()
                self._start()
                return self._executor.submit(_run_task, task)

    def close(self) -> None:
        self._our_end.close()
        self._executor.shutdown()
        self._their_end.close()

    def _start(self) -> None:
        # Spawned, because a fork would copy the locks of the window's and the progress bar's threads.
        context = multiprocessing.get_context("spawn")
        self._their_end, self._our_end = context.Pipe(duplex=False)
        self._executor = ProcessPoolExecutor(self.size, context, _start_worker, (self._their_end, self._niceness))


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


def _start_worker(parent: Connection, niceness: int) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # A terminal sends Ctrl-C to every process; the parent handles it.
    sys.stdout = sys.stderr  # What a user's bot prints must not spoil the results.
    if hasattr(os, "nice"):
        os.nice(niceness)
    _outside_a_task.acquire()
    threading.Thread(target=_exit_when_closed, args=(parent,), daemon=True).start()


def _run_task(task: Callable[[], T]) -> T:
    _outside_a_task.release()
    try:
        return task()
    finally:
        _outside_a_task.acquire()


def _exit_when_closed(parent: Connection) -> None:
    multiprocessing.connection.wait([parent])  # Nothing is ever sent: this wakes when the parent's end closes.
    _outside_a_task.acquire(timeout=2)
    os._exit(0)
