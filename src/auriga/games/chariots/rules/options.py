"""The options: the editions, the switches, and then the amounts."""

from auriga.core.i18n import N_
from auriga.core.options import BEST_EDITION, Option, edition_option
from auriga.games.chariots.rules.amounts import AMOUNTS, DESIGNER_EDITION

OPTIONS = (
    edition_option(designer=N_("designer's")),
    Option(
        "factions",
        False,
        N_("Factions"),
        N_("The advanced game: each player spends points on driver, horses, chariot and harness."),
        needs=("faction_points",),
    ),
    Option(
        "tabletop",
        False,
        N_("Judge by eye"),
        N_("Name the manoeuvre before laying the template, with no preview and no taking back."),
        editions={DESIGNER_EDITION: True},
    ),
    Option(
        "key",
        "free",
        N_("Tilt"),
        N_("A template tilts by any angle up to the key's steeper arm, or only by the arms' own angles."),
        {"free": N_("any angle"), "arms": N_("arms only")},
        editions={DESIGNER_EDITION: "arms"},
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
    Option(
        "attack_abreast",
        False,
        N_("Attack abreast"),
        N_("A chariot must be abreast of a rival, before any pivot, to attack it."),
        in_menu=False,
        editions={BEST_EDITION: True, DESIGNER_EDITION: True},
    ),
    Option(
        "urge_alone",
        False,
        N_("Urge alone"),
        N_("A chariot that urges its horses cannot also tilt the template."),
        in_menu=False,
        editions={DESIGNER_EDITION: True},
    ),
    Option(
        "race_on",
        False,
        N_("Race on"),
        N_("Once the race is won, it goes on until every person has finished or is wrecked."),
        editions={BEST_EDITION: True},
    ),
    *AMOUNTS,
)
