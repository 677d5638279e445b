"""The protocol that every game follows."""

from abc import ABC, abstractmethod
from collections.abc import Hashable, Mapping, Sequence
from itertools import cycle
from random import Random
from typing import Any, ClassVar, Generic, Literal, NamedTuple, TypeVar

from auriga.core.choices import Choice
from auriga.core.dice import Dice
from auriga.core.errors import BadInput
from auriga.core.files.formats import Format
from auriga.core.i18n import N_, _
from auriga.core.options import Option, Setting, idle_options, settle
from auriga.core.values import Action, Event, Value, View

BoardT = TypeVar("BoardT")
StateT = TypeVar("StateT")
ViewT = TypeVar("ViewT", bound=View)

HUMAN = "human"

Ending = Literal["finish", "last_running", "none_running", "limit"]


TEAM_NAMES = (N_("Red"), N_("Blue"), N_("Green"), N_("White"), N_("Yellow"), N_("Pink"), N_("Sky"), N_("Black"))
"""What seats are called until their players say otherwise: the names of their colours."""


class Seat(Value, frozen=True, rename={"given_name": "name"}, omit_defaults=True):
    given_name: str
    kind: str
    """`human`, or the name of a bot."""
    grid_place: int | None = None
    """In a season, where it starts, from 0. Unless every seat has one, the grid is drawn by lot."""
    kept: tuple[int, ...] = ()
    """In a season, what it brings from the earlier races, in the game's own numbers."""

    @property
    def name(self) -> str:
        """A player's own name, or the team's in the user's language."""
        return _(self.given_name) if self.given_name in TEAM_NAMES else self.given_name

    @property
    def is_human(self) -> bool:
        return self.kind == HUMAN


def team_seats(kinds: Sequence[str]) -> list[Seat]:
    """A seat for each kind of player, named after its team."""
    return [Seat(name, kind) for name, kind in zip(cycle(TEAM_NAMES), kinds)]


class Outcome(Value, frozen=True):
    ended: Ending
    winner: int | None
    ranking: tuple[int, ...]
    """Every seat, the best first."""


class TimeLimit(NamedTuple):
    """How long a seat may take over a decision."""

    seconds: float
    name: Hashable
    """Decisions in a row whose limits have the same name share one running clock."""
    action: Action
    """What is played when the time is up, unless the seat has said what it would play."""


