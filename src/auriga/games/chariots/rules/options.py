"""The house rules."""

from typing import Literal

from auriga.core.i18n import N_
from auriga.core.options import Option, edition_option
from auriga.core.values import Value


class HouseRules(Value, frozen=True):
    """The options' settings, each with its type."""

    edition: str
    factions: bool
    tabletop: bool
    key: Literal["free", "arms"]
    shunts: bool
    wrecks: Literal["clear", "stay"]
    attack_cost: int
    driver_slide: int
    driver_tilt: int
    horses_extra: int
    chariot_mass: int
    harness_points: int


def _amount(key: str, default: int, most: int, label: str, help: str) -> Option:
    return Option(key, default, label, help, range(most + 1), in_menu=False)


OPTIONS = (
    edition_option(),
    Option(
        "factions",
        False,
        N_("Factions"),
        N_("The advanced game: each player spends 4 points on driver, horses, chariot and harness."),
    ),
    Option(
        "tabletop",
        False,
        N_("Judge by eye"),
        N_("Name the manoeuvre before laying the template, with no preview and no taking back."),
    ),
    Option(
        "key",
        "free",
        N_("Tilt"),
        N_("A template tilts by any angle up to the key's steeper arm, or only by the arms' own angles."),
        {"free": N_("any angle"), "arms": N_("arms only")},
    ),
    Option("shunts", False, N_("Shunts"), N_("A bump also knocks the chariot that is struck.")),
    Option(
        "wrecks",
        "clear",
        N_("Wrecks"),
        N_("A wrecked chariot is cleared at once, or stays as an obstacle."),
        {"clear": N_("are cleared"), "stay": N_("stay")},
    ),
    Option(
        "attack_cost", 0, N_("Attack cost"), N_("The harness points that each attack costs the attacker."), range(6)
    ),
    _amount("driver_slide", 5, 30, N_("Driver's slide"), N_("Millimetres more slide for each point of driver.")),
    _amount("driver_tilt", 5, 15, N_("Driver's tilt"), N_("Degrees more tilt for each point of driver.")),
    _amount(
        "horses_extra", 30, 60, N_("Horses' extra"), N_("Millimetres more on a straight for each point of horses.")
    ),
    _amount(
        "chariot_mass", 25, 200, N_("Chariot's mass"), N_("Percent more mass in a shunt for each point of chariot.")
    ),
    _amount("harness_points", 6, 30, N_("Stronger harness"), N_("Harness points more for each point of harness.")),
)
