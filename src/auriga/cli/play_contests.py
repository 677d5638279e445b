"""The first screen of `auriga play`, for a season or a time trial."""

from collections.abc import Callable
from pathlib import Path
from random import Random
from typing import Protocol

from auriga.core.errors import BadInput
from auriga.core.files.disk import stamp_of
from auriga.core.game import HUMAN, AnyGame
from auriga.core.i18n import _
from auriga.core.values import replace
from auriga.games.box import Box
from auriga.host.season import file
from auriga.host.season.local import LocalSeason
from auriga.host.season.season import USUAL_RIVALS, Season, check_race_count, rules_of, with_rivals
from auriga.host.stored import is_meant_as, source_of
from auriga.host.time_trial import records
from auriga.host.time_trial.local import TimeTrial
from auriga.ui.screens.screen import Screen, Shell
from auriga.ui.season.screen import SeasonScreen, resumed
from auriga.ui.time_trial.screen import TimeTrialScreen

FirstScreen = Callable[[Shell], Screen]


class SetUp(Protocol):
    """`flags.set_up`, with the rest of the flags."""

    def __call__(self, seats: str, board: str | None, *, defaults: dict[str, object]) -> AnyGame: ...


def new_season(box: Box, set_up: SetUp, seats: str | None, boards: str, path: Path | None) -> FirstScreen:
    rules, names = rules_of(box.rules.name), [name.strip() for name in boards.strip(", ").split(",")]
    check_race_count(len(names))
    seats = seats or ",".join([HUMAN, *[rules.levels[0]] * USUAL_RIVALS])
    if ":" in seats:
        raise BadInput(_("A season never loads code, so a bot of your own cannot race in one."))
    season = Season.of([set_up(seats, name, defaults=dict(rules.options)) for name in names])
    season = replace(season, seats=tuple(with_rivals(rules, season.seats, Random())))
    return lambda app: SeasonScreen(app, LocalSeason.start(season, path))


def new_time_trial(box: Box, set_up: SetUp, board: str | None) -> FirstScreen:
    records.rules_of(box.rules.name)
    trial = TimeTrial(set_up(HUMAN, board, defaults={}))
    return lambda app: TimeTrialScreen(app, trial, trial.run())


def stored_season(path: Path) -> FirstScreen | None:
    """None if the file is not meant as a season."""
    if stamp_of(path) is None or not is_meant_as(file.FORMAT, source := source_of(path)):
        return None
    save = file.read(source)
    return lambda app: resumed(app, LocalSeason.resume(save, path))
