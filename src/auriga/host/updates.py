"""What a seat is told after each step. A play screen works from these and nothing else."""

from functools import cache
from typing import Any, Generic, TypeVar

from auriga.core.game import AnyGame, Outcome
from auriga.core.values import Event, Value, View, one_of

ViewT = TypeVar("ViewT", bound=View)
EventT = TypeVar("EventT", bound=Event)


class Update(Value, Generic[ViewT, EventT], frozen=True):
    """One step, as far as a seat may know it: an action with all that came of it, or an undo."""

    seat: int | None
    """Who is told; None for a spectator."""
    step: int
    """One more than in the update before, also after an undo."""
    actions: int
    """How many actions stand. An undo lowers it."""
    actor: int | None
    """Who acted, or whose action is taken back. None for the setting up."""
    is_undo: bool
    events: tuple[EventT, ...]
    view: ViewT
    round: int
    to_act: tuple[int, ...]
    decision: int | None
    """The number to send back with an action; None if this seat need not act."""
    seconds_left: float | None
    """On this seat's clock as the update was sent, if one runs."""
    can_undo: bool
    outcome: Outcome | None


AnyUpdate = Update[Any, Any]


def update_type(game: AnyGame) -> Any:
    """The type as which to read a game's updates from JSON."""
    return _update_type(game.view_type, game.event_types)


@cache
def _update_type(view: Any, events: tuple[type, ...]) -> Any:
    return Update[view, one_of(events)]  # type: ignore[misc]
