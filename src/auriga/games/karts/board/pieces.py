"""The pieces that a track is built from (K1, K2), and the steps that can be taken on one."""

from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from auriga.core.i18n import N_, _
from auriga.core.values import Value

LANES = range(1, 6)
ROWS = 6

ROAD, FINISH, CHECKPOINT, QUESTION, BOOST, OIL = ".", "F", "C", "?", "^", "~"
ROCK, JUMP, HOLE, LANDING, VERGE = "#", "J", "O", "L", "x"
GRID_PLACES = "12345678"
NO_PLACE_TO_REST = frozenset((ROCK, HOLE, VERGE))

SHIFTS = {"S": 0, "L": -1, "R": 1}
"""K11: each kind of step, and what it adds to the lane."""


class Cell(NamedTuple):
    """
    >>> print(Cell(15, 3, 4))
    15.3.4
    """

    piece: int
    row: int
    lane: int

    def __str__(self) -> str:
        return f"{self.piece}.{self.row}.{self.lane}"


class Piece(Value, frozen=True):
    name: str
    drawing: tuple[str, ...]
    """Six rows of five cells, driven upwards: row 6 comes first."""

    @property
    def turn(self) -> int:
        """Quarter turns to the left."""
        return {"left": 1, "right": -1}.get(self.name, 0)

    @property
    def title(self) -> str:
        return _(_TITLES[self.name]) if self.name in _TITLES else self.name

    @property
    def has_line(self) -> bool:
        """K24: whether there is a checkpoint or a finish line on it."""
        return any(CHECKPOINT in row or FINISH in row for row in self.drawing)

    def length(self, lane: int) -> int:
        """K2: the rows in a lane. Each band of a curve has a length of its own."""
        return (2, 4, 4, 6, 6)[:: self.turn][lane - 1] if self.turn else ROWS

    def terrain(self, row: int, lane: int) -> str:
        return self.drawing[ROWS - row][lane - 1]

    def cells(self) -> Iterator[tuple[int, int]]:
        """The row and lane of every cell."""
        return ((row, lane) for row in range(1, ROWS + 1) for lane in LANES if row <= self.length(lane))

    def lanes_onward(self, row: int, lane: int) -> list[int]:
        """The lanes in which a step from a cell may arrive, dead ends aside. Straight on comes first."""
        lanes = [lane + shift for shift in SHIFTS.values() if lane + shift in LANES]
        if row == self.length(lane):
            return lanes  # K12: the next piece may be entered in any band.
        if self.terrain(row, lane) in (JUMP, HOLE):
            return [lane] if self.terrain(row + 1, lane) not in (ROCK, VERGE) else []  # K22
        return [
            onward
            for onward in lanes
            if self.length(onward) == self.length(lane) and self.terrain(row + 1, onward) not in NO_PLACE_TO_REST
        ]


@lru_cache(maxsize=256)
def dead_ends(piece: Piece) -> frozenset[tuple[int, int]]:
    """K21: the row and lane of each cell from which no series of steps leaves the piece.

    >>> set(dead_ends(STANDARD["rocks"]))
    {(3, 1)}
    """
    dead: set[tuple[int, int]] = set()
    for row, lane in reversed(list(piece.cells())):
        stuck = all((row + 1, onward) in dead for onward in piece.lanes_onward(row, lane))
        if stuck and piece.terrain(row, lane) not in (ROCK, VERGE):
            dead.add((row, lane))
    return frozenset(dead)


_TITLES = {
    "start": N_("Starting grid"),
    "straight": N_("Straight road"),
    "left": N_("Left curve"),
    "right": N_("Right curve"),
    "checkpoint": N_("Checkpoint line"),
    "boxes": N_("Question squares"),
    "boost": N_("Boost strips"),
    "oil": N_("Oil slicks"),
    "rocks": N_("Rock field"),
    "jump": N_("Ramp and hole"),
    "chicane": N_("Chicane"),
}
_DRAWINGS = """
    FFFFF ..... ..... ..... ..... ..... .^... ..... ..... ..... .....
    1.2.3 ..... ..... ..... ..... ..... .^... ~..~. ...#. .LLL. x...x
    .4.5. ..... ..... ..... ..... ..... .^.^. ..... ##... .OOO. x..xx
    6.7.8 ..... ..... ..... CCCCC ?.?.? .^.^. .~~.. ..... .OOO. xx..x
    ..... ..... ..... ..... ..... ..... .^.^. ....~ ..#.# .JJJ. x...x
    ..... ..... ..... ..... ..... ..... .^.^. ..... ..... ..... .....
"""
STANDARD = {name: Piece(name, tuple(_DRAWINGS.split()[n :: len(_TITLES)])) for n, name in enumerate(_TITLES)}
"""K1, K2: the pieces that every track may use."""

GRID = tuple(
    Cell(0, row, lane)
    for place in GRID_PLACES
    for row, lane in STANDARD["start"].cells()
    if STANDARD["start"].terrain(row, lane) == place
)
"""The grid places, from the first."""
