"""Keys as each platform sends them. X11's are real; the others' are fed in, in the order of pyglet's source."""

import subprocess
import sys
from unittest.mock import Mock

import pytest
from pyglet.event import EventDispatcher

from auriga.scene.gestures import Click
from auriga.ui.frame import do
from auriga.view.platforms.macos import MacOS, ask_before_terminating

ACUTE, A, B, J, Z, CTRL = 48, 38, 56, 44, 52, 37
"""Codes of keys, which stay the same in any layout. The first is ´ in the Spanish one."""


@pytest.fixture
def layout(player):
    yield lambda name: subprocess.run(["setxkbmap", name], check=True)
    subprocess.run(["setxkbmap", "us"], check=True)


@pytest.mark.window
@pytest.mark.parametrize("pointer", [(300, 20), (1279, 719)], ids=["inside", "outside"])
def test_accents_are_typed_wherever_the_pointer_is(player, layout, pointer):
    layout("es")
    lineup = player.menu().lineup
    player.click(do(lineup.rename, 0))
    player.resize(1200, 680)
    player.focus(pointer)
    player.strike(ACUTE, A, ACUTE, J, B)
    assert lineup.names[0] == "áj\u0301b"


@pytest.mark.window
def test_shift_tab_moves_the_focus_back(player):
    player.menu()
    player.key("tab")
    first = player.surface.focus
    player.key("tab", "shift+tab")
    assert player.surface.focus == first is not None


@pytest.mark.window
def test_shortcuts_work_on_a_russian_layout_and_names_stay_russian(player, layout, monkeypatch):
    layout("ru")
    menu, keys = player.menu(), []
    player.click(do(menu.lineup.rename, 0))
    player.strike(B, Z, f"{CTRL}+{A}", B)
    assert menu.lineup.names[0] == "и"
    player.key("escape")
    monkeypatch.setattr("auriga.ui.keyboard.Keyboard.press", lambda _self, name, shift=False: keys.append(name))
    player.strike(B, f"{CTRL}+{Z}")
    assert keys == ["b", "ctrl+z"]


@pytest.mark.window
def test_quitting_by_its_key_asks_about_unsaved_work(player):
    editor = player.edit("oval", "karts")
    editor.handle(Click((do(editor._rename), "Mine")))
    player.key("ctrl+q")
    assert player.reads("Save your changes?")
    assert player.app.is_running


@pytest.mark.window
def test_a_frame_with_nothing_new_is_not_flipped(player, monkeypatch):
    player.menu()
    player.screenshot()
    player.paint()
    native, flips = player.window.native, []
    monkeypatch.setattr(native, "flip", lambda: flips.append(1))
    monkeypatch.setattr(native, "_enable_event_queue", False)
    native.draw(1 / 60)
    assert not flips
    player.surface.change()
    native.draw(1 / 60)
    assert flips == [1]


class Cocoa(EventDispatcher):
    scale = 2

    def __init__(self):
        self.heard = []

    def dispatch_event(self, *event):
        self.heard.append(event)

    def set_mouse_position(self, x, y):
        self.heard.append((x, y))


class Mac(MacOS, Cocoa):
    pass


def test_on_macos_a_key_is_pressed_before_it_types_so_that_holding_it_answers_once():
    window, text, press, frame = Mac(), ("on_text", "n"), ("on_key_press", ord("n"), 0), ("on_frame", 0)
    for event in (text, press, text, frame):
        window.dispatch_event(*event)
    assert window.heard == [press, text, text, frame]


@pytest.mark.window
def test_on_macos_the_dock_s_quit_waits_for_an_answer_about_unsaved_work(player, monkeypatch):
    editor = player.edit("oval", "karts")
    editor.handle(Click((do(editor._rename), "Mine")))
    cocoapy = Mock()
    monkeypatch.setitem(sys.modules, "pyglet.libs.darwin.cocoapy", cocoapy)
    monkeypatch.setattr("pyglet.app.platform_event_loop", Mock())
    monkeypatch.setattr("signal.signal", Mock())
    ask_before_terminating(player.window.may_quit)
    _class, selector, should_terminate, _encoding = cocoapy.runtime.add_method.call_args.args
    assert (selector, should_terminate(0, 0, 0)) == ("applicationShouldTerminate:", 0)
    assert player.reads("Save your changes?")
    player.menu()
    assert should_terminate(0, 0, 0) == 1


def test_on_macos_the_wheel_turns_the_usual_way_and_the_pointer_goes_to_its_pixel():
    window = Mac()
    window.dispatch_event("on_mouse_scroll", 5, 6, 0, -0.3)
    window.set_mouse_position(1280, 720)
    assert window.heard == [("on_mouse_scroll", 5, 6, 0, 0.3), (640, 360)]
