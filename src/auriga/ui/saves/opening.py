"""A stored race, season or time trial: what to call it, and the screen at which it goes on."""

from auriga.core.commentary import verdict
from auriga.core.errors import BadFile
from auriga.core.i18n import _
from auriga.host.local import LocalConnection
from auriga.host.saves import Saved
from auriga.host.season.file import SeasonSave
from auriga.host.season.local import LocalSeason
from auriga.host.time_trial.local import TimeTrial
from auriga.ui.screens.play import PlayScreen
from auriga.ui.screens.screen import Screen, Shell
from auriga.ui.season import words
from auriga.ui.season.screen import resumed
from auriga.ui.time_trial.screen import TimeTrialScreen


def summary(saved: Saved) -> str:
    """What it is and how it stands, or why it cannot be opened."""
    if isinstance(content := saved.content, str):
        return content
    if isinstance(content, SeasonSave):
        return " · ".join((_("Season"), words.stage(content.counted())))
    game, outcome = content.game, content.outcome
    stage = verdict(game, outcome) if outcome else _("Round {number}", number=max(game.round(content.state), 1))
    return " · ".join((_("Time trial") if saved.kind == "run" else _(game.title), game.board_name, stage))


def screen_for(app: Shell, saved: Saved, to_the_race: bool = True) -> Screen:
    """Unless `to_the_race`, a season opens at its standings. Raises `BadInput`."""
    if isinstance(content := saved.refreshed().content, str):
        raise BadFile(content)
    if isinstance(content, SeasonSave):
        return resumed(app, LocalSeason.resume(content, saved.path), to_the_race)
    if saved.kind == "run":
        trial = TimeTrial(content.game)
        return TimeTrialScreen(app, trial, trial.run(content, saved.path))
    return PlayScreen(app, LocalConnection(content, saved.path))
