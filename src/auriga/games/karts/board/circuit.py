"""A valid track as cells, and how they lie to one another."""

import math
from collections.abc import Iterator, Mapping
from functools import lru_cache
from typing import Literal

from auriga.games.karts.board.pieces import LANES, NO_PLACE_TO_REST, SHIFTS, Cell, dead_ends
from auriga.games.karts.board.track import Track

Direction = Literal["ahead", "behind", "left", "right", "ahead_left", "ahead_right", "behind_left", "behind_right"]
DIRECTIONS: dict[Direction, tuple[int, int]] = {
    "ahead": (1, 0),
    "ahead_left": (1, -1),
    "ahead_right": (1, 1),
    "left": (0, -1),
    "right": (0, 1),
    "behind": (-1, 0),
    "behind_left": (-1, -1),
    "behind_right": (-1, 1),
}
"""K32: how each direction goes along the track, and then across it."""

PIECE_PROGRESS = 12
"""K28: what a piece is worth, so that a row is a whole number in every band."""
LONGEST_ROLL = 18


class Circuit:
    def __init__(self, track: Track) -> None:
        self.pieces = track.laid
        self.lap_progress = PIECE_PROGRESS * len(self.pieces)
        self.terrain = {
            Cell(number, row, lane): piece.terrain(row, lane)
            for number, piece in enumerate(self.pieces)
            for row, lane in piece.cells()
        }
        self.dead_ends = frozenset(
            Cell(number, row, lane) for number, piece in enumerate(self.pieces) for row, lane in dead_ends(piece)
        )
        self.ahead = {cell: self._ahead(cell) for cell in self.terrain}
        self.behind = {ahead: cell for cell, ahead in self.ahead.items()}
        self.steps = {cell: dict(self._steps(cell)) for cell in self.terrain}
        """K11, K12, K21, K22: where each legal step from a cell leads, by its letter."""
        self.progress = {cell: self._progress(cell) for cell in self.terrain}
        """K28: a cell's progress on lap 0."""
        self._neighbours = {cell: dict(self._neighbours_of(cell)) for cell in self.terrain}
        self._distances: dict[Cell, dict[Cell, int]] = {}

    def beside(self, cell: Cell, side: int) -> Cell | None:
        """K3: the cell to the left (-1) or the right (1); None beyond the outer lanes."""
        if (lane := cell.lane + side) not in LANES:
            return None
        piece = self.pieces[cell.piece]
        return Cell(cell.piece, math.ceil(cell.row * piece.length(lane) / piece.length(cell.lane)), lane)

    def can_rest(self, cell: Cell) -> bool:
        """Whether a cell is on the track, and neither rock nor hole."""
        return self.terrain[cell] not in NO_PLACE_TO_REST

    def ray(self, start: Cell, direction: Direction, reach: int) -> list[Cell]:
        """K32: the cells that a shot flies over, until it leaves the lanes."""
        cells = [start]
        while len(cells) <= reach and (onward := self._neighbours[cells[-1]].get(direction)):
            cells.append(onward)
        return cells[1:]

    def distances(self, start: Cell) -> Mapping[Cell, int]:
        """K33: the distance to each cell that a throw could reach."""
        if start not in self._distances:
            found, frontier = {start: 0}, [start]
            for cell in frontier:
                for onward in self._neighbours[cell].values():
                    if onward not in found and found[cell] < LONGEST_ROLL:
                        found[onward] = found[cell] + 1
                        frontier.append(onward)
            self._distances[start] = found
        return self._distances[start]

    def flight(self, start: Cell, end: Cell) -> list[Cell]:
        """K33: the cells that a steered throw flies over on one of its shortest ways."""
        distance, cells = self.distances(start), [end]
        for wanted in range(distance[end] - 1, 0, -1):
            before = (c for c, far in distance.items() if far == wanted and cells[-1] in self._neighbours[c].values())
            cells.append(min(before, key=lambda cell: abs(cell.lane - start.lane)))
        return cells[::-1]

    def _ahead(self, cell: Cell) -> Cell:
        if cell.row < self.pieces[cell.piece].length(cell.lane):
            return Cell(cell.piece, cell.row + 1, cell.lane)
        return Cell((cell.piece + 1) % len(self.pieces), 1, cell.lane)

    def _steps(self, cell: Cell) -> Iterator[tuple[str, Cell]]:
        piece, row, lane = self.ahead[cell]
        open_lanes = self.pieces[cell.piece].lanes_onward(cell.row, lane)
        for letter, shift in SHIFTS.items():
            if lane + shift in open_lanes and (onward := Cell(piece, row, lane + shift)) not in self.dead_ends:
                yield letter, onward

    def _progress(self, cell: Cell) -> int:
        within = PIECE_PROGRESS * cell.row // self.pieces[cell.piece].length(cell.lane)
        return PIECE_PROGRESS * ((cell.piece - 1) % len(self.pieces)) + within

    def _neighbours_of(self, cell: Cell) -> Iterator[tuple[Direction, Cell]]:
        for direction, (along, across) in DIRECTIONS.items():
            moved = (self.behind[cell], cell, self.ahead[cell])[along + 1]
            if onward := self.beside(moved, across):
                yield direction, onward


@lru_cache(maxsize=8)
def circuit_of(track: Track) -> Circuit:
    """A track's circuit, shared by all the games on it, so that what is worked out once serves them all."""
    return Circuit(track)
