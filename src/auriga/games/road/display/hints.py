"""A bot's advice, shown and put in words."""

from collections.abc import Sequence

from auriga.core.game import Seat
from auriga.core.i18n import _
from auriga.core.values import Action
from auriga.games.road.actions import Airstrike, Assign, Bonus, Drift, Drive, Nitro, Repair, Reroll, Shoot
from auriga.games.road.display.draft import Draft
from auriga.games.road.rules import words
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
            return Draft(advised=to), _("Drive to the ringed space.")
        case Bonus(take):
            return Draft(), _("Take the road bonus.") if take else _("Leave the road bonus.")
        case Reroll(again):
            return Draft(), _("Roll the slam again.") if again else _("Keep the dice.")
        case Shoot(target):
            return Draft(advised=table.place_of(target)), _(
                "Shoot at {target}.", target=words.vehicle_name(seats, target)
            )
    return Draft(), _("Hold your fire.")
