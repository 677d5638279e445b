"""Which board each cell of a JSON map is on. It settles where a fallen robot reboots (R27)."""

from collections.abc import Collection, Iterator
from itertools import product

from auriga.games.robots.board.course import MOST_BOARDS, START_BOARD
from auriga.games.robots.board.grid import DIRECTIONS, At, beside
from auriga.games.robots.board.map_layout import Cells

_SIDE, _START_BOARD_DEPTH = 10, 3
"""R34: the sizes of the published boards."""
_MARKERS = ("CheckPoint", "RestartPoint")


def boards_of(cells: Cells, starts: Collection[At], checkpoints: Collection[At]) -> dict[At, int]:
    """By the names that its tiles give, or else by its shape, or else all on one."""
    names = _named(cells) or _tiled(cells, starts) or dict.fromkeys(cells, "")
    boards = dict.fromkeys(names.get(at, "") for at in cells)
    raced = {names.get(at, "") for at in checkpoints}
    starting = {names.get(at, "") for at in starts if len(boards) > 1}
    starting = {name for name in starting if name.startswith("start") or name not in raced}
    factories = (name for name in boards if name not in starting)
    numbers = {name: min(number, MOST_BOARDS) for number, name in enumerate(factories, 1)}
    return {at: numbers.get(names.get(at, ""), START_BOARD) for at in cells}


def _named(cells: Cells) -> dict[At, str]:
    """A cell that names no board is on that of its neighbours. Markers often name the course instead of a board."""
    boards = {tile.board for tiles in cells.values() for tile in tiles if tile.board and tile.kind not in _MARKERS}
    names = {at: tile.board for at, tiles in cells.items() for tile in reversed(tiles) if tile.board in boards}
    queue = list(names)
    for at in queue:
        for to in (beside(at, side) for side in DIRECTIONS):
            if to in cells and to not in names:
                names[to] = names[at]
                queue.append(to)
    return names


def _tiled(cells: Cells, starts: Collection[At]) -> dict[At, str]:
    """The map cut into a start board that holds the starts, and whole factory boards; nothing if it cannot be."""
    for start_board in _start_boards(starts):
        names = dict.fromkeys(start_board, "start")
        for corner in cells:
            if corner not in names:
                names |= dict.fromkeys(_block(corner, _SIDE, _SIDE) - names.keys(), str(corner))
        factories = len(set(names.values())) - 1
        if names.keys() == cells.keys() and len(cells) == len(start_board) + factories * _SIDE**2:
            return names
    return {}


def _start_boards(starts: Collection[At]) -> Iterator[set[At]]:
    """Every place where a start board would hold these squares."""
    for x, y in list(starts)[:1]:
        for width, height in ((_START_BOARD_DEPTH, _SIDE), (_SIDE, _START_BOARD_DEPTH)):
            places = (_block((x - dx, y - dy), width, height) for dx, dy in product(range(width), range(height)))
            yield from (start_board for start_board in places if start_board.issuperset(starts))


def _block(corner: At, width: int, height: int) -> set[At]:
    return set(product(range(corner[0], corner[0] + width), range(corner[1], corner[1] + height)))
