"""What a player can do."""

from auriga.core.values import Action
from auriga.games.robots.board.grid import At
from auriga.games.robots.rules.cards import Card
from auriga.games.robots.rules.upgrades import Upgrade
from auriga.games.robots.state import Topic


class Place(Action, frozen=True):
    """R3: take a start square."""

    at: At


class Buy(Action, frozen=True):
    """R9: buy an upgrade, or none."""

    upgrade: Upgrade | None = None
    discard: Upgrade | None = None


class Use(Action, frozen=True):
    """R30: use an upgrade while programming."""

    upgrade: Upgrade
    card: Card | None = None
    """The damage card for Defrag Gizmo."""


class PutBack(Action, frozen=True):
    """Finish a Memory Swap. The first card ends on top."""

    cards: tuple[Card, ...]


class Program(Action, frozen=True):
    """R11: fill the five registers."""

    cards: tuple[Card, ...]
    keep: tuple[Card, ...] = ()
    """For Cache Memory. The first ends on top of the deck."""


class TimeUp(Action, frozen=True):
    """R12: the timer ran out, with these cards placed."""

    cards: tuple[Card | None, ...]


class Answer(Action, frozen=True):
    """One of the options of the question that is asked."""

    topic: Topic
    option: str


ACTIONS = (Place, Buy, Use, PutBack, Program, TimeUp, Answer)
