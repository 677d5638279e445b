"""Reading an arena's file. `docs/reference/chariots.md` describes it."""

from collections.abc import Iterator, Sequence
from typing import cast

from auriga.core.errors import BadInput, quoted
from auriga.core.files import parsers
from auriga.core.files.fields import Fields
from auriga.core.files.formats import Format, Reading, Source
from auriga.core.i18n import _
from auriga.core.options import Option, Setting
from auriga.core.words import folded
from auriga.geometry.arena import model
from auriga.geometry.arena.checks import faults_of
from auriga.geometry.arena.floor import floor_area
from auriga.geometry.arena.line import finish_line
from auriga.geometry.arena.model import NO_SPINA, Arena, Corner, Obstacle, Spina, Start, Table
from auriga.geometry.arena.warnings import warnings_of
from auriga.geometry.pose import Point, Pose, normal
from auriga.geometry.templates import TABLES, has_any_table, read_tables, tables_of

_coordinate = parsers.length(-model.MOST_TABLE, model.MOST_TABLE)
_side = parsers.length(model.LEAST_TABLE, model.MOST_TABLE)
_size = parsers.length(model.LEAST_SPINA, model.MOST_TABLE)
_rounding = parsers.length(0, model.MOST_TABLE)
_angle = parsers.angle(-360, 360)
_FEW_MILLIMETRES = 300
"""A doubtful table that is shorter than this was most likely measured in other units."""


def read_arena(source: Source, options: Sequence[Option] | None = None, *, needs_spina: bool = True) -> Reading[Arena]:
    """Without the game's `options`, the file's rules are carried as they are written.

    A table with an outline never needs a spina.
    """
    top = source.fields()
    top.get("game", parsers.word(["chariots"]), None)
    name = top.get("name", parsers.name, source.stem)
    laps = top.get("laps", parsers.whole(1, model.MOST_LAPS), None if "laps" in top else 3)
    tables = {key: top.table(key) for key in ("table", "spina", "start")}
    facts: dict[str, object] = {"name": name}
    table = _read_table(tables["table"], facts)
    is_bare = ("outline" in tables["table"] or not needs_spina) and "spina" not in top
    spina = NO_SPINA if is_bare else _read_spina(tables["spina"], facts)
    obstacles = tuple(_read_obstacles(top, tables))
    direction, start = top.get("direction", _direction, model.DIRECTIONS[0]), _read_start(tables["start"])
    players, rules = top.get("players", parsers.whole(1, model.MOST_PLAYERS), None), _read_rules(top, options)
    own_set, warnings = read_tables(top, name)
    templates = own_set if any(key in top for key in TABLES) else None
    facts |= {"laps": laps, "area": None, "players": players, "rules": rules or None}
    facts |= {} if templates is None else tables_of(templates)
    if laps is None or table is None or spina is None:
        return Reading(None, facts, top.finish())

    arena = Arena(name, laps, table, spina, obstacles, direction, start, players, tuple(rules.items()), templates)

    def where(dotted: str) -> tuple[Fields, str]:
        inside, _dot, key = dotted.rpartition(".")
        return (tables[inside], key) if inside in tables else (tables[dotted], "") if dotted in tables else (top, key)

    for fault in (faults := faults_of(arena)):
        fields, key = where(fault.key)
        fields.complain(key, fault.reason)
    warnings += [where(each.key)[0].remark(where(each.key)[1], each.reason) for each in warnings_of(arena)]
    if table.length < _FEW_MILLIMETRES and warnings:
        hint = _('it is only {size:g} mm long. Plain numbers are millimetres; write centimetres as "160cm".')
        warnings.append(tables["table"].remark("", hint.format(size=table.length)))
    facts |= {"direction": arena.direction, "obstacles": len(obstacles), "bare": arena.is_bare}
    if not faults:
        line = None if arena.is_bare else [[round(n, 3) + 0.0 for n in end] for end in finish_line(arena).ends]
        facts |= {"area": round(floor_area(arena)), "line": line}
    return Reading(arena, facts, top.finish(), warnings)


def _read_rules(top: Fields, options: Sequence[Option] | None) -> dict[str, Setting]:
    fields = top.table("rules")
    parse = dict.fromkeys(fields, _setting) if options is None else {each.key: each.parse for each in options}
    found = {key: fields.get(key, parser, None) for key, parser in parse.items()}
    return {key: value for key, value in sorted(found.items()) if value is not None}


def _setting(value: object) -> Setting:
    return value if isinstance(value, bool | int) else str(value)


