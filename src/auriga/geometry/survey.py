"""What can be told about an arena with a ruler, before anybody races on it."""

from dataclasses import dataclass
from functools import cached_property
from itertools import islice
from typing import NamedTuple

from auriga.core.i18n import _
from auriga.geometry.arena import Arena
from auriga.geometry.course import grid
from auriga.geometry.pose import TOUCH, Pose
from auriga.geometry.remedies import Remedy, remedies
from auriga.geometry.templates import TemplateSet
from auriga.geometry.turns import Cornering, fastest_turn

FULL_FIELD = 8


class Check(NamedTuple):
    key: str
    passed: bool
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
    def turn(self) -> Cornering | None:
        """With the fastest curve that gets round, if any does."""
        return fastest_turn(self.arena, self.templates) if self._is_wide_enough else None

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
        return remedies(self.arena, lambda arena: Survey(arena, self.templates, self.chariots).raceable)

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
