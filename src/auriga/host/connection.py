"""All that a play screen can ask of a host. It cannot tell one in its own process from one elsewhere."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Collection, Sequence
from concurrent.futures import Future

from auriga.core.game import AnyGame
from auriga.core.i18n import _
from auriga.core.values import Action
from auriga.host.updates import AnyUpdate

Branch = Callable[[int, Collection[int]], "Connection"]
"""Starts a copy of a match as it stood after so many actions, with people in these seats and bots in the rest."""


def with_final_actions(game: AnyGame, reason: str) -> str:
    """Why there is no undo, with what the game's own rules add."""
    return " ".join((_("These rules allow no undo of a move."), reason)) if game.final_actions else reason


class Connection(ABC):
    """No method waits: what comes of a request arrives with the updates."""

    game: AnyGame
    seats: Sequence[int]
    """Those of the people at this screen. With none, it is a spectator's."""
    notices: Sequence[str] = ()
    """What to tell them as they sit down."""
    bots_are_late = False
    """Whether the bots are still getting ready, so that people had better decide without waiting for them."""

    @abstractmethod
    def updates(self, seat: int | None, after: int) -> Sequence[AnyUpdate]:
        """The updates that have come for one of `seats` since a step; or a spectator's, unless there is one seat."""

    @abstractmethod
    def act(self, seat: int, decision: int, action: Action, is_chosen: bool = True) -> None:
        """May raise `IllegalAction`. An action is not `is_chosen` if a standing answer played it."""

    @abstractmethod
    def set_fallback(self, seat: int, decision: int, action: Action) -> None:
        """Say what to play for a seat if its time runs out."""

    @abstractmethod
    def undo(self, seat: int) -> None:
        """May raise `IllegalAction`."""

    @abstractmethod
    def hint(self, seat: int) -> Future[Action]: ...

    @abstractmethod
    def warm_up(self, work: Callable[[], None]) -> Future[None]:
        """Have a display's slow first work done in the background, unless this process has done it already."""

    branch: "Branch | None" = None
    """None where the screen cannot have the match itself, as at a server's table."""

    def rematch(self) -> "Connection":
        """The same game and seats, with new dice. A server's rematch comes as a new link instead."""
        raise NotImplementedError

    def proceed(self) -> None:  # noqa: B027
        """The screen is ready for more. A host in this process lets its bots act only then, so a pause holds them."""

    def attend(self, seat: int, seconds: float) -> None:  # noqa: B027
        """A seat has had its decision in sight for so long. A host in this process runs its clock only then."""

    def save_failure(self, retry: bool = False) -> str:
        """Why the game as it stands is not on disk; empty if it is. A server refuses what it cannot store."""
        return ""

    def save_remark(self) -> str:
        """What the players should know of where the game is saved, such as that it is a copy."""
        return ""

    def close(self) -> None:  # noqa: B027
        """Its screen is no longer shown, so another window may have its save. It may still be used afterwards."""
