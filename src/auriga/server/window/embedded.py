"""The window's network: its sockets to tables, and the server that Invite starts. They share one thread."""

import asyncio
import threading
from collections.abc import Coroutine
from concurrent.futures import Future
from contextlib import AsyncExitStack, suppress
from dataclasses import replace
from typing import Any, TypeVar

from auriga.core.files.folders import data_folder
from auriga.host.channel import Channel
from auriga.host.links import Link
from auriga.host.setup import Setup, Terms
from auriga.server.addresses import local_addresses
from auriga.server.running import USUAL_PORT, Config, PortInUse, Server, serving
from auriga.server.window.client import Client

T = TypeVar("T")

_CLOSING_SECONDS = 5


class EmbeddedNetwork:
    """It is the `Network` of `ui/online/network.py`."""

    def __init__(self) -> None:
        self._loop = asyncio.new_event_loop()
        self._server: Server | None = None
        self._exits = AsyncExitStack()
        self._clients: dict[Channel, Future[None]] = {}
        threading.Thread(target=self._loop.run_forever, name="network", daemon=True).start()

    @property
    def own_server(self) -> str | None:
        return self._server.url if self._server else None

    def addresses(self) -> list[str]:
        return local_addresses()

    def dial(self, link: Link) -> Channel:
        channel = Channel(link)
        self._clients[channel] = self._run(Client(channel).run())
        self._clients[channel].add_done_callback(lambda _done: self._clients.pop(channel, None))
        return channel

    def open_table(self, address: str, setup: Setup, terms: Terms) -> Future[Link]:
        return self._run(self._open_table(address, setup, terms))

    def reopen(self, address: str, port: int | None, token: str) -> Future[Link]:
        async def reopen() -> Link:
            return Link((await self._open_port(address, port or USUAL_PORT)).url, token)

        return self._run(reopen())

    def close_port(self) -> None:
        self._server = None
        with suppress(TimeoutError):
            self._run(self._exits.aclose()).result(_CLOSING_SECONDS)

    def close(self) -> None:
        for channel, client in list(self._clients.items()):
            channel.close()
            client.cancel()
        self.close_port()
        self._loop.call_soon_threadsafe(self._loop.stop)

    def _run(self, work: Coroutine[Any, Any, T]) -> Future[T]:
        """In the caller's language."""
        return asyncio.run_coroutine_threadsafe(work, self._loop)

    async def _open_port(self, address: str, port: int) -> Server:
        """The port of last time if it can be had, so that the links that friends hold still work."""
        if self._server is None:
            config = Config(data_folder() / "invite", address, port)
            try:
                self._server = await self._exits.enter_async_context(serving(config))
            except PortInUse:
                self._server = await self._exits.enter_async_context(serving(replace(config, port=0)))
        return self._server

    async def _open_table(self, address: str, setup: Setup, terms: Terms) -> Link:
        server = await self._open_port(address, USUAL_PORT)
        return Link(server.url, await server.tables.open_lobby(setup, terms))
