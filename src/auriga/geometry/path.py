"""A move, and the legs that a chariot's centre travels to make it (A12)."""

import math
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Annotated, NamedTuple

from msgspec import Meta

from auriga.core.values import Value
from auriga.geometry.pose import Coordinate, Pose
from auriga.geometry.templates import MOST_SIZES, Side, Template, TemplateSet, sign

MOST_TILT = 180
MOST_TURN = 360

Tilt = Annotated[float, Meta(ge=-MOST_TILT, le=MOST_TILT)]


class Move(Value, frozen=True):
    """A template and how it lies. This is geometry alone: what is allowed, and its cost, are the game's."""

    template: Template
    size: Annotated[int, Meta(ge=1, le=MOST_SIZES)]
    side: Side | None = None
    """Which way a curve bends."""
    slide: Coordinate = 0.0
    tilt: Tilt = 0.0
    straighten: bool = False
    brake: Annotated[int, Meta(ge=0, le=MOST_SIZES)] = 0
    """The sections left off the template's end."""
    extra: Coordinate = 0.0

    def centre_line(self, templates: TemplateSet) -> "Leg":
        """The part of the template that is driven."""
        whole, kept = templates.length(self.template, self.size), (self.size - self.brake) / self.size
        turn = 0.0 if self.template == "straight" else templates.curve_degrees * sign(self.side or "left")
        return Leg(whole * kept, 0.0, turn * kept)


class Arc(Value, frozen=True):
    """A move of another game: a template of any length and turn, which lies as that of a `Move` does.

    Its fields are the six numbers of a row, in their order.
    """

    length: Coordinate
    """Along the centre line. A negative one goes backwards, from the tail."""
    turn: Annotated[float, Meta(ge=-MOST_TURN, le=MOST_TURN)] = 0.0
    slide: Coordinate = 0.0
    tilt: Tilt = 0.0
    extra: Coordinate = 0.0
    straighten: bool = False

    def centre_line(self, _templates: TemplateSet) -> "Leg":
        return Leg(self.length, 0.0, self.turn)


class Leg(NamedTuple):
    """A steady motion, in the chariot's own frame: so far forward and to the left, while turning so much.

    With no turn it is a straight line, with only a turn it is on the spot, and with both it is an arc.
    """

    forward: float = 0.0
    left: float = 0.0
    turn: float = 0.0

    @property
    def travel(self) -> float:
        """How far the centre goes."""
        return math.hypot(self.forward, self.left)

    def part(self, share: float) -> "Leg":
        return Leg(self.forward * share, self.left * share, self.turn * share)

    def end(self, start: Pose) -> Pose:
        """Where it leads, if nothing is in the way."""
        if not (angle := math.radians(self.turn)):
            return start.moved(self.forward, self.left)
        along, across = math.sin(angle) / angle, 2 * math.sin(angle / 2) ** 2 / angle
        forward, left = self.forward * along - self.left * across, self.forward * across + self.left * along
        return start.moved(forward, left).turned(self.turn)


def legs(templates: TemplateSet, move: Move | Arc) -> tuple[Leg, ...]:
    """A12's five legs, some of which may be empty."""
    half, line = templates.chariot.length / 2, move.centre_line(templates)
    way = -1 if line.forward < 0 else 1
    driven = [Leg(way * half, move.slide), line, Leg(way * (half + max(move.extra, 0)))]
    lost = max(-move.extra, 0)
    for index, leg in reversed(list(enumerate(driven))):
        if lost and leg.travel:
            driven[index] = leg.part(max(1 - lost / leg.travel, 0))
            lost = max(lost - leg.travel, 0)
    return driven[0], Leg(turn=move.tilt), driven[1], driven[2], Leg(turn=-move.tilt * move.straighten)


@dataclass(frozen=True, slots=True)
class Path:
    """Legs from a starting pose. A *share* of it runs from 0 to 1, at a pace that looks steady.

    >>> from auriga.geometry.templates import TEMPLATES_FORMAT
    >>> path = Path.of(TEMPLATES_FORMAT.load(), Pose(0, -200, 0), Move("straight", 3))
    >>> path.length, path.pose_at(0.5)
    (240.0, Pose(x=120.0, y=-200.0, heading=0))
    """

    start: Pose
    legs: tuple[Leg, ...]
    radius: float
    """The chariot's, because a turn on the spot counts as the way that its corners go."""

    @classmethod
    def of(cls, templates: TemplateSet, start: Pose, way: Move | Arc | Leg) -> "Path":
        return cls(start, (way,) if isinstance(way, Leg) else legs(templates, way), templates.chariot.radius)

    @property
    def length(self) -> float:
        return sum(map(self.length_of, self.legs))

    def length_of(self, leg: Leg) -> float:
        return leg.travel or abs(math.radians(leg.turn)) * self.radius

    def up_to(self, share: float) -> Iterator[Leg]:
        """The legs that are driven up to a share, the last one cut short. Empty legs are left out."""
        left = share * self.length
        for leg in self.legs:
            if left > 0 and (length := self.length_of(leg)):
                yield leg if left >= length else leg.part(left / length)
                left -= length

    def leg_after(self, share: float) -> Leg:
        """The whole leg on which a chariot goes on from a share."""
        left = share * self.length
        for leg in self.legs:
            left -= self.length_of(leg)
            if left < -1e-9:
                return leg
        return Leg()

    def pose_at(self, share: float) -> Pose:
        pose = self.start
        for leg in self.up_to(share):
            pose = leg.end(pose)
        return pose

    def waypoints(self, share: float = 1.0, degrees: float = 5.0) -> list[Pose]:
        """The start, the end of each leg, and a pose every few degrees of each turn, up to a share."""
        poses = [self.start]
        for leg in self.up_to(share):
            start, steps = poses[-1], math.ceil(abs(leg.turn) / degrees) or 1
            poses += [leg.part(step / steps).end(start) for step in range(1, steps + 1)]
        return poses
