"""Where karts end up when they are pushed, bounced, boxed in or sent back. Rules, bots and previews all ask here."""

from collections.abc import Container, Iterable, Mapping, Sequence

from auriga.games.karts.actions import SIDES, Side
from auriga.games.karts.board.circuit import Circuit
from auriga.games.karts.board.pieces import LANES, ROCK, Cell
from auriga.games.karts.events import Shove
from auriga.games.karts.state import Checkpoint, Kart


def pushes(circuit: Circuit, taken: Mapping[Cell, int], cell: Cell, swerve: int) -> dict[Side, tuple[Shove, ...]]:
    """K14, K15: each push that a kart arriving on a taken cell may make, with all the karts that it moves."""
    chains = {side: _chain(circuit, taken, cell, shift) for side, shift in SIDES.items() if swerve in (0, shift)}
    return {side: chain for side, chain in chains.items() if chain}


def falls(circuit: Circuit, shove: Shove) -> bool:
    """K15: whether a push ends off the track or in a hole."""
    return shove.end is None or not circuit.can_rest(shove.end)


def bounces(circuit: Circuit, taken: Container[Cell], path: Sequence[Cell]) -> tuple[Cell, ...]:
    """K17: where a kart that cannot take the last cell of its path may go."""
    swerve = path[-1].lane - path[-2].lane
    sides = (circuit.beside(path[-1], side) for side in ((-swerve,) if swerve else (-1, 1)))
    return _free(circuit, taken, filter(None, sides)) or _free(circuit, taken, path)[-1:]


def ways_out(circuit: Circuit, taken: Container[Cell], cell: Cell) -> tuple[Cell, ...]:
    """K21: where a kart that is boxed in may shift to."""
    row = (cell._replace(lane=lane) for lane in LANES)
    return _nearest([free for free in _free(circuit, taken, row) if free not in circuit.dead_ends], cell.lane)


def restarts(circuit: Circuit, taken: Container[Cell], kart: Kart, fell: bool) -> tuple[Cell, ...]:
    """K25 to K27: where a kart that is sent back may be put down."""
    line = [Cell(kart.checkpoint.piece, kart.checkpoint.row, lane) for lane in LANES]
    while not (free := _free(circuit, taken, line)):
        line = [circuit.behind[cell] for cell in line]
    return free if fell else _nearest(free, kart.cell.lane)


def restart_lap(circuit: Circuit, checkpoint: Checkpoint, cell: Cell) -> int:
    """K28: the lap of a kart that is put down. A row behind a full line may be behind the finish line too."""
    return checkpoint.lap - (circuit.progress[cell] > circuit.progress[Cell(checkpoint.piece, checkpoint.row, 1)])


def winners_cell(circuit: Circuit, taken: Container[Cell], cell: Cell) -> Cell:
    """K29: the race ends before any collision, so the winner rolls on to the first empty cell."""
    reached = [cell]
    while not (free := _free(circuit, taken, reached)):
        reached = [onward for each in reached for onward in circuit.steps[each].values()]
    return free[0]


def _chain(circuit: Circuit, taken: Mapping[Cell, int], struck: Cell, side: int) -> tuple[Shove, ...]:
    """The karts that one push moves; none if it is jammed."""
    shoves: list[Shove] = []
    cell: Cell | None = struck
    while cell is not None and cell in taken:
        shoves.append(Shove(taken[cell], cell, circuit.beside(cell, side)))
        cell = shoves[-1].end
    return () if cell is not None and circuit.terrain[cell] == ROCK else tuple(shoves)


def _free(circuit: Circuit, taken: Container[Cell], cells: Iterable[Cell]) -> tuple[Cell, ...]:
    return tuple(cell for cell in cells if cell not in taken and circuit.can_rest(cell))


def _nearest(cells: Sequence[Cell], lane: int) -> tuple[Cell, ...]:
    least = min((abs(cell.lane - lane) for cell in cells), default=0)
    return tuple(cell for cell in cells if abs(cell.lane - lane) == least)
