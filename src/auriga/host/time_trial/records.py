"""The best times on one design, the medals, and the file that keeps them. `docs/formats.md` describes it."""

from dataclasses import dataclass, replace
from datetime import date
from typing import Annotated, Any, Literal

import msgspec

from auriga.core.errors import BadInput
from auriga.core.files import parsers
from auriga.core.files.formats import Source
from auriga.core.game import AnyGame, team_seats
from auriga.core.i18n import _
from auriga.core.match import Match
from auriga.core.record import Recorder
from auriga.core.soundness import blaming
from auriga.core.values import Value
from auriga.games.contests import TimeTrialRules
from auriga.games.registry import open_box
from auriga.host import stored
from auriga.host.bots import ADVISER
from auriga.host.design import Design

FORMAT = "auriga-records"
VERSION = 1
MOST_TIMES = 10

Medal = Literal["gold", "silver", "bronze"]
MEDALS: dict[Medal, float] = {"gold": 1.1, "silver": 1.25, "bronze": 1.5}
"""The slowest time that earns each, as a multiple of the expert's."""


class Time(Value, frozen=True):
    name: str
    rounds: Annotated[float, msgspec.Meta(gt=0, le=100_000)]
    date: date


class _Stored(Value, frozen=True):
    design: Design
    times: tuple[Time, ...]
    best: Any
    expert: Any


@dataclass(frozen=True, slots=True)
class Records:
    design: Design
    times: tuple[Time, ...] = ()
    """The best first. Of two that are equal, the earlier stands."""
    best: Match | None = None
    """The run that set the first of them."""
    expert: Match | None = None

    def game(self) -> AnyGame:
        """With the expert alone in it. Raises `BadInput`."""
        return self.design.build(team_seats([ADVISER]))

    def medal_times(self) -> dict[Medal, float]:
        """None until the expert has driven, nor if it did not finish."""
        pace = self.expert and time_of(self.expert)
        return {medal: round(pace * times, 2) for medal, times in MEDALS.items()} if pace else {}

    def medal_for(self, rounds: float) -> Medal | None:
        return next((medal for medal, slowest in self.medal_times().items() if rounds <= slowest), None)

    def with_run(self, run: Match, day: date) -> "Records":
        if (rounds := time_of(run)) is None:
            return self
        time = Time(run.game.seats[0].given_name, rounds, day)
        times = sorted((*self.times, time), key=lambda each: each.rounds)[:MOST_TIMES]
        return replace(self, times=tuple(times), best=run if times[0] is time else self.best)

    def encode(self) -> bytes:
        best, expert = (run and msgspec.Raw(Recorder(run).encode().strip()) for run in (self.best, self.expert))
        fields = {"design": self.design, "times": self.times, "best": best, "expert": expert}
        return b"{%b}\n" % stored.lines_of(FORMAT, VERSION, fields)


def rules_of(game: str) -> TimeTrialRules:
    if (rules := open_box(game).time_trial) is None:
        raise BadInput(_("{game} has no time trials.", game=game))
    return rules


def time_of(run: Match) -> float | None:
    return rules_of(run.game.name).time(run)


def read_if_of(game: AnyGame, source: Source) -> Records | None:
    """Like `read`, but it spares itself the runs of another design."""
    fields = stored.fields_of(source, FORMAT, VERSION, _Stored)
    with stored.damaged(source), stored.under("design"):
        if not fields.design.is_of(game):
            return None
    return read(source)


def read(source: Source) -> Records:
    """Raises `BadFile` unless its times can be shown, and its ghosts drawn."""
    fields = stored.fields_of(source, FORMAT, VERSION, _Stored)
    with stored.damaged(source):
        with stored.under("design"):
            rules_of(fields.design.game)
            game = Records(fields.design).game()
        with stored.under("times"):
            if (count := len(fields.times)) > MOST_TIMES:
                raise BadInput(_("there are {count}, and the limit is {most}.", count=count, most=MOST_TIMES))
            times = [Time(parsers.name(time.name), time.rounds, time.date) for time in fields.times]
        best, expert = _run(fields.best, "best", game), _run(fields.expert, "expert", game)
    return Records(fields.design, tuple(sorted(times, key=lambda time: time.rounds)), best, expert)


def _run(data: Any, key: str, game: AnyGame) -> Match | None:
    if (run := stored.inner_save(data, key)) is not None:
        if len(run.game.seats) > 1 or run.outcome is None or not Design.of(game).is_of(run.game):
            raise BadInput(_("{key}: it is not a lone driver's whole run on this design.", key=key))
        with blaming(key):
            time_of(run)
            rules_of(game.name).ghost(run)
    return run
