"""The window's menu."""

from pathlib import Path

from auriga.core.errors import BadFile
from auriga.core.i18n import _
from auriga.host import warming
from auriga.scene.page import Button
from auriga.ui.frame import Bar, Columns, Part, do
from auriga.ui.memory import Choices, Memory, memory_file
from auriga.ui.online.dialogs import OnlineDialogs
from auriga.ui.saves.latest import Latest
from auriga.ui.saves.listing import SavedGames
from auriga.ui.screens.editor import EditorScreen
from auriga.ui.screens.form import Form
from auriga.ui.screens.lineup import Lineup
from auriga.ui.screens.screen import Shell
from auriga.ui.screens.setup import SetupScreen
from auriga.ui.screens.workbench import PracticeScreen
from auriga.ui.time_trial.form import TimeTrialForm


class MenuScreen(SetupScreen):
    has_own_boards = True
    warms_up = False
    """Whether the chosen game gets ready in the background, while people are still setting it up."""

    def __init__(self, app: Shell) -> None:
        super().__init__(app)
        self._online = OnlineDialogs(self)
        self._latest = Latest(app)
        self._may_store = True
        try:
            self._recall(Memory.load())
        except BadFile as error:
            self._may_store = not memory_file().exists()
            app.tell(str(error))
        self._stored = self._memory()

    def tick(self, seconds: float) -> bool:
        if self.warms_up:
            warming.begin(self._game)
        return self._online.tick() | self._latest.tick()

    def paste(self, text: str) -> None:
        self._online.join(text)

    def close(self) -> None:
        self._latest.forget()
        for forms in self._forms.values():
            for form in forms.values():
                form.forget()
        if self._may_store and (memory := self._memory()) != self._stored:
            try:
                memory.store()
                self._stored = memory
            except BadFile as error:
                self.app.tell(str(error))

    def choose_board(self, game: str, path: Path) -> None:
        self._choose(game)
        if not self.form.has_one_board:
            self._choose_contest("race")
        self.lineup.choose_board(path)

    def _forms_for(self, lineup: Lineup) -> list[Form]:
        trials = [TimeTrialForm(lineup, self.app)] if lineup.box.time_trial else []
        return [*super()._forms_for(lineup), *trials]

    def _memory(self) -> Memory:
        games = {}
        for name, forms in self._forms.items():
            games[name] = Choices(self._contests[name])
            for form in forms.values():
                games[name] = form.noted_in(games[name])
        return Memory(self._game, games)

    def _recall(self, memory: Memory) -> None:
        self._game = memory.game if memory.game in self._forms else self._game
        for name, forms in self._forms.items():
            choices = memory.games.get(name, Choices())
            self._contests[name] = choices.contest if choices.contest in forms else "race"
            for form in forms.values():
                form.recall(choices)

    def _tools(self) -> tuple[Button, ...]:
        return (
            *self._online.close_port_buttons(),
            Button(_("Saved games"), do(self._open_saves), "s"),
            *self.language_buttons(),
            Button(_("Quit"), do(self.app.quit)),
        )

    def _choices(self) -> tuple[Part, ...]:
        return (*self._latest.parts(), *super()._choices())

    def _controls(self, fault: str, unread: str) -> tuple[Part, ...]:
        box, form, more = self.lineup.box, self.form, [self._help_button(unread)]
        if box.practice and form.has_one_board:
            more.append(Button(_("Practice"), do(self._practise), "p", _("Try any move, with no rules."), unread))
        if box.editor and form.has_one_board:
            more.append(Button(_("Edit the board"), do(self._edit), "e", _("Change this board into one of your own.")))
        no_guests = fault or (_("A time trial is for one person, alone.") if form.contest == "time_trial" else "")
        invite = _("Race friends who use their own phones or computers.")
        online = (
            Button(_("Invite"), do(self._invite), "i", invite, no_guests),
            Button(_("Join"), do(self._online.join), "j", _("Take a seat at a table that you were invited to.")),
        )
        start = Button(_(form.start_label), do(self._start), "enter", why_not=fault, primary=True)
        return self._board_row(*more), Columns(((Bar(online),), (Bar((start,)),)), (1, 2))

    def _invite(self) -> None:
        self._online.invite(self.form.setup())

    def _open_saves(self) -> None:
        self.open_dialog(SavedGames(self, self._latest.forget).dialog)

    def _start(self) -> None:
        self.app.show(self.form.start(self.app))

    def _practise(self) -> None:
        self.app.show(PracticeScreen(self.app, self.lineup.board_file()))

    def _edit(self) -> None:
        self.app.show(EditorScreen(self.app, self.lineup.board_file()))
