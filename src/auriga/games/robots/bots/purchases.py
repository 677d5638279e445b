"""What a bot buys."""

from auriga.games.robots.actions import Buy
from auriga.games.robots.rules.shop import purchases
from auriga.games.robots.rules.upgrades import ROUTINES, UPGRADES, Upgrade
from auriga.games.robots.state import RobotsView

WORTH: dict[Upgrade, float] = dict.fromkeys(UPGRADES, 1.0) | {
    "crab_legs": 5,
    "memory_stick": 5,
    "brakes": 4.5,
    "pressor_beam": 4.5,
    "sandbox_routine": 4.5,
    "refresh": 4,
    "recharge": 4,
    "scrambler": 4,
    "speed_routine": 4,
    "tractor_beam": 3.5,
    "boink": 3.5,
    "hack": 3.5,
    "zoop": 3.5,
    "mini_howitzer": 3,
    "teleporter": 3,
    "weasel_routine": 3,
    "hover_unit": 2,
    "memory_swap": 2,
    "recompile": 2,
    "double_barrel_laser": 2,
    "rear_laser": 2,
    "rail_gun": 2,
    "defrag_gizmo": 2,
    "blue_screen_of_death": 2,
    "cache_memory": 2,
    "energy_routine": 0,
}
"""An estimate of what each upgrade is worth, in energy."""


def best_buy(view: RobotsView, checkpoints: int) -> Buy:
    me = view.me
    last_leg = me.checkpoints + 1 == checkpoints and view.round > 2

    def gain(buy: Buy) -> float:
        if buy.upgrade is None:
            return 0
        too_late = last_leg and buy.upgrade in ROUTINES
        worth = 0 if too_late else WORTH[buy.upgrade]
        return worth - 0.6 * UPGRADES[buy.upgrade].cost - (WORTH[buy.discard] if buy.discard else 0)

    return max([Buy(), *purchases(view.shop, me.energy, me.upgrades)], key=gain)
