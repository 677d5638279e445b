"""A lesson: the play screen, with a goal above the board and a coach in the prompt."""

from collections.abc import Callable, Hashable
from dataclasses import replace

from auriga.core.i18n import _
from auriga.games.box import Box
from auriga.games.lesson import Verdict
from auriga.host.lesson import LessonConnection
from auriga.scene.page import Button, Heading, Label, Page, Row
from auriga.ui.frame import Dialog, Frame, Title, do
from auriga.ui.screens.play import PlayScreen
from auriga.ui.screens.screen import Shell
from auriga.ui.tutorial import progress


class LessonScreen(PlayScreen):
    def __init__(self, app: Shell, box: Box, number: int, back: Callable[[], object], is_retry: bool = False) -> None:
        """`back` leaves the tutorial."""
        self.box, self.number, self.lesson, self._back = box, number, box.lessons[number], back
        self.verdict: Verdict | None = None
        """Set once all that led to it has been played out."""
        self._host = LessonConnection(self.lesson)
        super().__init__(app, self._host)
        if not is_retry:
            self.open_dialog(self._briefing)

    def title(self) -> str:
        count = _("Lesson {number} of {count}", number=self.number + 1, count=len(self.box.lessons))
        return "  ·  ".join((_(self.game.title) if self._is_only_one else count, _(self.lesson.title)))

    @property
    def _is_only_one(self) -> bool:
        return len(self.box.lessons) == 1

    def frame(self) -> Frame:
        frame, decision = super().frame(), self.decision
        attempt, draft = self._host.attempt(self.playback.shown), decision and decision.draft
        page = replace(frame.page, scene=frame.page.scene.under(self.lesson.marks(attempt, draft)))
        if self.verdict:
            page = self._judged(page, self.verdict)
        elif decision:
            page = replace(page, prompt=self.lesson.coach(attempt, draft) or page.prompt)
        again = Button(_("Start again"), do(self._open, self.number), "f5")
        return replace(
            frame,
            page=page,
            tools=(self._hint_button(), again, self.help_button(), self.menu_button()),
            above=(Label(_("Goal: {goal}", goal=self.lesson.goal(self.game)), "accent"),),
            focus=decision.focus() if decision else frame.focus,
            is_own_turn=decision is not None,
        )

    @property
    def question(self) -> Hashable:
        return super().question, self.verdict

    def tick(self, seconds: float) -> bool:
        """A browser's screens rest while nothing changes, so a rival that is thinking counts as a change."""
        return super().tick(seconds) or (not self.dialog and not self.is_paused and self._bot_to_act() is not None)

    def menu_button(self) -> Button:
        return Button(_("Leave"), do(self.go_back), "f10", _("Leave the tutorial. Passed lessons are remembered."))

    def go_back(self) -> None:
        self._back()

    def _advance(self, seconds: float) -> None:
        if (verdict := self._host.verdict()) is None:
            super()._advance(seconds)
            return
        self._read_updates()
        self.play_on(seconds)
        if not self.playback.lag and self.verdict is None:
            self.verdict = verdict
            if verdict.is_passed:
                self.app.sound(["cheer"])
                progress.note_passed(self.app, self.box, self.lesson)

    def _skip(self) -> None:
        super()._skip()
        if self._host.verdict():
            self.playback.catch_up()

    def _bot_to_act(self) -> int | None:
        return None if self.verdict else super()._bot_to_act()

    def _alarm(self) -> str:
        return ""

    def _judged(self, page: Page, verdict: Verdict) -> Page:
        again, is_last = do(self._open, self.number), self.number + 1 == len(self.box.lessons)
        following = do(self.go_back) if is_last else do(self._open, self.number + 1)
        if not verdict.is_passed:
            buttons = Button(_("Skip the lesson"), following, "n"), Button(_("Try again"), again, "enter", primary=True)
            return replace(page, prompt=_("Not quite."), detail=verdict.text, tone="bad", controls=(Row(buttons),))
        onward = Button(_("Go and race") if is_last else _("Next lesson"), following, "enter", primary=True)
        prompt = _("Well done! That was the last lesson.") if self.number and is_last else _("Well done!")
        row = Row((Button(_("Try again"), again, "r"), onward))
        return replace(page, prompt=prompt, detail=verdict.text, tone="good", controls=(row,))

    def _open(self, number: int) -> None:
        self.app.show(LessonScreen(self.app, self.box, number, self._back, is_retry=number == self.number))

    def _briefing(self) -> Dialog:
        parts = (*self.lesson.briefing(self.game), Heading(_("Goal")), Label(self.lesson.goal(self.game), "accent"))
        begin = Button(_("Begin"), do(self.close_dialog), "enter", primary=True)
        title = _(self.lesson.title) if self._is_only_one else f"{self.number + 1}. {_(self.lesson.title)}"
        return Dialog(Title(title), parts, (self.menu_button(), begin), 720)
