"""The WebSockets of scripts and of the window. Each has a cursor into its table, and no queue that could grow."""

import asyncio
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager, suppress
from typing import Any

import msgspec
from aiohttp import WSMsgType, web

from auriga.core.errors import BadInput, quoted
from auriga.core.i18n import LANGUAGES, _, set_language
from auriga.host import protocol
from auriga.server.gate import Gate, bearer, parsed
from auriga.server.guest import Guest
from auriga.server.limits import Limits, Throttle
from auriga.server.refusals import TooMany, status_of
from auriga.server.services import explained

REFUSED = 4000
"""A socket that is refused closes with this, plus the HTTP status."""

_encode = msgspec.json.Encoder().encode


class Socket:
    def __init__(self, limits: Limits, refusal: Callable[[str], object], most_bytes: int) -> None:
        # Compressing would take 300 kB for each socket, which is more than its table does.
        self.native = web.WebSocketResponse(
            heartbeat=limits.heartbeat_seconds, max_msg_size=most_bytes, compress=False, timeout=2
        )
        self._limits, self._refusal, self._throttle = limits, refusal, Throttle(limits.requests)

    async def hello(self, kind: Any) -> Any:
        try:
            async with asyncio.timeout(self._limits.hello_seconds):
                return await self.receive(kind)
        except TimeoutError:
            raise BadInput(_("Send the token as the first message.")) from None

    async def receive(self, kind: Any) -> Any:
        """Raises `ConnectionError` once it is closed, and `BadInput` or `TooMany`."""
        message = await self.native.receive()
        if message.type not in (WSMsgType.TEXT, WSMsgType.BINARY):
            raise ConnectionResetError
        self._throttle.spend()
        return parsed(message.data if message.type is WSMsgType.TEXT else message.data.decode(errors="replace"), kind)

    async def send(self, value: object) -> None:
        await self.native.send_frame(_encode(value), WSMsgType.TEXT)

    async def send_in_time(self, data: bytes, kind: WSMsgType) -> None:
        """For a sender that nothing else would wake if its reader were gone. Raises `ConnectionError`."""
        try:
            async with asyncio.timeout(2 * self._limits.heartbeat_seconds):
                await self.native.send_frame(data, kind)
        except TimeoutError:
            raise ConnectionResetError from None

    async def refuse(self, error: Exception) -> None:
        """Say why, and close."""
        if isinstance(error, ConnectionError):
            return
        known = explained(error)
        with suppress(ConnectionError, TimeoutError):
            async with asyncio.timeout(self._limits.hello_seconds):
                await self.send(self._refusal(str(known)))
        await self.native.close(code=REFUSED + status_of(known), drain=False)


@asynccontextmanager
async def accepted(
    gate: Gate, request: web.Request, refusal: Callable[[str], object], most_bytes: int | None = None
) -> AsyncIterator[Socket]:
    """An open socket. An error in the block is sent as a `refusal`, and closes it."""
    if len(gate.sockets) >= gate.limits.sockets:
        raise TooMany(_("This server has as many connections as it can take."))
    socket = Socket(gate.limits, refusal, most_bytes or gate.limits.message_bytes)
    await socket.native.prepare(request)
    gate.sockets.add(socket.native)
    transport = request.transport
    try:
        yield socket
    except Exception as error:
        await socket.refuse(error)
    finally:
        gate.sockets.discard(socket.native)
        if transport is not None and transport.get_write_buffer_size():  # Closing would wait for it to be read.
            transport.abort()


class Sockets:
    def __init__(self, gate: Gate) -> None:
        self._gate = gate

    def routes(self) -> list[web.RouteDef]:
        return [web.get("/api/seat/updates", self.updates), web.get("/api/table/messages", self.messages)]

    async def updates(self, request: web.Request) -> web.WebSocketResponse:
        """A message for each step, and nothing else."""
        after = await self._after(request)
        async with accepted(self._gate, request, lambda error: {"error": error}) as socket:
            guest = await self._guest(request, socket, after)
            await _serve(guest, socket, guest.next_updates, lambda: socket.receive(Any))
        return socket.native

    async def messages(self, request: web.Request) -> web.WebSocketResponse:
        """All of `host.protocol`, both ways."""
        after = await self._after(request)
        async with accepted(self._gate, request, protocol.Refused) as socket:
            guest = await self._guest(request, socket, after)

            async def take_request() -> None:
                await guest.take(await socket.receive(protocol.Request))

            await _serve(guest, socket, guest.news, take_request)
        return socket.native

    async def _after(self, request: web.Request) -> int:
        """Also refuse a wrong token that came as a header, while that can still be done with a status."""
        if bearer(request):
            await self._gate.guest(request)
        text = request.query.get("after", "-1")
        if not (text.isascii() and text.removeprefix("-").isdigit() and len(text) < 10):
            raise BadInput(_("after: {value} is not the number of a step.", value=quoted(text)))
        return int(text)

    async def _guest(self, request: web.Request, socket: Socket, after: int) -> Guest:
        hello = protocol.Hello(bearer(request)) if bearer(request) else await socket.hello(protocol.Hello)
        set_language(hello.language if hello.language in LANGUAGES else "en")
        return await self._gate.guest(request, hello.token, after)


async def _serve(
    guest: Guest, socket: Socket, news: Callable[[], Awaitable[list[Any]]], read: Callable[[], Awaitable[object]]
) -> None:
    """Read in the handler's own task, which is never cancelled between a write to disk and its effect."""
    has_changed = asyncio.Event()
    guest.wake = has_changed.set

    async def write() -> None:
        try:
            while guest.dismissal is None:
                has_changed.clear()
                for message in await news():
                    await socket.send(message)
                await (asyncio.sleep(0) if guest.is_behind else has_changed.wait())
            raise guest.dismissal
        except Exception as error:
            await socket.refuse(error)

    try:
        await guest.table.join(guest)
        writer = asyncio.create_task(write())
        try:
            while True:
                await read()
        finally:
            writer.cancel()
    finally:
        guest.table.part(guest)
