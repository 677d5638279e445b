"""How the bots score a pose and a program. Costs are in cards: the fewer, the better."""

from collections.abc import Sequence
from functools import cache

from auriga.games.robots.board.floor import Floor
from auriga.games.robots.board.grid import DIRECTIONS, At
from auriga.games.robots.bots.solo import Landing, Pose, SoloModel, solo_model
from auriga.games.robots.rules.cards import ACTS_AS, CHOICES, MOVES, PILES, REGISTERS, TURNS, Card, repeats
from auriga.games.robots.state import RobotView

SPAM_COST = 0.25
FALL_COST = 4 * SPAM_COST
"""Beside the way lost or gained: the 2 SPAM, and the risk in losing the rest of the round."""
ENERGY_WORTH = 0.12
CHECKPOINT_WORTH = 0.6
"""A bonus beside the cards that it saves: a push cannot undo a checkpoint."""
WIN = -50.0
"""A win must beat every other plan."""

_LIKELY_DRAWS: dict[Card, float] = {"move_1": 0.32, "move_2": 0.24, "turn_left": 0.22, "turn_right": 0.22}


class Evaluation:
    """The costs for one robot, as if it were alone on the course."""

    def __init__(self, floor: Floor, robot: RobotView, cubes: Sequence[At] = (), spam_cost: float = SPAM_COST) -> None:
        assert robot.start is not None
        self.solo: SoloModel = solo_model(floor, "hover_unit" in robot.upgrades)
        self.finish = len(floor.checkpoints)
        self.start, self.spam_cost, self._cubes = robot.start, spam_cost, cubes
        self._brakes = "brakes" in robot.upgrades
        self.damage_card_cost = cache(self._damage_card_cost)

    def landing_cost(
        self, landing: Landing, reached: int, register: int, action: Card | None, rest: Sequence[Card | None]
    ) -> float:
        """The cost of a register that ends in this landing, and of the cards that are programmed after it."""
        cost, reached = self.register_cost(landing, reached, register, action)
        if landing.fell or reached == self.finish:
            return cost
        if not rest:
            return cost + self.solo.cost(landing.pose, reached)
        return cost + self.cards_cost(landing.pose, reached, register + 1, action, rest)

    def cards_cost(
        self, pose: Pose, reached: int, register: int, before: Card | None, cards: Sequence[Card | None]
    ) -> float:
        """The cost of running these cards from a pose, starting in this register."""
        card = before if repeats(cards[0]) else cards[0]
        if card is None or card in PILES:
            return self.damage_card_cost(pose, reached, register, card or "spam")
        action = ACTS_AS.get(card, card)
        landings = self.outcomes(self.solo.landings(pose, register), action)
        return min(self.landing_cost(landing, reached, register, action, cards[1:]) for landing in landings)

    def _damage_card_cost(self, pose: Pose, reached: int, register: int, card: Card) -> float:
        """The expected cost of a damage card, after which the rest of the program cannot be predicted."""
        if card == "worm":
            return self.fall_cost(pose[0], reached) - 2 * SPAM_COST
        landings = self.solo.landings(pose, register)
        drawn = sum(
            share * self.landing_cost(landings[likely], reached, register, None, ())
            for likely, share in _LIKELY_DRAWS.items()
        )
        relief = -SPAM_COST if card == "trojan_horse" else 2 * SPAM_COST
        # A lucky draw that wins does not count as a full win, since the next round may win anyway.
        return max(drawn, self.solo.cost(pose, reached) - 1) - relief + 0.5 * (REGISTERS - register)

    def fall_cost(self, last: At, reached: int) -> float:
        token, _arrow = self.solo.floor.reboot_point(last, self.start)
        return min(self.solo.cost((token, facing), reached) for facing in DIRECTIONS) + FALL_COST

    def outcomes(self, landings: dict[Card, Landing], action: Card) -> tuple[Landing, ...]:
        if action == "move_1" and self._brakes:
            return landings[action], landings["power_up"]
        if action in MOVES or action in TURNS:
            return (landings[action],)
        return tuple(landings[card] for card in CHOICES.get(action, ("power_up",)))

    def register_cost(self, landing: Landing, reached: int, register: int, action: Card | None) -> tuple[float, int]:
        """What a register adds to a plan's cost, and the checkpoints reached after it."""
        if landing.fell:
            return self.fall_cost(landing.pose[0], reached), reached
        cost = landing.spam * self.spam_cost
        if action == "power_up":
            cost -= ENERGY_WORTH
        if landing.on_energy:
            cost -= ENERGY_WORTH * ((register == REGISTERS) + 0.5 * (landing.pose[0] in self._cubes))
        if landing.checkpoint != reached + 1:
            return cost, reached
        return cost + (WIN + register if reached + 1 == self.finish else -CHECKPOINT_WORTH), reached + 1
