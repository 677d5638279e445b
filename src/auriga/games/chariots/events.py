"""What happens in a race. Each event's `seat` is the chariot that it is about."""

from typing import ClassVar

from auriga.core.values import Event
from auriga.games.chariots.actions import Faction, Manoeuvre, Plan, Response
from auriga.geometry.arena.walls import WallKind
from auriga.geometry.path import Leg, Move
from auriga.geometry.pose import Point, Pose
from auriga.geometry.sweep import StoppedBy
from auriga.geometry.templates import Part, Side


class LinedUp(Event, frozen=True, tag="grid"):
    seats: tuple[int, ...]
    """By starting place."""


class FactionPicked(Event, frozen=True, tag="faction"):
    seat: int
    faction: Faction


class Planned(Event, frozen=True, tag="planned"):
    """A plan is laid face down."""

    seat: int


class PlanShown(Event, frozen=True, tag="plan"):
    binding: ClassVar[bool] = True

    seat: int
    plan: Plan
    speed: int
    """After the order."""
    wear: int


class ManoeuvreNamed(Event, frozen=True, tag="manoeuvre"):
    binding: ClassVar[bool] = True

    seat: int
    manoeuvre: Manoeuvre
    side: Side | None


class Moved(Event, frozen=True, tag="move"):
    """It drove `share` of `Path.of(templates, start, move)`."""

    seat: int
    start: Pose
    end: Pose
    move: Move
    share: float
    manoeuvre: Manoeuvre
    wear: int
    slowed: int
    stopped_by: StoppedBy | None


class Bumped(Event, frozen=True, tag="bump"):
    seat: int
    other: int
    point: Point
    wear: int


class Shunted(Event, frozen=True, tag="shunt"):
    """It was knocked along `share` of `Path.of(templates, start, leg)`."""

    seat: int
    by: int
    start: Pose
    end: Pose
    leg: Leg
    share: float


class Crashed(Event, frozen=True, tag="crash"):
    seat: int
    wall: WallKind
    point: Point
    speed: int


class SetRight(Event, frozen=True, tag="set_right"):
    seat: int
    start: Pose
    end: Pose


class WheelDamaged(Event, frozen=True, tag="wheel"):
    seat: int
    side: Side
    damage: int
    """The blow's own."""
    die: int | None
    """A23's roll; None if there was none, as when the blow alone broke the wheel."""
    cracked: bool
    """Whether the die added to the damage."""
    left: int


class HorsesHurt(Event, frozen=True, tag="horses"):
    seat: int
    damage: int
    total: int
    lamed: bool
    """Whether this was the blow that slowed them (A22)."""


class Challenged(Event, frozen=True, tag="challenge"):
    """An attack is declared. `start` and `end` differ by the pivot."""

    seat: int
    target: int
    part: Part
    pivot: float
    start: Pose
    end: Pose
    wear: int


class Dodged(Event, frozen=True, tag="dodge"):
    """A defender braked or evaded, in a straight line."""

    seat: int
    answer: Response
    side: Side | None
    start: Pose
    end: Pose
    wear: int


class Attacked(Event, frozen=True, tag="attack"):
    """An attack's dice, as they fell, and its damage."""

    seat: int
    target: int
    part: Part
    answer: Response
    point: Point
    """Midway between the two, when the attack was declared."""
    attack_dice: tuple[int, ...]
    defence_dice: tuple[int, ...]
    better_driver: int | None
    """The seat with a bonus on each die."""
    weight: int
    """The part of the damage that a heavier chariot added."""
    damage: int


class Wrecked(Event, frozen=True, tag="wreck"):
    seat: int
    pose: Pose
    by: int | None
    """The attacker; None for a crash."""


class LapDone(Event, frozen=True, tag="lap"):
    seat: int
    laps: int


class Finished(Event, frozen=True, tag="finish"):
    seat: int
    place: int
    """From 1."""


EVENTS = (
    LinedUp,
    FactionPicked,
    Planned,
    PlanShown,
    ManoeuvreNamed,
    Moved,
    Bumped,
    Shunted,
    Crashed,
    SetRight,
    WheelDamaged,
    HorsesHurt,
    Challenged,
    Dodged,
    Attacked,
    Wrecked,
    LapDone,
    Finished,
)
