"""The expert near the finish, where it matters who gets there first: its choices are played out by the rules."""

from collections import Counter
from random import Random

from auriga.core.search import Search
from auriga.core.values import Action
from auriga.games.road.actions import HoldFire, Shoot
from auriga.games.road.board.spaces import FACE_DOWN
from auriga.games.road.board.tiles import START_FACES
from auriga.games.road.bots import win_model
from auriga.games.road.bots.commands import assignment_values, command_values
from auriga.games.road.bots.evaluation import WinningChances
from auriga.games.road.bots.policy import best_step, decide
from auriga.games.road.bots.search import Level, routes_for
from auriga.games.road.game import Road
from auriga.games.road.rules import queries
from auriga.games.road.rules.components import DAMAGE_TOKENS
from auriga.games.road.state import PublicTable, RoadView, Secrets, State

_CANDIDATES = 4
_NEAR_FINISH = 12
"""The spaces that the leader has left. Earlier, a second's rollouts tell less than the evaluation does."""


def is_worth_searching(table: PublicTable) -> bool:
    """Whether a die, a command or a target is to be chosen near the finish."""
    if table.slam is not None or table.turn.stage in ("drive", "bonus"):
        return False
    leader = queries.reach(table, queries.standings(table)[0])
    is_finish_known = table.final or queries.race_tiles(table) is not None
    return is_finish_known and queries.likely_finish(table) - leader <= _NEAR_FINISH


class FinishSearch(Search[Road, State, RoadView]):
    rollouts = 64
    prior_weight = 8

    def possible_state(self) -> State:
        """The view does not tell which hazards were discarded unseen, so those are still in the pile."""
        table = self.view.table
        spots = [
            (table.rear + x, y)
            for y, lane in enumerate(table.ground)
            for x, symbol in enumerate(lane)
            if symbol in FACE_DOWN
        ]
        hazards = tuple(queries.unseen_hazards(table).elements())
        damage = Counter(DAMAGE_TOKENS) - Counter(token for vehicle in table.vehicles for token in vehicle.damage)
        laid = {face - face % 2 for face in table.tiles}
        tiles = tuple(face for face in range(START_FACES, len(self.game.board.faces), 2) if face not in laid)
        face_down = tuple(zip(spots, hazards, strict=False))
        return State(table, Secrets(face_down, hazards[len(spots) :], (), tuple(damage.elements()), tiles))

    def candidates(self) -> dict[Action, float]:
        table = self.view.table
        evaluation = WinningChances(table, self.seat)
        if table.turn.stage == "assign":
            values = assignment_values(table, evaluation)
        elif table.turn.stage == "command":
            routes = routes_for(table, table.turn.car, Level.EXPERT)
            values = {best_step(table, routes): 0, **command_values(table, evaluation, routes)}
        else:
            targets = queries.targets(table, queries.shot_origin(table))
            values = {HoldFire(): 0, **{Shoot(target): evaluation.shot(target) for target in targets}}
        best = sorted(values, key=lambda action: -values[action])[:_CANDIDATES]
        return {action: evaluation.chance_after(values[action] - values[best[0]]) for action in best}

    def policy(self, view: RoadView, random: Random) -> Action:
        return decide(view.table, Level.BOT, random)

    def is_horizon(self, state: State) -> bool:
        """The end of the round, or of the next if the finish line lies ahead by then."""
        return self.seat in state.table.out or state.table.round > self.view.table.round + state.table.final

    def chance(self, state: State, random: Random) -> float:
        return win_model.chance(state.table, self.seat)
