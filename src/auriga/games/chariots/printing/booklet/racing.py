"""The booklet on the race, its rounds and the factions."""

from collections.abc import Iterator

from auriga.core.i18n import _, capitalised, ngettext
from auriga.games.chariots.actions import Faction
from auriga.games.chariots.printing.paperwork import TEMPLATE_NAMES
from auriga.games.chariots.rules.circus import Circus
from auriga.games.chariots.rules.factions import limits
from auriga.games.chariots.rules.manoeuvres import MANOEUVRES, SLIDING, TILTING
from auriga.games.chariots.rules.planning import every_plan
from auriga.games.chariots.rules.rulebook import Cost, Rulebook
from auriga.games.chariots.rules.words import manoeuvre_name, order_name
from auriga.scene.printing.typesetting import Block, heading, sentences, step, table
from auriga.scene.shapes import Align

_ORDERS: tuple[tuple[float, Align], ...] = ((0.3, "left"), (0.5, "left"), (0.2, "centre"))
_MANOEUVRES: tuple[tuple[float, Align], ...] = ((0.42, "left"), (0.2, "left"), (0.19, "centre"), (0.19, "centre"))


def the_race(circus: Circus, players: int, width: float) -> Iterator[Block]:
    rules = circus.rules
    yield sentences(
        width,
        ngettext(
            "The first chariot to complete {n} lap wins.",
            "The first chariot to complete {n} laps wins.",
            circus.arena.laps,
        ),
        _(
            "A lap ends when your centre crosses the line forwards; crossing at the start does not count, and "
            "crossing backwards takes a lap off."
        ),
        _(
            "Finishers leave the table, and the round is played out. The last chariot still running also wins; after "
            "round {rounds}, nobody does.",
            rounds=rules.most_rounds,
        ),
    )
    yield sentences(
        width,
        ngettext("This set is for {n} player.", "This set is for {n} players.", players),
        _("You need pencils, and dice: {dice}.", dice=_dice_needed(rules)),
        _(
            "Draw lots for the starting places. Each takes a chariot, a sheet and the tokens of one colour, and "
            "starts with speed {speed}, {harness} harness and {wheel} points in each wheel.",
            speed=rules.start_speed,
            harness=rules.harness,
            wheel=rules.wheel_points,
        ),
    )
    yield sentences(
        width,
        _(
            "Costs are paid in wear, by crossing off harness. You may choose only what you can pay for. A length is "
            "a chariot's, {length:g} mm.",
            length=circus.size.length,
        ),
    )


def _dice_needed(rules: Rulebook) -> str:
    fighting = f"{max(rules.attack_dice + rules.defence_dice, rules.standing_dice)}d{rules.die_sides}"
    return f"{fighting} + 1d{rules.wheel_die}" if rules.crack_damage else fighting


def a_round(rules: Rulebook, width: float) -> Iterator[Block]:
    """A7 to A9, A11."""
    yield heading(_("A round"), width)
    text = _(
        "Everyone lays a token face down: a straight or a curve, with an order. Show them together, pay, and change "
        "your speed, which stays from 1 to {top}.",
        top=rules.top_speed,
    )
    yield step(1, text, width, _("Plan."))
    orders: dict[tuple[str, int], list[str]] = {}
    for plan in every_plan(rules):
        orders.setdefault((order_name(plan), rules.order_wear(plan.order)), []).append(_(TEMPLATE_NAMES[plan.template]))
    rows = [(capitalised(name), ", ".join(kinds), str(wear)) for (name, wear), kinds in orders.items()]
    yield from table((_("Order"), _("Template"), _("Wear")), rows, _ORDERS, width)
    yield sentences(width, _("Urging takes you further in this move alone. The whip and slowing change your speed."))
    choice = (
        _("Name your manoeuvre and a curve's side, and pay, before you lay anything.")
        if rules.tabletop
        else _("You may try the template before you choose a manoeuvre and a curve's side, and pay.")
    )
    text = _(
        "In the order of the race as the round began, the leader first, drive the template whose number is your "
        "speed. In a tie, the one nearer the spina leads."
    )
    yield step(2, f"{text} {choice}", width, _("Move."))
    yield from table((_("Manoeuvre"), _("Laid"), _("Wear"), _("Speed")), list(_manoeuvres(rules)), _MANOEUVRES, width)
    yield sentences(
        width,
        _(
            "Braking goes with any manoeuvre, and may be decided once the template is down. The most sections that "
            "you can leave off are {straight} of a straight, and {curve} of a curve.",
            straight=rules.most_brake,
            curve=rules.most_curve_brake,
        ),
        _("If you urged, you may not tilt.") * rules.urge_alone,
    )
    yield step(
        3,
        _("When all have moved, take off the speed that each has lost this round, down to 1 at the least."),
        width,
        _("Slow down."),
    )


def _manoeuvres(rules: Rulebook) -> Iterator[tuple[str, ...]]:
    def cells(cost: Cost) -> tuple[str, str]:
        return str(cost.wear), f"−{cost.slowed}" if cost.slowed else ""

    for template, manoeuvres in MANOEUVRES.items():
        for each in manoeuvres:
            laid = (
                _("slid") if each == SLIDING[template] else _("tilted") if each == TILTING[template] else _("centred")
            )
            yield f"{_(TEMPLATE_NAMES[template])}: {manoeuvre_name(each)}", laid, *cells(rules.cost_of(each))
    yield _("Braking, each section"), "", *cells(rules.brake)


def factions(circus: Circus, width: float) -> Iterator[Block]:
    """A24."""
    rules, one = circus.rules, limits(circus, Faction(horses=1))
    yield heading(_("Factions"), width)
    yield sentences(
        width,
        _(
            "Once the places are drawn, each in turn spends up to {points} points, with {most} at most on a quality.",
            points=rules.faction_points,
            most=rules.most_quality,
        ),
    )
    yield sentences(
        width,
        _(
            "Use the key marked with your points, if there is one. Against a dodge, the better driver of the two "
            "adds {bonus} to each die.",
            bonus=rules.driver_bonus,
        ),
        lead=_("Driver."),
    )
    yield sentences(
        width,
        _("Each point lets you go up to {extra:.3g} mm further on a straight.", extra=one.extra),
        lead=_("Horses."),
    )
    yield sentences(
        width,
        _("An attacker with more points adds {damage} to any damage that it does.", damage=rules.chariot_damage),
        lead=_("Chariot."),
    )
    yield sentences(
        width, _("Each point gives {points} more: the pale boxes.", points=rules.harness_points), lead=_("Harness.")
    )
