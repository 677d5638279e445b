"""The editor's test races: how far they have come, what they found, and their heat maps."""

from dataclasses import replace

from msgspec import structs

from auriga.core.game import AnyGame
from auriga.core.i18n import _
from auriga.games.box import Box
from auriga.lab.trial import Trial
from auriga.scene.page import Button, Heading, Label, Page, Row
from auriga.scene.shapes import Scene
from auriga.ui.frame import Part, do


class TrialPanel:
    """The races start at once. `cancel` them when the board changes."""

    def __init__(self, box: Box, game: AnyGame) -> None:
        display = box.display(game)
        self._titles, self._board = display.heat_maps, display.empty_scene()
        self._shown = next(iter(self._titles), None)
        self._trial = Trial(game)
        self._progress = (0, False)

    def cancel(self) -> None:
        self._trial.cancel()

    def has_news(self) -> bool:
        """Whether more races have finished since the last call."""
        before, self._progress = self._progress, (self._trial.done, self._trial.finished)
        return before != self._progress

    def parts(self) -> list[Part]:
        trial = self._trial
        maps = [
            Button(_(title), do(self._toggle, key), selected=key == self._shown) for key, title in self._titles.items()
        ]
        parts: list[Part] = [Heading(_("Test races")), Row(tuple(maps))]
        if not trial.finished:
            parts.append(Label(_("Racing… {done} of {total}", done=trial.done, total=trial.total), "accent"))
        elif self._shown and trial.done:
            parts.append(Label(trial.heat_count(self._shown), "muted"))
        return [*parts, *map(Label, trial.findings())]

    def over(self, page: Page) -> Page:
        """An editor's page with the chosen map on it. One that shows a part of the board gives way to the whole."""
        if self._shown is None:
            return page
        heat = self._trial.heat(self._shown).place()
        if not self._has_whole_board(page.scene):
            prompt = _("Switch the heat map off to go on editing.")
            return replace(page, scene=self._board.under([heat]), prompt=prompt, detail="")
        board, *marks = page.scene.shapes  # Handles and labels stay above the heat.
        return replace(page, scene=structs.replace(page.scene, shapes=(board, heat, *marks)))

    def make_way_for(self, page: Page) -> None:
        """Switch the map off if it would hide the page that the user has just asked for."""
        if not self._has_whole_board(page.scene):
            self._shown = None

    def _has_whole_board(self, scene: Scene) -> bool:
        board = self._board.bounds
        return all(map(scene.bounds.grown(0.02 * board.width).holds, board.corners))

    def _toggle(self, key: str) -> None:
        self._shown = None if key == self._shown else key
