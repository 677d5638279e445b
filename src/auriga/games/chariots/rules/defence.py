"""The answer to an attack, and its dice (A20, A21)."""

from collections import Counter
from collections.abc import Sequence
from functools import cache
from itertools import product

from auriga.core.i18n import _
from auriga.core.values import put, replace
from auriga.games.chariots.actions import Defend, Faction
from auriga.games.chariots.events import Attacked, Dodged
from auriga.games.chariots.rules.circus import Circus
from auriga.games.chariots.rules.damage import damage_wheel, hurt_horses
from auriga.games.chariots.rules.resolver import Resolver, refuse, why_not_pay
from auriga.games.chariots.rules.rulebook import Rulebook
from auriga.games.chariots.state import Chariot, Duel, Race
from auriga.geometry.path import Leg
from auriga.geometry.pose import Pose
from auriga.geometry.templates import sign

STAND = Defend("nothing")
ANSWERS = (Defend("brake"), Defend("evade", "left"), Defend("evade", "right"), STAND)

_COMPARED = 2
"""A21: the highest dice, and then the second highest."""


def why_not_answer(rules: Rulebook, chariot: Chariot, answer: Defend) -> str | None:
    if answer not in ANSWERS:
        return _("Brake, evade to the left or right, or do nothing.")
    return None if answer == STAND else why_not_pay(chariot, rules.dodge_wear)


def answers(rules: Rulebook, chariot: Chariot) -> list[Defend]:
    return [answer for answer in ANSWERS if why_not_answer(rules, chariot, answer) is None]


def dodge_end(circus: Circus, race: Race, seat: int, answer: Defend) -> Pose:
    """A20: where an answer takes the defender. It stops harmlessly at whatever is in the way."""
    pose, size = race.chariots[seat].pose, circus.size
    if answer == STAND:
        return pose
    back, aside = size.length * circus.rules.dodge_lengths, size.width * circus.rules.evade_widths
    leg = Leg(-back) if answer.side is None else Leg(left=sign(answer.side) * aside)
    return circus.sweeper.sweep(pose, leg, race.poses(without=seat)).end


def dodged(circus: Circus, race: Race, seat: int, answer: Defend) -> Chariot:
    """A defender that has braked or evaded, and paid for it."""
    chariot, end = race.chariots[seat], dodge_end(circus, race, seat, answer)
    laps, (wear, slowed) = chariot.laps + circus.course.line.crossings((chariot.pose, end)), circus.rules.dodge
    return replace(chariot, pose=end, laps=laps, harness=chariot.harness - wear, slowed=chariot.slowed + slowed)


def driver_edge(rules: Rulebook, attacker: Faction, defender: Faction) -> int:
    """A21: the better driver's bonus, which is negative if that is the defender."""
    return rules.driver_bonus * ((attacker.driver > defender.driver) - (attacker.driver < defender.driver))


def weight_bonus(rules: Rulebook, attacker: Faction, defender: Faction) -> int:
    """A21: what a heavier attacker adds to any damage done."""
    return rules.chariot_damage * (attacker.chariot > defender.chariot)


def dice_counts(rules: Rulebook, dodges: bool) -> tuple[int, int]:
    """A20, A21: how many dice the attacker and the defender roll."""
    return (rules.attack_dice, rules.defence_dice) if dodges else (rules.standing_dice, 0)


def dice_damage(attack: Sequence[int], defence: Sequence[int], edge: int = 0) -> int:
    """A21: the highest dice decide, and on a tie the second highest. With no defence, the highest is the damage (A20).

    >>> dice_damage((6, 5, 1), (6, 2)), dice_damage((4, 4, 4), (5, 1)), dice_damage((4,), ())
    (3, 0, 4)
    """
    if not defence:
        return max(attack)
    pairs = zip(_highest(attack), _highest(defence), strict=False)
    return max(next(filter(None, (one + edge - other for one, other in pairs)), 0), 0)


def damage_odds(rules: Rulebook, attacker: Faction, defender: Faction, dodges: bool) -> dict[int, float]:
    """The chance of each damage, before a wheel's own roll."""
    odds = _dice_odds(*dice_counts(rules, dodges), rules.die_sides, driver_edge(rules, attacker, defender))
    weight = weight_bonus(rules, attacker, defender)
    return {damage and damage + weight: chance for damage, chance in odds.items()}


@cache
def _dice_odds(attack_dice: int, defence_dice: int, sides: int, edge: int) -> dict[int, float]:
    counts = Counter[int]()
    for (attack, ways), (defence, more) in product(*(_rolls(n, sides).items() for n in (attack_dice, defence_dice))):
        counts[dice_damage(attack, defence, edge)] += ways * more
    return {damage: count / counts.total() for damage, count in sorted(counts.items())}


def _rolls(dice: int, sides: int) -> Counter[tuple[int, ...]]:
    """In how many ways some dice give each of the results that are compared."""
    if not dice:
        return Counter([()])
    rolls = Counter[tuple[int, ...]]()
    for (highest, ways), face in product(_rolls(dice - 1, sides).items(), range(1, sides + 1)):
        rolls[_highest((*highest, face))] += ways
    return rolls


def _highest(dice: Sequence[int]) -> tuple[int, ...]:
    return tuple(sorted(dice, reverse=True)[:_COMPARED])


def defend(resolver: Resolver, duel: Duel, answer: Defend) -> None:
    seat, attacker, defender = duel.defender, resolver[duel.attacker], resolver[duel.defender]
    rules, dodges = resolver.circus.rules, answer != STAND
    refuse(why_not_answer(rules, defender, answer))
    if dodges:
        resolver.update(
            chariots=put(resolver.race.chariots, seat, dodged(resolver.circus, resolver.race, seat, answer))
        )
        resolver.tell(Dodged(seat, answer.answer, answer.side, defender.pose, resolver[seat].pose, rules.dodge_wear))
    attack, defence = (resolver.dice.rolls(count, rules.die_sides) for count in dice_counts(rules, dodges))
    edge = driver_edge(rules, attacker.faction, defender.faction) if dodges else 0
    damage = dice_damage(attack, defence, edge)
    weight = weight_bonus(rules, attacker.faction, defender.faction) if damage else 0
    damage += weight
    point = (attacker.pose.x + defender.pose.x) / 2, (attacker.pose.y + defender.pose.y) / 2
    better = None if not edge else duel.attacker if edge > 0 else seat
    resolver.tell(
        Attacked(duel.attacker, seat, duel.part, answer.answer, point, attack, defence, better, weight, damage)
    )
    if damage and duel.part == "horses":
        hurt_horses(resolver, seat, damage)
    elif damage:
        damage_wheel(resolver, seat, duel.wheel, damage, by=duel.attacker)
