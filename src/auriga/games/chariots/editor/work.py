"""The arena being edited, with the tool in hand and the part that is chosen."""

from collections.abc import Hashable
from concurrent.futures import Future
from dataclasses import dataclass, replace
from typing import Literal, NamedTuple

from auriga.geometry.arena.model import Arena
from auriga.geometry.pose import Pose
from auriga.scene.shapes import Bounds, Point

Tool = Literal["choose", "table", "spina", "ruin", "column", "line", "gate"]
SNAPS = (0, 10, 25, 50, 100)
"""The sizes of the grid that points snap to; 0 is none."""


class Part(NamedTuple):
    """Something that can be chosen."""

    kind: Literal["table", "spina", "obstacle", "line", "gate"]
    number: int = 0
    """Of an obstacle or a gate, from 0."""
    corner: int | None = None
    """One corner of its outline, from 0."""

    @property
    def whole(self) -> "Part":
        return self._replace(corner=None)


TABLE, SPINA, LINE = Part("table"), Part("spina"), Part("line")


class Note(NamedTuple):
    text: str
    spot: Point | None = None


class Checked(NamedTuple):
    """What the checks found in an arena, as plain data that a page can show with no more geometry."""

    arena: Arena
    failures: list[Note]
    passed: list[str]
    gaps: tuple[tuple[Point, Point], ...]
    """The narrowest; in a plain stadium, the widths of the way round the end and of the lane."""
    line: tuple[Point, Point] | None
    places: tuple[Pose, ...]


@dataclass(frozen=True, slots=True)
class Hold:
    """A drag. Each moment of it is worked out from the start, so that dragging back undoes it."""

    target: Hashable
    at: Point
    before: Arena
    checked: Checked
    """The last moment that was checked."""
    seconds: float = 0
    """Since then."""
    checking: Future[Checked] | None = None


@dataclass(frozen=True, slots=True)
class Work:
    arena: Arena
    view: Bounds
    """It holds still for as long as it can. If it followed the table, a handle would run from the pointer."""
    tool: Tool = "choose"
    chosen: Part = TABLE
    section: int = -1
    """The chosen section of the spina; -1 if it has none."""
    snap: int = 0
    sketch: tuple[Point, ...] = ()
    """The corners so far of an outline that is being drawn."""
    cursor: Point | None = None
    """Where a click of a drawing tool would land."""
    pointed: Hashable = None
    hold: Hold | None = None
    typing: tuple[str, str] = ("", "")
    """A setting, and what has been typed for it so far."""

    @property
    def unit(self) -> float:
        """About a hundredth of the view's width, which sizes the handles."""
        return max(self.view.width, 1.7 * self.view.height) / 100

    def snapped(self, amount: float) -> float:
        """To the grid, or else to a whole millimetre."""
        step = self.snap or 1
        return float(round(amount / step) * step)

    def changed(self, arena: Arena, chosen: Part | None = None) -> "Work":
        last = len(arena.spina.sections) - 1
        section = last if self.section < 0 else min(self.section, last)
        return replace(self, arena=arena, chosen=chosen or self.chosen, section=section)
