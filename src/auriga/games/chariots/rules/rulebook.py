"""Every number and ruling of one race. The rules, the bots, the help and the printed set all read it."""

from collections.abc import Mapping
from typing import Literal, NamedTuple

import msgspec

from auriga.core.options import Setting
from auriga.core.values import Value
from auriga.games.chariots.actions import Manoeuvre, Order
from auriga.games.chariots.state import Chariot
from auriga.geometry.level import Zones
from auriga.geometry.pose import Pose
from auriga.geometry.templates import USUAL_CHARIOT, Template, TemplateSet


class Cost(NamedTuple):
    wear: int = 0
    slowed: int = 0
    """The speed lost when the round ends."""


class Rulebook(Value, frozen=True, cache_hash=True):
    """The settings of the options, each of which `options.py` explains. Distances are for a 60 × 30 chariot."""

    top_speed: int
    """No option, but the number of sizes in the template set."""
    edition: str
    factions: bool
    tabletop: bool
    key: Literal["free", "arms"]
    shunts: bool
    wrecks: Literal["clear", "stay"]
    attack_abreast: bool
    urge_alone: bool
    race_on: bool
    # The sheet (A6, A22, A23).
    start_speed: int
    harness: int
    wheel_points: int
    laming_damage: int
    lame_lengths: int
    wheel_die: int
    crack_damage: int
    # Orders (A7).
    urge_wear: int
    urge_lengths: int
    whip_wear: int
    most_whip: int
    slow_wear: int
    most_slow: int
    most_curve_slow: int
    # Manoeuvres (A8).
    line_wear: int
    skid_wear: int
    skid_slowing: int
    brake_wear: int
    brake_slowing: int
    most_brake: int
    most_curve_brake: int
    # Bumps, crashes and the end (A14, A15, A17).
    bump_wear: int
    bump_slowing: int
    shunt_distance: int
    crash_damage: int
    crash_speed: int
    jam_distance: int
    righting_clearance: int
    righting_step: int
    righting_spots: int
    righting_lengths: int
    most_rounds: int
    # Attacks (A18 to A21).
    attack_cost: int
    first_attack_round: int
    level_angle: int
    flank_width: int
    pivot_wear: int
    most_pivot: int
    dodge_wear: int
    dodge_slowing: int
    dodge_lengths: int
    evade_widths: int
    attack_dice: int
    defence_dice: int
    standing_dice: int
    die_sides: int
    # Factions (A24).
    faction_points: int
    most_quality: int
    driver_bonus: int
    driver_slide: int
    driver_tilt: int
    horses_extra: int
    chariot_damage: int
    chariot_mass: int
    harness_points: int

    @classmethod
    def of(cls, options: Mapping[str, Setting], templates: TemplateSet) -> "Rulebook":
        """From options that have been settled."""
        return msgspec.convert({**options, "top_speed": templates.sizes[-1]}, cls)

    @property
    def zones(self) -> Zones:
        """A18."""
        return Zones(float(self.level_angle), self.flank_width / USUAL_CHARIOT.width)

    def new_chariot(self, pose: Pose) -> Chariot:
        """A6."""
        return Chariot(pose, self.start_speed, self.harness, wheels=(self.wheel_points, self.wheel_points))

    def is_lame(self, chariot: Chariot) -> bool:
        """A22: whether its horses go less far."""
        return chariot.horse_damage >= self.laming_damage

    def order_wear(self, order: Order) -> int:
        """A7. Holding is always free, so that a chariot with no harness still has a plan."""
        return {"hold": 0, "urge": self.urge_wear, "whip": self.whip_wear, "slow": self.slow_wear}[order]

    def cost_of(self, manoeuvre: Manoeuvre, brake: int = 0) -> Cost:
        """A8: of a manoeuvre, braking so many sections. Keeping the line is always free."""
        wear = {"keep_line": 0, "change_line": self.line_wear, "skid": self.skid_wear}[manoeuvre]
        slowed = self.skid_slowing if manoeuvre == "skid" else 0
        return Cost(wear + self.brake_wear * brake, slowed + self.brake_slowing * brake)

    def brake_limit(self, template: Template) -> int:
        """A8: the most sections that may be left off."""
        return self.most_brake if template == "straight" else self.most_curve_brake

    @property
    def brake(self) -> Cost:
        """A8: of each section."""
        return Cost(self.brake_wear, self.brake_slowing)

    @property
    def bump(self) -> Cost:
        """A14: its wear is paid as far as there is harness."""
        return Cost(self.bump_wear, self.bump_slowing)

    @property
    def dodge(self) -> Cost:
        """A20: of braking or evading."""
        return Cost(self.dodge_wear, self.dodge_slowing)
