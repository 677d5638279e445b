"""A template set: the sizes of the chariot, the templates and the key (A2 to A4), and its file."""

import math
from collections.abc import Sequence
from contextlib import suppress
from typing import Annotated, Any, Literal, TypeVar

from msgspec import Meta

from auriga.core.errors import BadInput, unknown
from auriga.core.files import parsers
from auriga.core.files.fields import Fields
from auriga.core.files.formats import Format, Reading, Source
from auriga.core.i18n import _
from auriga.core.values import Value, plain
from auriga.geometry.pose import Point, Pose

T = TypeVar("T")

Template = Literal["straight", "curve"]
Side = Literal["left", "right"]
Part = Literal["horses", "car"]

TEMPLATES: tuple[Template, ...] = ("straight", "curve")
SIDES: tuple[Side, ...] = ("left", "right")
PARTS: tuple[Part, ...] = ("horses", "car")
LEAST_SIZES, USUAL_SIZES, MOST_SIZES = 3, 6, 10
LEAST_CURVE, USUAL_CURVE, MOST_CURVE = 1, 90.0, 180
"""In degrees. The sweep takes no more than a half turn."""
TABLES = ("chariot", "templates", "key")
"""Those of a template set's file, which may also stand in an arena's."""

LEAST_CHARIOT, MOST_CHARIOT = 2, 1000
LEAST_PIECE, MOST_PIECE = 0.1, 10_000
MOST_ARM = 60

_RULEBOOK_LENGTH, _RULEBOOK_WIDTH = 60.0, 30.0

_ChariotSize = Annotated[float, Meta(ge=LEAST_CHARIOT, le=MOST_CHARIOT)]
_Size = Annotated[float, Meta(ge=LEAST_PIECE, le=MOST_PIECE)]
_Sizes = Annotated[tuple[_Size, ...], Meta(min_length=LEAST_SIZES, max_length=MOST_SIZES)]
_Arm = Annotated[float, Meta(ge=0, le=MOST_ARM)]


def sign(side: Side) -> int:
    """Left is positive."""
    return 1 if _known(side, SIDES) == "left" else -1


def _known(value: T, among: Sequence[T]) -> T:
    """The public API passes a script's own arguments on to here."""
    if value not in among:
        raise unknown(value, map(str, among))
    return value


class ChariotSize(Value, frozen=True):
    length: _ChariotSize
    width: _ChariotSize
    horses: _Size
    """The length of the front part; the rest is the car."""

    @property
    def radius(self) -> float:
        """From the centre to a corner."""
        return math.hypot(self.length, self.width) / 2

    def lengthwise(self, distance: float) -> float:
        """A lengthwise distance that the rules give for a 60 × 30 chariot, for this one."""
        return distance * self.length / _RULEBOOK_LENGTH

    def sideways(self, distance: float) -> float:
        """A sideways distance or a clearance that the rules give for a 60 × 30 chariot, for this one."""
        return distance * self.width / _RULEBOOK_WIDTH

    def corners(self, pose: Pose) -> list[Point]:
        """Of a chariot at a pose, anticlockwise from the right of its tail."""
        long, wide = self.length / 2, self.width / 2
        return [pose.point(*corner) for corner in ((-long, -wide), (long, -wide), (long, wide), (-long, wide))]

    def span(self, part: Part) -> tuple[float, float]:
        """Where a part begins and ends, ahead of the chariot's centre."""
        nose = self.length / 2
        return (nose - self.horses, nose) if _known(part, PARTS) == "horses" else (-nose, nose - self.horses)


USUAL_CHARIOT = ChariotSize(_RULEBOOK_LENGTH, _RULEBOOK_WIDTH, 36.0)


class KeySize(Value, frozen=True):
    slide: Annotated[float, Meta(ge=0, le=MOST_PIECE)]
    arms: tuple[_Arm, _Arm]
    arm_length: _Size
    thickness: _Size


