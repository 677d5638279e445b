"""A run in a time trial: the play screen with a ghost, and without hints or undo."""

from collections.abc import Hashable
from dataclasses import replace

from auriga.core import values
from auriga.core.i18n import _, language, localised
from auriga.core.match import Match
from auriga.games.contests import Ghost
from auriga.host.time_trial.local import Run, TimeTrial, rounds_behind
from auriga.host.time_trial.records import time_of
from auriga.scene.page import Block, Button, Heading, Label, Page
from auriga.ui.frame import Dialog, Frame, do
from auriga.ui.screens.play import PlayScreen
from auriga.ui.screens.screen import Shell
from auriga.ui.time_trial.records import medals, written
from auriga.ui.time_trial.result import result_dialog

_GHOST_SECONDS = 0.8
"""For one of its moves."""
_SIDE_WIDTH = 276
_LEVEL = 0.05
"""A gap, in rounds, that is too small to tell of."""


class TimeTrialScreen(PlayScreen):
    def __init__(self, app: Shell, trial: TimeTrial, run: Run, races_expert: bool = False) -> None:
        self.trial, self.run, self._races_expert = trial, run, races_expert
        super().__init__(app, run)
        self.ghost: tuple[Match, Ghost] | None = None
        self.ghost_rounds = float(self._rounds_shown())
        self._has_pace = False
        self._pace_at: tuple[Hashable, list[Block]] = None, []
        self._find_ghost()

    def title(self) -> str:
        return super().title().replace(_(self.game.title), _("Time trial"), 1)

    def frame(self) -> Frame:
        frame = super().frame()
        scene = frame.page.scene
        if self.ghost:  # It goes between the board and the pieces.
            board, *pieces = scene.shapes
            scene = values.replace(scene, shapes=(board, *self.ghost[1](self.ghost_rounds), *pieces))
        again = Button(_("Start again"), do(self._race_again), "f5")
        return replace(
            frame,
            page=replace(frame.page, scene=scene, side=(*frame.page.side, *self._pace_now())),
            tools=(again, self.help_button(), self.preferences.button(), self.menu_button()),
        )

    def tick(self, seconds: float) -> bool:
        has_changed = super().tick(seconds)
        if not self._has_pace and self.trial.pacing.done():
            self._has_pace = has_changed = True
            self.trial.pacing.result()
            self._find_ghost()
        if troubles := self.trial.book.take_troubles():
            self.app.tell(troubles)
        return self._move_ghost(seconds) or has_changed

    def _watched_page(self) -> Page:
        page = super()._watched_page()
        time = time_of(self.run.match) if self._has_ended else None
        return replace(page, prompt=_("{time} rounds", time=written(time))) if time else page

    def _find_ghost(self) -> None:
        """The record is the one that stood when the run began."""
        best = None if self._races_expert else self.run.records_before.best
        if self.ghost is None and (run := best or self.trial.book.records.expert):
            self.ghost = run, self.trial.rules.ghost(run)

    def _rounds_shown(self) -> int:
        shown = self.playback.current
        return shown.round - (shown.outcome is None)

    def _move_ghost(self, seconds: float) -> bool:
        """It sets off with the driver's own move."""
        playback, before = self.playback, self.ghost_rounds
        following = playback.updates[playback.shown + bool(playback.lag)]
        goal = following.round - (following.outcome is None)
        step = 0 if self.is_paused else seconds * self.app.settings.pace / _GHOST_SECONDS
        self.ghost_rounds = goal if self.app.reduces_motion else min(max(before + step, goal - 1), goal)
        return self.ghost_rounds != before

    def _pace_now(self) -> list[Block]:
        """It is worked out once a round, and not for each frame of a drag."""
        moment = self._rounds_shown(), self._has_pace, language()
        if self._pace_at[0] != moment:
            self._pace_at = moment, self._pace()
        return self._pace_at[1]

    def _pace(self) -> list[Block]:
        if self.ghost is None:
            return [Heading(_("Ghost")), Label(_("The expert is still driving. Its ghost will join you."), "muted")]
        run, rounds = self.ghost[0], self._rounds_shown()
        name = run.game.seats[0].name if run.game.seats[0].is_human else _("the expert")
        title = _("Ghost: {name}", name=name) + (f" · {written(time)}" if (time := time_of(run)) else "")
        gap = rounds_behind(self.run.match, rounds, run) if rounds else 0
        gaps = [] if gap is None or self.playback.current.outcome else [_gap(gap)]
        return [Heading(title), *gaps, *medals(self.trial.book.records, _SIDE_WIDTH)[:1]]

    def _result(self) -> Dialog:
        again, *others = self._result_buttons()
        buttons = replace(again, label=_("Try again")), *others
        return result_dialog(self.run.match, self.run.records_before, self.trial.book.records, buttons)

    def _race_again(self) -> None:
        if self.run.match.outcome is None:
            self.run.give_up()
        self.app.show(TimeTrialScreen(self.app, self.trial, self.trial.run(), self._races_expert))


def _gap(behind: float) -> Label:
    rounds = localised(f"{abs(behind):.1f}")
    if abs(behind) < _LEVEL:
        return Label(_("You are level."))
    if behind > 0:
        return Label(_("You are {rounds} rounds behind.", rounds=rounds), "bad")
    return Label(_("You are {rounds} rounds ahead.", rounds=rounds), "good")
