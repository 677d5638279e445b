"""`easy`, `bot` and `expert`."""

from dataclasses import dataclass
from random import Random

from auriga.core.values import Action
from auriga.games.karts.actions import Block, Draw, Drive, Pass, Place, Play, Push, Roll, Target
from auriga.games.karts.board.pieces import Cell
from auriga.games.karts.bots.evaluation import Evaluation, Style, card_worth
from auriga.games.karts.game import Karts
from auriga.games.karts.rules import aim, choices, placement, tasks
from auriga.games.karts.rules.cards import CARDS, blockers
from auriga.games.karts.rules.routes import Route
from auriga.games.karts.state import KartsView, occupants

_PATHS_TRIED = 3
"""How many paths `easy` looks at."""
_BLOCK_CHANCE = 0.5
"""How often a kart with a card blocks a collision."""
_SHORTLIST = 8
"""How many of the best routes `expert` tries its card from."""


def easy(game: Karts, view: KartsView, random: Random) -> Action:
    """Takes the furthest of a few paths, and uses every card as soon as it can."""
    question = view.question
    if isinstance(question, tasks.Steering):
        routes = random.choices(choices.open_routes(game.move_limits(view, question), view.race), k=_PATHS_TRIED)
        far = game.circuit.progress
        return Drive(max(routes, key=lambda r: (r.ending != "hole", r.crosses_finish, far[r.end])).steps)
    actions = game.choices(view)
    if isinstance(question, tasks.Aiming):
        shots = aim.shots(game.circuit, view.race, question.card, sum(question.dice))
        actions = [each for each, shot in shots.items() if shot.victims and view.seat not in shot.victims] or actions
    return random.choice([action for action in actions if not isinstance(action, Pass | Roll)] or actions)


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
            case tasks.Steering():
                return Drive(_best_route(evaluation, question).steps)
            case tasks.Opening() | tasks.Closing():
                return _play_or_keep(evaluation, moved=isinstance(question, tasks.Closing))
            case tasks.Drawing():
                return Draw() if _draw_gain(evaluation) > 0 else Pass()
            case tasks.Ramming():
                return Target(question.victim)
            case tasks.Aiming():
                shots = aim.shots(game.circuit, view.race, question.card, sum(question.dice))
                worths: dict[Action, float] = {
                    a: evaluation.shot(view.race, s, question.card) for a, s in shots.items()
                }
                return max(game.choices(view)[::-1], key=lambda action: worths.get(action, 0))
            case tasks.Blocking():
                return Block() if _should_block(evaluation, question) else Pass()
            case tasks.Pushing():
                pushes = placement.pushes(game.circuit, _taken(evaluation), view.race.karts[question.victim].cell, 0)
                return Push(max(question.sides, key=lambda side: evaluation.push(pushes[side])))
            case tasks.Parking():
                return Place(min(question.cells, key=lambda cell: evaluation.turns(cell, 1)))


bot = StyledBot(Style(patience=0.4))
expert = StyledBot(
    Style(weighs_later_rolls=True, weighs_harm=True, threat_scale=0.6, patience=0.8, plans_cards=True, risk_of_hit=0.05)
)


def _taken(evaluation: Evaluation) -> dict[Cell, int]:
    return occupants(evaluation.race.karts, evaluation.race.lifted, evaluation.race.turn)


def _draw_gain(evaluation: Evaluation) -> float:
    held = evaluation.view.card
    return card_worth(None, evaluation.rivals) - (card_worth(held, evaluation.rivals) if held else 0)


def _best_route(evaluation: Evaluation, question: tasks.Steering) -> Route:
    routes = choices.open_routes(evaluation.game.move_limits(evaluation.view, question), evaluation.race)
    taken, lap, draw_gain = (
        _taken(evaluation),
        evaluation.race.karts[evaluation.seat].lap,
        max(_draw_gain(evaluation), 0),
    )
    danger = evaluation.style.risk_of_hit * (sum(evaluation.view.holding) - (evaluation.view.card is not None))
    worths: dict[Route, float] = {}
    for route in routes:
        if route.ending == "flag":
            return route
        end = route.path[-1]
        worth = -evaluation.turns(end, lap + route.crosses_finish) - (route.ending == "oil")
        if route.ending == "hole":
            worth -= evaluation.solo.setback[end]
        if route.questions:
            worth += draw_gain + 0.2 * (route.questions - 1)
        if danger:
            worth -= danger * evaluation.solo.setback[end]
        if question.invincible and evaluation.race.played:
            worth += sum(
                evaluation.hit(evaluation.race, taken[cell], evaluation.race.played)
                for cell in route.path
                if cell in taken
            )
        elif end in taken and evaluation.style.weighs_harm:
            worth += _collision(evaluation, taken, route)
        worths[route] = worth
    if evaluation.style.plans_cards and evaluation.view.card and evaluation.race.played is None:
        best = sorted(worths, key=lambda route: -worths[route])[:_SHORTLIST]
        worths = {route: worths[route] + _chance_to_play(evaluation, taken, route, lap) for route in best}
    return max(worths, key=worths.__getitem__)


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
    worths = (evaluation.play(race, card, play) for play in choices.plays(evaluation.circuit, race, card, moved=True))
    return max(max(worths, default=0) - evaluation.worth_of_keeping(card, race.karts[evaluation.seat]), 0)


def _play_or_keep(evaluation: Evaluation, moved: bool) -> Action:
    card, race = evaluation.view.card, evaluation.race
    worths: dict[Play, float] = {}
    if card is not None:
        worth_of_keeping = evaluation.worth_of_keeping(card, race.karts[evaluation.seat])
        plays = choices.plays(evaluation.circuit, race, card, moved)
        worths = {play: gain for play in plays if (gain := evaluation.play(race, card, play) - worth_of_keeping) > 0}
    return max(worths, key=worths.__getitem__) if worths else Pass() if moved else Roll()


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
