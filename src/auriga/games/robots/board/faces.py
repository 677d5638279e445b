"""The boards in the box: a start board, and six factory boards with a face on each side."""

from collections.abc import Mapping
from functools import cache
from types import MappingProxyType
from typing import NamedTuple

from auriga.core.files.disk import read_text, shipped_folder
from auriga.core.i18n import N_
from auriga.core.values import replace
from auriga.games.robots.board.course import START_BOARD, Square
from auriga.games.robots.board.grid import DIRECTIONS, At, size_of, turned
from auriga.games.robots.board.signs import read_sign

START_FACE = "start"
SIDE = 10
"""Of a factory board, in squares."""


class Face(NamedTuple):
    title: str
    summary: str


FACES = {
    START_FACE: Face(N_("Start board"), N_("Six start squares and the antenna.")),
    "1a": Face(N_("Sorting room"), N_("Two winding belts, and no pits.")),
    "1b": Face(N_("Scrapyard"), N_("Pits all over the floor.")),
    "2a": Face(N_("Expressway"), N_("A blue belt each way, under lasers.")),
    "2b": Face(N_("Shredder"), N_("Every belt ends in a pit.")),
    "3a": Face(N_("Gear works"), N_("Belts that feed gears, and no pits.")),
    "3b": Face(N_("Press shop"), N_("Panels beside belts and pits.")),
    "4a": Face(N_("Warehouse"), N_("Aisles between walls, and no pits.")),
    "4b": Face(N_("Laser lab"), N_("Five lasers, of up to three beams.")),
    "5a": Face(N_("Spiral"), N_("One long belt that winds inwards.")),
    "5b": Face(N_("Furnace"), N_("A blue belt round a large pit.")),
    "6a": Face(N_("Power plant"), N_("Plenty of energy, some of it under lasers.")),
    "6b": Face(N_("Bridges"), N_("Three ways across a trench.")),
}
"""By name. Users' courses refer to them, so a shipped face never changes."""


def other_side(name: str) -> str:
    """
    >>> other_side("3a"), other_side("3b")
    ('3b', '3a')
    """
    return name[0] + ("b" if name.endswith("a") else "a")


@cache
def face_squares(name: str, quarters: int = 0) -> Mapping[At, Square]:
    """A face's squares, turned clockwise. Its top left one is (0, 0)."""
    if name not in FACES:
        raise KeyError(name)
    if quarters:
        return MappingProxyType(turned_squares(face_squares(name), quarters))
    drawing = read_text(shipped_folder("arenas/robots/faces") / f"{name}.txt")
    board = START_BOARD if name == START_FACE else 1
    signs = {(x, y): sign for y, row in enumerate(drawing.splitlines()) for x, sign in enumerate(row.split())}
    return MappingProxyType({at: square for at, sign in signs.items() if (square := read_sign(sign, board))})


def turned_squares(squares: Mapping[At, Square], quarters: int) -> dict[At, Square]:
    """Squares with their top left corner at (0, 0), turned clockwise and put back in that corner."""
    result = dict(squares)
    for _quarter in range(quarters % 4):
        _width, height = size_of(result)
        result = {(height - 1 - y, x): _turned_right(square) for (x, y), square in result.items()}
    return result


def _turned_right(square: Square) -> Square:
    belt, panel = square.belt, square.panel
    return replace(
        square,
        belt=belt and replace(belt, exit=turned(belt.exit, 1)),
        panel=panel and replace(panel, direction=turned(panel.direction, 1)),
        antenna=square.antenna and turned(square.antenna, 1),
        token=square.token and turned(square.token, 1),
        walls=tuple(side for side in DIRECTIONS if turned(side, -1) in square.walls),
        lasers=tuple(replace(laser, direction=turned(laser.direction, 1)) for laser in square.lasers),
    )
