"""The nearest sizes at which a plain stadium that cannot be raced would work."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from auriga.core.i18n import N_, _
from auriga.core.values import replace
from auriga.geometry.arena.model import LEAST_SPINA, MOST_TABLE, Arena, Table

_REMEDIES = {
    "table.length": N_("It would work with a table {size:g} mm long, and not {now:g}."),
    "table.width": N_("It would work with a table {size:g} mm wide, and not {now:g}."),
    "table.corner_radius": N_("It would work with corners of radius {size:g} mm, and not {now:g}."),
    "spina.length": N_("It would work with spina sections that add up to {size:g} mm, and not {now:g}."),
    "spina.radius": N_("It would work with a spina of radius {size:g} mm, and not {now:g}."),
}


class Remedy(NamedTuple):
    sizes: dict[str, float]
    """What is changed, by its key in the file."""
    arena: Arena
    text: str


def remedies(arena: Arena, works: Callable[[Arena], bool]) -> list[Remedy]:
    """The least change of each single size that makes an arena work, the nearest first; or else a larger table."""
    found: list[tuple[float, Remedy]] = []
    for key, (now, roomiest, change) in _adjustable_sizes(arena).items():
        if (size := _nearest(now, roomiest, change, works)) is not None:
            remedy = Remedy({key: size}, change(size), _(_REMEDIES[key], size=size, now=now))
            found.append((abs(size - now) * (2 if key == "spina.radius" else 1), remedy))
    return [remedy for _change, remedy in sorted(found, key=lambda each: each[0])] or list(_larger_table(arena, works))


def with_spina_length(arena: Arena, length: float) -> Arena:
    """The arena with its sections stretched alike, to make up a straight part of this length."""
    spina = arena.spina
    sections = tuple(section * length / spina.length for section in spina.sections) or (length,)
    if min(sections) < LEAST_SPINA:
        sections = (length,) if length >= LEAST_SPINA else ()
    return replace(arena, spina=replace(spina, sections=sections))


def _adjustable_sizes(arena: Arena) -> dict[str, tuple[float, float, Callable[[float], Arena]]]:
    """Each size: what it is, its roomiest value, and the arena with another."""
    table, spina = arena.table, arena.spina

    def table_with(key: str) -> Callable[[float], Arena]:
        return lambda size: replace(arena, table=replace(table, **{key: size}))

    return {
        "spina.length": (spina.length, 0, lambda size: with_spina_length(arena, size)),
        "spina.radius": (spina.radius, LEAST_SPINA, lambda size: replace(arena, spina=replace(spina, radius=size))),
        "table.length": (table.length, MOST_TABLE, table_with("length")),
        "table.width": (table.width, MOST_TABLE, table_with("width")),
        "table.corner_radius": (table.corner_radius, 0, table_with("corner_radius")),
    }


def _nearest(bad: float, good: float, change: Callable[[float], Arena], works: Callable[[Arena], bool]) -> float | None:
    """The whole millimetre that works nearest to a size that does not, on the way to another."""
    if not works(change(good)):
        return None
    while (middle := float(round((bad + good) / 2))) not in (bad, good) and abs(good - bad) > 1:
        bad, good = (bad, middle) if works(change(middle)) else (middle, good)
    return good


def _larger_table(arena: Arena, works: Callable[[Arena], bool]) -> Iterator[Remedy]:
    """Each side grown as little as it can be."""
    table = arena.table

    def sized(length: float, width: float) -> Arena:
        return replace(arena, table=Table(length, width, min(table.corner_radius, length / 2, width / 2)))

    if (width := _nearest(table.width - 1, MOST_TABLE, lambda size: sized(MOST_TABLE, size), works)) is not None:
        length = _nearest(table.length - 1, MOST_TABLE, lambda size: sized(size, width), works) or MOST_TABLE
        text = _("It would work on a table of {length:g} × {width:g} mm.", length=length, width=width)
        yield Remedy({"table.length": length, "table.width": width}, sized(length, width), text)
