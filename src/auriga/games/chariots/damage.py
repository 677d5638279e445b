"""Hurt horses and broken wheels (A22, A23)."""

from auriga.core.values import put
from auriga.games.chariots.events import HorsesHurt, WheelDamaged, Wrecked
from auriga.games.chariots.turn import Turn
from auriga.geometry.pose import TOUCH, Point, Pose
from auriga.geometry.templates import SIDES, Side


def nearer_wheel(pose: Pose, point: Point) -> Side:
    """A15, A23: the wheel on the side of a point; dead centre, the left one."""
    return "right" if pose.local(point)[1] < -TOUCH else "left"


def hurt_horses(turn: Turn, seat: int, damage: int) -> None:
    before = turn[seat]
    turn.change(seat, horse_damage=before.horse_damage + damage)
    turn.tell(HorsesHurt(seat, damage, turn[seat].horse_damage, turn[seat].is_lame and not before.is_lame))


def damage_wheel(turn: Turn, seat: int, side: Side, damage: int, by: int | None = None) -> None:
    """A23: one blow, and its one roll."""
    left = max(turn[seat].wheel(side) - damage, 0)
    die = turn.dice.roll(10) if left else None
    cracked = die is not None and die > left
    left -= cracked
    turn.change(seat, wheels=put(turn[seat].wheels, SIDES.index(side), left))
    turn.tell(WheelDamaged(seat, side, damage, die, cracked, left))
    if not left:
        turn.change(seat, status="wrecked", on_table=turn.circus.rules.wrecks == "stay")
        turn.update(wrecks=(*turn.race.wrecks, seat))
        turn.tell(Wrecked(seat, turn[seat].pose, by))
