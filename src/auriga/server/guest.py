"""One client at a table: what its token lets it ask for, and what it has yet to be told."""

import asyncio
from collections.abc import Callable
from functools import cache
from typing import Any, assert_never

import msgspec

from auriga.core.errors import BadInput, IllegalAction, quoted
from auriga.core.i18n import _
from auriga.core.record import Recorder
from auriga.core.values import Action, one_of, replace
from auriga.host import protocol
from auriga.host.bots import ADVISER
from auriga.host.journal import Journal
from auriga.host.protocol import Message, Presence, Request
from auriga.host.takeover import taken_over
from auriga.host.updates import AnyUpdate
from auriga.server import records, seating, tokens
from auriga.server.autoplay import think
from auriga.server.refusals import Forbidden, NotNow, TooMany, WrongToken
from auriga.server.seating import Seating
from auriga.server.services import explained
from auriga.server.table import Table
from auriga.server.tables import Tables
from auriga.server.tokens import Access

_STEPS_AT_ONCE = 50
"""A long history is sent in parts, so that other tables get their turn."""
_MOST_UNREAD = 100


class Guest:
    def __init__(self, tables: Tables, table: Table, access: Access, token: str, after: int = -1) -> None:
        self.table, self.seat = table, access.seat
        self._after = after
        """The last step that it has been told of."""
        self.wake: Callable[[], None] = lambda: None
        self.dismissal: Exception | None = None
        self._tables, self._role, self._token = tables, access.role, token
        self._history: Journal | None = None
        """Held while it catches up, so that the old steps are read only once."""
        self._replies: list[Message] = []
        self._told_seats: object = None
        self._told_presence: Presence | None = None
        self._hinting: asyncio.Task[Any] | None = None

    def dismiss(self, reason: Exception) -> None:
        self.dismissal = reason
        self.wake()

    @property
    def is_behind(self) -> bool:
        return self.table.host is not None and self._after < self.table.host.step

    async def next_updates(self) -> list[AnyUpdate]:
        if not self.is_behind:
            return []
        host, first = self.table.playing(), max(self._after + 1, 0)
        if first < host.journal.first:
            self._history = history = await self.table.history(first)
            steps = range(first, min(host.journal.first, history.step + 1))[:_STEPS_AT_ONCE]
            updates = [history.update(self.seat, step) for step in steps]
        else:
            self._history, updates = None, host.updates(self.seat, self._after, _STEPS_AT_ONCE)
        self._after = updates[-1].step
        return updates

    async def news(self) -> list[Message]:
        """What it has yet to be told, or the first part of that."""
        table, news = self.table, list[Message]()
        if table.seating.seats != self._told_seats:
            self._told_seats = table.seating.seats
            news.append(self.welcome())
        if updates := await self.next_updates():
            news.append(protocol.Steps(updates))
        if (presence := table.presence()) != self._told_presence:
            self._told_presence = presence
            left = table.host.seconds_left(self.seat) if table.host and self.seat is not None else None
            news.append(replace(presence, seconds_left=None if left is None else round(left, 1)))
        replies, self._replies = self._replies, []
        return news + replies

    def welcome(self) -> protocol.Welcome:
        table, token = self.table, self.table.services.token
        invitation = None if self._role == "watch" else token(table.id, "invitation")
        return protocol.Welcome(self.seat, table.setup, table.terms, invitation, token(table.id, "watch"))

    async def take(self, request: Request) -> None:
        """Its reply, or its refusal, comes with the news. Nothing waits for a hint."""
        if len(self._replies) >= _MOST_UNREAD:
            raise TooMany(_("That is too many requests. Wait a moment, and try again."))
        if not isinstance(request, protocol.AskHint):
            await self._reply_to(request)
        elif self._hinting is None or self._hinting.done():
            self._hinting = self.table.services.spawn(self._reply_to(request))

    async def _reply_to(self, request: Request) -> None:
        try:
            reply = await self.answer(request)
        except Exception as error:
            reply = protocol.Refused(str(explained(error)), protocol.type_of(request))
        if reply is not None:
            self._replies.append(reply)
            self.wake()

    async def answer(self, request: Request) -> Message | None:
        """Raises `AurigaError` if it is refused."""
        table = self.table
        match request:
            case protocol.Act(decision, action, is_chosen):
                await self._act(-1 if decision is None else decision, action, is_chosen)
            case protocol.SetFallback(decision, action):
                await table.set_fallback(self._own_seat(), decision, self._typed(action))
            case protocol.Undo():
                await table.undo(self._own_seat())
            case protocol.AskHint():
                return await self._hint()
            case protocol.AskSave():
                return protocol.Save((await self.save()).decode())
            case protocol.TakeOver(actions):
                return await self._take_over(actions)
            case _:
                async with table.lock:
                    return await self._change_seats(request)
        return None

    async def save(self) -> bytes:
        host = self.table.host
        if host is None or host.decisions:
            raise Forbidden(_("The save holds every secret, so it is given only when the game is over."))
        async with self.table.slow_request:
            match = (await self.table.history()).match
            return await self.table.services.on_thread(Recorder(match).encode)

    async def _act(self, decision: int, action: object, is_chosen: bool) -> None:
        seat, typed = self._own_seat(), self._typed(action)
        try:
            await self.table.act(seat, decision, typed, is_chosen)
        except (ArithmeticError, LookupError, ValueError) as error:  # Well-typed nonsense, such as seat 99.
            raise IllegalAction(_("That is not an action of this game.")) from error

    async def _hint(self) -> protocol.Hint:
        seat = self._own_seat()
        if not self.table.terms.hints:
            raise Forbidden(_("This table plays without hints."))
        async with self.table.slow_request:
            if (decision := self.table.playing().decisions.get(seat)) is None:
                raise NotNow(_("It is not your turn."))
            return protocol.Hint(decision, await think(self.table, ADVISER, seat))

    async def _change_seats(
        self, request: protocol.Sit | protocol.Start | protocol.Vacate | protocol.Resume | protocol.Rematch
    ) -> Message | None:
        table = self.table
        match request:
            case protocol.Sit(name, seat):
                return await self._sit(name, next(iter(table.seating.free), -1) if seat is None else seat)
            case protocol.Start():
                if self._own_seat() != seating.leader(table.seating):
                    raise Forbidden(_("Only the first person seated can start the race."))
                await table.reseat(seating.started(table.seating))
            case protocol.Vacate(seat):
                return await self._vacate(self._own_seat() if seat is None else seat)
            case protocol.Resume():
                await table.reseat(seating.resumed(table.seating, self._own_seat()))
            case protocol.Rematch():
                return await self._rematch()
            case _:
                assert_never(request)
        return None

    async def _sit(self, name: str, seat: int) -> protocol.Moved:
        if self._role != "invitation":
            raise Forbidden(_("Only an invitation lets you take a seat."))
        table, token = self.table, tokens.fresh()
        row = records.new_token(token, Access(table.id, "seat", seat))
        await table.reseat(seating.seated(table.seating, seat, name), row)
        return protocol.Moved(token)

    async def _vacate(self, seat: int) -> protocol.Moved | None:
        table, now, is_own = self.table, self.table.seating, seat == self._own_seat()
        if seat not in seating.people(now.seats) or seat in now.free or (not is_own and seat in table.present):
            raise NotNow(_("Only the seat of a person who is away can be emptied."))
        if table.host is not None:
            await table.reseat(seating.stood_in(now, seat, is_away=not is_own))
            return None
        await table.reseat(seating.freed(now, seat, table.record.setup.seats[seat]), records.no_tokens(table.id, seat))
        self._tables.forget_tokens(table.id)
        for listener in [each for each in table.listeners if each.seat == seat]:
            table.part(listener)
            if listener is not self:
                listener.dismiss(WrongToken(_("This seat has been given up.")))
        if not is_own:
            return None
        self.seat, self._role = None, "invitation"
        return protocol.Moved(table.services.token(table.id, "invitation"))

    async def _rematch(self) -> protocol.Moved:
        table, services = self.table, self.table.services
        if table.playing().decisions:
            raise NotNow(_("The game is not over."))
        if table.seating.rematch is None:
            self._own_seat()
            setup = await services.on_thread(table.setup.following, (await table.history()).match)
            seated = Seating(setup.seats, expected=seating.people(setup.seats))
            await self._tables.open(setup, table.terms, seated, table)
        next_id = (await self._tables.get(table.seating.rematch or "")).id
        if self.seat is None:
            return protocol.Moved(services.token(next_id, "watch"))
        token = tokens.derived(self._token, f"rematch {next_id}")
        await services.database.write(records.new_token(token, Access(next_id, "seat", self.seat)))
        return protocol.Moved(token)

    async def _take_over(self, actions: int) -> protocol.Moved:
        table, seat = self.table, self._own_seat()
        async with table.slow_request:
            if table.playing().decisions:
                raise NotNow(_("The game is not over."))
            match = (await table.history()).match
            if actions >= len(match.steps) - 1:
                raise NotNow(_("The game is over."))
            copy = await table.services.on_thread(taken_over, match, actions, [seat])
            return protocol.Moved(await self._tables.open_copy(table, copy, seat))

    def _own_seat(self) -> int:
        if self.dismissal is not None:
            raise self.dismissal
        if self.seat is None:
            raise Forbidden(_("A spectator cannot do that."))
        return self.seat

    def _typed(self, action: object) -> Action:
        try:
            return _action_decoder(self.table.playing().game.action_types).decode(msgspec.json.encode(action))
        except msgspec.ValidationError as error:
            raise BadInput(_("The action cannot be read ({reason}).", reason=quoted(str(error), 150))) from None


@cache
def _action_decoder(kinds: tuple[type, ...]) -> msgspec.json.Decoder[Action]:
    return msgspec.json.Decoder(one_of(kinds))
