"""Which lessons have been passed. The settings keep it, and so a browser keeps its own."""

from auriga.core.errors import BadFile
from auriga.games.box import Box
from auriga.games.lesson import AnyLesson
from auriga.ui.screens.screen import Shell


def is_passed(app: Shell, box: Box, lesson: AnyLesson) -> bool:
    return _name(box, lesson) in app.settings.lessons_passed


def next_lesson(app: Shell, box: Box) -> int:
    """The first that has yet to be passed, or else the first of all."""
    return next((number for number, each in enumerate(box.lessons) if not is_passed(app, box, each)), 0)


def note_passed(app: Shell, box: Box, lesson: AnyLesson) -> None:
    if not is_passed(app, box, lesson):
        app.settings.lessons_passed += (_name(box, lesson),)
        _store(app)


def note_offer_answered(app: Shell) -> None:
    if app.settings.offers_tutorial:
        app.settings.offers_tutorial = False
        _store(app)


def _name(box: Box, lesson: AnyLesson) -> str:
    return f"{box.rules.name}/{lesson.key}"


def _store(app: Shell) -> None:
    """A disk that cannot be written must not stop the lesson."""
    try:
        app.settings.store()
    except BadFile as error:
        app.tell(str(error))
