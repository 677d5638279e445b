"""The table that somebody has, and the spinas that they could put on it."""

import math
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import TypeVar

from auriga.core.errors import BadInput
from auriga.core.files import parsers
from auriga.core.i18n import _
from auriga.geometry.arena.model import LEAST_SPINA, LEAST_TABLE, MOST_TABLE, Arena, Spina, Table
from auriga.geometry.templates import ChariotSize
from auriga.lab.lists import items

T = TypeVar("T")

MOST_OWNED = 40
LONGEST_SECTION = 300
END_GAPS = (1.0, 0.75, 1.3, 0.5)
"""The room left at each end, in widths of the lane. The likeliest comes first."""


@dataclass(frozen=True, slots=True)
class Equipment:
    table: Table
    sections: tuple[float, ...] | None = None
    """Those that are owned; None if any can be made."""
    radius: float | None = None

    @classmethod
    def read(cls, table: str, corner_radius: str | None, sections: str | None, radius: str | None) -> "Equipment":
        """From the flags of `auriga arena fit`.

        >>> owned = Equipment.read("3x6ft", None, "30cm, 2x20cm", None)
        >>> owned.table.length, owned.table.width, owned.sections
        (1828.8, 914.4, (300.0, 200.0, 200.0))
        """
        width, length = sorted(_flag("--table", parsers.sides(LEAST_TABLE, MOST_TABLE), table))
        corner = 0.0 if corner_radius is None else _flag("--corner-radius", parsers.length(0, width / 2), corner_radius)
        return cls(
            Table(length, width, corner),
            None if sections is None else _flag("--sections", _sections, sections),
            None if radius is None else _flag("--radius", parsers.length(LEAST_SPINA, MOST_TABLE), radius),
        )

    def bare_arena(self, name: str) -> Arena:
        """With the least spina that it could have."""
        return Arena(name, 3, self.table, Spina(self.radius or LEAST_SPINA, ()))

    def spinas(self, chariot: ChariotSize) -> list[Spina]:
        """Those worth trying, the likeliest first. They may not all be raceable."""
        table = self.table
        usual = (chariot.sideways(50), chariot.sideways(25), max(chariot.sideways(80), table.width / 10))
        found = []
        for radius in [self.radius] if self.radius else [max(5.0 * round(each / 5), LEAST_SPINA) for each in usual]:
            lengths = [max(table.length - 2 * (radius + gap * (table.width / 2 - radius)), 0) for gap in END_GAPS]
            made = map(_cut, lengths) if self.sections is None else _assembled(self.sections, lengths)
            found += [Spina(radius, sections) for sections in made]
        return list(dict.fromkeys(found))


def _cut(length: float) -> tuple[float, ...]:
    """Sections of a handy size that add up to about a length."""
    count = min(math.ceil(length / LONGEST_SECTION), MOST_OWNED)
    size = 10.0 * round(length / count / 10) if count else 0
    return (size,) * count if size else ()


def _assembled(owned: tuple[float, ...], lengths: list[float]) -> Iterator[tuple[float, ...]]:
    """For each length, the fewest owned sections that come nearest to it, and to no length that was given before."""
    ways: dict[int, tuple[float, ...]] = {0: ()}
    """By their length in whole centimetres."""
    for section in sorted(owned, reverse=True):
        for way in list(ways.values()):
            total = round((sum(way) + section) / 10)
            if total <= MOST_TABLE / 10 and len(way) + 1 < len(ways.get(total, (*owned, 0))):
                ways[total] = (*way, section)
    for length in lengths[: len(ways)]:
        yield ways.pop(min(ways, key=lambda total: abs(10 * total - length)))


def _flag(flag: str, parse: Callable[[str], T], text: str) -> T:
    try:
        return parse(text)
    except BadInput as error:
        raise BadInput(f"{flag}: {error}") from None


def _sections(text: str) -> tuple[float, ...]:
    owned: list[float] = []
    for item in items(text):
        *count, size = parsers.TIMES.split(item, maxsplit=1)
        owned += [parsers.length(LEAST_SPINA, MOST_TABLE)(size)] * parsers.whole(1, MOST_OWNED)(
            count[0] if count else 1
        )
        if len(owned) > MOST_OWNED:
            raise BadInput(_("give {most} sections at most.", most=MOST_OWNED))
    return tuple(owned)
