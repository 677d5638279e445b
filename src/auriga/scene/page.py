"""A screenful as plain data: the board, what to do next, and the panels round it. `layout` arranges it.

    +---------------------------------------------+----------+
    | title                         undo  menu    |          |
    +---------------------------------------------+  side    |
    |                   scene                     |          |
    +---------------------------------------------+----------+
    | prompt, detail                              |  log     |
    | tray, and rows of buttons                   |          |
    +---------------------------------------------+----------+

All its text is already translated.
"""

from collections.abc import Callable, Hashable
from dataclasses import dataclass

from auriga.scene.colours import GOLD, Tone
from auriga.scene.shapes import Bounds, Colour, Figure, Scene
from auriga.scene.sound.cues import Cue


@dataclass(frozen=True, slots=True)
class Button:
    label: str
    target: Hashable
    """What gestures call it; unique on its page."""
    key: str = ""
    """A `Key` name that presses it. It is shown on the button."""
    tip: str = ""
    why_not: str = ""
    """Greys it out, and says why."""
    selected: bool = False
    primary: bool = False
    """The button that confirms or goes on. Give it the key `enter`."""


@dataclass(frozen=True, slots=True)
class Row:
    """Buttons side by side, after a caption. They wrap if they must."""

    buttons: tuple[Button, ...]
    caption: str = ""


@dataclass(frozen=True, slots=True)
class Heading:
    text: str


@dataclass(frozen=True, slots=True)
class Label:
    text: str
    tone: Tone = "plain"


@dataclass(frozen=True, slots=True)
class Meter:
    """A named amount; with a bar if it has a `most`."""

    label: str
    value: float | str
    most: float = 0
    colour: Colour = GOLD


@dataclass(frozen=True, slots=True)
class Sheet:
    """One seat's name and figures, under its badge."""

    seat: int
    name: str
    status: str = ""
    """A few words at the right of the name, such as the place and the lap."""
    meters: tuple[Meter, ...] = ()
    """Side by side: five fit."""
    note: str = ""
    tip: str = ""
    active: bool = False
    out: bool = False
    remark: Label | None = None
    """A word after the name about the person, such as that they are away. The screen sets it, not the game."""
    place: str = ""
    """Such as "2nd". It stands where the badge would, since in a ranking a seat's number would be read as its rank."""
    aside: str = ""
    """Small, after the name."""
    has_badge: bool = False
    """Whether a sheet with a place shows its badge after the name, instead of an aside."""


@dataclass(frozen=True, slots=True)
class Picture:
    """A scene fitted into a panel. Its areas work like those of the board."""

    scene: Scene
    height: float
    """In the units of the layout, whose screen is 720 high."""


@dataclass(frozen=True, slots=True)
class Legend:
    """Pictures, each 1 across, with their meanings. A narrow screen may have fewer columns."""

    entries: tuple[tuple[Figure, str], ...]
    columns: int = 1


@dataclass(frozen=True, slots=True)
class Stepper:
    """A value between two arrows, which are clicked as `(target, -1)` and `(target, 1)`."""

    caption: str
    value: str
    target: Hashable
    tip: str = ""
    entry: "Entry | None" = None
    """Lets a value be typed over it."""


@dataclass(frozen=True, slots=True)
class Entry:
    """A line to type in. Each change is clicked as `(target, text)`."""

    text: str
    target: Hashable
    most_letters: int
    placeholder: str = ""
    icon: Figure | None = None
    lines: int = 1
    """With more than one, the text is wrapped, and its last lines are shown."""
    autofocus: bool = False
    """In a dialog of the window, it has the focus as it appears."""
    submit: Hashable = None
    """If it is given, it is clicked when the typing ends, and the entry is then emptied. Escape only empties it."""


TILE_ART = Bounds.centred((0, 0), 76, 42)


@dataclass(frozen=True, slots=True)
class Tile:
    """A button with a picture, which fills `TILE_ART`, and a word or two below that."""

    button: Button
    art: Figure
    note: Label | None = None


@dataclass(frozen=True, slots=True)
class Mat:
    """A player's own sheet, in parchment: a picture of what they have, and a tile for each thing that they may do."""

    picture: Picture
    tiles: tuple[Tile, ...]


Block = Mat | Row | Heading | Label | Sheet | Picture | Legend | Stepper | Entry


@dataclass(frozen=True, slots=True)
class Page:
    scene: Scene
    prompt: str = ""
    """What to do next, in one line."""
    detail: str = ""
    """What would come of the draft, or how to work the controls."""
    tone: Tone = "muted"
    """Of the detail."""
    controls: tuple[Block, ...] = ()
    """Below the board: rows of buttons, and a `Picture` for cards or dice."""
    side: tuple[Block, ...] = ()
    """Beside the board; it scrolls."""
    subject: Bounds | None = None
    """What a small screen closes in on. By default, it is all that the page adds to the plain board."""
    mover: Bounds | None = None
    """The piece that is to go to one of the squares. A small screen keeps it in sight with them, if it can."""


@dataclass(frozen=True, slots=True)
class Clip:
    """One part of an animation: `frame` gives the board for each moment from 0 to 1."""

    seconds: float
    frame: Callable[[float], Scene]
    caption: str = ""
    side: tuple[Block, ...] | None = None
    """The side panel meanwhile; by default as it was before the action."""
    cues: tuple[Cue, ...] = ()
    still: float = 1
    """The one moment that is shown when motion is reduced."""
    caption_from: float = 0
    """Until this moment dice are rolling, so the caption and the side panel wait."""
    focus: Bounds | None = None
    """What a small screen must keep in sight."""
    is_news: bool = False
    """It tells what the dice have done. On a shared screen no pace cuts it short, since a curtain may follow."""
    holds: bool = False
    """If it is an action's last clip, its last picture stays until the next action."""
