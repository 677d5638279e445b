"""Who may attack whom (A18, A19)."""

from typing import NamedTuple

from auriga.core.i18n import _
from auriga.games.chariots.actions import Attack
from auriga.games.chariots.events import Challenged
from auriga.games.chariots.rules.circus import Circus
from auriga.games.chariots.rules.damage import nearer_wheel
from auriga.games.chariots.rules.resolver import Cost, Resolver, refuse, why_not_pay
from auriga.games.chariots.state import Duel, Race
from auriga.geometry.level import alongside, flank_reach
from auriga.geometry.path import Leg
from auriga.geometry.sweep import pose_rows
from auriga.geometry.templates import PARTS, Part

FIRST_ROUND = 2
MOST_PIVOT = 30
PIVOT_WEAR = 1


class Reach(NamedTuple):
    """A part of a rival that can be attacked."""

    target: int
    part: Part
    pivots: tuple[float, ...]
    """The whole degrees of pivot that reach it, the smallest first: 0 if it is level already."""

    @property
    def attack(self) -> Attack:
        """The attack with the least pivot."""
        return Attack(self.target, self.part, self.pivots[0])


def wear_of(circus: Circus, pivot: float) -> int:
    return circus.rules.attack_cost + (PIVOT_WEAR if pivot else 0)


def reaches(circus: Circus, race: Race, seat: int) -> list[Reach]:
    """All that a chariot can attack from where it stands, and can pay for."""
    chariot, size = race.chariots[seat], circus.size
    if race.round < FIRST_ROUND or wear_of(circus, 0) > chariot.harness:
        return []
    reach = flank_reach(size)
    near = [n for n in race.running if n != seat and chariot.pose.distance_to(race.chariots[n].pose) < reach]
    if not near:
        return []
    from auriga.games.chariots.rules.flanks import level_pivots

    low, high = pivot_room(circus, race, seat) if wear_of(circus, MOST_PIVOT) <= chariot.harness else (0, 0)
    rows, found = pose_rows(race.poses()), []
    for target in near:
        level = _parts_level(circus, race, seat, target, 0.0)
        for part in PARTS:
            back, front = map(float, size.span(part))
            bits = level_pivots(circus.sweeper.sizes, rows[seat], rows[target], back, front, low, high)
            pivots = [float(n) for n in range(low, high + 1) if (bits >> (n - low) & 1 if n else part in level)]
            if pivots:
                found.append(Reach(target, part, tuple(sorted(pivots, key=abs))))
    return found


def pivot_room(circus: Circus, race: Race, seat: int) -> tuple[int, int]:
    """A19: the whole degrees that a chariot can pivot to the right (negative) and to the left, touching nothing."""
    pose, others = race.chariots[seat].pose, race.poses(without=seat)
    right, left = (circus.sweeper.sweep(pose, Leg(turn=way * MOST_PIVOT), others).share for way in (-1, 1))
    return -int(right * MOST_PIVOT), int(left * MOST_PIVOT)


def why_not_attack(circus: Circus, race: Race, seat: int, attack: Attack) -> str | None:
    chariot = race.chariots[seat]
    if race.round < FIRST_ROUND:
        return _("Nobody attacks in the first round.")
    if not isinstance(attack.target, int) or attack.target == seat or attack.target not in race.running:
        return _("Only a rival that is still racing can be attacked.")
    if not abs(attack.pivot) <= MOST_PIVOT:
        return _("A pivot is {most}° at most, either way.", most=MOST_PIVOT)
    if reason := why_not_pay(chariot, wear_of(circus, attack.pivot)):
        return reason
    if attack.pivot and circus.sweeper.sweep(chariot.pose, Leg(turn=attack.pivot), race.poses(seat)).stopped_by:
        return _("There is no room to pivot so far.")
    if not (parts := _parts_level(circus, race, seat, attack.target, attack.pivot)):
        return _("That chariot is not level with yours.")
    if attack.part not in parts:
        return _("Only its horses are in reach.") if "horses" in parts else _("Only its car is in reach.")
    return None


def _parts_level(circus: Circus, race: Race, seat: int, target: int, pivot: float) -> tuple[Part, ...]:
    level = alongside(circus.size, race.chariots[seat].pose.turned(pivot), [race.chariots[target].pose])
    return level[0].parts if level else ()


def declare(resolver: Resolver, seat: int, attack: Attack) -> None:
    refuse(why_not_attack(resolver.circus, resolver.race, seat, attack))
    start, wear = resolver[seat].pose, wear_of(resolver.circus, attack.pivot)
    resolver.pay(seat, Cost(wear))
    resolver.change(seat, pose=start.turned(attack.pivot))
    wheel = nearer_wheel(resolver[attack.target].pose, start.centre)
    resolver.update(phase="defend", duel=Duel(seat, attack.target, attack.part, wheel))
    resolver.tell(Challenged(seat, attack.target, attack.part, attack.pivot, start, resolver[seat].pose, wear))
