"""Who may attack whom (A18, A19)."""

from typing import NamedTuple

from auriga.core.i18n import _
from auriga.games.chariots.actions import Attack
from auriga.games.chariots.events import Challenged
from auriga.games.chariots.rules.circus import Circus
from auriga.games.chariots.rules.damage import nearer_wheel
from auriga.games.chariots.rules.resolver import Resolver, refuse, why_not_pay
from auriga.games.chariots.rules.rulebook import Cost, Rulebook
from auriga.games.chariots.state import Duel, Race
from auriga.geometry.level import alongside_within, are_abreast, flank_reach
from auriga.geometry.path import Leg
from auriga.geometry.pose import Pose
from auriga.geometry.sweep import pose_rows
from auriga.geometry.templates import PARTS, ChariotSize, Part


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
    return circus.rules.attack_cost + (circus.rules.pivot_wear if pivot else 0)


def reaches(circus: Circus, race: Race, seat: int) -> list[Reach]:
    """All that a chariot can attack from where it stands, and can pay for."""
    chariot, rules = race.chariots[seat], circus.rules
    if race.round < rules.first_attack_round or wear_of(circus, 0) > chariot.harness:
        return []
    reach = flank_reach(circus.size, rules.zones)
    rivals = ((n, race.chariots[n].pose) for n in race.running if n != seat)
    own, size = chariot.pose, circus.size
    near = [n for n, pose in rivals if own.distance_to(pose) < reach and is_far_enough_up(rules, size, own, pose)]
    if not near:
        return []
    from auriga.games.chariots.rules.flanks import Flanks, level_pivots

    can_pivot = rules.most_pivot and wear_of(circus, rules.most_pivot) <= chariot.harness
    low, high = pivot_room(circus, race, seat) if can_pivot else (0, 0)
    flanks, rows, room, found = Flanks.of(circus), pose_rows(race.poses()), range(low, high + 1), []
    for target in near:
        level = _parts_level(circus, race, seat, target, 0.0)
        for part in PARTS:
            reached = level_pivots(flanks, rows[seat], rows[target], size.span(part), room)
            pivots = [float(n) for n in room if (reached[n - low] if n else part in level)]
            if pivots:
                found.append(Reach(target, part, tuple(sorted(pivots, key=abs))))
    return found


def pivot_room(circus: Circus, race: Race, seat: int) -> tuple[int, int]:
    """A19: the whole degrees that a chariot can pivot to the right (negative) and to the left, touching nothing."""
    pose, others, most = race.chariots[seat].pose, race.poses(without=seat), circus.rules.most_pivot
    right, left = (circus.sweeper.sweep(pose, Leg(turn=way * most), others).share for way in (-1, 1))
    return -int(right * most), int(left * most)


def why_not_attack(circus: Circus, race: Race, seat: int, attack: Attack) -> str | None:
    chariot, rules = race.chariots[seat], circus.rules
    if race.round < rules.first_attack_round:
        return _("Nobody attacks before round {round}.", round=rules.first_attack_round)
    if not isinstance(attack.target, int) or attack.target == seat or attack.target not in race.running:
        return _("Only a rival that is still racing can be attacked.")
    if not abs(attack.pivot) <= rules.most_pivot:
        return _("A pivot is {most}° at most, either way.", most=rules.most_pivot)
    if reason := why_not_pay(chariot, wear_of(circus, attack.pivot)):
        return reason
    if not is_far_enough_up(rules, circus.size, chariot.pose, race.chariots[attack.target].pose):
        return _("You must be abreast of that chariot before you can attack it.")
    if attack.pivot and circus.sweeper.sweep(chariot.pose, Leg(turn=attack.pivot), race.poses(seat)).stopped_by:
        return _("There is no room to pivot so far.")
    if not (parts := _parts_level(circus, race, seat, attack.target, attack.pivot)):
        return _("That chariot is not level with yours.")
    if attack.part not in parts:
        return _("Only its horses are in reach.") if "horses" in parts else _("Only its car is in reach.")
    return None


def is_far_enough_up(rules: Rulebook, size: ChariotSize, own: Pose, other: Pose) -> bool:
    """A19: with `attack_abreast`, no pivot makes up for being behind a rival, or ahead of it."""
    return not rules.attack_abreast or are_abreast(size, own, other)


def _parts_level(circus: Circus, race: Race, seat: int, target: int, pivot: float) -> tuple[Part, ...]:
    turned = race.chariots[seat].pose.turned(pivot)
    level = alongside_within(circus.rules.zones, circus.size, turned, [race.chariots[target].pose])
    return level[0].parts if level else ()


def declare(resolver: Resolver, seat: int, attack: Attack) -> None:
    refuse(why_not_attack(resolver.circus, resolver.race, seat, attack))
    start, wear = resolver[seat].pose, wear_of(resolver.circus, attack.pivot)
    resolver.pay(seat, Cost(wear))
    resolver.change(seat, pose=start.turned(attack.pivot))
    wheel = nearer_wheel(resolver[attack.target].pose, start.centre)
    resolver.update(phase="defend", duel=Duel(seat, attack.target, attack.part, wheel))
    resolver.tell(Challenged(seat, attack.target, attack.part, attack.pivot, start, resolver[seat].pose, wear))
