"""What can be told about an arena with a ruler, before anybody races on it."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import cached_property, lru_cache
from itertools import islice
from typing import NamedTuple

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from auriga.core.i18n import N_, _
from auriga.core.values import replace
from auriga.geometry import shapes
from auriga.geometry.arena import LEAST_SPINA, MOST_TABLE, Arena, Spina, Table
from auriga.geometry.course import grid
from auriga.geometry.path import Move, Path
from auriga.geometry.pose import TOUCH, Pose
from auriga.geometry.templates import SIZES, TemplateSet

FULL_FIELD = 8

_MARGIN = 0.05
"""Kept from each wall, for what a trail's straight sides cut off its arcs."""
_TRIES = 17
"""How many lines into a turn are tried, from the outer wall inwards."""


class Check(NamedTuple):
    key: str
    passed: bool
    text: str


class Turn(NamedTuple):
    """A way round the end at +x. The other end is the same, turned half round."""

    size: int
    entry: Pose
    """Where the first of two left curves starts. The second is its mirror image, with a straight run between."""


class Remedy(NamedTuple):
    sizes: dict[str, float]
    """What is changed, by its key in the file."""
    arena: Arena
    text: str


@dataclass(frozen=True)
class Survey:
    """
    >>> from auriga.geometry.arena import ARENA_FORMAT
    >>> from auriga.geometry.templates import TEMPLATES_FORMAT
    >>> found = Survey(ARENA_FORMAT.load("standard"), TEMPLATES_FORMAT.load(), chariots=4)
    >>> found.raceable, found.gap, found.abreast, found.turn.size
    (True, 350.0, 11, 5)
    """

    arena: Arena
    templates: TemplateSet
    chariots: int

    @cached_property
    def places(self) -> tuple[Pose, ...]:
        """The grid, up to a full field."""
        return () if self.arena.faults() else tuple(islice(grid(self.arena, self.templates.chariot), FULL_FIELD))

    @cached_property
    def turn(self) -> Turn | None:
        """With the fastest curve that gets round, if any does."""
        turns = (_turn(self.arena, self.templates, size) for size in reversed(SIZES))
        return next(filter(None, turns), None) if self.abreast else None

    @property
    def gap(self) -> float:
        return 0.0 if self.arena.faults() else self.arena.narrowest

    @property
    def abreast(self) -> int:
        """How many chariots pass the narrowest gap side by side, touching (A13)."""
        return int((self.gap + TOUCH) // self.templates.chariot.width)

    @property
    def front_row(self) -> int:
        return sum(place.x == self.places[0].x for place in self.places)

    @property
    def raceable(self) -> bool:
        fits = not self.arena.faults() and len(self.places) >= self.chariots
        return fits and self._is_wide_enough and self._can_turn

    @property
    def least_gap(self) -> float:
        """A15: a chariot that crashes is set right clear of both walls. In less it is stuck for good."""
        chariot = self.templates.chariot
        return chariot.width + 2 * chariot.sideways(15)

    @property
    def _is_wide_enough(self) -> bool:
        return self.gap + TOUCH >= self.least_gap

    @property
    def _can_turn(self) -> bool:
        """With room to spin on the spot, tilted straights get round where no curve does."""
        return self.gap >= 2 * self.templates.chariot.radius or self.turn is not None

    def checks(self) -> list[Check]:
        """In the user's language. They stop where a failure makes the rest meaningless."""
        if faults := self.arena.faults():
            return [Check("spina", False, f"{key}: {reason}") for key, reason in faults.items()]
        spina = self.arena.spina
        fits = _(
            "The spina fits: {length:.0f} × {width:.0f} mm with its ends.",
            length=spina.length + 2 * spina.radius,
            width=2 * spina.radius,
        )
        checks = [Check("spina", True, fits), self._grid_check(), self._gap_check()]
        return [*checks, self._turn_check()] if self._is_wide_enough else checks

    def facts(self) -> dict[str, object]:
        """The `geometry` of `auriga arena test --json`."""
        return {
            "spina_fits": not self.arena.faults(),
            "grid_places": len(self.places),
            "front_row": self.front_row,
            "narrowest_gap": round(self.gap, 3),
            "abreast": self.abreast,
            "fastest_curve": self.turn and self.turn.size,
            "nearest_sizes": [remedy.sizes for remedy in self.remedies()],
        }

    def remedies(self) -> list[Remedy]:
        """The least change of each single size that makes the arena raceable, the nearest first."""
        if self.raceable:
            return []
        found: list[tuple[float, Remedy]] = []
        for key, (now, farthest, change) in _dials(self.arena).items():
            if (size := self._nearest(now, farthest, change)) is not None:
                remedy = Remedy({key: size}, change(size), _(_REMEDIES[key], size=size, now=now))
                found.append((abs(size - now) * (2 if key == "spina.radius" else 1), remedy))
        return [remedy for _change, remedy in sorted(found, key=lambda each: each[0])] or list(self._larger_table())

    def _grid_check(self) -> Check:
        room, rows = len(self.places), self.front_row
        if room < self.chariots:
            text = _("The starting grid has room for {room} of {n} chariots.", room=room, n=self.chariots)
            return Check("grid", False, text)
        return Check("grid", True, _("The starting grid holds {room}, with {row} abreast.", room=room, row=rows))

    def _gap_check(self) -> Check:
        if not self._is_wide_enough:
            text = _(
                "The narrowest gap is {gap:.4g} mm, and a chariot needs {least:g} mm to be driven through.",
                gap=self.gap,
                least=self.least_gap,
            )
            return Check("gap", False, text)
        text = _("The narrowest gap is {gap:.0f} mm: {n} chariots pass it abreast.", gap=self.gap, n=self.abreast)
        return Check("gap", True, text)

    def _turn_check(self) -> Check:
        if self.turn is not None:
            return Check("turn", True, _("The fastest curve that gets round each end is {size}.", size=self.turn.size))
        if self._can_turn:
            return Check("turn", True, _("No curve gets round the ends whole: chariots must brake or tilt."))
        return Check("turn", False, _("No curve gets round the ends, and there is no room to turn without one."))

    def _nearest(self, bad: float, good: float, change: Callable[[float], Arena]) -> float | None:
        """The whole millimetre nearest to a size that does not work, on the way to another."""

        def works(size: float) -> bool:
            return Survey(change(size), self.templates, self.chariots).raceable

        if not works(good):
            return None
        while (middle := float(round((bad + good) / 2))) not in (bad, good) and abs(good - bad) > 1:
            bad, good = (bad, middle) if works(middle) else (middle, good)
        return good

    def _larger_table(self) -> Iterator[Remedy]:
        """For when no single size will do: each side grown as little as it can be."""

        def sized(length: float, width: float) -> Arena:
            corner = min(self.arena.table.corner_radius, length / 2, width / 2)
            return replace(self.arena, table=Table(length, width, corner))

        table = self.arena.table
        if (width := self._nearest(table.width - 1, MOST_TABLE, lambda size: sized(MOST_TABLE, size))) is not None:
            length = self._nearest(table.length - 1, MOST_TABLE, lambda size: sized(size, width)) or MOST_TABLE
            text = _("It would work on a table of {length:g} × {width:g} mm.", length=length, width=width)
            yield Remedy({"table.length": length, "table.width": width}, sized(length, width), text)


def with_spina_length(arena: Arena, length: float) -> Arena:
    """The arena with its sections stretched alike, to make up a straight part of this length."""
    spina = arena.spina
    sections = tuple(section * length / spina.length for section in spina.sections) or (length,)
    if min(sections) < LEAST_SPINA:
        sections = (length,) if length >= LEAST_SPINA else ()
    return replace(arena, spina=Spina(spina.radius, sections))


_REMEDIES = {
    "table.length": N_("It would work with a table {size:g} mm long, and not {now:g}."),
    "table.width": N_("It would work with a table {size:g} mm wide, and not {now:g}."),
    "table.corner_radius": N_("It would work with corners of radius {size:g} mm, and not {now:g}."),
    "spina.length": N_("It would work with spina sections that add up to {size:g} mm, and not {now:g}."),
    "spina.radius": N_("It would work with a spina of radius {size:g} mm, and not {now:g}."),
}


def _dials(arena: Arena) -> dict[str, tuple[float, float, Callable[[float], Arena]]]:
    """Each size: what it is, its roomiest value, and the arena with another."""
    table, spina = arena.table, arena.spina

    def table_with(key: str) -> Callable[[float], Arena]:
        return lambda size: replace(arena, table=replace(table, **{key: size}))

    return {
        "spina.length": (spina.length, 0, lambda size: with_spina_length(arena, size)),
        "spina.radius": (spina.radius, LEAST_SPINA, lambda size: replace(arena, spina=replace(spina, radius=size))),
        "table.length": (table.length, MOST_TABLE, table_with("length")),
        "table.width": (table.width, MOST_TABLE, table_with("width")),
        "table.corner_radius": (table.corner_radius, 0, table_with("corner_radius")),
    }


@lru_cache(maxsize=24)
def _quarter(templates: TemplateSet, size: int) -> tuple[BaseGeometry, Pose]:
    """The ground that a left curve from the origin covers, and where it ends."""
    path = Path.of(templates, shapes.ORIGIN, Move("curve", size, "left"))
    corners = np.array(
        [shapes.chariot(templates.chariot, pose).exterior.coords for pose in path.waypoints(degrees=0.5)]
    )
    steps = shapely.convex_hull(shapely.multipoints(np.concatenate([corners[:-1], corners[1:]], axis=1)))
    return shapely.union_all(steps), path.pose_at(1)


def _turn(arena: Arena, templates: TemplateSet, size: int) -> Turn | None:
    """A curve that keeps its line, tried as far into the corner as it goes, which is where the spina is farthest."""
    trail, end = _quarter(templates, size)
    table, chariot, half = arena.table, templates.chariot, arena.spina.length / 2
    hull = shapely.get_coordinates(trail.convex_hull)
    lowest = _MARGIN - table.width / 2 - hull[:, 1].min()
    if lowest > -end.y:
        return None
    corner_x, corner_y = table.corner_centre
    for y in np.linspace(lowest, -end.y, _TRIES if table.corner_radius else 1).tolist():
        into_corner = np.maximum(np.abs(hull[:, 1] + y) - corner_y, 0)
        edge = corner_x + np.sqrt(np.maximum(table.corner_radius**2 - into_corner**2, 0))
        x = float((edge - hull[:, 0]).min()) - _MARGIN
        axis = shapely.multipoints([(-half - x, -y), (half - x, -y)]).convex_hull
        past_the_tip = x + end.x - chariot.width / 2 >= half + arena.spina.radius
        on_the_table = bool((hull[:, 0] + x >= -edge).all())
        if past_the_tip and on_the_table and trail.distance(axis) >= arena.spina.radius + _MARGIN:
            return Turn(size, Pose(x, y, 0.0))
    return None
