"""The last lesson: attack one rival, and answer another."""

from random import Random
from typing import Any

from auriga.core.bots import Bot
from auriga.core.i18n import N_, _
from auriga.core.match import Match
from auriga.core.values import Action
from auriga.games.chariots.actions import Attack, Defend, Drive, Pass
from auriga.games.chariots.display import guide
from auriga.games.chariots.display.aids.outlook import Outlook
from auriga.games.chariots.display.decisions.decision import Draft
from auriga.games.chariots.display.lessons.school import STRAIGHT, Progress, foreseen, school, under_way
from auriga.games.chariots.events import Attacked, Challenged
from auriga.games.chariots.game import Chariots
from auriga.games.chariots.rules.attacks import reaches
from auriga.games.chariots.rules.defence import STAND
from auriga.games.chariots.rules.preview import preview
from auriga.games.chariots.state import ChariotsView, Race
from auriga.games.lesson import PUPIL, Lesson, Verdict, from_state
from auriga.geometry.pose import Pose
from auriga.geometry.sweep import pose_rows
from auriga.scene.page import Block

_LEADER, _CHASER = 1, 2


class Fight(Lesson[Chariots, ChariotsView]):
    key, title = "fight", N_("Attack and defence")

    def set_up(self) -> Match:
        game = school(rivals=2)
        places = (Pose(120, -225, 0), 3), (Pose(364, -146, 0), 3), (Pose(56, -272, 0), 4)
        chariots = tuple(under_way(game, pose, speed, plan=STRAIGHT) for pose, speed in places)
        first = game.circus.rules.first_attack_round
        return from_state(game, Race(first, "move", chariots, (PUPIL, _CHASER), (_LEADER, PUPIL, _CHASER)), seed=3)

    def briefing(self, game: Chariots) -> tuple[Block, ...]:
        return guide.attack_plates(game.circus.rules), guide.on_attacks(game.circus.rules)

    def goal(self, game: Chariots) -> str:
        names = {"leader": game.seats[_LEADER].name, "chaser": game.seats[_CHASER].name}
        return _("Attack {leader}, and then answer the attack of {chaser}.", **names)

    def coach(self, attempt: Progress, draft: Draft[Any]) -> str:
        leader = attempt.game.seats[_LEADER].name
        match draft.action:
            case Drive() if foreseen(attempt, draft.action).reaches:
                return _("From there you can reach {name}. Press Drive.", name=leader)
            case Drive():
                return _("Slide the template to your left, so that you stop close beside {name}.", name=leader)
            case Attack() | Pass():
                return _("Choose the horses, to lame them, or the car, to break a wheel. Then press Attack.")
        return _("Now you are attacked. Compare the damage of each answer, choose one, and roll the dice.")

    def judge(self, attempt: Progress) -> Verdict | None:
        race, attackers = attempt.view.race, [event.seat for event in attempt.seen(Challenged)]
        if any(event.target == PUPIL for event in attempt.seen(Attacked)):
            return Verdict(True, _("Whoever moves later gets the blow in. So leave no room beside you, or keep wide."))
        if PUPIL not in race.waiting and PUPIL not in attackers:
            return Verdict(False, _("You made no attack. Stop close beside your rival, and choose a part to strike."))
        if race.phase == "plan":
            return Verdict(
                False, _("Nobody could reach you. Slide the template without tilting it, and see an attack.")
            )
        return None

    def rival(self) -> Bot:
        return _fighter

    def tutor(self) -> Bot:
        return _fighter


def _fighter(game: Chariots, view: ChariotsView, _random: Random) -> Action:
    """It takes the cheapest line to the side of its victim, and strikes. Only the pupil dodges."""
    circus, race, seat = game.circus, view.race, view.seat or PUPIL
    victim = _LEADER if seat == PUPIL else PUPIL
    match race.phase:
        case "move":
            lines = Outlook(circus).clean_lines(race.chariots[seat], None, pose_rows(race.poses(without=seat)))
            for line in lines:
                found = preview(circus, race, seat, line.drive).reaches
                if any(reach.target == victim and not reach.attack.pivot for reach in found):
                    return line.drive
            return Drive()
        case "attack":
            return next((reach.attack for reach in reaches(circus, race, seat) if reach.target == victim), Pass())
        case "defend":
            return Defend("brake") if seat == PUPIL else STAND
    return STRAIGHT
