"""Playing a match: bots think, actions are played out, and people decide, behind a curtain if need be."""

import math
from collections.abc import Callable, Hashable, Mapping
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Any

from auriga.core.bots import Bot
from auriga.core.commentary import verdict
from auriga.core.dice import fresh_seed
from auriga.core.i18n import _
from auriga.core.match import Match
from auriga.core.values import Action
from auriga.scene.draw import badge
from auriga.scene.gestures import Click, Gesture
from auriga.scene.page import Button, Label, Page, Row
from auriga.view.dialogs import result_dialog
from auriga.view.errand import in_background
from auriga.view.frame import Dialog, Frame, Title, do
from auriga.view.replay import ReplayScreen
from auriga.view.table import Table
from auriga.view.turn import Turn
from auriga.view.watching import WatchingScreen

if TYPE_CHECKING:
    from auriga.view.app import App

_MOST_LEAD = 8
"""How many actions the bots may be ahead of what has been shown."""


class PlayScreen(WatchingScreen):
    def __init__(
        self, app: "App", match: Match, path: Path | None = None, own_bots: Mapping[str, Bot] | None = None
    ) -> None:
        humans = [number for number, seat in enumerate(match.game.seats) if seat.is_human]
        super().__init__(app, match, humans[0] if len(humans) == 1 else None, len(match.steps) - 1)
        self._own_bots = own_bots or {}
        self.table = Table(self.box, match, path, self._own_bots)
        self.turn: Turn | None = None
        self._warming = in_background(self.display.warm_up)
        self._drafts: dict[int, Any] = {}
        self._unveiled: tuple[int, int] | None = None
        """The seat that has the screen to itself, and for which round."""
        self._clocks: dict[tuple[int, Hashable], float] = {}
        self._skipped_round: int | None = None
        self._has_ended = False
        for kind in self.table.strangers:
            app.tell(_("A save never loads code, so our bot plays for {bot}. Name it in --seats to use it.", bot=kind))

    def frame(self) -> Frame:
        turn, is_veiled = self.turn, self._is_veiled()
        return Frame(
            turn.page() if turn and not is_veiled else self._watched_page(),
            self.title(),
            (self._hint_button(), self._undo_button(), self.help_button(), self.menu_button()),
            self.display.controls_height,
            beside=self._save_warning(),
            log=self.reel.log(),
            alarm="" if (left := self._seconds_left()) is None else _("{seconds} s", seconds=math.ceil(left)),
            dialog=self._curtain(turn.seat) if turn and is_veiled else None,
        )

    def react(self, gesture: Gesture) -> bool:
        if self.turn is None:
            if skips := isinstance(gesture, Click) and gesture.at is not None:
                self._skip()
            return skips
        if self._is_veiled():
            return False
        result = self.turn.react(gesture)
        if isinstance(result, Action):
            self.play(self.turn, result)
        return bool(result)

    def tick(self, seconds: float) -> bool:
        if self.dialog or not self._warming.done():
            return False
        self._warming.result()
        if self.turn is not None:
            return self.turn.take_hint() | self._count_down(self.turn, seconds)
        if self.is_paused or self._has_ended:
            return False
        if len(self.match.steps) - self.reel.shown <= _MOST_LEAD and self.table.let_bot_act():
            self.table.let_bot_act()  # The next one starts thinking at once.
        self._roll(seconds)
        return True

    def hurry(self) -> bool:
        """Somebody who drives step by step need not wait for their own last step, unless dice were rolled."""
        last, reel = self.match.steps[-1], self.reel
        is_own_step = reel.shown == len(self.match.steps) - 2 and last.seat in self.table.humans and not last.is_binding
        if self.dialog or not is_own_step or list(self.match.to_act) != [last.seat]:
            return False
        reel.jump(reel.shown + 1)
        self._roll(0)
        return True

    def leave(self, onward: Callable[[], object]) -> None:
        autosave = self.table.autosave
        if autosave.failure:
            autosave.write()
        if autosave.failure:
            self.ask(_("The game is not saved"), autosave.failure, Button(_("Leave anyway"), do(onward)))
        else:
            onward()

    def _roll(self, seconds: float) -> None:
        """Play out what has happened, and then hand over to whoever must act."""
        reel, match = self.reel, self.match
        while reel.is_behind and reel.round == self._skipped_round:
            reel.jump(reel.shown + 1)
        reel.advance(seconds * self.app.settings.pace)
        if reel.is_behind or self.table.bot_to_act is not None:
            return
        if not (waiting := match.to_act):
            self._has_ended = True
            self.open_dialog(self._result)
            return
        seat = self._unveiled[0] if self._unveiled and self._unveiled[0] in waiting else waiting[0]
        turn = Turn(self.display, seat, match.view(seat), self._drafts.get(seat))
        if (action := self.display.automatic(turn.view, turn.draft)) is not None:
            self._drafts[seat] = turn.draft
            self.table.act(seat, action, asked=False)
            return
        self.turn, self._skipped_round = turn, None
        if self._unveiled != (seat, reel.round) or not self.display.is_secret(turn.view):
            self._unveiled = None

    def play(self, turn: Turn, action: Action) -> None:
        self.table.act(turn.seat, action)
        self._drafts[turn.seat], self.turn = turn.draft, None
        self._roll(0)

    def _is_veiled(self) -> bool:
        turn = self.turn
        return bool(turn and len(self.table.humans) > 1 and not self._unveiled and self.display.is_secret(turn.view))

    def _curtain(self, seat: int) -> Dialog:
        name = self.match.game.seats[seat].name
        advice = Label(_("What comes next is secret. Everyone else, please look away."))
        ready = Button(_("I am {name}: show me", name=name), do(self._unveil, seat), "enter", primary=True)
        title = Title(_("Pass the screen to {name}", name=name), icon=badge(seat))
        return Dialog(title, (advice,), (ready, self.menu_button()), width=640, curtain=True)

    def _unveil(self, seat: int) -> None:
        self._unveiled = seat, self.reel.round

    def _seconds_left(self) -> float | None:
        turn = self.turn
        if turn is None or self._is_veiled() or (countdown := turn.page().countdown) is None:
            return None
        return self._clocks.get((turn.seat, countdown.name), countdown.seconds)

    def _count_down(self, turn: Turn, seconds: float) -> bool:
        if (left := self._seconds_left()) is None or (countdown := turn.page().countdown) is None:
            return False
        self._clocks[turn.seat, countdown.name] = left - seconds
        if left <= seconds:
            self.play(turn, countdown.action)
        return math.ceil(left) != math.ceil(left - seconds)

    def _watched_page(self) -> Page:
        page, game = self.reel.page(), self.match.game
        if self._has_ended and (outcome := self.match.outcome):
            row = Row((Button(_("Result"), do(self.open_dialog, self._result), "enter", primary=True),))
            return replace(page, prompt=verdict(game, outcome), controls=(row,))
        prompt = page.prompt
        if not self._warming.done():
            prompt = _("Getting ready…")
            page = replace(page, detail=_("The very first race on a computer may take half a minute to start."))
        elif not self.reel.is_behind and (seat := self.table.bot_to_act) is not None:
            prompt = _("{name} is thinking…", name=game.seats[seat].name)
        skip = Button(_("Skip"), do(self._skip), "space", _("Go on to your next decision, or to the next round."))
        pause = Button(_("Carry on") if self.is_paused else _("Pause"), do(self.toggle_pause), "p")
        return replace(page, prompt=prompt, controls=(Row((skip, pause, self.pace_button())),))

    def _skip(self) -> None:
        self._skipped_round, self.is_paused = self.reel.round, False

    def _hint_button(self) -> Button:
        why_not = "" if self.turn else _("It is not your turn.")
        return Button(_("Hint"), do(self._ask_hint), "h", _("Show what an expert would do."), why_not)

    def _ask_hint(self) -> None:
        if self.turn and not self.turn.asked_hint:
            self.turn.asked_hint = self.table.think("expert", self.turn.seat)

    def _undo_button(self) -> Button:
        why_not = (
            "" if self.table.can_undo else _("Nothing can be taken back once dice are rolled or a secret is shown.")
        )
        return Button(_("Undo"), do(self._undo), "ctrl+z", _("Take back your last action."), why_not)

    def _undo(self) -> None:
        seat = self.table.undo()
        if seat is not None and len(self.table.humans) > 1:
            self.app.tell(
                _("The last action of {name} is taken back.", name=self.match.game.seats[seat].name), "accent"
            )
            if self._unveiled and self._unveiled[0] != seat:
                self._unveiled = None
        self.reel.jump(len(self.match.steps) - 1)
        self.turn, self._has_ended, self.is_paused = None, False, False
        self._roll(0)

    def _save_warning(self) -> tuple[Label, ...]:
        failure = self.table.autosave.failure
        warning = _("Not saved! {reason} It is tried again after each action.", reason=failure)
        return (Label(warning, "bad"),) if failure else ()

    def _result(self) -> Dialog:
        outcome = self.match.outcome
        assert outcome is not None
        buttons = (
            Button(_("Race again"), do(self.leave, self._race_again), "enter", primary=True),
            Button(_("Watch the replay"), do(self.leave, self._watch), "r"),
            self.menu_button(),
            self.close_button(),
        )
        return result_dialog(self.match.game, outcome, self.reel.round, buttons)

    def _race_again(self) -> None:
        self.app.show(PlayScreen(self.app, Match(self.match.game, fresh_seed()), None, self._own_bots))

    def _watch(self) -> None:
        self.app.show(ReplayScreen(self.app, self.match))
