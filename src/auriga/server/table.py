"""One table in memory. Every change goes to disk first, and only then counts and is told to those who listen."""

import asyncio
import time
import weakref
from collections.abc import Callable, Sequence
from contextlib import suppress
from typing import Protocol, TypeVar

from auriga.core.errors import IllegalAction
from auriga.core.i18n import _
from auriga.core.match import Match, Step
from auriga.core.values import Action, replace
from auriga.host.host import Host
from auriga.host.journal import Entry, Forgotten, Journal
from auriga.host.protocol import Presence
from auriga.host.setup import Setup
from auriga.server import records, seating
from auriga.server.database import Statement
from auriga.server.records import Record
from auriga.server.refusals import NotNow, NotStored, TooMany, WrongToken
from auriga.server.seating import Seating
from auriga.server.services import Services

T = TypeVar("T")

STEPS_IN_MEMORY = 40
"""Older ones are read from disk, for whoever catches up or asks for the save."""
_QUICK_SECONDS = 0.02
"""Of processor time. Once a step takes longer, this table's steps are worked out on a thread."""


class Listener(Protocol):
    """Somebody with a socket open. It reads the table at its own pace, so a slow one holds nobody up."""

    seat: int | None

    def wake(self) -> None:
        """Something has changed."""

    def dismiss(self, reason: Exception) -> None: ...


