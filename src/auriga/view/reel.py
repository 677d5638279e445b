"""A match being played out on the screen, which may lag behind the match itself."""

from collections import deque
from itertools import chain
from typing import Any

from auriga.core import commentary
from auriga.core.i18n import _, language
from auriga.core.match import Match
from auriga.scene import film
from auriga.scene.display import AnyDisplay
from auriga.scene.page import Clip, Label, Page


class Reel:
    def __init__(self, match: Match, display: AnyDisplay, seat: int | None, shown: int) -> None:
        self.match, self.display = match, display
        self.seat = seat
        """Through whose eyes; None for a spectator's."""
        self.shown = shown
        """The last step that has been played out."""
        self._clips: deque[Clip] = deque()
        self._clock = 0.0
        self._told = 0
        """How many of the next step's lines in the log have been played out."""
        self._logs: dict[str, list[list[Label]]] = {}

    @property
    def is_behind(self) -> bool:
        return self.shown < len(self.match.steps) - 1

    @property
    def view(self) -> Any:
        return self.match.game.view(self.match.steps[self.shown].state, self.seat)

    @property
    def round(self) -> int:
        return self.match.game.round(self.match.steps[self.shown].state)

    def jump(self, step: int) -> None:
        """Show how things stood after a step. Call it too when the steps after that one are taken back."""
        self.shown, self._clock, self._told = min(max(step, 0), len(self.match.steps) - 1), 0, 0
        self._clips.clear()
        for log in self._logs.values():
            del log[self.shown + 1 :]

    def advance(self, seconds: float) -> None:
        self._clock += seconds
        while self.is_behind:
            self._clips = self._clips or deque(film.clips(self.match, self.display, self.shown + 1, self.seat))
            while self._clips and self._clock >= self._clips[0].seconds:
                self._clock -= self._clips[0].seconds
                self._tell(self._clips.popleft().caption)
            if self._clips:
                return
            self.shown, self._told = self.shown + 1, 0
        self._clock = 0

    def page(self) -> Page:
        """The board and the side panel at this moment, and the caption of the clip that is playing."""
        view = self.view
        if not self._clips:
            return Page(self.display.scene(view), side=self.display.side(view))
        clip = self._clips[0]
        side = self.display.side(view) if clip.side is None else clip.side
        return Page(clip.frame(min(self._clock / clip.seconds, 1)), clip.caption, side=side)

    def log(self) -> tuple[Label, ...]:
        """What has been seen to happen. The latest lines stand out."""
        log = self._written(self.shown + bool(self._told))
        under_way = log[self.shown + 1][: self._told] if self._told else []
        *earlier, latest = [lines for lines in (*log[: self.shown + 1], under_way) if lines] or [[]]
        return (*chain(*earlier), *(Label(line.text) if line.tone == "muted" else line for line in latest))

    def _tell(self, caption: str) -> None:
        """One step may be a whole round, so the log keeps up with it, as far as the clip that has just ended."""
        lines = self._written(self.shown + 1)[self.shown + 1]
        latest_on = range(max(self._told - 1, 0), len(lines))
        self._told = next((n + 1 for n in latest_on if lines[n].text in caption), self._told)

    def _written(self, number: int) -> list[list[Label]]:
        """Each step's lines, at least as far as this one."""
        steps, log = self.match.steps, self._logs.setdefault(language(), [])
        for at in range(len(log), number + 1):
            step = steps[at]
            opens_round = at == 1 or (at > 1 and step.round != steps[at - 1].round)
            heading = [Label(_("Round {number}", number=step.round), "accent")] if opens_round and step.round else []
            log.append(heading + [Label(line, "muted") for line in commentary.lines(self.match.game, step, self.seat)])
        return log
