"""The game's things in the user's language."""

from auriga.core.i18n import N_, _, pgettext
from auriga.games.chariots.actions import Faction, Manoeuvre, Plan
from auriga.geometry.templates import Side, Template

_MANOEUVRES: dict[Manoeuvre, str] = {"keep_line": N_("keep line"), "change_line": N_("change line"), "skid": N_("skid")}
_QUALITIES = {
    "driver": N_("driver {points}"),
    "horses": N_("horses {points}"),
    "chariot": N_("chariot {points}"),
    "harness": N_("harness {points}"),
}


def manoeuvre_name(manoeuvre: Manoeuvre) -> str:
    return _(_MANOEUVRES[manoeuvre])


def order_name(plan: Plan) -> str:
    """
    >>> order_name(Plan("straight", "whip", 2))
    'whip +2'
    """
    match plan.order:
        case "hold":
            return pgettext("chariot order", "hold")
        case "urge":
            return pgettext("chariot order", "urge")
        case "whip":
            return pgettext("chariot order", "whip +{change}", change=plan.change)
        case "slow":
            return pgettext("chariot order", "slow −{change}", change=-plan.change)


def template_name(template: Template, size: int, side: Side | None = None) -> str:
    if template == "straight":
        return _("straight {size}", size=size)
    if side is None:
        return _("curve {size}", size=size)
    return _("left curve {size}", size=size) if side == "left" else _("right curve {size}", size=size)


def quality_name(quality: str, points: int) -> str:
    return _(_QUALITIES[quality], points=points)


def faction_name(faction: Faction) -> str:
    """
    >>> faction_name(Faction(driver=2, harness=1))
    'driver 2, harness 1'
    """
    parts = [quality_name(name, points) for name, points in zip(_QUALITIES, faction.qualities, strict=True) if points]
    return ", ".join(parts) or _("no qualities")
