"""What happens, in enough detail to tell it and to animate it. None of it is secret."""

from typing import ClassVar, Literal

from auriga.core.i18n import N_
from auriga.core.values import Event
from auriga.games.road.board.spaces import Direction, Space
from auriga.games.road.rules.components import Command, Damage, Hazard, ShotFace
from auriga.games.road.state import Slam

Motion = Literal["drive", "slam", "oil", "skid", "dazed", "blast_off"]
Cause = Literal["side", "behind", "front", "impassable", "rolling", "chopper", "damage"]


class RoundBegan(Event, frozen=True):
    round: int
    first: int
    road_die: int
    dice: tuple[tuple[int, ...], ...]
    """By seat."""


class Assigned(Event, frozen=True):
    car: int
    die: int
    coasting: bool


class Commanded(Event, frozen=True):
    seat: int
    command: Command
    die: int
    car: int
    """The car repaired, or else the one whose turn it is."""


class ChopperMoved(Event, frozen=True):
    seat: int
    to: Space | None
    """None when it leaves the board."""


class BonusTaken(Event, frozen=True):
    car: int
    moves: int


class Moved(Event, frozen=True):
    vehicle: int
    start: Space
    to: Space
    face: int | None
    """The face that `to` is on, by its place in the set; None off the board."""
    motion: Motion
    direction: Direction | None
    """Of a forced move."""


class HazardTurned(Event, frozen=True):
    binding: ClassVar[bool] = True

    vehicle: int
    at: Space
    hazard: Hazard
    leaves: str
    """The space's symbol from now on."""


class WreckFound(Event, frozen=True):
    vehicle: int
    at: Space


class Slammed(Event, frozen=True):
    slam: Slam
    at: Space
    face: int | None
    rerolled_by: int | None


class Shot(Event, frozen=True):
    seat: int
    car: int | None
    """None for the chopper."""
    start: Space
    target: int
    die: ShotFace
    hit: bool


class Damaged(Event, frozen=True):
    car: int
    at: Space
    face: int | None
    token: Damage


class ShrapnelFlew(Event, frozen=True):
    start: Space
    direction: Direction
    end: Space
    target: int | None


class Dazed(Event, frozen=True):
    car: int
    moves: int


class Disabled(Event, frozen=True):
    car: int


class Eliminated(Event, frozen=True):
    vehicle: int
    at: Space
    face: int | None
    """The face under `at`, or nearest to it."""
    cause: Cause


class BoardRolled(Event, frozen=True):
    binding: ClassVar[bool] = True

    face: int
    name: str
    lanes: tuple[str, ...]
    """The new lead tile's ground."""


class FinishPlaced(Event, frozen=True):
    x: int


class WentOut(Event, frozen=True):
    seat: int


class Finished(Event, frozen=True):
    car: int


EVENTS = (
    RoundBegan,
    Assigned,
    Commanded,
    ChopperMoved,
    BonusTaken,
    Moved,
    HazardTurned,
    WreckFound,
    Slammed,
    Shot,
    Damaged,
    ShrapnelFlew,
    Dazed,
    Disabled,
    Eliminated,
    BoardRolled,
    FinishPlaced,
    WentOut,
    Finished,
)

TELLING_EVENTS: dict[type[Event], str] = {
    Slammed: N_("Slams"),
    Shot: N_("Shots"),
    Damaged: N_("Damage taken"),
    HazardTurned: N_("Hazards turned up"),
    Disabled: N_("Cars made inoperable"),
    Eliminated: N_("Vehicles eliminated"),
}
