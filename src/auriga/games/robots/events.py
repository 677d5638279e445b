"""What can happen. Every seat sees all of it, except the cards of a rival's program."""

from typing import ClassVar, Literal

from auriga.core.i18n import N_
from auriga.core.values import Event, Value, replace
from auriga.games.robots.board.grid import At, Direction
from auriga.games.robots.rules.cards import Card
from auriga.games.robots.rules.upgrades import Upgrade

Cause = Literal["step", "turn", "teleport", "beam", "reboot", "blue_belt", "green_belt", "panel", "gear"]
Harm = Literal["board_laser", "robot_laser", "push", "reboot", "virus", "trojan_horse"]


class Motion(Value, frozen=True):
    """Where a robot ends up."""

    seat: int
    at: At
    facing: Direction


class Beam(Value, frozen=True):
    start: At
    end: At
    direction: Direction
    beams: int = 1
    seat: int | None = None
    """None for a board laser."""


class Placed(Event, frozen=True):
    seat: int
    at: At
    facing: Direction


class Stocked(Event, frozen=True):
    binding: ClassVar[bool] = True
    shop: tuple[Upgrade, ...]


class Bought(Event, frozen=True):
    seat: int
    upgrade: Upgrade
    discarded: Upgrade | None


class Drew(Event, frozen=True):
    binding: ClassVar[bool] = True
    seat: int
    count: int


class Programmed(Event, frozen=True):
    seat: int
    starts_timer: bool
    cards: tuple[Card | None, ...]
    """Those that its player placed: None for a register that the deck filled, and for all five as rivals see it."""

    def seen_by(self, seat: int | None) -> Event:
        return self if seat == self.seat else replace(self, cards=(None,) * len(self.cards))


class TimedOut(Event, frozen=True):
    binding: ClassVar[bool] = True
    seat: int
    gaps: int


class Used(Event, frozen=True):
    seat: int
    upgrade: Upgrade


class Revealed(Event, frozen=True):
    binding: ClassVar[bool] = True
    reveals: ClassVar[bool] = True
    register: int
    cards: tuple[Card | None, ...]
    """By seat."""
    order: tuple[int, ...]


class Reordered(Event, frozen=True):
    order: tuple[int, ...]


class Ran(Event, frozen=True):
    seat: int
    card: Card


class TurnedUp(Event, frozen=True):
    """The top card of a deck runs in a register."""

    binding: ClassVar[bool] = True
    reveals: ClassVar[bool] = True
    seat: int
    card: Card


class Moved(Event, frozen=True):
    """Robots move or turn together. In a `step` the first is the one that pushes the others."""

    cause: Cause
    motions: tuple[Motion, ...]


class Blocked(Event, frozen=True):
    seat: int
    direction: Direction


class Fell(Event, frozen=True):
    seat: int
    at: At


class Rebooted(Event, frozen=True):
    seat: int
    at: At
    facing: Direction


class Fired(Event, frozen=True):
    """The beams that hit a robot."""

    beams: tuple[Beam, ...]


class Damaged(Event, frozen=True):
    seat: int
    card: Card
    cause: Harm
    at: At | None


class Repaired(Event, frozen=True):
    """A damage card went back to its pile."""

    seat: int
    card: Card


class Scrambled(Event, frozen=True):
    seat: int


class Swapped(Event, frozen=True):
    """Modular Chassis changed hands."""

    seat: int
    other: int
    upgrade: Upgrade


class Charged(Event, frozen=True):
    seat: int
    amount: int
    """Below 0 for energy that is paid."""
    cube: At | None = None
    """The square whose cube was taken."""


class Reached(Event, frozen=True):
    seat: int
    checkpoint: int


EVENTS = (
    Placed, Stocked, Bought, Drew, Programmed, TimedOut, Used, Revealed, Reordered, Ran, TurnedUp, Moved, Blocked,
    Fell, Rebooted, Fired, Damaged, Repaired, Scrambled, Swapped, Charged, Reached,
)  # fmt: skip

TELLING_EVENTS: dict[type[Event], str] = {
    Damaged: N_("Damage taken"),
    Blocked: N_("Moves blocked"),
    Fell: N_("Falls"),
    Rebooted: N_("Reboots"),
    Bought: N_("Upgrades bought"),
    Used: N_("Upgrades used"),
    Reached: N_("Checkpoints reached"),
}
