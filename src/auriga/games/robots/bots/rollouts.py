"""The expert's rollouts: its best programs, played by the real rules against guessed rivals."""

from functools import cache
from random import Random
from statistics import fmean

from auriga.core.dice import Dice
from auriga.core.values import put, replace
from auriga.games.robots.board.floor import Floor
from auriga.games.robots.bots.evaluation import Evaluation, position_cost
from auriga.games.robots.bots.search import Plan, completed, search
from auriga.games.robots.bots.solo import Pose
from auriga.games.robots.rules.activation import run_register
from auriga.games.robots.rules.cards import DECK, HAND, REGISTERS, Card
from auriga.games.robots.rules.knowledge import own_deck, public_position
from auriga.games.robots.rules.resolver import Resolver
from auriga.games.robots.state import Position, Robot, RobotsView

CANDIDATES = 12
GUESSES = 8
NEXT_HANDS = 3
_ASK_HOW_TO_MOVE = ("brakes", "sandbox_routine", "weasel_routine")


def best_by_rollouts(floor: Floor, view: RobotsView, plans: list[Plan], random: Random) -> tuple[Card, ...]:
    assert view.seat is not None
    seat, hand = view.seat, view.own.hand
    shortlist = {completed(plan.cards, hand): plan for plan in plans[:CANDIDATES] if plan.cost < plans[0].cost + 2.5}
    # A rollout takes the default answer to every question, so it would misjudge a plan that needs another.
    if len(shortlist) == 1 or any(each in (*view.me.upgrades, *next(iter(shortlist))) for each in _ASK_HOW_TO_MOVE):
        return next(iter(shortlist))
    evaluations = [Evaluation(floor, robot, view.cubes) for robot in view.robots]
    deck = own_deck(view)
    guesses = [_guess(view, evaluations, deck, random) for _guess_number in range(GUESSES)]
    hands = [_next_hand(view, deck, random) for _hand in range(NEXT_HANDS)]

    @cache
    def next_round(pose: Pose, reached: int) -> float:
        """The mean cost of a pose with the sampled next hands. A win counts by how few registers it takes."""
        best = (search(evaluations[seat], pose, reached, cards)[0] for cards in hands)
        return fmean(
            len(plan.cards) / 2 - 6 if plan.reached == evaluations[seat].finish else plan.cost for plan in best
        )

    def cost(cards: tuple[Card, ...]) -> float:
        plan, evaluation = shortlist[cards], evaluations[seat]
        mean = fmean(
            position_cost(_roll_out(floor, guess, seat, cards, n), seat, evaluations) for n, guess in enumerate(guesses)
        )
        if plan.reached == evaluation.finish:
            return mean - REGISTERS / 2
        return mean + (next_round(plan.pose, plan.reached) - evaluation.solo.cost(plan.pose, plan.reached)) / 2

    return min(shortlist, key=cost)


def _next_hand(view: RobotsView, deck: tuple[Card, ...], random: Random) -> list[Card]:
    rest = view.own.hand + view.own.discards
    return (random.sample(deck, len(deck)) + random.sample(rest, len(rest)))[:HAND]


def _guess(view: RobotsView, evaluations: list[Evaluation], deck: tuple[Card, ...], random: Random) -> Position:
    """A position in which each rival has drawn a hand, and programmed it well."""
    position = public_position(view)
    robots = []
    for seat, robot in enumerate(position.robots):
        assert robot.at is not None
        cards = deck if seat == view.seat else DECK + view.robots[seat].extras
        cards = tuple(random.sample(cards, len(cards)))
        if seat == view.seat:
            robots.append(replace(robot, deck=cards, discards=view.own.discards))
        else:
            plan = search(evaluations[seat], (robot.at, robot.facing), robot.checkpoints, cards[:HAND])[0]
            robots.append(_programmed(replace(robot, deck=cards[HAND:]), completed(plan.cards, cards[:HAND])))
    return replace(position, robots=tuple(robots))


def _programmed(robot: Robot, cards: tuple[Card, ...]) -> Robot:
    return replace(robot, registers=tuple((card,) for card in cards))


def _roll_out(floor: Floor, guess: Position, seat: int, cards: tuple[Card, ...], seed: int) -> Position:
    robots = put(guess.robots, seat, _programmed(guess.robots[seat], cards))
    resolver = Resolver(floor, replace(guess, robots=robots), Dice(seed))
    while resolver.shared.register < REGISTERS and resolver.shared.winner is None:
        run_register(resolver)
    return resolver.position()
