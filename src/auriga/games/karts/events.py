"""What can happen. `seat` is always the kart that it happens to, or that does it."""

from typing import ClassVar, NamedTuple

from auriga.core.i18n import N_
from auriga.core.values import Event, replace
from auriga.games.karts.actions import Side
from auriga.games.karts.board.pieces import Cell
from auriga.games.karts.rules.cards import CardName
from auriga.games.karts.rules.tasks import Placing


class _Secret(Event, frozen=True):
    """An event whose card only its holder sees."""

    binding: ClassVar[bool] = True
    seat: int
    card: CardName | None

    def seen_by(self, seat: int | None) -> Event:
        return self if seat == self.seat else replace(self, card=None)


class Shove(NamedTuple):
    seat: int
    start: Cell
    end: Cell | None
    """None beyond the outer lanes."""


class RolledOff(Event, frozen=True):
    seats: tuple[int, ...]
    dice: tuple[int, ...]


class LinedUp(Event, frozen=True):
    order: tuple[int, ...]


class SatOut(Event, frozen=True):
    seat: int


class Rolled(Event, frozen=True):
    seat: int
    dice: tuple[int, ...]


class Moved(Event, frozen=True):
    """A move's steps, or those up to a cell where somebody has a choice."""

    seat: int
    path: tuple[Cell, ...]
    last: bool


class Boosted(Event, frozen=True):
    seat: int
    path: tuple[Cell, ...]


class Skidded(Event, frozen=True):
    seat: int
    cell: Cell


class Fell(Event, frozen=True):
    seat: int
    cell: Cell


class Pushed(Event, frozen=True):
    seat: int
    side: Side
    shoves: tuple[Shove, ...]


class Jammed(Event, frozen=True):
    seat: int
    victim: int


class Placed(Event, frozen=True):
    seat: int
    cell: Cell
    why: Placing


class BeganLap(Event, frozen=True):
    seat: int
    lap: int


class Finished(Event, frozen=True):
    seat: int
    cell: Cell


class Drew(_Secret, frozen=True):
    pass


class Discarded(_Secret, frozen=True):
    """A card was swapped or lost."""


class Reshuffled(Event, frozen=True):
    pass


class Played(Event, frozen=True):
    binding: ClassVar[bool] = True
    reveals: ClassVar[bool] = True
    seat: int
    card: CardName


class Threw(Event, frozen=True):
    seat: int
    card: CardName
    path: tuple[Cell, ...]


class Blasted(Event, frozen=True):
    card: CardName
    cell: Cell


class Missed(Event, frozen=True):
    seat: int


class Blocked(Event, frozen=True):
    binding: ClassVar[bool] = True
    reveals: ClassVar[bool] = True
    seat: int
    card: CardName


class Yielded(Event, frozen=True):
    """A seat with a card did not block, which says something about the card."""

    binding: ClassVar[bool] = True
    seat: int


class Hit(Event, frozen=True):
    seat: int
    card: CardName
    cell: Cell


EVENTS = (
    RolledOff, LinedUp, SatOut, Rolled, Moved, Boosted, Skidded, Fell, Pushed, Jammed, Placed, BeganLap, Finished,
    Drew, Discarded, Reshuffled, Played, Threw, Blasted, Missed, Blocked, Yielded, Hit,
)  # fmt: skip

TELLING_EVENTS: dict[type[Event], str] = {
    Pushed: N_("Pushes"),
    Boosted: N_("Boosts"),
    Skidded: N_("Skids"),
    Fell: N_("Falls"),
    Drew: N_("Cards drawn"),
    Played: N_("Cards played"),
    Hit: N_("Hits"),
    Blocked: N_("Hits blocked"),
    SatOut: N_("Turns missed"),
}
