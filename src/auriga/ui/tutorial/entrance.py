"""The ways in to a game's tutorial from a menu or a lobby: a newcomer's offer, and a button for the list."""

from dataclasses import dataclass

from auriga.core.i18n import _
from auriga.games.box import Box
from auriga.scene.page import Button, Label, Row
from auriga.ui.frame import Bar, Columns, Dialog, Part, Title, do
from auriga.ui.screens.screen import Screen
from auriga.ui.tutorial import progress
from auriga.ui.tutorial.lesson import LessonScreen


@dataclass(frozen=True, slots=True)
class Entrance:
    screen: Screen
    """The one that shows it, and that the tutorial returns to."""
    box: Box

    def offer(self) -> tuple[Part, ...]:
        """A banner, until it is taken up or declined."""
        app = self.screen.app
        if not (self.box.lessons and app.settings.offers_tutorial):
            return ()
        words = Label(_("First time here? Learn by playing: it takes about five minutes."), "accent")
        decline = Button(_("No, thanks"), do(self._decline))
        accept = Button(_("Teach me"), do(self._begin, progress.next_lesson(app, self.box)), primary=True)
        return (Columns(((words,), (Bar((accept, decline), 34),)), (3, 2)),)

    def buttons(self) -> tuple[Button, ...]:
        """None for a game that has no lessons."""
        button = Button(_("Tutorial"), do(self.screen.open_dialog, self._list), "t", _("Short lessons with goals."))
        return (button,) if self.box.lessons else ()

    def _list(self) -> Dialog:
        app, box = self.screen.app, self.box
        rows: list[Part] = []
        for number, lesson in enumerate(box.lessons, 1):
            button = Button(f"{number}. {_(lesson.title)}", do(self._begin, number - 1), str(number)[: number < 10])
            passed = (Row((), _("Passed")),) if progress.is_passed(app, box, lesson) else ()
            rows.append(Columns(((Bar((button,), 38),), passed), (4, 1)))
        following = progress.next_lesson(app, box)
        begin = Button(_("Carry on") if following else _("Begin"), do(self._begin, following), "enter", primary=True)
        return Dialog(
            Title(_("Tutorial: {game}", game=_(box.rules.title))), (*rows,), (self.screen.close_button(), begin)
        )

    def _decline(self) -> None:
        progress.note_offer_answered(self.screen.app)

    def _begin(self, number: int) -> None:
        app = self.screen.app
        progress.note_offer_answered(app)
        self.screen.close_dialog()
        app.show(LessonScreen(app, self.box, number, lambda: app.show(self.screen)))
