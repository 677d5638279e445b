"""The part of the menu that sets one kind of contest up, and that of a single race."""

from abc import ABC, abstractmethod
from contextlib import suppress
from pathlib import Path
from typing import Any, ClassVar

from auriga.core.errors import BadInput
from auriga.core.game import HUMAN, TEAM_NAMES, team_seats
from auriga.core.i18n import N_, _, cached_by_language
from auriga.core.match import Match
from auriga.core.values import replace
from auriga.games.library import GameFile
from auriga.host.local import LocalConnection
from auriga.host.protocol import MOST_NAME
from auriga.host.setup import Setup
from auriga.scene.display import AnyDisplay
from auriga.scene.draw import badge
from auriga.scene.page import Entry, Heading, Page, Stepper
from auriga.scene.shapes import Scene
from auriga.ui.frame import NO_BOARD, Columns, Part, do
from auriga.ui.memory import Choices, Contest
from auriga.ui.screens.dialogs import kind_name
from auriga.ui.screens.house_rules import HouseRules
from auriga.ui.screens.lineup import Lineup, board_in
from auriga.ui.screens.play import PlayScreen
from auriga.ui.screens.screen import Screen, Shell


class Form(ABC):
    contest: ClassVar[Contest]
    title: ClassVar[str]
    """Marked with `N_`, like `start_label`."""
    start_label: ClassVar[str]
    has_one_board: ClassVar[bool] = True
    """The lineup's."""

    def __init__(self, lineup: Lineup) -> None:
        self.lineup = lineup
        self.rules: HouseRules = lineup.rules

    @property
    @abstractmethod
    def people(self) -> int: ...

    @abstractmethod
    def page(self) -> Page:
        """Its picture and its blurb; or, with the tone `bad`, why it cannot start."""

    @abstractmethod
    def parts(self) -> list[Part]:
        """Its controls, for the side panel."""

    @abstractmethod
    def setup(self) -> Setup:
        """For a server's table. Raises `BadInput`."""

    @abstractmethod
    def start(self, app: Shell) -> Screen:
        """On this computer. Raises `BadInput`."""

    @abstractmethod
    def noted_in(self, choices: Choices) -> Choices: ...

    @abstractmethod
    def recall(self, choices: Choices) -> None: ...

    def board(self) -> Any:
        """The one whose house rules are shown; None if it cannot be read."""
        return self.lineup.board_or_none()

    def choose_board(self, path: Path) -> None:
        self.lineup.choose_board(path)

    def forget(self) -> None:  # noqa: B027 (most forms read no files but boards)
        """Another screen is shown, which may change the user's files."""

    def display(self) -> AnyDisplay:
        """For the help: with the house rules, if they can be played."""
        with suppress(BadInput):
            return self.lineup.box.display(self.setup().build())
        return preview(self.lineup.board_file())

    def _name_entry(self, seat: int) -> Entry:
        lineup = self.lineup
        return Entry(lineup.names[seat], do(lineup.rename, seat), MOST_NAME, _(TEAM_NAMES[seat]), badge(seat))

    def _board_page(self, kinds: list[str], title: str, blurb: str) -> Page:
        scene = NO_BOARD
        try:
            scene = preview(found := self.lineup.board_file()).empty_scene()
            warnings = self.lineup.game(kinds).warnings()
            scene = _on_the_grid(found, len(kinds))
        except BadInput as error:
            return refusal(scene, title, error)
        return Page(scene, title, warnings[0], "accent") if warnings else Page(scene, title, blurb)


class RaceForm(Form):
    contest, title, start_label = "race", N_("Race"), N_("Start the race")

    @property
    def people(self) -> int:
        return self.lineup.kinds[: self.lineup.count].count(HUMAN)

    def page(self) -> Page:
        lineup, rules = self.lineup, self.lineup.box.rules
        return self._board_page(lineup.kinds[: lineup.count], _(rules.title), _(rules.blurb))

    def parts(self) -> list[Part]:
        lineup, count = self.lineup, self.lineup.count
        parts: list[Part] = [Heading(_("Players")), Stepper(_("How many"), str(count), do(lineup.step_count))]
        for seat in range(count):
            kind = Stepper("", kind_name(lineup.kinds[seat]), do(lineup.step_kind, seat))
            parts.append(Columns(((self._name_entry(seat),), (kind,)), (46, 54)))
        return parts

    def setup(self) -> Setup:
        return Setup.of(self.lineup.game())

    def start(self, app: Shell) -> Screen:
        return PlayScreen(app, LocalConnection.start(self.lineup.game()))

    def noted_in(self, choices: Choices) -> Choices:
        return replace(choices, race=self.lineup.choices())

    def recall(self, choices: Choices) -> None:
        self.lineup.recall(choices.race)


def refusal(scene: Scene, title: str, error: BadInput) -> Page:
    return Page(scene, title, str(error).partition("\n")[0], "bad")


@cached_by_language(16)
def preview(found: GameFile) -> AnyDisplay:
    return found.box.display(found.box.showpiece(board_in(found)))


@cached_by_language(8)
def _on_the_grid(found: GameFile, seats: int) -> Scene:
    game = found.box.rules(board_in(found), team_seats(["bot"] * seats), found.box.for_people(board_in(found)))
    return replace(found.box.display(game).scene(Match(game, seed=1).view(None)), areas=())
