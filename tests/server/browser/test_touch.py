"""What the games show to a guest who has only fingers."""

import re

import pytest

from auriga.games.registry import GAMES, open_box
from auriga.games.road import events
from auriga.scene.extent import extent
from auriga.scene.gestures import set_by_touch
from auriga.scene.page import Label, Picture, Row
from auriga.scene.shapes import Bounds
from tests.conformance import moments, random_match

KEYS_AND_MOUSE = r"\b([Cc]lick|Enter\b|Backspace|keys|press [A-Z]\b|[Pp]oint(ing)? (at|or))"


@pytest.fixture
def by_touch():
    set_by_touch(True)
    yield
    set_by_touch(False)


def played(game):
    box = open_box(game)
    match = random_match(box, 0)
    return match, box.display(match.game)


def help_text(display):
    return " ".join(block.text for block in display.guide() if isinstance(block, Label))


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.usefixtures("by_touch")
def test_the_help_names_no_key_and_no_mouse(game):
    assert re.findall(KEYS_AND_MOUSE, help_text(played(game)[1])) == []


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.usefixtures("by_touch")
def test_nor_does_a_decision(game):
    match, display = played(game)
    views = [moment.view(seat) for moment in moments(match, 40) for seat in moment.to_act]
    pages = [display.page(view, display.draft(view, None)) for view in views]
    buttons = [button for page in pages for row in page.controls if isinstance(row, Row) for button in row.buttons]
    texts = {f"{page.prompt} {page.detail}" for page in pages} | {f"{each.tip} {each.why_not}" for each in buttons}
    assert buttons
    assert [text for text in texts if re.search(KEYS_AND_MOUSE, text)] == []


def test_with_a_keyboard_the_help_does():
    assert re.findall(KEYS_AND_MOUSE, help_text(played("road")[1]))


@pytest.mark.usefixtures("by_touch")
def test_roads_tray_holds_only_what_can_be_chosen():
    match, display = played("road")
    found = set()
    for moment in moments(match, 40):
        for view in map(moment.view, moment.to_act):
            trays = [
                each for each in display.page(view, display.draft(view, None)).controls if isinstance(each, Picture)
            ]
            found.add(frozenset(area.target[0] for tray in trays for area in tray.scene.areas))
    assert found == {frozenset(), frozenset({"die", "dashboard"}), frozenset({"die", "command"})}


def test_roads_round_banner_is_kept_in_sight():
    match, display = played("road")
    number, began = next(
        (number, event)
        for number, step in enumerate(match.steps)
        for event in step.events
        if number and isinstance(event, events.RoundBegan)
    )
    before, after = (match.game.view(match.steps[n].state, None) for n in (number - 1, number))
    (clip,) = display.animate(before, after, [began])
    title = next(shape for shape in clip.frame(1).shapes if getattr(shape, "text", "").startswith("Round"))
    assert Bounds.around([*clip.focus.corners, *extent(title).corners]) == clip.focus
    assert clip.focus.width < clip.frame(1).bounds.width / 3
