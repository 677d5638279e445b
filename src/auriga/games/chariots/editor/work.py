"""The arena being edited, and the sizes of it that can be changed."""

import math
from collections.abc import Hashable
from dataclasses import dataclass, replace
from typing import NamedTuple

from auriga.core import values
from auriga.core.i18n import N_
from auriga.geometry.arena.model import LEAST_TABLE, MOST_LAPS, MOST_TABLE, Arena, Table
from auriga.scene.shapes import Bounds, Point


class Setting(NamedTuple):
    caption: str
    least: float
    most: float
    step: float
    """Of its arrows. A drag goes in fifths of this."""


SETTINGS = {
    "length": Setting(N_("Table length"), LEAST_TABLE, MOST_TABLE, 50),
    "width": Setting(N_("Table width"), LEAST_TABLE, MOST_TABLE, 50),
    "corner": Setting(N_("Corner radius"), 0, MOST_TABLE, 50),
    "radius": Setting(N_("Spina radius"), 5, MOST_TABLE, 5),
    "section": Setting(N_("Section length"), 10, MOST_TABLE, 25),
    "laps": Setting(N_("Laps"), 1, MOST_LAPS, 1),
}


@dataclass(frozen=True, slots=True)
class Work:
    arena: Arena
    chosen: int
    """The selected section; -1 if there is none."""
    pointed: Hashable = None
    grab_offset: float = 0
    """The grabbed size less the size at the pointer, so that the handle does not jump."""
    frame: Bounds | None = None
    """The view, held still during a drag. If it followed the table, the handle would run from the pointer."""

    @property
    def settings(self) -> list[str]:
        """Those that this arena has. A shape that is given by its outline has no sizes."""
        table = [] if self.arena.table.outline else ["length", "width", "corner"]
        spina = ["radius"] if self.arena.spina.radius else []
        return [*table, *spina, *(["section"] if self.chosen >= 0 else []), "laps"]

    def size(self, setting: str) -> float:
        table, spina = self.arena.table, self.arena.spina
        section = spina.sections[self.chosen] if spina.sections else 0
        sizes = (table.length, table.width, table.corner_radius, spina.radius, section, self.arena.laps)
        return dict(zip(SETTINGS, sizes, strict=True))[setting]

    def sized(self, setting: str, size: float) -> "Work":
        size = float(min(max(size, SETTINGS[setting].least), SETTINGS[setting].most))
        if setting == "laps":
            return replace(self, arena=values.replace(self.arena, laps=int(size)))
        if setting == "section":
            return self.with_sections(values.put(self.arena.spina.sections, self.chosen, size), self.chosen)
        if setting == "radius":
            return replace(self, arena=values.replace(self.arena, spina=values.replace(self.arena.spina, radius=size)))
        length, width, corner = (size if each == setting else self.size(each) for each in ("length", "width", "corner"))
        table = Table(length, width, min(corner, length / 2, width / 2))
        return replace(self, arena=values.replace(self.arena, table=table))

    def with_sections(self, sections: tuple[float, ...], chosen: int) -> "Work":
        arena = values.replace(self.arena, spina=values.replace(self.arena.spina, sections=sections))
        return replace(self, arena=arena, chosen=min(chosen, len(sections) - 1))

    def read_at(self, setting: str, point: Point) -> float:
        """The size that would put a setting's handle at a point."""
        (x, y), arena = map(abs, point), self.arena
        if setting == "corner":  # Its handle is at the middle of the arc, which leaves the corner as the radius grows.
            return (arena.table.length / 2 - x + arena.table.width / 2 - y) / (2 - math.sqrt(2))
        if setting == "section":
            return 2 * (point[0] - arena.spina.radius) - arena.spina.length + self.size(setting)
        return {"length": 2 * x, "width": 2 * y, "radius": y}[setting]
