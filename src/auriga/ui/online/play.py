"""Playing at a server's table: the play screen, with the other people and the line to them."""

from collections.abc import Callable, Iterable
from dataclasses import replace

from auriga.core.i18n import _
from auriga.core.values import Action
from auriga.host import protocol
from auriga.host.autosave import save_name
from auriga.host.online import OnlineConnection
from auriga.scene.page import Button, Label, Page, Row
from auriga.ui.decision import OpenDecision
from auriga.ui.frame import Frame, do
from auriga.ui.online import presence
from auriga.ui.online.replay import OnlineReplayScreen
from auriga.ui.online.table_dialog import TableDialog
from auriga.ui.online.terms import duration
from auriga.ui.screens.play import PlayScreen
from auriga.ui.screens.screen import Shell

_SHORT_SECONDS = 60
_HURRY = 4
"""With little time on one's own clock, what is left to show plays so many times as fast."""


class OnlinePlayScreen(PlayScreen):
    def __init__(self, app: Shell, table: OnlineConnection) -> None:
        self.table = table
        self._answered: OpenDecision | None = None
        """The decision that was last sent, to open again as it was if the server refuses it."""
        self._shown = ("", "")
        self._has_rematch = table.presence.has_rematch
        super().__init__(app, table)

    def frame(self) -> Frame:
        frame, table = super().frame(), self.table
        page = replace(frame.page, side=presence.remarked(table, frame.page.side, self._streams.shared.to_act))
        warning = presence.cut_off(table)
        is_held_up = bool(self.dialog or self.is_paused) and self._is_awaited()
        return replace(
            frame,
            page=page,
            tools=(*self._play_tools(), Button(_("Table"), do(self._open_table), "f3"), *self.menu_buttons()),
            beside=(Label(warning, "bad"),) if warning else (),
            focus=self.decision.focus() if self.decision else frame.focus,
            is_own_turn=self.decision is not None or is_held_up,
        )

    def tick(self, seconds: float) -> bool:
        has_changed = self.table.poll()
        has_changed |= self._take_replies()
        if self.dialog or self.is_paused:  # The table does not stop for them.
            has_changed |= self._read_updates()
        if self.decision and self._is_stood_in():
            self._close(self.decision)
        if (left := self.table.seconds_left()) is not None and left < _SHORT_SECONDS and self.playback.lag:
            seconds, self.is_paused = seconds * _HURRY, False
        before, self._shown = self._shown, (presence.cut_off(self.table), self._alarm())
        return super().tick(seconds) or has_changed or before != self._shown

    def escape(self) -> None:
        if self.dialog:
            self.close_dialog()
        else:
            self._open_table()

    def leave(self, onward: Callable[[], object]) -> None:
        if onward == self.app.quit and self.table.link.server == self.app.own_server and not self._has_ended:
            advice = _("The table is on this computer, so your friends will be cut off. Join, in the menu, resumes it.")
            self.ask(_("Quit, and close the port?"), advice, Button(_("Quit"), do(onward)))
        else:
            onward()

    def _take_replies(self) -> bool:
        table = self.table
        is_leaving = any(isinstance(reply, protocol.Moved) for reply in table.replies)
        if table.presence.has_rematch and not self._has_rematch and table.seat is not None and not is_leaving:
            self.app.tell(self._rematch_news(), "accent")
        self._has_rematch = table.presence.has_rematch
        replies, table.replies = table.replies, []
        for reply in replies:
            match reply:
                case protocol.Moved(token):
                    self.app.open_link(table.link_to(token))
                case protocol.Save(text):
                    self.app.keep_save(save_name(self.game), text)
                case protocol.Refused(error, request):
                    self.app.tell(error)
                    if request == "act":
                        self._reopen()
        return bool(replies)

    def _rematch_news(self) -> str:
        return _("A rematch is ready.")

    def _reopen(self) -> None:
        self._read_updates()
        if (decision := self._answered) and self._streams.shared.decision == decision.number:
            self._sent.pop(decision.seat, None)
            self.decision = decision

    def _send(self, decision: OpenDecision, action: Action, is_chosen: bool) -> None:
        self._answered = decision
        super()._send(decision, action, is_chosen)

    def _is_stood_in(self) -> bool:
        return self.table.seat in self.table.presence.stand_ins

    def _is_awaited(self) -> bool:
        return bool(self._undecided())

    def _undecided(self) -> list[int]:
        return [] if self._is_stood_in() else super()._undecided()

    def _bot_to_act(self) -> int | None:
        """Nobody waits for a server's bots before deciding."""
        return None if self._is_awaited() else super()._bot_to_act()

    def _alarm(self) -> str:
        left = None if self._is_stood_in() else self.table.seconds_left()
        return "" if left is None else duration(left)

    def _watched_page(self) -> Page:
        page, table = super()._watched_page(), self.table
        if self._has_ended:
            return page
        if not self.playback.lag:
            page = self._waiting(page)
        if self._is_stood_in():
            back = Button(_("Take my seat back"), do(table.send, protocol.Resume()), "enter", primary=True)
            detail = _("A bot is playing for you.")
            return replace(page, detail=detail, tone="bad", controls=(*page.controls, Row((back,))))
        return page

    def _waiting(self, page: Page) -> Page:
        table, stand_ins = self.table, self.table.presence.stand_ins
        to_act, seats = self._streams.shared.to_act, self.game.seats
        awaited = [seat for seat in to_act if seats[seat].is_human and seat not in stand_ins]
        if table.seat in awaited:
            return replace(page, prompt=_("Sending…"), detail=presence.cut_off(table), tone="bad", controls=())
        # While no person plays, their stand-ins wait too.
        named = awaited or [seat for seat in to_act if seats[seat].is_human and seat != table.seat]
        prompt = presence.waiting_for(table, named) if named else page.prompt
        away = [seat for seat in awaited if presence.is_away(table, seat)]
        buttons = (self.preferences.pace_button(), *self._stand_in_buttons(away if table.seat is not None else ()))
        return replace(page, prompt=prompt, controls=(Row(buttons),))

    def _stand_in_buttons(self, seats: Iterable[int]) -> Iterable[Button]:
        for seat in seats:
            label = _("Let a bot play for {name}", name=self.game.seats[seat].name)
            yield Button(label, do(self.table.send, protocol.Vacate(seat)), tip=_("Until they are back."))

    def _play_tools(self) -> tuple[Button, ...]:
        hint = (self._hint_button(),) if self.table.welcome.terms.hints else ()
        return (*(() if self.table.seat is None else (*hint, self._undo_button())), self.help_button())

    def _why_no_undo(self) -> str:
        return _("An action can be taken back until dice are rolled, a secret is shown or another person acts.")

    def _open_table(self) -> None:
        self.open_dialog(TableDialog(self, self.table).dialog)

    def _watch(self) -> None:
        self.app.show(OnlineReplayScreen(self.app, self.table, self.playback.updates, self))

    def _result_buttons(self) -> tuple[Button, ...]:
        table = self.table
        label = _("Go to the rematch") if table.presence.has_rematch else _("Race again")
        why_not = "" if table.presence.has_rematch or table.seat is not None else _("A spectator cannot do that.")
        return (
            Button(label, do(table.send, protocol.Rematch()), "enter", why_not=why_not, primary=True),
            Button(_("Watch the replay"), do(self._watch), "r"),
            Button(_("Save the game"), do(table.send, protocol.AskSave()), "s"),
            self.close_button(),
        )
