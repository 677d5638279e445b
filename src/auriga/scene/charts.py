"""Charts of measured values with their intervals, as scenes."""

import math
from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from auriga.scene import colours, draw
from auriga.scene.fonts import shortened, size_to_fit, text_width
from auriga.scene.shapes import Bounds, Circle, Figure, Line, Scene, Shape, Text

WIDTH = 520.0

_ROW, _TITLE, _AXIS, _MARGIN, _TEXT = 26.0, 40.0, 34.0, 16.0, 13.0


class Bar(NamedTuple):
    label: str
    value: float
    low: float
    high: float
    shown: str
    """The value in words."""


class Mark(NamedTuple):
    """A value to compare the bars with."""

    value: float
    label: str


def bar_chart(title: str, bars: Sequence[Bar], tick: Callable[[float], str], mark: Mark | None = None) -> Scene:
    """Level bars from zero, each with a whisker across its interval. `tick` writes a value of the axis."""
    left = _MARGIN + 10 + min(max(text_width(bar.label, _TEXT) for bar in bars), WIDTH * 0.42)
    right = WIDTH - _MARGIN - 14 - max(text_width(bar.shown, _TEXT, "bold") for bar in bars)
    plot = Bounds(left, -_TITLE - _ROW * len(bars), right, -_TITLE)
    ticks = round_steps(max(*(bar.high for bar in bars), mark.value if mark else 0))

    def x_of(value: float) -> float:
        return plot.left + plot.width * max(value, 0) / ticks[-1]

    size = size_to_fit(title, WIDTH - 2 * _MARGIN, 16, "bold")
    shapes: list[Shape] = [Text(title, (_MARGIN, -_TITLE / 2), size, colours.PARCHMENT, "left", "bold")]
    for value in ticks:
        shapes.append(Line(((x_of(value), plot.bottom), (x_of(value), plot.top)), colours.EDGE, 0.8))
        shapes.append(Text(tick(value), (x_of(value), plot.bottom - 11), 11, colours.MUTED))
    for row, bar in enumerate(bars):
        shapes += _bar(bar, plot.top - _ROW * (row + 0.5), plot, x_of)
    bottom = plot.bottom - _AXIS
    if mark is not None:
        x, bottom = x_of(mark.value), bottom - 10
        shapes.append(Line(((x, plot.bottom), (x, plot.top + 3)), colours.GOOD, 1.6, dash=4))
        shapes.append(Text(mark.label, (x, plot.bottom - 27), 11, colours.GOOD, font="bold"))
    return Scene(Bounds(0, bottom, WIDTH, 0), tuple(shapes), background=colours.PANEL)


def gallery(title: str, charts: Sequence[Scene], columns: int = 2) -> Scene:
    """Charts side by side and in rows, under one title."""
    gap, top = 14.0, -50.0
    width = columns * (WIDTH + gap) + gap
    size = size_to_fit(title, width - 2 * gap, 22, "title")
    shapes: list[Shape] = [Text(title, (gap, top / 2), size, colours.GOLD, "left", "title")]
    for first in range(0, len(charts), columns):
        row = charts[first : first + columns]
        height = max(chart.bounds.height for chart in row)
        for column, chart in enumerate(row):
            left = gap + column * (WIDTH + gap)
            shapes.append(draw.box(Bounds(left, top - height, left + WIDTH, top), chart.background, radius=8))
            shapes.append(Figure(chart.shapes).place((left, top)))
        top -= height + gap
    return Scene(Bounds(0, top, width, 0), tuple(shapes), background=colours.NIGHT)


def round_steps(most: float) -> list[float]:
    """Round numbers for an axis, from 0 up to one that holds a value.

    >>> round_steps(0.43), round_steps(27)
    ([0.0, 0.1, 0.2, 0.3, 0.4, 0.5], [0.0, 10.0, 20.0, 30.0])
    """
    most = most if most > 0 else 1
    power = 10.0 ** math.floor(math.log10(most / 5))
    step = next(power * times for times in (1, 2, 5, 10) if 5 * power * times >= most * (1 - 1e-9))
    return [round(step * n, 12) for n in range(math.ceil(most / step - 1e-9) + 1)]


def _bar(bar: Bar, y: float, plot: Bounds, x_of: Callable[[float], float]) -> Iterator[Shape]:
    room = plot.left - 10 - _MARGIN
    size = max(size_to_fit(bar.label, room, _TEXT), 9)
    yield Text(shortened(bar.label, room + 0.01, size), (plot.left - 10, y), size, colours.PARCHMENT, "right")
    if bar.value > 0:
        yield draw.box(Bounds(plot.left, y - 8, x_of(bar.value), y + 8), colours.darker(colours.GOLD, 0.22), radius=2)
    if bar.high > bar.low:
        low, high = x_of(bar.low), x_of(bar.high)
        yield Line(((low, y), (high, y)), colours.PARCHMENT, 1.4)
        yield from (Line(((x, y - 4), (x, y + 4)), colours.PARCHMENT, 1.4) for x in (low, high))
    yield Circle((x_of(bar.value), y), 2.6, colours.PARCHMENT)
    yield Text(bar.shown, (WIDTH - _MARGIN, y), _TEXT, colours.PARCHMENT, "right", "bold")
