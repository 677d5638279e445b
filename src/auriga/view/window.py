"""The pyglet window: it passes events to the pointer and the keyboard, and paints when something has changed."""

import unicodedata

import pyglet
from pyglet.event import EVENT_HANDLED
from pyglet.window import key, mouse

from auriga.scene.shapes import Point
from auriga.ui.app import App
from auriga.ui.keyboard import Keyboard
from auriga.ui.pointer import Pointer
from auriga.ui.screens.screen import Clipboard
from auriga.ui.surface import Surface
from auriga.view.painter import Painter
from auriga.view.speaker import SystemSpeaker

_KEYS = {
    key.TAB: "tab",
    key.ENTER: "enter",
    key.NUM_ENTER: "enter",
    key.ESCAPE: "escape",
    key.DELETE: "delete",
    key.HOME: "home",
    key.END: "end",
    key.PAGEUP: "pageup",
    key.PAGEDOWN: "pagedown",
} | {key.F1 + n: f"f{n + 1}" for n in range(12)}
_REPEATING = {
    key.MOTION_LEFT: "left",
    key.MOTION_RIGHT: "right",
    key.MOTION_UP: "up",
    key.MOTION_DOWN: "down",
    key.MOTION_BACKSPACE: "backspace",
}
_COMMAND = key.MOD_CTRL | key.MOD_COMMAND
_LONGEST_TICK = 0.25
"""After a stall, an animation or a countdown goes on from about where it was."""


class _SystemClipboard(Clipboard):
    def __init__(self, native: pyglet.window.BaseWindow) -> None:
        self._native = native

    def read(self) -> str:
        return self._native.get_clipboard_text() or ""

    def write(self, text: str) -> None:
        self._native.set_clipboard_text(text)


class Window:
    def __init__(self, app: App, native: pyglet.window.BaseWindow) -> None:
        self.surface = Surface(app)
        self.native = native
        self._pointer, self._keyboard = Pointer(self.surface), Keyboard(self.surface)
        self._painter, self._painted = Painter(), app.screen
        self._held = self._last_pressed = 0
        app.clipboard, app.speaker = _SystemClipboard(native), SystemSpeaker()
        self._was_resized = False
        self._scale = self.surface.resize(*native.get_size())
        native.push_handlers(self)

    def on_frame(self, seconds: float) -> None:
        self.surface.tick(min(seconds, _LONGEST_TICK))
        if not self.surface.app.is_running:
            pyglet.app.exit()
        elif self.surface.needs_painting:
            self.paint()

    def paint(self) -> None:
        # Some drivers learn of a new size only as a frame is shown, so that frame is painted again.
        self.surface.needs_painting, self._was_resized = self._was_resized, False
        self.native.switch_to()
        # On a high-density display there are more pixels than the units that the pointer moves in.
        pixels = self.native.get_framebuffer_size()
        self._painter.paint(self.surface.layers(), pixels, pixels[0] / self.surface.screen.width)
        self.native.flip()
        if self._painted is not self.surface.app.screen:  # Or each board that was ever shown would stay in memory.
            self._painted = self.surface.app.screen
            self._painter.canvas.forget_the_rest()
        if self.surface.must_park_pointer:
            self.surface.must_park_pointer = False
            self.native.set_mouse_position(self.native.width // 2, self.native.height // 2)  # type: ignore[attr-defined]

    def _point(self, x: float, y: float) -> Point:
        return x / self._scale, y / self._scale

    def on_resize(self, _width: int, _height: int) -> bool:
        self._scale = self.surface.resize(*self.native.get_size())
        self._was_resized = True
        return EVENT_HANDLED

    def on_expose(self) -> None:
        self.surface.needs_painting = True

    def on_close(self) -> bool:
        self.surface.app.screen.leave(self.surface.app.quit)
        self.surface.change()
        return EVENT_HANDLED

    def may_quit(self) -> bool:
        """The system is about to end the process. Put everything away, or else ask about what would be lost."""
        self.on_close()
        if self.surface.app.is_running:
            return False
        self.surface.app.close()
        return True

    def on_mouse_motion(self, x: int, y: int, *_rest: int) -> None:
        self._pointer.move(self._point(x, y))

    on_mouse_drag = on_mouse_motion

    def on_mouse_press(self, x: int, y: int, button: int, _modifiers: int) -> None:
        self._pointer.press(self._point(x, y), secondary=button != mouse.LEFT)

    def on_mouse_release(self, x: int, y: int, _button: int, _modifiers: int) -> None:
        self._pointer.release(self._point(x, y))

    def on_mouse_scroll(self, x: int, y: int, _across: float, up: float) -> None:
        if up:
            self._pointer.wheel(self._point(x, y), up, only_zoom=bool(self._held))

    def on_key_press(self, symbol: int, modifiers: int) -> bool:
        self._last_pressed = symbol
        self._keyboard.key_down()
        if symbol in (key.LCTRL, key.RCTRL, key.LCOMMAND, key.RCOMMAND):
            self._held = symbol
        elif symbol == key.F11:
            self.native.set_fullscreen(not self.native.fullscreen)
        elif symbol == key.Q and modifiers & _COMMAND and not modifiers & key.MOD_ALT:
            self.on_close()
        elif modifiers & _COMMAND and not modifiers & key.MOD_ALT:  # Ctrl with Alt is AltGr, which types.
            self._keyboard.press(f"ctrl+{key.symbol_string(symbol).lower()}", bool(modifiers & key.MOD_SHIFT))
        elif symbol in _KEYS:
            self._keyboard.press(_KEYS[symbol], bool(modifiers & key.MOD_SHIFT))
        return EVENT_HANDLED

    def on_key_release(self, symbol: int, _modifiers: int) -> None:
        if symbol == self._last_pressed:
            self._keyboard.key_up()
        if symbol == self._held:
            self._held = 0

    def on_deactivate(self) -> None:
        self._keyboard.key_up()
        self._held = 0

    def on_text(self, text: str) -> None:
        latin = chr(self._last_pressed) if self._last_pressed in range(key.A, key.Z + 1) else ""
        for letter in filter(str.isprintable, unicodedata.normalize("NFC", text)):
            self._keyboard.type(letter, latin)

    def on_text_motion(self, motion: int, shift: bool = False) -> None:
        if motion in _REPEATING and not self._held:
            self._keyboard.press(_REPEATING[motion], shift)

    def on_text_motion_select(self, motion: int) -> None:
        self.on_text_motion(motion, shift=True)
