"""Watching a match again: action by action or a round at once, with a slider, and taking over."""

from collections.abc import Callable, Iterable
from dataclasses import replace
from functools import cached_property, partial
from typing import NamedTuple

from auriga.core.commentary import verdict
from auriga.core.game import AnyGame
from auriga.core.i18n import _, pgettext
from auriga.core.match import Match
from auriga.core.values import Event
from auriga.host.connection import Branch
from auriga.host.journal import updates_of
from auriga.host.local import LocalConnection
from auriga.host.updates import AnyUpdate
from auriga.scene.dry_run import check_drawable
from auriga.scene.page import Button, Row
from auriga.scene.shapes import Area, Bounds, Placed, Scene
from auriga.ui.frame import Dialog, Frame, Slider, do
from auriga.ui.screens.screen import Screen, Shell
from auriga.ui.screens.takeover import Takeover
from auriga.ui.screens.watching import WatchingScreen
from auriga.ui.traces import Traces

_TRAIL_ROUNDS = 5
_MOST_MARKS = 40


class _Incident(NamedTuple):
    action: int
    event: Event
    mark: Placed


class ReplayScreen(WatchingScreen):
    def __init__(
        self,
        app: Shell,
        game: AnyGame,
        updates: Iterable[AnyUpdate],
        result: Screen | None = None,
        branch: Branch | None = None,
    ) -> None:
        """`result` is the screen of the race that has just ended, to go back to."""
        super().__init__(app, game, updates)
        self._result, self._branch = result, branch
        self._trails = Traces(self.playback, self.display.trails, _TRAIL_ROUNDS)
        self._has_trails = self.display.has_overview

    @classmethod
    def of(cls, app: Shell, match: Match) -> "ReplayScreen":
        """A stored match, as a spectator saw it. Raises `BadInput` if a step of it cannot be drawn."""
        screen = cls(app, match.game, updates_of(match, None), branch=partial(LocalConnection.branching, match, {}))
        check_drawable(match, screen.display)
        return screen

    def frame(self) -> Frame:
        playback, last = self.playback, len(self.playback.updates) - 1
        page = self.played_page()
        if not playback.lag:
            outcome = playback.current.outcome
            page = replace(page, prompt=verdict(self.game, outcome) if outcome else _("The game is not over."))
        is_playing = playback.lag and not self.is_paused
        buttons = (
            Button(_("Pause") if is_playing else _("Play"), do(self._play_or_pause), "space", primary=True),
            Button(_("To the start"), do(self.go_to, 0), "home"),
            Button(pgettext("replay", "Step back"), do(self._step, -1), "left"),
            Button(_("Step on"), do(self._step, 1), "right"),
            Button(_("To the end"), do(self.go_to, last), "end"),
            self.preferences.pace_button(),
        )
        more = (*self._overview_buttons(), *self._takeover_buttons(), self.preferences.mute_button())
        scene = self._marked(page.scene) if self._has_trails else self.tracks.laid_in(page.scene)
        detail = _("Action {number} of {count}", number=playback.shown, count=last)
        back = (Button(_("Result"), do(self.app.show, self._result), "escape"),) if self._result else ()
        return Frame(
            replace(page, scene=scene, prompt=page.prompt or _("Replay"), detail=detail),
            self.title(),
            (*back, self.help_button(), self.preferences.button(), *self.menu_buttons()),
            below=(Slider(playback.shown, last, do(self.go_to)), Row(buttons), Row(more)),
            log=playback.log(),
            focus=playback.focus(),
        )

    def tick(self, seconds: float) -> bool:
        if self.dialog or self.is_paused or not self.playback.lag:
            return False
        self.play_on(seconds)
        return True

    def go_to(self, step: int) -> None:
        self.playback.jump(step)
        self.is_paused = True

    def _play_or_pause(self) -> None:
        if self.playback.lag:
            self.toggle_pause()
        else:
            self.playback.jump(0)
            self.is_paused = False

    def _step(self, steps: int) -> None:
        """By one action, or to the start of a round."""
        updates, number = self.playback.updates, self.playback.shown + steps
        while self.playback.by_rounds and 0 < number < len(updates) - 1:
            if updates[number].round != updates[number - 1].round:
                break
            number += steps
        self.go_to(number)

    @cached_property
    def _incidents(self) -> list[_Incident]:
        events = ((number, event) for number, update in enumerate(self.playback.updates) for event in update.events)
        return [_Incident(number, event, mark) for number, event in events if (mark := self.display.incident(event))]

    def _marked(self, scene: Scene) -> Scene:
        """With trails, and with marks that can be clicked. A close-up has no room for either."""
        if scene.bounds != self.display.empty_scene().bounds:
            return self.tracks.laid_in(scene)
        past = [each for each in self._incidents if each.action <= self.playback.shown][-_MOST_MARKS:]
        areas = {
            action: Area(
                do(self._watch_from, action - 1),
                Bounds.centred(mark.at, mark.scale, mark.scale).corners,
                _("Round {number}", number=self.playback.updates[action - 1].round) + f": {self.game.narrate(event)}",
                focusable=False,
            )
            for action, event, mark in past
        }
        shapes = (*scene.shapes[:1], *(each.mark for each in past), *scene.shapes[1:])
        return self._trails.laid_in(Scene(scene.bounds, shapes, tuple(areas.values()), scene.background))

    def _overview_buttons(self) -> tuple[Button, ...]:
        if not self.display.has_overview:
            return ()
        tip = _("Run all the moves of a round at once.")
        together = Button(_("Together"), do(self._toggle_together), "t", tip, selected=self.playback.by_rounds)
        tip = _("Show the lines driven, and mark each incident. Choose a mark to see it again.")
        trails = Button(_("Trails"), do(self._toggle_trails), "l", tip, selected=self._has_trails)
        why_not = "" if self._next_incident() else _("There are no more.")
        return together, trails, Button(_("Next incident"), do(self._watch_next_incident), "n", why_not=why_not)

    def _toggle_together(self) -> None:
        self.playback.by_rounds = not self.playback.by_rounds
        self.playback.jump(self.playback.shown)

    def _toggle_trails(self) -> None:
        self._has_trails = not self._has_trails

    def _next_incident(self) -> int | None:
        """Its action. One that is being played out already does not count."""
        under_way = self.playback.shown + (not self.is_paused)
        return next((each.action for each in self._incidents if each.action > under_way), None)

    def _watch_next_incident(self) -> None:
        if action := self._next_incident():
            self._watch_from(action - 1)

    def _watch_from(self, step: int) -> None:
        self.playback.jump(step)
        self.playback.by_rounds = self.is_paused = False

    def _takeover_buttons(self) -> tuple[Button, ...]:
        if self._takeover_dialog() is None:
            return ()
        why_not = _("The game is over.") if self.playback.current.outcome else ""
        tip = _("Play on from here, in a copy.")
        return (Button(_("Take over"), do(self._ask_who), "o", tip, why_not),)

    def _ask_who(self) -> None:
        self.go_to(self.playback.shown)
        if dialog := self._takeover_dialog():
            self.open_dialog(dialog)

    def _takeover_dialog(self) -> Callable[[], Dialog] | None:
        return self._branch and Takeover(self, self.game, self.playback, self._branch).dialog
