"""Setting a season up: its drivers and its calendar."""

from contextlib import suppress
from itertools import cycle, islice
from pathlib import Path
from random import Random
from typing import Any

from auriga.core.errors import BadInput
from auriga.core.game import HUMAN, TEAM_NAMES, AnyGame, Seat
from auriga.core.i18n import N_, _
from auriga.core.values import replace
from auriga.games.contests import SeasonRules
from auriga.host.season.local import LocalSeason
from auriga.host.season.season import RACE_COUNTS, USUAL_RIVALS, Season, with_rivals
from auriga.host.setup import Setup
from auriga.scene.page import Heading, Page, Stepper
from auriga.ui.frame import Part, do, stepped
from auriga.ui.memory import Choices, SeasonChoices
from auriga.ui.screens.dialogs import kind_name
from auriga.ui.screens.form import Form, preview, refusal
from auriga.ui.screens.house_rules import HouseRules
from auriga.ui.screens.lineup import Lineup, board_in
from auriga.ui.screens.screen import Screen, Shell
from auriga.ui.season.pictures import Card, calendar
from auriga.ui.season.screen import SeasonScreen

_USUAL_RACES = 4


class SeasonForm(Form):
    contest, title, start_label = "season", N_("Season"), N_("Start the season")
    has_one_board = False

    def __init__(self, lineup: Lineup, season: SeasonRules) -> None:
        super().__init__(lineup)
        self.rules = HouseRules(lineup.box, season.options)
        self.paths = list(islice(cycle(lineup.paths()), _USUAL_RACES))
        self._people, self.rivals, self.level = 1, USUAL_RIVALS, season.levels[0]
        self._season, self._most = season, lineup.box.rules.seat_counts[-1]

    @property
    def people(self) -> int:
        return self._people

    def page(self) -> Page:
        scene = calendar([self._card(path) for path in self.paths])
        try:
            self._games(self._seats())
        except BadInput as error:
            return refusal(scene, _(self.title), error)
        blurb = _("Race after race for points, against rivals whose tempers you will learn. The leader starts last.")
        return Page(scene, _(self.title), blurb)

    def parts(self) -> list[Part]:
        return [
            Heading(_("Players")),
            Stepper(_("People"), str(self._people), do(self.step_people)),
            *map(self._name_entry, range(self._people)),
            Stepper(_("Rivals"), str(self.rivals), do(self.step_rivals)),
            Stepper(_("Their level"), kind_name(self.level), do(self.step_level)),
            Heading(_("Calendar")),
            Stepper(_("Races"), str(len(self.paths)), do(self.step_races)),
            *(
                Stepper(_("Race {number}", number=race + 1), path.stem, do(self.step_board, race))
                for race, path in enumerate(self.paths)
            ),
        ]

    def board(self) -> Any:
        return self.lineup.board_or_none(self.paths[0])

    def setup(self) -> Setup:
        return Setup.next_in(self._drawn())

    def start(self, app: Shell) -> Screen:
        return SeasonScreen(app, LocalSeason.start(self._drawn()))

    def step_people(self, steps: int) -> None:
        self._people = stepped(range(1, self._most + 1), self._people, steps)
        self.rivals = min(self.rivals, self._most - self._people)

    def step_rivals(self, steps: int) -> None:
        self.rivals = stepped(range(self._most - self._people + 1), self.rivals, steps)

    def step_level(self, steps: int) -> None:
        self.level = stepped(self._season.levels, self.level, steps)

    def step_races(self, steps: int) -> None:
        """A new race is on a board that has none yet, if there is one."""
        count, paths = stepped(RACE_COUNTS, len(self.paths), steps), self.lineup.paths()
        unused = [path for path in paths if path not in self.paths]
        self.paths = [*self.paths, *unused, *islice(cycle(paths), count)][:count]

    def step_board(self, race: int, steps: int) -> None:
        self.choose_board(stepped(self.lineup.paths(), self.paths[race], steps), race)

    def choose_board(self, path: Path, race: int = 0) -> None:
        self.paths[race] = path
        self.rules.give_way_to(self.lineup.board_or_none(path))

    def noted_in(self, choices: Choices) -> Choices:
        boards, rules = tuple(map(self.lineup.name_of, self.paths)), dict(self.rules.chosen)
        return replace(choices, season=SeasonChoices(boards, self._people, self.rivals, self.level, rules))

    def recall(self, choices: Choices) -> None:
        if (last := choices.season) is None:
            return
        paths = [path for name in last.boards[: RACE_COUNTS[-1]] if (path := self.lineup.path_named(name))]
        self.paths = paths if len(paths) in RACE_COUNTS else self.paths
        if last.people > 0 <= last.rivals <= self._most - last.people:
            self._people, self.rivals = last.people, last.rivals
        self.level = last.level if last.level in self._season.levels else self.level
        self.rules.recall(last.rules)

    def _seats(self) -> list[Seat]:
        rivals = TEAM_NAMES[self._people :][: self.rivals]
        return [*self.lineup.seats([HUMAN] * self._people), *(Seat(team, self.level) for team in rivals)]

    def _games(self, seats: list[Seat]) -> list[AnyGame]:
        boards = (board_in(self.lineup.board_file(path)) for path in self.paths)
        return [self.lineup.box.rules(board, seats, self.rules.on(board)) for board in boards]

    def _drawn(self) -> Season:
        return Season.of(self._games(with_rivals(self._season, self._seats(), Random())))

    def _card(self, path: Path) -> Card:
        with suppress(BadInput):
            return Card(path.stem, preview(self.lineup.board_file(path)).thumbnail())
        return Card(path.stem, None)
