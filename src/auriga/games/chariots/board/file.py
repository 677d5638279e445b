"""Writing an arena's file."""

from contextlib import suppress
from typing import Any

import tomlkit
from tomlkit.exceptions import TOMLKitError

from auriga.core.errors import BadInput
from auriga.core.files.formats import Source
from auriga.geometry.arena import Arena, read_arena


def arena_text(arena: Arena, original: str = "") -> str:
    """An arena as TOML. Where the original can be kept, only the values that differ are written into it.

    >>> from auriga.geometry.arena import Spina, Table
    >>> print(arena_text(Arena("oval", 2, Table(1800, 900, 450), Spina(40, (300, 302.5)))), end="")
    name = "oval"
    laps = 2
    <BLANKLINE>
    [table]
    length = 1800
    width = 900
    corner_radius = 450
    <BLANKLINE>
    [spina]
    radius = 40
    sections = [300, 302.5]
    """
    wanted = _entries(arena)
    with suppress(BadInput, TOMLKitError, LookupError):  # It may be read only by our own forgiving reader.
        if (before := read_arena(Source(original, "")).value) is not None:
            document: Any = tomlkit.parse(original)
            for (table, key), value in wanted.items() - _entries(before).items():
                (document[table] if table else document)[key] = _plain(value)
            reading = read_arena(Source(text := tomlkit.dumps(document), ""))
            if reading.value == arena and len(reading.problems) == len(arena.faults()):
                return text
    fresh: dict[str, Any] = {}
    for (table, key), value in wanted.items():
        if value or key != "corner_radius":
            (fresh.setdefault(table, {}) if table else fresh)[key] = _plain(value)
    return tomlkit.dumps(fresh)


def _entries(arena: Arena) -> dict[tuple[str, str], object]:
    return {
        ("", "name"): arena.name,
        ("", "laps"): arena.laps,
        ("table", "length"): arena.table.length,
        ("table", "width"): arena.table.width,
        ("table", "corner_radius"): arena.table.corner_radius,
        ("spina", "radius"): arena.spina.radius,
        ("spina", "sections"): arena.spina.sections,
    }


def _plain(value: object) -> object:
    if isinstance(value, tuple):
        return list(map(_plain, value))
    return int(value) if isinstance(value, float) and value.is_integer() else value
