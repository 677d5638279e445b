"""The rules in brief, with pictures, and the game's words. The lessons' briefings take their paragraphs from here."""

from auriga.core.i18n import _
from auriga.games.chariots.display import diagrams
from auriga.games.chariots.rules import explanations
from auriga.games.chariots.rules.circus import Circus
from auriga.games.chariots.rules.rulebook import Rulebook
from auriga.scene.page import Block, Heading, Label, Picture


def guide(circus: Circus) -> tuple[Block, ...]:
    rules, is_anticlockwise = circus.rules, circus.arena.sense > 0
    way = _("Drive anticlockwise round the spina.") if is_anticlockwise else _("Drive clockwise round the spina.")
    rounds = _(
        "The first to complete the laps wins. Each round, all plan in secret: a straight or a curve, and an order. "
        "Then the chariots move one by one, the leader first."
    )
    return (
        Heading(_("The race")),
        diagrams.plates(diagrams.pieces(), diagrams.turn()),
        Label(f"{way} {rounds}"),
        on_templates(),
        Label(explanations.speed(rules)),
        on_orders(rules),
        Heading(_("Laying the template")),
        diagrams.plates(diagrams.slide(), diagrams.tilt()),
        Label(explanations.manoeuvres(rules)),
        diagrams.plates(diagrams.brake(), *([] if rules.tabletop else [diagrams.colours_of_lines()])),
        on_braking(rules),
        *([] if rules.tabletop else [on_looking_ahead()]),
        Heading(_("Bumps and crashes")),
        Label(explanations.collisions(rules)),
        Label(explanations.wheels(rules)),
        Heading(_("Attacks")),
        attack_plates(rules),
        on_attacks(rules),
        Heading(_("The words")),
        *map(Label, _glossary()),
    )


def on_templates() -> Label:
    return Label(
        _(
            "You move along a template: a strip, straight or curved. It begins at the key, "
            "the bronze U at your horses' noses, and you stop with your tail at its far end."
        )
    )


def on_orders(rules: Rulebook) -> Label:
    orders = _(
        "Hold keeps your speed, Whip raises it, Slow lowers it, and Urge lengthens one move. Only a straight takes the "
        "whip or an urge."
    )
    return _paragraph(orders, explanations.order_costs(rules))


def on_braking(rules: Rulebook) -> Label:
    return _paragraph(_("Braking leaves sections off the template's end."), explanations.braking(rules))


def on_looking_ahead() -> Label:
    return Label(
        _(
            "Each round you choose an order on your sheet. The word under it tells whether it has a clean line, which "
            "touches no wall, and at what price. A disc with its speed shows where that line ends. The tinted sand is "
            "where the chosen template can reach. A pale chariot shows where you would stop, and the arrows beyond it "
            "show what would be open next round."
        )
    )


def attack_plates(rules: Rulebook) -> Picture:
    return diagrams.plates(diagrams.flanks(), diagrams.dice(rules.attack_dice, rules.defence_dice, rules.die_sides))


def on_attacks(rules: Rulebook) -> Label:
    car = _("Damage to the car goes to the nearer wheel.")
    return _paragraph(explanations.attacks(rules), explanations.hurt_horses(rules), car)


def _paragraph(*sentences: str) -> Label:
    return Label(" ".join(sentences))


def _glossary() -> tuple[str, ...]:
    return (
        _("Spina: the long island in the middle, which you race round."),
        _("Template: the strip that you drive along. Its sections are the parts that braking leaves off."),
        _("Key: the bronze U at your nose. The template slides along its base, or tilts towards an arm."),
        _("Order: what you tell your horses as you plan: hold, urge, whip or slow."),
        _("Harness: your store of points for the whole race. Wear is what you spend of it."),
        _("Clean line: a way to lay the template that touches nothing."),
        _("Dead end: an order whose clean lines all lead to a crash next round."),
        _("Off course: an order whose clean lines leave you facing across the track, or back."),
        _("Set right: after a crash, your chariot is turned along the wall and moved clear of it."),
        _("Pivot: a small turn on the spot, which brings a rival beside you within reach."),
        _("Length: that of one chariot, horses and car together."),
    )
