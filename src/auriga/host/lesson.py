"""A host for one attempt at a lesson. It touches no file, so a browser's guest may have one too."""

from collections.abc import Callable
from concurrent.futures import Future
from typing import Any

from auriga.core.background import in_background
from auriga.core.i18n import _
from auriga.core.values import Action
from auriga.games.lesson import PUPIL, AnyLesson, Attempt, Verdict
from auriga.games.registry import open_box
from auriga.host.bots import STAND_IN
from auriga.host.host import Host
from auriga.host.local import DirectConnection

_TUTOR = "tutor"
_warming: dict[str, Future[None]] = {}
"""By game, so that only the first lesson waits."""


class LessonConnection(DirectConnection):
    """The bots stop once there is a verdict. No clock runs."""

    seats = (PUPIL,)

    def __init__(self, lesson: AnyLesson) -> None:
        match = lesson.set_up()
        self.lesson, self._first_step = lesson, len(match.steps)
        bots = dict(open_box(match.game.name).bots)
        bots[_TUTOR] = lesson.tutor() or bots[STAND_IN]
        if rival := lesson.rival():
            bots |= {seat.kind: rival for seat in match.game.seats}
        super().__init__(Host(match), bots)

    def attempt(self, actions: int | None = None) -> Attempt[Any, Any]:
        """As it stood after so many actions of the match, or as it stands."""
        steps = self.host.match.steps[: None if actions is None else actions + 1]
        events = [event for step in steps[self._first_step :] for event in step.seen_by(PUPIL)]
        state = steps[-1].state
        return Attempt(self.game, self.game.view(state, PUPIL), events, self.game.outcome(state))

    def verdict(self) -> Verdict | None:
        verdict = self.lesson.judge(attempt := self.attempt())
        if verdict is None and attempt.outcome is not None:
            return Verdict(False, _("The race ended before you reached the goal."))
        return verdict

    @property
    def _has_own_action(self) -> bool:
        """Whether an undo would take back an action of this attempt, and not one of the setting up."""
        return (self.host.journal.entries[-1].undo_point or 0) >= self._first_step

    def undo(self, seat: int) -> None:
        if self._has_own_action:
            super().undo(seat)

    def hint(self, seat: int) -> Future[Action]:
        return self._bots.think(_TUTOR, seat)

    def warm_up(self, work: Callable[[], None]) -> Future[None]:
        if self.game.name not in _warming:
            _warming[self.game.name] = in_background(work)
        return _warming[self.game.name]

    def proceed(self) -> None:
        if self.verdict() is None:
            self._bots.let_one_act()
