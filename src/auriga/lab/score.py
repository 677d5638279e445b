"""Who won a batch of races, seat by seat."""

from typing import get_args

from auriga.core.game import AnyGame, Ending
from auriga.core.i18n import N_
from auriga.lab.batch import Result
from auriga.lab.stats import Rate, Ratio

ENDINGS: dict[Ending, str] = {
    "finish": N_("Won at the finish"),
    "last_running": N_("Won by the last one running"),
    "none_running": N_("Nobody left running"),
    "limit": N_("Out of time"),
}


class Score:
    """Running totals of results, which take no more memory as they grow."""

    def __init__(self, game: AnyGame) -> None:
        self.game = game
        self.rounds = Ratio()
        self.endings: dict[Ending, Rate] = {ending: Rate() for ending in get_args(Ending)}
        self.wins = [Rate() for _seat in game.seats]
        self.places = [Ratio() for _seat in game.seats]
        """Where each seat finished, from 1."""

    @property
    def races(self) -> int:
        return self.rounds.races

    def add(self, result: Result) -> None:
        self.rounds.add(result.rounds)
        for ending, rate in self.endings.items():
            rate.add(ending == result.ended)
        for place, seat in enumerate(result.ranking, 1):
            self.wins[seat].add(seat == result.winner)
            self.places[seat].add(place)
