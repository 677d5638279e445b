"""Searching a hand's programs against the board. Costs are in cards: the fewer, the better."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from auriga.games.robots.actions import Program
from auriga.games.robots.bots.evaluation import Evaluation
from auriga.games.robots.bots.solo import Pose
from auriga.games.robots.rules.cards import ACTS_AS, MOVES, PILES, REGISTERS, Card, repeats, without
from auriga.games.robots.rules.upgrades import Upgrade


class Plan(NamedTuple):
    cost: float
    cards: tuple[Card, ...]
    pose: Pose
    reached: int
    falls: bool = False


def search(
    evaluation: Evaluation,
    pose: Pose,
    reached: int,
    hand: Sequence[Card],
    depth: int = REGISTERS,
    beam: int | None = None,
    merges: bool = True,
) -> list[Plan]:
    """The distinct programs of a hand, the best first. One that ends early leaves its last registers open.

    If it `merges`, programs that come to the same pose with the same cards left are expanded only once. With a
    `beam`, only that many of the most promising go on from each register, which is quicker but may miss the best.
    A damage card ends the search, since nobody knows what will run in its place.
    """
    counts = Counter(hand)
    # A hand is one number, with four bits for each kind of card.
    kinds = [(card, 1 << 4 * place, 15 << 4 * place) for place, card in enumerate(counts)]
    has_repeat = any(map(repeats, counts))
    Node = tuple[Pose, int, int, Card | None, tuple[Card, ...]]  # noqa: N806 (a type)
    layer: dict[Node, tuple[float, tuple[Card, ...]]] = {
        (pose, reached, sum(counts[card] * one for card, one, _bits in kinds), None, ()): (0, ())
    }
    ended: list[Plan] = []

    def promise(entry: tuple[Node, tuple[float, tuple[Card, ...]]]) -> float:
        (here, done, *_rest), (spent, _cards) = entry
        return spent + evaluation.solo.cost(here, done)

    for register in range(1, depth + 1):
        coming: dict[Node, tuple[float, tuple[Card, ...]]] = {}
        last_one = register == depth
        for (here, done, left, before, _way), (spent, cards) in layer.items():
            landings = evaluation.solo.landings(here, register)
            for card, one, bits in kinds:
                if not left & bits:
                    continue
                if card in PILES:
                    cost = evaluation.damage_card_cost(here, done, register, card)
                    ended.append(Plan(spent + cost, (*cards, card), here, done, falls=card == "worm"))
                    continue
                if (action := before if repeats(card) else ACTS_AS.get(card, card)) is None:
                    continue
                for landing in evaluation.outcomes(landings, action):
                    cost, now = evaluation.register_cost(landing, done, register, action)
                    if landing.fell or now == evaluation.finish:
                        ended.append(Plan(spent + cost, (*cards, card), landing.pose, now, landing.fell))
                        continue
                    node = (
                        landing.pose,
                        now,
                        0 if last_one else left - one,
                        action if has_repeat and not last_one else None,
                        () if merges else (*cards, card),
                    )
                    if node not in coming or spent + cost < coming[node][0]:
                        coming[node] = (spent + cost, (*cards, card))
        if beam:
            # The order stays, so that equal programs are told apart as they are without a beam.
            for node, _best in sorted(coming.items(), key=promise)[beam:]:
                del coming[node]
        layer = coming
    for (here, done, *_rest), (spent, cards) in layer.items():
        ended.append(Plan(spent + evaluation.solo.cost(here, done), cards, here, done))
    return sorted(ended)


def completed(cards: tuple[Card, ...], hand: Sequence[Card]) -> tuple[Card, ...]:
    """A plan that ended early, with its open registers filled: with turns, which are safe, and with damage."""
    left = list((Counter(hand) - Counter(cards)).elements())
    left.sort(key=lambda card: (card == "worm", card in MOVES or repeats(card), card in PILES))
    return (*cards, *left)[:REGISTERS]


def program_of(plan: Plan, hand: tuple[Card, ...], upgrades: Sequence[Upgrade]) -> Program:
    """The action for a plan. Cache Memory keeps the long moves that are left over."""
    cards = completed(plan.cards, hand)
    spare = without(hand, *cards) if "cache_memory" in upgrades else ()
    return Program(cards, tuple(card for card in spare if MOVES.get(card, 0) > 1))
