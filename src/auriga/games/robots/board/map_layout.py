"""Which way round a JSON map's grid is written."""

from auriga.games.robots.board.grid import ABOUT, At, beside, turned
from auriga.games.robots.board.map_tiles import Tile

COLUMNS_FIRST, ROWS_FIRST, Y_FLIPPED = "columns-first", "rows-first", "y-flipped"

Lines = list[list[list[Tile]]]
Cells = dict[At, list[Tile]]


def cell_at(layout: str, line: int, place: int, length: int) -> At:
    """Where a place of a line of so many cells lies on the course."""
    if layout == ROWS_FIRST:
        return place, line
    return line, length - 1 - place if layout == Y_FLIPPED else place


def laid_out(lines: Lines, layout: str) -> Cells:
    """The cells in reading order."""
    cells = {
        cell_at(layout, number, place, len(line)): tiles
        for number, line in enumerate(lines)
        for place, tiles in enumerate(line)
    }
    return {at: cells[at] for at in sorted(cells, key=lambda at: at[::-1])}


def is_2019_dialect(lines: Lines) -> bool:
    return any(tile.is_2019 for line in lines for tiles in line for tile in tiles)


def guess(lines: Lines) -> str | None:
    """The layout under which the belts join up; None if that is not clear."""
    if is_2019_dialect(lines):
        return Y_FLIPPED
    columns, rows, flipped = (_joints(laid_out(lines, layout)) for layout in (COLUMNS_FIRST, ROWS_FIRST, Y_FLIPPED))
    for layout, own, other in ((COLUMNS_FIRST, columns, rows), (ROWS_FIRST, rows, columns)):
        if own > 0 and own >= 2 * other and own >= flipped:
            return layout
    return None


def _joints(cells: Cells) -> int:
    """The belts whose exit meets an entry of the next."""
    belts = {
        at: tile.sides for at, tiles in cells.items() for tile in tiles if tile.kind == "ConveyorBelt" and tile.sides
    }
    return sum(turned(sides[0], ABOUT) in belts.get(beside(at, sides[0]), ())[1:] for at, sides in belts.items())
