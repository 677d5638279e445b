"""Measured figures with their names: what the terminal, the JSON, the CSV file and the charts all show."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Literal

from auriga.core.i18n import _, localised
from auriga.lab.stats import Estimate, Rate, Ratio
from auriga.scene.charts import Bar, Mark, bar_chart
from auriga.scene.shapes import Scene

Unit = Literal["mean", "rate"]
"""A plain amount, or a share from 0 to 1. It is also the figure's key in JSON."""


def written(value: float, unit: Unit = "mean", like: float | None = None) -> str:
    """A number for people to read, in their language, with as many decimals as suit it or another.

    >>> written(0.413, "rate"), written(0.004, "rate"), written(24.96), written(0.256), written(312.4)
    ('41%', '0.4%', '25.0', '0.26', '312')
    """
    like = like or value
    if unit == "rate":
        text = f"{value:.1%}" if 0 < min(like, 1 - like) < 0.0095 else f"{value:.0%}"
    else:
        text = f"{value:.{0 if abs(like) >= 99.95 else 1 if abs(like) >= 2 else 2}f}"
    return localised(text)


@dataclass(frozen=True, slots=True)
class Stat:
    key: str
    """Its name in JSON."""
    label: str
    """Nothing if it is only for JSON."""
    estimate: Estimate | None
    """None if no race gave it a value."""
    unit: Unit = "mean"
    title: str = ""
    """Its name away from its section, where the label would not do."""
    remark: str = ""
    """What goes with its value where designs are compared."""

    @classmethod
    def of(cls, key: str, label: str, tally: Rate | Ratio, unit: Unit = "mean") -> "Stat":
        """A `Rate` is always a share. Nothing that the lab measures is below 0."""
        if isinstance(tally, Rate):
            return cls(key, label, tally.estimate if tally.tries else None, "rate")
        if not tally.per_total:
            return cls(key, label, None, unit)
        return cls(key, label, tally.estimate, unit).within(0, 1 if unit == "rate" else math.inf)

    def within(self, least: float, most: float) -> "Stat":
        """With its interval cut to the values that it can have."""
        if self.estimate is None:
            return self
        value, low, high = self.estimate
        return replace(self, estimate=Estimate(value, max(low, least), min(high, most)))

    def titled(self, title: str) -> "Stat":
        return replace(self, title=title)

    @property
    def value(self) -> str:
        return "–" if self.estimate is None else written(self.estimate.value, self.unit)

    @property
    def with_remark(self) -> str:
        return f"{self.value}, {self.remark}" if self.remark else self.value

    @property
    def interval(self) -> str:
        """Nothing where no spread is known, as after a single race."""
        if self.estimate is None or self.estimate.low == self.estimate.high:
            return ""
        value, low, high = self.estimate
        return _("{low} to {high}", low=written(low, self.unit, value), high=written(high, self.unit, value))

    @property
    def with_interval(self) -> str:
        return f"{self.value} ({self.interval})" if self.interval else self.value

    def as_json(self) -> dict[str, float | None]:
        ends = (None,) * 3 if self.estimate is None else (round(float(end), 6) for end in self.estimate)
        return dict(zip((self.unit, "low", "high"), ends, strict=True))


@dataclass(frozen=True, slots=True)
class Section:
    """Figures that belong together, in a table or a chart."""

    key: str
    title: str
    stats: tuple[Stat, ...]
    shape: Literal["object", "list", "flat"] = "object"
    """In JSON: an object or a list under its key, or its figures straight in the report."""
    fair: float | None = None
    """What each figure would be if none had an advantage."""
    minor: bool = False
    """Whether it has nothing to tell a reader this time. JSON has it all the same."""

    @property
    def shown(self) -> list[Stat]:
        """Those that have a value and a label."""
        return [stat for stat in self.stats if stat.estimate and stat.label]

    def as_json(self) -> dict[str, object]:
        stats: dict[str, object] = {stat.key: stat.as_json() for stat in self.stats}
        if self.shape == "flat":
            return stats
        return {self.key: list(stats.values()) if self.shape == "list" else stats}


def chart(title: str, stats: Sequence[Stat], fair: float | None = None) -> Scene:
    """Figures of one unit as bars. At least one must have a value."""
    unit = stats[0].unit
    bars = [Bar(stat.label, *stat.estimate, stat.with_remark) for stat in stats if stat.estimate is not None]
    mark = None if fair is None else Mark(fair, _("fair: {value}", value=written(fair, unit)))
    return bar_chart(
        title, bars, lambda value: localised(f"{100 * value:g}%" if unit == "rate" else f"{value:g}"), mark
    )
