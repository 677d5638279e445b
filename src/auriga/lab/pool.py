"""Running many tasks on every core, in order, in flat memory, until they are done or the user has had enough."""

import math
import signal
import sys
import threading
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import BrokenExecutor, CancelledError, Future, wait
from contextlib import ExitStack, redirect_stdout, suppress
from time import perf_counter
from typing import Self, TypeVar

from auriga.core.i18n import _
from auriga.lab.workers import WorkerLost, Workers, cluster_workers, core_count, local_workers

T = TypeVar("T")

WORTH_A_WORKER = 2.5
"""The seconds of work that repay starting one more process."""
_QUEUED_SECONDS = 0.1
"""A worker is kept supplied with this much work, and at least three tasks."""
_MOST_AHEAD = 200
"""How many finished tasks may wait behind a slow one, for each worker."""


class _Stopped(Exception):
    pass


class Pool:
    """This process and its helpers. Use it in a `with` block, within which Ctrl-C only stops the tasks.

    This process takes tasks too, and calls for helpers only once it has seen that there is enough work. By then
    it has filled numba's cache, so they do not all compile at once. With a `scheduler`, or in the `background`,
    it takes none.

    >>> with Pool(jobs=1) as pool:
    ...     list(pool.run([int, str], 2))
    [0, '']
    """

    def __init__(self, jobs: int | None = None, scheduler: str | None = None, *, background: bool = False) -> None:
        self._jobs = jobs or core_count()
        self._scheduler, self._background = scheduler, background
        self._takes_tasks = scheduler is None and not background
        self._workers: Workers | None = None
        self._exits = ExitStack()
        self._depth = 3
        self._done = 0
        self._may_raise = False
        self.stopped = False
        """Whether Ctrl-C or `stop` has ended the work early."""

    def __enter__(self) -> Self:
        if self._scheduler is not None:
            self._workers = self._exits.enter_context(cluster_workers(self._scheduler))
        elif self._background:
            self._workers = self._exits.enter_context(local_workers(self._jobs, niceness=10))
        if threading.current_thread() is threading.main_thread():
            self._exits.callback(signal.signal, signal.SIGINT, signal.signal(signal.SIGINT, self._on_ctrl_c))
        return self

    def __exit__(self, *_error: object) -> None:
        self._exits.close()

    def stop(self) -> None:
        """End the work soon. Any thread may call this."""
        self.stopped = True

    def run(self, tasks: Iterable[Callable[[], T]], count: int) -> Iterator[T]:
        """The results of `count` tasks that can be pickled, in order. If stopped, all those that had finished."""
        waiting = iter(tasks)
        started: deque[Future[T]] = deque()
        try:
            with suppress(_Stopped):
                while self._workers is None and (task := next(waiting, None)):
                    began = perf_counter()
                    result = self._unless_stopped(task)
                    count -= 1
                    self._consider_helpers(perf_counter() - began, count)
                    yield result
                if self._workers is not None:
                    yield from self._share_out(waiting, count, self._workers, started)
        except (BrokenExecutor, CancelledError):
            if self._scheduler is not None:
                raise WorkerLost(_("The Dask cluster stopped before the races were done.")) from None
            raise WorkerLost(_("A worker process was lost. If memory is short, try fewer with --jobs.")) from None
        yield from (future.result() for future in started if _succeeded(future))

    def _consider_helpers(self, seconds_each: float, left: int) -> None:
        self._done += 1
        if self._done == 1 and seconds_each < 2 * WORTH_A_WORKER:
            return  # The first task's time is mostly that of loading.
        if (size := min(self._jobs - 1, left - 1, int(seconds_each * left / WORTH_A_WORKER))) > 0:
            self._workers = self._exits.enter_context(local_workers(size))
            self._depth = min(max(3, math.ceil(_QUEUED_SECONDS / seconds_each)), 50)

    def _share_out(
        self, waiting: Iterator[Callable[[], T]], left: int, workers: Workers, started: deque[Future[T]]
    ) -> Iterator[T]:
        away: set[Future[T]] = set()
        while left or started:
            away = {future for future in away if not future.done()}
            while left and len(away) < self._room(workers, left) and len(started) < _MOST_AHEAD * workers.size:
                started.append(workers.executor.submit(next(waiting)))
                away.add(started[-1])
                left -= 1
            if self.stopped:
                raise _Stopped
            if started and started[0].done():
                self._done += 1
                yield started.popleft().result()
            elif self._takes_tasks and left and len(started) < _MOST_AHEAD * workers.size:
                started.append(self._settled(next(waiting)))
                left -= 1
            else:
                wait(away, timeout=0.1, return_when="FIRST_COMPLETED")

    def _room(self, workers: Workers, left: int) -> int:
        """How many tasks may be with the workers."""
        if self._background and not self._done:
            return 1  # One worker fills numba's cache for the others.
        # Towards the end the queues are kept short, so that nobody is left with a pile while the others idle.
        return min(self._depth * workers.size, max(workers.size, left))

    def _settled(self, task: Callable[[], T]) -> Future[T]:
        """Do a task here. Its error waits its turn, so that the same one is told whatever the number of jobs."""
        future: Future[T] = Future()
        try:
            future.set_result(self._unless_stopped(task))
        except _Stopped:
            raise
        except Exception as error:
            future.set_exception(error)
        return future

    def _unless_stopped(self, task: Callable[[], T]) -> T:
        with redirect_stdout(sys.stderr):  # What a user's bot prints must not spoil the results.
            try:
                self._may_raise = True
                if not self.stopped:
                    return task()
            except (KeyboardInterrupt, Exception):
                # Compiled code that Ctrl-C lands in turns it into some other error.
                if not self.stopped:
                    raise
            finally:
                self._may_raise = False
        raise _Stopped

    def _on_ctrl_c(self, *_signal: object) -> None:
        """Break off a task, but nothing else, so that no result is half kept. A second Ctrl-C breaks off anything."""
        again, self.stopped = self.stopped, True
        if again or self._may_raise:
            raise KeyboardInterrupt


def _succeeded(future: Future[T]) -> bool:
    return future.done() and not future.cancelled() and future.exception() is None
