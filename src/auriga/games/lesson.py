"""A lesson of a game's tutorial: a position, a goal, a coach and a judge. It is pure, like a display."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, ClassVar, Generic, NamedTuple, TypeVar

from auriga.core.bots import Bot
from auriga.core.game import AnyGame, Outcome
from auriga.core.i18n import N_
from auriga.core.match import Match, Step
from auriga.core.values import Event, View
from auriga.scene.page import Block
from auriga.scene.shapes import Shape

GameT = TypeVar("GameT", bound=AnyGame)
ViewT = TypeVar("ViewT", bound=View)
EventT = TypeVar("EventT", bound=Event)

PUPIL = 0
"""The seat of the one person in a lesson."""


@dataclass(frozen=True, slots=True)
class Attempt(Generic[GameT, ViewT]):
    """How far the pupil has got, as the pupil's seat knows it."""

    game: GameT
    view: ViewT
    events: Sequence[Event] = ()
    """Since the lesson began."""
    outcome: Outcome | None = None

    def seen(self, kind: type[EventT]) -> list[EventT]:
        return [event for event in self.events if isinstance(event, kind)]


class Verdict(NamedTuple):
    is_passed: bool
    text: str
    """What was learnt, or what to do otherwise."""


class Lesson(ABC, Generic[GameT, ViewT]):
    key: ClassVar[str]
    """The name under which it is remembered as passed."""
    title: ClassVar[str]
    """Marked with `N_`."""

    @abstractmethod
    def set_up(self) -> Match:
        """A match with a fixed seed and a person in seat 0. It may have been played on, or begin `from_state`."""

    @abstractmethod
    def briefing(self, game: GameT) -> tuple[Block, ...]:
        """A few lines and a picture, which are read before it begins."""

    @abstractmethod
    def goal(self, game: GameT) -> str:
        """One line, which stays above the board."""

    @abstractmethod
    def coach(self, attempt: Attempt[GameT, ViewT], draft: Any) -> str:
        """What to do next, in about 100 letters. It takes the prompt's place, unless it is empty."""

    @abstractmethod
    def judge(self, attempt: Attempt[GameT, ViewT]) -> Verdict | None:
        """Asked after every action; None to go on. A game that ends with no verdict is to be tried again."""

    def marks(self, attempt: Attempt[GameT, ViewT], draft: Any) -> Sequence[Shape]:
        """Laid over the board, such as the place to reach. The draft is None between the pupil's decisions."""
        return ()

    def rival(self) -> Bot | None:
        """Plays all the other seats. By default each is played by the bot of its kind."""
        return None

    def tutor(self) -> Bot | None:
        """Gives the hints, and must pass the lesson. By default it is the game's `bot`."""
        return None


class FirstGame(Lesson[GameT, ViewT]):
    """A whole short game with a coach, which is passed by winning it."""

    key, title = "first-game", N_("Your first game")

    @abstractmethod
    def learnt(self) -> str:
        """What a full game adds."""

    @abstractmethod
    def advice(self) -> str:
        """For the next attempt, after one that was lost."""

    def judge(self, attempt: Attempt[GameT, ViewT]) -> Verdict | None:
        if attempt.outcome is None:
            return None
        return Verdict(True, self.learnt()) if attempt.outcome.winner == PUPIL else Verdict(False, self.advice())


AnyLesson = Lesson[Any, Any]


def from_state(game: AnyGame, state: object, seed: int = 0) -> Match:
    """A match that begins at a position set up by hand. It cannot be saved, since its start does not follow."""
    return Match(game, seed, [Step(game.round(state), None, None, (), (), state)])
