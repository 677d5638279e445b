"""What a screen shows, as plain data: a game's `Page` with the title, tools, log and dialog round it."""

from collections.abc import Callable, Hashable, Sequence
from dataclasses import dataclass
from typing import TypeVar

from auriga.scene.page import Block, Button, Label, Page
from auriga.scene.shapes import Bounds, Figure, Scene

T = TypeVar("T")

NO_BOARD = Scene(Bounds(0, 0, 1, 1), ())


@dataclass(frozen=True, slots=True)
class Do:
    """The target of one of the window's own controls: a method to call, and its first arguments.

    A stepper, slider or entry adds its step, value or text as one more argument.
    """

    method: Callable[..., object]
    arguments: tuple[Hashable, ...] = ()


def do(method: Callable[..., object], *arguments: Hashable) -> Do:
    return Do(method, arguments)


def stepped(values: Sequence[T], value: T, steps: int) -> T:
    """Where a stepper's arrows lead."""
    return values[(values.index(value) + steps) % len(values)] if value in values else values[0]


@dataclass(frozen=True, slots=True)
class Copy:
    """The target of a button that puts text on the clipboard. A browser must do that within the click itself."""

    text: str


@dataclass(frozen=True, slots=True)
class PickFile:
    """The target of a button that opens a browser's file chooser. `take` is also given the file's name and bytes."""

    take: Do
    endings: str


@dataclass(frozen=True, slots=True)
class Title:
    text: str
    size: float = 30
    icon: Figure | None = None
    """1 across, before the text."""


@dataclass(frozen=True, slots=True)
class Slider:
    """A whole number from 0 to `most`. Each change is clicked as `(target, value)`."""

    value: int
    most: int
    target: Hashable


@dataclass(frozen=True, slots=True)
class Columns:
    """Stacks of blocks side by side, each with its share of the width."""

    stacks: tuple[tuple["Part", ...], ...]
    shares: tuple[float, ...]


@dataclass(frozen=True, slots=True)
class Bar:
    """Buttons that share the whole width equally."""

    buttons: tuple[Button, ...]
    height: float = 46


@dataclass(frozen=True, slots=True)
class Divider:
    """A thin line between the rows of a list."""


Part = Block | Title | Slider | Columns | Bar | Divider


@dataclass(frozen=True, slots=True)
class Dialog:
    """A box in the middle of the screen. Nothing behind it answers, and what does not fit in it scrolls."""

    title: Title
    parts: tuple[Part, ...]
    buttons: tuple[Button, ...]
    width: float = 560
    curtain: bool = False
    """Whether it hides all that is behind it."""


@dataclass(frozen=True, slots=True)
class Frame:
    page: Page
    title: str = ""
    tools: tuple[Button, ...] = ()
    """At the right of the top bar."""
    controls_height: float = 0
    above: tuple[Part, ...] = ()
    """Between the top bar and the board."""
    below: tuple[Part, ...] = ()
    """After the page's own controls."""
    beside: tuple[Part, ...] = ()
    """Before the page's own side panel."""
    side_width: float = 300
    log: tuple[Label, ...] | None = None
    alarm: str = ""
    """Stands out in the top bar, such as a countdown."""
    dialog: Dialog | None = None
    is_own_turn: bool = False
    """A browser then marks its tab, and chimes."""
    focus: Bounds | None = None
    """The part of the board that a decision is about. A small screen closes in on it."""
