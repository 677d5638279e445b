"""What a bot buys."""

from auriga.games.robots.actions import Buy
from auriga.games.robots.rules.shop import purchases
from auriga.games.robots.rules.upgrades import PERMANENT, ROUTINES, UPGRADES, Upgrade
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
GAINS: dict[Upgrade, float] = {
    "sandbox_routine": 2.2,
    "boink": 1.8,
    "pressor_beam": 1.7,
    "speed_routine": 1.5,
    "scrambler": 1.4,
    "refresh": 1.3,
    "memory_stick": 1.3,
    "zoop": 1.2,
    "rear_laser": 1.1,
    "tractor_beam": 0.9,
    "reboot": 0.8,
    "crab_legs": 0.7,
    "memory_swap": 0.6,
    "recompile": 0.6,
    "recharge": 0.6,
    "hack": 0.5,
    "ramming_gear": 0.4,
    "double_barrel_laser": 0.3,
    "rail_gun": 0.3,
}
"""For the expert: about how many cards it gains to buy each, and not save the energy. The others gain nothing."""
_LONG_RACE = 28
"""The cards to go for which a lasting upgrade gains that much."""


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


def shrewd_buy(view: RobotsView, to_go: float) -> Buy:
    """What lasts is worth less, the fewer cards the leader has to go."""

    def gain(upgrade: Upgrade | None) -> float:
        if upgrade is None:
            return 0
        lasts = upgrade in PERMANENT or upgrade in ROUTINES
        return GAINS.get(upgrade, 0) * (to_go / _LONG_RACE if lasts else 1)

    offers = [Buy(), *purchases(view.shop, view.me.energy, view.me.upgrades)]
    return max(offers, key=lambda buy: gain(buy.upgrade) - gain(buy.discard))
