"""An arena drawn to scale on squared paper, with its dimensions and the names of its points."""

import math
from collections.abc import Callable, Iterator, Sequence
from itertools import product

import shapely

from auriga.core.i18n import _
from auriga.games.chariots.printing.setting_out import SettingOut, setting_out
from auriga.games.chariots.rules.circus import Circus
from auriga.geometry import shapes
from auriga.geometry.arena.line import finish_line
from auriga.geometry.pose import Pose
from auriga.scene import draw
from auriga.scene.colours import INK, WHITE
from auriga.scene.fonts import text_width
from auriga.scene.printing.typesetting import ACCENT, FAINT, Block
from auriga.scene.shapes import Bounds, Circle, Figure, Line, Point, Shape, Text

SAND, STONE = "#f8ecd0", "#cfc7b5"
_LEFT, _RIGHT, _ABOVE, _BELOW = 12.0, 11.0, 10.0, 13.0
_BLUE, _LABEL = "#1f5f8b", 2.6
_ROUND_NUMBERS = [first * 10**power for power in range(5) for first in (1, 2, 5)]

OnPaper = Callable[[Point], Point]


def plan_drawing(circus: Circus, places: Sequence[Pose], width: float, most_height: float) -> Block:
    points = setting_out(circus.arena)
    frame = points.frame
    scale = min((width - _LEFT - _RIGHT) / frame.width, (most_height - _ABOVE - _BELOW) / frame.height)
    left = _LEFT + (width - _LEFT - _RIGHT - frame.width * scale) / 2
    paper = Bounds(left, -_ABOVE - frame.height * scale, left + frame.width * scale, -_ABOVE)
    floor = Figure(_floor(circus, places, 1 / scale)).place(frame.fitted_into(paper)[0], scale=scale)
    taken = [Bounds.around(map(floor.point, circus.size.corners(place))) for place in places]
    number_size = min(circus.size.width * scale * 1.3, 3)
    return Block(
        paper.height + _ABOVE + _BELOW,
        [
            floor,
            *_squares(frame, paper),
            *_dimension((paper.left, paper.top), (paper.right, paper.top), frame.width),
            *_dimension((paper.right, paper.top), (paper.right, paper.bottom), frame.height),
            *(
                Text(str(number), floor.point(place.centre), number_size, WHITE, font="bold")
                for number, place in enumerate(places, 1)
            ),
            *_stations(points, floor.point, taken),
            *_lengths(points, floor.point, taken),
        ],
    )


def _floor(circus: Circus, places: Sequence[Pose], unit: float) -> Iterator[Shape]:
    """In the arena's frame, where a millimetre of paper is `unit` long."""
    arena, line, size = circus.arena, finish_line(circus.arena), circus.size
    yield from draw.from_shapely(shapes.table(arena), SAND, INK, 0.45 * unit)
    for wall in (*shapes.spina_pieces(arena), *shapes.obstacles(arena)):
        yield from draw.from_shapely(wall, STONE, INK, 0.25 * unit)
    yield Line(line.ends, INK, 0.8 * unit)
    yield Line(line.ends, WHITE, 0.45 * unit, dash=0.8 * unit)
    yield from draw.arrow([line.point(line.length / 2, ahead * unit) for ahead in (6, 17)], ACCENT, 0.9 * unit)
    for place in places:
        body = shapes.chariot(size, place)
        nose = [place.point(size.length / 2 + ahead, side * size.width / 2) for ahead, side in ((0, 1), (0, -1))]
        tip = shapely.Polygon([*nose, place.point(size.length / 2 + size.width / 3)])
        yield from (*draw.from_shapely(body, ACCENT), *draw.from_shapely(tip, "#d9a520"))


