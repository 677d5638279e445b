"""Every lesson of every game."""

import pytest

from auriga.core.i18n import LANGUAGES, speaking
from auriga.games.registry import GAMES, open_box
from auriga.ui.app import App
from auriga.ui.surface import Surface
from auriga.ui.tutorial.lesson import LessonScreen
from tests.lessons import next_turn

LESSONS = [(game, number) for game in GAMES for number in range(len(open_box(game).lessons))]
LONGEST_COACHING = 150
"""Letters. More would be too small to read in the prompt's one line."""


@pytest.mark.parametrize(("game", "number"), [*LESSONS, ("dash", 0)])
def test_following_the_hints_passes_it(dash, game, number):
    app = App()
    app.show(screen := LessonScreen(app, open_box(game), number, back=app.quit))
    surface, coaching = Surface(app), set()
    assert surface.layers()
    screen.close_dialog()
    while decision := next_turn(screen):
        action = screen.connection.hint(decision.seat).result()
        for draft in (decision.draft, screen.display.hint(decision.view, decision.draft, action)[0]):
            decision.draft = draft
            for language in LANGUAGES:
                with speaking(language):
                    coaching.add(screen.frame().page.prompt)
        screen.play(decision, action)
    assert screen.verdict.is_passed, screen.verdict.text
    assert [text for text in coaching if not 0 < len(text) <= LONGEST_COACHING] == []
    assert App().settings.lessons_passed == (f"{game}/{screen.lesson.key}",)


@pytest.mark.parametrize("game", GAMES)
def test_lessons_are_remembered_apart(game):
    keys = [lesson.key for lesson in open_box(game).lessons]
    assert len(set(keys)) == len(keys)
