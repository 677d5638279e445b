"""Starting a server, and stopping it."""

import asyncio
import errno
import math
import socket
import sys
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager, suppress
from dataclasses import dataclass, field
from pathlib import Path
from urllib.parse import urlsplit

import filelock
from aiohttp import WSCloseCode, web

from auriga.core.errors import BadFile, BadInput
from auriga.core.files.disk import reason_for
from auriga.core.i18n import _
from auriga.server import tokens
from auriga.server.api import Api
from auriga.server.browser.assets import Assets
from auriga.server.browser.session import Browsers
from auriga.server.database import Database
from auriga.server.gate import Gate
from auriga.server.limits import Limits
from auriga.server.services import Services
from auriga.server.sockets import Sockets
from auriga.server.tables import Tables

LOOPBACK = "127.0.0.1"
USUAL_PORT = 8077
_GOODBYE_SECONDS = 1
_SPARE_FILES = 500


class PortInUse(BadInput):
    pass


@dataclass(frozen=True, slots=True)
class Config:
    data: Path
    host: str = LOOPBACK
    port: int = USUAL_PORT
    public_url: str | None = None
    is_open: bool = False
    """Whether anybody may set a table up, without the key."""
    limits: Limits = field(default_factory=Limits)


@dataclass(frozen=True, slots=True)
class Server:
    url: str
    """Where it listens, with no slash at the end."""
    key: str
    gate: Gate

    @property
    def tables(self) -> Tables:
        return self.gate.tables


@asynccontextmanager
async def serving(config: Config) -> AsyncIterator[Server]:
    """Raises `BadInput` if the folder or the port cannot be had."""
    async with AsyncExitStack() as stack:
        stack.callback(_locked(config.data).release)
        listener = stack.enter_context(_listening(config.host, config.port))
        key = tokens.host_key(config.data / "host-key")
        services = Services(Database(config.data / "tables.sqlite"), key, config.limits)
        stack.push_async_callback(services.close)
        tables = Tables(services)
        stack.callback(tables.close)
        gate = Gate(tables, config.host, config.public_url, config.is_open)
        runner = web.AppRunner(
            _application(gate),
            access_log=None,
            shutdown_timeout=_GOODBYE_SECONDS,
            keepalive_timeout=75,
            timeout_ceil_threshold=math.inf,  # Rounded to whole seconds, the heartbeats would come in bursts.
        )
        await runner.setup()
        stack.push_async_callback(runner.cleanup)
        allow_open_files(config.limits.connections + _SPARE_FILES)
        accepting = await _accepting(runner, listener, config.limits.connections)
        stack.callback(accepting.close)
        host = {"0.0.0.0": LOOPBACK, "::": "::1"}.get(config.host, config.host)
        yield Server(f"http://{f'[{host}]' if ':' in host else host}:{listener.getsockname()[1]}", key, gate)


def _application(gate: Gate) -> web.Application:
    application = web.Application(middlewares=[gate.check])
    parts = Api(gate), Sockets(gate), Browsers(gate), Assets(gate.tables.services)
    routes = [route for part in parts for route in part.routes()]
    for prefix in {"", urlsplit(gate.public_url or "").path}:  # A proxy may pass its prefix on, or strip it.
        application.add_routes(web.route(route.method, prefix + route.path, route.handler) for route in routes)
    application.on_response_prepare.append(gate.add_headers)

    async def close_sockets(_application: web.Application) -> None:
        closing = [each.close(code=WSCloseCode.GOING_AWAY, drain=False) for each in gate.sockets]
        with suppress(TimeoutError):
            await asyncio.wait_for(asyncio.gather(*closing, return_exceptions=True), _GOODBYE_SECONDS)

    application.on_shutdown.append(close_sockets)
    return application


class _HangUp(asyncio.Protocol):
    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        transport.close()


async def _accepting(runner: web.AppRunner, listener: socket.socket, most: int) -> asyncio.Server:
    """aiohttp has no limit of its own on connections."""
    handlers = runner.server
    assert handlers is not None
    return await asyncio.get_running_loop().create_server(
        lambda: handlers() if len(handlers.connections) < most else _HangUp(), sock=listener, backlog=1024
    )


def _locked(folder: Path) -> filelock.BaseFileLock:
    try:
        folder.mkdir(0o700, parents=True, exist_ok=True)
        lock = filelock.FileLock(folder / "lock", blocking=False)
        lock.acquire()
    except filelock.Timeout:
        raise BadFile(_("{path}: another server is using these tables.", path=folder)) from None
    except OSError as error:
        raise BadFile(_("{path}: it cannot be written: {reason}.", path=folder, reason=reason_for(error))) from None
    return lock


def _listening(host: str, port: int) -> socket.socket:
    try:
        return socket.create_server((host, port), family=socket.AF_INET6 if ":" in host else socket.AF_INET)
    except (OSError, UnicodeError, TypeError) as error:
        if getattr(error, "errno", None) == errno.EADDRINUSE:
            raise PortInUse(_("Port {port} is in use. Choose another with --port.", port=port)) from None
        reason = reason_for(error).partition(" (")[0]
        raise BadInput(
            _("The server cannot listen on {host}, port {port}: {reason}.", host=host, port=port, reason=reason)
        ) from None


def allow_open_files(count: int) -> None:
    """Each socket is an open file, and the usual limit on those is 1,024 or less."""
    if sys.platform != "win32":
        import resource

        now, most = resource.getrlimit(resource.RLIMIT_NOFILE)
        wanted = count if most == resource.RLIM_INFINITY else min(count, most)
        with suppress(ValueError, OSError):
            resource.setrlimit(resource.RLIMIT_NOFILE, (max(now, wanted), most))
