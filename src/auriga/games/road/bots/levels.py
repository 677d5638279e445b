"""`easy`, `bot` and `expert`."""

from random import Random

from auriga.core.values import Action
from auriga.games.road.actions import Assign
from auriga.games.road.bots.expert import FinishSearch, is_worth_searching
from auriga.games.road.bots.policy import decide
from auriga.games.road.bots.search import Level
from auriga.games.road.game import Road
from auriga.games.road.rules import queries
from auriga.games.road.state import RoadView


def easy(game: Road, view: RoadView, random: Random) -> Action:
    """Drives well and shoots what is in front of it, but assigns its dice at random and gives no commands."""
    table, seat = view.table, view.table.turn.seat
    if table.slam is None and table.turn.stage == "assign":
        return Assign(random.choice(queries.assignable_cars(table, seat)), random.choice(table.players[seat].dice))
    return decide(table, Level.EASY, random)


def bot(game: Road, view: RoadView, random: Random) -> Action:
    """Weighs progress, hazards, slams and shots for each move, and each command against its die."""
    return decide(view.table, Level.BOT, random)


def expert(game: Road, view: RoadView, random: Random) -> Action:
    """Also plans the round's dice together, values everything by its chance of winning, and searches the finish."""
    if is_worth_searching(view.table):
        return FinishSearch(game, view).best(random)
    return decide(view.table, Level.EXPERT, random)
