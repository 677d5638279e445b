"""Dash's tutorial: one lesson."""

from auriga.core.game import HUMAN, team_seats
from auriga.core.i18n import N_, _
from auriga.core.match import Match
from auriga.games.lesson import PUPIL, Attempt, Lesson, Verdict, from_state
from auriga.scene.page import Block, Label
from examples.dash.rules import Dash, Race, RaceView, Ran


class Sprint(Lesson[Dash, RaceView]):
    key, title = "sprint", N_("The sprint")

    def set_up(self) -> Match:
        game = Dash(Dash.board_format.load(), team_seats([HUMAN, "easy"]))
        return from_state(game, Race(0, (game.board.length - 9, game.board.length - 7)), seed=2)

    def briefing(self, game: Dash) -> tuple[Block, ...]:
        return (Label(_("More dice run further, but any 1 is a stumble.")),)

    def goal(self, game: Dash) -> str:
        return _("Reach the line first.")

    def coach(self, attempt: Attempt[Dash, RaceView], draft: None) -> str:
        has_stumbled = any(run.seat == PUPIL and not run.paces for run in attempt.seen(Ran))
        return _("Fewer dice are safer.") if has_stumbled else _("You are behind, so take a risk.")

    def judge(self, attempt: Attempt[Dash, RaceView]) -> Verdict | None:
        has_won = attempt.outcome is not None and attempt.outcome.winner == PUPIL
        return Verdict(True, _("That is all there is to it.")) if has_won else None
