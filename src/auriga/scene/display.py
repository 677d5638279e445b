"""What a game must offer to be shown, played and printed. All of it is pure, and is tested with no display."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, ClassVar, Generic, NamedTuple, TypeVar

from auriga.core.game import AnyGame
from auriga.core.values import Action, Event, View
from auriga.scene.gestures import Gesture
from auriga.scene.page import Block, Clip, Page, Sheet
from auriga.scene.shapes import Bounds, Figure, Placed, Point, Scene, Shape

GameT = TypeVar("GameT", bound=AnyGame)
ViewT = TypeVar("ViewT", bound=View)
DraftT = TypeVar("DraftT")


@dataclass(frozen=True, slots=True)
class Piece:
    """Something to print and cut out, in millimetres at true scale."""

    name: str
    art: Figure
    outlines: tuple[tuple[Point, ...], ...]
    """The closed lines to cut along."""
    copies: int = 1
    scores: tuple[tuple[Point, ...], ...] = ()
    """Open lines that a laser cutter marks without cutting through, such as a template's sections."""
    joints: tuple[tuple[Point, Point], ...] = ()
    """Lines right across it, in order, at which it is best cut if it is too large for a page."""
    pitch: float = 0
    """The side of its squares, if it has any. Other cuts then run between them."""
    spared: tuple[tuple[Point, ...], ...] = ()
    """Closed lines round what a piece that needs several pages can do without, to spare paper."""

    @property
    def bounds(self) -> Bounds:
        return Bounds.around(point for outline in self.outlines for point in outline)


class Seen(NamedTuple, Generic[ViewT]):
    """One step of a match, as it was shown."""

    round: int
    """The one in which it was played."""
    events: Sequence[Event]
    view: ViewT
    """After it."""


class Display(ABC, Generic[GameT, ViewT, DraftT]):
    """How one set-up game looks and handles. It works from views, so it cannot show a secret.

    A *draft* is an immutable value of the game's own: the action that a player is putting together.
    """

    controls_height: ClassVar[float] = 150
    """The room kept below the board, so that the board stays still as the controls change. The screen is 720."""

    def __init__(self, game: GameT) -> None:
        self.game = game

    @abstractmethod
    def scene(self, view: ViewT) -> Scene:
        """The board as it stands."""

    @abstractmethod
    def empty_scene(self) -> Scene:
        """The board with nobody on it."""

    def thumbnail(self) -> Scene:
        """The same, to be shown small among others: it may leave out what could not be made out."""
        return self.empty_scene()

    @abstractmethod
    def side(self, view: ViewT) -> tuple[Block, ...]:
        """The standings: a sheet for each seat, and whatever else all should see."""

    @abstractmethod
    def draft(self, view: ViewT, previous: DraftT | None) -> DraftT:
        """The draft that a seat starts a decision with. `previous` is its last, for what should carry over."""

    @abstractmethod
    def page(self, view: ViewT, draft: DraftT) -> Page:
        """The screen of a seat that must act."""

    @abstractmethod
    def react(self, view: ViewT, draft: DraftT, gesture: Gesture) -> DraftT | Action | None:
        """A changed draft, or the action to play, or None if the gesture means nothing here.

        May raise `IllegalAction`, whose message the window shows.
        """

    @abstractmethod
    def animate(self, before: ViewT, after: ViewT, events: Sequence[Event]) -> Sequence[Clip]:
        """One action's events, as a seat saw them, played out."""

    @abstractmethod
    def hint(self, view: ViewT, draft: DraftT, action: Action) -> tuple[DraftT, str]:
        """A draft that shows an action which a bot advises, and that action in words."""

    @abstractmethod
    def guide(self) -> tuple[Block, ...]:
        """The rules in brief and the controls, for the help screen."""

    def is_secret(self, view: ViewT) -> bool:
        """Whether this seat's page must be hidden from the others who share the screen."""
        return False

    def is_done(self, view: ViewT, seat: int) -> bool:
        """Whether a seat will decide nothing more, though the others race on."""
        return False

    def automatic(self, view: ViewT, draft: DraftT) -> Action | None:
        """An action to play without asking: the only one there is, or a standing answer kept in the draft."""
        return None

    def fallback(self, view: ViewT, draft: DraftT) -> Action | None:
        """What the draft comes to if the seat's time runs out now. The host is told as the draft changes."""
        return None

    def tracks(self, events: Sequence[Event]) -> Sequence[Shape]:
        """What an action leaves on the ground for a few rounds. It is drawn just over a scene's first shape."""
        return ()

    has_overview: ClassVar[bool] = False
    """Whether a replay can use `animate_together`, `trails` and `incident`."""

    def animate_together(self, before: ViewT, after: ViewT, events: Sequence[Event]) -> Sequence[Clip]:
        """A whole round's events, with everybody moving at once."""
        return ()

    def trails(self, events: Sequence[Event]) -> Sequence[Shape]:
        """Like `tracks`, as bold lines in the seats' colours."""
        return ()

    def incident(self, event: Event) -> Placed | None:
        """A mark, 1 across and scaled to suit the board, where something worth seeing again happened."""
        return None

    def standings(self, view: ViewT) -> Sequence[int]:
        """Every seat, the leader first, for the chart of places; nothing if the game has no use for one."""
        return ()

    def summaries(self, history: Sequence[Seen[ViewT]]) -> Sequence[Sheet]:
        """How each seat's match went, for the result. By default these are the last sheets."""
        return [block for block in self.side(history[-1].view) if isinstance(block, Sheet)]

    def warm_up(self) -> None:
        """Do what a person's first decision needs that is slow the first time. The window waits for it."""

    def rehearse(self) -> None:
        """Do the rest of what is slow the first time, such as compiling the bots. Play may begin meanwhile."""

    def pieces(self) -> Sequence[Piece]:
        """The physical set, for the game's seats."""
        return ()

    def booklet(self, room: Bounds) -> Sequence[Figure]:
        """The pages to read that go with the set. Each fills this rectangle of its paper, in millimetres."""
        return ()

    heat_maps: ClassVar[Mapping[str, str]] = {}
    """The heat maps that `marks` feeds: each one's key, and its title marked with `N_`."""

    def marks(self, event: Event) -> Iterable[tuple[str, Point]]:
        """Where on `empty_scene` an event happened, with the key of the heat map that it counts in."""
        return ()


AnyDisplay = Display[Any, Any, Any]
