"""Keys under X11: accents, Shift+Tab, and shortcuts on a layout with no Latin letters."""

from ctypes import byref, c_int, create_string_buffer

from pyglet.libs.x11 import xlib
from pyglet.window import key
from pyglet.window.xlib import XlibWindow

_SHIFT_TAB = 0xFE20
_LATIN_1 = range(0x100)
_FUNCTION_KEYS = range(0xFF00, 0x10000)
_LETTER_AT = {
    first + n: ord(letter)
    for first, row in ((24, "qwertyuiop"), (38, "asdfghjkl"), (52, "zxcvbnm"))
    for n, letter in enumerate(row)
}
"""By the code of each key, the letter that it has in the US layout."""


class X11(XlibWindow):
    def _event_text_symbol(self, ev: xlib.XEvent) -> tuple[str | None, int]:
        """What a key types, and its symbol. pyglet's own fails on a text of two characters, as ´ with j is."""
        # With the pointer inside, the event names an inner window, which the input method would not listen to.
        ev.xkey.window = self._window
        text, symbol = create_string_buffer(128), xlib.KeySym()
        count = xlib.XLookupString(ev.xkey, text, len(text), byref(symbol), None)
        pressed = _key(symbol.value, ev.xkey.keycode)
        if xlib.XFilterEvent(ev, 0) or ev.type != xlib.KeyPress:
            return None, pressed
        if not self._x_ic:
            return text.raw[:count].decode("latin-1"), pressed
        count = xlib.Xutf8LookupString(self._x_ic, ev.xkey, text, len(text), None, byref(c_int()))
        return text.raw[:count].decode(errors="ignore").strip("\0"), pressed


def _key(symbol: int, code: int) -> int:
    if not code:  # The input method has made this event up, to carry a composed letter.
        return 0
    if symbol == _SHIFT_TAB:
        return key.TAB
    if symbol in _LATIN_1:
        return ord(chr(symbol).lower())
    return symbol if symbol in _FUNCTION_KEYS else _LETTER_AT.get(code, key.user_key(code))
