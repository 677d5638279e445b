"""The menu: choose a game, its board, its players and its house rules."""

from contextlib import suppress
from pathlib import Path
from typing import Any

from auriga.core.errors import BadInput
from auriga.core.game import TEAM_NAMES, AnyGame, team_seats
from auriga.core.i18n import LANGUAGES, _, cached_by_language, language, set_language
from auriga.core.match import Match
from auriga.core.values import replace
from auriga.games.library import GameFile
from auriga.games.registry import GAMES, open_box
from auriga.host.local import LocalConnection
from auriga.scene.display import AnyDisplay
from auriga.scene.draw import badge
from auriga.scene.page import Button, Entry, Heading, Page, Row, Stepper
from auriga.scene.shapes import Bounds, Scene
from auriga.ui.frame import Bar, Columns, Dialog, Frame, Part, do
from auriga.ui.screens.dialogs import help_dialog, kind_name
from auriga.ui.screens.editor import EditorScreen
from auriga.ui.screens.lineup import Lineup
from auriga.ui.screens.play import PlayScreen
from auriga.ui.screens.saves import SavedGames
from auriga.ui.screens.screen import Screen, Shell
from auriga.ui.screens.workbench import PracticeScreen

_MOST_NAME = 16
_NO_BOARD = Scene(Bounds(0, 0, 1, 1), ())


class MenuScreen(Screen):
    def __init__(self, app: Shell) -> None:
        super().__init__(app)
        self._lineups = {name: Lineup(open_box(name)) for name in GAMES}
        self.lineup = next(iter(self._lineups.values()))

    def frame(self) -> Frame:
        lineup, rules = self.lineup, self.lineup.box.rules
        scene, board, fault = _NO_BOARD, None, ""
        try:
            found = lineup.board_file()
            board, scene = _board(found), _preview(found).empty_scene()
            scene = _on_the_grid(found, len(self._game().seats))
        except BadInput as error:
            fault = str(error).partition("\n")[0]
        games = [
            Button(_(each.box.rules.title), do(self._choose, name), str(number), selected=each is lineup)
            for number, (name, each) in enumerate(self._lineups.items(), 1)
        ]
        page = Page(scene, _(rules.title), fault or _(rules.blurb), "bad" if fault else "muted")
        return Frame(
            page,
            "AURIGA",
            self._tools(),
            above=(Bar(tuple(games)),),
            below=self._controls(fault, has_board=scene is not _NO_BOARD),
            beside=(*self._players(), *self._house_rules(board)),
            side_width=390,
        )

    def escape(self) -> None:
        self.close_dialog()

    def _tools(self) -> tuple[Button, ...]:
        languages = (
            Button(name, do(self._set_language, code), selected=code == language()) for code, name in LANGUAGES.items()
        )
        return (Button(_("Saved games"), do(self._open_saves), "s"), *languages, Button(_("Quit"), do(self.app.quit)))

    def _controls(self, fault: str, has_board: bool) -> tuple[Part, ...]:
        lineup, box = self.lineup, self.lineup.box
        unread = "" if has_board else fault
        more = [Button(_("How to play"), do(self.open_dialog, self._help), "f1", why_not=unread)]
        if box.practice:
            more.append(Button(_("Practice"), do(self._practise), "p", _("Try any move, with no rules."), unread))
        if box.editor:
            more.append(Button(_("Edit the board"), do(self._edit), "e", _("Change this board into one of your own.")))
        board = Stepper("", lineup.path.stem, do(lineup.step_board), _("The board to race on."))
        start = Button(_("Start the race"), do(self._start), "enter", why_not=fault, primary=True)
        return Columns(((board,), (Row(tuple(more)),)), (1, 2)), Bar((start,))

    def _players(self) -> list[Part]:
        lineup = self.lineup
        parts: list[Part] = [Heading(_("Players")), Stepper(_("How many"), str(lineup.count), do(lineup.step_count))]
        for seat in range(lineup.count):
            name = Entry(lineup.names[seat], do(lineup.rename, seat), _MOST_NAME, _(TEAM_NAMES[seat]), badge(seat))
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

    def choose_board(self, game: str, path: Path) -> None:
        self._choose(game)
        self.lineup.path = path

    def _choose(self, name: str) -> None:
        self.lineup = self._lineups[name]

    def _set_language(self, code: str) -> None:
        set_language(code)
        self.app.settings.language = code
        self.app.settings.store()

    def _help(self) -> Dialog:
        return help_dialog(_preview(self.lineup.board_file()), self.close_button())

    def _open_saves(self) -> None:
        self.open_dialog(SavedGames(self).dialog)

    def _start(self) -> None:
        self.app.show(PlayScreen(self.app, LocalConnection.start(self._game())))

    def _practise(self) -> None:
        self.app.show(PracticeScreen(self.app, self.lineup.board_file()))

    def _edit(self) -> None:
        self.app.show(EditorScreen(self.app, self.lineup.board_file()))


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
