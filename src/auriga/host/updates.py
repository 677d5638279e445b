"""What a seat is told after each step. A play screen works from these and nothing else."""

from functools import cache
from typing import Any, Generic, TypeVar

import msgspec

from auriga.core.errors import BadInput, quoted
from auriga.core.game import AnyGame, Outcome
from auriga.core.i18n import _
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


def encode(update: AnyUpdate) -> bytes:
    return msgspec.json.encode(update)


def decode(game: AnyGame, data: bytes | str) -> AnyUpdate:
    """Raises `BadInput` if this is not an update of that game."""
    try:
        return _decoder(game.view_type, game.event_types).decode(data)
    except msgspec.DecodeError as error:
        raise BadInput(_("An update from the host cannot be read ({reason}).", reason=quoted(error, 100))) from None


@cache
def _decoder(view: Any, events: tuple[type, ...]) -> msgspec.json.Decoder[AnyUpdate]:
    return msgspec.json.Decoder(Update[view, one_of(events)])  # type: ignore[misc]
