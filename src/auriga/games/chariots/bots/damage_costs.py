"""What damage costs a chariot, in millimetres of track, as the search scores it."""

from random import Random

import numpy as np

from auriga.games.chariots.actions import Faction
from auriga.games.chariots.bots.driver import Driver
from auriga.games.chariots.rules.defence import damage_odds
from auriga.games.chariots.state import SLOWEST
from auriga.geometry.kernel.arrays import NOTHING, Records
from auriga.geometry.templates import SIDES, Part, Side

_BUMP_LENGTHS, _CRASH_LENGTHS = 1.0, 3.0
"""What a bump and a crash cost besides harness, speed and damage: they leave a chariot badly placed."""


class DamageCosts:
    """Damage does nothing until there is enough of it, so each point costs more than the one before."""

    def __init__(self, driver: Driver) -> None:
        chariot = self._chariot = driver.chariot
        rules = self._rules = driver.circus.rules
        length, rounds = driver.circus.size.length, driver.rounds_left
        self._laming = 1.2 * length * rounds * rules.lame_lengths
        self._wreck = length * (20 + 3 * rounds)
        self.dodge: float | None = None
        """What it costs to brake or evade, before the dice; None if it cannot be paid for."""
        if chariot.harness >= rules.dodge_wear:
            after = driver.sheet_value(
                chariot.harness - rules.dodge_wear, max(chariot.next_speed - rules.dodge_slowing, SLOWEST)
            )
            self.dodge = driver.sheet_value(chariot.harness, chariot.next_speed) - after + length

    def horses(self, damage: int) -> float:
        taken, laming = self._chariot.horse_damage, self._rules.laming_damage
        return self._laming * (_severity((taken + damage) / laming) - _severity(taken / laming))

    def wheel(self, side: Side, damage: int) -> float:
        rules, whole, left = self._rules, self._rules.wheel_points, self._chariot.wheel(side)
        taken, cracking_faces = whole - left, max(rules.wheel_die - (left - damage), 0)
        crack = rules.crack_damage * cracking_faces / rules.wheel_die if damage else 0.0  # A23, on average.
        return self._wreck * (_severity((taken + damage + crack) / whole) ** 2 - _severity(taken / whole) ** 2)

    def blow(self, attacker: Faction, part: Part, wheel: Side, dodges: bool) -> float:
        """What an attack's dice are expected to cost."""
        odds = damage_odds(self._rules, attacker, self._chariot.faction, dodges).items()
        return sum(chance * (self.horses(n) if part == "horses" else self.wheel(wheel, n)) for n, chance in odds)

    def attack(self, attacker: Faction, part: Part, wheel: Side) -> float:
        """What an attack is expected to cost, given the cheaper answer."""
        standing = self.blow(attacker, part, wheel, dodges=False)
        if self.dodge is None or standing <= self.dodge:
            return standing
        return min(standing, self.dodge + self.blow(attacker, part, wheel, dodges=True))


def add_collision_costs(nodes: Records, driver: Driver) -> None:
    """Charge the first moves that bump or crash."""
    chariot, length, stops = driver.chariot, driver.circus.size.length, nodes["stop"]
    damage = driver.circus.rules.crash_damage * chariot.speed
    crash = _CRASH_LENGTHS * length + DamageCosts(driver).wheel(min(SIDES, key=chariot.wheel), damage)
    nodes["bonus"] -= (stops > NOTHING) * (_BUMP_LENGTHS * length) + (stops < NOTHING) * crash


def add_noise(nodes: Records, most: float, random: Random) -> None:
    nodes["bonus"] += np.frombuffer(random.randbytes(len(nodes)), np.uint8) * (most / 255)


def _severity(share: float) -> float:
    """From 0 for no damage to 1 for enough to lame or wreck, with a step at the last point."""
    return 1.0 if share >= 1 else 0.7 * share * share
