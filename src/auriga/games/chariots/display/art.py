"""The pieces: chariots, templates and the key. Each figure lies in its own frame, heading along +x."""

from collections.abc import Iterable, Iterator
from functools import lru_cache

from auriga.core.values import replace
from auriga.geometry import shapes
from auriga.geometry.path import Move
from auriga.geometry.pose import Pose
from auriga.geometry.templates import ChariotSize, Side, Template, TemplateSet
from auriga.scene import colours
from auriga.scene.draw import arc, badge, ellipse, from_shapely, rounded
from auriga.scene.shapes import Bounds, Colour, Figure, Line, Placed, Point, Polygon, Shape, Text

GAITS = 4
_COATS = ("#6b4226", "#8d8a86", "#33271f", "#9c5a2b")
_WOOD = "#4a3018"
_BRONZE = "#c98f3c"
_IVORY = ("#fbf3df", "#eadbb8")
_HORSES = (10.8, 3.6, -3.6, -10.8)
_FLANK = ((-1.6, 1.2), (0, 2.7), (3, 3.2), (8, 2.9), (13, 3.1), (16, 2.4), (19, 1.4), (22.5, 1.3), (24, 1.8), (29, 0.8))
"""Half a horse's width, from its rump to its muzzle."""
_CAR = ((-28.5, -10.4), *arc((-17.2, 0), 10.4, -90, 90, 15), (-28.5, 10.4))


def at_pose(figure: Figure, pose: Pose, opacity: float = 1) -> Placed:
    return figure.place(pose.centre, pose.heading, opacity=opacity)


def chariot_at(size: ChariotSize, seat: int, pose: Pose, opacity: float = 1, gait: int = 0) -> list[Shape]:
    """A chariot on the sand, with its number upright on the car."""
    across = min(size.width * 0.62, (size.length - size.horses) * 0.8)
    number = badge(seat).place(pose.point(-size.horses / 2), scale=across, opacity=opacity)
    return [at_pose(chariot_art(size, seat, gait % GAITS), pose, opacity), number]


@lru_cache(maxsize=128)
def chariot_art(size: ChariotSize, seat: int, gait: int = 0) -> Figure:
    """A four-horse team on a base of the seat's colour. The base is the rectangle that the rules sweep."""
    team = colours.TEAMS[seat]
    base = Polygon(Bounds.centred((0, 0), 60, 30).corners, team, colours.INK, 0.8)
    ground = Polygon(rounded(Bounds(-6, -13.6, 28.8, 13.6), 1.5), colours.mixed(team, "#ecd6a8", 0.72))
    horses = [
        shape
        for number, y in enumerate(_HORSES)
        for shape in _horse(y, _COATS[(seat + (number in (1, 2))) % len(_COATS)], team, gait + number)
    ]
    yoke = Line(((13.5, -13.5), (13.5, 13.5)), _BRONZE, 1.1)
    reins = [Line(((-12, y / 4), (13.5, y)), "#2a1c10cc", 0.45) for y in _HORSES]
    return Figure(_resized([base, ground, *horses, yoke, *reins, *_car(team)], size))


@lru_cache(maxsize=32)
def ghost_art(size: ChariotSize, seat: int) -> Figure:
    """Where a chariot would stand: its pale silhouette, which nobody can take for a chariot."""
    tint = colours.faded(colours.darker(colours.TEAMS[seat], 0.15), 0.6)
    base = Polygon(Bounds.centred((0, 0), 60, 30).corners, colours.faded(colours.WHITE, 0.55))
    return Figure(_resized([base, Polygon(_CAR, tint), *(Polygon(_body(y), tint) for y in _HORSES)], size))


def _body(y: float) -> tuple[Point, ...]:
    return (*((x, y + out) for x, out in _FLANK), *((x, y - out) for x, out in reversed(_FLANK)))


