"""Chance. Every outcome comes from the seed and the action's number, and is noted for the record."""

import secrets
from collections.abc import Iterable, Sequence
from random import Random
from typing import TypeVar

T = TypeVar("T")

MOST_SEED = 2**53 - 1
"""The largest whole number that every reader of JSON keeps exact."""


def fresh_seed() -> int:
    """A seed for a game that was given none, too large to be found by trying them all."""
    return secrets.randbelow(MOST_SEED + 1)


def generator(seed: int, number: int, purpose: str) -> Random:
    """The random generator for one action of one game. Each purpose has its own, unrelated to the others."""
    return Random(f"{purpose} {seed} {number}")


class Dice:
    """The chance that one action may use.

    >>> dice = Dice(seed=1, number=0)
    >>> dice.rolls(2) == Dice(seed=1, number=0).rolls(2) == tuple(dice.outcomes)
    True
    """

    def __init__(self, seed: int, number: int = 0) -> None:
        self._seed, self._number = seed, number
        self._random: Random | None = None  # Most actions roll nothing, and seeding is slow.
        self.outcomes: list[int] = []

    def roll(self, sides: int = 6) -> int:
        """One die, from 1 to `sides`."""
        outcome = self._throw(sides)
        self.outcomes.append(outcome)
        return outcome

    def rolls(self, count: int, sides: int = 6) -> tuple[int, ...]:
        return tuple(self.roll(sides) for _die in range(count))

    def pick(self, faces: Sequence[T]) -> T:
        """One face of a special die, or one item drawn by lot."""
        return faces[self.roll(len(faces)) - 1]

    def shuffled(self, items: Iterable[T]) -> tuple[T, ...]:
        pile = list(items)
        return tuple(pile.pop(self.roll(left) - 1) for left in range(len(pile), 0, -1))

    def _throw(self, sides: int) -> int:
        if self._random is None:
            self._random = generator(self._seed, self._number, "dice")
        # Of Random's methods, only `random` is promised to repeat in every version of Python.
        return 1 + int(self._random.random() * sides)


class LoadedDice(Dice):
    """Dice that show what they are told to, for worked examples. `pick` takes a face's place, from 1."""

    def __init__(self, *outcomes: int) -> None:
        super().__init__(0)
        self.unused = list(outcomes)

    def _throw(self, sides: int) -> int:
        if not self.unused or not 1 <= self.unused[0] <= sides:
            raise ValueError(f"a d{sides} was rolled, but the loaded dice hold {self.unused}")
        return self.unused.pop(0)


def draw(
    pile: tuple[T, ...], discards: tuple[T, ...], count: int, dice: Dice
) -> tuple[tuple[T, ...], tuple[T, ...], tuple[T, ...]]:
    """Draw from the top (the front) of a pile, shuffling the discards into a new one only when a card is
    needed. Gives the cards, which are fewer if both run out, then the pile and the discards that are left.

    >>> draw(("a",), ("b",), 3, Dice(1))
    (('a', 'b'), (), ())
    """
    if count > len(pile) and discards:
        pile, discards = pile + dice.shuffled(discards), ()
    return pile[:count], pile[count:], discards
