"""The options that are amounts: one for each number in the rules. Their defaults are the first edition's."""

from auriga.core.i18n import N_
from auriga.core.options import BEST_EDITION, Option
from auriga.games.chariots.actions import MOST_QUALITY
from auriga.games.chariots.state import MOST_ROUNDS
from auriga.geometry.course.righting import USUAL_SEARCH
from auriga.geometry.templates import MOST_SIZES

DESIGNER_EDITION = "designer"

_FACTIONS = ("factions", "faction_points")


def _amount(
    key: str, default: int, least: int, most: int, label: str, help: str, *needs: str, mended: int | None = None
) -> Option:
    editions = {} if mended is None else {BEST_EDITION: mended, DESIGNER_EDITION: mended}
    return Option(key, default, label, help, range(least, most + 1), in_menu=False, editions=editions, needs=needs)


AMOUNTS = (
    # The sheet (A6, A22, A23).
    _amount("start_speed", 1, 1, MOST_SIZES, N_("Starting speed"), N_("Every chariot's speed on the grid.")),
    _amount("harness", 30, 0, 99, N_("Harness"), N_("The harness points that a chariot starts with.")),
    _amount("wheel_points", 10, 1, 30, N_("Wheels"), N_("The points that each wheel starts with.")),
    _amount(
        "laming_damage", 7, 1, 30, N_("Laming damage"), N_("The damage that makes horses go less far."), "lame_lengths"
    ),
    _amount("lame_lengths", 1, 0, 3, N_("Hurt horses"), N_("The lengths that hurt horses lose on every move.")),
    _amount(
        "wheel_die", 10, 2, 30, N_("Wheel die"), N_("The sides of the die that a damaged wheel rolls."), "crack_damage"
    ),
    _amount(
        "crack_damage", 1, 0, 10, N_("Cracked wheel"), N_("What a wheel loses if its die shows more than it has left.")
    ),
    # Orders (A7).
    _amount("urge_wear", 1, 0, 20, N_("Urging's wear"), N_("The harness points that urging costs.")),
    _amount("urge_lengths", 1, 1, 5, N_("Urging's gain"), N_("The lengths that urging adds to a move.")),
    _amount("whip_wear", 3, 0, 20, N_("Whip's wear"), N_("The harness points that the whip costs."), "most_whip"),
    _amount("most_whip", 2, 0, 3, N_("Whip's gain"), N_("The most speed that one whip adds.")),
    _amount("slow_wear", 0, 0, 20, N_("Slowing's wear"), N_("The harness points that slowing costs.")),
    _amount(
        "most_slow", 2, 0, 3, N_("Slowing on a straight"), N_("The most speed that slowing takes off on a straight.")
    ),
    _amount(
        "most_curve_slow", 1, 0, 3, N_("Slowing on a curve"), N_("The most speed that slowing takes off on a curve.")
    ),
    # Manoeuvres (A8).
    _amount("line_wear", 1, 0, 20, N_("Changing line"), N_("The harness points that changing line costs.")),
    _amount("skid_wear", 5, 0, 20, N_("Skid's wear"), N_("The harness points that a skid costs.")),
    _amount("skid_slowing", 2, 0, 9, N_("Skid's slowing"), N_("The speed that a skid costs.")),
    _amount(
        "brake_wear", 2, 0, 20, N_("Braking's wear"), N_("The harness points that braking costs, for each section.")
    ),
    _amount("brake_slowing", 1, 0, 9, N_("Braking's slowing"), N_("The speed that braking costs, for each section.")),
    _amount(
        "most_brake", 2, 0, 4, N_("Braking on a straight"), N_("The most sections that braking takes off a straight.")
    ),
    _amount(
        "most_curve_brake", 1, 0, 4, N_("Braking on a curve"), N_("The most sections that braking takes off a curve.")
    ),
    # Bumps, crashes and the end (A14, A15, A17).
    _amount(
        "bump_wear",
        1,
        0,
        20,
        N_("Bump's wear"),
        N_("The harness points that a bump costs, as far as there are any."),
        mended=3,
    ),
    _amount("bump_slowing", 1, 0, 9, N_("Bump's slowing"), N_("The speed that a bump costs.")),
    _amount(
        "shunt_distance",
        10,
        1,
        60,
        N_("Shunt's distance"),
        N_("Millimetres that a square shunt knocks an equal, for each point of speed."),
        "shunts",
    ),
    _amount(
        "crash_damage", 1, 0, 10, N_("Crash's damage"), N_("The damage to a wheel in a crash, for each point of speed.")
    ),
    _amount("crash_speed", 1, 1, MOST_SIZES, N_("Speed after a crash"), N_("The speed that a crash leaves, at most.")),
    _amount(
        "jam_distance",
        30,
        0,
        120,
        N_("Jam"),
        N_("A bump within so many millimetres of a move's start sets the chariot right."),
    ),
    _amount(
        "righting_clearance",
        USUAL_SEARCH.clearance,
        0,
        60,
        N_("Room when set right"),
        N_("Millimetres left clear round a chariot that is set right."),
    ),
    _amount(
        "righting_step",
        USUAL_SEARCH.step,
        2,
        30,
        N_("Rings when set right"),
        N_("Millimetres between the rings on which a clear spot is sought."),
    ),
    _amount(
        "righting_spots",
        USUAL_SEARCH.spots,
        4,
        48,
        N_("Spots when set right"),
        N_("The spots that are tried on each ring."),
    ),
    _amount(
        "righting_lengths",
        USUAL_SEARCH.lengths,
        0,
        10,
        N_("Reach when set right"),
        N_("The lengths within which a clear spot is sought."),
    ),
    _amount("most_rounds", 200, 1, MOST_ROUNDS, N_("Round limit"), N_("After so many rounds, nobody wins.")),
    # Attacks (A18 to A21).
    _amount(
        "first_attack_round", 2, 1, MOST_ROUNDS, N_("First attack"), N_("The first round in which chariots may attack.")
    ),
    _amount(
        "level_angle", 45, 0, 90, N_("Level angle"), N_("Degrees by which the headings of level chariots may differ.")
    ),
    _amount("flank_width", 30, 5, 120, N_("Flank zone"), N_("The width of a flank zone, in millimetres.")),
    _amount("pivot_wear", 1, 0, 20, N_("Pivot's wear"), N_("The harness points that a pivot costs."), "most_pivot"),
    _amount(
        "most_pivot",
        30,
        0,
        90,
        N_("Pivot's angle"),
        N_("The most degrees that a chariot may pivot in order to attack."),
    ),
    _amount(
        "dodge_wear", 2, 0, 20, N_("Dodge's wear"), N_("The harness points that a defender pays to brake or evade.")
    ),
    _amount(
        "dodge_slowing", 1, 0, 9, N_("Dodge's slowing"), N_("The speed that a defender loses by braking or evading.")
    ),
    _amount(
        "dodge_lengths", 1, 0, 3, N_("Defender's braking"), N_("The lengths that a defender goes back when it brakes.")
    ),
    _amount(
        "evade_widths",
        1,
        0,
        3,
        N_("Defender's evading"),
        N_("The widths that a defender goes sideways when it evades."),
    ),
    _amount(
        "attack_dice", 3, 1, 10, N_("Attack dice"), N_("The attacker's dice against a defender that brakes or evades.")
    ),
    _amount("defence_dice", 2, 1, 10, N_("Defence dice"), N_("The dice of a defender that brakes or evades.")),
    _amount(
        "standing_dice",
        1,
        1,
        10,
        N_("Unanswered attack"),
        N_("The dice against a defender that does nothing; the highest is the damage."),
    ),
    _amount("die_sides", 6, 2, 20, N_("Sides of the dice"), N_("The sides of the attack and defence dice.")),
    # Factions (A24).
    _amount(
        "faction_points",
        4,
        0,
        16,
        N_("Faction points"),
        N_("The points that each player may spend on qualities."),
        "factions",
    ),
    _amount(
        "most_quality",
        2,
        1,
        MOST_QUALITY,
        N_("Most on a quality"),
        N_("The most points that one quality may take."),
        *_FACTIONS,
    ),
    _amount("driver_bonus", 1, 0, 5, N_("Better driver"), N_("What the better driver adds to each die."), *_FACTIONS),
    _amount(
        "driver_slide",
        5,
        0,
        30,
        N_("Driver's slide"),
        N_("Millimetres more slide for each point of driver."),
        *_FACTIONS,
    ),
    _amount(
        "driver_tilt", 5, 0, 15, N_("Driver's tilt"), N_("Degrees more tilt for each point of driver."), *_FACTIONS
    ),
    _amount(
        "horses_extra",
        30,
        0,
        60,
        N_("Horses' extra"),
        N_("Millimetres more on a straight for each point of horses."),
        *_FACTIONS,
    ),
    _amount(
        "chariot_damage",
        1,
        0,
        5,
        N_("Heavier chariot"),
        N_("What a heavier attacker adds to any damage that it does."),
        *_FACTIONS,
    ),
    _amount(
        "chariot_mass",
        25,
        0,
        200,
        N_("Chariot's mass"),
        N_("Percent more mass in a shunt for each point of chariot."),
        *_FACTIONS,
        "shunts",
    ),
    _amount(
        "harness_points",
        6,
        0,
        30,
        N_("Stronger harness"),
        N_("Harness points more for each point of harness."),
        *_FACTIONS,
    ),
)
