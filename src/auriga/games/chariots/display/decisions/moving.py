"""The move: laying the template, with a preview of its result (A8)."""

from dataclasses import replace

from auriga.core.i18n import _, capitalised
from auriga.core.values import Action
from auriga.games.chariots.actions import Drive, Manoeuvre
from auriga.games.chariots.display.decisions import laid, laying
from auriga.games.chariots.display.decisions.decision import Decision, Draft, close_up_button, confirm_button
from auriga.games.chariots.display.decisions.laying import GHOST, Hand, Rig
from auriga.games.chariots.display.stage import CLEAR, HARM, WARNING
from auriga.games.chariots.rules import explanations, words
from auriga.games.chariots.rules.factions import limits
from auriga.games.chariots.rules.manoeuvres import (
    SLIDING,
    TILTING,
    manoeuvre_of,
    plan_of,
    why_not_drive,
    why_not_manoeuvre,
)
from auriga.games.chariots.rules.preview import Preview, preview
from auriga.scene.colours import Tone
from auriga.scene.gestures import Gesture, Hover
from auriga.scene.page import Button, Page, Row
from auriga.scene.shapes import Area, Bounds, Shape

_COLOURS = {"clear": CLEAR, "finish": CLEAR, "bump": WARNING, "crash": HARM}
_TONES: dict[str, Tone] = {"clear": "plain", "finish": "good", "bump": "accent", "crash": "bad"}


