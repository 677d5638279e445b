"""The expert's choice of program: each is played out against rivals with guessed hands."""

import math
from collections import Counter
from collections.abc import Iterator, Sequence
from functools import partial
from random import Random
from statistics import fmean
from typing import NamedTuple

from auriga.core.dice import Dice, draw
from auriga.core.search import Trial, best_by_halving, chance_in_race
from auriga.core.values import Action
from auriga.games.robots.actions import Program
from auriga.games.robots.bots.evaluation import CHECKPOINT_WORTH, ENERGY_WORTH, Evaluation
from auriga.games.robots.bots.search import Plan, completed, program_of, search
from auriga.games.robots.bots.solo import Pose
from auriga.games.robots.bots.traffic import Racer, Traffic
from auriga.games.robots.game import Robots
from auriga.games.robots.rules.cards import REGISTERS, Card
from auriga.games.robots.rules.knowledge import possible_position
from auriga.games.robots.state import Robot, RobotsView, State

CANDIDATES = 96
WAYS_TO_A_POSE = 8
"""How many candidates may end alike. Their ways there differ in whom they meet."""
ROBOT_ROUNDS = 5600
"""The rollouts times the robots in each, so that a large field takes no longer."""
PRIOR_WEIGHT = 4
DEALS = 40
"""How often the unseen cards are dealt. The rollouts mix the robots' shares of different deals."""
WIDE_BEAM, QUICK_BEAM = 200, 10
USUAL_PROGRESS = 4.2
"""The cards that a round's best program saves, if nobody disturbs it."""
SLOWING = 0.03
"""The share of its speed that a robot loses to each damage card that it owns."""
NEXT_HANDS, NEXT_POSES, NEXT_HAND_WEIGHT = 12, 10, 0.6
"""How many of its next hands are tried from how many of the best ends, and how much it counts that they suit one."""
SPREAD = 0.75
"""For `chance_in_race`, by the square root of the cards that the leader has to go."""


class Cards(NamedTuple):
    """One robot's share of a guess."""

    program: tuple[Card, ...]
    """Empty for the seat that is choosing."""
    deck: tuple[Card, ...]


class ProgramSearch:
    """One decision. It is given only the view, so it cannot use a secret."""

    def __init__(self, game: Robots, view: RobotsView) -> None:
        assert view.seat is not None
        self._game, self._view, self._seat = game, view, view.seat
        self._traffic = Traffic(game.floor, view.cubes)
        self._evaluations = [Evaluation(game.floor, robot, view.cubes) for robot in view.robots]
        self._to_go = [
            evaluation.solo.cost(robot.pose, robot.checkpoints)
            for robot, evaluation in zip(view.robots, self._evaluations, strict=True)
        ]
        self._spread = SPREAD * math.sqrt(max(min(self._to_go), REGISTERS))
        self._damage_cost = SLOWING * max(min(self._to_go) - USUAL_PROGRESS, 0)
        self._head_starts: dict[tuple[Pose, int], float] = {}
        me, own = view.me, Evaluation(game.floor, view.me, view.cubes, self._damage_cost)
        self.plans = search(own, me.pose, me.checkpoints, view.own.hand, beam=WIDE_BEAM, merges=False)
        """The best programs for the robot alone, the best first."""

    def best(self, random: Random) -> Action:
        state = State(possible_position(self._view))
        deals = [self._game.disguise(state, self._seat, random).now.robots for _deal in range(DEALS)]
        self._head_starts = self._head_starts_with([deal[self._seat] for deal in deals[:NEXT_HANDS]], random)
        shares = [[self._cards(seat, deal[seat], random) for deal in deals] for seat in range(len(self._view.robots))]
        rollouts = ROBOT_ROUNDS // len(shares)
        return best_by_halving(self._candidates(), self._trials(shares, random), rollouts, PRIOR_WEIGHT)

    def _candidates(self) -> dict[Action, float]:
        found: dict[Action, float] = {}
        ways: Counter[Pose] = Counter()
        for plan in self.plans:
            ways[plan.pose] += 1
            if ways[plan.pose] <= WAYS_TO_A_POSE and len(found) < CANDIDATES:
                program = program_of(plan, self._view.own.hand, self._view.me.upgrades)
                found.setdefault(program, self._chance_if_undisturbed(plan))
        return found

    def _chance_if_undisturbed(self, plan: Plan) -> float:
        to_go = [cost - USUAL_PROGRESS for cost in self._to_go]
        to_go[self._seat] = plan.cost
        return chance_in_race(to_go, self._seat, self._spread)

    def _head_starts_with(self, selves: Sequence[Robot], random: Random) -> dict[tuple[Pose, int], float]:
        """For the best ends of the round, how many cards more than at the others the next hand would save there."""
        evaluation, dice = self._evaluations[self._seat], Dice(random.getrandbits(32))
        hands = [draw(robot.deck, robot.discards + robot.hand, len(robot.hand), dice)[0] for robot in selves]
        ends = dict.fromkeys(
            (plan.pose, plan.reached) for plan in self.plans if not plan.falls and plan.reached < evaluation.finish
        )
        saved = {end: fmean(_progress(evaluation, *end, hand) for hand in hands) for end in list(ends)[:NEXT_POSES]}
        return {end: NEXT_HAND_WEIGHT * (cards - fmean(saved.values())) for end, cards in saved.items()}

    def _cards(self, seat: int, robot: Robot, random: Random) -> Cards:
        """A rival is taken to program as if it were alone."""
        if seat == self._seat:
            return Cards((), (*robot.deck, *random.sample(robot.discards, len(robot.discards))))
        pose = self._view.robots[seat].pose
        plan = search(self._evaluations[seat], pose, robot.checkpoints, robot.hand, beam=QUICK_BEAM)[0]
        return Cards(completed(plan.cards, robot.hand), robot.deck)

    def _trials(self, shares: Sequence[Sequence[Cards]], random: Random) -> Iterator[Trial]:
        while True:
            for guess in zip(*(random.sample(each, len(each)) for each in shares), strict=True):
                yield partial(self._rollout, guess)

    def _rollout(self, guess: tuple[Cards, ...], action: Action) -> float:
        assert isinstance(action, Program)
        racers = [
            Racer.of(robot, evaluation, cards.program or action.cards, cards.deck)
            for robot, evaluation, cards in zip(self._view.robots, self._evaluations, guess, strict=True)
        ]
        me = racers[self._seat]
        if winner := self._traffic.play(racers):
            return float(winner is me)
        to_go = [self._cost(racer) for racer in racers]
        to_go[self._seat] -= self._head_starts.get((me.pose, me.reached), 0)
        return chance_in_race(to_go, self._seat, self._spread)

    def _cost(self, racer: Racer) -> float:
        return (
            racer.evaluation.solo.cost(racer.pose, racer.reached)
            + self._damage_cost * racer.damage
            - CHECKPOINT_WORTH * racer.reached
            - ENERGY_WORTH * racer.energy
        )


def _progress(evaluation: Evaluation, pose: Pose, reached: int, hand: Sequence[Card]) -> float:
    """The cards that a hand would save. A win saves the registers that it leaves open as well."""
    plan = search(evaluation, pose, reached, hand, beam=QUICK_BEAM)[0]
    after = len(plan.cards) - REGISTERS - 1 if plan.reached == evaluation.finish else max(plan.cost, 0)
    return evaluation.solo.cost(pose, reached) - after
