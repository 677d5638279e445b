"""The row of things that an editor paints or builds with."""

from collections.abc import Hashable, Iterator, Sequence
from dataclasses import dataclass

from auriga.scene import colours
from auriga.scene.draw import box, key_cap, paragraph
from auriga.scene.page import Picture
from auriga.scene.shapes import Area, Bounds, Figure, Scene, Shape

_WIDTH = 930
_GAP = 3
_NAMED, _NAMELESS = Bounds(0, 0, 110, 76), Bounds(0, 0, 58, 58)
"""A swatch's plate. Named ones are narrower if there are many."""
_NAMED_ART, _NAMELESS_ART = 39, 50


@dataclass(frozen=True, slots=True)
class Swatch:
    target: Hashable
    art: Figure
    """1 across."""
    name: str = ""
    tip: str = ""
    key: str = ""
    """It is only shown: the editor answers to it."""
    selected: bool = False


def palette(swatches: Sequence[Swatch], carried: bool = False) -> Picture:
    """Swatches side by side from the left. If they are `carried`, dragging one ends in a `Drop`."""
    plate = _NAMELESS
    if any(swatch.name for swatch in swatches):
        plate = _NAMED._replace(right=min(_NAMED.right, _WIDTH / len(swatches) - _GAP))
    shapes: list[Shape] = []
    areas = []
    for n, swatch in enumerate(swatches):
        place = plate.moved((n * (plate.width + _GAP), 0))
        shapes += _shapes(swatch, place)
        carry = Figure([swatch.art.place(scale=_NAMELESS_ART)]) if carried else None
        areas.append(Area(swatch.target, place.corners, swatch.tip, carry=carry))
    bounds = plate._replace(right=max(_WIDTH, len(swatches) * (plate.width + _GAP))).grown(1)
    return Picture(Scene(bounds, tuple(shapes), tuple(areas)), bounds.height)


def _shapes(swatch: Swatch, place: Bounds) -> Iterator[Shape]:
    if swatch.selected:
        yield box(place, colours.mixed(colours.RAISED, colours.GOLD, 0.25), colours.GOLD, 2, radius=5)
    else:
        yield box(place, colours.RAISED, radius=5)
    if swatch.name:
        yield swatch.art.place((place.centre[0], place.top - 4 - _NAMED_ART / 2), scale=_NAMED_ART)
        yield from paragraph(swatch.name, Bounds(place.left + 1, 1, place.right - 1, 30), 12, colours.PARCHMENT)
    else:
        yield swatch.art.place(place.centre, scale=_NAMELESS_ART)
    yield from key_cap(swatch.key, (place.right - 12, place.top - 12))
