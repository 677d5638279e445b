"""Measured figures with their names: what the terminal, the JSON, the CSV file and the charts all show."""

from dataclasses import dataclass
from typing import Literal

from auriga.core.i18n import _, language
from auriga.lab.stats import Estimate

Unit = Literal["mean", "rate"]
"""A plain amount, or a share from 0 to 1. It is also the figure's key in JSON."""


def written(value: float, unit: Unit = "mean") -> str:
    """A number for people to read, in their language.

    >>> written(0.413, "rate"), written(0.004, "rate"), written(24.96), written(0.256), written(312.4)
    ('41%', '0.4%', '25.0', '0.26', '312')
    """
    if unit == "rate":
        text = f"{value:.1%}" if 0 < min(value, 1 - value) < 0.0095 else f"{value:.0%}"
    else:
        text = f"{value:.{0 if abs(value) >= 99.95 else 1 if abs(value) >= 2 else 2}f}"
    return text.replace(".", ",") if language() == "es" else text


@dataclass(frozen=True, slots=True)
class Stat:
    key: str
    """Its name in JSON."""
    label: str
    estimate: Estimate | None
    """None if no race gave it a value."""
    unit: Unit = "mean"

    @property
    def value(self) -> str:
        return "–" if self.estimate is None else written(self.estimate.value, self.unit)

    @property
    def interval(self) -> str:
        if self.estimate is None:
            return ""
        return _(
            "{low} to {high}", low=written(self.estimate.low, self.unit), high=written(self.estimate.high, self.unit)
        )

    def as_json(self) -> dict[str, float | None]:
        ends = (None,) * 3 if self.estimate is None else (round(float(end), 6) for end in self.estimate)
        return dict(zip((self.unit, "low", "high"), ends, strict=True))


@dataclass(frozen=True, slots=True)
class Section:
    """Figures that belong together, in a table or a chart."""

    key: str
    title: str
    figures: tuple[Stat, ...]
    shape: Literal["object", "list", "flat"] = "object"
    """In JSON: an object or a list under its key, or its figures straight in the report."""
    fair: float | None = None
    """What each figure would be if none had an advantage."""
    note: str = ""

    def as_json(self) -> dict[str, object]:
        figures: dict[str, object] = {figure.key: figure.as_json() for figure in self.figures}
        if self.shape == "flat":
            return figures
        return {self.key: list(figures.values()) if self.shape == "list" else figures}
