"""The expert near the finish, where it matters who gets there first: its choices are played out by the rules."""

from collections import Counter
from random import Random

from auriga.core.search import Search, shortlist
from auriga.core.values import Action
from auriga.games.road.actions import HoldFire, Shoot
from auriga.games.road.board.spaces import FACE_DOWN
from auriga.games.road.board.tiles import START_FACES
from auriga.games.road.bots import sprint
from auriga.games.road.bots.commands import assignment_values, command_values
from auriga.games.road.bots.evaluation import WinningChances
from auriga.games.road.bots.policy import best_step, decide
from auriga.games.road.bots.search import Level, routes_for
from auriga.games.road.game import Road
from auriga.games.road.rules import queries
from auriga.games.road.rules.components import DAMAGE_TOKENS
from auriga.games.road.state import PublicTable, RoadView, Secrets, State

_CANDIDATES = 4
_CLOSE = 5
"""A choice that looks worse than the best by more than this many spaces is not tried."""


def is_worth_searching(table: PublicTable) -> bool:
    """Whether a die, a command or a target is to be chosen in the sprint. Earlier, the evaluation does as well."""
    return table.slam is None and table.turn.stage not in ("drive", "bonus") and sprint.has_begun(table)


class FinishSearch(Search[Road, State, RoadView]):
    rollouts = 64
    prior_weight = 4

    def __init__(self, game: Road, view: RoadView) -> None:
        super().__init__(game, view)
        self._decided: dict[PublicTable, Action] = {}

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
        losses = shortlist(values, _CANDIDATES, _CLOSE)
        return {action: evaluation.chance_after(-loss) for action, loss in losses.items()}

    def policy(self, view: RoadView, random: Random) -> Action:
        """The seat's own turn goes the same way on most guesses, so each of its decisions is worked out once."""
        if view.seat != self.seat:
            return decide(view.table, Level.BOT, random)
        if view.table not in self._decided:
            self._decided[view.table] = decide(view.table, Level.EXPERT, random)
        return self._decided[view.table]

    def is_horizon(self, state: State) -> bool:
        """The end of the seat's turn."""
        return state.table.slam is None and state.table.turn.stage == "assign"

    def chance(self, state: State, random: Random) -> float:
        return sprint.chance(state.table, self.seat)
