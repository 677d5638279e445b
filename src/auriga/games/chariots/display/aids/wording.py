"""Prices, obstacles and prospects in words."""

from auriga.core.i18n import _, pgettext
from auriga.games.chariots.display.aids.outlook import Prospect
from auriga.games.chariots.rules.explanations import cost_words
from auriga.games.chariots.rules.rulebook import Cost
from auriga.geometry.sweep import StoppedBy
from auriga.scene.page import Label


def it_costs(cost: Cost) -> str:
    return _("It costs {cost}.", cost=cost_words(cost))


def hits(stopped_by: StoppedBy) -> str:
    return {
        "edge": _("It hits the outer wall."),
        "spina": _("It hits the spina."),
        "obstacle": _("It hits an obstacle."),
        "chariot": _("It hits another chariot."),
    }[stopped_by]


def verdict(prospect: Prospect) -> Label:
    """A word or two, which fit under an order's icon."""
    line = prospect.line
    if line is None:
        return Label(pgettext("prospect", "Crash"), "bad")
    if line.finishes:
        return Label(pgettext("prospect", "Finish!"), "good")
    if prospect.is_dead_end:
        return Label(pgettext("prospect", "Dead end"), "bad")
    if prospect.is_astray:
        return Label(pgettext("prospect", "Off course"), "muted")
    if prospect.is_free:
        return Label(pgettext("prospect", "Clean"), "good")
    if line.cost.wear:
        return Label(pgettext("prospect", "+{wear} wear", wear=line.cost.wear), "accent")
    return Label(pgettext("prospect", "−{slowed} speed", slowed=line.cost.slowed), "accent")
