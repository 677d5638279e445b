"""The four lessons that are driven alone: the slide, the turn, the harness and the brake."""

from typing import Any

from auriga.core.i18n import N_, _
from auriga.core.match import Match
from auriga.core.values import replace
from auriga.games.chariots.actions import Drive, Plan
from auriga.games.chariots.display import diagrams, guide
from auriga.games.chariots.display.aids.outlook import Outlook
from auriga.games.chariots.display.decisions.decision import Draft
from auriga.games.chariots.display.lessons.school import (
    STRAIGHT,
    GateLesson,
    Progress,
    alone,
    foreseen,
    pupil_of,
    school,
    under_way,
)
from auriga.games.chariots.game import Chariots
from auriga.games.chariots.rules import explanations
from auriga.games.chariots.rules.planning import plans
from auriga.games.chariots.state import Chariot
from auriga.geometry.arena.model import Obstacle
from auriga.geometry.pose import Pose, turn_between
from auriga.scene.page import Block, Label


class Slide(GateLesson):
    key, title = "slide", N_("The slide")
    gate, moves = Pose(520, -225, 0), 3

    def set_up(self) -> Match:
        game = school(obstacles=(Obstacle((215, -212), 22), Obstacle((450, -268), 22)))
        return alone(game, under_way(game, Pose(60, -225, 0), 3, plan=STRAIGHT))

    def briefing(self, game: Chariots) -> tuple[Block, ...]:
        sliding = _("Its number is your speed. Slide it along the key to shift your line. On a straight, that is free.")
        return (
            diagrams.plates(diagrams.pieces(), diagrams.slide()),
            guide.on_templates(),
            Label(sliding),
        )

    def goal(self, game: Chariots) -> str:
        return _("Pass the fallen columns and reach the gate, with no crash.")

    def coach(self, attempt: Progress, draft: Draft[Any]) -> str:
        if isinstance(draft.action, Plan):
            return _("Each round begins with a plan. The straight with Hold keeps your speed: confirm it.")
        if foreseen(attempt, draft.action).run.result == "crash":
            return _("The red outline means a crash. Drag the template sideways until it turns green.")
        return _("Green: the way is clear. Press Drive.")

    def learnt(self, game: Chariots) -> str:
        return _("A slide steers you round trouble. Nothing is spent until you press Drive, so try before you go.")

    def advice(self, game: Chariots) -> str:
        return _("Keep to the straight, and slide it until the outline is green.")

    def good_plan(self, game: Chariots, chariot: Chariot) -> Plan:
        return STRAIGHT


class Turn(GateLesson):
    key, title = "turn", N_("The turn")
    gate, moves = Pose(670, 225, 180), 5

    def set_up(self) -> Match:
        game = school()
        return alone(game, under_way(game, Pose(380, -240, 0), 3))

    def briefing(self, game: Chariots) -> tuple[Block, ...]:
        turning = _(
            "The spina is the island that you race round. A curve is a quarter of a circle, so you need two to turn "
            "back. The faster you go, the wider the curve: the skill is to begin in the right place."
        )
        return diagrams.plates(diagrams.turn(), diagrams.colours_of_lines()), Label(turning), guide.on_looking_ahead()

    def goal(self, game: Chariots) -> str:
        return _("Round the end of the spina to the gate, with no crash.")

    def coach(self, attempt: Progress, draft: Draft[Any]) -> str:
        chariot = pupil_of(attempt)
        if isinstance(draft.action, Drive):
            if foreseen(attempt, draft.action).run.result == "crash":
                return _("That crashes. Slide or tilt the template, or brake, until the outline is green.")
            return _("The arrows beyond the pale chariot are next round's lines. Green ones are free. Press Drive.")
        wanted = self.good_plan(attempt.game, chariot)
        if wanted.template == "straight":
            return _("It is too soon to turn: no curve has a green word under it. Confirm the straight.")
        if draft.action.template == "straight":
            return _("Now turn. Choose a curve: a green word under it means that it is free.")
        return _("See where it stops, and what the arrows leave open. Then confirm the plan.")

    def learnt(self, game: Chariots) -> str:
        return _("A corner is won a move early: end each move where next round's curve is green.")

    def advice(self, game: Chariots) -> str:
        return _("Hold the straight once, and then the curve twice.")

    def good_plan(self, game: Chariots, chariot: Chariot) -> Plan:
        return _turning_plan(game, chariot)


