"""The guided first game: the last stretch of a short race, against a rival who keeps its cars together."""

from random import Random

from auriga.core.bots import Bot
from auriga.core.game import HUMAN, team_seats
from auriga.core.i18n import _
from auriga.core.match import Match
from auriga.core.values import Action, replace
from auriga.games.lesson import PUPIL, Attempt, FirstGame, from_state
from auriga.games.road import events
from auriga.games.road.actions import Assign, Bonus, HoldFire, Nitro, Reroll, Shoot
from auriga.games.road.board.file import TILES
from auriga.games.road.board.spaces import FACE_DOWN, ROAD
from auriga.games.road.bots.levels import bot
from auriga.games.road.display import forecast, guide
from auriga.games.road.display.draft import Draft
from auriga.games.road.game import Road
from auriga.games.road.rules import choices, queries, routes
from auriga.games.road.rules.routes import Route
from auriga.games.road.state import Player, PublicTable, RoadView, Turn, cars_of
from auriga.scene.page import Block, Label

Progress = Attempt[Road, RoadView]

_RIVAL = 1
_SEED = 9
_FIRST_ROUND = 2
"""The first with shooting (T22)."""
_TILES = 4
"""So the board rolls once."""
_PLACES = (10, 3), (9, 2), (6, 3), (8, 3), (7, 1), (17, 3)
"""Of the pupil's cars and then the rival's, the smallest first."""
_DICE = (2, 3, 4, 5), (1, 2, 2, 3)


class LastStretch(FirstGame[Road, RoadView]):
    def set_up(self) -> Match:
        game = Road(TILES.load("interstate"), team_seats([HUMAN, "bot"]), {"length": str(_TILES)})
        state = Match(game, _SEED).state
        cars = tuple(replace(car, at=at) for car, at in zip(state.table.vehicles, _PLACES, strict=True))
        table = replace(state.table, round=_FIRST_ROUND, opener=_RIVAL, first=PUPIL, turn=Turn(PUPIL), road_die=2)
        table = replace(table, vehicles=cars, players=tuple(map(Player, _DICE)))
        return from_state(game, replace(state, table=table), _SEED)

    def briefing(self, game: Road) -> tuple[Block, ...]:
        return (
            Label(_("You have three cars and four dice. Each turn, give a die to a car and drive that many moves.")),
            Label(_("The spare die buys one command a round. Mud takes 2 moves, and rocks eliminate a car.")),
            guide.terrains(),
        )

    def goal(self, game: Road) -> str:
        return _("Get any one of your cars to the finish line, which comes with the next tile.")

    def coach(self, attempt: Progress, draft: Draft) -> str:
        table = attempt.view.table
        if table.slam is not None or draft.command is not None:
            return ""
        match table.turn.stage:
            case "assign":
                return _on_assigning(attempt, table)
            case "command" | "drive":
                return _on_driving(attempt, table)
            case "bonus" if not _has_shot(attempt) and _rivals_in_sights(table):
                return _("You have earned the road bonus, but stay here for once, and shoot at the car in front.")
            case "shoot" if _rivals_in_sights(table):
                return _("A car is in one of the three spaces in front of yours, so you may shoot at it.")
        return ""

    def learnt(self) -> str:
        return _("In a full race, rivals slam and call in choppers too. You also win by having the last running car.")

    def advice(self) -> str:
        return _("You lost. Give your best die and your nitro to the car in front, and keep to the road for the bonus.")

    def rival(self) -> Bot:
        return _convoy

    def tutor(self) -> Bot:
        return _tutor


def _on_assigning(attempt: Progress, table: PublicTable) -> str:
    if not attempt.events:
        return _("Drag your 5 to your small car, the one in front.")
    if not queries.cars_without_die(table, PUPIL):
        return ""
    if any(queries.is_in_danger(table, car) for car in queries.cars_without_die(table, PUPIL)):
        return _("The rear tile will soon fall away, with all that is on it. Give a die to a car with a warning sign.")
    if table.players[PUPIL].turns:
        return _("Each car gets one die a round, so now give one to another car.")
    return _("A new round, and new dice. One car is enough to win, so give your best die to your leader.")


def _on_driving(attempt: Progress, table: PublicTable) -> str:
    """The most pressing thing about this move."""
    offered = routes.routes(table)
    if any(x >= table.front for x, _y in offered):
        if table.final:
            return _("The finish line is within reach. Drive over it!")
        return _("Drive off the front, and the board rolls: a new tile is laid, and the rear one is lost.")
    has_commanded = any(event.seat == PUPIL for event in attempt.seen(events.Commanded))
    if not has_commanded and not choices.why_not_command(table, "nitro"):
        return _("Before you drive, drag a die of 1 to 3 to Nitro: its pips are added to this car's moves.")
    if not _has_shot(attempt) and any(_ends_behind_rival(table, route) for route in offered.values()):
        return _("Choose an outlined space just behind a rival's car. From there you can shoot at it.")
    if table.round > _FIRST_ROUND:
        return ""
    if table.players[PUPIL].turns == 1 and any((table.ground_at(space) or ROAD) in FACE_DOWN for space in offered):
        return _("A question mark hides a hazard: oil, mud, a mine, a wreck, or nothing. Orange warns you of a risk.")
    if table.turn.bonus:
        return _("Choose an outlined space to drive there. Keep to the road, and you may go a little further.")
    return ""


def _has_shot(attempt: Progress) -> bool:
    return any(event.seat == PUPIL for event in attempt.seen(events.Shot))


def _rivals_in_sights(table: PublicTable) -> list[int]:
    """The other side's cars, in front of the one that is moving."""
    turn = table.turn
    return [car for car in queries.targets(table, table.place_of(turn.car)) if car in cars_of(1 - turn.seat)]


def _ends_behind_rival(table: PublicTable, route: Route) -> bool:
    return any(car in cars_of(_RIVAL) for car in forecast.targets_after(table, route))


def _tutor(game: Road, view: RoadView, random: Random) -> Action:
    """`bot`, but it burns nitro when the coach says to."""
    table = view.table
    if table.round == _FIRST_ROUND and table.slam is None and not choices.why_not_command(table, "nitro"):
        return Nitro(min(queries.dice_for(table, "nitro")))
    return bot(game, view, random)


def _convoy(_game: Road, view: RoadView, _random: Random) -> Action:
    """It gives its best die to its last car, drives with care, and shoots. It has no use for commands or the bonus."""
    table = view.table
    if table.slam is not None:
        return Reroll(False)
    match table.turn.stage:
        case "assign":
            last = min(queries.assignable_cars(table, _RIVAL), key=table.place_of)
            return Assign(last, max(table.players[_RIVAL].dice))
        case "bonus":
            return Bonus(False)
        case "shoot":
            return next(map(Shoot, _rivals_in_sights(table)), HoldFire())

    def cost(route: Route) -> tuple[bool, bool, int, int]:
        slams = any(table.vehicle_at(space) is not None for space in route.path)
        return routes.is_fatal(table, route), slams, route.end.moves, route.hazards

    return min(routes.routes(table).values(), key=cost).legs[0].action