class TemplateSet(Value, frozen=True):
    name: Annotated[str, Meta(max_length=parsers.MOST_LETTERS)]
    chariot: ChariotSize
    width: _Size
    straights: _Sizes
    curve_radii: _Sizes
    key: KeySize
    curve_degrees: Annotated[float, Meta(ge=LEAST_CURVE, le=MOST_CURVE)] = USUAL_CURVE

    @property
    def sizes(self) -> range:
        """The templates' numbers, which are the speeds."""
        return range(1, len(self.straights) + 1)

    def length(self, template: Template, size: int) -> float:
        """The length of a whole template's centre line."""
        index = _known(size, self.sizes) - 1
        if _known(template, TEMPLATES) == "straight":
            return self.straights[index]
        return self.curve_radii[index] * math.radians(self.curve_degrees)

    def faults(self) -> dict[str, str]:
        """The sizes that do not fit together: each one's key in the file, and the reason."""
        faults = {}
        if self.chariot.horses >= self.chariot.length:
            faults["chariot.horses"] = _(
                "the horses leave no room for the car; give less than the chariot's length, {length:g} mm.",
                length=self.chariot.length,
            )
        if len(self.curve_radii) != len(self.straights):
            faults["templates.curve_radii"] = _(
                "there are {straights} straights and {curves} curves; give a curve for each straight.",
                straights=len(self.straights),
                curves=len(self.curve_radii),
            )
        elif min(self.curve_radii) <= self.width / 2:
            faults["templates.curve_radii"] = _(
                "a curve is too tight for its own width; give radii above {least:g} mm.", least=self.width / 2
            )
        return faults


def read_templates(source: Source) -> Reading[TemplateSet]:
    top = source.fields()
    top.get("game", parsers.word(["chariots"]), None)
    templates, warnings = read_tables(top, top.get("name", parsers.name, source.stem))
    return Reading(templates, {"name": templates.name, **tables_of(templates)}, top.finish(), warnings)


def read_tables(top: Fields, name: str) -> tuple[TemplateSet, list[str]]:
    """A set from its three tables, and the warnings about it."""
    tables = {key: top.table(key) for key in TABLES}
    chariot = _read_chariot(tables["chariot"])
    pieces, several = tables["templates"], parsers.several(_size, LEAST_SIZES, MOST_SIZES)
    straights, radii = pieces.get("straights", several, ()), pieces.get("curve_radii", several, ())
    usual = scaled_set(chariot, len(straights or radii) or USUAL_SIZES)
    templates = TemplateSet(
        name,
        chariot,
        pieces.get("width", _size, usual.width),
        straights or usual.straights,
        radii or usual.curve_radii,
        _read_key(tables["key"], usual.key),
        pieces.get("curve_degrees", parsers.angle(LEAST_CURVE, MOST_CURVE), usual.curve_degrees),
    )
    for dotted, reason in templates.faults().items():
        table, key = dotted.split(".")
        tables[table].complain(key, reason)
    return templates, [
        pieces.remark(key, _("the sizes do not grow from the first to the last; check their order."))
        for key, sizes in (("straights", templates.straights), ("curve_radii", templates.curve_radii))
        if list(sizes) != sorted(set(sizes))
    ]


def scaled_set(chariot: ChariotSize, count: int = USUAL_SIZES) -> TemplateSet:
    """A4: what a file gets for the sizes that it leaves out."""
    straights, radii = (tuple(chariot.lengthwise(step * n) for n in range(1, count + 1)) for step in (60, 70))
    key = KeySize(chariot.sideways(40), (15.0, 30.0), chariot.lengthwise(40), chariot.sideways(10))
    return TemplateSet("", chariot, chariot.sideways(20), straights, radii, key)


def usual_horses(length: float) -> float:
    return length * USUAL_CHARIOT.horses / USUAL_CHARIOT.length


_size = parsers.length(LEAST_PIECE, MOST_PIECE)


def _read_chariot(table: Fields) -> ChariotSize:
    side = parsers.length(LEAST_CHARIOT, MOST_CHARIOT)
    length, width = table.get("length", side, _RULEBOOK_LENGTH), table.get("width", side, _RULEBOOK_WIDTH)
    return ChariotSize(length, width, table.get("horses", _size, usual_horses(length)))


def _read_key(table: Fields, usual: KeySize) -> KeySize:
    slide = table.get("slide", parsers.length(0, MOST_PIECE), usual.slide)
    one, other = table.get("arms", parsers.several(parsers.angle(0, MOST_ARM), 2, 2), usual.arms)
    arm_length = table.get("arm_length", _size, usual.arm_length)
    return KeySize(slide, (one, other), arm_length, table.get("thickness", _size, usual.thickness))


def tables_of(templates: TemplateSet) -> dict[str, dict[str, Any]]:
    """A set as the tables of its file, with every key."""
    data = plain(templates)
    pieces = {key: data[key] for key in ("width", "straights", "curve_radii", "curve_degrees")}
    return {"chariot": data["chariot"], "key": data["key"], "templates": pieces}


def has_any_table(source: Source, *tables: str) -> bool:
    """Whether a file is TOML with one of these tables."""
    with suppress(BadInput):
        top = source.fields()
        return any(table in top for table in tables)
    return False


TEMPLATES_FORMAT = Format(
    kind="templates",
    type=TemplateSet,
    folder="templates",
    default="urms",
    read=read_templates,
    recognises=lambda source: has_any_table(source, *TABLES),
)
