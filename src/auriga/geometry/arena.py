"""An arena: a table with a spina in the middle (A1, A5), and its file."""

import math
from typing import Annotated

from msgspec import Meta

from auriga.core.files import parsers
from auriga.core.files.formats import Format, Reading, Source
from auriga.core.i18n import _
from auriga.core.values import Value
from auriga.geometry.pose import Point
from auriga.geometry.templates import has_any_table

LEAST_TABLE, MOST_TABLE = 50, 50_000
LEAST_SPINA = 1
MOST_SECTIONS = 200
MOST_LAPS = 20

_NARROW = 90
"""A6: the lane that one chariot of the usual size needs to start in."""
_SLIVER = 1 / 250
"""A section under this share of the table is most likely part of a number, such as `1.200` or `62,5`."""

_TableSize = Annotated[float, Meta(ge=LEAST_TABLE, le=MOST_TABLE)]
_SpinaSize = Annotated[float, Meta(ge=LEAST_SPINA, le=MOST_TABLE)]


class Table(Value, frozen=True):
    length: _TableSize
    width: _TableSize
    corner_radius: Annotated[float, Meta(ge=0, le=MOST_TABLE)] = 0.0

    @property
    def corner_centre(self) -> Point:
        """The centre of the rounding of the corner at +x, +y."""
        return self.length / 2 - self.corner_radius, self.width / 2 - self.corner_radius

    def room(self, point: Point) -> float:
        """How far inside the edge a point lies; negative outside it."""
        centre = self.corner_centre
        x, y = abs(point[0]) - centre[0], abs(point[1]) - centre[1]
        return self.corner_radius - (math.hypot(x, y) if x > 0 and y > 0 else max(x, y))


class Spina(Value, frozen=True):
    radius: _SpinaSize
    sections: Annotated[tuple[_SpinaSize, ...], Meta(max_length=MOST_SECTIONS)]

    @property
    def length(self) -> float:
        """Of its straight part."""
        return math.fsum(self.sections)

    def room(self, point: Point) -> float:
        """How far outside the spina a point lies; negative inside it."""
        return math.hypot(max(abs(point[0]) - self.length / 2, 0), point[1]) - self.radius


class Arena(Value, frozen=True):
    name: Annotated[str, Meta(max_length=parsers.MOST_LETTERS)]
    laps: Annotated[int, Meta(ge=1, le=MOST_LAPS)]
    table: Table
    spina: Spina

    @property
    def lane(self) -> float:
        """The width of the straights."""
        return self.table.width / 2 - self.spina.radius

    @property
    def narrowest(self) -> float:
        """The least gap between the spina and the edge."""
        return self.table.room((self.spina.length / 2, 0)) - self.spina.radius

    def faults(self) -> dict[str, str]:
        """The sizes that do not fit together: each one's key in the file, and the reason."""
        table, spina = self.table, self.spina
        if table.corner_radius > (most := min(table.length, table.width) / 2):
            reason = _("it is more than half the table's shorter side; give {most:g} mm at most.", most=most)
            return {"table.corner_radius": reason}
        if 2 * spina.radius >= min(table.length, table.width):
            return {"spina.radius": _("the spina is as wide as the table; give less than {most:g} mm.", most=most)}
        if self.narrowest <= 0:
            reason = _(
                "the spina, {length:g} mm long with its ends, reaches the table's edge; shorten it.",
                length=spina.length + 2 * spina.radius,
            )
            return {"spina.sections": reason}
        return {}


def read_arena(source: Source) -> Reading[Arena]:
    top = source.fields()
    top.get("game", parsers.word(["chariots"]), None)
    name = top.get("name", parsers.name, source.stem)
    laps = top.get("laps", parsers.whole(1, MOST_LAPS), None if "laps" in top else 3)
    tables = {key: top.table(key) for key in ("table", "spina")}
    side, piece = parsers.length(LEAST_TABLE, MOST_TABLE), parsers.length(LEAST_SPINA, MOST_TABLE)
    length, width = tables["table"].need("length", side), tables["table"].need("width", side)
    corner_radius = tables["table"].get("corner_radius", parsers.length(0, MOST_TABLE), 0.0)
    radius = tables["spina"].need("radius", piece)
    sections = tables["spina"].need("sections", parsers.several(piece, 0, MOST_SECTIONS))
    facts = {
        "name": name,
        "table": {"length": length, "width": width},
        "corner_radius": corner_radius,
        "spina": {"length": None if sections is None else math.fsum(sections), "radius": radius},
        "sections": None if sections is None else list(sections),
        "laps": laps,
    }
    if laps is None or length is None or width is None or radius is None or sections is None:
        return Reading(None, facts, top.finish())

    arena = Arena(name, laps, Table(length, width, corner_radius), Spina(radius, sections))
    for dotted, reason in arena.faults().items():
        table, key = dotted.split(".")
        tables[table].complain(key, reason)
    warnings = []
    if 0 < arena.narrowest < _NARROW:
        reason = _("it leaves only {gap:.0f} mm to the edge, too little for usual chariots.", gap=arena.narrowest)
        warnings.append(top.remark("spina", reason))
    if (shortest := min(sections, default=length)) < length * _SLIVER:
        reason = _(
            'a section is only {size:g} mm long. Write thousands as 1200, and decimals in quotes, as "62,5".',
            size=shortest,
        )
        warnings.append(tables["spina"].remark("sections", reason))
    return Reading(arena, facts, top.finish(), warnings)


ARENA_FORMAT = Format(
    kind="arena",
    type=Arena,
    folder="arenas",
    default="standard",
    read=read_arena,
    recognises=lambda source: has_any_table(source, "table", "spina"),
)
