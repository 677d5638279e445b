"""What damage costs a chariot, in millimetres of ground, as the search scores it."""

from auriga.games.chariots.actions import Faction
from auriga.games.chariots.bots.driver import Driver
from auriga.games.chariots.defence import DODGE, damage_odds
from auriga.games.chariots.state import LAMING_DAMAGE, SLOWEST, WHEEL
from auriga.geometry.templates import Part, Side


class Stakes:
    """Damage does nothing until there is enough of it, so each point costs more than the one before."""

    def __init__(self, driver: Driver) -> None:
        chariot = self._chariot = driver.chariot
        length, rounds = driver.circus.size.length, driver.rounds_left
        self._laming = 1.2 * length * rounds
        self._wreck = length * (20 + 3 * rounds)
        self.dodge: float | None = None
        """What it costs to brake or evade, before the dice; None if it cannot be paid for."""
        if chariot.harness >= DODGE.wear:
            after = driver.sheet_worth(chariot.harness - DODGE.wear, max(chariot.next_speed - DODGE.slowed, SLOWEST))
            self.dodge = driver.sheet_worth(chariot.harness, chariot.next_speed) - after + length

    def horses(self, damage: int) -> float:
        before, after = (min((self._chariot.horse_damage + more) / LAMING_DAMAGE, 1.0) for more in (0, damage))
        return self._laming * (_dread(after) - _dread(before))

    def wheel(self, side: Side, damage: int) -> float:
        left = self._chariot.wheel(side)
        cracks = (WHEEL - left + damage) / WHEEL if damage else 0.0  # A23
        before, after = (1 - max(left - lost, 0) / WHEEL for lost in (0, damage + cracks))
        return self._wreck * (_dread(after) ** 2 - _dread(before) ** 2)

    def blow(self, attacker: Faction, part: Part, wheel: Side, dodges: bool) -> float:
        """What an attack's dice are expected to cost."""
        odds = damage_odds(attacker, self._chariot.faction, dodges).items()
        return sum(chance * (self.horses(n) if part == "horses" else self.wheel(wheel, n)) for n, chance in odds)

    def attack(self, attacker: Faction, part: Part, wheel: Side) -> float:
        """What an attack is expected to cost, given the cheaper answer."""
        standing = self.blow(attacker, part, wheel, dodges=False)
        return standing if self.dodge is None else min(standing, self.dodge + self.blow(attacker, part, wheel, True))


def _dread(share: float) -> float:
    """From 0 for no damage to 1 for enough, with a step at the end, where the harm is really done."""
    return 1.0 if share >= 1 else 0.7 * share * share