def _horse(y: float, coat: Colour, team: Colour, gait: int) -> Iterator[Polygon | Line]:
    hair, stride = colours.darker(coat, 0.55), (0, 1.6, 0, -1.6)[gait % GAITS]
    for x, side in ((14, 1), (14, -1), (1, -1), (1, 1)):
        hoof = x + (3.2 if x > 5 else -3.2) + side * stride
        yield Line(((x, y + side * 2), (hoof, y + side * 2.4)), hair, 1.1)
    yield Polygon(((0, y + 0.9), (-5.6, y + stride / 3 + 0.7), (-5.6, y + stride / 3 - 0.7), (0, y - 0.9)), hair)
    yield Polygon(_body(y), coat, colours.darker(coat, 0.6), 0.5)
    yield Polygon(rounded(Bounds(5.5, y - 3, 11.5, y + 3), 0.8), team, colours.GOLD, 0.4)
    yield Line(((14.5, y), (23.5, y)), hair, 1)
    yield Polygon(ellipse((23.6, y), 1.1, 0.9, 60), team)


def _car(team: Colour) -> Iterator[Polygon | Line]:
    yield Line(((-12, 0), (0, 0)), _WOOD, 1.4)
    yield Line(((-19.5, -14.5), (-19.5, 14.5)), _WOOD, 1.6)
    for y in (-13, 13):
        yield Polygon(rounded(Bounds.centred((-19.5, y), 18, 2.8), 1.3), "#2a1c10")
        yield Polygon(rounded(Bounds.centred((-19.5, y), 4, 3.6), 1), _BRONZE)
    yield Polygon(_CAR, team, colours.GOLD, 1.3)


def _resized(drawn: Iterable[Polygon | Line], size: ChariotSize) -> Iterator[Shape]:
    """From a 60 × 30 chariot whose horses are the front 36, to this one."""
    join = size.length / 2 - size.horses

    def moved(points: Iterable[Point]) -> tuple[Point, ...]:
        return tuple(
            (join + (x + 6) * (size.horses / 36 if x > -6 else (size.length - size.horses) / 24), size.sideways(y))
            for x, y in points
        )

    for shape in drawn:
        yield replace(shape, points=moved(shape.points), width=size.sideways(shape.width))


@lru_cache(maxsize=8)
def wreck_art(size: ChariotSize) -> Figure:
    base = Polygon(Bounds.centred((0, 0), 60, 30).corners, "#5d4b38", colours.INK, 0.9)
    ends = (((-26, -9), (2, 8)), ((-18, 11), (-6, -11)), ((4, -10), (26, 3)), ((8, 11), (20, -4)))
    wheel = Polygon(ellipse((-15, 0), 9, 9), None, "#2a1c10", 2.2)
    return Figure(_resized([base, *(Line(plank, _BRONZE, 2.4) for plank in ends), wheel], size))


@lru_cache(maxsize=256)
def template_art(templates: TemplateSet, kind: Template, size: int, side: Side = "left", brake: int = 0) -> Figure:
    """A template in its sections, with its number. Those that a brake leaves off are struck through."""
    drawn: list[Shape] = []
    thin, line = templates.width / 22, Move(kind, size, side).centre_line(templates)
    for number, section in enumerate(shapes.sections(templates, kind, size, side)):
        is_driven = number < size - brake
        drawn += from_shapely(section, _IVORY[number % 2] if is_driven else "#f0735a88", _WOOD, thin)
        middle = line.part((number + 0.5) / size).end(shapes.ORIGIN)
        label = str(size) if number == 0 and is_driven else "" if is_driven else "×"
        drawn.append(Text(label, middle.centre, templates.width * 0.8, _WOOD, font="bold", angle=middle.heading - 90))
    return Figure(drawn)


@lru_cache(maxsize=8)
def key_art(templates: TemplateSet, turned_over: bool = False) -> Figure:
    """Its origin lies at the chariot's nose."""
    thin, thickness = templates.width / 22, templates.key.thickness
    middle = Line(((-thickness, 0), (0, 0)), _WOOD, thin * 1.5)
    return Figure([*from_shapely(shapes.key(templates, turned_over=turned_over), f"{_BRONZE}dd", _WOOD, thin), middle])
