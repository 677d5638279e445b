"""Writing an arena's file."""

from contextlib import suppress
from difflib import SequenceMatcher
from typing import Any

import tomlkit
from tomlkit.exceptions import TOMLKitError
from tomlkit.items import AoT

from auriga.core.errors import BadInput
from auriga.core.files.formats import Source
from auriga.core.files.toml_text import TomlText
from auriga.core.words import as_typed
from auriga.games.chariots.board.design import read_design
from auriga.geometry.arena.checks import faults_of
from auriga.geometry.arena.model import Arena, Obstacle, Outline, Spina, Start, Table
from auriga.geometry.templates import TemplateSet, scaled_set, tables_of, usual_horses

Data = dict[str, Any]
"""A table of the file: numbers and texts, tuples for lists, and a list for `[[tables]]`."""

_MOST_ON_A_LINE = 4
"""Points in a list. A longer one has a line for each."""


def arena_text(arena: Arena, original: str = "") -> str:
    """An arena as TOML. Only what differs is written into the original, so its comments and units stay.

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
    wanted = _data(arena)
    with suppress(BadInput, TOMLKitError, LookupError):  # An original that cannot be kept is written afresh.
        if (before := read_design(Source(original, "")).value) is not None:
            document = tomlkit.parse(TomlText(original, "").mended)
            _update(document, _data(before), wanted)
            reading = read_design(Source(text := tomlkit.dumps(document), ""))
            if reading.value and _data(reading.value) == wanted and len(reading.problems) == len(faults_of(arena)):
                return text
    fresh = tomlkit.document()
    _update(fresh, {}, wanted)
    return tomlkit.dumps(fresh)


def _data(arena: Arena) -> Data:
    return _given(
        name=arena.name,
        laps=arena.laps,
        players=arena.players,
        direction=arena.sense < 0 and arena.direction,
        table=_table(arena.table),
        spina=not arena.is_bare and _spina(arena.spina),
        obstacles=list(map(_obstacle, arena.obstacles)),
        start=_start(arena.start),
        rules=dict(arena.rules),
        **({} if arena.templates is None else _template_tables(arena.templates)),
    )


def _template_tables(templates: TemplateSet) -> Data:
    """The chariot's size, and whatever does not follow from it."""
    chariot, usual = templates.chariot, tables_of(scaled_set(templates.chariot))
    usual["chariot"] = {"horses": usual_horses(chariot.length)}
    return {
        name: {
            key: tuple(value) if isinstance(value, list) else value
            for key, value in table.items()
            if value != usual[name].get(key)
        }
        for name, table in sorted(tables_of(templates).items())
    }


def _table(table: Table) -> Data:
    if table.outline:
        return {"outline": _outline(table.outline)}
    return _given(length=table.length, width=table.width, corner_radius=table.corner_radius)


def _spina(spina: Spina) -> Data:
    if spina.outline:
        return {"outline": _outline(spina.outline)}
    placed = _given(centre=any(spina.centre) and spina.centre, angle=spina.angle, far_radius=spina.far_radius)
    return {"radius": spina.radius, "sections": spina.sections, **placed}


def _obstacle(obstacle: Obstacle) -> Data:
    if obstacle.outline:
        return {"outline": _outline(obstacle.outline)}
    return {"at": obstacle.at, "radius": obstacle.radius}


def _start(start: Start) -> Data:
    places = tuple((place.x, place.y, place.heading) for place in start.places)
    return _given(line=start.line, places=places, stagger=start.stagger)


def _outline(outline: Outline) -> tuple[tuple[float, ...], ...]:
    return tuple(corner if corner[2] else corner[:2] for corner in outline)


def _given(**values: object) -> Data:
    """Those that differ from their defaults, which are all empty or zero."""
    return {key: value for key, value in values.items() if value}


def _update(table: Any, before: Data, wanted: Data) -> None:
    """Change a tomlkit table that reads as one thing to read as another."""
    for key in before.keys() - wanted.keys():
        del table[_typed(key, table)]
    for key, value in wanted.items():
        if value != before.get(key):
            typed = _typed(key, table)
            if typed in table and (key in before or isinstance(value, dict)):
                _change(table, typed, before.get(key, {}), value)
            else:
                table[typed] = _item(value)


def _change(parent: Any, key: str | int, before: Any, wanted: Any) -> None:
    if isinstance(wanted, dict):
        _update(parent[key], before, wanted)
    elif isinstance(wanted, tuple | list) and isinstance(parent[key], list):
        _update_list(parent[key], before, wanted)
    elif wanted != before:
        parent[key] = _item(wanted)


def _update_list(items: Any, before: Any, wanted: Any) -> None:
    """Each item that stays keeps its comment, wherever others come and go."""
    is_point = not isinstance(items, AoT) and not any(isinstance(each, tuple) for each in (*before, *wanted))
    changes = SequenceMatcher(None, list(map(repr, _plain(before))), list(map(repr, _plain(wanted)))).get_opcodes()
    for _kind, start, end, first, last in [("", 0, len(before), 0, len(wanted))] if is_point else reversed(changes):
        common = min(end - start, last - first)
        for index in reversed(range(start + common, end)):
            del items[index]
        for offset in range(last - first):
            if offset >= common:
                items.insert(start + offset, _item(wanted[first + offset]))
            elif before[start + offset] != wanted[first + offset]:
                _change(items, start + offset, before[start + offset], wanted[first + offset])


def _typed(key: str, table: Any) -> str:
    american = as_typed("center", table)
    return american if key == "centre" and american in table else as_typed(key, table)


def _item(value: object) -> Any:
    if isinstance(value, dict):
        table = tomlkit.table()
        _update(table, {}, value)
        return table
    if isinstance(value, list):
        return AoT(list(map(_item, value)))
    if isinstance(value, tuple) and len(value) > _MOST_ON_A_LINE and isinstance(value[0], tuple):
        return tomlkit.array("[\n" + "".join(f"    {point},\n" for point in _plain(value)) + "]")
    return _plain(value)


def _plain(value: Any) -> Any:
    if isinstance(value, dict):
        return {key: _plain(each) for key, each in value.items()}
    if isinstance(value, tuple | list):
        return list(map(_plain, value))
    return (int(value) if value.is_integer() else float(value)) if isinstance(value, float) else value
