"""The forty upgrades (R32). Their effects are in `rules/`, each in the window where it is used."""

from typing import Literal, NamedTuple

from auriga.core.i18n import N_, _
from auriga.games.robots.rules.cards import Card

Upgrade = Literal[
    "admin_privilege", "blue_screen_of_death", "brakes", "cache_memory", "corruption_wave", "crab_legs",
    "deflector_shield", "defrag_gizmo", "double_barrel_laser", "firewall", "hover_unit", "memory_stick",
    "mini_howitzer", "modular_chassis", "pressor_beam", "rail_gun", "ramming_gear", "rear_laser", "scrambler",
    "side_arms", "teleporter", "tractor_beam", "trojan_needler", "virus_module", "boink", "hack", "manual_sort",
    "memory_swap", "reboot", "recharge", "recompile", "refresh", "spam_blocker", "zoop", "energy_routine",
    "repeat_routine", "speed_routine", "weasel_routine", "sandbox_routine", "spam_folder_routine",
]  # fmt: skip

MOST_OF_A_KIND = 3


class UpgradeCard(NamedTuple):
    name: str
    cost: int
    rule: str


PERMANENT: dict[Upgrade, UpgradeCard] = {
    "admin_privilege": UpgradeCard(N_("Admin Privilege"), 3, N_("Once a round, you may go first in a register.")),
    "blue_screen_of_death": UpgradeCard(
        N_("Blue Screen of Death"),
        4,
        N_("When you hit or push an adjacent robot, you may deal a Worm in place of 1 SPAM."),
    ),
    "brakes": UpgradeCard(N_("Brakes"), 3, N_("Your Move 1 may move nothing.")),
    "cache_memory": UpgradeCard(N_("Cache Memory"), 4, N_("You may put cards left in your hand on top of your deck.")),
    "corruption_wave": UpgradeCard(
        N_("Corruption Wave"), 4, N_("SPAM that you deal may go on top of the victim's deck.")
    ),
    "crab_legs": UpgradeCard(
        N_("Crab Legs"), 5, N_("Your Move 1 may go forward, one step sideways, and forward again.")
    ),
    "deflector_shield": UpgradeCard(
        N_("Deflector Shield"), 2, N_("Pay 1 energy: robot lasers do nothing to you for one register.")
    ),
    "defrag_gizmo": UpgradeCard(
        N_("Defrag Gizmo"), 5, N_("Once a round, get rid of a damage card in your hand and draw a card.")
    ),
    "double_barrel_laser": UpgradeCard(N_("Double Barrel Laser"), 2, N_("Your laser deals 1 more SPAM.")),
    "firewall": UpgradeCard(N_("Firewall"), 3, N_("You take no SPAM for rebooting.")),
    "hover_unit": UpgradeCard(N_("Hover Unit"), 1, N_("You cross pits, but fall if your move ends on one.")),
    "memory_stick": UpgradeCard(N_("Memory Stick"), 3, N_("You draw 10 cards each round.")),
    "mini_howitzer": UpgradeCard(
        N_("Mini Howitzer"),
        2,
        N_("Once a register, pay 1 energy: your hit deals 2 more SPAM and knocks the victim back."),
    ),
    "modular_chassis": UpgradeCard(
        N_("Modular Chassis"), 1, N_("When you push a robot, swap this for one of its permanent upgrades.")
    ),
    "pressor_beam": UpgradeCard(N_("Pressor Beam"), 3, N_("Your hit may knock the victim back one square.")),
    "rail_gun": UpgradeCard(N_("Rail Gun"), 2, N_("You may fire through walls and robots, hitting all in line.")),
    "ramming_gear": UpgradeCard(N_("Ramming Gear"), 2, N_("A robot that you push takes 1 SPAM.")),
    "rear_laser": UpgradeCard(N_("Rear Laser"), 2, N_("You may fire backwards as well.")),
    "scrambler": UpgradeCard(N_("Scrambler"), 3, N_("A robot that you hit has its next card replaced from its deck.")),
    "side_arms": UpgradeCard(N_("Side Arms"), 3, N_("You may shove a robot in your way to the left or right.")),
    "teleporter": UpgradeCard(
        N_("Teleporter"), 3, N_("Pay 1 energy to jump to the end of your move, swapping with any robot there.")
    ),
    "tractor_beam": UpgradeCard(
        N_("Tractor Beam"), 3, N_("Your hit may pull a victim that is not adjacent one square closer.")
    ),
    "trojan_needler": UpgradeCard(
        N_("Trojan Needler"), 3, N_("When you hit or push, 1 SPAM that you deal becomes a Trojan Horse.")
    ),
    "virus_module": UpgradeCard(N_("Virus Module"), 2, N_("A robot that you push takes a Virus.")),
}
TEMPORARY: dict[Upgrade, UpgradeCard] = {
    "boink": UpgradeCard(N_("Boink"), 1, N_("In your turn, take one step in any direction, without turning.")),
    "hack": UpgradeCard(N_("Hack"), 1, N_("After your card runs, run its action once more.")),
    "manual_sort": UpgradeCard(N_("Manual Sort"), 1, N_("Go first in a register, ahead of everyone.")),
    "memory_swap": UpgradeCard(N_("Memory Swap"), 1, N_("Draw 3 cards, then put any 3 on top of your deck.")),
    "reboot": UpgradeCard(N_("Reboot"), 1, N_("In your turn, reboot without taking damage.")),
    "recharge": UpgradeCard(N_("Recharge"), 0, N_("Gain 3 energy.")),
    "recompile": UpgradeCard(N_("Recompile"), 1, N_("Discard your hand and draw a new one.")),
    "refresh": UpgradeCard(N_("Refresh"), 2, N_("Run any move, turn or Again in place of this register's card.")),
    "spam_blocker": UpgradeCard(
        N_("SPAM Blocker"), 3, N_("Get rid of all the SPAM in your hand, and draw as many cards.")
    ),
    "zoop": UpgradeCard(N_("Zoop"), 1, N_("In your turn, face any direction.")),
    "energy_routine": UpgradeCard(N_("Energy Routine"), 3, N_("Add a card to your deck that gives 1 energy.")),
    "repeat_routine": UpgradeCard(N_("Repeat Routine"), 3, N_("Add a card to your deck that acts as Again.")),
    "speed_routine": UpgradeCard(N_("Speed Routine"), 3, N_("Add a card to your deck that acts as Move 3.")),
    "weasel_routine": UpgradeCard(N_("Weasel Routine"), 3, N_("Add a card to your deck that makes any turn.")),
    "sandbox_routine": UpgradeCard(
        N_("Sandbox Routine"), 5, N_("Add a card to your deck that makes any move or turn.")
    ),
    "spam_folder_routine": UpgradeCard(
        N_("SPAM Folder Routine"), 2, N_("Add a card to your deck that clears a SPAM from your discards.")
    ),
}
UPGRADES = PERMANENT | TEMPORARY

ROUTINES: dict[Upgrade, Card] = {
    "energy_routine": "energy_routine",
    "repeat_routine": "repeat_routine",
    "speed_routine": "speed_routine",
    "weasel_routine": "weasel_routine",
    "sandbox_routine": "sandbox_routine",
    "spam_folder_routine": "spam_folder",
}
"""The special card that each of these adds."""
ANY_TIME: tuple[Upgrade, ...] = ("recharge", *ROUTINES)
"""Used while programming, or in a turn."""


def upgrade_name(upgrade: Upgrade) -> str:
    return _(UPGRADES[upgrade].name)


def upgrade_rule(upgrade: Upgrade) -> str:
    return _(UPGRADES[upgrade].rule)


def of_its_kind(upgrade: Upgrade, held: tuple[Upgrade, ...]) -> tuple[Upgrade, ...]:
    """Those held that count against the same limit (R9)."""
    return tuple(other for other in held if (other in PERMANENT) == (upgrade in PERMANENT))
