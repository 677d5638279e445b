"""The table that somebody has, and the spinas that they could put on it."""

import dataclasses
import math
import os
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from typing import TypeVar

from auriga.core.errors import BadFile, BadInput
from auriga.core.files import parsers
from auriga.core.i18n import _
from auriga.core.values import replace
from auriga.games.chariots.rules.options import OPTIONS
from auriga.geometry.arena.checks import faults_of
from auriga.geometry.arena.file import ARENA_FORMAT, read_arena
from auriga.geometry.arena.model import (
    LEAST_SPINA,
    LEAST_TABLE,
    MOST_TABLE,
    NO_SPINA,
    Arena,
    Spina,
    Start,
    Table,
)
from auriga.geometry.arena.recognising import LONGEST_SECTION
from auriga.geometry.arena.shaped import ShapedTable
from auriga.geometry.templates import ChariotSize
from auriga.lab.lists import items

T = TypeVar("T")

MOST_OWNED = 40
END_GAPS = (1.0, 0.75, 1.3, 0.5)
"""The room left at each end, in widths of the lane. The likeliest comes first."""
ISLAND_LANES = (350, 280, 450)
"""The widths of lane to try round an island, for chariots of the usual size."""

_LEAST_ROOM = 240
"""A spina does not reach into an arm of a table that is less than twice this wide."""
_sides = parsers.sides(LEAST_TABLE, MOST_TABLE)
_TABLE_FORMAT = dataclasses.replace(ARENA_FORMAT, read=partial(read_arena, options=OPTIONS, needs_spina=False))


@dataclass(frozen=True, slots=True)
class Equipment:
    arena: Arena
    """With no spina and no start. From a file, it has that file's obstacles, direction, players, rules and set."""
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
        given = _arena_of(table)
        if given is None:
            width, length = sorted(_flag("--table", _sides, table))
            corner = _flag("--corner-radius", parsers.length(0, width / 2), corner_radius or "0")
            given = Arena("", 3, Table(length, width, corner), NO_SPINA)
        elif corner_radius is not None:
            raise BadInput(_("the file gives the table's corners; leave out --corner-radius."))
        return cls(
            given,
            None if sections is None else _flag("--sections", _sections, sections),
            None if radius is None else _flag("--radius", parsers.length(LEAST_SPINA, MOST_TABLE), radius),
        )

    @property
    def table(self) -> Table:
        return self.arena.table

    def bare_arena(self, name: str) -> Arena:
        """With the least spina that it could have."""
        return replace(self.arena, name=name, spina=Spina(self.radius or LEAST_SPINA, ()))

    def spinas(self, chariot: ChariotSize) -> list[Spina]:
        """Those worth trying, the likeliest first. They may not all be raceable."""
        found = self._on_outline(chariot) if self.table.outline else self._on_rectangle(chariot)
        return list(dict.fromkeys(found))

    def _on_rectangle(self, chariot: ChariotSize) -> Iterator[Spina]:
        table = self.table
        for radius in self._radii(chariot, table.width):
            lengths = [max(table.length - 2 * (radius + gap * (table.width / 2 - radius)), 0) for gap in END_GAPS]
            yield from (Spina(radius, sections) for sections in self._made(lengths))

    def _on_outline(self, chariot: ChariotSize) -> Iterator[Spina]:
        """Sections that are owned can only make a straight spina."""
        table = ShapedTable(self.table, chariot.sideways(_LEAST_ROOM))
        islands = [island for lane in ISLAND_LANES for island in table.islands(chariot.sideways(lane))]
        islands = [] if self.sections or self.radius else islands
        if table.room > chariot.sideways(max(ISLAND_LANES)):
            yield from islands  # On a wide table they are the likeliest.
        for radius in self._radii(chariot, 2 * table.room)[: 2 if islands else None]:
            if self.sections or table.is_straight:
                places, lengths = zip(*(table.straight(radius, gap) for gap in END_GAPS), strict=True)
                for place, sections in zip(places, self._made(lengths), strict=False):
                    yield Spina(radius, sections, place.centre, place.heading)
            else:
                yield from (table.bent(radius, gap) for gap in END_GAPS)
        yield from islands

    def _radii(self, chariot: ChariotSize, width: float) -> list[float]:
        usual = (chariot.sideways(50), chariot.sideways(25), max(chariot.sideways(80), width / 10))
        return [self.radius] if self.radius else [max(5.0 * round(each / 5), LEAST_SPINA) for each in usual]

    def _made(self, lengths: Sequence[float]) -> Iterator[tuple[float, ...]]:
        return map(_cut, lengths) if self.sections is None else _assembled(self.sections, lengths)


def _arena_of(text: str) -> Arena | None:
    """That of the file or the shipped arena that `--table` names; None if it gives a size."""
    is_numeric = text.strip()[:1] in "0123456789.," and not text.lower().endswith(".toml")
    if is_numeric and not os.path.isfile(text):  # noqa: PTH113 (`Path.is_file` raises for a name that is too long)
        return None
    if text.lower().endswith(".svg"):
        raise BadInput(_("--table: make an arena's file of the drawing first, with `auriga arena import`."))
    reading = _flag("--table", _TABLE_FORMAT.reading, text)
    arena = reading.value or reading.checked()
    # Its own spina and start are replaced, so their faults do not count.
    table_alone = replace(arena, spina=NO_SPINA, start=Start())
    if len(reading.problems) > len(faults_of(arena)) or faults_of(table_alone):
        raise BadFile("\n".join(reading.problems))
    return table_alone


def _cut(length: float) -> tuple[float, ...]:
    """Sections of a handy size that add up to about a length."""
    count = min(math.ceil(length / LONGEST_SECTION), MOST_OWNED)
    size = 10.0 * round(length / count / 10) if count else 0
    return (size,) * count if size else ()


def _assembled(owned: tuple[float, ...], lengths: Sequence[float]) -> Iterator[tuple[float, ...]]:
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