def _squares(frame: Bounds, paper: Bounds) -> Iterator[Shape]:
    """With the two sides from which everything is measured, as rulers."""
    scale = paper.width / frame.width
    pitch = next(each for each in _ROUND_NUMBERS if each * scale >= 8)
    for x in range(0, int(frame.width + 1e-6) + 1, pitch):
        across = paper.left + x * scale
        yield Line(((across, paper.bottom - 1.2), (across, paper.top)), "#1f5f8b38", 0.12)
        yield Text(str(x), (across, paper.bottom - 5.2), 2.4, _BLUE)
    for y in range(0, int(frame.height + 1e-6) + 1, pitch):
        up = paper.bottom + y * scale
        yield Line(((paper.left - 1.2, up), (paper.right, up)), "#1f5f8b38", 0.12)
        yield Text(str(y), (paper.left - 5.5, up), 2.4, _BLUE, "right")
    corner = paper.left, paper.bottom
    for name, end, way in (("x", (paper.right + 7, paper.bottom), 0), ("y", (paper.left, paper.top + 7), 90)):
        yield from draw.arrow((corner, end), _BLUE, 0.35)
        yield Text(name, draw.polar(end, 1.8, way), 3.2, _BLUE, font="bold")
    note = _("Millimetres. Each square is {pitch} × {pitch}.", pitch=pitch)
    yield Text(note, (paper.centre[0], paper.bottom - 9.2), 2.6, FAINT)


def _dimension(start: Point, end: Point, length: float) -> Iterator[Shape]:
    """A dimension line, to the left of the way from one point to another."""
    along = _heading(start, end)
    one, other = (draw.polar(point, 5.5, along + 90) for point in (start, end))
    middle = _middle(one, other)
    for foot, tip in ((start, one), (end, other)):
        yield Line((draw.polar(foot, 1, along + 90), draw.polar(tip, 1, along + 90)), INK, 0.12)
        yield from draw.arrow((middle, tip), INK, 0.25)
    yield Text(str(round(length)), draw.polar(middle, 2, along + 90), 3.2, INK, font="bold", angle=along)


def _stations(points: SettingOut, on_paper: OnPaper, taken: list[Bounds]) -> Iterator[Shape]:
    """A dot for each, and its name where there is room; of a long row, every tenth name."""
    traces = (points.line, points.spina, *(stone.trace for stone in points.obstacles), points.edge)
    spots = [on_paper(station.at) for trace in traces for station in trace.stations]
    dots = shapely.STRtree(shapely.points(spots))
    yield from (Circle(at, 0.55 if len(spots) < 100 else 0.3, _BLUE) for at in spots)
    for station in (each for trace in traces for each in trace.stations[:: 10 if len(trace.stations) > 40 else 1]):
        name, (x, y) = station.name, on_paper(station.at)
        wide = text_width(name, _LABEL, "bold") + 0.8
        for across, up in ((1, 1), (-1, 1), (1, -1), (-1, -1), (0, 1.3), (0, -1.3), (1.3, 0), (-1.3, 0)):
            box = Bounds.centred((x + across * (wide / 2 + 0.5), y + up * 1.9), wide, _LABEL)
            if not len(dots.query(shapely.box(*box))) and _claim(box, taken):
                yield draw.box(box, "#ffffffc8", radius=0.6)
                yield Text(name, box.centre, _LABEL, _BLUE, font="bold")
                break


def _lengths(points: SettingOut, on_paper: OnPaper, taken: list[Bounds]) -> Iterator[Shape]:
    """Of the straight sides that are long enough to write on."""
    for stations in (points.edge.stations, points.spina.stations, points.line.stations):
        for station, following in zip(stations, (*stations[1:], stations[0]), strict=True):
            start, end = on_paper(station.at), on_paper(following.at)
            if not station.length or math.dist(start, end) < 14:
                continue
            along, text = _heading(start, end), str(round(station.length))
            for share, side in product((0.5, 0.3, 0.7), (0,) if station.radius else (1, -1)):
                at = draw.polar(draw.polar(start, math.dist(start, end) * share, along), 2 * side, along + 90)
                if _claim(Bounds.around(draw.polar(at, way, along) for way in (2, -2)).grown(1.1), taken):
                    yield Text(text, at, _LABEL, INK, angle=(along + 89) % 180 - 89)
                    break


def _claim(box: Bounds, taken: list[Bounds]) -> bool:
    """Take a spot for a label, if it is free."""
    is_free = all(min((shared := box.within(other)).width, shared.height) <= 0 for other in taken)
    taken += [box] * is_free
    return is_free


def _heading(start: Point, end: Point) -> float:
    return math.degrees(math.atan2(end[1] - start[1], end[0] - start[0]))


def _middle(one: Point, other: Point) -> Point:
    return (one[0] + other[0]) / 2, (one[1] + other[1]) / 2
