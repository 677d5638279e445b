"""Answering each question by an evaluation alone, with no rollouts."""

from dataclasses import dataclass
from random import Random

from auriga.core.values import Action
from auriga.games.karts.actions import Block, Draw, Drive, Pass, Place, Push, Roll, Target
from auriga.games.karts.board.pieces import Cell
from auriga.games.karts.bots.evaluation import Evaluation, Style, card_worth
from auriga.games.karts.game import Karts
from auriga.games.karts.rules import aim, choices, placement, tasks
from auriga.games.karts.rules.cards import CARDS, blockers
from auriga.games.karts.rules.routes import Route
from auriga.games.karts.state import KartsView, occupants

_BLOCK_CHANCE = 0.5
"""How often a kart with a card blocks a collision."""
_SHORTLIST = 8
"""How many of the best routes `expert` tries its card from."""


@dataclass(frozen=True, slots=True)
class StyledBot:
    """Weighs each answer by the turns that it gains, and those that it costs the rivals."""

    style: Style

    def __call__(self, game: Karts, view: KartsView, random: Random) -> Action:
        question = view.question
        assert question is not None
        if view.card is None and isinstance(question, tasks.Opening):
            return Roll()
        evaluation = Evaluation(game, view, question.seat, self.style)
        match question:
            case tasks.Steering() | tasks.Opening() | tasks.Closing():
                found = worths(evaluation)
                return max(found, key=found.__getitem__)
            case tasks.Drawing():
                return Draw() if _draw_gain(evaluation) > 0 else Pass()
            case tasks.Ramming():
                return Target(question.victim)
            case tasks.Aiming():
                shots = aim.shots(game.circuit, view.race, question.card, sum(question.dice))
                found = {action: evaluation.shot(view.race, shot, question.card) for action, shot in shots.items()}
                return max(game.choices(view)[::-1], key=lambda action: found.get(action, 0))
            case tasks.Blocking():
                return Block() if _should_block(evaluation, question) else Pass()
            case tasks.Pushing():
                pushes = placement.pushes(game.circuit, _taken(evaluation), view.race.karts[question.victim].cell, 0)
                return Push(max(question.sides, key=lambda side: evaluation.push(pushes[side])))
            case tasks.Parking():
                return Place(min(question.cells, key=lambda cell: evaluation.turns(cell, 1)))


plain = StyledBot(Style(patience=0.4))
shrewd = StyledBot(Style(weighs_later_rolls=True, weighs_harm=True, threat_scale=0.6, patience=0.8, plans_cards=True))


def worths(evaluation: Evaluation) -> dict[Action, float]:
    """The turns gained by each route, or by each way to play the card in hand and by keeping it."""
    question = evaluation.view.question
    if isinstance(question, tasks.Steering):
        return {Drive(route.steps): worth for route, worth in _route_worths(evaluation, question).items()}
    return _card_worths(evaluation, moved=isinstance(question, tasks.Closing))


def _taken(evaluation: Evaluation) -> dict[Cell, int]:
    return occupants(evaluation.race.karts, evaluation.race.lifted, evaluation.race.turn)


def _draw_gain(evaluation: Evaluation) -> float:
    held = evaluation.view.card
    return card_worth(None, evaluation.rivals) - (card_worth(held, evaluation.rivals) if held else 0)


def _route_worths(evaluation: Evaluation, question: tasks.Steering) -> dict[Route, float]:
    routes = choices.open_routes(evaluation.game.move_limits(evaluation.view, question), evaluation.race)
    taken, lap, draw_gain = (
        _taken(evaluation),
        evaluation.race.karts[evaluation.seat].lap,
        max(_draw_gain(evaluation), 0),
    )
    found: dict[Route, float] = {}
    for route in routes:
        if route.ending == "flag":
            return {route: 0}
        end = route.path[-1]
        worth = -evaluation.turns(end, lap + route.crosses_finish) - (route.ending == "oil")
        if route.ending == "hole":
            worth -= evaluation.solo.setback[end]
        if route.questions:
            worth += draw_gain + 0.2 * (route.questions - 1)
        if question.invincible and evaluation.race.played:
            worth += sum(
                evaluation.hit(evaluation.race, taken[cell], evaluation.race.played)
                for cell in route.path
                if cell in taken
            )
        elif end in taken and evaluation.style.weighs_harm:
            worth += _collision(evaluation, taken, route)
        found[route] = worth
    if evaluation.style.plans_cards and evaluation.view.card and evaluation.race.played is None:
        best = sorted(found, key=lambda route: -found[route])[:_SHORTLIST]
        found = {route: found[route] + _chance_to_play(evaluation, taken, route, lap) for route in best}
    return found


def _collision(evaluation: Evaluation, taken: dict[Cell, int], route: Route) -> float:
    if not (pushes := placement.pushes(evaluation.circuit, taken, route.end, route.swerve)):
        return -0.1
    worth = max(map(evaluation.push, pushes.values()))
    return (1 - _BLOCK_CHANCE) * worth - _BLOCK_CHANCE if evaluation.view.holding[taken[route.end]] else worth


def _chance_to_play(evaluation: Evaluation, taken: dict[Cell, int], route: Route, lap: int) -> float:
    """What is gained by being able to play the card in hand from the end of a route."""
    card = evaluation.view.card
    if card is None or route.ending != "road" or (route.questions and _draw_gain(evaluation) > 0):
        return 0
    if CARDS[card].effect == "mobility":
        return 0.5  # It could be played a turn later, but might be lost meanwhile.
    if route.end in taken:
        return 0
    race = evaluation.moved_to(route.end, lap + route.crosses_finish)
    gains = (evaluation.play(race, card, play) for play in choices.plays(evaluation.circuit, race, card, moved=True))
    return max(max(gains, default=0) - evaluation.worth_of_keeping(card, race.karts[evaluation.seat]), 0)


def _card_worths(evaluation: Evaluation, moved: bool) -> dict[Action, float]:
    card, race = evaluation.view.card, evaluation.race
    found: dict[Action, float] = {Pass() if moved else Roll(): 0}
    if card is not None:
        worth_of_keeping = evaluation.worth_of_keeping(card, race.karts[evaluation.seat])
        for play in choices.plays(evaluation.circuit, race, card, moved):
            found[play] = evaluation.play(race, card, play) - worth_of_keeping
    return found


def _should_block(evaluation: Evaluation, question: tasks.Blocking) -> bool:
    card, race = evaluation.view.card, evaluation.race
    if card is None or card not in blockers(question.card):
        return False
    kart = race.karts[evaluation.seat]
    if question.card is None:
        assert race.move is not None
        pushes = placement.pushes(evaluation.circuit, _taken(evaluation), kart.cell, race.move.swerve)
        saved = evaluation.weights[race.turn] - min(map(evaluation.push, pushes.values()))
    elif CARDS[question.card].effect == "trap" and question.card != "blackout":
        saved = 1
    else:
        return True  # The card would be lost anyway.
    return saved > evaluation.worth_of_keeping(card, kart)
