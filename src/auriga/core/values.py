"""Immutable values that a save can hold: states, views, actions and events."""

import operator
import re
from functools import cache, reduce
from typing import Any, ClassVar, TypeVar

from msgspec import Struct, json
from msgspec.structs import replace

__all__ = ["Action", "Event", "Value", "View", "one_of", "plain", "put", "replace", "snake_case", "type_of"]

T = TypeVar("T")


def snake_case(name: str) -> str:
    return re.sub(r"(?<!^)(?=[A-Z])", "_", name.rpartition(".")[2]).lower()


class Value(Struct, frozen=True, forbid_unknown_fields=True):
    """A frozen record that compares by content and turns to JSON and back. Change one with `replace`."""


class Action(Value, frozen=True, tag=snake_case):
    """Something that a seat does. In JSON its `type` is its class's name in snake case."""


class Event(Value, frozen=True, tag=snake_case):
    """Something that happened. In JSON its `type` is its class's name in snake case."""

    binding: ClassVar[bool] = False
    """Whether undo must stop here, because a secret was shown or a choice was declared. Dice always stop it."""
    reveals: ClassVar[bool] = False
    """Whether it shows everybody something that was secret, as a card does when it is played."""

    def seen_by(self, seat: int | None) -> "Event | None":
        """As much of this event as a seat may know, or a spectator if `seat` is None."""
        return self


class View(Value, frozen=True):
    """What one seat may know of a state."""

    seat: int | None
    """Whose view this is; None for a spectator, who knows no secret at all."""


def plain(value: object) -> Any:
    """A value as the lists, dictionaries, texts and numbers of its JSON."""
    return json.decode(json.encode(value))


def type_of(value: Action | Event | type[Action | Event]) -> str:
    """The `type` that an action or event, or a class of them, has in JSON."""
    return str(value.__struct_config__.tag)


@cache
def one_of(kinds: tuple[type, ...]) -> Any:
    """The union of some actions' or events' classes, which JSON's `type` tells apart."""
    return reduce(operator.or_, kinds)


def put(items: tuple[T, ...], index: int, item: T) -> tuple[T, ...]:
    """A tuple with one item changed.

    >>> put((1, 2, 3), 1, 9)
    (1, 9, 3)
    """
    return (*items[:index], item, *items[index + 1 :])
