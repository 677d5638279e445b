"""What a player does with pointer and keys. A point is in the units of the scene that it is over."""

from collections.abc import Hashable
from contextvars import ContextVar
from dataclasses import dataclass

from auriga.scene.shapes import Point


@dataclass(frozen=True, slots=True)
class Click:
    """A button or area was clicked, or chosen by its key, or by Enter while it had the focus.

    `target` is None for a click on the bare board, and `at` is None for a button.
    """

    target: Hashable
    at: Point | None = None
    secondary: bool = False
    """The right mouse button, or Shift with Enter."""


@dataclass(frozen=True, slots=True)
class Hover:
    """The pointer or the focus is on a button or area, or on neither if `target` is None."""

    target: Hashable
    at: Point | None = None


@dataclass(frozen=True, slots=True)
class Grab:
    """A drag began on an area with a `grip`, at the point where the button went down."""

    target: Hashable
    at: Point


@dataclass(frozen=True, slots=True)
class Drag:
    target: Hashable
    """What was grabbed."""
    at: Point
    over: Hashable = None
    """What is under the pointer now."""


@dataclass(frozen=True, slots=True)
class Release:
    target: Hashable
    at: Point


@dataclass(frozen=True, slots=True)
class Drop:
    """An area with a `carry` was dragged onto a button or area, or onto nothing if `target` is None."""

    source: Hashable
    target: Hashable


@dataclass(frozen=True, slots=True)
class Wheel:
    """The wheel turned over the board; up is positive. If the page has no use for it, the view zooms."""

    steps: float
    target: Hashable = None


@dataclass(frozen=True, slots=True)
class Key:
    """A key that no button claims: `a`, `7`, `left`, `up`, `space`, `enter`, `escape`, `backspace`, `delete`.

    If the page has no use for them, arrows move the focus and Escape opens the menu. The window keeps
    Tab, `h`, `+`, `-`, `0`, Page Up and Down, the function keys and everything with Ctrl for itself.
    """

    name: str
    shift: bool = False


Gesture = Click | Hover | Grab | Drag | Release | Drop | Wheel | Key

_by_touch = ContextVar("by_touch", default=False)
"""Like the language, it belongs to the caller: each of a server's guests has their own."""


def is_by_touch() -> bool:
    """Whether gestures come from fingers alone. A page then names no keys, and may have to fit a phone."""
    return _by_touch.get()


def set_by_touch(by_touch: bool) -> None:
    _by_touch.set(by_touch)
