"""The JSON routes. `docs/reference/server.md` lists them."""

from collections.abc import Sequence
from random import Random
from typing import Any, Literal

import msgspec
from aiohttp import web

from auriga.core.errors import BadInput, quoted
from auriga.core.files import parsers
from auriga.core.game import HUMAN, Seat, team_seats
from auriga.core.i18n import _
from auriga.core.values import Value, put
from auriga.games.box import Box
from auriga.games.registry import open_box
from auriga.host import protocol
from auriga.host.links import Link
from auriga.host.season.season import Season, check_race_count, rules_of, with_rivals
from auriga.host.setup import Setup, Terms
from auriga.server import seating
from auriga.server.gate import Gate, Handler, bearer, reply
from auriga.server.guest import Guest
from auriga.server.seating import Seating


class _Upload(Value, frozen=True):
    text: str
    layout: Literal["columns-first", "rows-first", "y-flipped"] | None = None


class _NewSeat(Value, frozen=True):
    kind: str = HUMAN
    name: str = ""


class _NewTable(Terms, frozen=True, kw_only=True):
    game: str
    seats: list[str | _NewSeat]
    board: str | _Upload | None = None
    rules: dict[str, bool | int | float | str] | None = None
    lobby: bool = False
    season: list[str] | None = None


class Api:
    def __init__(self, gate: Gate) -> None:
        self._gate, self._tables, self._services = gate, gate.tables, gate.tables.services

    def routes(self) -> list[web.RouteDef]:
        return [
            web.post("/api/tables", self.open_table),
            web.get("/api/tables", self.list_tables),
            web.delete("/api/tables/{table}", self.delete_table),
            web.get("/api/seat", self.seat),
            web.get("/api/seat/save", self.save),
            web.post("/api/seat/actions", self._asking(protocol.Act)),
            web.post("/api/seat/fallback", self._asking(protocol.SetFallback)),
            web.post("/api/seat/undo", self._asking(protocol.Undo)),
            web.post("/api/seat/hint", self._asking(protocol.AskHint)),
            web.post("/api/seat/vacate", self._asking(protocol.Vacate)),
            web.post("/api/seat/resume", self._asking(protocol.Resume)),
            web.post("/api/seat/rematch", self._asking(protocol.Rematch)),
            web.post("/api/seat/take-over", self._asking(protocol.TakeOver)),
            web.get("/api/table", self.table),
            web.post("/api/table/sit", self._asking(protocol.Sit)),
            web.post("/api/table/start", self._asking(protocol.Start)),
        ]

    async def open_table(self, request: web.Request) -> web.Response:
        gate, services = self._gate, self._services
        gate.allow_new_table(request, bearer(request))
        # A board grows as JSON escapes its line breaks and quotes.
        wanted = await gate.body(request, _NewTable, 2 * gate.limits.board_bytes)
        box = await services.on_thread(open_box, wanted.game)
        seats = _seats(box, wanted.seats)
        if wanted.season is None:
            setup, warnings = await self._race(box, seats, wanted)
        else:
            setup, warnings = await services.on_thread(_season, box, seats, wanted), []
        terms = Terms(wanted.decision_seconds, wanted.away_seconds, wanted.hints)
        seated = seating.lobby(setup.seats) if wanted.lobby else Seating(setup.seats)
        table, tokens = await self._tables.open(setup, terms, seated)

        def link(token: str | None) -> str | None:
            return token and str(Link(gate.server_url(request), token))

        shared = {"watch": services.token(table.id, "watch")}
        if wanted.lobby:
            shared["invitation"] = services.token(table.id, "invitation")
        links = {"seats": list(map(link, tokens))} | {role: link(token) for role, token in shared.items()}
        return reply({"table": table.id, "tokens": tokens, **shared, "links": links, "warnings": warnings}, 201)

    async def _race(self, box: Box, seats: Sequence[Seat], wanted: _NewTable) -> tuple[Setup, list[str]]:
        """With its board's warnings."""
        services = self._services
        if isinstance(wanted.board, _Upload):
            data, layout = wanted.board.text.encode(), wanted.board.layout
            _source, board, warnings = await services.read_board(box.rules.name, "board", data, layout)
        else:
            board, warnings = await services.on_thread(_shipped, box, wanted.board), []
        return Setup.of(
            await services.on_thread(box.rules, board, seats, box.for_people(board, wanted.rules))
        ), warnings

    async def list_tables(self, request: web.Request) -> web.Response:
        self._gate.require_key(request, bearer(request))
        query = "SELECT id, seating, (SELECT max(number) FROM steps WHERE table_id = id) FROM tables ORDER BY rowid"
        listed = [
            {
                "table": table,
                "seats": msgspec.json.decode(seated, type=Seating).seats,
                "step": step,
                "in_memory": table in self._tables.in_memory,
            }
            for table, seated, step in await self._services.database.read(query)
        ]
        return reply({"tables": listed})

    async def delete_table(self, request: web.Request) -> web.Response:
        self._gate.require_key(request, bearer(request))
        await self._tables.delete(request.match_info["table"])
        return reply({})

    async def seat(self, request: web.Request) -> web.Response:
        return reply(_latest(await self._gate.guest(request)))

    async def table(self, request: web.Request) -> web.Response:
        return reply(_summary(await self._gate.guest(request)))

    async def save(self, request: web.Request) -> web.Response:
        guest = await self._gate.guest(request)
        return web.Response(body=await guest.save(), content_type="application/json")

    def _asking(self, kind: Any) -> Handler:
        """The handler of a request that a socket could send too."""

        async def handle(request: web.Request) -> web.Response:
            guest = await self._gate.guest(request)
            match await guest.answer(await self._gate.body(request, kind)):
                case protocol.Moved(token):
                    return reply({"token": token, "link": str(Link(self._gate.server_url(request), token))})
                case protocol.Hint(decision, action):
                    return reply({"decision": decision, "action": action})
            return reply(_summary(guest) if guest.table.host is None else _latest(guest))

        return handle


