"""The rules in brief."""

from auriga.core.i18n import _
from auriga.games.chariots.rules import explanations
from auriga.games.chariots.rules.rulebook import Rulebook
from auriga.geometry.arena.model import Arena
from auriga.scene.page import Block, Heading, Label


def guide(arena: Arena, rules: Rulebook) -> tuple[Block, ...]:
    way = _("Drive anticlockwise round the spina.") if arena.sense > 0 else _("Drive clockwise round the spina.")
    planning = _(
        "All plan in secret: a straight or a curve, and an order. Only on a straight can you speed up. Then "
        "the chariots move one by one, the leader first."
    )
    laying = _(
        "Drag the template along the key to slide it. Drag the gold handle, or turn the wheel, to tilt it. "
        "Click its last section to brake."
    )
    return (
        Heading(_("The race")),
        _paragraph(way, _("The first to complete the laps wins."), explanations.speed(rules)),
        Heading(_("Each round")),
        _paragraph(planning, explanations.order_costs(rules)),
        _paragraph(laying, explanations.braking(rules), explanations.manoeuvres(rules)),
        Heading(_("Bumps and crashes")),
        _paragraph(explanations.collisions(rules)),
        Heading(_("Attacks")),
        _paragraph(explanations.attacks(rules), explanations.hurt_horses(rules)),
    )


def _paragraph(*sentences: str) -> Label:
    return Label(" ".join(sentences))
