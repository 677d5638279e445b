"""SQLite on a thread of its own. Writes that wait together are committed together, with one sync of the disk."""

import asyncio
import sqlite3
import threading
import time
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from queue import Empty, SimpleQueue
from typing import Any, NamedTuple

from auriga.core.errors import BadFile
from auriga.core.i18n import _
from auriga.server.refusals import NotStored

VERSION = 1
_UPTIME_SECONDS = 0.5
"""A commit stores the uptime only this often, so a kill may give as much back to whoever is on the clock."""
_SCHEMA = f"""
BEGIN;
CREATE TABLE server (uptime REAL NOT NULL);
INSERT INTO server VALUES (0);
CREATE TABLE tables (
    id TEXT PRIMARY KEY, seed INTEGER NOT NULL, terms TEXT NOT NULL, seating TEXT NOT NULL, wake_at REAL
);
CREATE INDEX waking ON tables (wake_at) WHERE wake_at IS NOT NULL;
CREATE TABLE setups (table_id TEXT PRIMARY KEY REFERENCES tables ON DELETE CASCADE, setup TEXT NOT NULL);
CREATE TABLE tokens (
    hash BLOB PRIMARY KEY, table_id TEXT NOT NULL REFERENCES tables ON DELETE CASCADE, role TEXT NOT NULL, seat INTEGER
);
CREATE INDEX tokens_of_a_table ON tokens (table_id);
CREATE TABLE steps (
    table_id TEXT NOT NULL REFERENCES tables ON DELETE CASCADE, number INTEGER NOT NULL, uptime REAL NOT NULL,
    step TEXT NOT NULL, PRIMARY KEY (table_id, number)
);
CREATE TABLE fallbacks (
    table_id TEXT NOT NULL REFERENCES tables ON DELETE CASCADE, seat INTEGER NOT NULL, decision INTEGER NOT NULL,
    action TEXT NOT NULL, PRIMARY KEY (table_id, seat)
);
PRAGMA user_version = {VERSION};
COMMIT;
"""

Statement = tuple[str, Sequence[object]]


class _Job(NamedTuple):
    statements: Sequence[Statement]
    is_write: bool
    done: asyncio.Future[Any]


class Database:
    def __init__(self, path: Path) -> None:
        """Raises `BadFile` if the file is not a database that this version can use."""
        self._connection, self._uptime_before = _opened(path)
        self._started, self._uptime_written = time.monotonic(), self._uptime_before
        self.commit_delay = 0.0
        """The seconds that a write waits for others to share its sync."""
        self._loop = asyncio.get_running_loop()
        self._jobs: SimpleQueue[_Job | None] = SimpleQueue()
        self._thread = threading.Thread(target=self._work, name="database", daemon=True)
        self._thread.start()

    def uptime(self) -> float:
        """The seconds for which servers have run on this file. Clocks count in it, so a stop costs no player time."""
        return self._uptime_before + time.monotonic() - self._started

    async def read(self, query: str, *values: object) -> list[Any]:
        rows: list[Any] = await self._submit([(query, values)], is_write=False)
        return rows

    async def write(self, *statements: Statement) -> None:
        """All or none, and on disk when it returns. With no statement it stores the uptime. Raises `NotStored`."""
        try:
            await self._submit(statements, is_write=True)
        except sqlite3.Error as error:
            is_full = getattr(error, "sqlite_errorcode", None) == sqlite3.SQLITE_FULL
            reason = _("the disk is full") if is_full else _("the disk is full or failing: {error}", error=error)
            raise NotStored(
                _("The server could not save that, so nothing was done: {reason}.", reason=reason)
            ) from None

    async def close(self) -> None:
        with suppress(NotStored):
            await self.write()
        self._jobs.put(None)
        await asyncio.to_thread(self._thread.join)

    def _submit(self, statements: Sequence[Statement], is_write: bool) -> asyncio.Future[Any]:
        done = self._loop.create_future()
        self._jobs.put(_Job(statements, is_write, done))
        return done

    def _work(self) -> None:
        is_open = True
        while is_open:
            waiting = [first := self._jobs.get()]
            if self.commit_delay and first and first.is_write:
                time.sleep(self.commit_delay)
            with suppress(Empty):
                while True:
                    waiting.append(self._jobs.get_nowait())
            is_open = None not in waiting
            writes = [job for job in waiting if job and job.is_write]
            results = self._commit(writes) if writes else []
            results += [(job, self._rows(*job.statements[0])) for job in waiting if job and not job.is_write]
            self._loop.call_soon_threadsafe(_finish, results)
        self._connection.close()

    def _commit(self, jobs: list[_Job]) -> list[tuple[_Job, object]]:
        statements, uptime = [each for job in jobs for each in job.statements], self.uptime()
        if is_uptime_due := not statements or uptime - self._uptime_written > _UPTIME_SECONDS:
            statements.append(("UPDATE server SET uptime = ?", [uptime]))
        try:
            with self._connection as connection:
                if len(statements) > 1:  # One is a transaction by itself.
                    connection.execute("BEGIN")
                for statement in statements:
                    connection.execute(*statement)
        except Exception as error:
            if len(jobs) == 1:
                return [(jobs[0], error)]
            return [result for job in jobs for result in self._commit([job])]  # One table's failure is its own.
        if is_uptime_due:
            self._uptime_written = uptime
        return [(job, None) for job in jobs]

    def _rows(self, query: str, values: Sequence[object]) -> object:
        try:
            return self._connection.execute(query, values).fetchall()
        except Exception as error:
            return error


def _finish(results: list[tuple[_Job, object]]) -> None:
    for job, result in results:
        if job.done.cancelled():
            continue
        if isinstance(result, Exception):
            job.done.set_exception(result)
        else:
            job.done.set_result(result)


def _opened(path: Path) -> tuple[sqlite3.Connection, float]:
    """The connection, and the uptime so far."""
    connection = None
    try:
        path.touch(0o600)  # It holds the seeds and the secret plans.
        connection = sqlite3.connect(path, isolation_level=None, check_same_thread=False)
        (version,) = connection.execute("PRAGMA user_version").fetchone()
        if version > VERSION:
            connection.close()
            raise BadFile(_("{path}: a newer Auriga wrote these tables. Update Auriga to serve them.", path=path))
        connection.executescript("PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA foreign_keys = ON")
        if version == 0:
            connection.executescript(_SCHEMA)
        return connection, connection.execute("SELECT uptime FROM server").fetchone()[0]
    except (sqlite3.Error, OSError) as error:
        if connection is not None:
            connection.close()
        raise BadFile(_("{path}: the tables cannot be opened: {reason}.", path=path, reason=error)) from None
