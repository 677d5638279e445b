"""What taking a handle or a part, and dragging it, does to the arena."""

import cmath
import math
from collections.abc import Hashable, Iterable
from dataclasses import replace

from auriga.games.chariots.editor import outlines, parts, start
from auriga.games.chariots.editor.handles import bulge
from auriga.games.chariots.editor.settings import settings_of
from auriga.games.chariots.editor.work import SPINA, TABLE, Hold, Part, Work
from auriga.geometry.arena.model import Arena
from auriga.geometry.arena.pieces import as_point, unit
from auriga.geometry.pose import Point
from auriga.geometry.templates import ChariotSize

_MAGNET = 0.7
"""In units of the view: so near, a point lines up with its neighbours."""
_MAGNET_DEGREES = 1.5
_OWNERS = dict.fromkeys(("length", "width", "corner", "radius"), TABLE) | dict.fromkeys(("near", "far"), SPINA)


def taken(work: Work, target: Hashable) -> Work:
    """With the part that a target stands for chosen. Taking a side's plus adds the corner."""
    match target:
        case ("part", Part() as part):
            return replace(work, chosen=part)
        case ("piece", int(number)):
            return replace(work, chosen=SPINA, section=number)
        case ("add", Part(corner=int(index)) as part):
            outline = outlines.with_corner_after(parts.outline_of(work.arena, part), index)
            return work.changed(parts.with_outline(work.arena, part, outline), part._replace(corner=index + 1))
        case ("handle", "section", _side) if work.chosen not in (TABLE, SPINA):
            return replace(work, chosen=SPINA)
        case ("handle", str(setting), _side):
            return replace(work, chosen=_OWNERS.get(setting, work.chosen))
    return work


def dragged(work: Work, hold: Hold, to: Point, size: ChariotSize) -> Arena:
    work, by = replace(work, arena=hold.before), complex(*to) - complex(*hold.at)
    arena, part = work.arena, work.chosen
    match hold.target:
        case ("handle", str(key), int(side)):
            setting = settings_of(work, size)[key]
            step = setting.step / 5 if not work.snap or setting.step < 10 else work.snap
            return setting.set_to(round((setting.value + _growth(work, key, side * by)) / step) * step)
        case ("turn", _part):
            centre = complex(*parts.place_of(arena, part, size))
            turn = cmath.phase((complex(*to) - centre) / (complex(*hold.at) - centre or 1))
            return parts.turned(
                arena, part, _neat_angle(work, parts.heading_of(arena, part, size) + math.degrees(turn)), size
            )
        case ("end", int(number)):
            return _slanted(arena, number, to)
    place = as_point(complex(*parts.place_of(arena, part, size)) + by)
    return parts.moved(arena, part, landing(work, place, _neighbours(arena, part)), size)


def landing(work: Work, point: Point, neighbours: Iterable[Point]) -> Point:
    """A point level with a neighbour that it is nearly level with, or else snapped."""
    neighbours = list(neighbours)

    def landed(axis: int) -> float:
        levels = (other[axis] for other in neighbours if abs(other[axis] - point[axis]) < _MAGNET * work.unit)
        return min(levels, key=lambda level: abs(level - point[axis]), default=work.snapped(point[axis]))

    return landed(0), landed(1)


def _neighbours(arena: Arena, part: Part) -> list[Point]:
    if part.corner is not None:
        return [as_point(outlines.corner_at(parts.outline_of(arena, part), part.corner + step)) for step in (-1, 1)]
    return [outlines.bounds_of(arena.table.corners).centre] if part == SPINA else []


def _growth(work: Work, key: str, by: complex) -> float:
    """What a setting gains when its handle moves so far."""
    if key == "rounding" and (index := work.chosen.corner) is not None:
        outline = parts.outline_of(work.arena, work.chosen)
        return (by / outlines.inwards(outline, index)).real / max(bulge(outline, index), 1e-6)
    along_spina = by / cmath.rect(1, math.radians(work.arena.spina.angle))
    growths = {"length": 2 * by.real, "width": 2 * by.imag, "column": by.real, "section": 2 * along_spina.real}
    # A corner's handle is at the middle of the arc, which leaves the corner as the radius grows.
    growths["corner"] = -(by.real + by.imag) / (2 - math.sqrt(2))
    return growths.get(key, along_spina.imag)


def _neat_angle(work: Work, degrees: float) -> float:
    square, step = round(degrees / 90) * 90, 5 if work.snap else 0.5
    return float(square if abs(degrees - square) < _MAGNET_DEGREES else round(degrees / step) * step)


def _slanted(arena: Arena, number: int, towards: Point) -> Arena:
    """With the line swung about its other end."""
    if (line := start.line_of(arena)) is None:
        return arena
    pivot, length = complex(*line[1 - number]), math.dist(*line)
    along = unit(complex(*towards) - pivot or 1)
    return start.with_line_through(arena, as_point(pivot + along * length / 4), along)
