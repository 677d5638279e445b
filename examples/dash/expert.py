"""Dash's expert: the shared search tries each number of dice, and judges the race a round later."""

from random import Random

from auriga.core.search import Search, chance_in_race
from auriga.core.values import Action
from examples.dash.rules import RUNS, Dash, Race, RaceView, Run


class RunSearch(Search[Dash, Race, RaceView]):
    rollouts = 400

    def possible_state(self) -> Race:
        return self.view.race

    def candidates(self) -> dict[Action, float]:
        return dict.fromkeys(RUNS, 0)

    def policy(self, view: RaceView, random: Random) -> Action:
        return Run(2)

    def is_horizon(self, state: Race) -> bool:
        return state.turn >= self.view.race.turn + len(self.game.seats)

    def chance(self, state: Race, random: Random) -> float:
        return chance_in_race([self.game.board.length - paces for paces in state.paces], self.seat, spread=8)


def expert(game: Dash, view: RaceView, random: Random) -> Action:
    return RunSearch(game, view).best(random)
