"""Where pyglet's window on macOS differs from the others."""

import signal
from collections.abc import Callable
from typing import Any

from pyglet.event import EventDispatcher

_TEXT = ("on_text", "on_text_motion", "on_text_motion_select")
_CANCEL, _TERMINATE = 0, 1
"""The replies to `applicationShouldTerminate:`."""
_methods: list[object] = []
"""Objective-C holds no reference to the Python functions that it calls."""


class MacOS(EventDispatcher):
    scale: float
    _early: tuple[tuple[Any, ...], ...] = ()
    """Text comes before the press of its key here, and after it elsewhere. It waits for that, or for a frame."""

    def dispatch_event(self, name: str, *details: Any) -> bool | None:
        if name in _TEXT:
            self._early += ((name, *details),)
            return None
        if name == "on_mouse_scroll":
            x, y, across, down = details
            details = x, y, across, -down
        if name != "on_key_press":
            self._send_text()
        handled = super().dispatch_event(name, *details)
        self._send_text()
        return handled

    def _send_text(self) -> None:
        early, self._early = self._early, ()
        for event in early:
            super().dispatch_event(*event)

    def set_mouse_position(self, x: float, y: float) -> None:
        """In pixels, like all else. pyglet wants points here, of which a Retina display has half as many."""
        super().set_mouse_position(x / self.scale, y / self.scale)  # type: ignore[misc]


def quit_by_closing() -> None:
    """The menu's Quit would end the process unasked. Have it close the window, and leave Cmd+Q to the window too."""
    import pyglet.app
    from pyglet.libs.darwin import cocoapy

    menu = pyglet.app.platform_event_loop.NSApp.mainMenu().itemAtIndex_(0).submenu()  # type: ignore[attr-defined]
    item = menu.itemAtIndex_(menu.numberOfItems() - 1)
    item.setAction_(cocoapy.get_selector("performClose:"))  # type: ignore[attr-defined]
    item.setKeyEquivalent_(cocoapy.get_NSString(""))  # type: ignore[no-untyped-call]


def ask_before_terminating(may_quit: Callable[[], bool]) -> None:
    """The Dock's Quit and logging out first ask the application's delegate, and pyglet's has no answer. Give it one."""
    import pyglet.app
    from pyglet.libs.darwin.cocoapy import runtime

    def reply(_delegate: int, _selector: int, _sender: int) -> int:
        return _TERMINATE if may_quit() else _CANCEL

    application = pyglet.app.platform_event_loop.NSApp  # type: ignore[attr-defined]
    if not (delegate := application.delegate()):
        return
    # The encoding: it gives an unsigned long, and takes an object, a selector and an object.
    _methods.append(runtime.add_method(delegate.objc_class.ptr, "applicationShouldTerminate:", reply, b"L@:@"))  # type: ignore[no-untyped-call]
    application.setDelegate_(delegate)  # In case it has noted what its delegate answers.
    for number in (signal.SIGINT, signal.SIGTERM):  # pyglet makes them a Quit too, which could now be refused.
        signal.signal(number, signal.SIG_DFL)
