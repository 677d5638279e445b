"""Whether a design's options and templates make a game together, and which of the options can have no effect."""

from collections.abc import Mapping

from auriga.core.i18n import _
from auriga.core.options import Setting, idle_options
from auriga.games.chariots.rules.options import OPTIONS
from auriga.games.chariots.rules.rulebook import Rulebook
from auriga.geometry.templates import TemplateSet

_MOST_TILT = 90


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
    return idle_options(OPTIONS, options)
