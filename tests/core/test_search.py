"""The experts' search, on a game small enough to work out by hand."""

from collections import Counter
from random import Random

import pytest

from auriga.core.game import Outcome
from auriga.core.search import Search, shortlist
from auriga.core.values import Action, Value, View, replace


class Bet(Action, frozen=True):
    on: int


class Urn(Value, frozen=True):
    balls: tuple[int, ...]
    """The first will be drawn."""
    bets: tuple[int | None, ...]
    luck: int = 0


class Lottery:
    """All bet at once on the ball to be drawn. Seat 0 wins if it alone is right."""

    seats, action_types = (0, 1), (Bet,)

    def view(self, state, seat):
        return View(seat)

    def disguise(self, state, seat, random):
        return replace(state, balls=tuple(random.sample(state.balls, len(state.balls))))

    def to_act(self, state):
        return [seat for seat, bet in enumerate(state.bets) if bet is None]

    def step(self, state, seat, action, dice):
        bets = tuple(action.on if each == seat else bet for each, bet in enumerate(state.bets))
        return Urn(state.balls, bets, dice.roll(10**12)), []

    def round(self, state):
        return 1

    def outcome(self, state):
        return Outcome("finish", 0 if state.balls[0] == state.bets[0] != state.bets[1] else 1, (0, 1))


class Noting(Lottery):
    def __init__(self):
        self.ends = []

    def outcome(self, state):
        self.ends.append(state)
        return super().outcome(state)


class Gambler(Search):
    rollouts = 240

    def __init__(self, balls, rival_bet=None, priors=None):
        super().__init__(Noting(), View(0))
        self.balls, self.rival_bet, self.priors = balls, rival_bet, priors or dict.fromkeys(balls, 0)

    def possible_state(self):
        return Urn(self.balls, (None, None))

    def candidates(self):
        return {Bet(ball): prior for ball, prior in self.priors.items()}

    def policy(self, view, random):
        return Bet(self.rival_bet or 0)

    def is_horizon(self, state):
        return False

    def chance(self, state, random):
        raise AssertionError("every rollout reaches the end")


BALLS = (1, 2, 2, 2, 2, 3, 4, 4, 4, 4, 4, 4, 4, 4, 4)


@pytest.mark.parametrize("seed", range(3))
def test_it_goes_by_the_odds_and_not_by_how_the_secrets_happen_to_lie(seed):
    assert Gambler(BALLS).best(Random(seed)) == Bet(4)


def test_it_allows_for_a_rival_who_chooses_at_the_same_time():
    assert Gambler(BALLS, rival_bet=4).best(Random(0)) == Bet(2)


def test_the_rollouts_keep_to_the_budget_and_go_mostly_to_the_better_half():
    search = Gambler(BALLS)
    search.best(Random(0))
    assert Counter(end.bets[0] for end in search.game.ends) == {1: 30, 3: 30, 2: 90, 4: 90}


def test_candidates_meet_the_same_secrets_and_the_same_dice():
    search = Gambler((1, 2, 2))
    search.best(Random(0))
    ones, twos = ([(end.balls, end.luck) for end in search.game.ends if end.bets[0] == bet] for bet in (1, 2))
    assert ones == twos
    assert len(set(ones)) == len(ones)


@pytest.mark.parametrize(("weight", "bet"), [(1, 4), (1000, 1)])
def test_a_first_estimate_counts_for_its_weight_in_rollouts(weight, bet):
    search = Gambler(BALLS, priors={1: 1, 4: 0})
    search.prior_weight = weight
    assert search.best(Random(0)) == Bet(bet)


def test_a_lone_candidate_needs_no_rollout():
    search = Gambler((7,))
    assert (search.best(Random(0)), search.game.ends) == (Bet(7), [])


def test_a_shortlist_has_the_best_few_within_the_margin():
    values = {Bet(1): 2, Bet(2): 9, Bet(3): 8, Bet(4): 6}
    assert list(shortlist(values, 2, 9).items()) == [(Bet(2), 0), (Bet(3), 1)]
    assert shortlist(values, 4, 7) == {Bet(2): 0, Bet(3): 1, Bet(4): 3}