class Harness(GateLesson):
    key, title = "harness", N_("The harness")
    gate, moves = Pose(230, -225, 0), 3

    def set_up(self) -> Match:
        rules = school().circus.rules
        game = school(harness=rules.whip_wear + rules.line_wear + rules.urge_wear)
        return alone(game, under_way(game, Pose(-520, -190, 338), 1))

    def briefing(self, game: Chariots) -> tuple[Block, ...]:
        rules = game.circus.rules
        return (
            Label(explanations.speed(rules)),
            guide.on_orders(rules),
            diagrams.plates(diagrams.tilt()),
            Label(explanations.manoeuvres(rules)),
        )

    def goal(self, game: Chariots) -> str:
        return _(
            "Reach the gate in {moves} moves, on {harness} harness points.",
            moves=self.moves,
            harness=game.circus.rules.harness,
        )

    def coach(self, attempt: Progress, draft: Draft[Any]) -> str:
        chariot, rules = pupil_of(attempt), attempt.game.circus.rules
        if isinstance(draft.action, Drive):
            if (
                abs(turn_between(chariot.pose.heading + draft.action.tilt, 0)) > 3
                and chariot.harness >= rules.line_wear
            ):
                return _("You are heading for the wall. Drag the gold handle until the template snaps to the lane.")
            return _("Press Drive.")
        wanted = self.good_plan(attempt.game, chariot)
        if draft.action == wanted:
            return _("The red tokens on your sheet are what you would spend. Confirm the plan.")
        if wanted.order == "whip":
            return _("At this speed you will never get there. Choose Whip +{change}.", change=wanted.change)
        if wanted.order == "urge":
            return _("You keep your speed for free, but you need one length more. Choose Urge.")
        return _("Choose the straight with Hold.")

    def learnt(self, game: Chariots) -> str:
        return _(
            "Harness buys speed and steering, and never comes back. A race gives you {harness} points: make them last.",
            harness=school().circus.rules.harness,
        )

    def advice(self, game: Chariots) -> str:
        return _("Whip as hard as you can at once, tilt along the lane, and urge once.")

    def good_plan(self, game: Chariots, chariot: Chariot) -> Plan:
        offered = plans(game.circus.rules, chariot)
        return max(offered, key=lambda plan: (plan.change, plan.order == "urge", plan == STRAIGHT))

    def good_drive(self, game: Chariots, chariot: Chariot) -> Drive:
        tilt = round(turn_between(chariot.pose.heading, 0), 4)
        can_tilt = chariot.harness >= game.circus.rules.line_wear and abs(tilt) <= max(game.templates.key.arms)
        if chariot.plan and chariot.plan.template == "straight" and can_tilt:
            return Drive(tilt=tilt)
        return super().good_drive(game, chariot)


class Brake(GateLesson):
    key, title = "brake", N_("The brake")
    gate, moves = Pose(825, -40, 90), 3

    def set_up(self) -> Match:
        rules = school().circus.rules
        game = school(harness=rules.cost_of("keep_line", rules.most_brake).wear)
        return alone(game, under_way(game, Pose(400, -240, 0), 5, plan=STRAIGHT))

    def briefing(self, game: Chariots) -> tuple[Block, ...]:
        rules = game.circus.rules
        return diagrams.plates(diagrams.brake()), guide.on_braking(rules), Label(explanations.collisions(rules))

    def goal(self, game: Chariots) -> str:
        return _("Shed your speed, and turn in to the gate with no crash.")

    def coach(self, attempt: Progress, draft: Draft[Any]) -> str:
        game, chariot = attempt.game, pupil_of(attempt)
        if isinstance(draft.action, Plan):
            if draft.action == self.good_plan(game, chariot):
                return _("Confirm the plan.")
            return _("Now turn. Choose a curve: a green word under it means that it is free.")
        seen = foreseen(attempt, draft.action)
        if seen.run.result == "crash":
            return _("That crashes. Slide or tilt the template, or brake, until the outline is green.")
        if chariot.plan != STRAIGHT:
            return _("Press Drive.")
        after = replace(chariot, pose=seen.rest, speed=seen.next_speed, harness=max(chariot.harness - seen.wear, 0))
        if _turning_plan(game, after).template == "curve":
            return _("Now a curve is open for next round. Press Drive.")
        return _("This move is clear, but look at next round: you are too fast to turn. Press Brake.")

    def learnt(self, game: Chariots) -> str:
        return _(
            "Braking saves you, at {cost} a section. It is cheaper to plan ahead, and choose Slow.",
            cost=explanations.cost_words(game.circus.rules.brake),
        )

    def advice(self, game: Chariots) -> str:
        return _("Brake on the first move, until a curve is open for the next.")

    def good_plan(self, game: Chariots, chariot: Chariot) -> Plan:
        return _turning_plan(game, chariot)

    def good_drive(self, game: Chariots, chariot: Chariot) -> Drive:
        outlook = Outlook(game.circus)
        lines = outlook.clean_lines(chariot, None) if chariot.plan == STRAIGHT else iter(())
        for line in lines:
            if line.drive.brake and _turning_plan(game, outlook.after(chariot, line)).template == "curve":
                return line.drive
        return super().good_drive(game, chariot)


def _turning_plan(game: Chariots, chariot: Chariot) -> Plan:
    """A free curve if there is one, and else the cheapest order that leads on."""
    open_ones = [each for each in Outlook(game.circus).prospects(chariot) if each.is_open and each.plan.order != "urge"]
    best = min(
        open_ones,
        key=lambda each: (each.line and each.line.cost, each.plan.template != "curve", abs(each.plan.change)),
        default=None,
    )
    return best.plan if best else STRAIGHT
