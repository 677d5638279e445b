"""Testing a board in the background, for the editor."""

import threading
from contextvars import copy_context

from auriga.core.errors import AurigaError
from auriga.core.game import AnyGame
from auriga.core.i18n import _, ngettext
from auriga.lab.design import Design
from auriga.lab.general import Places
from auriga.lab.pool import Pool
from auriga.lab.report import Report, race
from auriga.lab.workers import core_count
from auriga.scene.shapes import Figure

RACES = 100
FIRST_SEED = 1

_NOTHING = Figure(())


class Trial:
    """Races of the game's fields that start at once, in other processes. Nothing here makes its caller wait.

    The findings and heat maps are updated as the races come in, while the user watches.
    """

    def __init__(self, game: AnyGame, races: int = RACES) -> None:
        self.done, self.total = 0, races
        self._findings: list[str] = []
        self._heat: dict[str, Figure] = {}
        self._counts: dict[str, str] = {}
        self._pool = Pool(max(core_count() - 1, 1), background=True)  # One core is left to the window.
        self._thread = threading.Thread(target=copy_context().run, args=(self._run, game), name="trial", daemon=True)
        self._thread.start()

    @property
    def finished(self) -> bool:
        """Whether it has ended: done, cancelled or failed."""
        return not self._thread.is_alive()

    def cancel(self) -> None:
        self._pool.stop()

    def findings(self) -> list[str]:
        """A summary and then the findings, or else why it failed. Nothing until the first race is in."""
        return self._findings

    def heat(self, key: str) -> Figure:
        """One of the display's `heat_maps`, to lay over its `empty_scene`. It is the same figure until it changes."""
        return self._heat.get(key, _NOTHING)

    def heat_count(self, key: str) -> str:
        """How many events that map shows, in words. Nothing until the first race is in."""
        return self._counts.get(key, "")

    def _run(self, game: AnyGame) -> None:
        try:
            report = Report(design := Design.of(game).mixed(), with_heat=True)
            if design.game is None:
                self._findings = design.problems
                return
            with self._pool as pool:
                race([report], range(FIRST_SEED, FIRST_SEED + self.total), pool, lambda: self._count(report))
                if report.races:
                    self._summarise(report, [*report.conclusions(), *report.verdict().unsettled])
                if pool.failure:
                    self._findings = [_("The test failed: {reason}", reason=pool.failure), *self._findings]
        except Exception as error:  # The window must go on, whatever went wrong here.
            reason = str(error) if isinstance(error, AurigaError) else f"{type(error).__name__}: {error}"
            self._findings = [_("The test failed: {reason}", reason=reason)]

    def _count(self, report: Report) -> None:
        self.done = report.races
        if self.done in (1, 4, 10) or self.done % 20 == 0:
            # No findings yet: repeated testing would sooner or later find one that is only luck.
            self._summarise(report, [])

    def _summarise(self, report: Report, findings: list[str]) -> None:
        places = report.topic(Places)
        self._heat = {key: heat.figure() for key, heat in places.maps.items()}
        self._counts = {key: places.count_in_words(key) for key in places.maps}
        stats = report.stats()
        summary = ngettext(
            "{n} race: {rounds} rounds, {finished} won at the finish, {changes} lead changes.",
            "{n} races: {rounds} rounds, {finished} won at the finish, {changes} lead changes.",
            report.races,
            rounds=stats["rounds"].value,
            finished=stats["finished"].value,
            changes=stats["lead_changes"].value,
        )
        self._findings = [summary, *findings]
