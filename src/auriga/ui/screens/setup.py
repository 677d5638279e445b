"""Setting a race up: a game, its board, its players and its house rules. Both menus are built on it."""

from abc import abstractmethod
from contextlib import suppress
from typing import Any

from auriga.core.errors import BadInput
from auriga.core.game import TEAM_NAMES, AnyGame, team_seats
from auriga.core.i18n import _, cached_by_language
from auriga.core.match import Match
from auriga.core.values import replace
from auriga.games.library import GameFile
from auriga.games.registry import GAMES, open_box
from auriga.host.protocol import MOST_NAME
from auriga.scene.colours import Tone
from auriga.scene.display import AnyDisplay
from auriga.scene.draw import badge
from auriga.scene.page import Button, Entry, Heading, Page, Stepper
from auriga.scene.shapes import Scene
from auriga.ui.frame import NO_BOARD, Bar, Columns, Dialog, Frame, Part, do
from auriga.ui.screens.dialogs import help_dialog, kind_name
from auriga.ui.screens.lineup import Lineup
from auriga.ui.screens.screen import Screen, Shell
from auriga.ui.tutorial.entrance import Entrance


class SetupScreen(Screen):
    def __init__(self, app: Shell, has_own_boards: bool) -> None:
        super().__init__(app)
        self._lineups = {name: Lineup(open_box(name), has_own_boards) for name in GAMES}
        self.lineup = next(iter(self._lineups.values()))

    @abstractmethod
    def _tools(self) -> tuple[Button, ...]: ...

    @abstractmethod
    def _controls(self, fault: str, unread: str) -> tuple[Part, ...]:
        """What stands below the board. `fault` is why no race can start, and `unread` why there is no board at all."""

    def frame(self) -> Frame:
        lineup, rules = self.lineup, self.lineup.box.rules
        scene, board, fault, warning = NO_BOARD, None, "", ""
        try:
            found = lineup.board_file()
            board, scene = _board(found), _preview(found).empty_scene()
            game = self._game()
            scene, warning = _on_the_grid(found, len(game.seats)), next(iter(game.warnings()), "")
        except BadInput as error:
            fault = str(error).partition("\n")[0]
        games = [
            Button(_(each.box.rules.title), do(self._choose, name), str(number), selected=each is lineup)
            for number, (name, each) in enumerate(self._lineups.items(), 1)
        ]
        tone: Tone = "bad" if fault else "accent" if warning else "muted"
        page = Page(scene, _(rules.title), fault or warning or _(rules.blurb), tone)
        return Frame(
            page,
            "AURIGA",
            (*Entrance(self, lineup.box).buttons(), *self._tools()),
            above=(Bar(tuple(games)), *Entrance(self, lineup.box).offer()),
            below=self._controls(fault, fault if scene is NO_BOARD else ""),
            beside=self._choices(board),
            side_width=390,
        )

    def escape(self) -> None:
        self.close_dialog()

    def _choices(self, board: object) -> tuple[Part, ...]:
        return (*self._players(), *self._house_rules(board))

    def _board_stepper(self) -> Stepper:
        return Stepper("", self.lineup.path.stem, do(self.lineup.step_board), _("The board to race on."))

    def _help_button(self, unread: str) -> Button:
        return Button(_("How to play"), do(self.open_dialog, self._help), "f1", why_not=unread)

    def _players(self) -> list[Part]:
        lineup = self.lineup
        parts: list[Part] = [Heading(_("Players")), Stepper(_("How many"), str(lineup.count), do(lineup.step_count))]
        for seat in range(lineup.count):
            name = Entry(lineup.names[seat], do(lineup.rename, seat), MOST_NAME, _(TEAM_NAMES[seat]), badge(seat))
            kind = Stepper("", kind_name(lineup.kinds[seat]), do(lineup.step_kind, seat))
            parts.append(Columns(((name,), (kind,)), (46, 54)))
        return parts

    def _house_rules(self, board: object) -> list[Part]:
        lineup = self.lineup
        options = lineup.options(board)
        steppers = [
            Stepper(
                _(option.label),
                option.shown(options[option.key]),
                do(self.step_option, option.key),
                _(option.help),
            )
            for option in lineup.box.rules.option_list
            if option.in_menu
        ]
        return [Heading(_("House rules")), *steppers] if steppers else []

    def _game(self) -> AnyGame:
        return self.lineup.game(_board(self.lineup.board_file()))

    def step_option(self, key: str, steps: int) -> None:
        board = None
        with suppress(BadInput):
            board = _board(self.lineup.board_file())
        self.lineup.step_option(key, self.lineup.options(board)[key], steps)

    def _choose(self, name: str) -> None:
        self.lineup = self._lineups[name]

    def _help(self) -> Dialog:
        display = _preview(self.lineup.board_file())
        with suppress(BadInput):
            display = self.lineup.box.display(self._game())  # With the house rules, if they can be played.
        return help_dialog(display, self.close_button(), self.app.has_keyboard)


@cached_by_language(16)
def _board(found: GameFile) -> Any:
    return found.reading().checked()


@cached_by_language(8)
def _preview(found: GameFile) -> AnyDisplay:
    return found.box.display(found.box.showpiece(_board(found)))


@cached_by_language(8)
def _on_the_grid(found: GameFile, seats: int) -> Scene:
    game = found.box.rules(_board(found), team_seats(["bot"] * seats), found.box.for_people(_board(found)))
    return replace(found.box.display(game).scene(Match(game, seed=1).view(None)), areas=())
