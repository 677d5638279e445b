"""What every request passes: the checks of `Host`, `Origin`, token, size and rate, and the headers of the reply."""

import asyncio
import ipaddress
from collections.abc import Awaitable, Callable
from contextlib import nullcontext, suppress
from functools import cache, lru_cache
from typing import Any, TypeVar
from urllib.parse import urlsplit

import msgspec
from aiohttp import web

from auriga.core.errors import BadInput, quoted, suggestion
from auriga.core.files.disk import check_nesting
from auriga.core.i18n import _, set_language
from auriga.server.guest import Guest
from auriga.server.limits import Throttle
from auriga.server.refusals import Forbidden, TooLarge, TooMany, WrongToken, status_of
from auriga.server.services import explained
from auriga.server.tables import Tables

T = TypeVar("T")

Handler = Callable[[web.Request], Awaitable[web.StreamResponse]]

_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; font-src 'self'; img-src 'self'; connect-src 'self'; "
    "base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
)
_HEADERS = {
    "Content-Security-Policy": _POLICY,
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "no-referrer",
    "Server": "auriga",
}
_PORTS = {"http": 80, "https": 443}


class Gate:
    def __init__(self, tables: Tables, host: str, public_url: str | None, is_open: bool) -> None:
        self.tables, self.limits = tables, tables.services.limits
        self.public_url, self.is_open = public_url, is_open
        self.sockets: set[web.WebSocketResponse] = set()
        self._names = {"localhost", "127.0.0.1", "::1", host.lower(), urlsplit(public_url or "").hostname}
        self._requests = Throttle(self.limits.requests)
        self._wrong_tokens = Throttle(self.limits.wrong_tokens)
        self._new_tables = Throttle(self.limits.new_tables)

    @web.middleware
    async def check(self, request: web.Request, handler: Handler) -> web.StreamResponse:
        set_language("en")  # JSON is the same in every language.
        try:
            self._check_host_and_origin(request)
            return await handler(request)
        except web.HTTPException as error:
            if error.status < web.HTTPBadRequest.status_code:
                raise
            return reply({"error": f"{error.reason}."}, error.status)
        except ConnectionError:
            return reply({"error": "The connection was lost."}, web.HTTPBadRequest.status_code)
        except Exception as error:
            known = explained(error)
            return reply({"error": str(known)}, status_of(known))

    async def add_headers(self, _request: web.Request, response: web.StreamResponse) -> None:
        response.headers.update(_HEADERS)
        response.headers.setdefault("Cache-Control", "no-store")
        if response.status == TooMany.status:
            response.headers["Retry-After"] = "1"

    def server_url(self, request: web.Request) -> str:
        """What the links that are given in reply begin with."""
        return self.public_url or f"http://{request.host}"

    async def guest(self, request: web.Request, token: str | None = None, after: int = -1) -> Guest:
        """Whoever holds this token, by default the request's. Raises `WrongToken` or `TooMany`."""
        token = bearer(request) if token is None else token
        try:
            table, access = await self.tables.find(token)
        except WrongToken:
            self._wrong_tokens.spend(self._address(request))
            raise
        self._requests.spend(token)
        return Guest(self.tables, table, access, token, after)

    def require_key(self, request: web.Request, token: str) -> None:
        if not self.tables.is_key(token):
            self._wrong_tokens.spend(self._address(request))
            raise WrongToken(_("That takes the host's key."))

    def allow_new_table(self, request: web.Request, token: str) -> None:
        """Raises `WrongToken` or `TooMany`."""
        if self.is_open and not token:
            self._new_tables.spend(self._address(request))
        else:
            self.require_key(request, token)

    async def body(self, request: web.Request, kind: type[T], most_bytes: int | None = None) -> T:
        """Raises `BadInput` or `TooLarge`."""
        most, data = most_bytes or self.limits.message_bytes, bytearray()
        is_too_large = (request.content_length or 0) > most
        try:
            async with nullcontext() if request.content.is_eof() else asyncio.timeout(self.limits.hello_seconds):
                while not is_too_large and (chunk := await request.content.readany()):
                    data += chunk
                    is_too_large = len(data) > most
        except (TimeoutError, web.RequestPayloadError):
            raise BadInput(_("The request did not arrive whole.")) from None
        if is_too_large:
            raise TooLarge(_("A request may have {size} kB at most.", size=most // 1000))
        value: T = parsed(data.decode("utf-8-sig", "replace") or "{}", kind)
        return value

    def _check_host_and_origin(self, request: web.Request) -> None:
        """Another site's page can send requests here: with its own `Origin`, or by pointing its own name at us."""
        own = _origin(f"http://{request.headers.get('Host', '')}")
        came_to = request.transport and request.transport.get_extra_info("sockname")
        if own is None or not (own[1] in self._names or (came_to and own[1] == came_to[0])):
            raise Forbidden(_("This server does not answer to that name. Start it with --public-url."))
        origin = request.headers.get("Origin")
        if origin is not None and _origin(origin) not in (own, _origin(self.public_url or "") or own):
            raise Forbidden(_("A page of another site may not use this server."))

    def _address(self, request: web.Request) -> str:
        """The client's. Only a proxy on this computer is believed about that."""
        address = request.remote or ""
        with suppress(ValueError):
            if self.public_url and ipaddress.ip_address(address).is_loopback:
                return request.headers.get("X-Forwarded-For", address).rpartition(",")[2].strip()[:50]
        return address


def bearer(request: web.Request) -> str:
    """The key or token of a request; empty if it has none."""
    header = request.headers.get("Authorization", "").strip()
    scheme, _space, token = header.partition(" ")
    return token.strip() if scheme.lower() == "bearer" else header and "?"


def parsed(text: str, kind: Any) -> Any:
    """JSON from a client as a value of some type. Raises `BadInput`."""
    check_nesting(text, "JSON")
    try:
        return _decoder(kind).decode(text)
    except (msgspec.DecodeError, UnicodeError) as error:
        reason = str(error)
    before, is_unknown, key = reason.partition("unknown field `")
    if is_unknown and before and " - at " not in key and (known := getattr(kind, "__struct_encode_fields__", None)):
        key = key.removesuffix("`")
        raise BadInput(_("The key {key} is not known. {hint}", key=quoted(key), hint=suggestion(key, known)))
    raise BadInput(_("The request cannot be read ({reason}).", reason=quoted(reason, 150)))


@cache
def _decoder(kind: Any) -> msgspec.json.Decoder[Any]:
    return msgspec.json.Decoder(kind)


def reply(value: object, status: int = 200) -> web.Response:
    return web.Response(body=msgspec.json.encode(value), status=status, content_type="application/json")


@lru_cache(maxsize=64)
def _origin(url: str) -> tuple[str, str, int] | None:
    with suppress(ValueError, KeyError):
        if (parts := urlsplit(url)).hostname and parts.username is None:
            return parts.scheme, parts.hostname, parts.port or _PORTS[parts.scheme]
    return None
