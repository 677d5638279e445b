"""A player at the real window, on a virtual screen. Every press and key is a real X event, sent by xdotool.

    @pytest.mark.window
    def test_a_race(player):
        player.play(match)
        while player.wait_for_turn():
            player.click("Confirm")

The window lives in the test's own process, so a test can look at the match, and time passes only when it waits.
"""

import os
import shutil
import subprocess
import sys
import time
from contextlib import contextmanager

import pytest
from PIL import ImageGrab

from auriga.games.library import identify_board
from auriga.host.local import LocalConnection
from auriga.scene.page import Button
from auriga.scene.shapes import Placed, Text
from auriga.ui.pointer import DOUBLE_CLICK_SECONDS

PATIENCE = 300
"""Seconds to wait for a bot or for compiling, on a very busy machine."""
_KEYS = {"enter": "Return", "escape": "Escape", "backspace": "BackSpace", "pageup": "Prior", "pagedown": "Next"} | {
    name: name.title() for name in ("left", "right", "up", "down", "tab", "delete", "home", "end")
}


@contextmanager
def virtual_screen(width=1280, height=720):
    """Start an X server, and give its name."""
    reading, writing = os.pipe()
    command = ["Xvfb", "-displayfd", str(writing), "-screen", "0", f"{width}x{height}x24", "-nolisten", "tcp"]
    server = subprocess.Popen([*command, "-noreset"], pass_fds=[writing], stderr=subprocess.DEVNULL)
    os.close(writing)
    try:
        with os.fdopen(reading) as pipe:
            yield f":{int(pipe.readline())}"
    finally:
        server.terminate()
        server.wait()


@pytest.fixture(scope="session")
def x_display():
    if sys.platform != "linux":
        pytest.skip("the window tests need an X server")
    if missing := [tool for tool in ("Xvfb", "xdotool") if not shutil.which(tool)]:
        pytest.fail(f"{' and '.join(missing)} not found: run `python start.py --test`, which installs what is needed")
    with virtual_screen() as name:
        yield name


@pytest.fixture
def player(x_display, monkeypatch):
    monkeypatch.setenv("DISPLAY", x_display)
    monkeypatch.setenv("PYGLET_AUDIO", "silent")
    monkeypatch.setenv("AURIGA_SMOOTH", os.environ.get("AURIGA_SMOOTH", "0"))
    player = Player()
    yield player
    player.close()


def texts_in(shapes):
    for shape in shapes:
        if isinstance(shape, Text):
            yield shape
        elif isinstance(shape, Placed):
            yield from texts_in(shape.figure.shapes)


