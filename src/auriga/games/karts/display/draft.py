"""The action that a player is putting together."""

from dataclasses import dataclass

from auriga.core.values import Action
from auriga.games.karts.board.pieces import Cell


@dataclass(frozen=True, slots=True)
class Draft:
    pointed: Action | None = None
    """The answer whose outcome is being shown."""
    goal: Cell | None = None
    """Where a move is to end."""
    variant: int = 0
    """Which of the routes to the goal."""
    first_steps: str = ""
    """The first steps of the move, as the player has steered them."""
    close_up: bool = True
    """Whether a big track is shown only round the move or the throw. It lasts from one decision to the next."""
