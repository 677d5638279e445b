"""What a seat may do: single actions, and families of actions too many to list."""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from dataclasses import dataclass
from random import Random

from auriga.core.values import Action, replace


class Family(ABC):
    """Legal actions that are continuous or too many to list, such as all orders of five cards."""

    @abstractmethod
    def sample(self, random: Random) -> Action:
        """One of them, at random."""


@dataclass(frozen=True, slots=True)
class Ranges(Family):
    """An action whose named fields may each take any number from a low to a high one."""

    action: Action
    ranges: Mapping[str, tuple[float, float]]

    def sample(self, random: Random) -> Action:
        return replace(self.action, **{name: random.uniform(*ends) for name, ends in self.ranges.items()})


Choice = Action | Family


def an_action(choice: Choice, random: Random) -> Action:
    """The action that a choice is, or a random one of those that it stands for."""
    return choice.sample(random) if isinstance(choice, Family) else choice
