"""The chart of places, round by round."""

from collections.abc import Sequence
from functools import lru_cache

from auriga.core.commentary import ordinal
from auriga.core.i18n import _, language
from auriga.scene import colours
from auriga.scene.charts import round_steps
from auriga.scene.fonts import shortened
from auriga.scene.motion import eased
from auriga.scene.shapes import Bounds, Circle, Figure, Line, Point, Scene, Shape, Text

_WIDTH, _LEFT, _NAMES, _AXIS = 420, 38, 86, 42
_BEND = 6
"""Points in the curve from one place to another."""

Orders = tuple[tuple[int, ...], ...]


def places_chart(orders: Orders, names: Sequence[str]) -> Scene:
    """`orders` has the seats by place at the start, and then after each round."""
    return _chart(orders, tuple(names), language())


@lru_cache(maxsize=8)
def _chart(orders: Orders, names: tuple[str, ...], _language: str) -> Scene:
    rounds, row = len(orders) - 1, min(56, 320 / len(names))
    right, bottom = _WIDTH - _NAMES, -row * len(names)

    def at(number: float, place: float) -> Point:
        return _LEFT + (right - _LEFT) * number / rounds, -row * (place + 0.5)

    shapes: list[Shape] = []
    for place in range(len(names)):
        shapes.append(Line((at(0, place), at(rounds, place)), colours.EDGE, 0.8))
        shapes.append(Text(ordinal(place + 1), (_LEFT - 10, at(0, place)[1]), 14.5, colours.MUTED, "right"))
    for number in (each for each in round_steps(rounds) if each <= rounds and each.is_integer()):
        shapes.append(Text(f"{number:g}", (at(number, 0)[0], bottom - 8), 14.5, colours.MUTED))
    shapes.append(Text(_("After round"), (at(rounds / 2, 0)[0], bottom - 28), 14.5, colours.MUTED))
    for seat in reversed(orders[-1]):  # The winner's line lies on top.
        places, colour = [order.index(seat) for order in orders], colours.TEAMS[seat]
        points = [at(0, places[0])]
        for number in range(rounds):
            change = places[number + 1] - places[number]
            shares = [step / _BEND for step in range(1, _BEND + 1)] if change else [1]
            points += [at(number + share, places[number] + change * eased(share)) for share in shares]
        # A dark line needs a light edge on the panel.
        edge = colours.MUTED if max(colours.rgba(colour)[:3]) < 80 else colours.PANEL
        shapes += [Line(tuple(points), edge, 5.5), Line(tuple(points), colour, 3.2)]
        shapes += [Circle(points[end], 5, colour, edge, 1.2) for end in (0, -1)]
        name = shortened(names[seat], _NAMES - 12, 14.5, "bold")
        shapes.append(Text(name, (right + 11, points[-1][1]), 14.5, colours.PARCHMENT, "left", "bold"))
    return Scene(Bounds(0, bottom - _AXIS, _WIDTH, 0), (Figure(shapes).place(),), background=colours.PANEL)
