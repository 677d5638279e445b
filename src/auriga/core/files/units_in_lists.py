"""Finding the bare number in a list of lengths that otherwise has units, as in `[30, "30 cm"]`."""

from collections.abc import Iterator
from contextlib import suppress
from itertools import islice
from typing import Any

from auriga.core.changes import Path, changed
from auriga.core.errors import BadInput
from auriga.core.files.parsers import Parser
from auriga.core.files.quantities import MILLIMETRES, written_unit

_MOST_TRIED = 24


def bare_length(items: list[Any], parse: Parser[Any]) -> object | None:
    """The first length that has no unit, if another has one that is not millimetres. Zero needs no unit.

    Not every number is a length: a pose has a heading too. One is, if adding "mm" to it changes nothing.

    >>> from auriga.core.files.parsers import length, several
    >>> bare_length([0, 30, "30 cm"], several(length(0, 999), 1, 9))
    30
    """
    leaves = [(path, item, written_unit(item)) for path, item in _leaves(items, ())]
    if all(MILLIMETRES.get(unit or "", 1) == 1 for _path, _item, unit in leaves):
        return None
    bare = ((path, item) for path, item, unit in leaves if unit == "" and item not in (0, "0"))
    for path, item in islice(bare, _MOST_TRIED):
        with suppress(BadInput):
            if parse(changed(items, [(path, f"{item} mm")])) == parse(items):
                return item
    return None


def _leaves(value: object, path: Path) -> Iterator[tuple[Path, object]]:
    if isinstance(value, list):
        for index, item in enumerate(value):
            yield from _leaves(item, (*path, index))
    else:
        yield path, value