class Player:
    """Wherever a method takes `what`, give a button's label or any target, or a point of the board as a list."""

    def __init__(self):
        from auriga.server.window.embedded import EmbeddedNetwork
        from auriga.ui.app import App

        self.app = App(EmbeddedNetwork)
        self.window = None

    def show(self, screen):
        from auriga.view.launch import opened

        self.app.show(screen)
        if self.window is None:
            self.window = opened(self.app)
            self.window.native.set_location(0, 0)
            self._send("mousemove", 300, 20)
        self.surface.change()
        return screen

    def menu(self):
        self.app.show_menu()
        return self.show(self.app.screen)

    def play(self, match, path=None):
        from auriga.ui.screens.play import PlayScreen

        self.show(PlayScreen(self.app, LocalConnection(match, path)))
        return match

    def watch(self, match):
        from auriga.ui.screens.replay import ReplayScreen

        return self.show(ReplayScreen.of(self.app, match))

    def edit(self, board=None, game=None):
        from auriga.ui.screens.editor import EditorScreen

        return self.show(EditorScreen(self.app, identify_board(board, game)))

    def close(self):
        self.app.close()
        if self.window is not None:
            self.window.native.close()

    @property
    def surface(self):
        return self.window.surface

    @property
    def screen(self):
        return self.app.screen

    @property
    def turn(self):
        """The decision on the screen, with its `seat`, `view`, `draft` and `page()`."""
        return self.screen.decision

    @property
    def match(self):
        """The match behind the play screen, which only its host holds."""
        return self.screen.connection.host.match

    def wait(self, seconds):
        """Let so much of the window's time pass, at once."""
        while seconds > 0:
            self.surface.tick(min(seconds, 0.25))
            seconds -= 0.25

    def settle(self):
        """Let the view finish gliding, with the game's own time standing still."""
        assert self.surface.layout
        self.surface.camera.tick(1)
        self.surface.change()

    def wait_until(self, condition, step=0.25):
        deadline = time.monotonic() + PATIENCE
        while not condition():
            assert time.monotonic() < deadline, f"still waiting, at: {self.texts()}"
            self.wait(step)
            time.sleep(0.001)

    def wait_for_turn(self):
        """Wait until a person must decide (perhaps behind the curtain), and say so; False once the game is over."""
        self.wait_until(lambda: self.turn is not None or self.screen.dialog is not None)
        self.settle()
        return self.turn is not None

    def texts(self):
        """All the text on the screen."""
        return [text.text for layer in self.surface.layers() for text in texts_in(layer.shapes)]

    def reads(self, words):
        return words in " ".join(self.texts())

    def targets(self):
        """All that can be clicked."""
        return [spot.target for spot in self.surface.layout.spots() if not getattr(spot.control, "why_not", "")]

    def spot(self, what):
        spots = self.surface.layout.spots()
        found = [s for s in spots if s.target == what or (isinstance(s.control, Button) and s.control.label == what)]
        assert found, f"no {what!r} among {[getattr(s.control, 'label', s.target) for s in spots]}"
        return found[0]

    def pixel(self, what):
        layout = self.surface.layout
        x, y = layout.pane("board").on_screen(what) if isinstance(what, list) else self._inside(self.spot(what))
        width, height = self.window.native.get_size()
        scale = width / self.surface.screen.width
        return round(x * scale), round(height - y * scale)

    def hover(self, what):
        self._send("mousemove", *self.pixel(what))

    def click(self, what, button=1, times=1):
        """It is never taken for the second half of a double click."""
        self.surface.seconds += DOUBLE_CLICK_SECONDS + 0.01
        self._send("mousemove", *self.pixel(what), *["mousedown", button, "mouseup", button] * times)

    def hold(self, name, seconds):
        """Keep a key down for long enough that it repeats."""
        self._send("keydown", name)
        try:
            for _step in range(round(seconds / 0.05)):
                time.sleep(0.05)
                self._take_events()
                self.wait(0.25)
        finally:
            self._send("keyup", name)

    def drag(self, what, to, release=True):
        (x1, y1), (x2, y2) = self.pixel(what), self.pixel(to)
        self._send("mousemove", x1, y1, "mousedown", 1, "mousemove", x1 + 6, y1 + 6, "mousemove", x2, y2)
        if release:
            self.release()

    def release(self):
        self._send("mouseup", 1)

    def wheel(self, what, steps):
        button = 4 if steps > 0 else 5
        self._send("mousemove", *self.pixel(what), *["mousedown", button, "mouseup", button] * abs(steps))

    def key(self, *names):
        """Keys by our names for them, such as `enter`, `ctrl+z` and `shift+tab`."""
        for name in names:
            parts = [_KEYS.get(part, part.upper() if part[1:].isdigit() else part) for part in name.split("+")]
            self._send("key", "--delay", 0, "+".join(parts))

    def strike(self, *codes):
        """Keys by their codes, whatever the layout makes of them."""
        for code in codes:
            self._send("key", "--delay", 0, code)

    def focus(self, pointer):
        """Give the window the keyboard, as a window manager would, and move the pointer to a pixel."""
        self._send("windowfocus", self.window.native._window, "mousemove", *pointer)

    def type(self, text):
        self._send("type", "--delay", 0, text)

    def resize(self, width, height):
        self.window.native.set_size(width, height)
        self._send("mousemove", 2, 2)

    def paint(self):
        self.surface.needs_painting = True
        while self.surface.needs_painting:
            self.window.paint()

    def screenshot(self, path=None):
        """What the X server shows."""
        self.settle()
        self.paint()
        self._take_events()
        picture = ImageGrab.grab((0, 0, *self.window.native.get_size()), xdisplay=os.environ["DISPLAY"])
        if path:
            picture.save(path)
        return picture

    def _inside(self, spot):
        """The middle of a spot or, if that is covered or outside it, another point where a click would hit it."""
        left, bottom, _right, _top = bounds = spot.bounds
        shares = sorted(((a / 16, b / 16) for a in range(1, 16) for b in range(1, 16)), key=_from_the_middle)
        for across, up in shares:
            x, y = left + bounds.width * across, bottom + bounds.height * up
            around = [self.surface.layout.spot_at((x + dx, y + dy)) for dx in (-1, 1) for dy in (-1, 1)]
            if all(hit and hit.target == spot.target for hit in around):
                return x, y
        raise AssertionError(f"{spot.target!r} is covered, or out of sight")

    def _send(self, *words):
        subprocess.run(["xdotool", *map(str, words)], check=True)
        self._take_events()

    def _take_events(self):
        from pyglet.libs.x11 import xlib

        native = self.window.native
        xlib.XSync(native.display._display, False)
        native.dispatch_events()


def _from_the_middle(shares):
    return abs(shares[0] - 0.5) + abs(shares[1] - 0.5)
