"""What a race leaves behind: wheel tracks in the sand and, for a replay, trails and marks."""

from collections.abc import Iterator, Sequence
from functools import cache

from auriga.core.values import Event
from auriga.games.chariots import events
from auriga.games.chariots.display.models.car import TRACK
from auriga.games.chariots.display.stage import HARM, WARNING
from auriga.geometry.path import Path
from auriga.geometry.templates import ChariotSize, TemplateSet
from auriga.scene import colours
from auriga.scene.draw import star
from auriga.scene.motion import between
from auriga.scene.shapes import Circle, Colour, Figure, Line, Placed, Point, Polygon, Shape

_STEPS = 16
_RUT, _SKID = "#8a663648", "#6b4a2270"


class Ruts:
    """The tracks of one move. A skid or a brake digs deeper."""

    def __init__(self, templates: TemplateSet, moved: events.Moved) -> None:
        self._size, self._path = templates.chariot, Path.of(templates, moved.start, moved.move)
        self._is_deep = moved.manoeuvre == "skid" or moved.move.brake > 0
        shares = [moved.share * step / _STEPS for step in range(_STEPS)]
        # A slide along the key is a step sideways, which wheels would round off.
        lines = (_rounded(points) for points in zip(*map(self._wheels, shares), strict=True))
        self._passed = list(zip(shares, zip(*lines, strict=True), strict=True))

    def up_to(self, share: float) -> list[Shape]:
        wheels = [*(each for at, each in self._passed if at < share), self._wheels(share)]
        colour, width = (_SKID, 3.4) if self._is_deep else (_RUT, 2.2)
        lines = zip(*wheels, strict=True) if len(wheels) > 1 else ()
        return [Line(points, colour, self._size.sideways(width)) for points in lines]

    def _wheels(self, share: float) -> tuple[Point, ...]:
        pose, size = self._path.pose_at(share), self._size
        return tuple(pose.point(-size.length / 3, size.sideways(side * TRACK)) for side in (1, -1))


def _rounded(points: Sequence[Point]) -> list[Point]:
    triples = zip(points, points[1:], points[2:], strict=False)
    return [points[0], *(between(own, between(before, after, 0.5), 0.66) for before, own, after in triples), points[-1]]


def tracks(templates: TemplateSet, happened: Sequence[Event]) -> Iterator[Shape]:
    for event in happened:
        if isinstance(event, events.Moved):
            yield from Ruts(templates, event).up_to(event.share)


def trails(templates: TemplateSet, happened: Sequence[Event]) -> Iterator[Shape]:
    """Each move as a line that ends in a dot, so that the rounds can be counted."""
    width = templates.chariot.sideways(6)
    for event in happened:
        match event:
            case events.Moved(seat, start, end, move, share) if share > 0:
                path, colour = Path.of(templates, start, move), colours.TEAMS[seat]
                points = tuple(path.pose_at(share * step / _STEPS).centre for step in range(_STEPS + 1))
                yield from (trail(templates.chariot, seat, points), Circle(end.centre, width * 1.1, colour))
            case events.Dodged() | events.SetRight() | events.Shunted() if event.start.centre != event.end.centre:
                yield Line((event.start.centre, event.end.centre), colours.TEAMS[event.seat], width / 2)


def trail(size: ChariotSize, seat: int, points: tuple[Point, ...]) -> Line:
    return Line(points, colours.faded(colours.TEAMS[seat], 0.8), size.sideways(6))


def incident(event: Event, across: float) -> Placed | None:
    match event:
        case events.Crashed(seat, point=point):
            return _mark("crash", colours.TEAMS[seat]).place(point, 0, across)
        case events.Attacked(seat, point=point) if event.damage:
            return _mark("blow", colours.TEAMS[seat]).place(point, 0, across * 0.8)
        case events.Wrecked(seat, pose):
            return _mark("wreck", colours.TEAMS[seat]).place(pose.centre, 0, across * 1.2)
    return None


@cache
def _mark(kind: str, team: Colour) -> Figure:
    """In a ring of the colour of whoever crashed, struck or was wrecked."""
    bolt = ((0.1, 0.34), (-0.2, -0.05), (-0.02, -0.05), (-0.1, -0.34), (0.2, 0.07), (0.02, 0.07))
    signs: dict[str, list[Shape]] = {
        "crash": [Polygon(star((0, 0), 0.36, 0.17, 8), HARM)],
        "blow": [Polygon(bolt, WARNING)],
        "wreck": [Line(((-0.22, -way * 0.22), (0.22, way * 0.22)), colours.INK, 0.13) for way in (1, -1)],
    }
    return Figure([Circle((0, 0), 0.5, team, colours.INK, 0.04), Circle((0, 0), 0.39, colours.PARCHMENT), *signs[kind]])
