"""The plan (A7): the orders on the chariot's sheet, where each leads, and the chosen template to try."""

from dataclasses import replace
from functools import cached_property

from auriga.core import values
from auriga.core.i18n import _, capitalised
from auriga.core.values import Action
from auriga.games.chariots.actions import Drive, Plan
from auriga.games.chariots.display import mat
from auriga.games.chariots.display.aids import marks, wording
from auriga.games.chariots.display.aids.outlook import Prospect, ordered
from auriga.games.chariots.display.decisions import laid, laying, reasons
from auriga.games.chariots.display.decisions.decision import Decision, Draft, close_up_button, confirm_button
from auriga.games.chariots.display.decisions.laying import Hand
from auriga.games.chariots.display.decisions.trial import PHONE_SHARE, Drawing, Trial, wrecks_of
from auriga.games.chariots.rules import explanations, words
from auriga.games.chariots.rules.factions import full_harness
from auriga.games.chariots.rules.planning import every_plan, why_not_plan
from auriga.geometry.templates import Side
from auriga.scene.gestures import Click, Gesture, Hover, Wheel
from auriga.scene.page import Button, Mat, Page, Row, Tile
from auriga.scene.shapes import Area, Bounds, Figure

TRY, PUCK = "try", "puck"
_CLOSE_UP = 20
"""Chariots' lengths: enough to see the turn coming."""