class Table:
    def __init__(self, services: Services, record: Record, host: Host | None = None, uptime: float = 0) -> None:
        """`uptime` is that up to which the host's clocks have run. A lobby has no host yet."""
        self.services, self.record = services, record
        self.id, self.terms, self.seating = record.id, record.terms, record.seating
        self.host = host
        self.lock = asyncio.Lock()
        """Held from checking a change to applying it."""
        self.slow_request = asyncio.Lock()
        """Held for a hint or a save, so that a flood of those takes one worker or thread at most."""
        self.listeners: list[Listener] = []
        self.present: set[int] = set()
        """The seats that have a listener."""
        self.on_change: Callable[[], object] = lambda: None
        self.last_used = time.monotonic()
        self.is_closed = False
        self._uptime = uptime
        self._missed: dict[int, float] = {}
        """For how long each seat has been away while another person waited for it."""
        self._is_marked_awake = False
        self._is_slow = False
        self._reading = asyncio.Lock()
        self._last_read: Callable[[], Journal | None] = lambda: None
        self._forget_old_steps()

    @property
    def setup(self) -> Setup:
        return replace(self.record.setup, seats=self.seating.seats)

    def playing(self) -> Host:
        """The host, with its clocks up to date. Raises `NotNow` in a lobby."""
        if self.host is None:
            raise NotNow(_("The race has not started yet."))
        self.pass_time()
        return self.host

    async def history(self, step: int | None = None) -> Journal:
        """A journal from the start to that step at least, by default the latest. It is shared while anybody has it."""
        host = self.playing()
        if host.journal.first == 0:
            return host.journal
        async with self._reading:
            latest, journal = host.step, self._last_read()
            if journal is None or journal.step < (latest if step is None else step):
                if not (rows := await records.read_steps(self.services.database, self.id)):
                    raise WrongToken(_("This table has been closed."))
                # A row beyond the latest step is not acknowledged yet, and may never be.
                read, _uptime = await self.services.on_thread(
                    records.restored, host.game, self.record, rows[: latest + 1], ()
                )
                journal, self._last_read = read.journal, weakref.ref(read.journal)
            return journal

    def presence(self) -> Presence:
        now = self.seating
        step = None if self.host is None else self.host.step
        present = tuple(sorted(self.present))
        return Presence(step, now.free, present, now.stand_ins, seating.leader(now), now.rematch is not None)

    async def join(self, listener: Listener) -> None:
        """Somebody who was only away gets their seat back. Raises `TooMany`."""
        seat, limits = listener.seat, self.services.limits
        alike = [other for other in self.listeners if other.seat == seat]
        if seat is None and len(alike) >= limits.spectators:
            raise TooMany(_("This table has as many spectators as it can take."))
        if seat is not None and len(alike) >= limits.sockets_of_a_seat:
            self.part(alike[0])
            alike[0].dismiss(TooMany(_("This seat is open in too many places, so the oldest was closed.")))
        self.pass_time()
        self.listeners.append(listener)
        if seat is not None:
            self.present.add(seat)
            self._missed.pop(seat, None)
            async with self.lock:
                with suppress(NotStored):  # A full disk keeps nobody from looking.
                    await self.reseat(seating.arrived(self.seating, seat))
        self._changed()

    def part(self, listener: Listener) -> None:
        if listener in self.listeners:
            self.pass_time()
            self.listeners.remove(listener)
            self.present = {other.seat for other in self.listeners if other.seat is not None}
            self._changed()

    async def act(self, seat: int, decision: int, action: Action, is_chosen: bool = True) -> None:
        """A person's action, once however often it is sent. It takes their seat back from a bot."""
        async with self.lock:
            if not await self._look_up(Journal.has_answered, seat, decision, action):
                entry = await self.after_action(seat, decision, action, is_chosen)
                await self.append(entry, seating.resumed(self.seating, seat))
            self._missed.pop(seat, None)

    async def undo(self, seat: int) -> None:
        async with self.lock:
            host = self.playing()
            if host.step >= self.services.limits.steps:
                raise NotNow(_("Too many actions have been taken back at this table."))
            try:
                entry = await self._look_up(Journal.after_undo, seat)
            except IllegalAction as error:
                raise NotNow(str(error)) from None
            await self.append(entry, seating.resumed(self.seating, seat))

    async def set_fallback(self, seat: int, decision: int, action: Action) -> None:
        async with self.lock:
            if (host := self.playing()).decisions.get(seat) == decision:
                await self._write(records.new_fallback(self.id, seat, decision, action))
                host.set_fallback(seat, decision, action)

    async def after_action(self, seat: int, decision: int, action: Action, is_chosen: bool) -> Entry:
        """With the lock held. Raises `StaleDecision` or `IllegalAction`."""
        host = self.playing()
        await self.services.wait_until_warm(host.game)
        if self._is_slow:
            return await self.services.on_thread(host.journal.after_action, seat, decision, action, is_chosen)
        start = time.thread_time()
        try:
            return host.journal.after_action(seat, decision, action, is_chosen)
        finally:
            self._is_slow = time.thread_time() - start > _QUICK_SECONDS

    async def append(self, entry: Entry, seated: Seating) -> None:
        """With the lock held. Raises `NotStored`, and then nothing has changed."""
        host = self.playing()
        await self._write(records.new_step(self.id, host.step + 1, self._uptime, entry), *self._reseating(seated))
        self.pass_time()
        host.append(entry)
        self._forget_old_steps()
        self.seating = seated
        self._changed()

    async def reseat(self, seated: Seating, *more: Statement) -> None:
        """With the lock held. A lobby whose last seat is filled starts its race."""
        if self.host is None and not seated.free:
            await self.start(seated, *more)
        elif statements := (*self._reseating(seated), *more):
            await self._write(*statements)
            self.pass_time()
            self.seating = seated
            self._changed()

    async def start(self, seated: Seating, *more: Statement, steps: Sequence[Step] = ()) -> None:
        """With the lock held. `more` is written first, in the same transaction. A copy starts with some `steps`."""
        host = await self.services.on_thread(self._new_host, replace(self.record.setup, seats=seated.seats), steps)
        self.services.warming(host.game)
        self._uptime = self.services.database.uptime()
        rows = (records.new_step(self.id, n, self._uptime, entry) for n, entry in enumerate(host.journal.entries))
        await self._write(*more, *self._reseating(seated), *await self.services.on_thread(list, rows))
        self.host, self.seating = host, seated
        self._forget_old_steps()
        self._changed()

    def pass_time(self) -> None:
        """Bring the clocks up to now. It comes before every change to who is awaited or present."""
        now = self.services.database.uptime()
        seconds, self._uptime = max(now - self._uptime, 0), now
        if self.host is not None and (self.host.has_clocks or len(self.present) < len(self.seating.expected)):
            for seat in self.host.decisions:
                self.host.pass_time(seat, seconds)
                if self._is_missed(seat):
                    self._missed[seat] = self._missed.get(seat, 0) + seconds

    def seconds_until_missed(self, seat: int) -> float | None:
        """Until a bot stands in for a seat that is away; None if nobody is kept waiting by its absence."""
        if self.terms.away_seconds is None or not self._is_missed(seat):
            return None
        return max(self.terms.away_seconds - self._missed.get(seat, 0), 0)

    def close(self) -> None:
        """It has been deleted."""
        self.is_closed = True
        for listener in self.listeners:
            listener.dismiss(WrongToken(_("This table has been closed.")))

    async def _look_up(self, question: Callable[..., T], *arguments: object) -> T:
        """With the lock held. Ask the journal, and go to disk only if that takes an old step."""
        try:
            return question(self.playing().journal, *arguments)
        except Forgotten:
            return question(await self.history(), *arguments)

    def _forget_old_steps(self) -> None:
        if self.host is not None:
            self.host.journal.keep_only(STEPS_IN_MEMORY)

    def _is_missed(self, seat: int) -> bool:
        now = self.seating
        return seat not in self.present and seat in now.expected and not self.present.issubset(now.stand_ins)

    def _new_host(self, setup: Setup, steps: Sequence[Step]) -> Host:
        host = Host(Match(setup.build(), self.record.seed, steps), terms=self.terms)
        host.updates(None)  # Whatever a first view has to load is loaded on this thread.
        return host

    def _reseating(self, seated: Seating) -> list[Statement]:
        return [] if seated == self.seating else [records.new_seating(self.id, seated)]

    async def _write(self, *statements: Statement) -> None:
        if self.is_closed:
            raise WrongToken(_("This table has been closed."))
        waking = () if self._is_marked_awake else (records.wake_at(self.id, 0),)
        await self.services.database.write(*statements, *waking)
        self._is_marked_awake = True

    def _changed(self) -> None:
        self.last_used = time.monotonic()
        for listener in self.listeners:
            listener.wake()
        self.on_change()
