"""A run's findings about whole moves, as one picture."""

from collections.abc import Sequence
from pathlib import Path

from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.ticker import FuncFormatter, NullFormatter

from bench.collisions.contenders import STEPS
from bench.collisions.report import Findings, figure_of
from bench.collisions.timing import Result

_COLOURS = {"Auriga": "#d55e00", "Shapely": "#0072b2", "pymunk": "#009e73", "NumPy": "#cc79a7", "Box2D": "#8a6d00"}
"""From Okabe and Ito's set, mostly, which colour-blind readers can tell apart."""
_LEAST_ERROR = 1e-5
_PLAIN = FuncFormatter(lambda number, _place: f"{number:,.5f}".rstrip("0").rstrip("."))


def draw(findings: Findings, path: Path) -> None:
    moves = [result for result in findings.results if result.question == "move"]
    figure = Figure(figsize=(12, 10), layout="constrained")
    upper, lower = figure.subfigures(2, height_ratios=[4, 6])
    panels = {"times": upper.subplots(), **lower.subplot_mosaic([["errors", "growth"]])}
    _times(panels["times"], moves)
    _errors(panels["errors"], findings, moves)
    _growth(panels["growth"], moves)
    for axes in panels.values():
        axes.spines[["top", "right"]].set_visible(False)
        axes.grid(axis="x" if axes is panels["times"] else "both", color="#e4e4e4")
        axes.set_axisbelow(True)
        axes.xaxis.set(major_formatter=_PLAIN, minor_formatter=NullFormatter())
        if axes is not panels["times"]:
            axes.yaxis.set(major_formatter=_PLAIN, minor_formatter=NullFormatter())
    figure.savefig(path, dpi=110)


def _colour(name: str) -> str:
    return next((colour for family, colour in _COLOURS.items() if name.startswith(family)), "#555555")


def _times(axes: Axes, moves: Sequence[Result]) -> None:
    races = sorted((result for result in moves if result.case == "races"), key=lambda result: -result.microseconds)
    grazes = {result.contender: result.accuracy for result in moves if result.case == "grazes"}
    names = [result.contender for result in races]
    bars = axes.barh(names, [result.microseconds for result in races], color=list(map(_colour, names)), log=True)
    labels = [
        f"{figure_of(result.microseconds)} µs; misses {found.missed} of {found.contacts} grazes"
        for result, found in zip(races, map(grazes.__getitem__, names), strict=True)
    ]
    axes.bar_label(bars, labels, padding=4, fontsize=9)
    axes.set(xlabel="CPU µs a move", xlim=(races[-1].microseconds / 3, races[0].microseconds * 40))
    axes.set_title("A whole move from a real race, against seven chariots and the walls", loc="left", weight="bold")


def _errors(axes: Axes, findings: Findings, moves: Sequence[Result]) -> None:
    def point(result: Result) -> tuple[float, float]:
        return result.microseconds, max(result.accuracy.mean_error_mm or 0, _LEAST_ERROR)

    for number, (name, ladder) in enumerate(findings.ladders.items()):
        line = ("--s", "-o")[number % 2]
        axes.plot(*zip(*map(point, ladder), strict=True), line, color=_colour(name), label=name, markersize=4)
    solvers = [
        result for result in moves if result.case == "races" and result.contender.startswith(("Auriga", "Box2D"))
    ]
    for marker, result in zip("*DdP^", solvers, strict=False):
        axes.plot(*point(result), marker, color=_colour(result.contender), label=result.contender, markersize=8)
    axes.set(xscale="log", yscale="log", xlabel="CPU µs a move", ylabel="mean error of the stop, mm")
    axes.set_title(f"Time against error, for steps from {STEPS[0]} mm down", loc="left", weight="bold")
    _legend(axes)


def _growth(axes: Axes, moves: Sequence[Result]) -> None:
    fields = [result for result in moves if result.case.endswith(" bodies") and "positions" not in result.contender]
    names, sizes = list(dict.fromkeys(result.contender for result in fields)), set()
    for number, name in enumerate(names):
        points = {int(each.case.split()[0]): each.microseconds for each in fields if each.contender == name}
        line = ("-o", "--s", ":^")[number % 3]
        axes.plot(list(points), list(points.values()), line, color=_colour(name), label=name, markersize=4)
        sizes |= set(points)
    axes.set(xscale="log", yscale="log", xticks=sorted(sizes), xlabel="bodies", ylabel="CPU µs a move")
    axes.set_title("Growth, at the same density", loc="left", weight="bold")
    _legend(axes)


def _legend(axes: Axes) -> None:
    axes.legend(loc="upper center", bbox_to_anchor=(0.5, -0.16), ncols=2, fontsize=8, frameon=False)
