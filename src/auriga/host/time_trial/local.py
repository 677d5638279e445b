"""A time trial on this computer: the expert's run, and a person's runs at the record."""

from contextlib import suppress
from dataclasses import replace
from datetime import date
from itertools import pairwise
from pathlib import Path

from auriga.core.background import in_background
from auriga.core.bots import play_out
from auriga.core.dice import fresh_seed
from auriga.core.errors import BadFile, BadInput
from auriga.core.files.folders import runs_folder
from auriga.core.game import AnyGame
from auriga.core.i18n import _
from auriga.core.match import Match
from auriga.games.registry import open_box
from auriga.host.autosave import Autosave, keep_among_saves
from auriga.host.bots import ADVISER
from auriga.host.local import LocalConnection
from auriga.host.time_trial.book import RecordBook
from auriga.host.time_trial.records import Records, rules_of

_EXPERT_SEED = 0


class TimeTrial:
    def __init__(self, game: AnyGame) -> None:
        """Raises `BadInput` unless the game has time trials, and one person in it."""
        if [seat.is_human for seat in game.seats] != [True]:
            raise BadInput(_("A time trial is for one person, alone."))
        self.game, self.rules, self.book = game, rules_of(game.name), RecordBook(game)
        self.pacing = in_background(self._let_expert_drive)
        """Done once the records have the expert's run."""

    def run(self, match: Match | None = None, path: Path | None = None) -> "Run":
        """A new run, or one that was saved at `path`."""
        autosave = Autosave(path) if path else Autosave.new(runs_folder(), self.game)
        return Run(match or Match(self.game, fresh_seed()), autosave, self.book)

    def _let_expert_drive(self) -> None:
        if self.book.records.expert is None:
            game = self.book.records.game()
            run = play_out(Match(game, _EXPERT_SEED), [open_box(game.name).bots[ADVISER]])
            self.book.change(lambda records: replace(records, expert=records.expert or run))


class Run(LocalConnection):
    """Its time goes into the records with its last action."""

    def __init__(self, match: Match, autosave: Autosave, book: RecordBook) -> None:
        super().__init__(match, autosave)
        self.match, self._book = match, book
        self.records_before: Records = book.records

    def store(self) -> None:
        super().store()
        if self.match.outcome is None:
            return
        self._book.change(lambda records: records.with_run(self.match, date.today()))
        with suppress(BadFile):  # Then it stays where it is.
            keep_among_saves(self.match)
            self.give_up()

    def give_up(self) -> None:
        self.close()
        with suppress(OSError):
            self.autosave.path.unlink()


def rounds_behind(run: Match, rounds: int, ghost: Match) -> float | None:
    """How long ago the ghost was where a run is after so many rounds; None if it never got there."""
    reached = _progress_by_round(run)[rounds]
    for number, (before, after) in enumerate(pairwise(_progress_by_round(ghost))):
        if before < after >= reached:
            return rounds - number - (reached - before) / (after - before)
    return None


def _progress_by_round(run: Match) -> list[float]:
    """At the start, and after each round."""
    last_of_round = {0: run.steps[0].state} | {step.round: step.state for step in run.steps[1:]}
    return [run.game.progress(state, 0) for state in last_of_round.values()]
