"""The ways in to a tutorial and out of it, on the example game."""

import pytest

from auriga.core.files.folders import saves_folder
from auriga.scene.gestures import Click
from auriga.scene.page import Button
from auriga.ui.app import App
from auriga.ui.surface import Surface
from examples.dash.rules import Run
from tests.lessons import next_turn


def buttons(app):
    spots = Surface(app).layout.spots()
    return {spot.control.label: spot.target for spot in spots if isinstance(spot.control, Button)}


def press(app, *labels):
    for label in labels:
        app.screen.handle(Click(buttons(app)[label]))


def launched():
    app = App()
    app.show_menu()
    press(app, "Dash")
    return app


@pytest.mark.parametrize("answer", ["Teach me", "No, thanks"])
def test_the_offer_stands_until_it_is_answered(dash, answer):
    assert answer in buttons(launched())
    press(launched(), answer)
    assert answer not in buttons(launched())
    assert "Tutorial" in buttons(launched())


def test_a_failed_lesson_is_tried_again_and_a_passed_one_leads_back_to_the_menu(dash):
    app = launched()
    menu = app.screen
    press(app, "Tutorial", "1. The sprint", "Begin")
    while decision := next_turn(app.screen):
        app.screen.play(decision, Run(1))
    assert (app.screen.frame().page.prompt, App().settings.lessons_passed) == ("Not quite.", ())
    press(app, "Try again")
    while decision := next_turn(app.screen):
        app.screen.play(decision, Run(2))
    press(app, "Go and race")
    assert (app.screen, App().settings.lessons_passed) == (menu, ("dash/sprint",))
    assert not saves_folder().exists()
