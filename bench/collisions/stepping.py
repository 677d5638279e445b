"""What the peers share for a whole move: its legs, laid out in lean Python, and a cheap test of what is near each."""

import cmath
import math
from collections.abc import Sequence
from typing import Any, NamedTuple, TypeVar

import numpy as np
from numpy.typing import NDArray

from auriga.geometry.kernel.arrays import Floats
from auriga.geometry.path import Move
from auriga.geometry.pose import DEPTH, Pose
from auriga.geometry.sweep import Sweeper
from auriga.geometry.templates import ChariotSize
from bench.collisions.capsules import Bounds
from bench.collisions.contender import Contender

T = TypeVar("T")
Points = NDArray[np.complex128]

FEW = 32
"""Up to this many things, looking at each one's bounds from Python is quicker than any peer's tree."""
FINE = 0.05
"""A contact that sampling has found is narrowed down to this many millimetres of travel."""


class Stretch(NamedTuple):
    """A leg, or a piece of one, on the table. Points are complex numbers, and angles radians."""

    centre: complex
    angle: float
    aim: complex
    """With no turn, the way that the centre goes. With one, the point that it turns about."""
    turn: float
    length: float

    def at(self, share: float) -> tuple[complex, float]:
        centre, angle, aim, turn, _length = self
        if turn:
            return aim + (centre - aim) * cmath.rect(1, turn * share), angle + turn * share
        return centre + aim * share, angle

    def carry(self, points: Points, shares: Floats) -> Points:
        """Where some points of the chariot are at each share, a row for each."""
        if self.turn:
            turns: Points = np.exp(1j * self.turn * shares)
            return self.aim + turns[:, None] * (points - self.aim)
        return points + (self.aim * shares)[:, None]


class LegByLeg(Contender):
    """Asks about each leg in turn, and only about what lies within that leg's bounds."""

    most_turn = 45.0
    """Arcs are cut into pieces of so many degrees, which keeps their bounds tight."""

    def set_up(self) -> None:
        size = self.templates.chariot
        self.long, self.wide, self.radius = size.length / 2, size.width / 2, size.radius
        self._row = Sweeper(self.arena, self.templates).row  # A table look-up, the same that our own calls pay for.

    def first_contact(self, world: Any, mover: int, stretch: Stretch, bounds: Bounds, whole: float) -> float | None:
        """The share of a stretch that can be driven; None if all of it. `whole` is the length of the whole move."""
        raise NotImplementedError

    def move(self, world: Any, mover: int, start: Pose, move: Move) -> tuple[Pose, bool]:
        legs, whole = self._legs(move)
        centre, angle, share = complex(start.x, start.y), math.radians(start.heading), None
        for run, turn, length in legs:
            aim = run * (facing := cmath.rect(1, angle))
            if turn:
                stretch = Stretch(centre, angle, centre + 1j * aim / turn, turn, length)
                end = stretch.at(1)[0]
                out_x = out_y = self.radius + abs(run * turn) / 8
            else:
                stretch, end = Stretch(centre, angle, aim, 0.0, length), centre + aim
                cos, sin = abs(facing.real), abs(facing.imag)
                out_x, out_y = self.long * cos + self.wide * sin, self.long * sin + self.wide * cos
            left, right = (centre.real, end.real) if centre.real < end.real else (end.real, centre.real)
            bottom, top = (centre.imag, end.imag) if centre.imag < end.imag else (end.imag, centre.imag)
            bounds = left - out_x, bottom - out_y, right + out_x, top + out_y
            if (share := self.first_contact(world, mover, stretch, bounds, whole)) is not None:
                centre, angle = stretch.at(share)
                break
            centre, angle = end, angle + turn
        return Pose(centre.real, centre.imag, math.degrees(angle)), share is not None

    def _legs(self, move: Move) -> tuple[list[tuple[complex, float, float]], float]:
        """A12, with legs in one line joined as our kernel joins them; and their whole length."""
        length, degrees, slide, tilt, extra, straighten = self._row(move)
        first, last, turn, tilt = (
            complex(self.long, slide),
            self.long + extra,
            math.radians(degrees),
            math.radians(tilt),
        )
        if last < 0:
            first *= min(max(1 + (last + length) / abs(first), 0), 1)
            kept = max(1 + last / length, 0) if length else 0
            length, turn, last = length * kept, turn * kept, 0
        swing = abs(tilt) * self.radius
        whole = abs(first) + length + last + swing * (1 + straighten)
        if not (turn or tilt or slide):
            return [(whole, 0.0, whole)] if whole else [], whole
        legs = [(first, 0.0, abs(first)), (0j, tilt, swing)]
        if turn:
            pieces = math.ceil(abs(degrees) / self.most_turn)
            legs += [(length / pieces, turn / pieces, length / pieces)] * pieces
        else:
            last += length
        legs += (last, 0.0, last), (0j, -tilt, swing * straighten)
        return [leg for leg in legs if leg[2]], whole


