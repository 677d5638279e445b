"""Every screen of every game, in both languages: nothing overflows, shrinks away or stays in English."""

import re

import pytest

from auriga.core.i18n import LANGUAGES, speaking
from auriga.games.library import identify_board
from auriga.games.registry import GAMES, open_box
from auriga.host.journal import Journal
from auriga.host.local import LocalConnection
from auriga.scene.fonts import ALIGNED, text_width
from auriga.scene.shapes import Figure, Placed, Text
from auriga.ui.app import App
from auriga.ui.decision import OpenDecision
from auriga.ui.keyboard import Keyboard
from auriga.ui.screens.editor import EditorScreen
from auriga.ui.screens.play import PlayScreen
from auriga.ui.screens.replay import ReplayScreen
from auriga.ui.screens.workbench import PracticeScreen
from auriga.ui.surface import Surface
from tests.conformance import moments, random_match
from tools.translations import entries, folders

SMALLEST = 9.5
"""Of the text in a panel, on a screen 720 high."""


def screens(game):
    """The layers of each screen in turn."""
    app, box, board = App(), open_box(game), identify_board(None, game)
    app.show_menu()
    surface = Surface(app)

    def shown(screen):
        app.show(screen)
        surface.change()
        return surface.layers()

    for key in (str(list(GAMES).index(game) + 1), "f1"):
        Keyboard(surface).press(key)
        yield surface.layers()
    yield shown(EditorScreen(app, board))
    if box.practice:
        yield shown(PracticeScreen(app, board))
    for match in (random_match(box, seed) for seed in (0, 1)):
        replay, play = ReplayScreen.of(app, match), PlayScreen(app, LocalConnection(match))
        journal = Journal(match)
        for moment in moments(match, 25):
            replay.go_to(len(moment.steps) - 1)
            yield shown(replay)
            for seat in moment.to_act[:1]:
                play.decision = OpenDecision(play.display, journal.update(seat, len(moment.steps) - 1), None)
                yield shown(play)


def placed_texts(placed):
    for shape in placed.figure.shapes:
        if isinstance(shape, Text):
            yield shape, placed
        elif isinstance(shape, Placed):
            yield from placed_texts(shape.inside(placed))


def labels(game, language):
    """Each text once, with its placing and its layer."""
    with speaking(language):
        return {
            (text, placed.at, placed.scale): (text, placed, layer)
            for layers in screens(game)
            for layer in layers
            for text, placed in placed_texts(Figure(layer.shapes).place(layer.origin, scale=layer.scale))
        }.values()


def fits(text, placed, layer):
    width = text_width(text.text, text.size * placed.scale, text.font)
    left = placed.point(text.at)[0] - width * ALIGNED[text.align]
    return layer.clip.left <= left and left + width <= layer.clip.right and text.size * placed.scale >= SMALLEST


@pytest.mark.parametrize("game", GAMES)
def test_labels_fit_and_are_translated(game):
    both = labels(game, "en"), labels(game, "es")
    for each in both:
        in_panels = [label for label in each if not label[2].is_scene and label[0].text]
        assert len(in_panels) > 100
        assert {label[0].text for label in in_panels if not fits(*label)} == set()

    english, spanish = ({text.text for text, *_where in each} for each in both)
    known = [entry.msgstr for folder in folders() for entry in entries(folder).values()]
    boards = open_box(game).rules.board_format  # The names in a board's file are its author's, and stay as they are.
    known += [*(repr(boards.load(name)) for name in boards.shipped()), *LANGUAGES.values(), "Auriga Ctrl Esc"]
    assert words(english & spanish) - words(known) == set()


def words(texts):
    return {word.lower() for text in texts for word in re.findall(r"[^\W\d_]{3,}", re.sub("{.*?}", "", text))}
