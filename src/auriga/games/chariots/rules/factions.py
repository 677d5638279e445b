"""The advanced game (A24)."""

from functools import cache
from itertools import product
from typing import NamedTuple

from auriga.core.i18n import _
from auriga.games.chariots.actions import Faction
from auriga.games.chariots.events import FactionPicked
from auriga.games.chariots.rules.circus import Circus
from auriga.games.chariots.rules.resolver import Resolver, refuse
from auriga.games.chariots.rules.rulebook import Rulebook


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
    return circus.rules.harness + circus.rules.harness_points * faction.harness


def mass(circus: Circus, faction: Faction) -> float:
    return 1 + circus.rules.chariot_mass / 100 * faction.chariot


@cache
def every_faction(rules: Rulebook) -> tuple[Faction, ...]:
    spreads = product(range(rules.most_quality + 1), repeat=len(Faction().qualities))
    return tuple(Faction(*points) for points in spreads if sum(points) <= rules.faction_points)


def full_factions(rules: Rulebook) -> tuple[Faction, ...]:
    """Those that spend all the points that can be spent."""
    most = max(sum(faction.qualities) for faction in every_faction(rules))
    return tuple(faction for faction in every_faction(rules) if sum(faction.qualities) == most)


def why_not_faction(rules: Rulebook, faction: Faction) -> str | None:
    if any(not isinstance(points, int) or not 0 <= points <= rules.most_quality for points in faction.qualities):
        return _("Each quality takes 0 to {most} points.", most=rules.most_quality)
    if sum(faction.qualities) > rules.faction_points:
        return _("There are only {points} points to spend.", points=rules.faction_points)
    return None


def kept_faction(kept: tuple[int, ...]) -> Faction | None:
    return Faction(*kept) if len(kept) == len(Faction().qualities) else None


def pick(resolver: Resolver, seat: int, faction: Faction) -> None:
    refuse(why_not_faction(resolver.circus.rules, faction))
    resolver.change(seat, faction=faction, harness=full_harness(resolver.circus, faction))
    resolver.tell(FactionPicked(seat, faction))
