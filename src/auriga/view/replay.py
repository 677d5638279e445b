"""Watching a match again, with a slider."""

from dataclasses import replace
from typing import TYPE_CHECKING

from auriga.core.commentary import verdict
from auriga.core.i18n import _, pgettext
from auriga.core.match import Match
from auriga.scene.page import Button, Row
from auriga.view.frame import Frame, Slider, do
from auriga.view.watching import WatchingScreen

if TYPE_CHECKING:
    from auriga.view.app import App


class ReplayScreen(WatchingScreen):
    def __init__(self, app: "App", match: Match) -> None:
        super().__init__(app, match, seat=None, shown=0)

    def frame(self) -> Frame:
        reel, last = self.reel, len(self.match.steps) - 1
        page = reel.page()
        if not reel.is_behind:
            outcome = self.match.outcome
            page = replace(page, prompt=verdict(self.match.game, outcome) if outcome else _("The game is not over."))
        is_playing = reel.is_behind and not self.is_paused
        buttons = (
            Button(_("Pause") if is_playing else _("Play"), do(self._play_or_pause), "space", primary=True),
            Button(_("To the start"), do(self.go_to, 0), "home"),
            Button(pgettext("replay", "Step back"), do(self._step, -1), "left"),
            Button(_("Step on"), do(self._step, 1), "right"),
            Button(_("To the end"), do(self.go_to, last), "end"),
            self.pace_button(),
        )
        detail = _("Action {number} of {count}", number=reel.shown, count=last)
        return Frame(
            replace(page, prompt=page.prompt or _("Replay"), detail=detail),
            self.title(),
            (self.help_button(), self.menu_button()),
            below=(Slider(reel.shown, last, do(self.go_to)), Row(buttons)),
            log=reel.log(),
        )

    def tick(self, seconds: float) -> bool:
        if self.dialog or self.is_paused or not self.reel.is_behind:
            return False
        self.reel.advance(seconds * self.app.settings.pace)
        return True

    def _play_or_pause(self) -> None:
        if self.reel.is_behind:
            self.toggle_pause()
        else:
            self.reel.jump(0)
            self.is_paused = False

    def _step(self, steps: int) -> None:
        self.go_to(self.reel.shown + steps)

    def go_to(self, step: int) -> None:
        self.reel.jump(step)
        self.is_paused = True
