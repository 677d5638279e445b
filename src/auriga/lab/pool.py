"""Running many tasks on every core, with their results in order and in constant memory."""

import math
import signal
import sys
import threading
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import Future, wait
from contextlib import ExitStack, closing, redirect_stdout
from dataclasses import dataclass
from time import perf_counter
from typing import Generic, Self, TypeVar

from auriga.core.i18n import _
from auriga.lab.cluster import ClusterWorkers
from auriga.lab.workers import LocalWorkers, Workers, WorkersLost, core_count

T = TypeVar("T")

WORTH_A_WORKER = 2.5
"""The seconds of work that repay starting one more process."""
MOST_TRIES = 3
"""How often a task is submitted, if workers die while it is with them."""
_QUEUED_SECONDS = 0.1
"""A worker is kept supplied with this much work, and at least three tasks."""
_MOST_AHEAD = 200
"""How many finished tasks may wait behind a slow one, for each worker."""


class _Stopped(Exception):
    pass


@dataclass(slots=True)
class _Job(Generic[T]):
    task: Callable[[], T]
    future: Future[T]
    tries: int = 1


class Pool:
    """This process and its workers. Use it in a `with` block, within which Ctrl-C only stops the tasks.

    This process runs tasks too, and starts workers only once it has seen that there is enough work. By then
    it has filled numba's cache, so they do not all compile at once. With a `scheduler`, or in the `background`,
    it runs none.

    >>> with Pool(jobs=1) as pool:
    ...     list(pool.run([int, str], 2))
    [0, '']
    """

    def __init__(self, jobs: int | None = None, scheduler: str | None = None, *, background: bool = False) -> None:
        self._jobs = jobs or core_count()
        self._scheduler, self._background = scheduler, background
        self._runs_tasks = scheduler is None and not background
        self._workers: Workers | None = None
        self._exits = ExitStack()
        self._queue_length = 3
        self._done = 0
        self._in_task = False
        self.stopped = False
        """Whether the work ended early: by Ctrl-C, `stop` or a `failure`."""
        self.failure = ""
        """Why the workers could not finish, if they could not."""

    def __enter__(self) -> Self:
        if self._scheduler is not None:
            self._use_workers(ClusterWorkers(self._scheduler))
        elif self._background:
            self._use_workers(LocalWorkers(self._jobs, niceness=10))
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
        started: deque[_Job[T]] = deque()
        try:
            while self._workers is None and (task := next(waiting, None)):
                began = perf_counter()
                result = self._unless_stopped(task)
                count -= 1
                self._consider_workers(perf_counter() - began, count)
                yield result
            if self._workers is not None:
                yield from self._share_out(waiting, count, self._workers, started)
        except _Stopped:
            pass
        except WorkersLost as error:
            self.stopped, self.failure = True, str(error)
        yield from (job.future.result() for job in started if _succeeded(job.future))

    def _use_workers(self, workers: Workers) -> None:
        self._workers = self._exits.enter_context(closing(workers))

    def _consider_workers(self, seconds_each: float, left: int) -> None:
        self._done += 1
        if self._done == 1 and seconds_each < 2 * WORTH_A_WORKER:
            return  # The first task's time is mostly that of loading.
        if (size := min(self._jobs - 1, left - 1, int(seconds_each * left / WORTH_A_WORKER))) > 0:
            self._use_workers(LocalWorkers(size))
            self._queue_length = min(max(3, math.ceil(_QUEUED_SECONDS / seconds_each)), 50)

    def _share_out(
        self, waiting: Iterator[Callable[[], T]], left: int, workers: Workers, started: deque[_Job[T]]
    ) -> Iterator[T]:
        submitted: list[_Job[T]] = []
        most_started = _MOST_AHEAD * workers.size
        while left or started:
            if self.stopped:
                raise _Stopped
            submitted = [job for job in submitted if _is_pending(job, workers)]
            while left and len(submitted) < self._room(workers, left) and len(started) < most_started:
                task = next(waiting)
                started.append(_Job(task, workers.submit(task)))
                submitted.append(started[-1])
                left -= 1
            if not any(job is started[0] for job in submitted):
                self._done += 1
                yield workers.result(started.popleft().future)
            elif self._runs_tasks and left and len(started) < most_started:
                started.append(self._run_here(next(waiting)))
                left -= 1
            else:
                wait([job.future for job in submitted], timeout=0.1, return_when="FIRST_COMPLETED")
                workers.check()

    def _room(self, workers: Workers, left: int) -> int:
        """How many tasks may be with the workers."""
        if self._background and not self._done:
            return 1  # One worker fills numba's cache for the others.
        # Towards the end the queues are kept short, so that no worker has a backlog while the others idle.
        return min(self._queue_length * workers.size, max(workers.size, left))

    def _run_here(self, task: Callable[[], T]) -> _Job[T]:
        """Its error is raised in the tasks' order, so that the same one is reported whatever the number of jobs."""
        future: Future[T] = Future()
        try:
            future.set_result(self._unless_stopped(task))
        except _Stopped:
            raise
        except Exception as error:
            future.set_exception(error)
        return _Job(task, future)

    def _unless_stopped(self, task: Callable[[], T]) -> T:
        with redirect_stdout(sys.stderr):  # What a user's bot prints must not spoil the results.
            try:
                self._in_task = True
                if not self.stopped:
                    return task()
            except (KeyboardInterrupt, Exception):
                # Compiled code that Ctrl-C lands in turns it into some other error.
                if not self.stopped:
                    raise
            finally:
                self._in_task = False
        raise _Stopped

    def _on_ctrl_c(self, *_signal: object) -> None:
        """Interrupt a task, but nothing else, so that no result is half kept. A second Ctrl-C interrupts anything."""
        again, self.stopped = self.stopped, True
        if again or self._in_task:
            raise KeyboardInterrupt


def _is_pending(job: _Job[T], workers: Workers) -> bool:
    """Whether a job's result is still to come. One that was lost with a worker is submitted again."""
    if not job.future.done():
        return True
    if job.future.cancelled() or not workers.is_loss(job.future.exception()):
        return False
    if job.tries == MOST_TRIES:
        raise WorkersLost(_("Worker processes keep dying. If memory is short, try fewer with --jobs."))
    job.future, job.tries = workers.submit(job.task), job.tries + 1
    return True


def _succeeded(future: Future[T]) -> bool:
    return future.done() and not future.cancelled() and future.exception() is None
