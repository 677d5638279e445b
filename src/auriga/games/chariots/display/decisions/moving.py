"""The move: laying the template, with a preview of its result (A8)."""

from dataclasses import replace
from functools import cached_property
from typing import Any

from auriga.core.i18n import _
from auriga.core.values import Action
from auriga.games.chariots.actions import Drive
from auriga.games.chariots.display.decisions import laid, laying, reasons
from auriga.games.chariots.display.decisions.decision import Decision, Draft, close_up_button, confirm_button
from auriga.games.chariots.display.decisions.laying import Hand
from auriga.games.chariots.display.decisions.trial import PHONE_SHARE, Trial
from auriga.games.chariots.rules.manoeuvres import why_not_drive
from auriga.scene.colours import Tone
from auriga.scene.gestures import Gesture, Hover
from auriga.scene.page import Page, Row


class Moving(Decision[Drive]):
    @cached_property
    def trial(self) -> Trial:
        return Trial(self.game, self.stage, self.outlook, self.race, self.seat)

    def first_action(self) -> Drive:
        named = self.race.named
        return self.trial.centred(named.side if named else self._likely_side())

    def first_draft(self, previous: Draft[Any] | None) -> Draft[Drive]:
        """The template lies as it was tried while planning."""
        draft = super().first_draft(previous)
        if previous and previous.tried and previous.action == self.chariot.plan and not self.why_not(previous.tried):
            return replace(draft, action=previous.tried)
        return draft

    def words(self, action: Drive) -> str:
        return self.trial.words(action)

    def reason(self, action: Drive) -> str:
        return reasons.for_drive(self.trial, action)

    def why_not(self, action: Drive) -> str | None:
        return why_not_drive(self.circus, self.race, self.seat, action)

    def react(self, draft: Draft[Drive], gesture: Gesture) -> Draft[Drive] | Action | None:
        if isinstance(gesture, Hover):
            return None
        if (hand := laying.handled(self.trial.rig, Hand(draft.action, draft.grip), gesture)) is not None:
            return replace(draft, action=hand.drive, grip=hand.grip)
        return super().react(draft, gesture)

    def page(self, draft: Draft[Drive]) -> Page:
        trial, drive, why_not = self.trial, draft.action, self.why_not(draft.action)
        tone: Tone = "bad" if why_not else "plain" if trial.is_by_eye else trial.forecast(drive).tone
        page = self._page(
            self._scene(
                *trial.drawing(drive, bool(draft.grip)), trial.close_up(drive.side) if draft.close_up else None
            ),
            self._prompt(),
            why_not or trial.outcome(drive),
            Row(tuple(laid.placement_buttons(trial.rig, drive))),
            Row((*trial.more_buttons(drive), close_up_button(draft.close_up), confirm_button(_("Drive"), why_not))),
            *trial.next_orders(drive, bool(draft.grip)),
            tone=tone,
        )
        return replace(page, subject=trial.with_next_round(drive.side, PHONE_SHARE))

    def _prompt(self) -> str:
        rig = self.trial.rig
        if rig.why_not_slide and rig.why_not_tilt:
            return _("{name}, drive the template as it lies", name=self.name)
        if rig.why_not_slide:
            return _("{name}, drag the gold handle to tilt the template, then drive", name=self.name)
        if rig.why_not_tilt:
            return _("{name}, drag the template along the key, then drive", name=self.name)
        return _("{name}, drag the template along the key or tilt it by the gold handle, then drive", name=self.name)
