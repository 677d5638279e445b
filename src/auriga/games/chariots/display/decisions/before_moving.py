"""The decisions before a template is laid: the faction (A24), the plan (A7) and, by eye, the manoeuvre (A8)."""

from auriga.core.i18n import _, capitalised, ngettext
from auriga.core.values import Action, replace
from auriga.games.chariots.actions import Drive, Faction, NameManoeuvre, PickFaction, Plan
from auriga.games.chariots.display.decisions import laid
from auriga.games.chariots.display.decisions.decision import Decision, Draft, confirm_button
from auriga.games.chariots.display.stage import CLEAR, HARM
from auriga.games.chariots.rules import explanations, words
from auriga.games.chariots.rules.factions import why_not_faction
from auriga.games.chariots.rules.manoeuvres import (
    MANOEUVRES,
    SLIDING,
    TEMPLATE_SIDES,
    TILTING,
    move_of,
    names,
    plan_of,
    why_not_name,
)
from auriga.games.chariots.rules.planning import every_plan, why_not_plan
from auriga.geometry.path import Path
from auriga.geometry.templates import Template
from auriga.scene.gestures import Click, Gesture
from auriga.scene.page import Button, Label, Page, Row
from auriga.scene.shapes import Shape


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
        buttons = [self._button(faction, quality, key) for key, quality in enumerate(gains, 1)]
        left = rules.faction_points - sum(faction.qualities)
        return self._page(
            self._scene(),
            _("{name}, make your faction", name=self.name),
            ngettext(
                "Click a quality to raise it. {n} point is left.",
                "Click a quality to raise it. {n} points are left.",
                left,
            ),
            Row(
                (
                    *buttons,
                    confirm_button(
                        _("Take this faction") if left < rules.faction_points else _("Race with no qualities")
                    ),
                )
            ),
            Label("\n".join(gains.values()), "muted"),
        )

    def _button(self, faction: Faction, quality: str, key: int) -> Button:
        points = getattr(faction, quality)
        label = capitalised(words.quality_name(quality, points))
        why_not = "" if points else why_not_faction(self.circus.rules, replace(faction, **{quality: 1})) or ""
        return Button(label, ("quality", quality), str(key), why_not=why_not, selected=points > 0)

    def react(self, draft: Draft[PickFaction], gesture: Gesture) -> Draft[PickFaction] | Action | None:
        match gesture:
            case Click(("quality", str(quality))):
                faction = draft.action.faction
                raised = replace(faction, **{quality: getattr(faction, quality) + 1})
                return Draft(
                    PickFaction(
                        replace(faction, **{quality: 0}) if why_not_faction(self.circus.rules, raised) else raised
                    )
                )
        return super().react(draft, gesture)


class Planning(Decision[Plan]):
    def first_action(self) -> Plan:
        return Plan("straight")

    def words(self, action: Plan) -> str:
        return f"{words.template_name(action.template, self.chariot.speed + action.change)}, {words.order_name(action)}"

    def why_not(self, action: Plan) -> str | None:
        return why_not_plan(self.circus.rules, self.chariot, action)

    def page(self, draft: Draft[Plan]) -> Page:
        plan = draft.shown
        under, over, hits_wall = self._forecast(plan)
        detail = _(
            "{plan}. Wear: {wear} of your {harness} harness points.",
            plan=capitalised(self.words(plan)),
            wear=self.circus.rules.order_wear(plan.order),
            harness=self.chariot.harness,
        )
        if hits_wall:
            detail += " " + _("Centred on the key, it hits a wall: you would have to slide, tilt or brake.")
        return self._page(
            self._scene(under, over),
            _("{name}, plan your next move in secret", name=self.name),
            detail,
            Row(self._buttons("straight", draft.action), _("Straight")),
            Row((*self._buttons("curve", draft.action), confirm_button(_("Confirm the plan"))), _("Curve")),
            tone="bad" if hits_wall else "muted",
        )

    def _buttons(self, template: Template, chosen: Plan) -> tuple[Button, ...]:
        return tuple(
            Button(
                capitalised(words.order_name(plan)),
                plan,
                str(number) if number < 10 else "",
                explanations.order(self.circus.rules, plan.order),
                self.why_not(plan) or "",
                selected=plan == chosen,
            )
            for number, plan in enumerate(every_plan(self.circus.rules), 1)
            if plan.template == template
        )

    def _forecast(self, plan: Plan) -> tuple[list[Shape], list[Shape], bool]:
        """The template centred on the key, as if the rivals were gone. Those who judge by eye get none."""
        if self.circus.rules.tabletop:
            return [], [], False
        stage, start = self.stage, self.chariot.pose
        planned = replace(self.chariot, plan=plan, speed=self.chariot.speed + plan.change)
        move = move_of(self.circus.rules, stage.size, planned, Drive(self._likely_side(plan.template, planned.speed)))
        swept = self.circus.sweeper.sweep(start, move)
        colour = HARM if swept.contact else CLEAR
        under = [
            *stage.trail(Path.of(stage.templates, start, move), swept.share, colour),
            laid.template(stage.templates, start, move, opacity=0.8),
        ]
        over = [*stage.ghost(self.seat, swept.end, colour), *(stage.burst(swept.contact) if swept.contact else ())]
        return under, over, swept.contact is not None


class Naming(Decision[NameManoeuvre]):
    def first_action(self) -> NameManoeuvre:
        side = self._likely_side(plan_of(self.chariot).template, self.chariot.speed)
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
        confirm = confirm_button(_("Confirm the manoeuvre"))
        rows = (
            [Row((*buttons, confirm))]
            if template == "straight"
            else [Row(tuple(buttons[:3]), _("To the left")), Row((*buttons[3:], confirm), _("To the right"))]
        )
        cost = self.circus.rules.cost_of(shown.manoeuvre)
        detail = _(
            "Wear: {wear}. Speed lost: {slowed}. There is no taking it back.", wear=cost.wear, slowed=cost.slowed
        )
        return self._page(
            self._scene(),
            _("{name}, name your manoeuvre", name=self.name),
            f"{capitalised(self.words(shown))}. {lies[shown.manoeuvre]} {detail}",
            *rows,
        )