class Game(ABC, Generic[BoardT, StateT, ViewT]):
    """A game's rules, set up with one board, one set of options and one row of seats.

    An instance never changes and holds no secret, so bots and displays may be given it. Everything that
    changes is in the state: an immutable `Value`, which only `start` and `step` make.
    """

    name: ClassVar[str]
    title: ClassVar[str]
    """Marked with `N_`, like `blurb`."""
    blurb: ClassVar[str]
    """One sentence for the menu."""
    seat_counts: ClassVar[range]
    has_secrets: ClassVar[bool]
    """Whether any seat may not know all of the state. Then `disguise` must be written."""
    option_list: ClassVar[tuple[Option, ...]] = ()
    board_format: ClassVar[Format[Any]]
    templates_format: ClassVar[Format[Any] | None] = None
    state_type: ClassVar[type[Value]]
    view_type: ClassVar[type[View]]
    action_types: ClassVar[tuple[type[Action], ...]]
    event_types: ClassVar[tuple[type[Event], ...]]
    telling_events: ClassVar[Mapping[type[Event], str]] = {}
    """The events whose counts tell how a board races, each with a name marked with `N_`, for the lab's report."""

    def __init__(
        self,
        board: BoardT,
        seats: Sequence[Seat],
        options: Mapping[str, object] | None = None,
        templates: Any = None,
    ) -> None:
        """Raises `BadInput` if these cannot be played together."""
        if len(seats) not in self.seat_counts:
            low, high = self.seat_counts[0], self.seat_counts[-1]
            raise BadInput(
                _(
                    "{game} takes {low} to {high} seats, not {n}.",
                    game=self.name,
                    low=low,
                    high=high,
                    n=len(seats),
                )
            )
        if templates is None and self.templates_format is not None:
            templates = self.templates_of(board) or self.templates_format.load()
        self.board = board
        self.seats = tuple(seats)
        self.options = settle(self.option_list, {**self.rules_of(board), **(options or {})})
        self.templates = templates

    @classmethod
    def rules_of(cls, board: BoardT) -> Mapping[str, Setting]:
        """The options that a board's own file sets. Any that are given override them."""
        return {}

    @classmethod
    def templates_of(cls, board: BoardT) -> Any:
        """The template set that a board's own file holds, if any. One that is given overrides it."""
        return None

    @classmethod
    def players_of(cls, board: BoardT) -> int | None:
        """The field that a board's own file is meant for, if it says."""
        return None

    @classmethod
    def warnings_of(cls, options: Mapping[str, Setting], templates: Any) -> list[str]:
        """What is odd about some settled options, such as one that can have no effect."""
        return idle_options(cls.option_list, options)

    def warnings(self) -> list[str]:
        return self.warnings_of(self.options, self.templates)

    @property
    def board_name(self) -> str:
        return str(getattr(self.board, "name"))  # noqa: B009 (every board has one; see `Format`)

    @abstractmethod
    def start(self, dice: Dice) -> tuple[StateT, Sequence[Event]]:
        """The first state, and what happened while setting up."""

    @abstractmethod
    def to_act(self, state: StateT) -> Sequence[int]:
        """The seats that must act: one, several in a secret phase, or none once the game is over."""

    @abstractmethod
    def step(self, state: StateT, seat: int, action: Action, dice: Dice) -> tuple[StateT, Sequence[Event]]:
        """Play one action of a seat that must act. Raises `IllegalAction`, saying why in the game's words."""

    @abstractmethod
    def view(self, state: StateT, seat: int | None) -> ViewT:
        """What a seat may know, or a spectator if `seat` is None."""

    @abstractmethod
    def choices(self, view: ViewT) -> Sequence[Choice]:
        """What the view's seat may do now; nothing if it need not act."""

    @abstractmethod
    def round(self, state: StateT) -> int:
        """The round being played, or the last one played."""

    @abstractmethod
    def outcome(self, state: StateT) -> Outcome | None:
        """How the game ended; None while it goes on."""

    @abstractmethod
    def standings(self, state: StateT) -> Sequence[int]:
        """Every seat, the leader first."""

    @abstractmethod
    def progress(self, state: StateT, seat: int) -> float:
        """How much of the race a seat has covered: about 0 at the start and 1 at the finish."""

    def time_limit(self, view: ViewT) -> TimeLimit | None:
        """The limit that the rules put on this seat's decision. The host keeps the clock."""
        return None

    @property
    def final_actions(self) -> tuple[type[Action], ...]:
        """The kinds of action that a host lets nobody take back, even if they roll no dice and show no secret."""
        return ()

    def starting_order(self, state: StateT) -> Sequence[int]:
        """The seats by grid place, or whatever else the start gives them, from a game's last state."""
        return range(len(self.seats))

    @abstractmethod
    def narrate(self, event: Event) -> str | None:
        """An event as a line of the log, in the user's language; None if it is not worth one."""

    def narrate_step(self, before: ViewT, events: Sequence[Event]) -> list[str]:
        """One action's events as the lines that the log shows. For the setting up, `before` is the first view.

        Override it to fold several events into one line, or to say what only the view knows.
        """
        return [line for event in events if (line := self.narrate(event))]

    def round_opens_at(self, before: ViewT, events: Sequence[Event]) -> int:
        """For an action that ends a round: how many of its events the log tells before the next round's heading."""
        return len(events)

    def unsettled_from(self, events: Sequence[Event], after: ViewT) -> int:
        """How many of these events the log can tell now. The rest wait for the next action, which settles them."""
        return len(events)

    def faults(self, state: StateT) -> list[str]:
        """What is impossible about a state, such as a lost card. Tests and the reading of saves ask."""
        return []

    def may_follow(self, before: StateT, seat: int, action: Action, after: StateT) -> bool:
        """Whether a step looks like the next one, for a check that cannot wait for the rules to play it again."""
        return True

    def corrected(self, state: StateT, events: Sequence[Event]) -> tuple[StateT, Sequence[Event]]:
        """A recorded step without the wrong results of earlier releases, so that their saves still verify."""
        return state, events

    def disguise(self, state: StateT, seat: int | None, random: Random) -> StateT:
        """The state with all that a seat may not know drawn afresh. The seat's view stays the same."""
        return state


AnyGame = Game[Any, Any, Any]
