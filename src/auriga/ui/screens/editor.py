"""Editing a board of any game: its name and description, its faults, saving it, testing it and racing on it."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import replace
from typing import Any

from auriga.core import values
from auriga.core.errors import BadFile, BadInput
from auriga.core.files import parsers
from auriga.core.game import HUMAN, AnyGame, team_seats
from auriga.core.i18n import _
from auriga.games.library import GameFile
from auriga.host.local import LocalConnection
from auriga.scene.gestures import Gesture, Hover
from auriga.scene.page import Block, Button, Entry, Heading, Label
from auriga.ui.frame import Frame, Part, do
from auriga.ui.screens.board_file import BoardFile
from auriga.ui.screens.play import PlayScreen
from auriga.ui.screens.screen import Shell
from auriga.ui.screens.trial_panel import TrialPanel
from auriga.ui.screens.workbench import WorkbenchScreen

_MOST_FAULTS = 8
_MOST_REMARKS = 3
_MOST_DESCRIPTION = 300


class EditorScreen(WorkbenchScreen):
    def __init__(self, app: Shell, found: GameFile, templates: Any = None) -> None:
        self._box, reading = found.box, found.reading()
        if self._box.editor is None:
            raise BadInput(_("{game} has no editor.", game=self._box.rules.name))
        if reading.value is None:
            raise BadFile("\n".join(reading.problems))
        self._editor = self._box.editor(templates or self._box.load_templates(None, reading.value))
        self._blank = self._editor.blank()
        super().__init__(app, self._editor, reading.value)
        self._file = BoardFile(found, self._editor.text(reading.value, ""))
        self._name: str = reading.value.name
        self._default_name = self._name
        """The board's name while none is typed."""
        self._description = self._editor.description(self._file.original)
        self._saved = self._content()
        if self._file.is_shipped:
            self._treat_as_new(self._name)
        self._checked: tuple[Any, list[str]] = (None, [])
        self._trial: TrialPanel | None = None
        self._tried: Any = None
        # The board may hold no trace of a fault that the reader passed over, so the list of faults would miss it.
        if remarks := (reading.problems + reading.warnings)[:_MOST_REMARKS]:
            app.tell("\n".join(remarks), "accent")

    def frame(self) -> Frame:
        page, faults = self.bench.page(self.work), self._faults()
        if self._trial is not None:
            page = self._trial.over(page)
        # What comes and goes stands below the editor's own controls, so that they never move under the pointer.
        controls, notes = _split_after_controls(page.side)
        trial = self._trial.parts() if self._trial else ()
        beside = (*self._entries(), _status(faults), *controls, *trial, *_fault_list(faults))
        page = replace(page, side=tuple(notes))
        return Frame(page, _("Editor"), self._tools(faults), 140, beside=beside, side_width=320)

    def tick(self, seconds: float) -> bool:
        has_changed = super().tick(seconds)
        if self._trial is None:
            return has_changed
        if self.bench.result(self.work) != self._tried:
            self._drop_trial()
            return True
        return self._trial.has_news() or has_changed

    def react(self, gesture: Gesture) -> bool:
        has_changed = super().react(gesture)
        if has_changed and self._trial is not None and not isinstance(gesture, Hover):
            self._trial.make_way_for(self.bench.page(self.work))
        return has_changed

    def leave(self, onward: Callable[[], object]) -> None:
        if self._content() == self._saved:
            self._go(onward)
        else:
            self.ask(
                _("Save your changes?"),
                _("The board has changed since it was last saved."),
                Button(_("Save"), do(self._save_and_go, onward), "enter", primary=True),
                Button(_("Don't save"), do(self._go, onward), "d"),
            )

    def _go(self, onward: Callable[[], object]) -> None:
        self._drop_trial()
        self.close_dialog()
        onward()

    def _tools(self, faults: list[str]) -> tuple[Button, ...]:
        why_not = faults[0] if faults else ""
        new = Button(_("New"), do(self.leave, self._start_blank), "ctrl+n", _("Start a blank board, in a new file."))
        return (
            *([] if self._blank is None else [new]),
            *self.undo_buttons(),
            Button(_("Save"), do(self._save), "ctrl+s", selected=self._content() != self._saved),
            Button(_("Test"), do(self._test), "f5", _("Let bots race on it, in the background."), why_not),
            Button(_("Race"), do(self._race), "f6", _("Race on it against bots, and then come back here."), why_not),
            self.menu_button(),
        )

    def _entries(self) -> tuple[Part, ...]:
        most = max(_MOST_DESCRIPTION, len(self._description))
        return (
            Heading(_("Name and description")),
            Entry(self._name, do(self._rename), parsers.MOST_LETTERS, self._default_name),
            Entry(self._description, do(self._describe), most, _("What is it like to race on?"), lines=2),
        )

    def _start_blank(self) -> None:
        self.start(self._blank)
        self._file.start_new()
        self._treat_as_new(_("untitled"))

    def _treat_as_new(self, name: str) -> None:
        """A new board takes neither the name nor the description of the one that it is made from."""
        self._name, self._default_name, self._description = "", self._file.unused_name(name), ""
        self._saved = self._content()

    def _board(self) -> Any:
        return values.replace(self._editor.result(self.work), name=" ".join(self._name.split()) or self._default_name)

    def _content(self) -> tuple[Any, str]:
        """What saving would store: the board and its description."""
        return self._board(), " ".join(self._description.split())

    def _faults(self) -> list[str]:
        if (faults := self._editor.faults_in_drag(self.work)) is not None:
            return faults
        if (board := self.bench.result(self.work)) != self._checked[0]:
            self._checked = board, self._editor.faults(board)
        return self._checked[1]

    def _rename(self, name: str) -> None:
        self._name = name

    def _describe(self, description: str) -> None:
        self._description = description

    def _game(self, first_seat: str) -> AnyGame:
        """With the usual seats, or as many fewer as the board has room for."""
        counts = self._box.rules.seat_counts
        for count in range(self._box.players(self._board()), counts[0], -1):
            with suppress(BadInput):
                return self._with_seats([first_seat, *["bot"] * (count - 1)])
        return self._with_seats([first_seat, *["bot"] * (counts[0] - 1)])

    def _with_seats(self, kinds: list[str]) -> AnyGame:
        board = self._board()
        return self._box.rules(board, team_seats(kinds), self._box.for_people(board), self._editor.templates)

    def _test(self) -> None:
        self._drop_trial()
        self._trial, self._tried = TrialPanel(self._box, self._game("bot")), self.bench.result(self.work)

    def _drop_trial(self) -> None:
        if self._trial is not None:
            self._trial.cancel()
        self._trial = None

    def _race(self) -> None:
        race = PlayScreen(self.app, LocalConnection.start(self._game(HUMAN)))
        self._drop_trial()
        self.app.editor = self
        self.app.show(race)

    def _save(self) -> None:
        board, description = self._content()
        text = self._editor.text(board, self._file.original)
        if self._editor.description(text) != description:
            text = self._editor.described(text, description)
        path = self._file.write(board.name, text)
        self._saved = board, description
        self.app.choose_board(self._box.rules.name, path)
        self.app.tell(_("Saved as {path}", path=path), "good")

    def _save_and_go(self, onward: Callable[[], object]) -> None:
        self._save()
        self._go(onward)


def _split_after_controls(side: Sequence[Block]) -> tuple[Sequence[Block], Sequence[Block]]:
    """A side panel as far as its last control, and the text after that."""
    ends = (number for number, block in enumerate(side, 1) if not isinstance(block, Heading | Label))
    end = max(ends, default=0)
    return side[:end], side[end:]


def _status(faults: list[str]) -> Label:
    """Always one line."""
    return Label(_("Not ready to race: see below."), "bad") if faults else Label(_("✓ Ready to race."), "good")


def _fault_list(faults: list[str]) -> list[Part]:
    if not faults:
        return []
    more = [Label("…", "bad")] if len(faults) > _MOST_FAULTS else []
    return [Heading(_("To mend")), *(Label(fault, "bad") for fault in faults[:_MOST_FAULTS]), *more]
