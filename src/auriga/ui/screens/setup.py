"""Choosing a game and a contest, and setting it up. Both menus are built on it."""

from abc import abstractmethod
from typing import ClassVar

from auriga.core.i18n import _
from auriga.games.registry import GAMES, open_box
from auriga.scene.page import Button, Heading, Label, Row, Stepper
from auriga.ui.frame import NO_BOARD, Bar, Columns, Dialog, Frame, Part, do
from auriga.ui.memory import Contest
from auriga.ui.screens import house_rules
from auriga.ui.screens.dialogs import help_dialog
from auriga.ui.screens.form import Form, RaceForm
from auriga.ui.screens.lineup import Lineup
from auriga.ui.screens.screen import Screen, Shell
from auriga.ui.season.form import SeasonForm
from auriga.ui.tutorial.entrance import Entrance


class SetupScreen(Screen):
    has_own_boards: ClassVar[bool]

    def __init__(self, app: Shell) -> None:
        super().__init__(app)
        self._forms = {
            name: {form.contest: form for form in self._forms_for(Lineup(open_box(name), self.has_own_boards))}
            for name in GAMES
        }
        self._contests: dict[str, Contest] = dict.fromkeys(GAMES, "race")
        """The one that is chosen, for each game."""
        self._game = next(iter(GAMES))

    @property
    def form(self) -> Form:
        return self._forms[self._game][self._contests[self._game]]

    @property
    def lineup(self) -> Lineup:
        return self.form.lineup

    @abstractmethod
    def _tools(self) -> tuple[Button, ...]: ...

    @abstractmethod
    def _controls(self, fault: str, unread: str) -> tuple[Part, ...]:
        """What stands below the board. `fault` is why nothing can start, and `unread` why there is no board at all."""

    def frame(self) -> Frame:
        page, tutorial = self.form.page(), Entrance(self, self.lineup.box)
        fault = page.detail if page.tone == "bad" else ""
        games = [
            Button(_(open_box(name).rules.title), do(self._choose, name), str(number), selected=name == self._game)
            for number, name in enumerate(self._forms, 1)
        ]
        return Frame(
            page,
            "AURIGA",
            (*tutorial.buttons(), *self._tools()),
            above=(Bar(tuple(games)), *tutorial.offer()),
            below=self._controls(fault, fault if page.scene is NO_BOARD else ""),
            beside=self._choices(),
            side_width=390,
        )

    def escape(self) -> None:
        self.close_dialog()

    def step_option(self, key: str, steps: int) -> None:
        self.form.rules.step(key, self.form.board(), steps)

    def _forms_for(self, lineup: Lineup) -> list[Form]:
        season = lineup.box.season
        return [RaceForm(lineup), *([SeasonForm(lineup, season)] if season else [])]

    def _choices(self) -> tuple[Part, ...]:
        forms = self._forms[self._game]
        contests = tuple(
            Button(_(form.title), do(self._choose_contest, contest), f"f{number}", selected=form is self.form)
            for number, (contest, form) in enumerate(forms.items(), 6)
        )
        return (*([Bar(contests, 40)] if len(forms) > 1 else []), *self.form.parts(), *self._house_rules())

    def _house_rules(self) -> list[Part]:
        rules = self.lineup.box.rules
        if not any(option.in_menu for option in rules.option_list):
            return []
        words = " · ".join(house_rules.in_words(rules, self.form.rules.on(self.form.board())))
        change = Button(_("Change the rules"), do(self.open_dialog, self._rules_dialog), "r")
        return [Heading(_("House rules")), *([Label(words, "muted")] if words else []), Row((change,))]

    def _rules_dialog(self) -> Dialog:
        return self.form.rules.dialog(self.form.board(), self.step_option, self.close_button())

    def _board_row(self, *buttons: Button) -> Part:
        """The choice of a board, if the contest has just one, and some buttons."""
        if not self.form.has_one_board:
            return Row(buttons)
        stepper = Stepper("", self.lineup.path.stem, do(self.lineup.step_board), _("The board to race on."))
        return Columns(((stepper,), (Row(buttons),)), (1, 2))

    def _help_button(self, unread: str) -> Button:
        return Button(_("How to play"), do(self.open_dialog, self._help), "f1", why_not=unread)

    def _choose(self, name: str) -> None:
        self._game = name

    def _choose_contest(self, contest: Contest) -> None:
        self._contests[self._game] = contest

    def _help(self) -> Dialog:
        return help_dialog(self.form.display(), self.close_button())
