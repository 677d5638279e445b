"""Opening the window, or saying why there can be none."""

import os
import sys
from typing import TYPE_CHECKING

import pyglet

from auriga.core.errors import NoWindow
from auriga.core.i18n import _
from auriga.ui.app import App
from auriga.ui.layout.arrange import LEAST_HEIGHT, LEAST_WIDTH
from auriga.view.platforms import macos, window_class

if TYPE_CHECKING:
    from pyglet.display.base import Screen

    from auriga.view.window import Window

SWITCH_SECONDS = 0.0002
"""How long a thread that compiles or thinks may keep the interpreter. A frame waits so long at each call to OpenGL."""


def run(app: App) -> None:
    """Show the app until it is closed. Raises `NoWindow`."""
    window = opened(app)
    if sys.platform == "darwin":
        macos.ask_before_terminating(window.may_quit)
    sys.setswitchinterval(SWITCH_SECONDS)
    try:
        pyglet.app.run(1 / 60)
    finally:
        window.native.close()


def opened(app: App) -> "Window":
    try:
        screen = pyglet.display.get_display().get_default_screen()
    except Exception as error:  # Each platform's library fails in its own way.
        raise NoWindow(_("There is no display to open a window on ({reason}).", reason=error)) from error
    try:
        from auriga.view.window import Window

        return Window(app, _native_window(screen))
    except Exception as error:
        raise NoWindow(_("The window needs OpenGL 3.3, which did not start ({reason}).", reason=error)) from error


def _native_window(screen: "Screen") -> "pyglet.window.BaseWindow":
    # Smooth edges are slow where OpenGL is done in software; AURIGA_SMOOTH=0 goes without.
    smooth = {} if os.environ.get("AURIGA_SMOOTH") == "0" else {"sample_buffers": 1, "samples": 4}
    wanted = pyglet.gl.Config(double_buffer=True, major_version=3, minor_version=3, **smooth)  # type: ignore[abstract]
    try:
        config = screen.get_best_config(wanted)
    except pyglet.window.NoSuchConfigException:
        config = None
    fit = min(screen.width / LEAST_WIDTH, screen.height / LEAST_HEIGHT)
    times = max(0.85 * fit, min(fit, 1))
    native = window_class()(
        round(LEAST_WIDTH * times), round(LEAST_HEIGHT * times), "Auriga", resizable=True, config=config
    )
    native.set_minimum_size(LEAST_WIDTH // 2, LEAST_HEIGHT // 2)
    return native
