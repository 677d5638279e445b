"""What is left to do in a turn.

A move can be interrupted at any cell, and by any seat. So the state holds an agenda of tasks: *automatic* ones,
which the rules do by themselves, and *questions*, which wait for a seat. Between actions a question is always first.
"""

from typing import Literal

from auriga.core.values import Value, snake_case
from auriga.games.karts.actions import Side
from auriga.games.karts.board.pieces import Cell
from auriga.games.karts.rules.cards import CardName

Placing = Literal["bounce", "shift", "fall", "hit"]


class _Task(Value, frozen=True, tag=snake_case):
    pass


class _Question(_Task, frozen=True):
    seat: int


class Opening(_Question, frozen=True):
    """K10: roll, or first play a card?"""


class Closing(_Question, frozen=True):
    """K10: play a card, or end the turn?"""


class Steering(_Question, frozen=True):
    """K13: which path?"""

    dice: tuple[int, ...]
    """Empty for the move that a grappling hook gives."""
    points: int
    invincible: bool = False


class Drawing(_Question, frozen=True):
    """K19: draw a card?"""


class Ramming(_Question, frozen=True):
    """K39: hit this kart?"""

    victim: int


class Aiming(_Question, frozen=True):
    """K32: where to throw?"""

    card: CardName
    dice: tuple[int, ...]


class Blocking(_Question, frozen=True):
    """K16, K31: block? Whoever holds a card is asked, since asking only those who can would tell what they hold."""

    card: CardName | None
    """None for a collision."""
    tow: int = 0
    """K36: the steps that the attacker gains by a hit."""


class Pushing(_Question, frozen=True):
    """K14: to which side?"""

    victim: int
    sides: tuple[Side, ...]


class Parking(_Question, frozen=True):
    """K17, K21, K25, K26: on which cell?"""

    why: Placing
    cells: tuple[Cell, ...]


class StartMove(_Task, frozen=True):
    dice: int
    """How many to roll."""
    points: int = 0
    """The steps of a move that is not rolled for."""
    invincible: bool = False


class Travel(_Task, frozen=True):
    """Go on along the path."""


class StartThrow(_Task, frozen=True):
    card: CardName
    dice: int


class Strike(_Task, frozen=True):
    """A card reaches a kart."""

    victim: int
    card: CardName
    tow: int = 0


class Settle(_Task, frozen=True):
    """K27: a move, throw or blast is over. Put the lifted karts down."""


class Close(_Task, frozen=True):
    """K10: the turn's own move is over."""


Question = Opening | Closing | Steering | Drawing | Ramming | Aiming | Blocking | Pushing | Parking
Automatic = StartMove | Travel | StartThrow | Strike | Settle | Close
Task = Question | Automatic
