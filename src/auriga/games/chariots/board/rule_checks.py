"""Whether a design's options and templates make a game together, and which of the options can have no effect."""

from collections.abc import Mapping

from auriga.core.i18n import _
from auriga.core.options import FIRST_EDITION, Option, Setting, changed, idle_options, no_effect
from auriga.games.chariots.actions import Faction
from auriga.games.chariots.rules.options import OPTIONS
from auriga.games.chariots.rules.rulebook import Rulebook
from auriga.games.chariots.state import SLOWEST
from auriga.geometry.templates import TemplateSet

_MOST_TILT = 90

_NEEDS_EITHER = {
    "slow_wear": ("most_slow", "most_curve_slow"),
    "brake_wear": ("most_brake", "most_curve_brake"),
    "brake_slowing": ("most_brake", "most_curve_brake"),
}
_CHANGING_SPEED = ("most_whip", "most_slow", "skid_slowing")
_ATTACKING = (
    *("attack_cost", "attack_abreast", "level_angle", "flank_width", "pivot_wear", "most_pivot"),
    *("dodge_wear", "dodge_slowing", "dodge_lengths", "evade_widths", "laming_damage", "lame_lengths"),
    *("attack_dice", "defence_dice", "standing_dice", "die_sides", "driver_bonus", "chariot_damage"),
)


def why_unplayable(rules: Rulebook, templates: TemplateSet) -> list[str]:
    reasons = []
    if rules.start_speed > rules.top_speed:
        text = _("Rule start_speed: the templates go up to {top}, so no chariot can start at {speed}; lower it.")
        reasons.append(text.format(top=rules.top_speed, speed=rules.start_speed))
    tilt = max(templates.key.arms) + rules.driver_tilt * min(rules.most_quality, rules.faction_points)
    if rules.factions and tilt > _MOST_TILT:
        text = _("Rule driver_tilt: the best driver would tilt by {tilt:g}°, and the limit is {most}°; lower it.")
        reasons.append(text.format(tilt=tilt, most=_MOST_TILT))
    return reasons


def rule_warnings(options: Mapping[str, Setting], templates: TemplateSet) -> list[str]:
    rules = Rulebook.of(options, templates)
    idle = (no_effect(each.key, why) for each in changed(OPTIONS, options) if (why := _why_idle(each, options, rules)))
    return [*idle_options(OPTIONS, options), *idle, *_ramming(rules)]


def _why_idle(option: Option, options: Mapping[str, Setting], rules: Rulebook) -> str | None:
    """The settings that leave a changed option with no effect, where its `needs` do not tell."""
    key = option.key
    if not all(options[needed] for needed in option.needs):
        return None
    if key in _NEEDS_EITHER and not any(options[needed] for needed in _NEEDS_EITHER[key]):
        return ", ".join(f"{needed}=0" for needed in _NEEDS_EITHER[key])
    if key in _ATTACKING and rules.first_attack_round > rules.most_rounds:
        return f"first_attack_round={rules.first_attack_round}, most_rounds={rules.most_rounds}"
    if key in (ceilings := _ceilings(rules)):
        ceiling, why = ceilings[key]
        if min(int(options[key]), int(option.default_in(rules.edition))) >= ceiling:
            return why
    return None


def _ceilings(rules: Rulebook) -> dict[str, tuple[int, str]]:
    """The options whose values are all alike from some ceiling up, and what sets that ceiling."""
    sizes = _("only {count} sizes of template", count=rules.top_speed)
    return {
        **dict.fromkeys(_CHANGING_SPEED, (rules.top_speed - SLOWEST, sizes)),
        "most_quality": (rules.faction_points, f"faction_points={rules.faction_points}"),
        "faction_points": (len(Faction().qualities) * rules.most_quality, f"most_quality={rules.most_quality}"),
    }


def _ramming(rules: Rulebook) -> list[str]:
    """A14: after the first edition, a bump is meant to cost more than braking a section."""
    is_no_dearer = rules.bump_wear <= rules.brake_wear and rules.bump_slowing <= rules.brake_slowing
    if rules.edition == FIRST_EDITION or not is_no_dearer:
        return []
    return [_("A bump costs no more than braking a section, so ramming pays; raise bump_wear.")]
