"""What a browser sends. A target is named as in the frame that it was sent, and a point is in its scene's units."""

from typing import Annotated

from msgspec import Meta

from auriga.core.values import Value, snake_case

_Number = Annotated[float, Meta(ge=-1e7, le=1e7)]
_Point = tuple[_Number, _Number]
_Name = Annotated[str, Meta(max_length=200)]
_MOST_RESTORED = 100


class Hello(Value, frozen=True):
    """The first message. The token is a link's, or the host's key, or empty."""

    token: _Name
    language: _Name = "en"
    pace: float = 1.0
    name: _Name = ""
    offers_tutorial: bool = True
    lessons_passed: Annotated[tuple[_Name, ...], Meta(max_length=200)] = ()
    volume: int = 60
    muted: bool = False
    reduced_motion: bool | None = None
    prefers_reduced_motion: bool = False
    has_keyboard: bool = True
    seat: _Name | None = None
    """The token of the seat that this browser has taken with that invitation, if any."""


class _Input(Value, frozen=True, kw_only=True, tag=snake_case):
    question: int = 0
    """That of the frame which was on the screen."""


class Click(_Input, frozen=True):
    target: _Name | None
    at: _Point | None = None
    secondary: bool = False
    value: int | Annotated[str, Meta(max_length=2000)] | None = None
    """A stepper's step, a slider's value or an entry's text."""
    is_tap: bool = False
    """A finger on the board. It cannot hover, so it first shows what hovering would."""


class Hover(_Input, frozen=True):
    target: _Name | None
    at: _Point | None = None
    is_held: bool = False
    """A finger rests on it. If that shows something, lifting the finger is no click."""


class Grab(_Input, frozen=True):
    target: _Name
    at: _Point


class Drag(_Input, frozen=True):
    at: _Point
    over: _Name | None = None


class Release(_Input, frozen=True):
    at: _Point


class Drop(_Input, frozen=True):
    source: _Name
    target: _Name | None


class Wheel(_Input, frozen=True):
    steps: Annotated[float, Meta(ge=-20, le=20)]
    target: _Name | None = None


class Key(_Input, frozen=True):
    name: _Name
    shift: bool = False


Gesture = Click | Hover | Grab | Drag | Release | Drop | Wheel | Key


class Upload(_Input, frozen=True):
    target: _Name
    name: _Name
    data: bytes


class Restore(_Input, frozen=True):
    """After a reconnection: the gestures that had made the draft of a decision. They never play an action."""

    decision: int
    gestures: Annotated[list[Gesture], Meta(max_length=_MOST_RESTORED)]


class Visibility(_Input, frozen=True):
    """A tab that is out of sight skips the animations, and so is told of its turn at once."""

    is_visible: bool


class Motion(_Input, frozen=True):
    """The browser's own preference has changed."""

    is_reduced: bool


class Ping(_Input, frozen=True):
    pass


Input = Gesture | Upload | Restore | Visibility | Motion | Ping
