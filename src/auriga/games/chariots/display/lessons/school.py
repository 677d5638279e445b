"""What the lessons share: their setting up, their tutor, and the gate that most of them race to."""

from abc import abstractmethod
from collections.abc import Sequence
from random import Random
from typing import Any, ClassVar

from auriga.core.bots import Bot
from auriga.core.game import HUMAN, team_seats
from auriga.core.i18n import _, ngettext
from auriga.core.match import Match
from auriga.core.options import BEST_EDITION, EDITION
from auriga.core.values import Action, replace
from auriga.games.chariots.actions import Drive, Plan
from auriga.games.chariots.board.design import DESIGN_FORMAT
from auriga.games.chariots.display.aids.outlook import Outlook
from auriga.games.chariots.display.decisions.decision import Draft
from auriga.games.chariots.events import Crashed, Moved
from auriga.games.chariots.game import Chariots
from auriga.games.chariots.rules.manoeuvres import TEMPLATE_SIDES, plan_of
from auriga.games.chariots.rules.preview import Preview, preview
from auriga.games.chariots.state import Chariot, ChariotsView, Race
from auriga.games.lesson import PUPIL, Attempt, Lesson, Verdict, from_state
from auriga.geometry.arena.model import Obstacle
from auriga.geometry.pose import Pose
from auriga.scene import colours
from auriga.scene.draw import tag
from auriga.scene.shapes import Circle, Line, Shape

Progress = Attempt[Chariots, ChariotsView]

STRAIGHT, CURVE = Plan("straight"), Plan("curve")


def school(rivals: int = 0, obstacles: Sequence[Obstacle] = (), **options: object) -> Chariots:
    """The standard arena, with the rules that the menu would race by."""
    arena = replace(DESIGN_FORMAT.load("standard"), obstacles=tuple(obstacles))
    return Chariots(arena, team_seats([HUMAN, *["bot"] * rivals]), {EDITION: BEST_EDITION, **options})


def under_way(game: Chariots, pose: Pose, speed: int, **sheet: Any) -> Chariot:
    return replace(game.circus.rules.new_chariot(pose), speed=speed, laps=-(pose.x < 0), **sheet)


def alone(game: Chariots, chariot: Chariot) -> Match:
    """It begins with the move if the chariot has its plan already."""
    return from_state(game, Race(1, "move" if chariot.plan else "plan", (chariot,), (PUPIL,), (PUPIL,)))


def pupil_of(attempt: Progress) -> Chariot:
    return attempt.view.race.chariots[PUPIL]


def foreseen(attempt: Progress, drive: Drive) -> Preview:
    return preview(attempt.game.circus, attempt.view.race, PUPIL, drive)


class GateLesson(Lesson[Chariots, ChariotsView]):
    """Reach a gate within so many moves, with no crash."""

    gate: ClassVar[Pose]
    """Its middle, and the way through it."""
    gate_width: ClassVar[float] = 350
    moves: ClassVar[int]

    @abstractmethod
    def learnt(self, game: Chariots) -> str: ...

    @abstractmethod
    def advice(self, game: Chariots) -> str:
        """For the next attempt, after one that failed."""

    @abstractmethod
    def good_plan(self, game: Chariots, chariot: Chariot) -> Plan: ...

    def good_drive(self, game: Chariots, chariot: Chariot) -> Drive:
        side = TEMPLATE_SIDES[plan_of(chariot).template][0]
        line = Outlook(game.circus).cheapest(chariot, side)
        return line.drive if line else Drive(side)

    def tutor(self) -> Bot:
        def decide(game: Chariots, view: ChariotsView, _random: Random) -> Action:
            chariot = view.race.chariots[PUPIL]
            return self.good_drive(game, chariot) if chariot.plan else self.good_plan(game, chariot)

        return decide

    def judge(self, attempt: Progress) -> Verdict | None:
        beyond, aside = self.gate.local(pupil_of(attempt).pose.centre)
        if attempt.seen(Crashed):
            return Verdict(False, _("You crashed. {advice}", advice=self.advice(attempt.game)))
        if beyond >= 0 and abs(aside) <= self.gate_width / 2:
            return Verdict(True, self.learnt(attempt.game))
        if len(attempt.seen(Moved)) >= self.moves:
            return Verdict(False, _("You have run out of moves. {advice}", advice=self.advice(attempt.game)))
        return None

    def marks(self, attempt: Progress, draft: Draft[Any] | None) -> Sequence[Shape]:
        posts = tuple(self.gate.point(0, way * self.gate_width / 2) for way in (1, -1))
        left = self.moves - len(attempt.seen(Moved))
        words = ngettext("Gate: {n} move left", "Gate: {n} moves left", left) if draft else _("Gate")
        y = min((y for _x, y in posts), key=abs)
        return [
            Line(posts, colours.faded(colours.WHITE, 0.8), 9),
            Line(posts, colours.darker(colours.GOLD, 0.2), 9, 14),
            *(Circle(post, 11, colours.GOLD, colours.INK, 2) for post in posts),
            *tag(words, (self.gate.x, y + 32 if y > 0 else y - 32), 20, colours.GOLD),
        ]
