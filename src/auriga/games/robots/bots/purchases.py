"""What a bot buys."""

from auriga.games.robots.actions import Buy
from auriga.games.robots.rules.shop import purchases
from auriga.games.robots.rules.turns import RECHARGE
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
    "pressor_beam": 4,
    "sandbox_routine": 4,
    "memory_stick": 3.2,
    "scrambler": 3.2,
    "tractor_beam": 2.6,
    "defrag_gizmo": 2.4,
    "boink": 2.2,
    "refresh": 2.1,
    "crab_legs": 2,
    "mini_howitzer": 1.8,
    "speed_routine": 1.3,
    "rear_laser": 1.2,
    "zoop": 1.1,
    "spam_blocker": 1,
    "double_barrel_laser": 0.9,
    "weasel_routine": 0.9,
    "recompile": 0.9,
    "memory_swap": 0.8,
    "hack": 0.8,
    "brakes": 0.7,
    "reboot": 0.6,
    "repeat_routine": 0.6,
    "rail_gun": 0.5,
    "ramming_gear": 0.3,
}
"""For the expert: an estimate of the cards that each gains on the rivals in a race. The others gain next to nothing."""
_LONG_RACE = 28
"""The cards to go for which a lasting upgrade gains that much."""
_RESERVE = 3
"""The energy that buys most good upgrades, should one turn up."""
_RESERVE_WORTH, _SURPLUS_WORTH = 0.4, 0.15
"""The cards that one energy is worth, within the reserve and beyond it."""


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
    """What lasts is worth less, the fewer cards the leader has to go, and so is energy that is kept."""
    me, share_left = view.me, to_go / _LONG_RACE

    def gain(upgrade: Upgrade | None) -> float:
        if upgrade is None:
            return 0
        lasts = upgrade in PERMANENT or upgrade in ROUTINES
        return GAINS.get(upgrade, 0) * (share_left if lasts else 1)

    def worth(buy: Buy) -> float:
        energy = me.energy - (UPGRADES[buy.upgrade].cost if buy.upgrade else 0) + RECHARGE * (buy.upgrade == "recharge")
        kept = _RESERVE_WORTH * min(energy, _RESERVE) + _SURPLUS_WORTH * max(energy - _RESERVE, 0)
        return gain(buy.upgrade) - gain(buy.discard) + kept * share_left

    return max([Buy(), *purchases(view.shop, me.energy, me.upgrades)], key=worth)