def _latest(guest: Guest) -> object:
    host = guest.table.playing()
    return host.updates(guest.seat, host.step - 1)[0]


def _summary(guest: Guest) -> dict[str, object]:
    table, fields = guest.table, msgspec.structs.asdict
    presence = {key: value for key, value in fields(table.presence()).items() if key != "seconds_left"}
    return {"table": table.id, "seat": guest.seat, **fields(table.setup), **fields(table.terms), **presence}


def _seats(box: Box, wanted: Sequence[str | _NewSeat]) -> tuple[Seat, ...]:
    """Only our own kinds of player: a request never causes an import."""
    asked = [_NewSeat(each) if isinstance(each, str) else each for each in wanted]
    try:
        seats = tuple(team_seats([parsers.word([HUMAN, *box.bots])(each.kind) for each in asked]))
        for number, each in enumerate(asked[: box.rules.seat_counts[-1]]):
            if each.name:
                name = seating.checked_name(each.name, seats[:number] + seats[number + 1 :])
                seats = put(seats, number, Seat(name, seats[number].kind))
    except BadInput as error:
        raise BadInput(f"seats: {error}") from None
    return seats


def _season(box: Box, seats: Sequence[Seat], wanted: _NewTable) -> Setup:
    rules, names = rules_of(box.rules.name), wanted.season or []
    if wanted.board is not None:
        raise BadInput(_("Give a board or a season, and not both."))
    check_race_count(len(names))
    seats, games = with_rivals(rules, seats, Random()), []
    for board in (_shipped(box, name) for name in names):
        games.append(box.rules(board, seats, {**rules.options, **box.for_people(board, wanted.rules)}))
    return Setup.next_in(Season.of(games))


def _shipped(box: Box, name: str | None) -> Any:
    """A shipped board, and never a file that happens to have that name."""
    kind = box.rules.board_format
    names = {parsers.folded(each): each for each in kind.shipped()}
    if name is not None and parsers.folded(name) not in names:
        choices = ", ".join(names.values())
        raise BadInput(
            _("board: {name} is not a shipped board. Choose from: {names}.", name=quoted(name), names=choices)
        )
    return kind.load(kind.best_path() if name is None else kind.shipped_path(names[parsers.folded(name)]))
