"""The tiles of a JSON map, in all their spellings."""

from collections.abc import Iterator
from typing import NamedTuple, TypeVar

from auriga.core.errors import BadInput, quoted, unknown
from auriga.core.files import parsers
from auriga.core.files.parsers import Parser
from auriga.core.i18n import _
from auriga.games.robots.board.course import MOST_CUBES, MOST_NUMBER
from auriga.games.robots.board.grid import ABOUT, Direction, turned

T = TypeVar("T")

MOST_TILES = 16
SIDES: dict[str, Direction] = {"top": "N", "right": "E", "bottom": "S", "left": "W", "up": "N", "down": "S"}

_KINDS = {
    "Empty": ("Floor",),
    "Pit": ("Hole",),
    "StartPoint": ("Start", "StartingPoint", "StartField"),
    "ConveyorBelt": ("Conveyor", "Belt", "RotatingBelt"),
    "Wall": (),
    "Laser": (),
    "PushPanel": ("Pusher", "Panel"),
    "Gear": (),
    "EnergySpace": ("Energy", "EnergySpaces", "EnergyCube", "EnergyField"),
    "CheckPoint": (),
    "RestartPoint": ("Restart", "Reboot", "RebootPoint", "RebootToken", "RespawnPoint"),
    "Antenna": ("PriorityAntenna",),
}
"""Each kind of tile, with its other names."""
_NAMES = {name.lower(): kind for kind, others in _KINDS.items() for name in (kind, *others)}
_SPINS = {"clockwise": 1, "counterclockwise": -1, "right": 1, "left": -1}
_NUMBERS = {
    "ConveyorBelt": (("speed",), parsers.whole(1, 2)),
    "Laser": (("count",), parsers.whole(1, 3)),
    "EnergySpace": (("count",), parsers.whole(0, MOST_CUBES)),
    "CheckPoint": (("count", "number"), parsers.whole(1, MOST_NUMBER)),
}
_DIRECTED = ("ConveyorBelt", "Wall", "Laser", "PushPanel", "RestartPoint", "Antenna")
_side = parsers.word(SIDES)


class Tile(NamedTuple):
    kind: str
    board: str
    sides: tuple[Direction, ...]
    """A belt's are its exit and then its entries."""
    number: int | None
    """Speed, beams, cubes, a checkpoint's number or a gear's spin; None if the map leaves it out."""
    registers: tuple[int, ...]
    """As written: some maps count them from 0."""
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
    data = {_bare(key): value for key, value in tile.items() if value is not None}
    if (written := _field(data, "type", _type_name)) is None:
        raise BadInput(_("a tile has no type; add one."))
    kind = _NAMES[written]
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
    if written == "rotatingbelt" and len(sides) > 1:
        crossing = (turned(sides[1], ABOUT),) if _field(data, "iscrossing", parsers.switch) else ()
        sides = (sides[1], turned(sides[0], ABOUT), *crossing)
    elif kind == "ConveyorBelt" and len(sides) == 1:
        sides += (turned(sides[0], ABOUT),)
    registers = _field(data, "registers", _listed(parsers.whole(0, 5), 6)) if kind == "PushPanel" else None
    board = _bare(str(data.get("isonboard", ""))[:100])
    is_2019 = written in ("belt", "rotatingbelt") or "up" in words or "down" in words
    return Tile(kind, board, sides, number, tuple(sorted(set(registers or ()))), is_2019)


def _bare(name: str) -> str:
    """
    >>> _bare("Energy Space"), _bare("is_on_board")
    ('energyspace', 'isonboard')
    """
    return parsers.folded(name).replace("_", "")


def _type_name(value: object) -> str:
    if (name := _bare(str(value))) not in _NAMES:
        raise unknown(value, _KINDS)
    return name


def _listed(parse: Parser[T], most: int) -> Parser[tuple[T, ...]]:
    """A list, or its one item alone."""
    return lambda value: parsers.several(parse, 0, most)(value if isinstance(value, list) else [value])


def _field(data: dict[str, object], key: str, parse: Parser[T]) -> T | None:
    try:
        return parse(data[key]) if key in data else None
    except BadInput as error:
        raise BadInput(f"{key}: {error}") from None
