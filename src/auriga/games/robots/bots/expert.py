"""The expert's choice of program: each is played by the full rules, against rivals with guessed hands."""

import math
from collections import Counter
from random import Random

from auriga.core.dice import Dice, draw
from auriga.core.search import Search, chance_in_race
from auriga.core.values import Action, replace
from auriga.games.robots.actions import Answer
from auriga.games.robots.bots.answers import answer
from auriga.games.robots.bots.evaluation import CHECKPOINT_WORTH, ENERGY_WORTH, SPAM_COST, Evaluation
from auriga.games.robots.bots.search import Plan, program_of, search
from auriga.games.robots.bots.solo import Pose
from auriga.games.robots.game import Robots
from auriga.games.robots.rules.cards import HAND, PILES, REGISTERS
from auriga.games.robots.rules.knowledge import possible_position
from auriga.games.robots.rules.upgrades import PERMANENT, TEMPORARY
from auriga.games.robots.state import Robot, RobotsView, State

CANDIDATES = 24
WAYS_TO_A_POSE = 3
"""How many candidates may end alike. Their ways there differ in whom they meet."""
WIDE_BEAM, QUICK_BEAM = 120, 5
USUAL_PROGRESS = 4.2
"""The cards that a round's best program saves, if nobody disturbs it."""
NEXT_HAND_WEIGHT = 0.6
"""How much it counts that a pose suits the next hand, whose program may be disturbed too."""
SPREAD = 0.75
"""For `chance_in_race`, by the square root of the cards that the leader has to go."""
TEMPORARY_WORTH = 0.7


class ProgramSearch(Search[Robots, State, RobotsView]):
    rollouts = 160
    prior_weight = 2

    def __init__(self, game: Robots, view: RobotsView) -> None:
        super().__init__(game, view)
        self._evaluations = [Evaluation(game.floor, robot, view.cubes) for robot in view.robots]
        self._to_go = [
            evaluation.solo.cost(robot.pose, robot.checkpoints)
            for robot, evaluation in zip(view.robots, self._evaluations, strict=True)
        ]
        self._spread = SPREAD * math.sqrt(max(min(self._to_go), REGISTERS))

    def possible_state(self) -> State:
        """Without the rivals' temporary upgrades, whose questions in every turn would take most of the time."""
        position = possible_position(self.view)
        robots = tuple(
            robot if seat == self.seat else replace(robot, upgrades=tuple(filter(PERMANENT.get, robot.upgrades)))
            for seat, robot in enumerate(position.robots)
        )
        return State(replace(position, robots=robots))

    def candidates(self) -> dict[Action, float]:
        me, hand = self.view.me, self.view.own.hand
        plans = search(self._evaluations[self.seat], me.pose, me.checkpoints, hand, beam=WIDE_BEAM, merges=False)
        found: dict[Action, float] = {}
        ways: Counter[Pose] = Counter()
        for plan in plans:
            ways[plan.pose] += 1
            if ways[plan.pose] <= WAYS_TO_A_POSE and len(found) < CANDIDATES:
                found.setdefault(program_of(plan, hand, me.upgrades), self._chance_if_undisturbed(plan))
        return found

    def _chance_if_undisturbed(self, plan: Plan) -> float:
        to_go = [cost - USUAL_PROGRESS for cost in self._to_go]
        to_go[self.seat] = plan.cost
        return chance_in_race(to_go, self.seat, self._spread)

    def policy(self, view: RobotsView, random: Random) -> Action:
        assert view.seat is not None
        if view.question is not None:
            return Answer(view.question.topic, answer(self.game.floor, view, view.question))
        me, hand = view.me, view.own.hand
        plans = search(self._evaluations[view.seat], me.pose, me.checkpoints, hand, beam=QUICK_BEAM)
        return program_of(plans[0], hand, ())

    def is_horizon(self, state: State) -> bool:
        return state.now.round > self.view.round

    def chance(self, state: State, random: Random) -> float:
        robots = state.now.robots
        to_go = [self._cost(robot, evaluation) for robot, evaluation in zip(robots, self._evaluations, strict=True)]
        to_go[self.seat] -= NEXT_HAND_WEIGHT * (self._next_progress(robots[self.seat], random) - USUAL_PROGRESS)
        return chance_in_race(to_go, self.seat, self._spread)

    def _cost(self, robot: Robot, evaluation: Evaluation) -> float:
        return (
            evaluation.solo.cost(robot.pose, robot.checkpoints)
            + SPAM_COST * sum(card in PILES for card in robot.cards)
            - CHECKPOINT_WORTH * robot.checkpoints
            - ENERGY_WORTH * robot.energy
            - TEMPORARY_WORTH * sum(upgrade in TEMPORARY for upgrade in robot.upgrades)
        )

    def _next_progress(self, robot: Robot, random: Random) -> float:
        """The cards that the next hand would save. A win saves the registers that it leaves open as well."""
        evaluation = self._evaluations[self.seat]
        hand = robot.hand or draw(robot.deck, robot.discards, HAND, Dice(random.getrandbits(32)))[0]
        plan = search(evaluation, robot.pose, robot.checkpoints, hand, beam=QUICK_BEAM)[0]
        after = len(plan.cards) - REGISTERS - 1 if plan.reached == evaluation.finish else plan.cost
        return evaluation.solo.cost(robot.pose, robot.checkpoints) - after
