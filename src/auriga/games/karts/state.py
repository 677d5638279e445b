"""The state of a race, and the part of it that a seat sees."""

from collections.abc import Sequence
from itertools import pairwise
from typing import Literal, NamedTuple

from auriga.core.values import Value, View
from auriga.games.karts.board.circuit import Circuit
from auriga.games.karts.board.pieces import CHECKPOINT, FINISH, Cell
from auriga.games.karts.rules.cards import CardName
from auriga.games.karts.rules.routes import Ending
from auriga.games.karts.rules.tasks import Question, Task


class Checkpoint(NamedTuple):
    """K24: a line, and the lap that a kart had just before it crossed it."""

    piece: int
    row: int
    lap: int


class Kart(Value, frozen=True):
    cell: Cell
    """Where a lifted kart last was, and where a moving one set out from."""
    lap: int = 0
    checkpoint: Checkpoint = Checkpoint(0, 2, 0)
    owes: int = 0
    """The turns that it has still to miss."""


class Lift(NamedTuple):
    """K27: a kart that is off the track until it is put down."""

    seat: int
    why: Literal["fall", "hit"]


class Move(Value, frozen=True):
    """A move that is under way."""

    path: tuple[Cell, ...]
    driven: int
    """The steps of the path that are not a boost's."""
    ending: Ending
    invincible: bool
    done: int = 0
    blocked: bool = False
    """K39: the kart on the last cell has blocked."""

    @property
    def swerve(self) -> int:
        """Whether the last step goes left (-1), straight (0) or right (1)."""
        return self.path[-1].lane - self.path[-2].lane


class Race(Value, frozen=True):
    """All that everyone can see."""

    karts: tuple[Kart, ...]
    order: tuple[int, ...]
    """K8: the seats in the order of the grid, and so of play."""
    round: int
    turn: int
    """The seat whose turn it is."""
    played: CardName | None = None
    """The card played in this turn."""
    struck: tuple[int, ...] = ()
    """K34: the seats that it has hit."""
    halted: bool = False
    """K10: the turn ends once this move or throw is settled."""
    move: Move | None = None
    lifted: tuple[Lift, ...] = ()
    winner: int | None = None


class State(Value, frozen=True):
    race: Race
    hands: tuple[CardName | None, ...]
    pile: tuple[CardName, ...]
    discards: tuple[CardName, ...]
    agenda: tuple[Task, ...]
    """Empty once the race is over."""


class KartsView(View, frozen=True):
    race: Race
    card: CardName | None
    holding: tuple[bool, ...]
    """K9: who holds a card."""
    pile: int
    discards: int
    question: Question | None
    to_come: int
    """The throws or moves that the card played has still to give."""
    agenda: tuple[Task, ...] = ()
    """All that is left to do in the turn, which the rules and the actions so far tell anybody."""


def progress(circuit: Circuit, kart: Kart) -> int:
    """K28"""
    return circuit.lap_progress * kart.lap + circuit.progress[kart.cell]


def share_covered(circuit: Circuit, laps: int, kart: Kart) -> float:
    """How much of the race is behind a kart, from 0 to 1."""
    return min(max((progress(circuit, kart) / circuit.lap_progress - 1) / laps, 0), 1)


def standings(circuit: Circuit, karts: Sequence[Kart], order: Sequence[int]) -> list[int]:
    """K28: by progress, and ties by turn order."""
    return sorted(order, key=lambda seat: -progress(circuit, karts[seat]))


def occupants(karts: Sequence[Kart], lifted: Sequence[Lift], but: int) -> dict[Cell, int]:
    """The seat on each cell that is taken, leaving out one seat's own kart."""
    away = {but, *(lift.seat for lift in lifted)} if lifted else (but,)
    return {kart.cell: seat for seat, kart in enumerate(karts) if seat not in away}


def driven_along(circuit: Circuit, kart: Kart, path: Sequence[Cell]) -> Kart:
    """K24, K28: a kart at the end of a path, with the lap and the checkpoint that it has there."""
    lap, checkpoint = kart.lap, kart.checkpoint
    for left, _entered in pairwise(path):
        if (terrain := circuit.terrain[left]) in (FINISH, CHECKPOINT):
            checkpoint = Checkpoint(left.piece, left.row, lap)
            lap += terrain == FINISH
    return Kart(path[-1], lap, checkpoint, kart.owes)
