"""A bot's advice, shown and put in words."""

from collections.abc import Sequence

from auriga.core.game import Seat
from auriga.core.i18n import _
from auriga.core.values import Action
from auriga.games.road.actions import Airstrike, Assign, Bonus, Drift, Drive, Nitro, Repair, Reroll, Shoot
from auriga.games.road.board.spaces import FACE_DOWN, IMPASSABLE, OIL, Space
from auriga.games.road.bots.search import Level, Move, routes_for
from auriga.games.road.display.draft import Draft, offered_routes
from auriga.games.road.rules import routes, words
from auriga.games.road.state import PublicTable


def hint(seats: Sequence[Seat], table: PublicTable, action: Action) -> tuple[Draft, str]:
    dice = table.players[table.turn.seat].dice
    match action:
        case Assign(car, die):
            advice = _("Give your {die} to {vehicle}.", die=die, vehicle=words.vehicle_name(seats, car))
            return Draft(die=dice.index(die)), advice
        case Airstrike(die, at):
            draft = Draft(die=dice.index(die), command="airstrike", advised=at)
            return draft, _("Call an airstrike on the ringed space, with your {die}.", die=die)
        case Nitro(die):
            return Draft(die=dice.index(die)), _("Spend your {die} on nitro.", die=die)
        case Drift(die):
            return Draft(die=dice.index(die)), _("Spend your {die} on a drift.", die=die)
        case Repair(car):
            return Draft(command="repair"), _("Repair {vehicle}.", vehicle=words.vehicle_name(seats, car))
        case Drive(to):
            goal = _end_of_plan(table, to)
            return Draft(advised=goal, pointed=goal), _("Drive to the ringed space.")
        case Bonus(take):
            return Draft(), _("Take the road bonus.") if take else _("Leave the road bonus.")
        case Reroll(again):
            return Draft(), _("Roll the slam again.") if again else _("Keep the dice.")
        case Shoot(target):
            return Draft(advised=table.place_of(target)), _(
                "Shoot at {target}.", target=words.vehicle_name(seats, target)
            )
    return Draft(), _("Hold your fire.")


def _end_of_plan(table: PublicTable, to: Space) -> Space:
    """How far the expert would go on from a first step, as long as a click gets there in as good a way."""
    plan, offered = routes_for(table, table.turn.car, Level.EXPERT), offered_routes(table)
    goal, here = to, routes.position(table)
    assert here is not None
    while route := offered.get(to):
        here, ground = routes.after_step(table, here, to), table.ground_at(to)
        is_hazard = ground is not None and ground in FACE_DOWN
        if route.end == here and route.hazards == is_hazard:
            goal = to
        if not here.moves or is_hazard or ground in (OIL, IMPASSABLE, None):
            break
        to = plan.best_step(to, Move(here.moves, here.bonus, here.drift))
    return goal
