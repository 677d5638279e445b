"""Processes for what may be slow: a bot's thinking, and an uploaded board. A thread would share the loop's lock.

A worker that takes too long is killed, and one whose server has gone ends by itself. Jobs are pickled, since they
pass only between our own processes.
"""

import asyncio
import os
import pickle
import struct
import sys
from collections.abc import Callable
from contextlib import suppress
from typing import Any, ParamSpec, TypeVar

from auriga.core.errors import AurigaError
from auriga.core.i18n import language, speaking

P = ParamSpec("P")
T = TypeVar("T")

_LENGTH = struct.Struct("!I")
_NICENESS = 5
_MOST_MEMORY = 8 * 2**30
"""Of address space, most of which the numerical libraries only reserve."""


class WorkerFailed(Exception):
    """The job raised what no user should see, or its process died."""


class Workers:
    """Processes are started as they are needed."""

    def __init__(self, most: int) -> None:
        self._room = asyncio.Semaphore(most)
        self._idle: list[asyncio.subprocess.Process] = []

    async def run(self, seconds: float, job: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
        """In the caller's language. Raises the job's `AurigaError`, `WorkerFailed`, or `TimeoutError`."""
        async with self._room:
            self._idle = [worker for worker in self._idle if worker.returncode is None]
            worker = self._idle.pop() if self._idle else await _started()
            try:
                async with asyncio.timeout(seconds):
                    reply = await _exchange(worker, pickle.dumps((language(), job, args, kwargs)))
            except BaseException:
                await _stop(worker)
                raise
            self._idle.append(worker)
        result: T | Exception = pickle.loads(reply)
        if isinstance(result, Exception):
            raise result
        return result

    async def close(self) -> None:
        while self._idle:
            await _stop(self._idle.pop())


async def _started() -> asyncio.subprocess.Process:
    pipe = asyncio.subprocess.PIPE
    # -P keeps the current folder off the path. In a session of its own, it does not get the terminal's Ctrl-C.
    command = sys.executable, "-P", "-c", f"from {__name__} import work; work()"
    environment = {**os.environ, "OPENBLAS_NUM_THREADS": "1"}
    try:
        return await asyncio.create_subprocess_exec(
            *command, stdin=pipe, stdout=pipe, env=environment, start_new_session=True
        )
    except OSError as error:
        raise WorkerFailed(f"no worker could be started: {error}") from None


async def _exchange(worker: asyncio.subprocess.Process, request: bytes) -> bytes:
    assert worker.stdin is not None
    assert worker.stdout is not None
    try:
        worker.stdin.write(_LENGTH.pack(len(request)) + request)
        await worker.stdin.drain()
        (length,) = _LENGTH.unpack(await worker.stdout.readexactly(_LENGTH.size))
        return await worker.stdout.readexactly(length)
    except (asyncio.IncompleteReadError, ConnectionError):
        raise WorkerFailed("the worker died") from None


async def _stop(worker: asyncio.subprocess.Process) -> None:
    with suppress(ProcessLookupError):
        worker.kill()
    await worker.wait()


def work() -> None:
    """The worker's side: do jobs until the server closes the pipe."""
    jobs, replies = sys.stdin.buffer, os.fdopen(os.dup(sys.stdout.fileno()), "wb")
    os.dup2(sys.stderr.fileno(), sys.stdout.fileno())
    if sys.platform != "win32":
        import resource

        os.nice(_NICENESS)
        with suppress(ValueError, OSError):
            resource.setrlimit(resource.RLIMIT_AS, (_MOST_MEMORY, _MOST_MEMORY))
    with suppress(BrokenPipeError):
        while header := jobs.read(_LENGTH.size):
            reply = pickle.dumps(_result(jobs.read(_LENGTH.unpack(header)[0])))
            replies.write(_LENGTH.pack(len(reply)) + reply)
            replies.flush()


def _result(request: bytes) -> Any:
    try:
        code, job, args, kwargs = pickle.loads(request)
        with speaking(code):
            return job(*args, **kwargs)
    except AurigaError as error:
        return error
    except Exception as error:
        return WorkerFailed(f"{type(error).__name__}: {error}")
