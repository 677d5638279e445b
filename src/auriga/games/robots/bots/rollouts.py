"""The expert's second look: its best programs, played by the real rules among guessed rivals."""

from functools import cache
from random import Random
from statistics import fmean

from auriga.core.dice import Dice
from auriga.core.values import put, replace
from auriga.games.robots.board.floor import Floor
from auriga.games.robots.bots.search import CHECKPOINT_WORTH, SPAM_COST, Pilot, Plan, completed
from auriga.games.robots.bots.solo import Pose
from auriga.games.robots.rules.activation import run_register
from auriga.games.robots.rules.cards import DECK, HAND, REGISTERS, Card
from auriga.games.robots.rules.knowledge import imagined, own_deck
from auriga.games.robots.rules.resolver import Resolver
from auriga.games.robots.state import Position, Robot, RobotsView

CANDIDATES = 12
GUESSES = 8
NEXT_HANDS = 3
VICTORY = 8.0
RIVALRY = 0.4
"""How much the rivals' setbacks count beside one's own progress."""
_STEERING = ("brakes", "sandbox_routine", "weasel_routine")


def best_rehearsed(floor: Floor, view: RobotsView, plans: list[Plan], random: Random) -> tuple[Card, ...]:
    assert view.seat is not None
    seat, hand = view.seat, view.own.hand
    shortlist = {completed(plan.cards, hand): plan for plan in plans[:CANDIDATES] if plan.cost < plans[0].cost + 2.5}
    # A rehearsal takes the default of every choice, so it would misjudge a plan that counts on steering.
    if len(shortlist) == 1 or any(each in (*view.me.upgrades, *next(iter(shortlist))) for each in _STEERING):
        return next(iter(shortlist))
    pilots = [Pilot(floor, robot, view.cubes) for robot in view.robots]
    deck = own_deck(view)
    guesses = [_guess(view, pilots, deck, random) for _guess_number in range(GUESSES)]
    hands = [_next_hand(view, deck, random) for _hand in range(NEXT_HANDS)]

    @cache
    def next_round(pose: Pose, reached: int) -> float:
        """What the coming hands could make of a pose. A win is counted as the registers that it spares."""
        best = (pilots[seat].plans(pose, reached, cards)[0] for cards in hands)
        return fmean(len(plan.cards) / 2 - 6 if plan.reached == pilots[seat].finish else plan.cost for plan in best)

    def cost(cards: tuple[Card, ...]) -> float:
        plan, pilot = shortlist[cards], pilots[seat]
        rehearsed = fmean(
            _cost(_rehearse(floor, guess, seat, cards, n), seat, pilots) for n, guess in enumerate(guesses)
        )
        if plan.reached == pilot.finish:
            return rehearsed - REGISTERS / 2
        return rehearsed + (next_round(plan.pose, plan.reached) - pilot.solo.cost(plan.pose, plan.reached)) / 2

    return min(shortlist, key=cost)


def _next_hand(view: RobotsView, deck: tuple[Card, ...], random: Random) -> list[Card]:
    rest = view.own.hand + view.own.discards
    return (random.sample(deck, len(deck)) + random.sample(rest, len(rest)))[:HAND]


def _guess(view: RobotsView, pilots: list[Pilot], deck: tuple[Card, ...], random: Random) -> Position:
    """A position in which each rival has drawn a hand, and programmed it well."""
    position = imagined(view)
    robots = []
    for seat, robot in enumerate(position.robots):
        assert robot.at is not None
        cards = deck if seat == view.seat else DECK + view.robots[seat].extras
        cards = tuple(random.sample(cards, len(cards)))
        if seat == view.seat:
            robots.append(replace(robot, deck=cards, discards=view.own.discards))
        else:
            plan = pilots[seat].plans((robot.at, robot.facing), robot.checkpoints, cards[:HAND])[0]
            robots.append(_programmed(replace(robot, deck=cards[HAND:]), completed(plan.cards, cards[:HAND])))
    return replace(position, robots=tuple(robots))


def _programmed(robot: Robot, cards: tuple[Card, ...]) -> Robot:
    return replace(robot, registers=tuple((card,) for card in cards))


def _rehearse(floor: Floor, guess: Position, seat: int, cards: tuple[Card, ...], seed: int) -> Resolver:
    robots = put(guess.robots, seat, _programmed(guess.robots[seat], cards))
    resolver = Resolver(floor, replace(guess, robots=robots), Dice(seed))
    while resolver.rest.register < REGISTERS and resolver.rest.winner is None:
        run_register(resolver)
    return resolver


def _cost(resolver: Resolver, seat: int, pilots: list[Pilot]) -> float:
    costs = []
    for other, (robot, pilot) in enumerate(zip(resolver.robots, pilots, strict=True)):
        damage = sum(card not in DECK for card in robot.cards) * SPAM_COST
        ahead = pilot.solo.cost((resolver.at(other), robot.facing), robot.checkpoints)
        won = VICTORY * (resolver.rest.winner == other)
        costs.append(ahead + damage - CHECKPOINT_WORTH * robot.checkpoints - won)
    own = costs.pop(seat)
    return own - RIVALRY * min(costs)
