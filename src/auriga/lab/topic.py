"""One thing that a report looks into."""

from abc import ABC, abstractmethod
from collections.abc import Iterable
from typing import Any, Generic, TypeVar

from auriga.core.game import AnyGame
from auriga.core.match import Match
from auriga.lab.figures import Section
from auriga.lab.verdict.claims import Claim

NoteT = TypeVar("NoteT")


class Topic(ABC, Generic[NoteT]):
    """A worker takes a small *note* of each race, and the report adds the notes up in running totals."""

    def __init__(self, game: AnyGame) -> None:
        self.game = game

    @staticmethod
    @abstractmethod
    def note(match: Match) -> NoteT:
        """Of a finished match. It must pickle."""

    @abstractmethod
    def add(self, note: NoteT) -> None: ...

    def sections(self) -> Iterable[Section]:
        return ()

    def claims(self) -> Iterable[Claim]:
        """Every finding that it tests for, supported or not: the report corrects for the number of tests."""
        return ()


def round_ends(match: Match) -> list[Any]:
    """The state at the end of each round."""
    return list({step.round: step.state for step in match.steps[1:]}.values())
