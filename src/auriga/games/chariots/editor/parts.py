"""Finding, moving and removing the parts of an arena."""

from auriga.core.errors import BadInput
from auriga.core.i18n import _
from auriga.core.values import put, replace
from auriga.games.chariots.editor import outlines, start
from auriga.games.chariots.editor.outlines import neat
from auriga.games.chariots.editor.work import Part
from auriga.geometry.arena.model import (
    MOST_CORNERS,
    MOST_OBSTACLES,
    MOST_TABLE,
    NO_SPINA,
    Arena,
    Obstacle,
    Outline,
    Spina,
    Table,
)
from auriga.geometry.pose import Point, Pose, turn_between
from auriga.geometry.templates import ChariotSize


def name_of(part: Part) -> str:
    names = {
        "table": _("The table"),
        "spina": _("The spina"),
        "obstacle": _("Obstacle {number}", number=part.number + 1),
        "line": _("The finish line"),
        "gate": _("Gate {number}", number=part.number + 1),
    }
    whole = names[part.kind]
    return whole if part.corner is None else _("{shape}, corner {number}", shape=whole, number=part.corner + 1)


def outline_of(arena: Arena, part: Part) -> Outline:
    """Empty for a part that is given by its sizes."""
    if part.kind == "obstacle":
        return arena.obstacles[part.number].outline
    return {"table": arena.table.outline, "spina": arena.spina.outline}.get(part.kind, ())


def with_outline(arena: Arena, part: Part, outline: Outline) -> Arena:
    bounds = outlines.bounds_of(outline)
    _check_reach(*bounds, bounds.width, bounds.height)
    if part.kind == "table":
        arena = replace(arena, table=Table.outlined(outline))
    elif part.kind == "spina":
        arena = replace(arena, spina=Spina.outlined(outline))
    else:
        arena = with_obstacle(arena, part.number, Obstacle(outline=outline))
    if sum(map(len, arena.outlines.values())) > MOST_CORNERS:
        raise BadInput(_("An arena has {most} corners at most.", most=MOST_CORNERS))
    return arena


def with_obstacle(arena: Arena, number: int, obstacle: Obstacle) -> Arena:
    """The number after the last adds one."""
    if number >= MOST_OBSTACLES:
        raise BadInput(_("An arena has {most} obstacles at most.", most=MOST_OBSTACLES))
    return replace(arena, obstacles=(*arena.obstacles[:number], obstacle, *arena.obstacles[number + 1 :]))


def with_spina(arena: Arena, **sizes: object) -> Arena:
    spina = replace(arena.spina, **sizes)
    return replace(arena, spina=replace(spina, far_radius=None) if spina.far_radius == spina.radius else spina)


def place_of(arena: Arena, part: Part, size: ChariotSize) -> Point:
    """The point by which a part is moved."""
    if outline := outline_of(arena, part):
        return outlines.bounds_of(outline).centre if part.corner is None else outline[part.corner][:2]
    if part.kind == "gate":
        return start.places_of(arena, size)[part.number].centre
    if part.kind == "line":
        (x, y), (far_x, far_y) = start.line_of(arena) or ((0, 0), (0, 0))
        return (x + far_x) / 2, (y + far_y) / 2
    return arena.obstacles[part.number].at if part.kind == "obstacle" else arena.spina.centre


def moved(arena: Arena, part: Part, to: Point, size: ChariotSize) -> Arena:
    """The line stays across the lane, and a rectangular table stays where it is."""
    _check_reach(*to)
    x, y = to = neat(to[0]), neat(to[1])
    if outline := outline_of(arena, part):
        if part.corner is not None:
            return with_outline(arena, part, outlines.with_corner_at(outline, part.corner, to))
        old_x, old_y = place_of(arena, part, size)
        return with_outline(arena, part, outlines.transformed(outline, (x - old_x, y - old_y)))
    match part.kind:
        case "spina":
            return with_spina(arena, centre=to)
        case "obstacle":
            return with_obstacle(arena, part.number, replace(arena.obstacles[part.number], at=to))
        case "line":
            return start.with_line_through(arena, to)
        case "gate":
            places = start.places_of(arena, size)
            return start.with_places(arena, put(places, part.number, Pose(x, y, places[part.number].heading)))
    return arena


def heading_of(arena: Arena, part: Part, size: ChariotSize) -> float:
    """From −180 to 180. An outline has none of its own, and counts as 0."""
    if part.kind == "gate":
        return turn_between(0, start.places_of(arena, size)[part.number].heading)
    return arena.spina.angle if part.kind == "spina" else 0.0


def turned(arena: Arena, part: Part, heading: float, size: ChariotSize) -> Arena:
    if outline := outline_of(arena, part):
        return with_outline(arena, part, outlines.transformed(outline, degrees=heading))
    if part.kind == "gate":
        places = start.places_of(arena, size)
        return start.with_places(
            arena, put(places, part.number, Pose(*places[part.number].centre, neat(heading % 360)))
        )
    return with_spina(arena, angle=neat(turn_between(0, heading)))


def why_not_remove(arena: Arena, part: Part) -> str:
    if part.corner is not None:
        return _("An outline needs three corners.") if len(outline_of(arena, part)) <= 3 else ""
    if part.kind in ("table", "line") or (part.kind == "spina" and arena.is_bare):
        return _("Choose a corner, an obstacle, a gate or the spina first.")
    return ""


def without(arena: Arena, part: Part, size: ChariotSize) -> Arena:
    if part.corner is not None:
        return with_outline(arena, part, outlines.without_corner(outline_of(arena, part), part.corner))
    if part.kind == "spina":  # In a file, only a table with an outline may be bare.
        return replace(arena, table=Table.outlined(arena.table.corners), spina=NO_SPINA)
    if part.kind == "gate":
        places = start.places_of(arena, size)
        return start.with_places(arena, places[: part.number] + places[part.number + 1 :])
    return replace(arena, obstacles=arena.obstacles[: part.number] + arena.obstacles[part.number + 1 :])


def _check_reach(*lengths: float) -> None:
    if max(map(abs, lengths)) > MOST_TABLE:
        raise BadInput(_("An arena must keep within {most} mm.", most=MOST_TABLE))
