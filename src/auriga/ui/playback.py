"""One seat's updates being played out on the screen, which may lag behind the latest."""

from collections import deque
from collections.abc import Iterable
from itertools import chain

from auriga.core.i18n import _, language
from auriga.host.updates import AnyUpdate
from auriga.scene.display import AnyDisplay
from auriga.scene.page import Clip, Label, Page


class Playback:
    def __init__(self, display: AnyDisplay, updates: Iterable[AnyUpdate]) -> None:
        self.display = display
        self.updates: list[AnyUpdate] = []
        """The setting up, and then each action that stands."""
        self.shown = 0
        """The last of them that has been played out."""
        self._clips: deque[Clip] = deque()
        self._clock = 0.0
        self._lines_shown = 0
        """How many of the next action's lines in the log have been played out."""
        self._logs: dict[str, list[list[Label]]] = {}
        for update in updates:
            self.add(update)

    def add(self, update: AnyUpdate) -> None:
        """An action waits its turn to be played out. An undo shows at once."""
        if update.is_undo:
            del self.updates[update.actions + 1 :]
            self.jump(update.actions)
        else:
            self.updates.append(update)

    @property
    def lag(self) -> int:
        """How many actions have yet to be played out."""
        return len(self.updates) - 1 - self.shown

    @property
    def current(self) -> AnyUpdate:
        return self.updates[self.shown]

    def jump(self, number: int) -> None:
        """Show how things stood after so many actions."""
        self.shown, self._clock, self._lines_shown = min(max(number, 0), len(self.updates) - 1), 0, 0
        self._clips.clear()
        for log in self._logs.values():
            del log[self.shown + 1 :]

    def catch_up(self) -> None:
        self.jump(len(self.updates))

    def advance(self, seconds: float) -> None:
        self._clock += seconds
        while self.lag:
            self._clips = self._clips or deque(self._clips_of(self.shown + 1))
            while self._clips and self._clock >= self._clips[0].seconds:
                self._clock -= self._clips[0].seconds
                self._show_lines_up_to(self._clips.popleft().caption)
            if self._clips:
                return
            self.shown, self._lines_shown = self.shown + 1, 0
        self._clock = 0

    def page(self) -> Page:
        """The board and the side panel at this moment, and the caption of the clip that is playing."""
        view = self.current.view
        if not self._clips:
            return Page(self.display.scene(view), side=self.display.side(view))
        clip = self._clips[0]
        side = self.display.side(view) if clip.side is None else clip.side
        return Page(clip.frame(min(self._clock / clip.seconds, 1)), clip.caption, side=side)

    def log(self) -> tuple[Label, ...]:
        """What has been seen to happen. The latest lines stand out."""
        log = self._log_up_to(self.shown + bool(self._lines_shown))
        under_way = log[self.shown + 1][: self._lines_shown] if self._lines_shown else []
        *earlier, latest = [lines for lines in (*log[: self.shown + 1], under_way) if lines] or [[]]
        return (*chain(*earlier), *(Label(line.text) if line.tone == "muted" else line for line in latest))

    def _clips_of(self, number: int) -> list[Clip]:
        before, after = self.updates[number - 1], self.updates[number]
        return [clip for clip in self.display.animate(before.view, after.view, after.events) if clip.seconds > 0]

    def _show_lines_up_to(self, caption: str) -> None:
        """One action may be a whole round, so the log keeps up with it, as far as the clip that has just ended."""
        lines = self._log_up_to(self.shown + 1)[self.shown + 1]
        latest_on = range(max(self._lines_shown - 1, 0), len(lines))
        self._lines_shown = next((n + 1 for n in latest_on if lines[n].text in caption), self._lines_shown)

    def _log_up_to(self, number: int) -> list[list[Label]]:
        """Each action's lines, at least as far as this one."""
        log, narrate = self._logs.setdefault(language(), []), self.display.game.narrate_step
        for at in range(len(log), number + 1):
            before = self.updates[max(at - 1, 0)].view
            lines = [Label(line, "muted") for line in narrate(before, self.updates[at].events)]
            if opened := self._round_opened_by(at):
                lines.insert(0, Label(_("Round {number}", number=opened), "accent"))
            log.append(lines)
        return log

    def _round_opened_by(self, number: int) -> int | None:
        """An action belongs to the round of the update before it."""
        rounds = [update.round for update in self.updates[max(number - 2, 0) : number]]
        return rounds[-1] if len(set(rounds)) == len(rounds) > 0 else None