class Planning(Decision[Plan]):
    def first_action(self) -> Plan:
        return Plan("straight")

    def words(self, action: Plan) -> str:
        return f"{words.template_name(action.template, self.chariot.speed + action.change)}, {words.order_name(action)}"

    def reason(self, action: Plan) -> str:
        return reasons.for_plan(self.outlook, self.chariot, self._prospects, action, wrecks_of(self.race))

    def why_not(self, action: Plan) -> str | None:
        return why_not_plan(self.circus.rules, self.chariot, action)

    def react(self, draft: Draft[Plan], gesture: Gesture) -> Draft[Plan] | Action | None:
        match gesture:
            case Click(("puck", Plan() as plan)):
                return super().react(draft, Click(plan))
            case Click(Plan() as plan) if plan == draft.action:
                return replace(draft, pointed=None)
            case Hover() | Click(Plan()):
                return super().react(draft, gesture)
            case _ if self.circus.rules.tabletop or (isinstance(gesture, Wheel) and not draft.is_trying):
                return super().react(draft, gesture)
            case Click("try"):
                return replace(draft, is_trying=not draft.is_trying, pointed=None)
        rig, drive = self._trials[draft.action].rig, draft.tried or self._centred(draft.action)
        if (hand := laying.handled(rig, Hand(drive, draft.grip), gesture)) is not None:
            return replace(draft, tried=hand.drive, grip=hand.grip, pointed=None)
        return super().react(draft, gesture)

    def page(self, draft: Draft[Plan]) -> Page:
        plan, rules = draft.shown, self.circus.rules
        if rules.tabletop:
            detail = f"{capitalised(self.words(plan))}. {explanations.order(rules, plan.order)}"
            controls = (
                self._mat(draft, rules.order_wear(plan.order)),
                Row((close_up_button(draft.close_up), self._confirm)),
            )
            return self._page(self._scene_by_eye(draft), self._prompt, detail, *controls)
        trial, drive = self._trials[plan], (draft.tried if plan == draft.action else None) or self._centred(plan)
        forecast, drawing = trial.forecast(drive), trial.drawing(drive, bool(draft.grip))
        drawing.under.insert(0, self._reach(plan, drive.side).place())
        wear = rules.order_wear(plan.order) + min(forecast.seen.wear, trial.chariot.harness)
        page = self._trying(draft, drive, drawing) if draft.is_trying else self._choosing(draft, wear, drawing)
        if why_not := forecast.seen.why_not:
            return replace(page, detail=why_not, tone="bad")
        return replace(
            page, detail=self._detail(trial, drive, wear), tone="accent" if forecast.way_out else forecast.tone
        )

    def _choosing(self, draft: Draft[Plan], wear: int, drawing: Drawing) -> Page:
        pucks = [puck for puck in self._pucks if puck.plan != draft.shown]
        areas = (
            Area((PUCK, each.plan), each.ring, capitalised(self.words(each.plan)), focusable=False) for each in pucks
        )
        scene = self._scene(
            [*(puck.thread for puck in pucks), *drawing.under],
            [*drawing.over, *(puck.disc for puck in pucks)],
            sorted([*drawing.areas, *areas], key=lambda area: area.grip),
            self.stage.close_up(self._subject.corners, _CLOSE_UP) if draft.close_up else None,
        )
        tip = _("Slide, tilt and brake it, and see what that leaves open next round. Your move will begin so.")
        row = Row((Button(_("Try it"), TRY, "t", tip), close_up_button(draft.close_up), self._confirm))
        return replace(self._page(scene, self._prompt, "", self._mat(draft, wear), row), subject=self._subject)

    def _trying(self, draft: Draft[Plan], drive: Drive, drawing: Drawing) -> Page:
        trial, back = self._trials[draft.action], Button(_("Orders"), TRY, "t", _("Go back to the orders."))
        page = self._page(
            self._scene(*drawing, trial.close_up(drive.side) if draft.close_up else None),
            _("{name}, try the template: nothing is spent yet", name=self.name),
            "",
            Row(tuple(laid.placement_buttons(trial.rig, drive))),
            Row((back, *trial.more_buttons(drive), close_up_button(draft.close_up), self._confirm)),
            *trial.next_orders(drive, bool(draft.grip)),
        )
        return replace(page, subject=trial.with_next_round(drive.side, PHONE_SHARE))

    @property
    def _prompt(self) -> str:
        if len(self.game.seats) == 1:
            return _("{name}, plan your next move", name=self.name)
        return _("{name}, plan your next move in secret", name=self.name)

    @property
    def _confirm(self) -> Button:
        return confirm_button(_("Confirm the plan"))

    def _detail(self, trial: Trial, drive: Drive, wear: int) -> str:
        how, run = laying.described(drive, trial.rig.is_along_lane(drive)), trial.forecast(drive).seen.run
        plan = capitalised(", ".join([self.words(trial.plan), *how]))
        parts = [
            _(
                "{plan}. Wear: {wear} of your {harness} harness points.",
                plan=plan,
                wear=wear,
                harness=self.chariot.harness,
            )
        ]
        if run.result == "finish":
            parts.append(_("You cross the finish line!"))
        elif run.swept.stopped_by:
            parts.append(wording.hits(run.swept.stopped_by))
            if self._prospects[trial.plan].line is None:
                parts.append(_("This order has no clean line."))
        return " ".join([*parts, *trial.cautions(drive)])

    def _mat(self, draft: Draft[Plan], wear: int) -> Mat:
        rules, full = self.circus.rules, full_harness(self.circus, self.chariot.faction)
        tiles = (
            replace(tile, button=replace(tile.button, selected=True)) if plan == draft.action else tile
            for plan, tile in self._tiles.items()
        )
        return Mat(mat.chariot_sheet(rules, self.seat, self.chariot, full, draft.shown.change, wear), tuple(tiles))

    def _centred(self, plan: Plan) -> Drive:
        return self._trials[plan].centred(self._sides[plan])

    def _reach(self, plan: Plan, side: Side | None) -> Figure:
        if (plan, side) not in self._reaches:
            trial = self._trials[plan]
            self._reaches[plan, side] = marks.reach(
                self.stage.templates, self.chariot.pose, *self.outlook.swept(trial.chariot, side, trial.others)
            )
        return self._reaches[plan, side]

    @cached_property
    def _reaches(self) -> dict[tuple[Plan, Side | None], Figure]:
        return {}

    @cached_property
    def _tiles(self) -> dict[Plan, Tile]:
        rules, tiles = self.circus.rules, {}
        for number, plan in enumerate(every_plan(rules), 1):
            label, key = capitalised(words.order_name(plan)), str(number) if number < 10 else ""
            button = Button(label, plan, key, explanations.order(rules, plan.order), self.why_not(plan) or "")
            prospect = None if rules.tabletop else self._prospects.get(plan)
            art = mat.order_art(rules, plan, self.chariot.speed, marks.bend_of(prospect, self.circus.arena.sense))
            tiles[plan] = Tile(button, art, wording.verdict(prospect) if prospect else None)
        return tiles

    @cached_property
    def _pucks(self) -> list[marks.Puck]:
        return list(marks.orders(self.circus.arena, self.stage.templates, self.chariot.pose, self._prospects.values()))

    @cached_property
    def _prospects(self) -> dict[Plan, Prospect]:
        return {each.plan: each for each in self.outlook.prospects(self.chariot, wrecks_of(self.race))}

    @cached_property
    def _subject(self) -> Bounds:
        """All the orders at once, so that the view stays still as one after another is shown."""
        each = (trial.subject(self._sides[plan]) for plan, trial in self._trials.items())
        return Bounds.around(corner for bounds in each for corner in bounds.corners)

    @cached_property
    def _sides(self) -> dict[Plan, Side | None]:
        return {plan: self._likely_side(prospect) for plan, prospect in self._prospects.items()}

    @cached_property
    def _trials(self) -> dict[Plan, Trial]:
        """Nobody knows where the rivals will be, so each plan is tried as if they had left the table."""
        race = values.replace(self.race, phase="move", waiting=(self.seat,))
        for rival in set(race.running) - {self.seat}:
            race = race.with_chariot(rival, status="finished", on_table=False)
        chariots = {plan: ordered(self.circus.rules, self.chariot, plan) for plan in self._prospects}
        return {
            plan: Trial(
                self.game,
                self.stage,
                self.outlook,
                values.replace(race, chariots=values.put(race.chariots, self.seat, chariot)),
                self.seat,
            )
            for plan, chariot in chariots.items()
        }
