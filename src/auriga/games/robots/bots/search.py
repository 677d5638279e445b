"""Searching a hand's programs against the board. Costs are in cards: the fewer, the better."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from auriga.games.robots.board.floor import Floor
from auriga.games.robots.board.grid import DIRECTIONS, At
from auriga.games.robots.bots.solo import Landing, Pose, Solo, solo_on
from auriga.games.robots.rules.cards import ALIKE, OFFERS, PILES, REGISTERS, STRIDES, TURNS, Card, repeats
from auriga.games.robots.state import RobotView

SPAM_COST = 0.25
ENERGY_WORTH = 0.12
CHECKPOINT_WORTH = 0.6
"""Beyond the cards that it saves: what is reached cannot be pushed away."""
WIN = -50.0

_LIKELY_DRAWS: dict[Card, float] = {"move_1": 0.32, "move_2": 0.24, "turn_left": 0.22, "turn_right": 0.22}


class Plan(NamedTuple):
    cost: float
    cards: tuple[Card, ...]
    pose: Pose
    reached: int


class Pilot:
    """One robot's judgement of where it may end up."""

    def __init__(self, floor: Floor, robot: RobotView, cubes: Sequence[At] = ()) -> None:
        assert robot.start is not None
        self.solo: Solo = solo_on(floor, "hover_unit" in robot.upgrades)
        self.finish = len(floor.checkpoints)
        self._start, self._cubes = robot.start, cubes
        self._brakes = "brakes" in robot.upgrades

    def plans(self, pose: Pose, reached: int, hand: Sequence[Card], depth: int = REGISTERS) -> list[Plan]:
        """The programs worth a thought, the best first. One that ends early leaves its last registers open.

        Programs that come to the same pose with the same cards left are searched on only once. A damage card
        ends the search, since nobody knows what will run in its place.
        """
        counts = Counter(hand)
        # A hand is one number, with four bits for each kind of card.
        kinds = [(card, 1 << 4 * place, 15 << 4 * place) for place, card in enumerate(counts)]
        has_repeat = any(map(repeats, counts))
        Node = tuple[Pose, int, int, Card | None]  # noqa: N806 (a type)
        layer: dict[Node, tuple[float, tuple[Card, ...]]] = {
            (pose, reached, sum(counts[card] * one for card, one, _bits in kinds), None): (0, ())
        }
        ended: list[Plan] = []
        for register in range(1, depth + 1):
            coming: dict[Node, tuple[float, tuple[Card, ...]]] = {}
            last_one = register == depth
            for (here, done, left, before), (spent, cards) in layer.items():
                landings = self.solo.landings(here, register)
                for card, one, bits in kinds:
                    if not left & bits:
                        continue
                    if card in PILES:
                        ended.append(Plan(spent + self.gamble(here, done, register, card), (*cards, card), here, done))
                        continue
                    if (action := before if repeats(card) else ALIKE.get(card, card)) is None:
                        continue
                    for landing in self._outcomes(landings, action):
                        cost, now = self._toll(landing, done, register, action)
                        if landing.fell or now == self.finish:
                            ended.append(Plan(spent + cost, (*cards, card), landing.pose, now))
                            continue
                        node = (
                            landing.pose,
                            now,
                            0 if last_one else left - one,
                            action if has_repeat and not last_one else None,
                        )
                        if node not in coming or spent + cost < coming[node][0]:
                            coming[node] = (spent + cost, (*cards, card))
            layer = coming
        for (here, done, _left, _before), (spent, cards) in layer.items():
            ended.append(Plan(spent + self.solo.cost(here, done), cards, here, done))
        return sorted(ended)

    def outlook(
        self, landing: Landing, reached: int, register: int, action: Card | None, rest: Sequence[Card | None]
    ) -> float:
        """The cost of a register that lands so, and of the cards that are programmed after it."""
        cost, reached = self._toll(landing, reached, register, action)
        if landing.fell or reached == self.finish:
            return cost
        if not rest:
            return cost + self.solo.cost(landing.pose, reached)
        return cost + self.prospect(landing.pose, reached, register + 1, action, rest)

    def prospect(
        self, pose: Pose, reached: int, register: int, before: Card | None, cards: Sequence[Card | None]
    ) -> float:
        """The cost of running these cards from a pose, starting in this register."""
        card = before if repeats(cards[0]) else cards[0]
        if card is None or card in PILES:
            return self.gamble(pose, reached, register, card or "spam")
        action = ALIKE.get(card, card)
        landings = self._outcomes(self.solo.landings(pose, register), action)
        return min(self.outlook(landing, reached, register, action, cards[1:]) for landing in landings)

    def gamble(self, pose: Pose, reached: int, register: int, card: Card) -> float:
        """The expected cost of a damage card, after which the rest of the program runs blind."""
        if card == "worm":
            return self.fall(pose[0], reached) - 2 * SPAM_COST
        landings = self.solo.landings(pose, register)
        drawn = sum(
            share * self.outlook(landings[likely], reached, register, None, ())
            for likely, share in _LIKELY_DRAWS.items()
        )
        relief = -SPAM_COST if card == "trojan_horse" else 2 * SPAM_COST
        # The one draw in four that wins is not worth the whole prize, since the next round may do as well.
        return max(drawn, self.solo.cost(pose, reached) - 1) - relief + 0.5 * (REGISTERS - register)

    def fall(self, last: At, reached: int) -> float:
        token, _arrow = self.solo.floor.reboot_point(last, self._start)
        return min(self.solo.cost((token, facing), reached) for facing in DIRECTIONS) + 4 * SPAM_COST

    def _outcomes(self, landings: dict[Card, Landing], action: Card) -> tuple[Landing, ...]:
        if action == "move_1" and self._brakes:
            return landings[action], landings["power_up"]
        if action in STRIDES or action in TURNS:
            return (landings[action],)
        return tuple(landings[card] for card in OFFERS.get(action, ("power_up",)))

    def _toll(self, landing: Landing, reached: int, register: int, action: Card | None) -> tuple[float, int]:
        """What a register adds to a plan's cost, and the checkpoints reached after it."""
        if landing.fell:
            return self.fall(landing.pose[0], reached), reached
        cost = landing.spam * SPAM_COST
        if action == "power_up":
            cost -= ENERGY_WORTH
        if landing.on_energy:
            cost -= ENERGY_WORTH * ((register == REGISTERS) + 0.5 * (landing.pose[0] in self._cubes))
        if landing.checkpoint != reached + 1:
            return cost, reached
        return cost + (WIN + register if reached + 1 == self.finish else -CHECKPOINT_WORTH), reached + 1


def completed(cards: tuple[Card, ...], hand: Sequence[Card]) -> tuple[Card, ...]:
    """A plan that ended early, with its open registers filled: with turns, which are safe, and with damage."""
    left = list((Counter(hand) - Counter(cards)).elements())
    left.sort(key=lambda card: (card == "worm", card in STRIDES or repeats(card), card in PILES))
    return (*cards, *left)[:REGISTERS]
