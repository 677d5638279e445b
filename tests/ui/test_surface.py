"""Pointer and keyboard on a page of every kind of control, with no window."""

import pytest

from auriga.scene.draw import badge
from auriga.scene.gestures import Click, Drag, Drop, Grab, Hover, Key, Release, Wheel
from auriga.scene.page import Button, Entry, Label, Page, Picture, Row
from auriga.scene.shapes import Area, Bounds, Scene
from auriga.ui.app import App
from auriga.ui.frame import Frame, Slider, do
from auriga.ui.keyboard import Keyboard
from auriga.ui.pointer import Pointer
from auriga.ui.screens.screen import Screen
from auriga.ui.surface import Surface
from auriga.view.atlas import Atlas
from auriga.view.canvas import Canvas
from tests.window import texts_in

BOARD = Scene(
    Bounds(0, 0, 200, 100),
    (),
    (
        Area("west", Bounds(10, 40, 30, 60).corners, tip="Go west"),
        Area("east", Bounds(170, 40, 190, 60).corners),
        Area("north", Bounds(90, 80, 110, 95).corners, grip=True),
    ),
)
TRAY = Scene(Bounds(0, 0, 10, 1), (), (Area("card", Bounds(0, 0, 1, 1).corners, carry=badge(0)),))


class Probe(Screen):
    def __init__(self, app):
        super().__init__(app)
        self.gestures, self.name, self.number = [], "", 0

    def frame(self):
        row = Row((Button("No", "no", "n", why_not="Too costly."), Button("Go", "go", "enter", primary=True)))
        side = (*[Label("line")] * 60, Row((Button("Far", "far"),)))
        return Frame(
            Page(BOARD, controls=(Picture(TRAY, 40), row), side=side),
            below=(Entry(self.name, do(self.set, "name"), 5), Slider(self.number, 10, do(self.set, "number"))),
        )

    def set(self, attribute, value):
        setattr(self, attribute, value)

    def react(self, gesture):
        if not isinstance(gesture, Hover):
            self.gestures.append(gesture)
        return not isinstance(gesture, Key | Wheel)


class Rig:
    def __init__(self):
        app = App()
        app.show(Probe(app))
        self.surface, self.screen = Surface(app), app.screen
        self.pointer, self.keyboard = Pointer(self.surface), Keyboard(self.surface)

    def at(self, target):
        return self.surface.layout.find(target).bounds.centre

    def on_board(self, x, y):
        return self.surface.layout.pane("board").on_screen((x, y))

    def drag(self, start, end):
        self.pointer.press(start)
        self.pointer.move(end)
        self.pointer.release(end)

    def keys(self, *names):
        for name in names:
            self.keyboard.press(name)

    def reads(self, words):
        return any(words in text.text for layer in self.surface.layers() for text in texts_in(layer.shapes))


@pytest.fixture
def rig():
    return Rig()


def about(x, y):
    return pytest.approx((x, y), abs=1e-6)


@pytest.mark.parametrize("size", [(1280, 720), (3840, 2160), (700, 1000)])
def test_a_drag_reports_points_of_the_board_at_any_size_and_zoom(rig, size):
    rig.surface.resize(*size)
    rig.pointer.wheel(rig.on_board(100, 90), 2)
    rig.drag(rig.on_board(100, 90), rig.on_board(120, 70))
    assert rig.screen.gestures[1:] == [
        Grab("north", about(100, 90)),
        Drag("north", about(120, 70)),
        Release("north", about(120, 70)),
    ]


def test_a_shaky_click_is_still_a_click(rig):
    x, y = rig.at("west")
    rig.drag((x, y), (x + 2, y - 2))
    assert rig.screen.gestures == [Click("west", about(20, 50))]


def test_a_card_is_carried_from_a_panel_to_the_board(rig):
    rig.drag(rig.at("card"), rig.at("east"))
    assert rig.screen.gestures == [Drop("card", "east")]
    assert rig.surface.carried is None


def test_the_wheel_zooms_about_the_pointer_and_the_bare_board_pans(rig):
    point, width = rig.on_board(60, 30), rig.surface.layout.find("west").bounds.width
    rig.pointer.wheel(point, 3)
    assert rig.on_board(60, 30) == about(*point)
    assert rig.surface.layout.find("west").bounds.width > 1.5 * width
    rig.drag(point, (point[0] + 30, point[1]))
    assert rig.on_board(60, 30) == about(point[0] + 30, point[1])
    rig.keys("0")
    assert rig.on_board(60, 30) == about(*point)


def test_a_greyed_button_says_why_and_does_nothing(rig):
    rig.keyboard.type("N")
    assert rig.screen.gestures == []
    assert rig.reads("Too costly.")


def test_a_tip_shows_once_the_pointer_has_rested(rig):
    rig.pointer.move(rig.at("west"))
    assert not rig.reads("Go west")
    rig.surface.tick(1)
    assert rig.reads("Go west")


def test_arrows_move_the_focus_and_enter_chooses_it_or_else_goes_on(rig):
    rig.keys("tab", "right", "enter", "escape", "enter")
    clicks = [gesture.target for gesture in rig.screen.gestures if isinstance(gesture, Click)]
    assert clicks == ["east", "go"]


def test_the_focus_scrolls_a_panel_to_what_it_is_on(rig):
    assert rig.surface.layout.spot_at(rig.at("far")) is None
    rig.keyboard.press("tab", shift=True)
    assert rig.surface.layout.spot_at(rig.at("far")).target == "far"


def test_an_entry_takes_letters_that_are_otherwise_keys(rig):
    entry = rig.at(do(rig.screen.set, "name"))
    rig.drag(entry, entry)
    for letter in "Ñn0+xyz":
        rig.keyboard.type(letter)
    rig.keys("backspace")
    assert (rig.screen.name, rig.screen.gestures, rig.surface.camera.zoom) == ("Ñn0+", [], 1)


def test_all_of_an_entry_is_selected_copied_and_replaced(rig):
    rig.screen.name = "Old"
    entry = rig.at(do(rig.screen.set, "name"))
    rig.drag(entry, entry)
    rig.keys("ctrl+a", "ctrl+c")
    rig.keyboard.type("N")
    rig.keys("ctrl+v", "ctrl+a", "right", "backspace")
    assert rig.screen.name == "NOl"
    rig.keys("ctrl+a", "backspace")
    assert rig.screen.name == ""


def test_a_trackpad_s_small_turns_add_up_to_steps(rig):
    for part in [0.1] * 25 + [-0.5] * 2:
        rig.pointer.wheel(rig.on_board(100, 20), part)
    assert [gesture.steps for gesture in rig.screen.gestures] == [1, 1, -1]


def test_a_slider_follows_the_pointer_past_its_end(rig):
    middle = rig.at(do(rig.screen.set, "number"))
    rig.pointer.press(middle)
    assert rig.screen.number == 5
    rig.pointer.move((5000, 0))
    assert rig.screen.number == 10


def test_nothing_answers_behind_a_dialog(rig):
    west = rig.at("west")
    rig.keys("escape")
    rig.drag(west, west)
    rig.keyboard.type("n")
    assert rig.screen.gestures == [Key("escape")]
    assert rig.reads("Paused")


def test_text_that_overfills_the_atlas_is_still_all_drawn(rig):
    roomy, _calls = Canvas(Atlas(2048)).compose(rig.surface.layers(), 3)
    cramped, _calls = Canvas(Atlas(96)).compose(rig.surface.layers(), 3)
    assert sum(map(len, cramped)) == sum(map(len, roomy))
