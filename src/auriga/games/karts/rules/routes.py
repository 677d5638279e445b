"""The paths that a roll allows. Karts are no obstacle on the way (K13), so only the track matters here."""

from collections.abc import Iterator
from functools import lru_cache
from typing import Literal, NamedTuple

from auriga.core.errors import IllegalAction
from auriga.core.i18n import _, ngettext
from auriga.games.karts.board.circuit import Circuit
from auriga.games.karts.board.pieces import BOOST, FINISH, HOLE, JUMP, LANES, OIL, QUESTION, ROCK, SHIFTS, VERGE, Cell

Ending = Literal["road", "oil", "hole", "flag"]


class MoveLimits(NamedTuple):
    """All that decides where a move may go."""

    circuit: Circuit
    origin: Cell
    points: int
    invincible: bool = False
    last_lap: bool = False

    def early_end(self, before: Cell, cell: Cell) -> Ending | None:
        """What stops the move on this step whatever is left of the roll: the flag (K29) or oil (K20, K39)."""
        if self.last_lap and self.circuit.terrain[before] == FINISH:
            return "flag"
        return "oil" if self.circuit.terrain[cell] == OIL and not self.invincible else None


class Route(NamedTuple):
    steps: str
    """As in `Drive`."""
    path: tuple[Cell, ...]
    """The origin and every cell entered, those of a boost included."""
    ending: Ending
    questions: int
    """The question squares entered."""
    crosses_finish: bool

    @property
    def end(self) -> Cell:
        return self.path[-1]

    @property
    def swerve(self) -> int:
        """Whether the last step went left (-1), straight (0) or right (1)."""
        return self.path[-1].lane - self.path[-2].lane


def walk(limits: MoveLimits, steps: str) -> tuple[tuple[Cell, ...], Ending | None]:
    """The cells of a path's first steps, and what ended it early, if anything did. Raises `IllegalAction`."""
    if len(steps) > limits.points:
        raise _wrong_length(limits)
    path = [limits.origin]
    for letter in steps:
        if (cell := limits.circuit.steps[path[-1]].get(letter)) is None:
            raise IllegalAction(why_no_step(limits.circuit, path[-1], letter))
        path.append(cell)
        if ending := limits.early_end(path[-2], cell):
            if ending == "oil" and len(path) <= len(steps):
                raise IllegalAction(_("A kart that enters oil stops there (K20)."))
            return tuple(path), ending
    return tuple(path), None


@lru_cache(maxsize=4096)
def trace(limits: MoveLimits, steps: str) -> Route:
    """The route of a whole move. Raises `IllegalAction` if it is not a legal one."""
    path, ending = walk(limits, steps)
    if ending is None and len(steps) < limits.points:
        raise _wrong_length(limits)
    return _route(limits, steps[: len(path) - 1], path, ending)


@lru_cache(maxsize=8192)
def routes(limits: MoveLimits, first_steps: str = "", rivals: frozenset[Cell] = frozenset()) -> tuple[Route, ...]:
    """One route for each result that a move beginning with these steps can have.

    A roll of 12 has thousands of paths, but few differ in what matters: where they end and from which side,
    how many question squares they enter, and which of the cells in `rivals` they cross.
    """
    found: dict[object, Route] = {}
    for route in _search(limits, first_steps, rivals):
        found.setdefault((route.end, route.swerve, route.questions, rivals.intersection(route.path)), route)
    return tuple(found.values())


def unsafe_rolls(circuit: Circuit, origin: Cell, last_lap: bool) -> list[int]:
    """The totals of two dice on which every path from a cell ends in oil or in a hole."""
    return [
        total
        for total in range(2, 13)
        if all(route.ending in ("oil", "hole") for route in routes(MoveLimits(circuit, origin, total, False, last_lap)))
    ]


def slide(circuit: Circuit, cell: Cell) -> tuple[Cell, ...]:
    """K18: the cells that a kart which stops here is carried over. A strip ends with its piece."""
    cells = [cell]
    while circuit.terrain[cell] == BOOST and (onward := circuit.steps[cells[-1]].get("S")):
        if onward.piece != cell.piece or circuit.terrain[onward] != BOOST:
            break
        cells.append(onward)
    return tuple(cells[1:])


def why_no_step(circuit: Circuit, cell: Cell, letter: str) -> str:
    """Why a step is illegal."""
    if letter not in SHIFTS:
        return _("Write a path with S for straight, L for left and R for right.")
    piece, row, lane = circuit.ahead[cell]
    if circuit.terrain[cell] in (JUMP, HOLE) and letter != "S":
        return _("A jumping kart keeps its lane until it lands (K22).")
    onward = Cell(piece, row, lane + SHIFTS[letter])
    if onward.lane not in LANES or circuit.terrain.get(onward) == VERGE:
        return _("A path may not leave the track (K13).")
    if circuit.pieces[piece].turn:
        return _("Inside a curve a kart stays in its band (K12).")
    if circuit.terrain[onward] == ROCK:
        return _("A rock is in the way (K21).")
    if circuit.terrain[onward] == HOLE:
        return _("A hole is entered only straight from the ramp (K22).")
    return _("That cell is a dead end (K21).")


def _search(limits: MoveLimits, first_steps: str, rivals: frozenset[Cell]) -> Iterator[Route]:
    path, ending = walk(limits, first_steps)
    if ending or len(first_steps) == limits.points:
        yield _route(limits, first_steps, path, ending)
        return
    terrain = limits.circuit.terrain
    frontier: dict[tuple[Cell, tuple[Cell | None, ...]], tuple[str, tuple[Cell, ...]]] = {
        (path[-1], ()): (first_steps, path)
    }
    for left in range(limits.points - len(first_steps), 0, -1):
        reached, frontier = frontier, {}
        for (here, met), (steps, path) in reached.items():
            for letter, cell in limits.circuit.steps[here].items():
                if (ending := limits.early_end(here, cell)) or left == 1:
                    yield _route(limits, steps + letter, (*path, cell), ending)
                else:
                    # Rivals differ, but one question square is as good as another.
                    now_met = met + (None,) * (terrain[cell] == QUESTION) + (cell,) * (cell in rivals)
                    frontier.setdefault((cell, now_met), (steps + letter, (*path, cell)))


def _route(limits: MoveLimits, steps: str, path: tuple[Cell, ...], ending: Ending | None) -> Route:
    terrain = [limits.circuit.terrain[cell] for cell in path]
    if ending is None:
        ending = "hole" if terrain[-1] == HOLE else "road"
        path += slide(limits.circuit, path[-1])
    entered = terrain[1:-1] if ending == "flag" else terrain[1:]
    return Route(steps, path, ending, entered.count(QUESTION), FINISH in terrain[:-1])


def _wrong_length(limits: MoveLimits) -> IllegalAction:
    return IllegalAction(
        ngettext("This move takes exactly {n} step (K11).", "This move takes exactly {n} steps (K11).", limits.points)
    )
