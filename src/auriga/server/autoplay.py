"""What a table plays by itself: its bots, the stand-ins, and whatever follows when a clock runs out."""

import asyncio
from collections.abc import Iterator
from random import Random

from auriga.core.bots import Level, random_bot, seated
from auriga.core.dice import generator
from auriga.core.errors import AurigaError, IllegalAction
from auriga.core.values import Action, View
from auriga.games.registry import open_box
from auriga.host.bots import STAND_IN
from auriga.host.host import Host
from auriga.host.journal import Entry
from auriga.server import jobs, seating
from auriga.server.refusals import NotStored
from auriga.server.services import explained, log
from auriga.server.table import Table
from auriga.server.workers import WorkerFailed

_RETRY_SECONDS = 2
_AFTER_A_FAULT_SECONDS = 60


class Autoplay:
    """It plays one action at a time, so that no table takes more than one worker."""

    def __init__(self, table: Table) -> None:
        self.table = table
        self.is_busy = False
        self.due_at: float | None = None
        """The uptime at which it has something to play, if nothing changes."""
        self._timer: asyncio.TimerHandle | None = None
        table.on_change = self.plan
        self.plan()

    def plan(self) -> None:
        self.stop()
        table = self.table
        if self.is_busy or table.host is None or table.is_closed:
            return
        host = table.playing()
        waits = [(wait, seat) for seat in host.decisions for wait in self._waits(host, seat) if wait is not None]
        wait, seat = min(waits, default=(None, 0))
        self.due_at = None if wait is None else table.services.database.uptime() + wait
        if wait == 0:
            self.is_busy = True
            table.services.spawn(self._play(host, seat))
        elif wait is not None:
            self._timer = asyncio.get_running_loop().call_later(wait, self.plan)

    def stop(self) -> None:
        if self._timer is not None:
            self._timer.cancel()
        self._timer = None

    def _waits(self, host: Host, seat: int) -> Iterator[float | None]:
        """The seconds until each reason to play for a seat."""
        now = self.table.seating
        if not now.seats[seat].is_human:
            yield 0
            return
        yield host.seconds_left(seat)
        if seat not in now.stand_ins:
            yield self.table.seconds_until_missed(seat)
            return
        # A table that everybody has left waits for them. And a stand-in acts after the people who act with it,
        # or it would start the robots' timer at once.
        playing = set(seating.people(now.seats)) - set(now.stand_ins)
        if playing and playing.isdisjoint(host.decisions):
            yield 0

    async def _play(self, host: Host, seat: int) -> None:
        try:
            await self._play_for(host, seat)
        except NotStored:
            await asyncio.sleep(_RETRY_SECONDS)
        except Exception as error:
            explained(error)
            await asyncio.sleep(_AFTER_A_FAULT_SECONDS)
        self.is_busy = False
        self.plan()

    async def _play_for(self, host: Host, seat: int) -> None:
        table = self.table
        await table.services.wait_until_warm(host.game)
        async with table.lock:
            if not self._is_due(host, seat):
                return
            if (entry := await table.services.on_thread(host.after_time_up, seat)) is not None:
                await table.append(entry, table.seating)
                return
            decision, player = host.decisions[seat], table.seating.seats[seat]
        action = await think(table, STAND_IN if player.is_human else player.kind, seat)
        async with table.lock:
            if host.decisions.get(seat) != decision or not self._is_due(host, seat):
                return
            seated = table.seating
            if player.is_human and seat not in seated.stand_ins:
                seated = seating.stood_in(seated, seat, is_away=seat not in table.present)
            await table.append(await self._legal(host, seat, action), seated)

    def _is_due(self, host: Host, seat: int) -> bool:
        self.table.pass_time()
        return seat in host.decisions and 0 in self._waits(host, seat)

    async def _legal(self, host: Host, seat: int, action: Action) -> Entry:
        decision = host.decisions[seat]
        try:
            return await self.table.after_action(seat, decision, action, is_chosen=False)
        except IllegalAction as error:
            log.warning("At table %s, a bot chose an illegal action: %s", self.table.id, error)
            return await self.table.after_action(seat, decision, await _at_random(self.table, seat), is_chosen=False)


async def think(table: Table, kind: str, seat: int) -> Action:
    """What a bot would do in a seat. For one that fails or takes too long, any legal action."""
    services, game = table.services, table.playing().game
    view, random = _view_and_random(table, seat)
    if isinstance(level := open_box(game.name).bots.get(kind), Level):
        kind = seated(level, table.record.seed, seat).kind
    try:
        return await services.bots.run(services.limits.bot_seconds, jobs.choose, table.setup, kind, view, random)
    except (WorkerFailed, TimeoutError, AurigaError) as error:
        log.warning("At table %s, the bot %s failed: %r", table.id, kind, error)
        return await services.on_thread(random_bot, game, view, random)


async def _at_random(table: Table, seat: int) -> Action:
    return await table.services.on_thread(random_bot, table.playing().game, *_view_and_random(table, seat))


def _view_and_random(table: Table, seat: int) -> tuple[View, Random]:
    """What a bot chooses from."""
    journal = table.playing().journal
    now = journal.entries[-1]
    return journal.game.view(now.last.state, seat), generator(journal.seed, now.actions + 1, "bot")
