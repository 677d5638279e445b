"""An arena's checks for one template set and field: its faults, its grid, its narrowest gap and its tightest bend."""

from dataclasses import dataclass, replace
from functools import cached_property
from typing import NamedTuple

from auriga.core.i18n import _, cached_by_language
from auriga.geometry.arena import stadium
from auriga.geometry.arena.checks import faults_of
from auriga.geometry.arena.fault import Fault, spot_text
from auriga.geometry.arena.floor import Gap, floor_of
from auriga.geometry.arena.grid import Grid, grid_of, place_faults
from auriga.geometry.arena.line import finish_line
from auriga.geometry.arena.model import Arena
from auriga.geometry.course.righting import USUAL_SEARCH
from auriga.geometry.pose import TOUCH, Point, Pose
from auriga.geometry.survey.remedies import Remedy, remedies
from auriga.geometry.survey.turns import Bend, Cornering, fastest_turn
from auriga.geometry.templates import ChariotSize, TemplateSet


class Check(NamedTuple):
    key: str
    passed: bool
    text: str
    spot: Point | None = None
    """Where an editor should mark it."""


@cached_by_language(8)
def why_not_race(arena: Arena, size: ChariotSize) -> list[Fault]:
    """What keeps chariots of a size from even starting a race."""
    if faults := faults_of(arena):
        return list(faults)
    if arena.is_bare:
        return [Fault("spina", _("there is none, so this table can be measured on but not raced. Add a [spina]."))]
    if not arena.is_stadium and (gap := floor_of(arena).narrowest).width < min(size.width, size.length):
        reason = _(
            "the lane is blocked near {spot}: it is {gap:.0f} mm wide, and a chariot is {width:g}. Widen it there.",
            spot=spot_text(gap.middle),
            gap=gap.width,
            width=size.width,
        )
        return [Fault(gap.key, reason, gap.middle)]
    return place_faults(arena, size)


