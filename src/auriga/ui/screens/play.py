"""Playing a match: updates are played out, and people decide, behind a curtain if need be."""

import math
from collections.abc import Callable, Hashable
from dataclasses import replace
from typing import Any

from auriga.core import values
from auriga.core.commentary import verdict
from auriga.core.i18n import _
from auriga.core.values import Action
from auriga.host.connection import Connection, with_final_actions
from auriga.scene.draw import badge
from auriga.scene.gestures import Click, Gesture
from auriga.scene.page import Button, Label, Page, Picture, Row
from auriga.ui.decision import OpenDecision
from auriga.ui.frame import Dialog, Frame, Title, do
from auriga.ui.result.dialog import result_dialog
from auriga.ui.screens.replay import ReplayScreen
from auriga.ui.screens.screen import Shell
from auriga.ui.screens.watching import WatchingScreen
from auriga.ui.streams import Streams

_MOST_LAG = 8
"""How many actions the bots may be ahead of what has been shown."""
_CURTAIN_BOARD = 300
"""The height of the board, as everybody may see it, on the curtain."""


class PlayScreen(WatchingScreen):
    """It knows only what its own seats are told: it never holds the match, the seed or a rival's secret."""

    def __init__(self, app: Shell, connection: Connection) -> None:
        self.connection = connection
        self._streams = Streams(connection)
        super().__init__(app, connection.game, self._streams.read())
        self.playback.catch_up()
        self.decision: OpenDecision | None = None
        self._warming = connection.warm_up(self.display.warm_up)
        self._drafts: dict[int, Any] = {}
        self._sent: dict[int, int] = {}
        """Each seat's last decision that has been answered, which the host may have yet to confirm."""
        self._private_to: tuple[int, int] | None = None
        """The seat that has the screen to itself, and for which round."""
        self._skips_to: float = -1
        """The last round that is not played out."""
        self._is_warm = self._has_ended = False
        for notice in connection.notices:
            app.tell(notice)

    def frame(self) -> Frame:
        decision, in_sight = self.decision, self._in_sight()
        page = in_sight.page() if in_sight else self._watched_page()
        return Frame(
            replace(page, scene=self.tracks.laid_in(page.scene)),
            self.title(),
            (
                self._hint_button(),
                self._undo_button(),
                self.help_button(),
                self.preferences.button(),
                self.menu_button(),
            ),
            self.display.controls_height,
            beside=self._save_warning(),
            log=self.playback.log(),
            alarm=self._alarm(),
            dialog=self._curtain(decision.seat) if decision and not in_sight else None,
            focus=None if decision else self.playback.focus(),
        )

    @property
    def question(self) -> Hashable:
        return super().question, self.decision, self._private_to

    def react(self, gesture: Gesture) -> bool:
        if self.decision is None:
            if skips := isinstance(gesture, Click) and gesture.at is not None:
                self._skip()
            return skips
        if (decision := self._in_sight()) is None:
            return False
        result = decision.react(gesture)
        if isinstance(result, Action):
            self.play(decision, result)
        elif result:
            self._send_fallback(decision)
        return bool(result)

    def tick(self, seconds: float) -> bool:
        if self.dialog or not self._warming.done():
            return False
        self._warming.result()
        was_warm, self._is_warm = self._is_warm, True
        if self.decision is not None:
            return self._wait_for_person(self.decision, seconds)
        if self.is_paused or self._has_ended:
            return False
        before = self._streams.shared, self.question
        is_moving = self.playback.lag > 0
        if self.playback.lag < _MOST_LAG:
            self.connection.proceed()
        self._advance(seconds)
        return is_moving or not was_warm or before[0] is not self._streams.shared or before[1] != self.question

    def hurry(self) -> bool:
        """Somebody who drives step by step need not wait for their own last step, unless dice were rolled."""
        last = self._streams.shared
        is_own_step = self.playback.lag == 1 and last.actor is not None and last.actor == self._streams.undoer()
        if self.dialog or not is_own_step or last.to_act != (last.actor,):
            return False
        self.playback.catch_up()
        self._advance(0)
        return True

    def leave(self, onward: Callable[[], object]) -> None:
        if failure := self.connection.save_failure(retry=True):
            self.ask(_("The game is not saved"), failure, Button(_("Leave anyway"), do(onward)))
        else:
            onward()

    def close(self) -> None:
        self.connection.close()

    def play(self, decision: OpenDecision, action: Action) -> None:
        self._send(decision, action, is_chosen=True)
        self._advance(0)

    def _send(self, decision: OpenDecision, action: Action, is_chosen: bool) -> None:
        self.connection.act(decision.seat, decision.number, action, is_chosen)
        self._sent[decision.seat] = decision.number
        self._close(decision)
        self._read_updates()

    def _send_fallback(self, decision: OpenDecision) -> None:
        if (action := self.display.fallback(decision.view, decision.draft)) is not None:
            self.connection.set_fallback(decision.seat, decision.number, action)

    def _close(self, decision: OpenDecision) -> None:
        self._drafts[decision.seat], self.decision = decision.draft, None

    def _read_updates(self) -> bool:
        """Take in what the host has sent; say whether there was anything."""
        updates = self._streams.read()
        for update in updates:
            self.playback.add(update)
            if update.is_undo and update.actor is not None:
                self._note_undo(update.actor)
        if updates and (decision := self.decision):
            if (latest := self._streams.latest[decision.seat]).decision == decision.number:
                decision.refresh(latest)
                self.playback.catch_up()
            else:
                self._close(decision)
        return bool(updates)

    def _wait_for_person(self, decision: OpenDecision, seconds: float) -> bool:
        if self.connection.bots_are_late:
            self.connection.proceed()
        if has_changed := decision.take_hint():
            self._send_fallback(decision)
        if self._in_sight() and (left := decision.seconds_left) is not None:
            decision.seconds_left = max(left - seconds, 0)
            has_changed |= math.ceil(left) != math.ceil(decision.seconds_left)
            self.connection.attend(decision.seat, seconds)
        return self._read_updates() or has_changed

    def _advance(self, seconds: float) -> None:
        """Play out what has happened, and then hand over to whoever must act."""
        self._read_updates()
        playback = self.playback
        while playback.lag and playback.current.round <= self._skips_to:
            playback.jump(playback.shown + 1)
        self.play_on(seconds, is_shared=len(self.connection.seats) > 1)
        if playback.lag or self.decision or (self._bot_to_act() is not None and not self.connection.bots_are_late):
            return
        if self._streams.shared.outcome is not None:
            self._has_ended = True
            self.open_dialog(self._result)
            return
        if awaited := self._undecided():
            at_screen = self._private_to[0] if self._private_to else None
            self._open_decision(next((seat for seat in awaited if seat == at_screen), awaited[0]))

    def _undecided(self) -> list[int]:
        """The people at this screen who must act, and have sent nothing yet."""
        return [seat for seat in self._streams.awaited() if self._streams.latest[seat].decision != self._sent.get(seat)]

    def _alarm(self) -> str:
        left = decision.seconds_left if (decision := self._in_sight()) else None
        return "" if left is None else _("{seconds} s", seconds=math.ceil(left))

    def _open_decision(self, seat: int) -> None:
        update = self._streams.latest[seat]
        decision = OpenDecision(self.display, update, self._drafts.get(seat))
        if (action := self.display.automatic(decision.view, decision.draft)) is not None:
            self._send(decision, action, is_chosen=False)
            return
        self.decision, self._skips_to = decision, -1
        if self._private_to != (seat, update.round) or not self.display.is_secret(decision.view):
            self._private_to = None

    def _bot_to_act(self) -> int | None:
        """Bots go first where several seats must act, so that people never wait for them afterwards."""
        return next((seat for seat in self._streams.shared.to_act if not self.game.seats[seat].is_human), None)

    def _in_sight(self) -> OpenDecision | None:
        """The open decision, unless the curtain hides it."""
        decision = self.decision
        is_shared = len(self.connection.seats) > 1
        is_hidden = decision and is_shared and not self._private_to and self.display.is_secret(decision.view)
        return None if is_hidden else decision

    def _curtain(self, seat: int) -> Dialog:
        name = self.game.seats[seat].name
        advice = Label(_("What comes next is secret. Everyone else, please look away."))
        ready = Button(_("I am {name}: show me", name=name), do(self._lift_curtain, seat), "enter", primary=True)
        title = Title(_("Pass the screen to {name}", name=name), icon=badge(seat))
        news = [Label(self.playback.news, "accent")] if self.playback.news else []
        board = Picture(values.replace(self.playback.page().scene, areas=()), _CURTAIN_BOARD)
        return Dialog(title, (board, *news, advice), (ready, self.menu_button()), width=760, curtain=True)

    def _lift_curtain(self, seat: int) -> None:
        self._private_to = seat, self.playback.current.round

    def _watched_page(self) -> Page:
        page, latest = self.played_page() if self._warming.done() else self._page_while_warming(), self._streams.shared
        if self._has_ended and latest.outcome:
            row = Row((Button(_("Result"), do(self.open_dialog, self._result), "enter", primary=True),))
            return replace(page, prompt=verdict(self.game, latest.outcome), controls=(row,))
        prompt = page.prompt
        if self._is_warm and not self.playback.lag and (seat := self._bot_to_act()) is not None:
            prompt = _("{name} is thinking…", name=self.game.seats[seat].name)
        skip = Button(_("Skip"), do(self._skip), "space", _("Go on to your next decision, or to the next round."))
        pause = Button(_("Carry on") if self.is_paused else _("Pause"), do(self.toggle_pause), "p")
        buttons = [skip, pause, self.preferences.pace_button(), self.preferences.mute_button()]
        if self._are_people_done():
            buttons.append(Button(_("Skip to the result"), do(self._skip_all), "end", primary=True))
        return replace(page, prompt=prompt, controls=(Row(tuple(buttons)),))

    def _are_people_done(self) -> bool:
        view, seats = self.playback.current.view, enumerate(self.game.seats)
        return all(self.display.is_done(view, number) for number, seat in seats if seat.is_human)

    def _page_while_warming(self) -> Page:
        """The board alone. Even the standings could have the window wait for the compiler."""
        detail = _("The very first race on a computer may take some seconds to start.")
        return Page(self.display.scene(self.playback.current.view), _("Getting ready…"), detail)

    def _skip(self) -> None:
        self._skips_to, self.is_paused = max(self._skips_to, self.playback.current.round), False

    def _skip_all(self) -> None:
        self._skips_to, self.is_paused = math.inf, False

    def _hint_button(self) -> Button:
        why_not = "" if self.decision else _("It is not your turn.")
        return Button(_("Hint"), do(self._ask_hint), "h", _("Show what an expert would do."), why_not)

    def _ask_hint(self) -> None:
        if self.decision and not self.decision.asked_hint:
            self.decision.asked_hint = self.connection.hint(self.decision.seat)

    def _undo_button(self) -> Button:
        why_not = with_final_actions(self.game, self._why_no_undo()) if self._streams.undoer() is None else ""
        return Button(_("Undo"), do(self._undo), "ctrl+z", _("Take back your last action."), why_not)

    def _why_no_undo(self) -> str:
        return _("Nothing can be taken back once dice are rolled or a secret is shown.")

    def _undo(self) -> None:
        if (seat := self._streams.undoer()) is not None:
            self.connection.undo(seat)
            self.decision = None
            self._advance(0)

    def _note_undo(self, seat: int) -> None:
        self._has_ended, self.is_paused, self._skips_to = False, False, -1
        if list(self.connection.seats) != [seat]:
            self.app.tell(_("The last action of {name} is taken back.", name=self.game.seats[seat].name), "accent")
        if self._private_to and self._private_to[0] != seat:
            self._private_to = None

    def _save_warning(self) -> tuple[Label, ...]:
        failure = self.connection.save_failure()
        warning = _("Not saved! {reason} It is tried again after each action.", reason=failure)
        remark = self.connection.save_remark()
        return (Label(warning, "bad"),) if failure else (Label(remark, "accent"),) if remark else ()

    def _result(self) -> Dialog:
        outcome = self._streams.shared.outcome
        assert outcome is not None
        return result_dialog(self.display, outcome, self.playback.history(), self._result_buttons())

    def _result_buttons(self) -> tuple[Button, ...]:
        return (
            Button(_("Race again"), do(self.leave, self._race_again), "enter", primary=True),
            Button(_("Watch the replay"), do(self.leave, self._watch), "r"),
            self.menu_button(),
            self.close_button(),
        )

    def _race_again(self) -> None:
        self.app.show(PlayScreen(self.app, self.connection.rematch()))

    def _watch(self) -> None:
        self.app.show(ReplayScreen(self.app, self.game, self.playback.updates, self, self.connection.branch))
