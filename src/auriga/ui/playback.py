"""One seat's updates being played out on the screen, which may lag behind the latest."""

from collections import deque
from collections.abc import Iterable
from itertools import chain
from typing import Any

from auriga.core.commentary import Line, Passage, passage
from auriga.core.i18n import _, language
from auriga.host.updates import AnyUpdate
from auriga.scene.display import AnyDisplay, Seen
from auriga.scene.page import Clip, Label, Page
from auriga.scene.shapes import Bounds
from auriga.scene.sound.cues import Sound


class Playback:
    def __init__(self, display: AnyDisplay, updates: Iterable[AnyUpdate]) -> None:
        self.display = display
        self.updates: list[AnyUpdate] = []
        """The setting up, and then each action that stands."""
        self.shown = 0
        """The last of them that has been played out."""
        self.by_rounds = False
        """Whether the rest of a round is played out at once."""
        self.news = ""
        """What the dice did in the last action that was played out, if its game makes much of them."""
        self._clips: deque[Clip] = deque()
        self._leads_to = 0
        """What `shown` will be once those clips have ended."""
        self._ended: Clip | None = None
        self._clock = 0.0
        self._lines_shown = 0
        """How many of the next action's lines in the log have been played out."""
        self._logs: dict[str, list[Passage]] = {}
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

    def history(self) -> list[Seen[Any]]:
        """All that has been played out."""
        updates = self.updates[: self.shown + 1]
        return [Seen(updates[max(n - 1, 0)].round, each.events, each.view) for n, each in enumerate(updates)]

    def jump(self, number: int) -> None:
        """Show how things stood after so many actions."""
        self.shown, self._clock, self._lines_shown = min(max(number, 0), len(self.updates) - 1), 0, 0
        self._clips.clear()
        self._ended, self.news = None, ""
        for log in self._logs.values():
            del log[self.shown + 1 :]

    def catch_up(self) -> None:
        self.jump(len(self.updates))

    def advance(self, seconds: float, pace: float = 1, is_shared: bool = False) -> list[Sound]:
        """Let time pass, and give the sounds that are due. On a shared screen, news takes at least its own time."""
        sounds: list[Sound] = []
        while self.lag:
            if not self._clips:
                self._begin()
            while self._clips:
                clip, before = self._clips[0], self._clock
                rate = min(pace, 1) if is_shared and clip.is_news else pace
                self._clock += seconds * rate
                sounds += [cue.sound for cue in clip.cues if before <= cue.at * clip.seconds < self._clock]
                if self._clock < clip.seconds:
                    return sounds
                seconds, self._clock = (self._clock - clip.seconds) / rate, 0
                self._end(self._clips.popleft())
            self.shown, self._lines_shown = self._leads_to, 0
        return sounds

    def page(self, is_still: bool = False) -> Page:
        """The board and the side panel at this moment, and the caption of the clip that is playing."""
        view, ended = self.current.view, self._ended
        if not self._clips:
            scene = ended.frame(1) if ended and ended.holds else self.display.scene(view)
            return Page(scene, side=self.display.side(view))
        clip = self._clips[0]
        moment = clip.still if is_still else self._clock / clip.seconds
        is_told = moment >= clip.caption_from
        side = clip.side if is_told else ended.side if ended else None
        caption = clip.caption if is_told else _("The dice roll…")
        return Page(clip.frame(moment), caption, side=self.display.side(view) if side is None else side)

    def focus(self) -> Bounds | None:
        if self._clips:
            return self._clips[0].focus
        return self._ended.focus if self._ended and self._ended.holds else None

    def log(self) -> tuple[Label, ...]:
        """What has been seen to happen. The latest lines stand out."""
        log = self._log_up_to(self.shown + bool(self._lines_shown))
        under_way = log[self.shown + 1].lines[: self._lines_shown] if self._lines_shown else []
        played = (each.lines for each in log[: self.shown + 1])
        *earlier, latest = [lines for lines in (*played, under_way) if lines] or [[]]
        return (*(_label(line, False) for line in chain(*earlier)), *(_label(line, True) for line in latest))

    def _begin(self) -> None:
        """Make the clips of the next action, or of the rest of the round."""
        before, last = self.current, self.shown + 1
        while self.by_rounds and last < len(self.updates) - 1 and self.updates[last].round == before.round:
            last += 1
        events = [event for update in self.updates[self.shown + 1 : last + 1] for event in update.events]
        animate = self.display.animate_together if self.by_rounds else self.display.animate
        self._clips = deque(clip for clip in animate(before.view, self.updates[last].view, events) if clip.seconds > 0)
        self._leads_to, self._ended = last, None
        if self._clips:
            self.news = ""

    def _end(self, clip: Clip) -> None:
        self._ended = clip
        if clip.is_news and clip.caption not in self.news:
            self.news = f"{self.news} {clip.caption}".strip()
        self._show_lines_up_to(clip.caption)

    def _show_lines_up_to(self, caption: str) -> None:
        """One action may be a whole round, so the log keeps up with it, as far as the clip that has just ended."""
        lines = self._log_up_to(self.shown + 1)[self.shown + 1].lines
        latest_on = range(max(self._lines_shown - 1, 0), len(lines))
        self._lines_shown = next((n + 1 for n in latest_on if lines[n].text in caption), self._lines_shown)

    def _log_up_to(self, number: int) -> list[Passage]:
        """Each action's part of the log, at least as far as this one."""
        log = self._logs.setdefault(language(), [])
        for update in self.updates[len(log) : number + 1]:
            log.append(passage(self.display.game, log[-1] if log else None, update.events, update.view, update.round))
        return log


def _label(line: Line, is_latest: bool) -> Label:
    if line.is_heading:
        return Label(line.text, "accent")
    return Label(line.text) if is_latest else Label(line.text, "muted")
