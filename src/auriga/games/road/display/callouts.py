"""Dice and tokens, shown in a box above the place where they matter. A die rolls as `t` goes from 0 to 1."""

from collections.abc import Iterable, Iterator, Sequence
from typing import TypeVar

from auriga.core.i18n import _
from auriga.games.road.board.spaces import DIRECTIONS, Direction
from auriga.games.road.display import grid, stage, tokens
from auriga.games.road.rules import words
from auriga.games.road.rules.components import SHOOTING_DIE, SLAM_DIE, STUNT_DIE, ShotFace
from auriga.games.road.state import PublicTable, Slam
from auriga.scene import colours
from auriga.scene.draw import box, die
from auriga.scene.extent import extent
from auriga.scene.fonts import text_width
from auriga.scene.motion import tumbling
from auriga.scene.shapes import Bounds, Figure, Line, Point, Shape, Text

T = TypeVar("T")

_SIZE, _GAP, _TITLE = 48, 12, 21
_MIDDLE = grid.EDGE + 72


def callout(title: str, figures: Sequence[Figure], at: Point) -> Iterator[Shape]:
    """A title and some things 1 across, with a line down to a point."""
    title_width = text_width(title, _TITLE, "title")
    width = title_width + 3 * _GAP + len(figures) * (_SIZE + _GAP)
    x = min(max(at[0], stage.FRAME.left + width / 2 + 4), stage.FRAME.right - width / 2 - 4)
    place = Bounds.centred((x, _MIDDLE), width, _SIZE + 18)
    if place.left < at[0] < place.right and at[1] + 26 < place.bottom:
        yield Line(((at[0], place.bottom), (at[0], at[1] + 26)), colours.faded(colours.GOLD, 0.8), 1.5, dash=5)
    yield box(place, colours.PANEL, colours.GOLD, 1.5, radius=12)
    yield Text(title, (place.left + 1.5 * _GAP, _MIDDLE), _TITLE, colours.GOLD, "left", "title")
    for n, figure in enumerate(figures):
        yield figure.place(
            (place.left + title_width + 2.5 * _GAP + _SIZE / 2 + n * (_SIZE + _GAP), _MIDDLE), scale=_SIZE
        )


def focus_of(shapes: Iterable[Shape]) -> Bounds | None:
    """Round all of a picture that has a callout, which a small screen might otherwise cut off."""
    extents = [found for shape in shapes if (found := extent(shape))]
    if not any(each.bottom < _MIDDLE < each.top for each in extents):
        return None
    return Bounds.around(corner for each in extents for corner in each.corners)


def _showing(faces: Sequence[T], face: T, t: float) -> T:
    return faces[tumbling(faces.index(face) + 1, t) - 1]


def direction(face: Direction, t: float) -> Figure:
    return tokens.direction_die(_showing(DIRECTIONS, face, t))


def stunt(face: int, t: float) -> Figure:
    return die(_showing(STUNT_DIE, face, t), tokens.STUNT_DIE)


def shooting(face: ShotFace, t: float) -> Figure:
    return die(words.shot_face(_showing(SHOOTING_DIE, face, t)), tokens.SHOOTING_DIE)


def slam(table: PublicTable, rolled: Slam, t: float) -> Iterator[Shape]:
    """The slam die, the vehicle that it names, and the direction die."""
    face = _showing(SLAM_DIE, rolled.face, t)
    named = Figure([stage.model(table, rolled.top if face == "top" else rolled.bottom).place(scale=1 / 38)])
    figures = (die(words.slam_face(face), tokens.SLAM_DIE), named, direction(rolled.direction, t))
    return callout(_("Slam!"), figures, grid.centre(table.place_of(rolled.top), table.rear))
