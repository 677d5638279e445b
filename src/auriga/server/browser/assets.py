"""The client's files, its fonts, its sounds and its own few words, served from memory. No request names a path."""

import gzip
from collections.abc import Callable
from functools import cache, partial
from pathlib import Path

import msgspec
from aiohttp import web

from auriga.core.i18n import LANGUAGES, N_, _, speaking
from auriga.scene import colours, fonts
from auriga.scene.sound.cues import SOUNDS
from auriga.scene.sound.effects import wav
from auriga.server.browser.pictures import digest
from auriga.server.refusals import NotFound
from auriga.server.services import Services

STATIC = Path(__file__).parent.parent / "static"
_TYPES = {
    ".html": "text/html",
    ".css": "text/css",
    ".js": "text/javascript",
    ".json": "application/json",
    ".svg": "image/svg+xml",
    ".ttf": "font/ttf",
    ".wav": "audio/wav",
}
WORDS = {
    "board": N_("The board"),
    "chime": N_("Sound at your turn"),
    "close_in": N_("Follow the race"),
    "connecting": N_("Connecting…"),
    "copied": N_("Copied."),
    "cut_off": N_("Cut off from the table. Trying again…"),
    "file_too_large": N_("That file is too large to be a board."),
    "less": N_("Previous"),
    "log": N_("Log"),
    "more": N_("Next"),
    "more_tools": N_("More"),
    "tap_again": N_("Tap again to choose it"),
    "try_again": N_("Try again"),
    "whole_board": N_("Show the whole board"),
    "your_turn": N_("Your turn"),
}


class Assets:
    def __init__(self, services: Services) -> None:
        self._services = services
        files = {path.name: path for path in STATIC.iterdir() if path.suffix in _TYPES}
        files |= {f"{font}.ttf": Path(path) for font, path in fonts.FILES.items()}
        self._readers: dict[str, Callable[[], bytes]] = {name: path.read_bytes for name, path in files.items()}
        self._readers |= {f"{sound}.wav": partial(wav, sound) for sound in SOUNDS}
        self._readers["shared.json"] = self._shared
        self._prepared = cache(self._prepare)

    def routes(self) -> list[web.RouteDef]:
        return [web.get("/", self.serve), web.get("/static/{name}", self.serve)]

    async def serve(self, request: web.Request) -> web.Response:
        if (name := request.match_info.get("name", "index.html")) not in self._readers:
            raise NotFound(_("There is no such file."))
        tag, plain, compressed = await self._services.on_thread(self._prepared, name)
        headers = {"ETag": tag, "Cache-Control": "no-cache", "Vary": "Accept-Encoding"}
        if tag in request.headers.get("If-None-Match", ""):
            return web.Response(status=web.HTTPNotModified.status_code, headers=headers)
        if takes_gzip := "gzip" in request.headers.get("Accept-Encoding", ""):
            headers["Content-Encoding"] = "gzip"
        body = compressed if takes_gzip else plain
        return web.Response(body=body, headers=headers, content_type=_TYPES[Path(name).suffix])

    def _prepare(self, name: str) -> tuple[str, bytes, bytes]:
        plain = self._readers[name]()
        return f'W/"{digest(plain)}"', plain, gzip.compress(plain, mtime=0)

    def _shared(self) -> bytes:
        """What the client would otherwise have to repeat."""
        words = {}
        for code in LANGUAGES:
            with speaking(code):
                words[code] = {key: _(text) for key, text in WORDS.items()}
        teams = [(colour, colours.ink_on(colour)) for colour in colours.TEAMS]
        return msgspec.json.encode({"words": words, "teams": teams, "board_bytes": self._services.limits.board_bytes})
