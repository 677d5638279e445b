"""All of a server's tables: opening one, finding one by a token, and keeping in memory only those in use."""

import asyncio
import hmac
import secrets
import time
from collections.abc import Mapping
from contextlib import suppress
from typing import NamedTuple

from auriga.core.dice import fresh_seed
from auriga.core.i18n import _
from auriga.core.match import Match
from auriga.core.values import replace
from auriga.host.setup import Setup, Terms
from auriga.server import records, seating, tokens
from auriga.server.autoplay import Autoplay
from auriga.server.database import Statement
from auriga.server.records import Record
from auriga.server.refusals import NotFound, NotStored, TooMany, WrongToken
from auriga.server.seating import Seating
from auriga.server.services import Services, explained
from auriga.server.table import Table
from auriga.server.tokens import Access

_ROUNDS_SECONDS = 1.0
BUSY_TABLES = 100
_COMMIT_DELAY = 0.02
"""Seconds, while so many tables are used in one round. A sync is a third of what an action costs."""
_NEAR_SECONDS = 600
"""With a clock this near its end, the uptime is written every round; otherwise once in this time."""


class Opened(NamedTuple):
    table: Table
    tokens: list[str | None]
    """One for each seat that a person has."""


class Tables:
    def __init__(self, services: Services) -> None:
        self.services = services
        self.in_memory: dict[str, Autoplay] = {}
        self._loading: dict[str, asyncio.Task[Table]] = {}
        self._known: dict[bytes, Access] = {}
        """The tokens that have been used at the tables in memory."""
        services.spawn(self._keep_house())

    def is_key(self, token: str) -> bool:
        return hmac.compare_digest(tokens.hashed(token), tokens.hashed(self.services.key))

    async def find(self, token: str) -> tuple[Table, Access]:
        """Raises `WrongToken`."""
        hashed = tokens.hashed(token)
        access = self._known.get(hashed) or await records.read_access(self.services.database, hashed)
        if access is None:
            raise WrongToken(_("This link opens no table here. Ask whoever invited you for a new one."))
        table = await self.get(access.table)
        self._known[hashed] = access
        return table, access

    async def get(self, table_id: str) -> Table:
        while table_id not in self.in_memory:
            if table_id not in self._loading:
                self._loading[table_id] = task = self.services.spawn(self._load(table_id))
                task.add_done_callback(lambda _task: self._loading.pop(table_id))
            await asyncio.shield(self._loading[table_id])
        table = self.in_memory[table_id].table
        table.last_used = time.monotonic()
        return table

    def forget_tokens(self, table_id: str) -> None:
        self._known = {hashed: access for hashed, access in self._known.items() if access.table != table_id}

    async def open(self, setup: Setup, terms: Terms, seated: Seating, before: Table | None = None) -> Opened:
        """A table with no free seat starts at once. A rematch is noted at the table `before`, whose lock is held."""
        table = Table(self.services, Record(secrets.token_hex(8), fresh_seed(), setup, terms, seated))
        taken = set() if before else set(seating.people(seated.seats)) - set(seated.free)
        given = [tokens.fresh() if seat in taken else None for seat in range(len(seated.seats))]
        await table.reseat(seated, *await self._first_rows(table, dict(enumerate(given))))
        self.in_memory[table.id] = Autoplay(table)
        if before is not None:
            await before.reseat(replace(before.seating, rematch=table.id))
        return Opened(table, given)

    async def open_copy(self, original: Table, match: Match, seat: int) -> str:
        """A table for one person to play on at. Gives their token.

        It replaces their last copy, so that a guest cannot fill the server. Copies of copies take two ids in turn.
        """
        table_id = f"{original.id.partition('-')[0]}-{seat}{'b' if original.id.endswith(f'-{seat}a') else 'a'}"
        with suppress(NotFound):
            await self.delete(table_id)
        seated, token = Seating(match.game.seats, expected=(seat,)), tokens.fresh()
        table = Table(self.services, Record(table_id, match.seed, Setup.of(match.game), original.terms, seated))
        await table.start(seated, *await self._first_rows(table, {seat: token}), steps=match.steps)
        self.in_memory[table.id] = Autoplay(table)
        return token

    async def open_lobby(self, setup: Setup, terms: Terms) -> str:
        """Whoever opens it takes its first free seat, under the name that the seat has. Gives that seat's token."""
        lobby = seating.lobby(setup.seats)
        _table, given = await self.open(setup, terms, seating.seated(lobby, lobby.free[0], ""))
        return given[lobby.free[0]] or ""

    async def delete(self, table_id: str) -> None:
        database = self.services.database
        if not await database.read("SELECT 1 FROM tables WHERE id = ?", table_id):
            raise NotFound(_("There is no such table."))
        await database.write(("DELETE FROM tables WHERE id = ?", [table_id]))
        self.forget_tokens(table_id)
        if autoplay := self.in_memory.pop(table_id, None):
            autoplay.stop()
            autoplay.table.close()

    def close(self) -> None:
        for autoplay in self.in_memory.values():
            autoplay.stop()
            autoplay.table.is_closed = True

    async def _first_rows(self, table: Table, given: Mapping[int, str | None]) -> list[Statement]:
        """Of a new table, with its seats' tokens. Raises `TooMany` if there is no room for it."""
        services = self.services
        ((count,),) = await services.database.read("SELECT count(*) FROM tables")
        if count >= services.limits.tables:
            raise TooMany(_("This server has as many tables as it can take."))
        return [
            *records.new_table(table.record),
            *(records.new_token(services.token(table.id, role), Access(table.id, role)) for role in tokens.SHARED),
            *(records.new_token(token, Access(table.id, "seat", seat)) for seat, token in given.items() if token),
        ]

    async def _load(self, table_id: str) -> Table:
        services = self.services
        if (found := await records.read_table(services.database, table_id)) is None:
            raise WrongToken(_("This table has been closed."))
        record, steps, fallbacks = found
        table = Table(services, record)
        if steps:
            game = await services.on_thread(table.setup.build)
            services.warming(game)
            table = Table(services, record, *await services.on_thread(records.restored, game, record, steps, fallbacks))
        self.in_memory[table_id] = Autoplay(table)
        return table

    async def _keep_house(self) -> None:
        database, written = self.services.database, 0.0
        while True:
            await self._wake_those_due()
            await asyncio.sleep(min(_ROUNDS_SECONDS, self.services.limits.idle_seconds))
            now, since = database.uptime(), time.monotonic() - _ROUNDS_SECONDS
            in_use = sum(each.table.last_used > since for each in self.in_memory.values())
            database.commit_delay = _COMMIT_DELAY if in_use >= BUSY_TABLES else 0
            is_near = any(
                each.due_at is not None and each.due_at - now < _NEAR_SECONDS for each in self.in_memory.values()
            )
            with suppress(NotStored):
                if (leaving := self._put_idle_away()) or is_near or now - written > _NEAR_SECONDS:
                    await database.write(*leaving)
                    written = now

    async def _wake_those_due(self) -> None:
        """After a start, these are also the tables that were in memory before."""
        database = self.services.database
        for (table_id,) in await database.read("SELECT id FROM tables WHERE wake_at <= ?", database.uptime()):
            if table_id in self.in_memory:
                continue
            try:
                await self.get(table_id)
            except Exception as error:  # A damaged table is its own guests' trouble alone.
                explained(error)
                with suppress(NotStored):
                    await database.write(records.wake_at(table_id, None))

    def _put_idle_away(self) -> list[Statement]:
        since = time.monotonic() - self.services.limits.idle_seconds
        idle = [
            each
            for each in self.in_memory.values()
            if each.table.last_used < since and not (each.table.listeners or each.is_busy or each.table.lock.locked())
        ]
        for each in idle:
            each.stop()
            each.table.on_change = lambda: None
            each.table.is_closed = True
            del self.in_memory[each.table.id]
        if idle:
            self._known = {hashed: access for hashed, access in self._known.items() if access.table in self.in_memory}
        return [records.wake_at(each.table.id, each.due_at) for each in idle]
