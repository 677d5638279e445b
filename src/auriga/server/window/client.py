"""The window's socket to a table. It connects again by itself for as long as its channel is open."""

import asyncio
import random
from contextlib import suppress
from typing import Any

import aiohttp
import msgspec

from auriga.core.i18n import _, language
from auriga.host import protocol
from auriga.host.channel import Channel
from auriga.host.online import misunderstood

HEARTBEAT_SECONDS = 6.0
_CONNECT_SECONDS = 8
_LONGEST_PAUSE = 3.0
_MOST_BYTES = 64_000_000
_decode = msgspec.json.Decoder(protocol.Message).decode


class Client:
    def __init__(self, channel: Channel) -> None:
        self._channel = channel
        self._after = -1
        self._pause = 0.1
        self._has_work = asyncio.Event()

    async def run(self) -> None:
        channel, loop = self._channel, asyncio.get_running_loop()
        channel.wake = lambda: loop.is_closed() or loop.call_soon_threadsafe(self._has_work.set)
        async with aiohttp.ClientSession() as session:
            while not channel.is_closed:
                try:
                    await self._visit(session)
                    channel.trouble = _("the connection was closed")
                except (aiohttp.ClientError, OSError, ValueError) as error:
                    channel.trouble = _trouble(error)
                await asyncio.sleep(self._pause * random.uniform(0.7, 1))
                self._pause = min(2 * self._pause, _LONGEST_PAUSE)

    async def _visit(self, session: aiohttp.ClientSession) -> None:
        link = self._channel.link
        async with asyncio.timeout(_CONNECT_SECONDS):
            socket = await session.ws_connect(
                f"{link.server}/api/table/messages?after={self._after}",
                heartbeat=HEARTBEAT_SECONDS,
                max_msg_size=_MOST_BYTES,
            )
        async with socket:
            await _send(socket, protocol.Hello(link.token, language()))
            writer = asyncio.create_task(self._write(socket))
            try:
                async for message in socket:
                    if message.type is aiohttp.WSMsgType.TEXT:
                        self._take(message.data)
            finally:
                writer.cancel()

    def _take(self, text: str) -> None:
        try:
            message = _decode(text)
        except msgspec.DecodeError as error:
            message = protocol.Refused(misunderstood(error))
        if isinstance(message, protocol.Steps):
            self._after += len(message.updates)
        elif isinstance(message, protocol.Refused) and not message.request:
            self._channel.close()
        self._channel.trouble, self._pause = "", 0.1
        self._channel.messages.append(message)

    async def _write(self, socket: Any) -> None:
        channel = self._channel
        with suppress(ConnectionError):
            while True:
                self._has_work.clear()
                while channel.requests:
                    await _send(socket, channel.requests.popleft())
                if channel.is_closed:
                    await socket.close()
                    return
                await self._has_work.wait()


async def _send(socket: Any, value: object) -> None:
    await socket.send_str(msgspec.json.encode(value).decode())


def _trouble(error: Exception) -> str:
    if isinstance(error, aiohttp.WSServerHandshakeError):
        return _("the server answers with status {status}", status=error.status)
    if isinstance(error, aiohttp.ClientSSLError):
        return _("the server's certificate is not trusted")
    if isinstance(error, aiohttp.ClientConnectorDNSError):
        return _("no computer has that name")
    return _("the server does not answer")
