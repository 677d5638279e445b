"""The JSON map that other programs share."""

from typing import Any

from auriga.core.errors import BadFile, BadInput
from auriga.core.files.disk import parse_json
from auriga.core.files.formats import Reading, Source
from auriga.core.i18n import _
from auriga.games.robots.board import map_layout
from auriga.games.robots.board.course import MOST_SIDE
from auriga.games.robots.board.map_builder import Builder
from auriga.games.robots.board.map_tiles import UNREAD, Tile, read_cell
from auriga.games.robots.board.validity import Fault, facts, find_faults

MOST_REMARKS = 30


def find_grid(data: object) -> object:
    """The grid, wherever a map keeps it; None if this is no map."""
    for key in ("messagebody", "gamemap"):
        if isinstance(data, dict):
            data = next((value for name, value in data.items() if name.strip().lower() == key), data)
    return None if isinstance(data, dict) else data


def read(source: Source) -> Reading[Any]:
    grid = _grid(source)
    read_lines = [[list(read_cell(cell)) for cell in line] for line in grid]
    lines = [[[tile if isinstance(tile, Tile) else UNREAD for tile in cell] for cell in line] for line in read_lines]
    known = source.layout or map_layout.guess(lines)
    layout = known or map_layout.COLUMNS_FIRST
    problems = [
        Fault(str(error), map_layout.cell_at(layout, number, place, len(line)))
        for number, line in enumerate(read_lines)
        for place, cell in enumerate(line)
        for error in cell
        if isinstance(error, BadInput)
    ]
    problems += _uneven(grid, layout)
    builder = Builder(map_layout.laid_out(lines, layout), map_layout.is_2019_dialect(lines))
    course = builder.course(source.stem)
    found = facts(course) | {"layout": known}
    if known is None:
        reason = _("its belts do not show which way round it is. Add --layout columns-first, rows-first or y-flipped.")
        unplaced = dict.fromkeys(("width", "height", "antenna"))
        return Reading(None, found | unplaced, _remarks(source, [Fault(reason), *problems]))
    # A tile that could not be read would cause misleading faults, so the course is not checked until all can be.
    faults, warnings = ([], []) if problems else find_faults(course)
    problems += builder.problems + faults
    return Reading(course, found, _remarks(source, problems), _remarks(source, builder.warnings + warnings))


def _grid(source: Source) -> list[list[object]]:
    grid = find_grid(parse_json(source.text, source.where))
    if not (isinstance(grid, list) and all(isinstance(line, list) for line in grid) and any(grid)):
        raise BadFile(_("{path}: gameMap must be a list of lines, each a list of cells.", path=source.where))
    if max(len(grid), *map(len, grid)) > MOST_SIDE:
        raise BadFile(_("{path}: a map may be at most {most} cells each way.", path=source.where, most=MOST_SIDE))
    return grid


def _uneven(grid: list[list[object]], layout: str) -> list[Fault]:
    lengths = [len(line) for line in grid]
    usual = max(lengths, key=lengths.count)
    return [
        Fault(
            _("its line has {n} cells and others {usual}; make them even.", n=length, usual=usual),
            map_layout.cell_at(layout, number, min(length, usual), max(length, usual)),
        )
        for number, length in enumerate(lengths)
        if length != usual
    ]


def _remarks(source: Source, faults: list[Fault]) -> list[str]:
    remarks = [f"{source.where}: {fault}" for fault in faults[:MOST_REMARKS]]
    if len(faults) > MOST_REMARKS:
        remarks.append(_("{path}: and {n} more.", path=source.where, n=len(faults) - MOST_REMARKS))
    return remarks
