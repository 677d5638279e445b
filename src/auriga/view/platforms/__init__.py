"""pyglet's window, mended on each platform so that all of them send the same events."""

import sys

import pyglet


def window_class() -> "type[pyglet.window.BaseWindow]":
    """It sends `on_frame` in place of `on_draw`, and shows nothing new unless it is flipped."""
    from auriga.view.platforms.common import Frames

    bases: tuple[type, ...] = (Frames, pyglet.window.Window)
    if sys.platform == "darwin":
        from auriga.view.platforms.macos import MacOS, quit_by_closing

        quit_by_closing()
        bases = (MacOS, *bases)
    elif sys.platform != "win32":
        from auriga.view.platforms.x11 import X11

        bases = (Frames, X11)
    native = type("NativeWindow", bases, {})
    native.register_event_type("on_frame")  # type: ignore[attr-defined]
    return native
