"""A run's findings about whole moves, as one picture."""

from collections.abc import Mapping, Sequence
from pathlib import Path

from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.ticker import FuncFormatter, NullFormatter

from bench.collisions.report import Findings, figure_of
from bench.collisions.timing import Result

_COLOURS = {
    "Auriga": "#d55e00",
    "Box2D native": "#000000",
    "Box2D": "#8a6d00",
    "Conservative": "#56b4e9",
    "Shapely": "#0072b2",
    "pymunk": "#009e73",
    "NumPy": "#cc79a7",
}
"""From Okabe and Ito's set, mostly, which colour-blind readers can tell apart."""
_PLAIN = FuncFormatter(lambda number, _place: f"{number:,.5f}".rstrip("0").rstrip("."))


def draw(findings: Findings, path: Path) -> None:
    moves = [result for result in findings.results if result.question == "move"]
    figure = Figure(figsize=(13, 11), layout="constrained")
    upper, lower = figure.subfigures(2, height_ratios=[5, 5])
    times, (walls, bodies) = upper.subplots(), lower.subplots(1, 2, sharey=True)
    _times(times, moves)
    _growth(walls, findings.walls, "pieces", "The same moves, as the walls are cut finer")
    by_family = {name: [each for each in moves if _is_of(name, each)] for name in findings.walls | findings.ladders}
    _growth(bodies, by_family, "bodies", "More chariots, at the same density")
    walls.set(xlabel="pieces of wall", ylabel="CPU µs a move, kernel alone")
    lower.legend(*bodies.get_legend_handles_labels(), loc="outside lower center", ncols=4, frameon=False)
    for axes in (times, walls, bodies):
        axes.spines[["top", "right"]].set_visible(False)
        axes.grid(axis="x" if axes is times else "both", color="#e4e4e4")
        axes.set_axisbelow(True)
        for axis in (axes.xaxis,) if axes is times else (axes.xaxis, axes.yaxis):
            axis.set(major_formatter=_PLAIN, minor_formatter=NullFormatter())
    figure.savefig(path, dpi=100)


def _colour(name: str) -> str:
    return next((colour for family, colour in _COLOURS.items() if name.startswith(family)), "#777777")


def _is_of(family: str, result: Result) -> bool:
    """Whether a result is that of a family's best setting, in a batch if it has one."""
    name = result.contender
    return name == family or (name.startswith(f"{family},") and not name.endswith(("one call", "a move")))


def _short(name: str) -> str:
    """Without its settings, if they are many."""
    return name if len(name) < 45 else name.split(",")[0] + ", one call" * name.endswith("one call")


def _kernel(result: Result) -> float:
    return result.kernel_microseconds or result.microseconds


def _times(axes: Axes, moves: Sequence[Result]) -> None:
    races = sorted((result for result in moves if result.case == "races"), key=_kernel, reverse=True)
    grazes = {_short(result.contender): result.accuracy for result in moves if result.case == "grazes"}
    names = [_short(result.contender) for result in races]
    colours = list(map(_colour, names))
    bars = axes.barh(names, [result.microseconds for result in races], color=colours, alpha=0.35, log=True)
    axes.barh(names, [result.kernel_microseconds or 0 for result in races], color=colours)
    labels = [
        (f"{figure_of(result.kernel_microseconds)} of " if result.kernel_microseconds else "")
        + f"{figure_of(result.microseconds)} µs; {result.accuracy.wrong_stops} wrong; {found.missed} grazes missed"
        for result, found in zip(races, map(grazes.__getitem__, names), strict=True)
    ]
    axes.bar_label(bars, labels, padding=4, fontsize=9)
    axes.tick_params(axis="y", labelsize=9)
    axes.set_xlim(_kernel(races[-1]) / 3, max(result.microseconds for result in races) * 30)
    axes.set_xlabel("CPU µs a move: the kernel alone (dark), and the whole call from Python (light)")
    axes.set_title("A move from a real race, against seven chariots and the walls", loc="left", weight="bold")


def _growth(axes: Axes, lines: Mapping[str, Sequence[Result]], unit: str, title: str) -> None:
    sizes: set[int] = set()
    for number, (name, results) in enumerate(lines.items()):
        points = {int(each.case.split()[0]): _kernel(each) for each in results if each.case.endswith(f" {unit}")}
        axes.plot(list(points), list(points.values()), ("-o", "--s")[number % 2], color=_colour(name), label=name)
        sizes |= set(points)
    axes.set(xscale="log", yscale="log", xticks=sorted(sizes), xlabel=unit)
    axes.set_title(title, loc="left", weight="bold")
