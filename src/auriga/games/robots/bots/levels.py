"""`easy`, `bot` and `expert`."""

from collections.abc import Sequence
from random import Random

from auriga.core.bots import random_bot
from auriga.core.values import Action
from auriga.games.robots.actions import Answer, Buy, Place, Program, PutBack, Use
from auriga.games.robots.bots.answers import SINGLE_USE_WORTH, answer
from auriga.games.robots.bots.evaluation import Evaluation
from auriga.games.robots.bots.expert import USUAL_PROGRESS, ProgramSearch
from auriga.games.robots.bots.purchases import best_buy, shrewd_buy
from auriga.games.robots.bots.search import Plan, completed, program_of, search
from auriga.games.robots.bots.solo import solo_model
from auriga.games.robots.game import Robots
from auriga.games.robots.rules.cards import MOVES, PILES, Card, without
from auriga.games.robots.rules.programming import uses
from auriga.games.robots.rules.upgrades import ANY_TIME
from auriga.games.robots.state import RobotsView

EASY_DEPTH = 3
POOR_HAND = 2.5
"""A hand that saves fewer cards than this is worth an upgrade that changes it."""
LAST_ROUNDS = 15
"""From when the leader has so many cards to go, the expert thinks less and less of keeping a single-use upgrade."""


def easy(game: Robots, view: RobotsView, random: Random) -> Action:
    """Plans three registers, and fills the last two with turns if it can. It buys nothing."""
    if view.phase == "upgrade":
        return Buy()
    if view.question is not None:
        return bot(game, view, random)
    if view.phase == "setup" or view.own.owed:
        return random_bot(game, view, random)
    return Program(completed(_plans(game, view, EASY_DEPTH)[0].cards, view.own.hand))


def bot(game: Robots, view: RobotsView, random: Random) -> Action:
    """Searches all its programs as if it were alone on the course."""
    if view.question is not None:
        return Answer(view.question.topic, answer(game.floor, view, view.question))
    if view.phase == "setup":
        return _place(game, view, random)
    if view.phase == "upgrade":
        return best_buy(view, len(game.floor.checkpoints))
    plan = _plans(game, view)[0]
    return _change_of_hand(game, view, plan) or program_of(plan, view.own.hand, view.me.upgrades)


def expert(game: Robots, view: RobotsView, random: Random) -> Action:
    """Also plays its best programs out against guessed rivals, and spends what it has before the race is over."""
    if view.phase == "setup":
        return _place(game, view, random, noise=0)
    solo = solo_model(game.floor, False)
    to_go = min((solo.cost(robot.pose, robot.checkpoints) for robot in view.robots if robot.at), default=0)
    if view.phase == "upgrade":
        return shrewd_buy(view, to_go)
    keeping = SINGLE_USE_WORTH * min(to_go / LAST_ROUNDS, 1)
    if view.question is not None:
        return Answer(view.question.topic, answer(game.floor, view, view.question, keeping))
    programs = ProgramSearch(game, view)
    return _change_of_hand(game, view, programs.plans[0], USUAL_PROGRESS - keeping) or programs.best(random)


def _plans(game: Robots, view: RobotsView, depth: int = 5) -> list[Plan]:
    me = view.me
    return search(Evaluation(game.floor, me, view.cubes), me.pose, me.checkpoints, view.own.hand, depth)


def _place(game: Robots, view: RobotsView, random: Random, noise: float = 2) -> Place:
    """The start with the shortest way to go, with some noise, since the hand is not known yet."""
    solo, taken = solo_model(game.floor, False), [robot.at for robot in view.robots]
    free = (at for at in game.floor.starts if at not in taken)
    return Place(min(free, key=lambda at: solo.cost((at, view.me.facing), 0) + random.uniform(0, noise)))


def _change_of_hand(game: Robots, view: RobotsView, best: Plan, poor_hand: float = POOR_HAND) -> Use | PutBack | None:
    """What is worth doing before programming, given the best plan of the hand as it is."""
    me, hand = view.me, view.own.hand
    if view.own.owed:
        return PutBack(_best_first(without(hand, *completed(best.cards, hand)))[: view.own.owed])
    saved = Evaluation(game.floor, me).solo.cost(me.pose, me.checkpoints) - best.cost
    for use in reversed(uses(me.upgrades, me.spent, hand)):
        if use.upgrade in (*ANY_TIME, "defrag_gizmo"):
            return use
        if hand.count("spam") > 1 if use.upgrade == "spam_blocker" else saved < poor_hand:
            return use
    return None


def _best_first(cards: Sequence[Card]) -> tuple[Card, ...]:
    return tuple(sorted(cards, key=lambda card: (card in PILES, -MOVES.get(card, 0))))
