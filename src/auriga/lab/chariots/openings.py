"""A quick estimate of how often each grid place wins, from only the opening of each race.

The grid has had its effect once the field is round the first bend. Who leads then, and at what cost in harness,
gives each chariot a chance of winning. Those chances vary far less than wins do, and take a quarter of the time.
"""

import math
from collections.abc import Iterator, Sequence
from statistics import fmean

from auriga.core.bots import act_for_bot, ask
from auriga.core.match import Match
from auriga.core.search import softmax
from auriga.geometry import shapes
from auriga.lab.batch import Race, Setup, bots_of
from auriga.lab.chariots.factions import deal
from auriga.lab.design import Design
from auriga.lab.pool import Pool
from auriga.lab.stats import Ratio

_LAP_SHARE, _LEAST_ROUNDS, _MOST_ROUNDS = 0.5, 5, 12
"""An opening ends with the round in which the leader gets this far round, within these bounds."""
_PER_LENGTH, _PER_HARNESS = 0.25, 0.1
"""What a lead of one chariot's length, and a point of harness, add to the log of the odds of winning.

They come from a logistic regression on whole races on `standard` and `maximus`.
"""


class Openings:
    """The openings run so far of one design."""

    def __init__(self, design: Design) -> None:
        self.design = design
        self._shares = [Ratio() for _place in design.kinds]

    @property
    def count(self) -> int:
        return self._shares[0].races

    @property
    def shares(self) -> list[float]:
        """Each place's chance of winning, as a multiple of the fair one."""
        return [share.value for share in self._shares]

    def run(self, seeds: range, pool: Pool) -> Iterator[None]:
        """Yields after each opening."""
        fields = [Setup.of(game) for game in self.design.fields.values()]
        for chances in pool.run((Race(fields[seed % len(fields)], seed, _chances) for seed in seeds), len(seeds)):
            for share, chance in zip(self._shares, chances, strict=True):
                share.add(chance * len(chances))
            yield


def unfairness(samples: Sequence[Openings]) -> float:
    """The root mean square of the shares' errors. A share that is too high counts twice: the aim is a ceiling."""
    errors = [share - 1 for sample in samples for share in sample.shares]
    return math.sqrt(fmean((error if error > 0 else error / 2) ** 2 for error in errors))


def _chances(match: Match) -> list[float]:
    """By grid place."""
    game = match.game
    _play_opening(match)
    state, size = match.state, game.templates.chariot
    lengths = game.board.laps * _lap_length(match) / size.length
    scores = [
        _PER_LENGTH * lengths * game.progress(state, seat) + _PER_HARNESS * state.chariots[seat].harness
        for seat in state.grid
    ]
    return softmax(scores)


def _play_opening(match: Match) -> None:
    game, bots = match.game, bots_of(match.game)
    deal(match)
    while waiting := match.to_act:
        before = match.state.round
        act_for_bot(match, waiting[0], ask(bots[waiting[0]], match, waiting[0]))
        if match.state.round > before >= _LEAST_ROUNDS:
            lead = game.board.laps * max(game.progress(match.state, seat) for seat in match.state.grid)
            if lead >= _LAP_SHARE or before >= _MOST_ROUNDS:
                return


def _lap_length(match: Match) -> float:
    """Roughly: three lengths out from the spina."""
    return shapes.spina(match.game.board).length + math.tau * 3 * float(match.game.templates.chariot.length)