def _read_table(fields: Fields, facts: dict[str, object]) -> Table | None:
    if "outline" in fields:
        outline = _read_outline(fields, instead_of=("length", "width", "corner_radius"))
        table = Table.outlined(outline) if outline else None
        sizes = {"length": table and table.length, "width": table and table.width, "corners": len(outline)}
        facts |= {"table": sizes, "corner_radius": None, "spina": None, "sections": None}
        return table
    length, width = fields.need("length", _side), fields.need("width", _side)
    corner_radius = fields.get("corner_radius", _rounding, 0.0)
    fields.get("outline", _outline, None)  # So that a misspelling of it is recognised.
    facts |= {"table": {"length": length, "width": width}, "corner_radius": corner_radius}
    return None if length is None or width is None else Table(length, width, corner_radius)


def _read_spina(fields: Fields, facts: dict[str, object]) -> Spina | None:
    if "outline" in fields:
        outline = _read_outline(fields, instead_of=("radius", "sections", "centre", "center", "angle", "far_radius"))
        facts |= {"spina": {"length": None, "radius": None, "corners": len(outline)}, "sections": None}
        return Spina.outlined(outline) if outline else None
    radius = fields.need("radius", _size)
    sections = fields.need("sections", parsers.several(_size, 0, model.MOST_SECTIONS))
    centre = fields.get("center" if "center" in fields and "centre" not in fields else "centre", _point, (0.0, 0.0))
    angle, far_radius = fields.get("angle", _angle, 0.0), fields.get("far_radius", _size, None)
    fields.get("outline", _outline, None)
    length = None if sections is None else Spina(0, sections).length
    facts |= {"spina": {"length": length, "radius": radius}, "sections": None if sections is None else list(sections)}
    return None if radius is None or sections is None else Spina(radius, sections, centre, angle, far_radius)


def _read_obstacles(top: Fields, tables: dict[str, Fields]) -> Iterator[Obstacle]:
    """One that cannot be read is left out. `tables` gains the others, by their keys in the arena."""
    found = top.tables("obstacles", most=model.MOST_OBSTACLES)
    number = 0
    for fields in found:
        if "outline" in fields:
            outline = _read_outline(fields, instead_of=("at", "radius"))
            obstacle = Obstacle(outline=outline) if outline else None
        else:
            at, radius = fields.need("at", _point), fields.need("radius", _size)
            fields.get("outline", _outline, None)
            obstacle = None if at is None or radius is None else Obstacle(at, radius)
        if obstacle is not None:
            number += 1
            tables[f"obstacles.{number}"] = fields
            yield obstacle


def _read_start(fields: Fields) -> Start:
    line = fields.get("line", parsers.several(_point, 2, 2), None)
    return Start(
        None if line is None else (line[0], line[1]),
        fields.get("places", parsers.several(_place, 1, model.MOST_PLACES), ()),
        fields.get("stagger", parsers.length(-model.MOST_STAGGER, model.MOST_STAGGER), 0.0),
    )


def _read_outline(fields: Fields, instead_of: tuple[str, ...]) -> model.Outline:
    """Empty if it cannot be read."""
    for key in instead_of:
        if key in fields:
            fields.get(key, lambda value: value, None)
            fields.complain(key, _("the outline gives the whole shape; leave out one of the two."))
    return fields.get("outline", _outline, ())


def _outline(value: object) -> model.Outline:
    return parsers.several(_corner, 3, model.MOST_CORNERS)(value)


def _numbers(value: object, counts: tuple[int, ...], form: str) -> list[object]:
    if not isinstance(value, list) or len(value) not in counts:
        raise BadInput(_("{value} must be written as {form}.", value=quoted(value), form=form))
    return value


def _point(value: object) -> Point:
    x, y = _numbers(value, (2,), "[x, y]")
    return _coordinate(x), _coordinate(y)


def _corner(value: object) -> Corner:
    x, y, *radius = _numbers(value, (2, 3), _("[x, y] or [x, y, radius]"))
    return _coordinate(x), _coordinate(y), _rounding(radius[0]) if radius else 0.0


def _place(value: object) -> Pose:
    x, y, heading = _numbers(value, (3,), _("[x, y, heading]"))
    return Pose(_coordinate(x), _coordinate(y), normal(_angle(heading)))


def _direction(value: object) -> model.Direction:
    if folded(str(value)).replace("_", "") in ("counterclockwise", "anticlockwise"):
        return "anticlockwise"
    return cast(model.Direction, parsers.word(model.DIRECTIONS)(value))


ARENA_FORMAT = Format(
    kind="arena",
    type=Arena,
    folder="arenas",
    default="standard",
    read=read_arena,
    recognises=lambda source: has_any_table(source, "table", "spina"),
    best="standard-ii",
    twins={"minimus": "minimus-ii", "standard": "standard-ii", "maximus": "maximus-ii"},
)
