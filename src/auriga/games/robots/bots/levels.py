"""`easy`, `bot` and `expert`."""

from collections.abc import Sequence
from random import Random

from auriga.core.bots import random_bot
from auriga.core.values import Action
from auriga.games.robots.actions import Answer, Buy, Place, Program, PutBack, Use
from auriga.games.robots.bots.answers import answer
from auriga.games.robots.bots.purchases import best_buy
from auriga.games.robots.bots.rollouts import best_rehearsed
from auriga.games.robots.bots.search import Pilot, Plan, completed
from auriga.games.robots.bots.solo import solo_on
from auriga.games.robots.game import Robots
from auriga.games.robots.rules.cards import PILES, STRIDES, Card, without
from auriga.games.robots.rules.programming import uses
from auriga.games.robots.rules.upgrades import ANY_TIME
from auriga.games.robots.state import RobotsView

EASY_DEPTH = 3
POOR_ROUND = 2.5
"""A hand that saves fewer cards than this is worth an upgrade that changes it."""


def easy(game: Robots, view: RobotsView, random: Random) -> Action:
    """Plans three registers and hopes for the best in the last two. It buys nothing."""
    if view.phase == "upgrade":
        return Buy()
    if view.question is not None:
        return bot(game, view, random)
    if view.phase == "setup" or view.own.owed:
        return random_bot(game, view, random)
    return Program(completed(_plans(game, view, EASY_DEPTH)[0].cards, view.own.hand))


def bot(game: Robots, view: RobotsView, random: Random) -> Action:
    """Searches all its programs as if it were alone on the course."""
    return _play(game, view, random, rehearses=False)


def expert(game: Robots, view: RobotsView, random: Random) -> Action:
    """Rehearses its best programs against what its rivals may do, and against the hands that it may draw next."""
    return _play(game, view, random, rehearses=True)


def _play(game: Robots, view: RobotsView, random: Random, rehearses: bool) -> Action:
    if view.question is not None:
        return Answer(view.question.topic, answer(game.floor, view, view.question))
    if view.phase == "setup":
        return _place(game, view, random)
    if view.phase == "upgrade":
        return best_buy(view, len(game.floor.checkpoints))
    hand, plans = view.own.hand, _plans(game, view)
    cards = completed(plans[0].cards, hand)
    if view.own.owed:
        return PutBack(_best_first(without(hand, *cards))[: view.own.owed])
    if use := _worth_using(game, view, plans[0]):
        return use
    if rehearses:
        cards = best_rehearsed(game.floor, view, plans, random)
    spare = without(hand, *cards) if "cache_memory" in view.me.upgrades else ()
    return Program(cards, tuple(card for card in spare if STRIDES.get(card, 0) > 1))


def _plans(game: Robots, view: RobotsView, depth: int = 5) -> list[Plan]:
    me = view.me
    assert me.at is not None
    return Pilot(game.floor, me, view.cubes).plans((me.at, me.facing), me.checkpoints, view.own.hand, depth)


def _place(game: Robots, view: RobotsView, random: Random) -> Place:
    """The shortest way to go, give or take a card or two: the hand is not known yet."""
    solo, taken = solo_on(game.floor, False), [robot.at for robot in view.robots]
    free = (at for at in game.floor.starts if at not in taken)
    return Place(min(free, key=lambda at: solo.cost((at, view.me.facing), 0) + random.uniform(0, 2)))


def _worth_using(game: Robots, view: RobotsView, best: Plan) -> Use | None:
    me, hand = view.me, view.own.hand
    assert me.at is not None
    saved = Pilot(game.floor, me).solo.cost((me.at, me.facing), me.checkpoints) - best.cost
    for use in reversed(uses(me.upgrades, me.spent, hand)):
        if use.upgrade in (*ANY_TIME, "defrag_gizmo"):
            return use
        if hand.count("spam") > 1 if use.upgrade == "spam_blocker" else saved < POOR_ROUND:
            return use
    return None


def _best_first(cards: Sequence[Card]) -> tuple[Card, ...]:
    return tuple(sorted(cards, key=lambda card: (card in PILES, -STRIDES.get(card, 0))))
