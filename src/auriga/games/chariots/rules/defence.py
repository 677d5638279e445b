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
from auriga.games.chariots.rules.resolver import Cost, Resolver, refuse, why_not_pay
from auriga.games.chariots.state import Chariot, Duel, Race
from auriga.geometry.path import Leg
from auriga.geometry.pose import Pose
from auriga.geometry.templates import sign

STAND = Defend("nothing")
ANSWERS = (Defend("brake"), Defend("evade", "left"), Defend("evade", "right"), STAND)
DODGE = Cost(2, 1)
ATTACK_DICE, DEFENCE_DICE = 3, 2

_FACES = range(1, 7)


def why_not_answer(chariot: Chariot, answer: Defend) -> str | None:
    if answer not in ANSWERS:
        return _("Brake, evade to the left or right, or do nothing.")
    return None if answer == STAND else why_not_pay(chariot, DODGE.wear)


def answers(chariot: Chariot) -> list[Defend]:
    return [answer for answer in ANSWERS if why_not_answer(chariot, answer) is None]


def dodge_end(circus: Circus, race: Race, seat: int, answer: Defend) -> Pose:
    """A20: where an answer takes the defender. It stops harmlessly at whatever is in the way."""
    pose, size = race.chariots[seat].pose, circus.size
    if answer == STAND:
        return pose
    leg = Leg(-size.length) if answer.side is None else Leg(left=sign(answer.side) * size.width)
    return circus.sweeper.sweep(pose, leg, race.poses(without=seat)).end


def dodged(circus: Circus, race: Race, seat: int, answer: Defend) -> Chariot:
    """A defender that has braked or evaded, and paid for it."""
    chariot, end = race.chariots[seat], dodge_end(circus, race, seat, answer)
    laps, harness = chariot.laps + circus.course.line.crossings((chariot.pose, end)), chariot.harness - DODGE.wear
    return replace(chariot, pose=end, laps=laps, harness=harness, slowed=chariot.slowed + DODGE.slowed)


def driver_edge(attacker: Faction, defender: Faction) -> int:
    """A21: 1 if the attacker is the better driver, and -1 if the defender is."""
    return (attacker.driver > defender.driver) - (attacker.driver < defender.driver)


def weight_bonus(attacker: Faction, defender: Faction) -> int:
    """A21: what a heavier attacker adds to any damage done."""
    return int(attacker.chariot > defender.chariot)


def dice_damage(attack: Sequence[int], defence: Sequence[int], edge: int = 0) -> int:
    """A21: the highest dice decide, and on a tie the second highest. One die that meets none is the damage (A20).

    >>> dice_damage((6, 5, 1), (6, 2)), dice_damage((4, 4, 4), (5, 1)), dice_damage((4,), ())
    (3, 0, 4)
    """
    if not defence:
        return attack[0]
    pairs = zip(sorted(attack, reverse=True), sorted(defence, reverse=True), strict=False)
    return max(next(filter(None, (one + edge - other for one, other in pairs)), 0), 0)


def damage_odds(attacker: Faction, defender: Faction, dodges: bool) -> dict[int, float]:
    """The chance of each damage, before a wheel's own roll."""
    odds = _dice_odds(driver_edge(attacker, defender)) if dodges else dict.fromkeys(_FACES, 1 / len(_FACES))
    return {damage and damage + weight_bonus(attacker, defender): chance for damage, chance in odds.items()}


@cache
def _dice_odds(edge: int) -> dict[int, float]:
    rolls = product(product(_FACES, repeat=ATTACK_DICE), product(_FACES, repeat=DEFENCE_DICE))
    counts = Counter(dice_damage(attack, defence, edge) for attack, defence in rolls)
    return {damage: count / counts.total() for damage, count in sorted(counts.items())}


def defend(resolver: Resolver, duel: Duel, answer: Defend) -> None:
    seat, attacker, defender = duel.defender, resolver[duel.attacker], resolver[duel.defender]
    refuse(why_not_answer(defender, answer))
    if answer == STAND:
        attack, defence, edge = resolver.dice.rolls(1), resolver.dice.rolls(0), 0
    else:
        resolver.update(
            chariots=put(resolver.race.chariots, seat, dodged(resolver.circus, resolver.race, seat, answer))
        )
        resolver.tell(Dodged(seat, answer.answer, answer.side, defender.pose, resolver[seat].pose, DODGE.wear))
        attack, defence = resolver.dice.rolls(ATTACK_DICE), resolver.dice.rolls(DEFENCE_DICE)
        edge = driver_edge(attacker.faction, defender.faction)
    damage = dice_damage(attack, defence, edge)
    weight = weight_bonus(attacker.faction, defender.faction) if damage else 0
    damage += weight
    point = (attacker.pose.x + defender.pose.x) / 2, (attacker.pose.y + defender.pose.y) / 2
    better = {1: duel.attacker, -1: seat}.get(edge)
    resolver.tell(
        Attacked(duel.attacker, seat, duel.part, answer.answer, point, attack, defence, better, weight, damage)
    )
    if damage and duel.part == "horses":
        hurt_horses(resolver, seat, damage)
    elif damage:
        damage_wheel(resolver, seat, duel.wheel, damage, by=duel.attacker)
