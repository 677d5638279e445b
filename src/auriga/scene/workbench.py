"""Pages with no match behind them: a board editor, a practice table."""

from abc import ABC, abstractmethod
from typing import Any, Generic, TypeVar

from auriga.scene.gestures import Gesture
from auriga.scene.page import Page

BoardT = TypeVar("BoardT")
WorkT = TypeVar("WorkT")


class Workbench(ABC, Generic[BoardT, WorkT]):
    """The *work* is an immutable value of the game's own: what is on the bench, and the tool in hand."""

    def __init__(self, templates: Any = None) -> None:
        self.templates = templates

    @abstractmethod
    def start(self, board: BoardT) -> WorkT: ...

    @abstractmethod
    def page(self, work: WorkT) -> Page: ...

    @abstractmethod
    def react(self, work: WorkT, gesture: Gesture) -> WorkT | None:
        """The changed work, or None if the gesture means nothing here. May raise `BadInput` to say why not."""

    @abstractmethod
    def result(self, work: WorkT) -> object:
        """The work without the tool in hand. Undo goes back from one result to the one before."""


class Editor(Workbench[BoardT, WorkT]):
    """A workbench whose result is a board. The window adds naming, undo, saving, testing and racing.

    The first shape of a page's scene is the board, and a heat map goes right above it.
    """

    @abstractmethod
    def result(self, work: WorkT) -> BoardT: ...

    @abstractmethod
    def faults(self, board: BoardT) -> list[str]:
        """Why the board cannot be played as it is. The window lists them as they come and go."""

    @abstractmethod
    def text(self, board: BoardT, original: str) -> str:
        """The board's file, faulty or not. It keeps the comments of the file that was opened, where it can."""