@dataclass(frozen=True)
class Survey:
    """
    >>> from auriga.geometry.arena.file import ARENA_FORMAT
    >>> from auriga.geometry.templates import TEMPLATES_FORMAT
    >>> found = Survey(ARENA_FORMAT.load("standard"), TEMPLATES_FORMAT.load(), chariots=4)
    >>> found.raceable, found.gap, found.abreast, found.bend.size
    (True, 350.0, 11, 5)
    """

    arena: Arena
    templates: TemplateSet
    chariots: int
    clearance: float = USUAL_SEARCH.clearance
    """A15: the room that a chariot is given when it is set right."""

    @property
    def faults(self) -> list[Fault]:
        return why_not_race(self.arena, self.templates.chariot)

    @property
    def places(self) -> tuple[Pose, ...]:
        """The grid, up to a full field."""
        return self._grid.places

    @cached_property
    def narrowest(self) -> Gap | None:
        """The narrowest gap that every lap must pass; None if the walls have faults."""
        if faults_of(self.arena) or self.arena.is_bare:
            return None
        return stadium.narrowest(self.arena) if self.arena.is_stadium else floor_of(self.arena).narrowest

    @cached_property
    def turn(self) -> Cornering | None:
        """In a plain stadium, the way round its end with the fastest curve that gets round, if any does."""
        return fastest_turn(self.arena, self.templates) if self._is_wide_enough and self.arena.is_stadium else None

    @cached_property
    def bend(self) -> Bend:
        """The tightest. Outside a plain stadium, finding it takes a search of the floor."""
        if not self._is_wide_enough:
            return Bend(None, None)
        if self.arena.is_stadium:
            tip = self.arena.spina.length / 2 + self.arena.spina.radius
            return Bend(None if self.turn is None else self.turn.size, ((tip + self.arena.table.length / 2) / 2, 0.0))
        from auriga.geometry.survey.bends import tightest_bend  # It loads numba.

        return tightest_bend(self.arena, self.templates)

    @property
    def gap(self) -> float:
        return self.narrowest.width if self.narrowest else 0.0

    @property
    def abreast(self) -> int:
        """How many chariots pass the narrowest gap side by side, touching (A13)."""
        return int((self.gap + TOUCH) // self.templates.chariot.width)

    @property
    def front_row(self) -> int:
        return self._grid.front_row

    @property
    def raceable(self) -> bool:
        return not self.faults and len(self.places) >= self.chariots and self._is_wide_enough and self._can_turn

    @property
    def least_gap(self) -> float:
        """A15: a chariot that crashes is set right clear of both walls. In less it is stuck for good."""
        chariot = self.templates.chariot
        return chariot.width + 2 * chariot.sideways(self.clearance)

    @property
    def _grid(self) -> Grid:
        return Grid((), 0) if self.faults else grid_of(self.arena, self.templates.chariot)

    @property
    def _is_wide_enough(self) -> bool:
        return self.gap + TOUCH >= self.least_gap

    @property
    def _can_turn(self) -> bool:
        """With room to spin on the spot, tilted straights get round where no curve does."""
        return self.gap >= 2 * self.templates.chariot.radius or self.bend.size is not None

    def checks(self) -> list[Check]:
        """In the user's language. They stop where a failure makes the rest meaningless."""
        checks = self.quick_checks()
        return [*checks, self._turn_check()] if self._is_wide_enough and not self.faults else checks

    def quick_checks(self) -> list[Check]:
        """All but that of the tightest bend."""
        if self.faults:
            return [Check("spina", False, str(fault), fault.spot) for fault in self.faults]
        return [self._spina_check(), self._grid_check(), self._gap_check()]

    def facts(self) -> dict[str, object]:
        """The `geometry` of `auriga arena test --json`."""
        return {
            "spina_fits": self.narrowest is not None,
            "grid_places": len(self.places),
            "front_row": self.front_row,
            "narrowest_gap": round(self.gap, 3),
            "narrowest_at": _rounded(self.narrowest.middle if self.narrowest else None),
            "abreast": self.abreast,
            "fastest_curve": self.bend.size,
            "tightest_bend_at": _rounded(self.bend.at),
            "nearest_sizes": [remedy.sizes for remedy in self.remedies()],
        }

    def remedies(self) -> list[Remedy]:
        """For a plain stadium, the least change of each single size that makes it raceable, the nearest first."""
        if self.raceable or not self.arena.is_stadium or self.arena.start.places:
            return []
        return remedies(self.arena, lambda arena: replace(self, arena=arena).raceable)

    def _spina_check(self) -> Check:
        spina = self.arena.spina
        if spina.outline:
            return Check("spina", True, _("The spina fits."))
        length, width = spina.length + sum(spina.radii), 2 * max(spina.radii)
        text = _("The spina fits: {length:.0f} × {width:.0f} mm with its ends.", length=length, width=width)
        return Check("spina", True, text)

    def _grid_check(self) -> Check:
        room, rows, line = len(self.places), self.front_row, finish_line(self.arena)
        if room < self.chariots:
            text = _("The starting grid has room for {room} of {n} chariots.", room=room, n=self.chariots)
            if self.arena.start.places:
                text += " " + _("Add more to start.places.")
            elif not self.arena.is_stadium:
                text += " " + _("Move the line to a wider part of the lane, or give start.places.")
            return Check("grid", False, text, line.point(line.length / 2))
        return Check("grid", True, _("The starting grid holds {room}, with {row} abreast.", room=room, row=rows))

    def _gap_check(self) -> Check:
        spot = self.narrowest.middle if self.narrowest else None
        if self._is_wide_enough:
            text = _("The narrowest gap is {gap:.0f} mm: {n} chariots pass it abreast.", gap=self.gap, n=self.abreast)
        else:
            text = _(
                "The narrowest gap is {gap:.4g} mm, and a chariot needs {least:g} mm to be driven through.",
                gap=self.gap,
                least=self.least_gap,
            )
        return Check("gap", self._is_wide_enough, self._with_spot(text, _("The gap is near {spot}."), spot), spot)

    def _turn_check(self) -> Check:
        size, is_stadium = self.bend.size, self.arena.is_stadium
        if size is not None and is_stadium:
            text = _("The fastest curve that gets round each end is {size}.", size=size)
        elif size is not None:
            text = _("The fastest curve that gets round the tightest bend is {size}.", size=size)
        elif self._can_turn and is_stadium:
            text = _("No curve gets round the ends whole: chariots must brake or tilt.")
        elif self._can_turn:
            text = _("No curve gets round the tightest bend whole: chariots must brake or tilt.")
        elif is_stadium:
            text = _("No curve gets round the ends, and there is no room to turn without one.")
        else:
            text = _("No curve gets round the tightest bend, and there is no room to turn without one.")
        text = self._with_spot(text, _("The bend is near {spot}."), self.bend.at)
        return Check("turn", self._can_turn, text, self.bend.at)

    def _with_spot(self, text: str, where: str, spot: Point | None) -> str:
        """A stadium is alike on both sides, and needs none."""
        if spot is None or self.arena.is_stadium:
            return text
        return f"{text} {where.format(spot=spot_text(spot))}"


def _rounded(point: Point | None) -> list[float] | None:
    return None if point is None else [round(number, 1) + 0.0 for number in point]
