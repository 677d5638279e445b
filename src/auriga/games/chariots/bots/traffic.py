"""The rivals: where they will be, and what it is worth to end beside them."""

from functools import cached_property

import numpy as np

from auriga.games.chariots.bots.contacts import add_attack_values, add_threat
from auriga.games.chariots.bots.damage_costs import DamageCosts, add_collision_costs
from auriga.games.chariots.bots.driver import Driver
from auriga.games.chariots.bots.style import Resolution, Style
from auriga.games.chariots.rules.circus import Circus
from auriga.games.chariots.rules.flanks import Flanks
from auriga.games.chariots.rules.standings import laps_driven, standings
from auriga.games.chariots.state import Race
from auriga.geometry.kernel.arrays import NOTHING, Floats, Records
from auriga.geometry.level import flank_reach
from auriga.geometry.sweep import pose_rows
from auriga.geometry.templates import PARTS, Part, Side

_RIVAL_RESOLUTION = Resolution(1, 1)
_THREAT_RESOLUTION = Resolution(2, 2)
_DETOUR = 0.4
"""The chance that a rival leaves its best line for an attack."""


class Traffic:
    """The table as one seat expects to find it when it moves."""

    def __init__(self, style: Style, circus: Circus, race: Race, seat: int) -> None:
        self._style, self._circus, self._race, self._seat = style, circus, race, seat
        order = standings(circus.course, race) if race.phase == "plan" else race.waiting
        order = tuple(other for other in order if race.chariots[other].is_running)
        turn = order.index(seat) if seat in order else 0
        self._earlier, self._later = order[:turn], order[turn + 1 :]

    @cached_property
    def others(self) -> Floats:
        """Everyone else's pose. While plans are secret, those who move first are put where they should go."""
        rows = pose_rows(self._race.poses())
        for rival in self._earlier:
            rows[rival] = np.nan
            if self._style.rival_beam is not None and self._may_meet(rival):
                driver = Driver(self._circus, self._race.chariots[rival], _RIVAL_RESOLUTION)
                ends = driver.next_round(rows)
                add_collision_costs(ends, driver)
                end = ends[ends["opening"] == driver.best(ends, self._style.rival_beam).opening][0]
                rows[rival] = end["x"], end["y"], end["heading"]
        rows[self._seat] = np.nan
        return rows

    @property
    def is_alone(self) -> bool:
        return not any(self._may_meet(rival) for rival in self._race.running if rival != self._seat)

    def attack_value(self, target: int, part: Part, wheel: Side) -> float:
        """What an attack is worth: its harm, shared among all who gain by it."""
        return self._attack_value(self._damage_costs(target), target, part, wheel)

    def weigh(self, nodes: Records, damage_costs: DamageCosts) -> None:
        """Add to first moves the attacks that they offer, and take off those that they invite."""
        if self._race.round < self._circus.rules.first_attack_round:
            return
        if self._style.aggression and (parts := self._parts(nodes)):
            add_attack_values(Flanks.of(self._circus), nodes, self.others, np.array(parts, dtype=np.float64))
        for rival in self._later if self._style.caution else ():
            if self._may_meet(rival):
                faction = self._race.chariots[rival].faction
                harm = max(damage_costs.attack(faction, part, "left") for part in PARTS) * self._style.caution
                add_threat(Flanks.of(self._circus), nodes, self._likely_ends(rival), harm)

    def _may_meet(self, rival: int) -> bool:
        """Whether a rival is about one move away, or less."""
        own, other = (self._race.chariots[seat] for seat in (self._seat, rival))
        reach = self._circus.templates.length("straight", max(own.speed, other.speed)) + 3 * self._circus.size.length
        return own.pose.distance_to(other.pose) < reach

    def _damage_costs(self, rival: int) -> DamageCosts:
        return DamageCosts(Driver(self._circus, self._race.chariots[rival], _RIVAL_RESOLUTION))

    def _attack_value(self, damage_costs: DamageCosts, target: int, part: Part, wheel: Side) -> float:
        race, course = self._race, self._circus.course
        own = race.chariots[self._seat]
        is_lapped = laps_driven(course, race.chariots[target]) < laps_driven(course, own) - 0.5
        share = 0.0 if is_lapped else self._style.aggression / (len(race.running) - 1) ** 0.5
        return share * damage_costs.attack(own.faction, part, wheel)

    def _parts(self, nodes: Records) -> list[tuple[float, ...]]:
        """The parts of rivals that some node ends near, as `add_attack_values` takes them."""
        size, parts = self._circus.size, list[tuple[float, ...]]()
        gaps = np.hypot(nodes["x"][:, None] - self.others[:, 0], nodes["y"][:, None] - self.others[:, 1])
        fee = self._circus.rules.attack_cost * size.length
        for rival in map(int, np.flatnonzero((gaps < flank_reach(size, self._circus.rules.zones)).any(axis=0))):
            if self._race.chariots[rival].is_running:
                damage_costs = self._damage_costs(rival)
                # Most passes are on the outside.
                wheel: Side = "right" if self._circus.arena.sense > 0 else "left"
                parts += [
                    (rival, *size.span(part), self._attack_value(damage_costs, rival, part, wheel) - fee)
                    for part in PARTS
                ]
        return parts

    def _likely_ends(self, rival: int) -> Records:
        """Where a rival that moves later may stop, with the chance of each end as its bonus."""
        driver, others = Driver(self._circus, self._race.chariots[rival], _RIVAL_RESOLUTION), self.others.copy()
        others[rival] = np.nan
        is_planned = self._race.phase != "plan"
        ends = driver.this_round(others, driver.drives(_THREAT_RESOLUTION)) if is_planned else driver.next_round(others)
        best = driver.best(ends, self._style.rival_beam or self._style.quick_beam).opening
        if not is_planned:
            ends = ends[[driver.plan_for(opening) == driver.plan_for(best) for opening in ends["opening"]]]
        is_cheap = (ends["stop"] == NOTHING) & (ends["harness"] >= ends["harness"].max() - self._circus.rules.line_wear)
        ends["bonus"] = np.where(ends["opening"] == best, 1.0, _DETOUR * is_cheap)
        return ends
