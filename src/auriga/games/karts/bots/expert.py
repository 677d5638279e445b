"""The expert's choice of route and of when to play its card: each is played out until its next turn."""

import math
from random import Random

from auriga.core.search import Search, chance_in_race, shortlist
from auriga.core.values import Action
from auriga.games.karts.bots.evaluation import Evaluation
from auriga.games.karts.bots.policy import plain, shrewd, worths
from auriga.games.karts.game import Karts
from auriga.games.karts.rules import tasks
from auriga.games.karts.rules.cards import DECK
from auriga.games.karts.state import KartsView, State

_CANDIDATES = 4
_CLOSE = 0.6
"""An answer that looks more turns than this worse than the best is not tried."""
_LATER_HITS = 0.1
"""The chance of being sent back after the horizon, before the next checkpoint."""


class TurnSearch(Search[Karts, State, KartsView]):
    rollouts = 64
    prior_weight = 8

    def __init__(self, game: Karts, view: KartsView) -> None:
        super().__init__(game, view)
        self._evaluation = Evaluation(game, view, self.seat, shrewd.style)
        self._to_go = [self._evaluation.turns(kart.cell, kart.lap) + kart.owes for kart in view.race.karts]
        self._spread = shrewd.style.threat_scale * math.sqrt(max(min(self._to_go), 1))

    def possible_state(self) -> State:
        view, cards = self.view, list(DECK)
        if view.card is not None:
            cards.remove(view.card)
        hands = tuple(
            view.card if seat == self.seat else cards.pop() if holds else None
            for seat, holds in enumerate(view.holding)
        )
        return State(view.race, hands, tuple(cards[: view.pile]), tuple(cards[view.pile :]), view.agenda)

    def candidates(self) -> dict[Action, float]:
        losses = shortlist(worths(self._evaluation), _CANDIDATES, _CLOSE)
        return {action: self._chance_after_losing(loss) for action, loss in losses.items()}

    def _chance_after_losing(self, turns: float) -> float:
        to_go = [each + turns * (seat == self.seat) for seat, each in enumerate(self._to_go)]
        return chance_in_race(to_go, self.seat, self._spread)

    def policy(self, view: KartsView, random: Random) -> Action:
        return (shrewd if view.seat == self.seat else plain)(self.game, view, random)

    def is_horizon(self, state: State) -> bool:
        """A round later, whether or not the seat misses that turn."""
        race, then = state.race, self.view.race
        is_later = (race.round, race.order.index(race.turn)) >= (then.round + 1, then.order.index(self.seat))
        return is_later and isinstance(state.agenda[0], tasks.Opening)

    def chance(self, state: State, random: Random) -> float:
        evaluation, race, to_go = self._evaluation, state.race, []
        for seat, (kart, card) in enumerate(zip(race.karts, state.hands, strict=True)):
            place = race.order.index(seat)
            wait = race.round + (place < race.order.index(race.turn)) + place / len(race.order) + kart.owes
            held = 0 if card is None else evaluation.worth_of_keeping(card, kart)
            risk = _LATER_HITS * evaluation.solo.setback[kart.cell]
            to_go.append(wait + evaluation.turns(kart.cell, kart.lap) + risk - held)
        return chance_in_race(to_go, self.seat, self._spread)
