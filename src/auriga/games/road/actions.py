"""What a player can do. Cars and targets are vehicle numbers (see `state.Vehicle`), and a die is its pips."""

from auriga.core.values import Action
from auriga.games.road.board.spaces import Space


class Assign(Action, frozen=True):
    """T12, T13: give a die to a car."""

    car: int
    die: int


class Airstrike(Action, frozen=True):
    die: int
    at: Space


class Nitro(Action, frozen=True):
    die: int


class Drift(Action, frozen=True):
    die: int


class Repair(Action, frozen=True):
    car: int


class Drive(Action, frozen=True):
    """T15: one step."""

    to: Space


class Bonus(Action, frozen=True):
    """T16: take the road bonus, or leave it."""

    take: bool


class Shoot(Action, frozen=True):
    """T22, T23: the car's shot or the chopper's."""

    target: int


class HoldFire(Action, frozen=True):
    pass


class Reroll(Action, frozen=True):
    """T20: roll a slam's dice again, or keep them."""

    again: bool


ACTIONS = (Assign, Airstrike, Nitro, Drift, Repair, Drive, Bonus, Shoot, HoldFire, Reroll)
