"""Where pyglet's window on macOS differs from the others."""

from typing import Any

from pyglet.event import EventDispatcher

_TEXT = ("on_text", "on_text_motion", "on_text_motion_select")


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
