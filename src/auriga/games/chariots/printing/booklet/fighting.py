"""The booklet on bumps, crashes, attacks and damage."""

from collections.abc import Iterator

from auriga.core.i18n import _, ngettext
from auriga.games.chariots.printing.booklet import diagrams
from auriga.games.chariots.rules.circus import Circus
from auriga.games.chariots.rules.rulebook import Rulebook
from auriga.scene.printing.typesetting import Block, heading, sentences


def collisions(circus: Circus, width: float) -> Iterator[Block]:
    """A13 to A15."""
    rules, size = circus.rules, circus.size
    yield sentences(
        width,
        _(
            "Your whole base travels along the template, and stops where it would first overlap a chariot or a wall. "
            "Touching stops nothing, and the template may lie over anything."
        ),
    )
    yield sentences(
        width,
        _(
            "Stopped by a chariot, you lose {speed} speed, and {wear} harness as far as you have any.",
            speed=rules.bump_slowing,
            wear=rules.bump_wear,
        ),
        _(
            "Push the other chariot away, by {distance:.3g} mm for each point of your speed.",
            distance=size.lengthwise(rules.shunt_distance),
        )
        * rules.shunts,
        _(
            "If you went less than {distance:.3g} mm, you are set right, along the spina.",
            distance=size.lengthwise(rules.jam_distance),
        )
        * bool(rules.jam_distance),
        lead=_("Bump."),
    )
    yield sentences(
        width,
        _(
            "Stopped by a wall, the wheel on that side (head on, the left) takes {damage} damage for each point of "
            "your speed. Your speed falls to {speed}, and you are set right, along that wall.",
            damage=rules.crash_damage,
            speed=rules.crash_speed,
        ),
        lead=_("Crash."),
    )
    yield sentences(
        width,
        _(
            "Face the way of the race, on the nearest spot that is {distance:.3g} mm clear of everything and gains "
            "no ground.",
            distance=size.sideways(rules.righting_clearance),
        ),
        lead=_("Setting right."),
    )


def attacks(circus: Circus, width: float) -> Iterator[Block]:
    """A18 to A21."""
    rules, size = circus.rules, circus.size
    yield heading(_("Attacks"), width)
    yield diagrams.picture(diagrams.attack(circus), width, 28)
    yield sentences(
        width,
        _(
            "From round {round}, straight after a move with no crash, you may attack once. Lay the flank zone along "
            "your side, and name a rival's horses or car that is in it (in the picture, only the car). Its heading "
            "must be within {angle}° of yours.",
            round=rules.first_attack_round,
            angle=rules.level_angle,
        ),
        _("An attack costs {wear} wear.", wear=rules.attack_cost) * bool(rules.attack_cost),
        _(
            "For {wear} wear you may first pivot on the dial, by up to {angle}°, hitting nothing.",
            wear=rules.pivot_wear,
            angle=rules.most_pivot,
        )
        * bool(rules.most_pivot),
        _("Before any pivot, neither may be wholly ahead of the other.") * rules.attack_abreast,
    )
    yield sentences(
        width,
        _(
            "For {wear} wear and {speed} speed, the defender goes {back:g} mm straight back or {aside:g} mm to "
            "either side, as far as there is room. You roll {attack}d{sides}, and the defender {defence}d{sides}. "
            "The damage is what your highest die beats theirs by; if they tie, compare the second highest.",
            wear=rules.dodge_wear,
            speed=rules.dodge_slowing,
            back=size.length * rules.dodge_lengths,
            aside=size.width * rules.evade_widths,
            attack=rules.attack_dice,
            defence=rules.defence_dice,
            sides=rules.die_sides,
        ),
        lead=_("If the defender dodges."),
    )
    yield sentences(
        width,
        ngettext(
            "You roll {n}d{sides}, and that is the damage.",
            "You roll {n}d{sides}, and the highest die is the damage.",
            rules.standing_dice,
            sides=rules.die_sides,
        ),
        lead=_("If the defender does nothing."),
    )


def damage(rules: Rulebook, width: float) -> Iterator[Block]:
    """A22, A23."""
    yield heading(_("Damage"), width)
    if rules.lame_lengths:
        text = _("With {damage} damage or more they are hurt, and every move is shorter.", damage=rules.laming_damage)
        yield sentences(width, text, lead=_("Horses."))
    yield sentences(
        width,
        _("An attack on the car hits the nearer wheel."),
        _(
            "After each blow to a wheel, roll 1d{sides}: if it shows more than the wheel has left, the wheel loses "
            "{damage} more.",
            sides=rules.wheel_die,
            damage=rules.crack_damage,
        )
        * bool(rules.crack_damage),
        _("A wheel at 0 wrecks the chariot, which stays where it is.")
        if rules.wrecks == "stay"
        else _("A wheel at 0 wrecks the chariot: take it off the table."),
        lead=_("Wheels."),
    )
