"""`easy`, `bot` and `expert`."""

from random import Random

from auriga.core.values import Action
from auriga.games.karts.actions import Drive, Pass, Roll
from auriga.games.karts.bots.expert import TurnSearch
from auriga.games.karts.bots.policy import plain, shrewd
from auriga.games.karts.game import Karts
from auriga.games.karts.rules import aim, choices, tasks
from auriga.games.karts.state import KartsView

_PATHS_TRIED = 3
"""How many paths `easy` looks at."""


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


def bot(game: Karts, view: KartsView, random: Random) -> Action:
    """Takes the shortest way by the question squares, and keeps a card until it is likely to hit."""
    return plain(game, view, random)


def expert(game: Karts, view: KartsView, random: Random) -> Action:
    """Weighs more of the race, and plays its close decisions out against guessed cards."""
    if isinstance(view.question, tasks.Steering | tasks.Opening | tasks.Closing):
        return TurnSearch(game, view).best(random)
    return shrewd(game, view, random)
