"""Pages with no match behind them: a board editor, a practice table."""

import re
import textwrap
from abc import ABC, abstractmethod
from typing import Any, Generic, TypeVar

from auriga.scene.gestures import Gesture
from auriga.scene.page import Page

BoardT = TypeVar("BoardT")
WorkT = TypeVar("WorkT")

_OPENING_COMMENT = re.compile(r"((?:[ \t]*#.*(?:\n|\Z))*)")
_COMMENT_WIDTH = 100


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

    def at_rest(self, work: WorkT) -> WorkT:
        """The work as undo brings it back: with nothing half dragged, drawn or typed."""
        return work

    def tick(self, work: WorkT, seconds: float) -> WorkT | None:
        """The work after some time has passed, if its page may have changed."""
        return None


class Editor(Workbench[BoardT, WorkT]):
    """A workbench whose result is a board. The window adds its name, its description, undo, saving, tests and races.

    The first shape of a page's scene is the board, and a heat map goes right above it.
    """

    @abstractmethod
    def result(self, work: WorkT) -> BoardT: ...

    @abstractmethod
    def faults(self, board: BoardT) -> list[str]:
        """Why the board cannot be played as it is. The window lists them as they come and go."""

    def faults_in_drag(self, work: WorkT) -> list[str] | None:
        """What to list meanwhile, if a drag is under way and `faults` would be too slow for each of its frames."""
        return None

    @abstractmethod
    def text(self, board: BoardT, original: str) -> str:
        """The board's file, faulty or not. It keeps the comments of the file that was opened, where it can."""

    def blank(self) -> BoardT | None:
        """The board to start from nothing with. It may have faults, and the window names it.

        By default there is none, and the window has no *New* button.
        """
        return None

    def description(self, text: str) -> str:
        """What a board's file says about the board, on one line. By default, the comment that it opens with."""
        comment = _split_opening_comment(text)[0]
        return " ".join(word for line in comment.splitlines() for word in line.strip().lstrip("#").split())

    def described(self, text: str, description: str) -> str:
        """A board's file with another description, or with none if that is empty."""
        lines = textwrap.wrap(description, _COMMENT_WIDTH, break_long_words=False, break_on_hyphens=False)
        rest = _split_opening_comment(text)[1]
        return "".join(f"# {line}\n" for line in lines) + rest


def _split_opening_comment(text: str) -> tuple[str, str]:
    found = _OPENING_COMMENT.match(text)
    assert found is not None
    return found[1], text[found.end() :]