class Moving(Decision[Drive]):
    @property
    def rig(self) -> Rig:
        chariot, named = self.chariot, self.race.named
        plan, most = plan_of(chariot), limits(self.circus, chariot.faction)

        def why_not(manoeuvre: Manoeuvre) -> str:
            if named and named.manoeuvre != manoeuvre:
                return _("You named another manoeuvre.")
            return why_not_manoeuvre(self.circus.rules, chariot, manoeuvre) or ""

        urge = self.circus.rules.urge_lengths * self.circus.size.length
        extra = (plan.order == "urge") * urge + (plan.template == "straight") * most.extra
        return Rig(
            self.circus.templates,
            chariot.pose,
            plan.template,
            chariot.speed,
            most,
            self.circus.rules.brake_limit(plan.template),
            extra,
            why_not(SLIDING[plan.template]),
            why_not(TILTING[plan.template]),
            _("You named this side.") if named else "",
        )

    def first_action(self) -> Drive:
        rig, named = self.rig, self.race.named
        side = named.side if named else self._likely_side(rig.template, rig.size)
        return Drive(side, extra=rig.limits.extra if rig.template == "straight" else 0.0)

    def words(self, action: Drive) -> str:
        template = words.template_name(plan_of(self.chariot).template, self.chariot.speed, action.side)
        return ", ".join([template, *laying.described(action)])

    def react(self, draft: Draft[Drive], gesture: Gesture) -> Draft[Drive] | Action | None:
        if isinstance(gesture, Hover):
            return None
        if (hand := laying.handled(self.rig, Hand(draft.action, draft.grip), gesture)) is not None:
            return replace(draft, action=hand.drive, grip=hand.grip)
        return super().react(draft, gesture)

    def page(self, draft: Draft[Drive]) -> Page:
        rig, drive, stage = self.rig, draft.action, self.stage
        why_not = why_not_drive(self.circus, self.race, self.seat, drive)
        under, over = list(laid.under_chariots(rig, drive)), [laid.template(rig.templates, rig.start, rig.move(drive))]
        areas = list(laid.areas(rig, drive))
        manoeuvre = manoeuvre_of(rig.template, drive, self.race.named)
        tone: Tone = "plain"
        if self.circus.rules.tabletop:
            cost = self.circus.rules.cost_of(manoeuvre, drive.brake)
            outcome = _("Wear: {wear}. Speed lost: {slowed}.", wear=cost.wear, slowed=cost.slowed)
        else:
            seen = preview(self.circus, self.race, self.seat, drive)
            under += stage.trail(seen.run.path, seen.run.swept.share, _COLOURS[seen.run.result])
            over += self._preview_shapes(seen)
            areas.insert(0, Area(GHOST, stage.footprint(seen.run.swept.end), grip=True, focusable=False))
            outcome, tone = self._outcome(seen), _TONES[seen.run.result]
        bounds = self._close_up(rig, drive) if draft.close_up else None
        return self._page(
            self._scene(under, [*over, *laid.handle(rig, drive)], areas, bounds),
            self._prompt(rig),
            why_not or f"{capitalised(self.words(drive))}: {words.manoeuvre_name(manoeuvre)}. {outcome}",
            Row(tuple(laid.placement_buttons(rig, drive))),
            Row(
                (*self._more_buttons(rig, drive), close_up_button(draft.close_up), confirm_button(_("Drive"), why_not))
            ),
            tone="bad" if why_not else tone,
        )

    def _close_up(self, rig: Rig, drive: Drive) -> Bounds:
        """All the ways in which the template may lie, as far as they are in the arena; and its handle as it begins."""
        left, bottom, right, top = self.stage.bounds.grown(-self.stage.size.length)
        inside = [(min(max(x, left), right), min(max(y, bottom), top)) for x, y in laid.reach(rig, drive.side)]
        return self.stage.close_up([*inside, rig.start.centre, laid.handle_pose(rig, Drive(drive.side)).centre])

    def _prompt(self, rig: Rig) -> str:
        if rig.why_not_slide and rig.why_not_tilt:
            return _("{name}, drive the template as it lies", name=self.name)
        if rig.why_not_slide:
            return _("{name}, drag the gold handle to tilt the template, then drive", name=self.name)
        if rig.why_not_tilt:
            return _("{name}, drag the template along the key, then drive", name=self.name)
        return _("{name}, drag the template along the key or tilt it by the gold handle, then drive", name=self.name)

    def _more_buttons(self, rig: Rig, drive: Drive) -> list[Button]:
        manoeuvre = manoeuvre_of(rig.template, drive, self.race.named)
        rules = self.circus.rules
        buttons = laid.brake_buttons(
            rig,
            drive,
            lambda count: why_not_manoeuvre(rules, self.chariot, manoeuvre, count),
            explanations.braking(rules),
        )
        if rig.template == "straight" and rig.limits.extra:
            label = _("Extra {extra:g} mm", extra=round(drive.extra, 1))
            buttons.append(
                Button(label, "extra", "x", _("What your horses add. Click for less."), selected=drive.extra > 0)
            )
        return [*buttons, Button(_("Reset"), "reset", "r", _("Put the template back in the middle of the key."))]

    def _preview_shapes(self, seen: Preview) -> list[Shape]:
        stage, swept = self.stage, seen.run.swept
        drawn = stage.ghost(self.seat, swept.end, _COLOURS[seen.run.result])
        if seen.rest != swept.end:
            drawn.append(stage.outline(seen.rest, HARM, dashed=True))
        return drawn + (stage.burst(swept.contact) if swept.contact and seen.run.result != "finish" else [])

    def _outcome(self, seen: Preview) -> str:
        run, damage = seen.run, self.circus.rules.crash_damage * self.chariot.speed
        if run.result == "finish":
            return _("You cross the finish line!")
        parts = [_("Wear: {wear}. Next speed: {speed}.", wear=seen.wear, speed=seen.next_speed)]
        if run.swept.other is not None:
            parts.append(_("You bump into {name}.", name=self.game.seats[run.swept.other].name))
        elif seen.wheel == "left":
            parts.append(_("You crash: {damage} damage to the left wheel!", damage=damage))
        elif seen.wheel == "right":
            parts.append(_("You crash: {damage} damage to the right wheel!", damage=damage))
        if rivals := dict.fromkeys(self.game.seats[reach.target].name for reach in seen.reaches):
            parts.append(_("You could then attack {names}.", names=", ".join(rivals)))
        return " ".join(parts)