class Sampling(LegByLeg):
    """Places the chariot every `step` mm, or at so many `positions` a move, and may `refine` what it finds."""

    family = "unnamed"

    def __init__(self, step: float = 1.0, refine: bool = False, positions: int = 0) -> None:
        self.step, self.refine, self.positions = step, refine, positions
        setting = f"{positions} positions a move" if positions else f"every {step:g} mm"
        self.name = f"{self.family}, {setting}" + (", bisected" if refine else "")

    def steps(self, stretch: Stretch, whole: float) -> int:
        return math.ceil(stretch.length / (whole / self.positions if self.positions else self.step))


class ArraySampling(Sampling):
    """Asks about all of a leg's samples at once. It bisects in one more call, cutting the last step many ways."""

    def set_up(self) -> None:
        super().set_up()
        self.corners, self._blocked = corners_of(self.templates.chariot, DEPTH), self.library(self.blocked)

    def near(self, world: Any, mover: int, bounds: Bounds) -> Sequence[Any]:
        raise NotImplementedError

    def blocked(self, corners: Points, near: Sequence[Any]) -> NDArray[np.bool_]:
        """For each row of four corners, whether that chariot overlaps any of these things."""
        raise NotImplementedError

    def first_contact(self, world: Any, mover: int, stretch: Stretch, bounds: Bounds, whole: float) -> float | None:
        if not (near := self.near(world, mover, bounds)):
            return None
        corners, steps = stretch.centre + self.corners * cmath.rect(1, stretch.angle), self.steps(stretch, whole)
        blocked = self._blocked(stretch.carry(corners, np.arange(1, steps + 1) / steps), near)
        if not blocked[clear := int(blocked.argmax())]:
            return None
        if self.refine and (cuts := math.ceil(stretch.length / steps / FINE)) > 1:
            # One round for a short step, and two for a long one, where that places fewer chariots.
            rounds = 1 if cuts <= 60 else 2
            cuts = math.ceil(cuts ** (1 / rounds))
            for _round in range(rounds):
                clear, steps = clear * cuts, steps * cuts
                blocked = self._blocked(stretch.carry(corners, np.arange(clear + 1, clear + cuts + 1) / steps), near)
                clear += int(blocked.argmax())
        return clear / steps


def within(things: Sequence[tuple[float, float, float, float, int, T]], bounds: Bounds, mover: int) -> list[T]:
    """Of things given with their bounds and their chariot's number, those that reach into some bounds."""
    left, bottom, right, top = bounds
    return [
        thing
        for low_x, low_y, high_x, high_y, index, thing in things
        if low_x < right and high_x > left and low_y < top and high_y > bottom and index != mover
    ]


def corners_of(size: ChariotSize, less: float = 0.0) -> Points:
    """In the chariot's own frame, anticlockwise from the front left."""
    long, wide = size.length / 2 - less, size.width / 2 - less
    return np.array([complex(long, wide), complex(-long, wide), complex(-long, -wide), complex(long, -wide)])
