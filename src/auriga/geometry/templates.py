"""A template set: the sizes of the chariot, the templates and the key (A2 to A4), and its file."""

import math
from collections.abc import Sequence
from contextlib import suppress
from typing import Annotated, Literal, TypeVar

import msgspec
from msgspec import Meta

from auriga.core.errors import BadInput, unknown
from auriga.core.files import parsers
from auriga.core.files.fields import Fields
from auriga.core.files.formats import Format, Reading, Source
from auriga.core.i18n import _
from auriga.core.values import Value
from auriga.geometry.pose import Point, Pose

T = TypeVar("T")

Template = Literal["straight", "curve"]
Side = Literal["left", "right"]
Part = Literal["horses", "car"]

TEMPLATES: tuple[Template, ...] = ("straight", "curve")
SIDES: tuple[Side, ...] = ("left", "right")
PARTS: tuple[Part, ...] = ("horses", "car")
SIZES = range(1, 7)
CURVE_DEGREES = 90.0

LEAST_CHARIOT, MOST_CHARIOT = 2, 1000
LEAST_PIECE, MOST_PIECE = 0.1, 10_000
MOST_ARM = 60

_RULEBOOK_LENGTH, _RULEBOOK_WIDTH = 60.0, 30.0

_ChariotSize = Annotated[float, Meta(ge=LEAST_CHARIOT, le=MOST_CHARIOT)]
_Size = Annotated[float, Meta(ge=LEAST_PIECE, le=MOST_PIECE)]
_Six = Annotated[tuple[_Size, ...], Meta(min_length=len(SIZES), max_length=len(SIZES))]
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
    straights: _Six
    curve_radii: _Six
    key: KeySize

    def length(self, template: Template, size: int) -> float:
        """The length of a whole template's centre line."""
        index = _known(size, SIZES) - 1
        if _known(template, TEMPLATES) == "straight":
            return self.straights[index]
        return self.curve_radii[index] * math.radians(CURVE_DEGREES)

    def faults(self) -> dict[str, str]:
        """The sizes that do not fit together: each one's key in the file, and the reason."""
        faults = {}
        if self.chariot.horses >= self.chariot.length:
            faults["chariot.horses"] = _(
                "the horses leave no room for the car; give less than the chariot's length, {length:g} mm.",
                length=self.chariot.length,
            )
        if min(self.curve_radii) <= self.width / 2:
            faults["templates.curve_radii"] = _(
                "a curve is too tight for its own width; give radii above {least:g} mm.", least=self.width / 2
            )
        return faults


def read_templates(source: Source) -> Reading[TemplateSet]:
    top = source.fields()
    top.get("game", parsers.word(["chariots"]), None)
    name = top.get("name", parsers.name, source.stem)
    tables = {key: top.table(key) for key in ("chariot", "templates", "key")}
    chariot = _read_chariot(tables["chariot"])
    pieces, six = tables["templates"], parsers.several(_size, len(SIZES), len(SIZES))
    templates = TemplateSet(
        name,
        chariot,
        pieces.get("width", _size, chariot.sideways(20)),
        pieces.get("straights", six, tuple(chariot.lengthwise(60 * size) for size in SIZES)),
        pieces.get("curve_radii", six, tuple(chariot.lengthwise(70 * size) for size in SIZES)),
        _read_key(tables["key"], chariot),
    )
    for dotted, reason in templates.faults().items():
        table, key = dotted.split(".")
        tables[table].complain(key, reason)
    warnings = [
        pieces.remark(key, _("the sizes do not grow from the first to the sixth; check their order."))
        for key, sizes in (("straights", templates.straights), ("curve_radii", templates.curve_radii))
        if list(sizes) != sorted(set(sizes))
    ]
    return Reading(templates, _facts(templates), top.finish(), warnings)


_size = parsers.length(LEAST_PIECE, MOST_PIECE)


def _read_chariot(table: Fields) -> ChariotSize:
    side = parsers.length(LEAST_CHARIOT, MOST_CHARIOT)
    length, width = table.get("length", side, _RULEBOOK_LENGTH), table.get("width", side, _RULEBOOK_WIDTH)
    return ChariotSize(length, width, table.get("horses", _size, length * 36 / _RULEBOOK_LENGTH))


def _read_key(table: Fields, chariot: ChariotSize) -> KeySize:
    slide = table.get("slide", parsers.length(0, MOST_PIECE), chariot.sideways(40))
    one, other = table.get("arms", parsers.several(parsers.angle(0, MOST_ARM), 2, 2), (15.0, 30.0))
    arm_length = table.get("arm_length", _size, chariot.lengthwise(40))
    return KeySize(slide, (one, other), arm_length, table.get("thickness", _size, chariot.sideways(10)))


def _facts(templates: TemplateSet) -> dict[str, object]:
    facts: dict[str, object] = msgspec.json.decode(msgspec.json.encode(templates))
    facts["templates"] = {key: facts.pop(key) for key in ("width", "straights", "curve_radii")}
    return facts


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
    recognises=lambda source: has_any_table(source, "chariot", "templates", "key"),
)
