"""The printed key (A3, A10), which makes the moves of A12.

Its base slips under the horses, so its thickness adds nothing to a move. A tilted template must turn about the nose,
so the base has a *seat* for the chariot beside each arm, as well as one in the middle, and a square corner is cut
into it to take the template's end.
"""

import math
from collections.abc import Iterator
from typing import NamedTuple

import shapely

from auriga.core.errors import BadInput
from auriga.core.i18n import _
from auriga.games.chariots.actions import Faction
from auriga.games.chariots.rules.circus import Circus
from auriga.games.chariots.rules.factions import limits
from auriga.games.chariots.rules.words import quality_name
from auriga.geometry.pose import Point, Pose
from auriga.geometry.templates import TemplateSet
from auriga.scene import colours, draw
from auriga.scene.colours import INK
from auriga.scene.display import Piece
from auriga.scene.fonts import size_to_fit
from auriga.scene.shapes import Figure, Line, Shape, Text

BLUE = "#2f6f8f"
STEEPEST = 75
"""In degrees. Beyond it an arm's seat would be far outside the key."""

_ARM_SEAT = "#b5482a"


class Key(NamedTuple):
    """Its origin is the middle of its base's front edge, and it heads along +x."""

    templates: TemplateSet
    slide: float
    tilts: tuple[float, float]
    """Of the left arm, and of the right, which is negative."""
    owner: str = ""
    """Whose it is, if not everybody's."""

    def mirrored(self) -> "Key":
        return self._replace(tilts=(-self.tilts[1], -self.tilts[0]))

    def seat(self, side: int) -> Pose:
        """Where a template that lies against the left (1) or right (-1) arm begins, and so where the nose must be."""
        tilt, half = self.tilts[side < 0], self.templates.width / 2
        return Pose(0.0, side * (self.slide + half - half / math.cos(math.radians(tilt))), tilt)

    @property
    def depth(self) -> float:
        """Of the base, which keeps its thickness behind the corners."""
        steeper = math.radians(max(map(abs, self.tilts)))
        return self.templates.key.thickness + self.templates.width / 2 * math.sin(steeper)

    def shape(self) -> shapely.Polygon:
        size, half, halves = self.templates.key, self.templates.width / 2, []
        for side in (1, -1):
            seat = self.seat(side)
            root = half * math.tan(math.radians(abs(seat.heading)))
            tip, outer = root + size.arm_length, side * (half + size.thickness)
            heel = seat.point(0, outer)
            wide = side * max(side * heel[1], side * seat.y + self.templates.chariot.width / 2 + size.thickness / 4)
            corner = shapely.Polygon([seat.centre, seat.point(0, side * half), seat.point(root, side * half)])
            arm = [seat.point(0, side * half), seat.point(tip, side * half), seat.point(tip, outer), heel]
            halves.append((shapely.box(-self.depth, 0, 0, wide).union(shapely.Polygon(arm)), corner))
        solid, corners = map(shapely.union_all, zip(*halves, strict=True))
        return shapely.Polygon(shapely.get_exterior_ring(solid.difference(corners.buffer(1e-6, 1)).simplify(1e-4)))


def key_of(circus: Circus, driver: int = 0) -> Key:
    """For so many points of driver (A24), with the gentler arm on the left."""
    most = limits(circus, Faction(driver=driver))
    if most.tilt > STEEPEST:
        text = _("A key cannot be printed with an arm at {angle:g}°; lower driver_tilt, to keep it within {most}°.")
        raise BadInput(text.format(angle=most.tilt, most=STEEPEST))
    return Key(circus.templates, most.slide, (most.arms[0], -most.tilt), quality_name("driver", driver) * bool(driver))


def keys(circus: Circus) -> Iterator[Piece]:
    """Both faces of each, since paper is printed on one side. A better driver has a wider key."""
    rules = circus.rules
    differ = rules.factions and (rules.driver_slide or rules.driver_tilt)
    for driver in range(min(rules.most_quality, rules.faction_points) + 1 if differ else 1):
        key = key_of(circus, driver)
        for name, face in ((_("Rectification key"), key), (_("Rectification key, turned over"), key.mirrored())):
            yield key_piece(face, f"{name} ({key.owner})" if driver else name)


def key_piece(key: Key, name: str = "") -> Piece:
    shape, size, depth = key.shape(), key.templates.key, key.depth
    half, small = key.templates.chariot.width / 2, min(depth * 0.24, key.templates.chariot.width / 7)
    art: list[Shape] = [*draw.from_shapely(shape, colours.lighter(BLUE, 0.86))]
    scores: list[tuple[Point, ...]] = []
    for side, seat in ((1, key.seat(1)), (-1, key.seat(-1)), (0, Pose(0, 0, 0))):
        colour = _ARM_SEAT if side else BLUE
        patch = shapely.box(-depth, seat.y - half, 0, seat.y + half).intersection(shape)
        art += draw.from_shapely(patch, colours.faded(colour, 0.25))
        sides = [((-depth, y), (-key.templates.key.thickness / 20, y)) for y in (seat.y - half, seat.y + half)]
        for line in shapely.get_parts(shapely.intersection(shapely.linestrings(sides), shape)):
            scores.append(tuple(line.coords))
            art.append(Line(scores[-1], colour, 0.35))
        label = f"{abs(seat.heading):g}°" if side else key.owner or _("middle")
        height = size_to_fit(label, half * 1.7, small * 1.3, "bold")
        art.append(Text(label, (-depth * 0.74, seat.y), height, colour, font="bold", angle=-90))
        if side:
            at = seat.point(size.arm_length * 0.65, side * (key.templates.width + size.thickness) / 2)
            height = size_to_fit(label, size.arm_length * 0.5, size.thickness * 0.6, "bold")
            art.append(Text(label, at, height, INK, font="bold", angle=seat.heading))
    step = 5 * max(1, round(key.slide / 40))
    for number in range(-(count := int(min(key.seat(1).y, -key.seat(-1).y) // step)), count + 1):
        y = number * step
        art.append(Line(((0, y), (-depth * (0.1 if number % 2 else 0.18), y)), INK, 0.2))
        if number % 2 == 0:
            art.append(Text(str(abs(y)), (-depth * 0.33, y), min(small * 0.8, step * 0.7), INK, angle=-90))
    scores.append(((0.0, 0.0), (-depth * 0.18, 0.0)))
    return Piece(name, Figure(art), (draw.outline(shape.exterior),), scores=tuple(scores))
