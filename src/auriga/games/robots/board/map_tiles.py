"""The tiles of a JSON map, in all their spellings."""

from collections.abc import Iterator
from typing import NamedTuple, TypeVar

from auriga.core.errors import BadInput, quoted
from auriga.core.files import parsers
from auriga.core.files.parsers import Parser
from auriga.core.i18n import _
from auriga.games.robots.board.course import MOST_CUBES, MOST_NUMBER
from auriga.games.robots.board.grid import ABOUT, Direction, turned

T = TypeVar("T")

MOST_TILES = 16
SIDES: dict[str, Direction] = {"top": "N", "right": "E", "bottom": "S", "left": "W", "up": "N", "down": "S"}

_ALIASES = {"EnergySpaces": "EnergySpace", "Belt": "ConveyorBelt", "RotatingBelt": "ConveyorBelt"}
_KINDS = ("Empty", "Pit", "StartPoint", "ConveyorBelt", "Wall", "Laser", "PushPanel", "Gear", "EnergySpace",
          "CheckPoint", "RestartPoint", "Antenna")  # fmt: skip
_SPINS = {"clockwise": 1, "counterclockwise": -1, "right": 1, "left": -1}
_NUMBERS = {
    "ConveyorBelt": (("speed",), parsers.whole(1, 2)),
    "Laser": (("count",), parsers.whole(1, 3)),
    "EnergySpace": (("count",), parsers.whole(0, MOST_CUBES)),
    "CheckPoint": (("count", "number"), parsers.whole(1, MOST_NUMBER)),
}
_DIRECTED = ("ConveyorBelt", "Wall", "Laser", "PushPanel", "RestartPoint", "Antenna")
_kind = parsers.word((*_KINDS, *_ALIASES))
_side = parsers.word(SIDES)


class Tile(NamedTuple):
    kind: str
    board: str
    sides: tuple[Direction, ...]
    """A belt's are its exit and then its entries."""
    number: int | None
    """Speed, beams, cubes, a checkpoint's number or a gear's spin; None if the map leaves it out."""
    registers: tuple[int, ...]
    is_2019: bool
    """It is written in the dialect of 2019."""


UNREAD = Tile("Empty", "", (), None, (), is_2019=False)
"""What stands for a tile with a fault, so that the editor shows floor there and not a hole."""


def read_cell(cell: object) -> Iterator[Tile | BadInput]:
    """Each tile of a cell, or what is wrong with it."""
    tiles = cell if isinstance(cell, list) else [cell]
    if len(tiles) > MOST_TILES:
        yield BadInput(_("it has more than {most} tiles.", most=MOST_TILES))
        return
    for tile in tiles:
        try:
            if tile is not None:
                yield _read_tile(tile)
        except BadInput as error:
            yield error


def _read_tile(tile: object) -> Tile:
    if not isinstance(tile, dict):
        raise BadInput(_("{value} is not a tile; write an object with a type.", value=quoted(tile)))
    data = {parsers.folded(key).replace("_", ""): value for key, value in tile.items() if value is not None}
    if (written := _field(data, "type", _kind)) is None:
        raise BadInput(_("a tile has no type; add one."))
    kind = _ALIASES.get(written, written)
    words: tuple[str, ...] = ()
    number = None
    key = "orientations" if "orientations" in data else "orientation"
    if kind in _DIRECTED:
        words = _field(data, key, _listed(_side, 4)) or ()
    elif kind == "Gear" and (spin := _field(data, key, _listed(parsers.word(_SPINS), 1))):
        number = _SPINS[spin[0]]
    if kind in _NUMBERS:
        keys, parse = _NUMBERS[kind]
        number = next((_field(data, key, parse) for key in keys if key in data), None)
    sides = tuple(SIDES[word] for word in words)
    if written == "RotatingBelt" and len(sides) > 1:
        crossing = (turned(sides[1], ABOUT),) if _field(data, "iscrossing", parsers.switch) else ()
        sides = (sides[1], turned(sides[0], ABOUT), *crossing)
    elif kind == "ConveyorBelt" and len(sides) == 1:
        sides += (turned(sides[0], ABOUT),)
    registers = _field(data, "registers", _listed(parsers.whole(1, 5), 5)) if kind == "PushPanel" else None
    board = parsers.folded(str(data.get("isonboard", ""))[:100]).replace("_", "")
    is_2019 = written in ("Belt", "RotatingBelt") or "up" in words or "down" in words
    return Tile(kind, board, sides, number, tuple(sorted(set(registers or ()))), is_2019)


def _listed(parse: Parser[T], most: int) -> Parser[tuple[T, ...]]:
    """A list, or its one item alone."""
    return lambda value: parsers.several(parse, 0, most)(value if isinstance(value, list) else [value])


def _field(data: dict[str, object], key: str, parse: Parser[T]) -> T | None:
    try:
        return parse(data[key]) if key in data else None
    except BadInput as error:
        raise BadInput(f"{key}: {error}") from None
