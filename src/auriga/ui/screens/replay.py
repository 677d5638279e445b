"""Watching a match again, with a slider."""

from collections.abc import Iterable
from dataclasses import replace

from auriga.core.commentary import verdict
from auriga.core.game import AnyGame
from auriga.core.i18n import _, pgettext
from auriga.core.match import Match
from auriga.host.journal import updates_of
from auriga.host.updates import AnyUpdate
from auriga.scene.page import Button, Row
from auriga.ui.frame import Frame, Slider, do
from auriga.ui.screens.screen import Screen, Shell
from auriga.ui.screens.watching import WatchingScreen


class ReplayScreen(WatchingScreen):
    def __init__(self, app: Shell, game: AnyGame, updates: Iterable[AnyUpdate], result: Screen | None = None) -> None:
        """`result` is the screen of the race that has just ended, to go back to."""
        super().__init__(app, game, updates)
        self._result = result

    @classmethod
    def of(cls, app: Shell, match: Match) -> "ReplayScreen":
        """A stored match, as a spectator saw it."""
        return cls(app, match.game, updates_of(match, None))

    def frame(self) -> Frame:
        playback, last = self.playback, len(self.playback.updates) - 1
        page = playback.page()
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
            self.pace_button(),
        )
        detail = _("Action {number} of {count}", number=playback.shown, count=last)
        back = (Button(_("Result"), do(self.app.show, self._result), "escape"),) if self._result else ()
        return Frame(
            replace(page, prompt=page.prompt or _("Replay"), detail=detail),
            self.title(),
            (*back, self.help_button(), *self.menu_buttons()),
            below=(Slider(playback.shown, last, do(self.go_to)), Row(buttons)),
            log=playback.log(),
        )

    def tick(self, seconds: float) -> bool:
        if self.dialog or self.is_paused or not self.playback.lag:
            return False
        self.playback.advance(seconds * self.app.settings.pace)
        return True

    def _play_or_pause(self) -> None:
        if self.playback.lag:
            self.toggle_pause()
        else:
            self.playback.jump(0)
            self.is_paused = False

    def _step(self, steps: int) -> None:
        self.go_to(self.playback.shown + steps)

    def go_to(self, step: int) -> None:
        self.playback.jump(step)
        self.is_paused = True
