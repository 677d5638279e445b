"""What a seat can do."""

from typing import Literal

from auriga.core.values import Action
from auriga.games.karts.board.circuit import Direction
from auriga.games.karts.board.pieces import Cell

Side = Literal["left", "right"]
SIDES: dict[Side, int] = {"left": -1, "right": 1}


class Roll(Action, frozen=True):
    """Begin the turn's own move."""


class Drive(Action, frozen=True):
    steps: str
    """A letter a step: S straight, L left, R right."""


class Play(Action, frozen=True):
    """Play the card in hand."""

    split: tuple[int, ...] = ()
    """K34: the dice of each throw, for a card that splits."""


class Throw(Action, frozen=True):
    direction: Direction


class Lob(Action, frozen=True):
    """K38: land a powder keg."""

    direction: Direction
    distance: int


class Target(Action, frozen=True):
    """Hit a rival: with a steered throw (K33), or on an invincible kart's path (K39)."""

    seat: int


class Draw(Action, frozen=True):
    """K19: take a card, giving up any that is held."""


class Block(Action, frozen=True):
    """K31: spend the card in hand to stop a hit."""


class Push(Action, frozen=True):
    side: Side


class Place(Action, frozen=True):
    """Pick where one's kart is put."""

    cell: Cell


class Pass(Action, frozen=True):
    """Say no: draw nothing, block nothing, hit nobody, or end the turn."""


ACTIONS = (Roll, Drive, Play, Throw, Lob, Target, Draw, Block, Push, Place, Pass)
