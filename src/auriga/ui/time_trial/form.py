"""Setting a time trial up, with the records of the design that is chosen."""

from auriga.core.errors import BadInput
from auriga.core.game import HUMAN
from auriga.core.i18n import N_, _
from auriga.core.values import replace
from auriga.host.design import Design
from auriga.host.setup import Setup
from auriga.host.time_trial.book import RecordBook
from auriga.host.time_trial.local import TimeTrial
from auriga.host.time_trial.records import Records
from auriga.scene.page import Heading, Page, Stepper
from auriga.ui.frame import Part, do
from auriga.ui.memory import Choices
from auriga.ui.screens.form import Form
from auriga.ui.screens.lineup import Lineup
from auriga.ui.screens.screen import Screen, Shell
from auriga.ui.time_trial.records import best_times, medals
from auriga.ui.time_trial.screen import TimeTrialScreen

_TIMES_SHOWN = 5


class TimeTrialForm(Form):
    contest, title, start_label = "time_trial", N_("Time trial"), N_("Start the time trial")

    def __init__(self, lineup: Lineup, app: Shell) -> None:
        super().__init__(lineup)
        self._app = app
        self.races_expert = False
        self._shown: tuple[Design, Records] | None = None

    @property
    def people(self) -> int:
        return 1

    def page(self) -> Page:
        blurb = _("Alone against a ghost, with no hints and no undo. Your time is in rounds, to a hundredth.")
        return self._board_page([HUMAN], _(self.title), blurb)

    def parts(self) -> list[Part]:
        parts: list[Part] = [Heading(_("Players")), self._name_entry(0)]
        if (records := self._records()) is None:
            return parts
        whose = _("the expert") if self.races_expert or not records.best else _("the record")
        tip = _("Whose run to race against. Until there is a record, it is the expert's.")
        parts += [Stepper(_("Ghost"), whose, do(self.switch_ghost), tip), Heading(_("Records"))]
        return [*parts, best_times(records, _TIMES_SHOWN), *medals(records)]

    def setup(self) -> Setup:
        return Setup.of(self.lineup.game([HUMAN]))

    def start(self, app: Shell) -> Screen:
        trial = TimeTrial(self.lineup.game([HUMAN]))
        return TimeTrialScreen(app, trial, trial.run(), self.races_expert)

    def switch_ghost(self, _steps: int) -> None:
        self.races_expert = not self.races_expert

    def forget(self) -> None:
        self._shown = None

    def noted_in(self, choices: Choices) -> Choices:
        return replace(choices, races_expert=self.races_expert)

    def recall(self, choices: Choices) -> None:
        self.races_expert = choices.races_expert

    def _records(self) -> Records | None:
        try:
            game = self.lineup.game([HUMAN])
        except BadInput:
            return None
        if self._shown is None or self._shown[0] != Design.of(game):
            book = RecordBook(game)
            self._shown = Design.of(game), book.records
            if troubles := book.take_troubles():
                self._app.tell(troubles)
        return self._shown[1]
