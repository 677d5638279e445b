"""The pictures on the tiles of a faction's qualities, and of a defender's answers. Each fills `TILE_ART`."""

from collections.abc import Iterator
from functools import lru_cache

from auriga.core.i18n import _
from auriga.games.chariots.actions import Defend
from auriga.games.chariots.display.mat import PAPER, horseshoe, wear_token, wheel
from auriga.games.chariots.display.models.chariot import chariot_art
from auriga.geometry.templates import USUAL_CHARIOT, sign
from auriga.scene import colours
from auriga.scene.draw import arc, arrow, box, fitted, star
from auriga.scene.page import Picture
from auriga.scene.shapes import Bounds, Circle, Figure, Line, Polygon, Scene, Shape

_SHEET = Bounds(0, 0, 172, 80)
_SAND = Bounds.centred((0, 0), 23, 39)
_BRONZE = "#c98f45"
_HELMET = Figure(
    [
        Line(arc((0, -0.1), 0.95, 50, 170, 15), colours.DANGER, 0.3),
        Polygon((*arc((0, -0.1), 0.72, 0, 180, 15), (-0.9, -0.6), (-0.1, -0.45), (0.3, -0.95), (0.36, -0.1)), _BRONZE),
    ]
)
_STRAP = Figure(
    [
        box(Bounds.centred((0, 0), 2.2, 0.7), "#9a5b22", radius=0.2),
        box(Bounds.centred((0, 0), 1, 1.25), None, _BRONZE, 0.2, 0.25),
        Line(((-0.1, 0), (0.7, 0)), _BRONZE, 0.16),
    ]
)
_EMBLEMS = {"driver": _HELMET, "horses": horseshoe(_BRONZE), "chariot": wheel(_BRONZE), "harness": _STRAP}


@lru_cache(maxsize=32)
def quality_art(quality: str, points: int, most: int) -> Figure:
    """Its emblem, and a pip for each point that it may have."""
    return Figure([_EMBLEMS[quality].place((-19, 0), scale=15), *_pips(points, most, Bounds(2, -8, 36, 8))])


def faction_sheet(seat: int, left: int, points: int) -> Picture:
    """The chariot, and the points that it has yet to be given."""
    shapes = (
        box(_SHEET, PAPER),
        chariot_art(USUAL_CHARIOT, seat).place((86, 56), scale=1.3),
        fitted(_("To spend"), (8, 14), 70, 13, colours.INK, "left", "bold"),
        *_pips(left, points, Bounds(84, 5, 168, 23)),
    )
    return Picture(Scene(_SHEET, shapes), _SHEET.height)


@lru_cache(maxsize=32)
def answer_art(seat: int, answer: Defend, wear: int) -> Figure:
    """The chariot, facing up the tile, and the way that it goes."""
    shapes: list[Shape] = [box(_SAND, PAPER, radius=4), chariot_art(USUAL_CHARIOT, seat).place((0, 0), 90, 0.58)]
    if answer.side:
        way = -sign(answer.side)
        shapes += arrow(((way * 15, -6), (way * 31, -6)), colours.GOLD, 3.4)
    elif answer.answer == "brake":
        shapes += arrow(((20, 12), (20, -11)), colours.GOLD, 3.4)
    else:
        shapes.append(Polygon(star((17, 4), 12, 5.5, 8), colours.DANGER, colours.WHITE, 1))
    return Figure([*shapes, *wear_token(wear)])


def _pips(filled: int, count: int, room: Bounds) -> Iterator[Shape]:
    pitch = min(room.width / max(count, 1), room.height + 2)
    for number in range(count):
        at = room.left + (number + 0.5) * pitch, room.centre[1]
        yield Circle(at, pitch * 0.38, colours.GOLD if number < filled else None, "#a07a24", pitch * 0.09)
