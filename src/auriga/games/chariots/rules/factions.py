"""The advanced game (A24)."""

from itertools import product
from typing import NamedTuple

from auriga.core.i18n import _
from auriga.games.chariots.actions import MOST_QUALITY, Faction
from auriga.games.chariots.events import FactionPicked
from auriga.games.chariots.rules.circus import Circus
from auriga.games.chariots.rules.resolver import Resolver, refuse
from auriga.games.chariots.state import HARNESS

POINTS = 4
FACTIONS = tuple(Faction(*points) for points in product(range(MOST_QUALITY + 1), repeat=4) if sum(points) <= POINTS)


class Limits(NamedTuple):
    """How far a faction may take a template, either way."""

    slide: float
    arms: tuple[float, ...]
    """The key's angles with the driver's extra, the steeper last (A10)."""
    arms_only: bool
    """Whether a tilt must be one of the arms' own angles."""
    extra: float
    """On a straight."""

    @property
    def tilt(self) -> float:
        return self.arms[-1]


def limits(circus: Circus, faction: Faction) -> Limits:
    key, size, rules = circus.templates.key, circus.size, circus.rules
    return Limits(
        key.slide + size.sideways(rules.driver_slide * faction.driver),
        tuple(sorted({arm + rules.driver_tilt * faction.driver for arm in key.arms})),
        rules.key == "arms",
        size.lengthwise(rules.horses_extra * faction.horses),
    )


def full_harness(circus: Circus, faction: Faction) -> int:
    return HARNESS + circus.rules.harness_points * faction.harness


def mass(circus: Circus, faction: Faction) -> float:
    return 1 + circus.rules.chariot_mass / 100 * faction.chariot


def why_not_faction(faction: Faction) -> str | None:
    if any(not isinstance(points, int) or not 0 <= points <= MOST_QUALITY for points in faction.qualities):
        return _("Each quality takes 0 to {most} points.", most=MOST_QUALITY)
    if sum(faction.qualities) > POINTS:
        return _("There are only {points} points to spend.", points=POINTS)
    return None


def pick(resolver: Resolver, seat: int, faction: Faction) -> None:
    refuse(why_not_faction(faction))
    resolver.change(seat, faction=faction, harness=full_harness(resolver.circus, faction))
    resolver.tell(FactionPicked(seat, faction))
