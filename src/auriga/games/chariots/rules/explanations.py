"""The rules in a sentence or two each, with one rulebook's numbers, for the help and the tips."""

from auriga.core.i18n import _, ngettext
from auriga.games.chariots.actions import Order
from auriga.games.chariots.rules.rulebook import Cost, Rulebook


def cost_words(cost: Cost) -> str:
    """
    >>> cost_words(Cost(5, 2)), cost_words(Cost(1)), cost_words(Cost())
    ('5 wear and 2 speed', '1 wear', 'no wear')
    """
    wear, speed = _("{wear} wear", wear=cost.wear), _("{slowed} speed", slowed=cost.slowed)
    if cost.wear and cost.slowed:
        return _("{wear} and {speed}", wear=wear, speed=speed)
    return wear if cost.wear else speed if cost.slowed else _("no wear")


def order(rules: Rulebook, order: Order) -> str:
    """A7."""
    effects = {
        "hold": _("Keep your speed."),
        "urge": _("Keep your speed, and go {lengths} further.", lengths=_lengths(rules.urge_lengths)),
        "whip": _("Speed up, and take a longer template."),
        "slow": _("Slow down, and take a shorter template."),
    }
    cost = _("It costs {cost}.", cost=cost_words(Cost(rules.order_wear(order))))
    return _joined(effects[order], cost, _urging_alone(rules) if order == "urge" else "")


def speed(rules: Rulebook) -> str:
    """A2, A6."""
    return _(
        "Your speed, 1 to {top}, is the number of the template that you must use. Orders and manoeuvres cost wear, "
        "which comes out of your {harness} harness points and never comes back.",
        top=rules.top_speed,
        harness=rules.harness,
    )


def order_costs(rules: Rulebook) -> str:
    """A7."""
    urge, whip, slow = (cost_words(Cost(wear)) for wear in (rules.urge_wear, rules.whip_wear, rules.slow_wear))
    return _("Urging costs {urge}, the whip {whip}, and slowing {slow}.", urge=urge, whip=whip, slow=slow)


def manoeuvres(rules: Rulebook) -> str:
    """A8 to A10."""
    line, skid = cost_words(rules.cost_of("change_line")), cost_words(rules.cost_of("skid"))
    return _joined(
        _(
            "Sliding a straight is free; tilting it, or sliding a curve, costs {line}; tilting a curve is a skid, "
            "which costs {skid}.",
            line=line,
            skid=skid,
        ),
        _("A tilted template must lie against one of the key's arms.") if rules.key == "arms" else "",
        _urging_alone(rules),
        _("You name the manoeuvre first, and get no preview.") if rules.tabletop else "",
    )


def braking(rules: Rulebook) -> str:
    """A8."""
    if not (rules.most_brake or rules.most_curve_brake):
        return _("Nobody can brake.")
    return _("Each section left off costs {cost}.", cost=cost_words(rules.brake))


def collisions(rules: Rulebook) -> str:
    """A14, A15."""
    return _joined(
        _("Hitting a chariot stops you, and costs {cost}.", cost=cost_words(rules.bump)),
        _(
            "Hitting a wall or the spina does a wheel {damage} damage for each point of your speed, and drops you to "
            "speed {speed}. A wheel at 0 is a wreck.",
            damage=rules.crash_damage,
            speed=rules.crash_speed,
        ),
    )


def wheels(rules: Rulebook) -> str:
    """A23."""
    return _(
        "A damaged wheel rolls a die of {sides} sides. If that shows more than it has left, it loses {more} more.",
        sides=rules.wheel_die,
        more=rules.crack_damage,
    )


def attacks(rules: Rulebook) -> str:
    """A18 to A21."""
    standing = ngettext("one die", "the highest of {n} dice", rules.standing_dice)
    return _joined(
        _(
            "From round {round} on, end your move beside a rival, and you may attack its horses or its car.",
            round=rules.first_attack_round,
        ),
        _("It costs {cost}.", cost=cost_words(Cost(rules.attack_cost))) if rules.attack_cost else "",
        _(
            "A rival that does nothing takes {standing} as damage. One that dodges pays {cost}, and rolls {defence} "
            "against your {attack}: the damage is what your best die beats theirs by.",
            standing=standing,
            cost=cost_words(rules.dodge),
            defence=ngettext("{n} die", "{n} dice", rules.defence_dice),
            attack=rules.attack_dice,
        ),
    )


def pivot(rules: Rulebook) -> str:
    """A19."""
    cost = cost_words(Cost(rules.pivot_wear))
    return _("Turn on the spot before the blow, for {cost}. You keep the new heading.", cost=cost)


def hurt_horses(rules: Rulebook) -> str:
    """A22."""
    if not rules.lame_lengths:
        return _("Damage does not slow the horses.")
    lengths = _lengths(rules.lame_lengths)
    return _("Horses with {damage} damage move {lengths} less.", damage=rules.laming_damage, lengths=lengths)


def _urging_alone(rules: Rulebook) -> str:
    return _("After urging you cannot tilt.") if rules.urge_alone else ""


def _lengths(count: int) -> str:
    return ngettext("one length", "{n} lengths", count)


def _joined(*sentences: str) -> str:
    return " ".join(filter(None, sentences))
