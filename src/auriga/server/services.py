"""What all the tables of a server share: the database, the workers, the threads and the limits."""

import asyncio
import logging
import os
from collections.abc import Callable, Coroutine
from concurrent.futures import Future, ThreadPoolExecutor
from contextvars import copy_context
from typing import Any, TypeVar

from auriga.core.background import in_background
from auriga.core.errors import AurigaError, BadInput
from auriga.core.files.disk import decode
from auriga.core.files.formats import Source
from auriga.core.game import AnyGame
from auriga.core.i18n import _
from auriga.host import warming
from auriga.server import jobs, tokens
from auriga.server.database import Database
from auriga.server.limits import Limits
from auriga.server.refusals import Fault, TooLarge
from auriga.server.workers import WorkerFailed, Workers

T = TypeVar("T")

log = logging.getLogger("auriga.server")

_THREADS = 32


class Services:
    def __init__(self, database: Database, key: str, limits: Limits) -> None:
        self.database, self.key, self.limits = database, key, limits
        self.bots = Workers(min(max(os.cpu_count() or 1, 3), 8))
        self._board_readers = Workers(2)
        self._threads = ThreadPoolExecutor(_THREADS, "screens")
        self._warming: dict[str, Future[None]] = {}
        self._tasks: set[asyncio.Task[Any]] = set()

    def token(self, table: str, role: tokens.Role) -> str:
        """A table's invitation, or its token for spectators."""
        return tokens.derived(self.key, f"{role} {table}")

    async def on_thread(self, work: Callable[..., T], *arguments: object) -> T:
        """For what depends on a board and may be slow, so that the loop goes on meanwhile."""
        return await asyncio.get_running_loop().run_in_executor(self._threads, copy_context().run, work, *arguments)

    def spawn(self, work: Coroutine[Any, Any, object]) -> asyncio.Task[Any]:
        """A task that is kept until it ends, or until the server stops."""
        task = asyncio.create_task(work)
        self._tasks.add(task)
        task.add_done_callback(self._forget)
        return task

    def warming(self, game: AnyGame) -> Future[None]:
        """Done once what a game compiles or loads at its first use is ready."""
        if game.name not in self._warming:
            self._warming[game.name] = in_background(lambda: _warm_up(game))
        return self._warming[game.name]

    async def wait_until_warm(self, game: AnyGame) -> None:
        if not (work := self.warming(game)).done():
            await asyncio.shield(asyncio.wrap_future(work))

    async def read_board(self, game: str, name: str, data: bytes, layout: str | None) -> tuple[Source, Any, list[str]]:
        """An uploaded file as text, as a board, and its warnings. Raises `BadInput` or `TooLarge`."""
        limits = self.limits
        if len(data) > limits.board_bytes:
            raise TooLarge(_("A board's file may have {size} kB at most.", size=limits.board_bytes // 1000))
        source = Source(decode(data, name), name, layout)
        try:
            board, warnings = await self._board_readers.run(
                limits.board_seconds, jobs.read_board, game, source, limits.picture_bytes
            )
        except TimeoutError:
            raise BadInput(_("This board takes too long to set up. Use a smaller one.")) from None
        except WorkerFailed as error:
            log.warning("An uploaded board could not be read: %s", error)
            raise BadInput(_("This board cannot be read. `auriga check` may tell why.")) from None
        return source, board, warnings

    async def close(self) -> None:
        for task in list(self._tasks):
            task.cancel()
        await asyncio.gather(*self._tasks, return_exceptions=True)
        await self.bots.close()
        await self._board_readers.close()
        self._threads.shutdown(wait=False, cancel_futures=True)
        await self.database.close()

    def _forget(self, task: asyncio.Task[Any]) -> None:
        self._tasks.discard(task)
        if not task.cancelled() and isinstance(error := task.exception(), Exception):
            explained(error)


def explained(error: Exception) -> AurigaError:
    """An error as a guest may see it. One that nobody foresaw is logged, since its words could hold a secret."""
    if isinstance(error, AurigaError):
        return error
    log.error("A fault of the server's own", exc_info=error)
    return Fault(_("The server met a fault of its own. Every confirmed move is saved."))


def _warm_up(game: AnyGame) -> None:
    try:
        warming.begin(game.name).result()
    except Exception as error:  # Play goes on without it, more slowly at first.
        explained(error)
