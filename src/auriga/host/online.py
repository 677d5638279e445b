"""A seat at a server's table, as a screen sees it. The window and the browser's screens both use it."""

import time
from collections.abc import Callable, Sequence
from concurrent.futures import Future
from typing import Any

import msgspec

from auriga.core.errors import BadInput, IllegalAction, quoted
from auriga.core.i18n import _
from auriga.core.values import Action, one_of, replace
from auriga.host import protocol
from auriga.host.channel import Channel
from auriga.host.connection import Connection
from auriga.host.links import Link
from auriga.host.updates import AnyUpdate, update_type


class OnlineConnection(Connection):
    """`poll` takes in what has come. Nothing else is of use until it `is_ready`."""

    welcome: protocol.Welcome
    presence: protocol.Presence

    def __init__(self, channel: Channel) -> None:
        self.channel, self.link = channel, channel.link
        self.seats = []
        self.refusal = ""
        """Why the server will have no more of this link."""
        self.replies: list[protocol.Refused | protocol.Save | protocol.Moved] = []
        """For the screen to take."""
        self.is_awaiting_seat = False
        self._updates: list[AnyUpdate] = []
        self._unconfirmed: protocol.Act | None = None
        self._hint: Future[Action] | None = None
        self._deadline: float | None = None

    @property
    def is_ready(self) -> bool:
        """Whether it has been told who is at the table, and all the steps up to then."""
        return hasattr(self, "presence") and (self.presence.step is None or self.presence.step < len(self._updates))

    @property
    def seat(self) -> int | None:
        return self.welcome.seat

    @property
    def latest(self) -> AnyUpdate:
        return self._updates[-1]

    def link_to(self, token: str) -> Link:
        return self.link._replace(token=token)

    def seconds_left(self) -> float | None:
        return None if self._deadline is None else max(self._deadline - time.monotonic(), 0)

    def poll(self) -> bool:
        """Say whether anything has come."""
        messages = self.channel.messages
        has_any = bool(messages)
        try:
            while messages:
                self._take(messages.popleft())
        except (msgspec.DecodeError, BadInput) as error:
            self._take(protocol.Refused(misunderstood(error)))
        return has_any

    def send(self, request: protocol.Request) -> None:
        """Raises `IllegalAction` while it is cut off."""
        if self.refusal or self.channel.trouble:
            raise IllegalAction(self.refusal or _("You are cut off from the table. Try again when it is back."))
        self.is_awaiting_seat |= isinstance(request, protocol.Sit)
        self.channel.send(request)

    def updates(self, seat: int | None, after: int) -> Sequence[AnyUpdate]:
        return self._updates[after + 1 :]

    def act(self, seat: int, decision: int, action: Action, is_chosen: bool = True) -> None:
        """It is sent again after each reconnection, until its decision is seen to have closed."""
        self._unconfirmed = protocol.Act(decision, action, is_chosen)
        self.channel.send(self._unconfirmed)

    def set_fallback(self, seat: int, decision: int, action: Action) -> None:
        self.channel.send(protocol.SetFallback(decision, action))

    def undo(self, seat: int) -> None:
        self.send(protocol.Undo())

    def hint(self, seat: int) -> Future[Action]:
        self.send(protocol.AskHint())
        self._hint = self._hint or Future()
        return self._hint

    def warm_up(self, work: Callable[[], None]) -> Future[None]:
        return self.channel.warm_up(work)

    def _take(self, message: protocol.Message) -> None:
        match message:
            case protocol.Welcome():
                self._greet(message)
            case protocol.Steps(updates):
                for update in updates:
                    self._add(msgspec.convert(update, update_type(self.game), strict=False, str_keys=True))
            case protocol.Presence():
                self.presence = replace(message, seconds_left=None)
                self._set_clock(message.seconds_left)
            case protocol.Hint(decision, action):
                if self._hint is not None and decision == self.latest.decision:
                    self._hint.set_result(msgspec.convert(action, one_of(self.game.action_types)))
                    self._hint = None
            case protocol.Refused(error, ""):
                self.refusal, self._deadline = error, None
                self.channel.close()
            case protocol.Refused(error, "ask_hint"):
                self._fail_hint(error)
            case _:
                if isinstance(message, protocol.Refused):
                    self.is_awaiting_seat = False
                    self._unconfirmed = None if message.request == "act" else self._unconfirmed
                self.replies.append(message)

    def _greet(self, welcome: protocol.Welcome) -> None:
        if not hasattr(self, "welcome") or self.welcome.setup != welcome.setup:
            self.game = welcome.setup.build()
        else:  # It has been cut off, and a reply may be lost.
            self.is_awaiting_seat = False
        self.welcome, self.seats = welcome, [] if welcome.seat is None else [welcome.seat]
        self._fail_hint(_("The hint was lost while you were cut off. Ask again."))
        if self._unconfirmed is not None:
            self.channel.send(self._unconfirmed)

    def _add(self, update: Any) -> None:
        if update.step != len(self._updates):
            return
        if self._updates and update.decision != self.latest.decision:
            self._unconfirmed = self._hint = None
        self._updates.append(update)
        self._set_clock(update.seconds_left)

    def _set_clock(self, seconds_left: float | None) -> None:
        self._deadline = None if seconds_left is None else time.monotonic() + seconds_left

    def _fail_hint(self, reason: str) -> None:
        hint, self._hint = self._hint, None
        if hint is not None:
            hint.set_exception(IllegalAction(reason))


def misunderstood(error: Exception) -> str:
    return _(
        "The server's messages cannot be read ({reason}). It may run another version of Auriga: use a browser.",
        reason=quoted(str(error), 100),
    )
