"""How a template may be laid, and what that costs (A8 to A11)."""

from collections.abc import Iterator

from auriga.core.choices import Choice, Ranges
from auriga.core.i18n import _
from auriga.core.values import replace
from auriga.games.chariots.actions import Drive, Manoeuvre, NameManoeuvre, Plan
from auriga.games.chariots.rules.circus import Circus
from auriga.games.chariots.rules.factions import Limits, limits
from auriga.games.chariots.rules.resolver import why_not_pay
from auriga.games.chariots.rules.rulebook import Rulebook
from auriga.games.chariots.state import Chariot, Race
from auriga.geometry.path import Move
from auriga.geometry.templates import SIDES, ChariotSize, Side, Template

MANOEUVRES: dict[Template, tuple[Manoeuvre, ...]] = {
    "straight": ("keep_line", "change_line"),
    "curve": ("keep_line", "change_line", "skid"),
}
SLIDING: dict[Template, Manoeuvre] = {"straight": "keep_line", "curve": "change_line"}
TILTING: dict[Template, Manoeuvre] = {"straight": "change_line", "curve": "skid"}
TEMPLATE_SIDES: dict[Template, tuple[Side | None, ...]] = {"straight": (None,), "curve": SIDES}

_ROUNDING = 1e-6


def plan_of(chariot: Chariot) -> Plan:
    """The plan of a chariot that is about to move."""
    if chariot.plan is None:
        raise ValueError("this chariot has no plan")
    return chariot.plan


def manoeuvre_of(template: Template, drive: Drive, named: NameManoeuvre | None = None) -> Manoeuvre:
    """The one that was named, or else the cheapest that lets the template lie so."""
    if named is not None:
        return named.manoeuvre
    return TILTING[template] if drive.tilt else SLIDING[template] if drive.slide else "keep_line"


def move_of(rules: Rulebook, size: ChariotSize, chariot: Chariot, drive: Drive) -> Move:
    """A12: the geometry of a drive, longer for an urge (A7) and shorter for hurt horses (A22)."""
    plan = plan_of(chariot)
    lengths = rules.urge_lengths * (plan.order == "urge") - rules.lame_lengths * rules.is_lame(chariot)
    extra = drive.extra + size.length * lengths
    return Move(plan.template, chariot.speed, drive.side, drive.slide, drive.tilt, drive.straighten, drive.brake, extra)


def why_not_manoeuvre(rules: Rulebook, chariot: Chariot, manoeuvre: Manoeuvre, brake: int = 0) -> str | None:
    """Why a chariot may not make a manoeuvre, braking so many sections."""
    plan = plan_of(chariot)
    if manoeuvre not in MANOEUVRES[plan.template]:
        return _("Keep your line or change it; only a curve can skid.")
    if rules.urge_alone and plan.order == "urge" and manoeuvre == TILTING[plan.template]:
        return _("You urged your horses, so you cannot tilt the template.")  # A9
    if not isinstance(brake, int) or not 0 <= brake <= rules.brake_limit(plan.template):
        return _(
            "The most sections that you can brake are {straight} of a straight, and {curve} of a curve.",
            straight=rules.most_brake,
            curve=rules.most_curve_brake,
        )
    if brake > chariot.speed:
        return _("A template cannot lose more sections than it has.")
    return why_not_pay(chariot, rules.cost_of(manoeuvre, brake).wear)


def why_not_name(rules: Rulebook, chariot: Chariot, name: NameManoeuvre) -> str | None:
    return _why_not_side(plan_of(chariot).template, name.side) or why_not_manoeuvre(rules, chariot, name.manoeuvre)


def why_not_drive(circus: Circus, race: Race, seat: int, drive: Drive) -> str | None:
    chariot = race.chariots[seat]
    template = plan_of(chariot).template
    return (
        _why_not_side(template, drive.side)
        or _why_not_placed(template, limits(circus, chariot.faction), drive)
        or _why_not_as_named(template, race.named, drive)
        or why_not_manoeuvre(circus.rules, chariot, manoeuvre_of(template, drive, race.named), drive.brake)
    )


def _why_not_side(template: Template, side: Side | None) -> str | None:
    if side in TEMPLATE_SIDES[template]:
        return None
    return _("A curve must bend left or right.") if template == "curve" else _("A straight bends to neither side.")


def _why_not_placed(template: Template, most: Limits, drive: Drive) -> str | None:
    # Each test is written so that NaN fails it.
    if not abs(drive.slide) <= most.slide + _ROUNDING:
        return _("The template slides {most:g} mm at most, either way.", most=most.slide)
    if not abs(drive.tilt) <= most.tilt + _ROUNDING:
        return _("The template tilts {most:g}° at most, either way.", most=most.tilt)
    if drive.slide and drive.tilt:
        return _("A template slides along the key or tilts against it, not both.")
    if drive.tilt and most.arms_only and all(abs(abs(drive.tilt) - arm) > _ROUNDING for arm in most.arms):
        return _("The template must lie against an arm: {angles}.", angles=", ".join(f"{arm:g}°" for arm in most.arms))
    if drive.straighten and template == "curve":
        return _("A chariot cannot straighten after a curve.")
    if drive.extra and template == "curve":
        return _("Horses give their extra only on a straight.")
    if not 0 <= drive.extra <= most.extra + _ROUNDING:
        return _("Your horses give an extra of {most:g} mm at most.", most=most.extra)
    return None


def _why_not_as_named(template: Template, named: NameManoeuvre | None, drive: Drive) -> str | None:
    if named is None:
        return None
    if drive.side != named.side:
        return _("You named the other side.")
    if drive.slide and named.manoeuvre != SLIDING[template]:
        return _("The manoeuvre that you named does not slide the template.")
    if drive.tilt and named.manoeuvre != TILTING[template]:
        return _("The manoeuvre that you named does not tilt the template.")
    return None


def names(rules: Rulebook, chariot: Chariot) -> list[NameManoeuvre]:
    """The manoeuvres, each with its side, that a chariot can pay for."""
    template = plan_of(chariot).template
    every = (NameManoeuvre(each, side) for each in MANOEUVRES[template] for side in TEMPLATE_SIDES[template])
    return [name for name in every if why_not_name(rules, chariot, name) is None]


def drives(circus: Circus, race: Race, seat: int) -> Iterator[Choice]:
    """Every way that a chariot may lay its template."""
    chariot = race.chariots[seat]
    template, most = plan_of(chariot).template, limits(circus, chariot.faction)
    for name in [race.named] if race.named else names(circus.rules, chariot):
        for brake in range(circus.rules.brake_limit(template) + 1):
            if why_not_manoeuvre(circus.rules, chariot, name.manoeuvre, brake) is None:
                yield from _placements(template, name.manoeuvre, most, Drive(name.side, brake=brake))


def _placements(template: Template, manoeuvre: Manoeuvre, most: Limits, plain: Drive) -> Iterator[Choice]:
    extra = {"extra": (0.0, most.extra)} if template == "straight" and most.extra else {}
    if manoeuvre == SLIDING[template]:
        yield Ranges(plain, {"slide": (-most.slide, most.slide), **extra})
    elif manoeuvre == TILTING[template]:
        for drive in (plain, replace(plain, straighten=True)) if template == "straight" else (plain,):
            if most.arms_only:
                tilted = (replace(drive, tilt=way * arm) for arm in most.arms for way in (1, -1))
                yield from (Ranges(each, extra) if extra else each for each in tilted)
            else:
                yield Ranges(drive, {"tilt": (-most.tilt, most.tilt), **extra})
    else:
        yield plain
