"""A browser's socket. It carries inputs to the guest's screens, their requests to the table, and frames back."""

import asyncio
import time
import zlib
from contextlib import suppress

import msgspec
from aiohttp import WSMsgType, web

from auriga.core.errors import AurigaError
from auriga.core.i18n import _, set_language
from auriga.host import protocol
from auriga.scene.gestures import set_by_touch
from auriga.server.browser import inputs
from auriga.server.browser.app import BrowserApp, InnerChannel
from auriga.server.browser.new_table import TableMaker
from auriga.server.browser.viewer import Viewer
from auriga.server.gate import Gate
from auriga.server.guest import Guest
from auriga.server.refusals import TooMany, WrongToken
from auriga.server.sockets import Socket, accepted

FRAME_SECONDS = 0.05
"""Between the frames of an animation. The browser draws the ones in between."""
_IDLE_SECONDS = 0.9
_LEAST_COMPRESSED = 600
_MOST_WAITING = 64
"""Inputs. Then the socket is not read until they are taken."""


class Browsers:
    def __init__(self, gate: Gate) -> None:
        self._gate = gate
        self._count = 0

    def routes(self) -> list[web.RouteDef]:
        return [web.get("/api/screen", self.screen)]

    async def screen(self, request: web.Request) -> web.WebSocketResponse:
        gate = self._gate
        most_bytes = gate.limits.message_bytes + gate.limits.board_bytes * 4 // 3
        async with accepted(gate, request, lambda error: {"error": error}, most_bytes) as socket:
            hello = await socket.hello(inputs.Hello)
            app = BrowserApp(hello, gate.server_url(request), self._maker(request, hello.token))
            set_language(app.settings.language)
            set_by_touch(not hello.has_keyboard)
            if self._count >= gate.limits.browsers:
                raise TooMany(_("This server has as many connections as it can take."))
            self._count += 1
            try:
                await Session(gate, request, socket, app).run(hello.token)
            finally:
                self._count -= 1
        return socket.native

    def _maker(self, request: web.Request, token: str) -> TableMaker | None:
        gate = self._gate
        key = token if gate.tables.is_key(token) else ""
        if not (key or gate.is_open):
            return None
        return TableMaker(gate.tables, key, lambda: gate.allow_new_table(request, key), asyncio.get_running_loop())


class Session:
    def __init__(self, gate: Gate, request: web.Request, socket: Socket, app: BrowserApp) -> None:
        self._gate, self._request, self._socket, self._app = gate, request, socket, app
        self._services = gate.tables.services
        self._viewer = Viewer(app)
        self._inputs: asyncio.Queue[inputs.Input] = asyncio.Queue(_MOST_WAITING)
        self._has_work = asyncio.Event()
        self._channel: InnerChannel | None = None
        self._guest: Guest | None = None

    async def run(self, token: str) -> None:
        """Until the socket closes."""
        if token and not self._gate.tables.is_key(token):
            await self._gate.guest(self._request, token)
            self._app.open_token(token)
        elif self._app.has_menu:
            await self._services.on_thread(self._app.show_menu)
        else:
            raise WrongToken(_("To race here, open the link that you were sent."))
        reader = asyncio.create_task(self._read())
        reader.add_done_callback(lambda _task: self._has_work.set())
        try:
            before = time.monotonic()
            while not reader.done():
                self._has_work.clear()
                seconds, before = (now := time.monotonic()) - before, now
                pause = await self._advance(seconds)
                with suppress(TimeoutError):
                    async with asyncio.timeout(max(before + pause - time.monotonic(), 0)):
                        await self._has_work.wait()
            reader.result()
        finally:
            reader.cancel()
            self._part()

    async def _read(self) -> None:
        while True:
            await self._inputs.put(await self._socket.receive(inputs.Input))
            self._has_work.set()

    async def _advance(self, seconds: float) -> float:
        """Gives how long it may then rest. A slow reader is sent fewer frames, and never a queue of them."""
        set_language(self._app.settings.language)
        news = await self._visit_table()
        given = [self._inputs.get_nowait() for _input in range(self._inputs.qsize())]
        is_behind = self._guest is not None and self._guest.is_behind
        data = await self._services.on_thread(self._work, seconds, news, given, is_behind)
        if data is None:
            return 0
        if data:
            await self._socket.send_in_time(data, WSMsgType.TEXT if data.startswith(b"{") else WSMsgType.BINARY)
        return FRAME_SECONDS if self._viewer.is_moving or news or given else _IDLE_SECONDS

    def _work(
        self, seconds: float, news: list[protocol.Message], given: list[inputs.Input], is_behind: bool
    ) -> bytes | None:
        """The next message, or None if the table must be visited first, so that no half-way frame is shown."""
        self._viewer.advance(seconds, news, given)
        channel = self._app.channel
        if is_behind or channel is not self._channel or (channel and channel.requests):
            return None
        if not (message := self._viewer.message()):
            return b""
        data = msgspec.json.encode(message)
        # The socket's own compression would keep 300 kB for each guest.
        return data if len(data) < _LEAST_COMPRESSED else zlib.compress(data)

    async def _visit_table(self) -> list[protocol.Message]:
        """Hand it the screen's requests, and bring back its news."""
        if (channel := self._app.channel) is not self._channel:
            self._part()
            self._channel = channel
            try:
                if channel is not None:
                    await self._join(channel)
            except AurigaError as error:
                self._part()
                if not self._app.has_menu:
                    raise
                return [protocol.Refused(str(error))]
        if channel is None or (guest := self._guest) is None:
            return []
        if guest.dismissal is not None:
            raise guest.dismissal
        while channel.requests:
            await guest.take(channel.requests.popleft())
        return await guest.news()

    async def _join(self, channel: InnerChannel) -> None:
        self._guest = guest = await self._gate.guest(self._request, channel.link.token)
        guest.wake = self._has_work.set
        await guest.table.join(guest)
        channel.warming = self._services.warming(await self._services.on_thread(guest.table.setup.build))

    def _part(self) -> None:
        guest, self._guest = self._guest, None
        if guest is not None:
            guest.table.part(guest)
