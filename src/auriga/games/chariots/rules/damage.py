"""Hurt horses and broken wheels (A22, A23)."""

from auriga.core.values import put
from auriga.games.chariots.events import HorsesHurt, WheelDamaged, Wrecked
from auriga.games.chariots.rules.resolver import Resolver
from auriga.games.chariots.rules.rulebook import Rulebook
from auriga.geometry.pose import TOUCH, Point, Pose
from auriga.geometry.templates import SIDES, Side


def nearer_wheel(pose: Pose, point: Point) -> Side:
    """A15, A23: the wheel on the side of a point; dead centre, the left one."""
    return "right" if pose.local(point)[1] < -TOUCH else "left"


def hurt_horses(resolver: Resolver, seat: int, damage: int) -> None:
    before, is_lame = resolver[seat], resolver.circus.rules.is_lame
    resolver.change(seat, horse_damage=before.horse_damage + damage)
    resolver.tell(
        HorsesHurt(seat, damage, resolver[seat].horse_damage, is_lame(resolver[seat]) and not is_lame(before))
    )


def chance_of_wreck(rules: Rulebook, wheel: int, damage: int) -> float:
    """A23: that a blow breaks a wheel which has so many points, by itself or with its roll."""
    if (left := wheel - damage) <= 0:
        return 1
    return max(1 - left / rules.wheel_die, 0) if damage and left <= rules.crack_damage else 0


def damage_wheel(resolver: Resolver, seat: int, side: Side, damage: int, by: int | None = None) -> None:
    """A23: one blow, and its one roll."""
    rules, left = resolver.circus.rules, max(resolver[seat].wheel(side) - damage, 0)
    die = resolver.dice.roll(rules.wheel_die) if left and rules.crack_damage else None
    cracked = die is not None and die > left
    left = max(left - rules.crack_damage * cracked, 0)
    resolver.change(seat, wheels=put(resolver[seat].wheels, SIDES.index(side), left))
    resolver.tell(WheelDamaged(seat, side, damage, die, cracked, left))
    if not left:
        resolver.change(seat, status="wrecked", on_table=rules.wrecks == "stay")
        resolver.update(wrecks=(*resolver.race.wrecks, seat))
        resolver.tell(Wrecked(seat, resolver[seat].pose, by))
