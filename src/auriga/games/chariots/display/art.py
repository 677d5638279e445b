"""The pieces: chariots, templates and the key. Each figure lies in its own frame, heading along +x."""

from functools import lru_cache

from auriga.games.chariots.display.models.chariot import UNHURT, Condition, base_art, chariot_art, silhouette
from auriga.games.chariots.display.models.sketching import BRONZE, WOOD
from auriga.geometry import shapes
from auriga.geometry.path import Move
from auriga.geometry.pose import Pose
from auriga.geometry.templates import ChariotSize, Side, Template, TemplateSet
from auriga.scene import colours
from auriga.scene.draw import badge, box, from_shapely
from auriga.scene.shapes import Bounds, Figure, Line, Placed, Shape, Text

_IVORY = ("#fbf3df", "#eadbb8")


def at_pose(figure: Figure, pose: Pose, opacity: float = 1) -> Placed:
    return figure.place(pose.centre, pose.heading, opacity=opacity)


def chariot_at(
    size: ChariotSize,
    seat: int,
    pose: Pose,
    opacity: float = 1,
    condition: Condition = UNHURT,
    gait: int | None = None,
    is_far: bool = False,
) -> list[Shape]:
    """A chariot with its number upright on the car, larger from afar. Seen close at a gallop, it has no base."""
    car = size.length - size.horses
    across = min(size.width / 30, car / 24) * (20 if is_far else 11.5)
    number = badge(seat).place(pose.point(across / 2 - size.length / 2 + car / 40), scale=across, opacity=opacity)
    figures = [
        *([base_art(size, seat, is_far)] if is_far or gait is None else []),
        chariot_art(size, seat, condition, gait),
    ]
    return [*(at_pose(figure, pose, opacity) for figure in figures), number]


@lru_cache(maxsize=32)
def ghost_art(size: ChariotSize, seat: int) -> Figure:
    """Where a chariot would stand: its pale silhouette, which nobody can take for a chariot."""
    base = box(Bounds.centred((0, 0), size.length, size.width), colours.faded(colours.WHITE, 0.55))
    tint = colours.faded(colours.darker(colours.TEAMS[seat], 0.15), 0.6)
    return Figure([base, *from_shapely(silhouette(size), tint)])


@lru_cache(maxsize=256)
def template_art(templates: TemplateSet, kind: Template, size: int, side: Side = "left", brake: int = 0) -> Figure:
    """A template in its sections, with its number. Those that a brake leaves off are struck through."""
    drawn: list[Shape] = []
    thin, line = templates.width / 22, Move(kind, size, side).centre_line(templates)
    for number, section in enumerate(shapes.sections(templates, kind, size, side)):
        is_driven = number < size - brake
        drawn += from_shapely(section, _IVORY[number % 2] if is_driven else "#f0735a88", WOOD, thin)
        middle = line.part((number + 0.5) / size).end(shapes.ORIGIN)
        label = str(size) if number == 0 and is_driven else "" if is_driven else "×"
        drawn.append(Text(label, middle.centre, templates.width * 0.8, WOOD, font="bold", angle=middle.heading - 90))
    return Figure(drawn)


@lru_cache(maxsize=8)
def key_art(templates: TemplateSet, turned_over: bool = False) -> Figure:
    """Its origin lies at the chariot's nose."""
    thin, thickness = templates.width / 22, templates.key.thickness
    middle = Line(((-thickness, 0), (0, 0)), WOOD, thin * 1.5)
    return Figure([*from_shapely(shapes.key(templates, turned_over=turned_over), f"{BRONZE}dd", WOOD, thin), middle])
