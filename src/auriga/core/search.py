"""The experts' search: Monte Carlo rollouts over guesses at what a seat cannot see.

Every candidate is played out on the same guesses with the same dice (common random numbers), so that luck mostly
cancels between them. The worse half is then dropped, and the rest get more guesses (successive halving).
"""

import math
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import partial
from itertools import islice
from random import Random
from typing import ClassVar, Generic, TypeVar

from auriga.core.dice import Dice, generator
from auriga.core.game import AnyGame, StateT, ViewT
from auriga.core.values import Action

GameT = TypeVar("GameT", bound=AnyGame)
Trial = Callable[[Action], float]
"""One guess, with its dice: it plays any action out, and gives the seat's chance of winning."""


def best_by_halving(
    candidates: Mapping[Action, float], trials: Iterator[Trial], rollouts: int, prior_weight: float
) -> Action:
    """The search itself, in about so many rollouts. Of equal candidates, the first wins.

    Each has a first estimate of the chance of winning, which counts for `prior_weight` rollouts.
    """
    totals = {action: prior_weight * prior for action, prior in candidates.items()}
    left, halvings = list(totals), math.ceil(math.log2(len(totals)))
    while len(left) > 1:
        for trial in islice(trials, max(rollouts // (halvings * len(left)), 1)):
            for action in left:
                totals[action] += trial(action)
        left = sorted(left, key=lambda action: -totals[action])[: (len(left) + 1) // 2]
    return left[0]


def shortlist(values: Mapping[Action, float], most: int, margin: float) -> dict[Action, float]:
    """The best few actions, each with how far it falls short of the first, which is by less than `margin`."""
    best = sorted(values, key=lambda action: -values[action])[:most]
    losses = {action: values[best[0]] - values[action] for action in best}
    return {action: loss for action, loss in losses.items() if loss < margin}


class Search(ABC, Generic[GameT, StateT, ViewT]):
    """One decision of one seat, played out by the game's rules. It is given only the view, so it knows no secret."""

    rollouts: ClassVar[int]
    """About how many a decision takes. The clock is never read, so a seed repeats."""
    prior_weight: ClassVar[float] = 0
    """How many rollouts a candidate's first estimate counts for."""

    def __init__(self, game: GameT, view: ViewT) -> None:
        assert view.seat is not None
        self.game, self.view, self.seat = game, view, view.seat

    @abstractmethod
    def possible_state(self) -> StateT:
        """Any state that fits the view. Its secrets may lie in any order, since `Game.disguise` draws them afresh."""

    @abstractmethod
    def candidates(self) -> Mapping[Action, float]:
        """The actions worth trying, each with a first estimate of the chance of winning."""

    @abstractmethod
    def policy(self, view: ViewT, random: Random) -> Action:
        """What any seat does during a rollout. It should be quick."""

    @abstractmethod
    def is_horizon(self, state: StateT) -> bool:
        """Whether a rollout stops here, before the game's end."""

    @abstractmethod
    def chance(self, state: StateT, random: Random) -> float:
        """The seat's chance of winning from a state at the horizon."""

    def best(self, random: Random) -> Action:
        return best_by_halving(self.candidates(), self._trials(random), self.rollouts, self.prior_weight)

    def _trials(self, random: Random) -> Iterator[Trial]:
        state = self.possible_state()
        while True:
            yield partial(self._rollout, self._guess(state, random), seed=random.getrandbits(32))

    def _guess(self, state: StateT, random: Random) -> StateT:
        """Fresh secrets. Rivals who choose at the same time cannot answer our choice, so they make theirs here."""
        game, dice = self.game, Dice(random.getrandbits(32))
        state = game.disguise(state, self.seat, random)
        while rivals := [seat for seat in game.to_act(state) if seat != self.seat]:
            state, _events = game.step(state, rivals[0], self.policy(game.view(state, rivals[0]), random), dice)
        return state

    def _rollout(self, state: StateT, action: Action, seed: int) -> float:
        game, seat, random = self.game, self.seat, generator(seed, 0, "rollout")
        streams: dict[int, Dice] = {}
        while True:
            number = self._stream_number(state, seat, action)
            state, _events = game.step(state, seat, action, streams.setdefault(number, Dice(seed, number)))
            if not (waiting := game.to_act(state)):
                outcome = game.outcome(state)
                return float(outcome is not None and outcome.winner == self.seat)
            if self.is_horizon(state):
                return self.chance(state, random)
            seat = waiting[0]
            action = self.policy(game.view(state, seat), random)

    def _stream_number(self, state: StateT, seat: int, action: Action) -> int:
        """Each round, seat and kind of action has its own dice, so one roll more does not shift all the later ones."""
        game, kinds = self.game, self.game.action_types
        return (game.round(state) * len(game.seats) + seat) * len(kinds) + kinds.index(type(action))


def chance_in_race(to_go: Sequence[float], seat: int, spread: float) -> float:
    """A seat's chance of winning, from how far each has to go. A lead of `spread` makes it e times a rival's.

    >>> chance_in_race([9, 9, 9, 9], 0, 2), round(chance_in_race([7, 9], 0, 2), 2)
    (0.25, 0.73)
    """
    least = min(to_go)
    return softmax([(least - each) / spread for each in to_go])[seat]


def softmax(scores: Sequence[float]) -> list[float]:
    """Chances that add up to 1, and go by the exponential of each score.

    >>> softmax([1000, 1000, -math.inf])
    [0.5, 0.5, 0.0]
    """
    top = max(scores)
    odds = [math.exp(score - top) for score in scores]
    total = sum(odds)
    return [each / total for each in odds]
