"""Chariot tables of four scripts, each listening for its updates, and driving as `easy` does."""

import asyncio
import gc
import math
import statistics
import time
from random import Random

import aiohttp
import msgspec
import psutil

from auriga.games.chariots.box import BOX
from auriga.server.running import allow_open_files
from bench.targets import at_least, at_most, figure
from tests.servers import Script, game_of

SEATS = 4
RATE = 200
PATIENCE = 60


class Update(msgspec.Struct):
    step: int
    decision: int | None
    view: msgspec.Raw


class Table:
    @classmethod
    async def opened(cls, api: Script) -> "Table":
        table, made = cls(), await api.table("chariots", ["human"] * SEATS)
        table.api, table.tokens, table.latest = api, made["tokens"], [None] * SEATS
        table.game = game_of(await api.call("GET", "/api/table", made["watch"]))
        table.heard, table.lost = asyncio.Event(), 0
        sockets = [await api.listen(token) for token in table.tokens]
        table.listeners = [asyncio.create_task(table.listen(*each)) for each in enumerate(sockets)]
        await table.all_told(0)
        return table

    async def listen(self, seat: int, socket: aiohttp.ClientWebSocketResponse) -> None:
        async for message in socket:
            before, now = self.latest[seat], msgspec.json.decode(message.data, type=Update)
            self.lost += now.step - (before.step + 1 if before else 0)
            self.latest[seat], self.heard_at = now, time.perf_counter()
            self.heard.set()

    async def all_told(self, step: int) -> None:
        async with asyncio.timeout(PATIENCE):
            while not all(update and update.step >= step for update in self.latest):
                self.heard.clear()
                await self.heard.wait()

    @property
    def is_over(self) -> bool:
        return all(update.decision is None for update in self.latest)

    async def act(self) -> float:
        """The seconds from sending an action until the last seat has its update."""
        seat, own = next((seat, each) for seat, each in enumerate(self.latest) if each.decision is not None)
        action = BOX.bots["easy"](self.game, msgspec.json.decode(own.view, type=self.game.view_type), Random(own.step))
        body = msgspec.json.encode({"decision": own.decision, "action": action})
        headers, start = {"Authorization": f"Bearer {self.tokens[seat]}"}, time.perf_counter()
        async with self.api.session.post(f"{self.api.url}/api/seat/actions", data=body, headers=headers) as reply:
            reply.raise_for_status()
            await reply.read()
        await self.all_told(own.step + 1)
        return self.heard_at - start

    async def race(self, most: float = math.inf) -> int:
        """To the end, or to so many actions. Gives how many there have been."""
        while not self.is_over and self.latest[0].step < most:
            await self.act()
        return self.latest[0].step


def session() -> aiohttp.ClientSession:
    return aiohttp.ClientSession(connector=aiohttp.TCPConnector(limit=0))


def cpu_seconds(process: psutil.Process) -> float:
    """Its own and the system's, on all its threads."""
    return sum(process.cpu_times()[:2])


async def cost(server, count: int) -> None:
    process = psutil.Process(server.process.pid)
    async with session() as client:
        api = Script(client, server.url, server.key)
        await (await Table.opened(api)).race()  # It compiles, and imports.
        alone = [await Table.opened(api) for _table in range(5)]
        before = cpu_seconds(process)
        actions = sum([await table.race() for table in alone])
        rate = actions / (cpu_seconds(process) - before)
        at_least(f"actions a CPU-second, one table at a time ({actions} actions)", rate, 1000)

        memory = process.memory_info().rss

        def kilobytes_each() -> float:
            return (process.memory_info().rss - memory) / count / 1e3

        tables = [await Table.opened(api) for _table in range(count)]
        figure("memory for a table at its start, with four sockets", kilobytes_each(), "kB")
        before = cpu_seconds(process)
        await asyncio.gather(*(table.race(100) for table in tables))
        figure("    after 100 actions", kilobytes_each(), "kB")
        actions = sum(await asyncio.gather(*(table.race() for table in tables)))
        rate = actions / (cpu_seconds(process) - before)
        at_least(f"actions a CPU-second, {count} tables at once ({actions} actions)", rate, 1000)
        at_most(f"memory for a table at its end, after {actions // count} actions", kilobytes_each(), 500, "kB")


async def load(server, count: int, seconds: float) -> None:
    """Actions are sent by the clock, whether or not the ones before have been answered."""
    allow_open_files(2 * SEATS * count)
    process = psutil.Process(server.process.pid)
    async with session() as client:
        api = Script(client, server.url, server.key)
        await (await Table.opened(api)).race()
        tables = [await Table.opened(api) for _table in range(count)]
        gc.disable()  # This process's own pauses are not the server's.
        acts: list[asyncio.Task[float]] = []
        start, before = time.perf_counter(), cpu_seconds(process)
        for number in range(round(seconds * RATE)):
            await asyncio.sleep(start + number / RATE - time.perf_counter())
            if number >= count:
                await acts[number - count]
            acts.append(asyncio.create_task(tables[number % count].act()))
        latencies = [1000 * each for each in await asyncio.gather(*acts)]
        gc.enable()
        figure(f"actions a second at {count} tables", len(acts) / (time.perf_counter() - start))
        figure("    actions a CPU-second at that rate", len(acts) / (cpu_seconds(process) - before))
        figure("    from an action to every seat's update, median", statistics.median(latencies), "ms")
        at_most("    99th percentile", statistics.quantiles(latencies, n=100)[-1], 100, "ms")
        at_most("    updates lost", sum(table.lost for table in tables), 0)
