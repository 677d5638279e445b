"""The difference between two JSON values, so that a save can hold every state of a game and stay small."""

from collections.abc import Iterator, Sequence
from typing import Any

Path = tuple[str | int, ...]
Change = tuple[Path, Any]


def changes(old: Any, new: Any, path: Path = ()) -> Iterator[Change]:
    """Each part of `new` that differs from `old`, with the keys that lead to it.

    >>> list(changes({"round": 1, "at": [[0, 0], [5, 5]]}, {"round": 1, "at": [[0, 0], [7, 8]]}))
    [(('at', 1), [7, 8])]
    """
    if old == new:
        return
    if isinstance(old, dict) and isinstance(new, dict) and old.keys() == new.keys():
        for key, part in new.items():
            yield from changes(old[key], part, (*path, key))
    elif _is_nested_list(old) and _is_nested_list(new) and len(old) == len(new):
        for index, part in enumerate(new):
            yield from changes(old[index], part, (*path, index))
    else:
        yield path, new


def changed(value: Any, differences: Sequence[Change]) -> Any:
    """A value with changes made to it. The original stays as it is, and no part of it is copied twice."""
    root, copies = [value], dict[int, Any]()
    for path, part in differences:
        *keys, last = (0, *path)
        holder: Any = root
        for key in keys:
            if id(holder[key]) not in copies:
                holder[key] = copy = holder[key].copy()
                copies[id(copy)] = copy
            holder = holder[key]
        holder[last] = part
    return root[0]


def _is_nested_list(value: Any) -> bool:
    return isinstance(value, list) and any(isinstance(item, list | dict) for item in value)
