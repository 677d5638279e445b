"""The plan for setting the table up: a drawing to scale, and the measurements of every point in it."""

from collections.abc import Iterator, Sequence

from auriga.core.i18n import _
from auriga.games.chariots.printing.plan_drawing import plan_drawing
from auriga.games.chariots.printing.setting_out import SettingOut, Station, Trace, setting_out
from auriga.games.chariots.rules.circus import Circus
from auriga.geometry.arena.grid import grid_of
from auriga.geometry.pose import Pose
from auriga.scene.printing import typesetting
from auriga.scene.printing.typesetting import GUTTER, Block, paragraph, stacked, step, table
from auriga.scene.shapes import Align, Bounds, Figure

_POINTS: tuple[tuple[float, Align], ...] = ((0.16, "left"), (0.15, "right"), (0.15, "right"), (0.54, "right"))
_PLACES: tuple[tuple[float, Align], ...] = ((0.2, "left"), (0.4, "right"), (0.4, "right"))


def plan(circus: Circus, players: int, room: Bounds) -> list[Figure]:
    arena, points = circus.arena, setting_out(circus.arena)
    places = grid_of(arena, circus.size).places[:players]
    width, half = typesetting.column_width(room, 3), typesetting.column_width(room, 2)
    steps = [step(number, text, half) for number, text in enumerate(_steps(points), 1)]
    top = stacked(
        [
            typesetting.masthead(_("Setting the table up"), arena.name, room.width),
            plan_drawing(circus, places, room.width, room.height * 0.46),
            typesetting.beside([stacked(steps[:2]), stacked(steps[2:])], half + GUTTER),
            Block(2, ()),
        ]
    )
    blocks = [
        *_points(_("The edge"), [points.edge], points, width),
        *_points(_("Spina"), [points.spina], points, width),
        *_points(_("Obstacles"), [stone.trace for stone in points.obstacles], points, width),
        *_points(_("Start and finish line"), [points.line], points, width),
        *_places(places, circus.size.length, points, width),
    ]
    return typesetting.typeset(top, blocks, room, 3)


def _steps(points: SettingOut) -> list[str]:
    edge = _("Mark the points A, and join them in order with tape or string, back to the first: that is the edge.")
    arcs = _("Swing each arc on a string of radius r, held at its centre (x, y).")
    return [
        _(
            "Find a rectangle of {length} × {width} mm on your table or floor, and run tape along its left and bottom "
            "sides. Measure each point's x from the left side, and its y from the bottom, in millimetres.",
            length=round(points.frame.width),
            width=round(points.frame.height),
        ),
        f"{edge} {arcs}" if any(station.centre for station in points.edge.stations) else edge,
        _(
            "Mark the other points. Lay the spina (B), any obstacles (C) and the line (D) with their printed marks "
            "on yours, and tape them down. The line's red edge runs from D1 to D2."
        ),
        _("Stand the chariots on their places, each with the middles of its nose and tail on the two points given."),
    ]


def _points(title: str, traces: Sequence[Trace], points: SettingOut, width: float) -> Iterator[Block]:
    if not traces:
        return
    yield typesetting.heading(title, width)
    if error := max(trace.error for trace in traces):
        note = _("Straight lines between these points stay within {error:g} mm of the wall.", error=error)
        yield paragraph(note, width)._replace(keeps_next=True)
    stations = (station for trace in traces for station in trace.stations)
    rows = [(each.name, *map(str, points.measured(each.at)), _onward(each, points)) for each in stations]
    yield from table(("", "x", "y", _("From there")), rows, _POINTS, width)


def _onward(station: Station, points: SettingOut) -> str:
    length, radius = round(station.length), f"{round(station.radius, 1):g}"
    if station.centre is not None:
        x, y = points.measured(station.centre)
        return _("arc r {radius} ({x}, {y})", radius=radius, x=x, y=y)
    if station.radius:
        return _("circle r {radius}", radius=radius)
    return _("straight on {length}", length=length) if length else ""


def _places(places: Sequence[Pose], length: float, points: SettingOut, width: float) -> Iterator[Block]:
    yield typesetting.heading(_("Starting places"), width)
    rows = [
        (str(number), *("{}, {}".format(*points.measured(place.point(way * length / 2))) for way in (1, -1)))
        for number, place in enumerate(places, 1)
    ]
    yield from table(("", _("Nose x, y"), _("Tail x, y")), rows, _PLACES, width)
