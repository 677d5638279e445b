"""`easy`, `bot` and `expert`."""

from dataclasses import dataclass
from random import Random

from auriga.core.values import Action
from auriga.games.karts import tasks
from auriga.games.karts.actions import Block, Draw, Drive, Pass, Place, Play, Push, Roll, Target
from auriga.games.karts.bots.judge import Judge, Style, card_worth
from auriga.games.karts.cards import CARDS, blockers
from auriga.games.karts.game import Karts
from auriga.games.karts.pieces import Cell
from auriga.games.karts.routes import Route
from auriga.games.karts.rules import aim, choices, room
from auriga.games.karts.state import SeatView, occupants

_GLANCES = 3
"""How many paths `easy` looks at."""
_BLOCK_CHANCE = 0.5
"""How often a kart with a card blocks a collision."""
_SHORTLIST = 8
"""How many of the best routes `expert` tries its card from."""


def easy(game: Karts, view: SeatView, random: Random) -> Action:
    """Takes the furthest of a few paths, and uses every card as soon as it can."""
    question = view.question
    if isinstance(question, tasks.Steering):
        routes = random.choices(choices.open_routes(game.trip(view, question), view.race), k=_GLANCES)
        far = game.circuit.progress
        return Drive(max(routes, key=lambda r: (r.ending != "hole", r.crosses_finish, far[r.end])).steps)
    actions = game.choices(view)
    if isinstance(question, tasks.Aiming):
        shots = aim.shots(game.circuit, view.race, question.card, sum(question.dice))
        actions = [each for each, shot in shots.items() if shot.victims and view.seat not in shot.victims] or actions
    return random.choice([action for action in actions if not isinstance(action, Pass | Roll)] or actions)


@dataclass(frozen=True, slots=True)
class Driver:
    """Weighs each answer by the turns that it gains, and those that it costs the rivals."""

    style: Style

    def __call__(self, game: Karts, view: SeatView, random: Random) -> Action:
        question = view.question
        assert question is not None
        if view.card is None and isinstance(question, tasks.Opening):
            return Roll()
        judge = Judge(game, view, question.seat, self.style)
        match question:
            case tasks.Steering():
                return Drive(_best_route(judge, question).steps)
            case tasks.Opening() | tasks.Closing():
                return _play_or_keep(judge, moved=isinstance(question, tasks.Closing))
            case tasks.Drawing():
                return Draw() if _draw_gain(judge) > 0 else Pass()
            case tasks.Ramming():
                return Target(question.victim)
            case tasks.Aiming():
                shots = aim.shots(game.circuit, view.race, question.card, sum(question.dice))
                worths: dict[Action, float] = {a: judge.shot(view.race, s, question.card) for a, s in shots.items()}
                return max(game.choices(view)[::-1], key=lambda action: worths.get(action, 0))
            case tasks.Blocking():
                return Block() if _should_block(judge, question) else Pass()
            case tasks.Pushing():
                pushes = room.pushes(game.circuit, _taken(judge), view.race.karts[question.victim].cell, 0)
                return Push(max(question.sides, key=lambda side: judge.push(pushes[side])))
            case tasks.Parking():
                return Place(min(question.cells, key=lambda cell: judge.turns(cell, 1)))


bot = Driver(Style(patience=0.4))
expert = Driver(Style(looks_far=True, weighs_harm=True, form=0.6, patience=0.8, plans_cards=True, caution=0.05))


def _taken(judge: Judge) -> dict[Cell, int]:
    return occupants(judge.race.karts, judge.race.lifted, judge.race.turn)


def _draw_gain(judge: Judge) -> float:
    held = judge.view.card
    return card_worth(None, judge.rivals) - (card_worth(held, judge.rivals) if held else 0)


def _best_route(judge: Judge, question: tasks.Steering) -> Route:
    routes = choices.open_routes(judge.game.trip(judge.view, question), judge.race)
    taken, lap, draw_gain = _taken(judge), judge.race.karts[judge.seat].lap, max(_draw_gain(judge), 0)
    danger = judge.style.caution * (sum(judge.view.holding) - (judge.view.card is not None))
    worths: dict[Route, float] = {}
    for route in routes:
        if route.ending == "flag":
            return route
        end = route.path[-1]
        worth = -judge.turns(end, lap + route.crosses_finish) - (route.ending == "oil")
        if route.ending == "hole":
            worth -= judge.outlook.setback[end]
        if route.questions:
            worth += draw_gain + 0.2 * (route.questions - 1)
        if danger:
            worth -= danger * judge.outlook.setback[end]
        if question.invincible and judge.race.played:
            worth += sum(judge.hit(judge.race, taken[cell], judge.race.played) for cell in route.path if cell in taken)
        elif end in taken and judge.style.weighs_harm:
            worth += _collision(judge, taken, route)
        worths[route] = worth
    if judge.style.plans_cards and judge.view.card and judge.race.played is None:
        best = sorted(worths, key=lambda route: -worths[route])[:_SHORTLIST]
        worths = {route: worths[route] + _chance_to_play(judge, taken, route, lap) for route in best}
    return max(worths, key=worths.__getitem__)


def _collision(judge: Judge, taken: dict[Cell, int], route: Route) -> float:
    if not (pushes := room.pushes(judge.circuit, taken, route.end, route.swerve)):
        return -0.1
    worth = max(map(judge.push, pushes.values()))
    return (1 - _BLOCK_CHANCE) * worth - _BLOCK_CHANCE if judge.view.holding[taken[route.end]] else worth


def _chance_to_play(judge: Judge, taken: dict[Cell, int], route: Route, lap: int) -> float:
    """What is gained by being able to play the card in hand from the end of a route."""
    card = judge.view.card
    if card is None or route.ending != "road" or (route.questions and _draw_gain(judge) > 0):
        return 0
    if CARDS[card].effect == "mobility":
        return 0.5  # It could be played a turn later, but might be lost meanwhile.
    if route.end in taken:
        return 0
    race = judge.moved_to(route.end, lap + route.crosses_finish)
    worths = (judge.play(race, card, play) for play in choices.plays(judge.circuit, race, card, moved=True))
    return max(max(worths, default=0) - judge.keeping(card, race.karts[judge.seat]), 0)


def _play_or_keep(judge: Judge, moved: bool) -> Action:
    card, race = judge.view.card, judge.race
    worths: dict[Play, float] = {}
    if card is not None:
        keeping = judge.keeping(card, race.karts[judge.seat])
        plays = choices.plays(judge.circuit, race, card, moved)
        worths = {play: gain for play in plays if (gain := judge.play(race, card, play) - keeping) > 0}
    return max(worths, key=worths.__getitem__) if worths else Pass() if moved else Roll()


def _should_block(judge: Judge, question: tasks.Blocking) -> bool:
    card, race = judge.view.card, judge.race
    if card is None or card not in blockers(question.card):
        return False
    kart = race.karts[judge.seat]
    if question.card is None:
        assert race.move is not None
        pushes = room.pushes(judge.circuit, _taken(judge), kart.cell, race.move.swerve)
        saved = judge.weights[race.turn] - min(map(judge.push, pushes.values()))
    elif CARDS[question.card].effect == "trap" and question.card != "blackout":
        saved = 1
    else:
        return True  # The card would be lost anyway.
    return saved > judge.keeping(card, kart)
