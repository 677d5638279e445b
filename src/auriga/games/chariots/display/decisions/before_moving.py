"""The decisions before a template is laid: the faction (A24) and, by eye, the manoeuvre (A8)."""

from auriga.core.i18n import N_, _, capitalised, ngettext
from auriga.core.values import Action, replace
from auriga.games.chariots.actions import Faction, NameManoeuvre, PickFaction
from auriga.games.chariots.display import tile_art
from auriga.games.chariots.display.decisions.decision import Decision, Draft, close_up_button, confirm_button
from auriga.games.chariots.rules import words
from auriga.games.chariots.rules.factions import full_factions, why_not_faction
from auriga.games.chariots.rules.manoeuvres import (
    MANOEUVRES,
    SLIDING,
    TEMPLATE_SIDES,
    TILTING,
    names,
    plan_of,
    why_not_name,
)
from auriga.scene.gestures import Click, Gesture
from auriga.scene.page import Button, Label, Mat, Page, Row, Tile

_GAINS = {
    "driver": N_("More slide and tilt"),
    "horses": N_("Longer straights"),
    "chariot": N_("Harder blows"),
    "harness": N_("More to spend"),
}


class PickingFaction(Decision[PickFaction]):
    def first_action(self) -> PickFaction:
        return PickFaction(Faction())

    def words(self, action: PickFaction) -> str:
        return words.faction_name(action.faction)

    def page(self, draft: Draft[PickFaction]) -> Page:
        faction, rules, size = draft.action.faction, self.circus.rules, self.circus.size
        gains = {
            "driver": _(
                "Driver: {slide:g} mm more slide and {tilt}° more tilt a point; "
                "the better driver rolls +{bonus} in a fight.",
                bonus=rules.driver_bonus,
                slide=size.sideways(rules.driver_slide),
                tilt=rules.driver_tilt,
            ),
            "horses": _(
                "Horses: up to {extra:g} mm more on each straight, a point.", extra=size.lengthwise(rules.horses_extra)
            ),
            "chariot": _(
                "Chariot: the heavier one does {damage} more damage, and shunts harder.", damage=rules.chariot_damage
            ),
            "harness": _("Harness: {points} more harness points to spend, a point.", points=rules.harness_points),
        }
        tiles = tuple(self._tile(faction, quality, key, gains[quality]) for key, quality in enumerate(gains, 1))
        left = self._unspent(faction)
        detail = ngettext(
            "Choose a quality to raise it. {n} point is left.",
            "Choose a quality to raise it. {n} points are left.",
            left,
        )
        if draft.is_warned:
            detail = ngettext(
                "{n} point is unspent, and cannot be spent later. Raise a quality, or race without it.",
                "{n} points are unspent, and cannot be spent later. Raise a quality, or race without them.",
                left,
            )
        return self._page(
            self._scene(),
            _("{name}, make your faction", name=self.name),
            detail,
            Mat(tile_art.faction_sheet(self.seat, left, self._unspent(Faction())), tiles),
            Row((confirm_button(_("Race anyway") if draft.is_warned else _("Take this faction")),)),
            tone="bad" if draft.is_warned else "muted",
        )

    def reason(self, action: PickFaction) -> str:
        return _("It is one of many that spend every point.")

    def _unspent(self, faction: Faction) -> int:
        """Of the points that the qualities have room for."""
        return sum(full_factions(self.circus.rules)[0].qualities) - sum(faction.qualities)

    def _tile(self, faction: Faction, quality: str, key: int, tip: str) -> Tile:
        points = getattr(faction, quality)
        label = capitalised(words.quality_name(quality, points))
        why_not = "" if points else why_not_faction(self.circus.rules, replace(faction, **{quality: 1})) or ""
        return Tile(
            Button(label, ("quality", quality), str(key), tip, why_not, selected=points > 0),
            tile_art.quality_art(quality, points, self.circus.rules.most_quality),
            Label(_(_GAINS[quality])),
        )

    def react(self, draft: Draft[PickFaction], gesture: Gesture) -> Draft[PickFaction] | Action | None:
        match gesture:
            case Click("confirm") if self._unspent(draft.action.faction) and not draft.is_warned:
                return Draft(draft.action, is_warned=True)
            case Click(("quality", str(quality))):
                faction = draft.action.faction
                raised = replace(faction, **{quality: getattr(faction, quality) + 1})
                return Draft(
                    PickFaction(
                        replace(faction, **{quality: 0}) if why_not_faction(self.circus.rules, raised) else raised
                    )
                )
        return super().react(draft, gesture)


class Naming(Decision[NameManoeuvre]):
    def first_action(self) -> NameManoeuvre:
        side = self._likely_side()
        return next(name for name in names(self.circus.rules, self.chariot) if name.side == side)

    def words(self, action: NameManoeuvre) -> str:
        template = words.template_name(plan_of(self.chariot).template, self.chariot.speed, action.side)
        return f"{template}, {words.manoeuvre_name(action.manoeuvre)}"

    def page(self, draft: Draft[NameManoeuvre]) -> Page:
        template, shown = plan_of(self.chariot).template, draft.shown
        lies = {
            "keep_line": _("The template lies at the middle of the key."),
            SLIDING[template]: _("The template slides along the key."),
            TILTING[template]: _("The template tilts against the key."),
        }
        every = [NameManoeuvre(each, side) for side in TEMPLATE_SIDES[template] for each in MANOEUVRES[template]]
        buttons = [
            Button(
                capitalised(words.manoeuvre_name(name.manoeuvre)),
                name,
                str(number),
                why_not=why_not_name(self.circus.rules, self.chariot, name) or "",
                selected=name == draft.action,
            )
            for number, name in enumerate(every, 1)
        ]
        rows = (
            [Row(tuple(buttons))]
            if template == "straight"
            else [Row(tuple(buttons[:3]), _("To the left")), Row(tuple(buttons[3:]), _("To the right"))]
        )
        cost = self.circus.rules.cost_of(shown.manoeuvre)
        detail = _(
            "Wear: {wear}. Speed lost: {slowed}. There is no taking it back.", wear=cost.wear, slowed=cost.slowed
        )
        return self._page(
            self._scene_by_eye(draft),
            _("{name}, name your manoeuvre", name=self.name),
            f"{capitalised(self.words(shown))}. {lies[shown.manoeuvre]} {detail}",
            *rows,
            Row((close_up_button(draft.close_up), confirm_button(_("Confirm the manoeuvre")))),
        )
