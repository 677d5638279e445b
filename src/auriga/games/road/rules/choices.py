"""What may be done now, and why the rest may not."""

from dataclasses import dataclass
from random import Random

from auriga.core.choices import Choice, Family
from auriga.core.i18n import N_, _
from auriga.core.values import Action
from auriga.games.road.actions import Airstrike, Assign, Bonus, Drift, Drive, HoldFire, Nitro, Repair, Reroll, Shoot
from auriga.games.road.board.spaces import front_arc
from auriga.games.road.rules import queries
from auriga.games.road.rules.components import COMMAND_DICE, Command
from auriga.games.road.state import PublicTable, Stage, cars_of

_WAITING_FOR: dict[Stage, str] = {
    "assign": N_("First give a die to a car."),
    "command": N_("The car must drive now."),
    "drive": N_("The car must drive now."),
    "bonus": N_("First take the road bonus or leave it."),
    "strafe": N_("First shoot or hold your fire."),
    "shoot": N_("First shoot or hold your fire."),
}
_NEEDS: dict[Command, str] = {
    "airstrike": N_("An airstrike takes one of your unused dice."),
    "nitro": N_("Nitro takes an unused 1, 2 or 3."),
    "drift": N_("A drift takes an unused 3, 4 or 5."),
    "repair": N_("A repair takes an unused 6."),
}


@dataclass(frozen=True, slots=True)
class Airstrikes(Family):
    """Any unused die, with any empty space."""

    table: PublicTable

    def sample(self, random: Random) -> Action:
        dice, spaces = queries.dice_for(self.table, "airstrike"), queries.empty_spaces(self.table)
        return Airstrike(random.choice(dice), random.choice(spaces))


def choices(table: PublicTable) -> list[Choice]:
    """For the seat that must act."""
    turn = table.turn
    if table.slam is not None:
        return [Reroll(False), Reroll(True)]
    if turn.stage == "assign":
        dice = sorted(set(table.players[turn.seat].dice))
        return [Assign(car, die) for car in queries.assignable_cars(table, turn.seat) for die in dice]
    if turn.stage == "bonus":
        return [Bonus(True), Bonus(False)]
    if turn.stage in ("strafe", "shoot"):
        return [*map(Shoot, queries.targets(table, queries.shot_origin(table))), HoldFire()]
    found: list[Choice] = [Drive(to) for to in front_arc(table.place_of(turn.car))]
    if turn.stage == "command":
        found += map(Nitro, queries.dice_for(table, "nitro"))
        found += map(Drift, queries.dice_for(table, "drift"))
        found += map(Repair, queries.damaged_cars(table, turn.seat) if queries.dice_for(table, "repair") else ())
        found += [Airstrikes(table)] if queries.empty_spaces(table) else []
    return found


def why_not(table: PublicTable, action: Action) -> str:
    """Why the seat that must act may not do this; nothing if it may."""
    turn = table.turn
    if table.slam is not None:
        return "" if isinstance(action, Reroll) else _("First keep the slam's dice or roll them again.")
    match action:
        case Drive(to) if turn.stage in ("command", "drive"):
            return "" if to in front_arc(table.place_of(turn.car)) else _("A car steps into its front arc only.")
        case Assign(car, die) if turn.stage == "assign":
            has_die = die in table.players[turn.seat].dice
            return why_not_assign(table, car) or ("" if has_die else _("You have no such unused die."))
        case Bonus() if turn.stage == "bonus":
            return ""
        case HoldFire() if turn.stage in ("strafe", "shoot"):
            return ""
        case Shoot(target) if turn.stage in ("strafe", "shoot"):
            in_arc = target in queries.targets(table, queries.shot_origin(table))
            return "" if in_arc else _("The target must be a vehicle in the front arc.")
        case Airstrike() | Nitro() | Drift() | Repair():
            return _why_not_this_command(table, action)
    return _(_WAITING_FOR[turn.stage])


def why_not_assign(table: PublicTable, car: int) -> str:
    if car in queries.assignable_cars(table, table.turn.seat):
        return ""
    if car not in cars_of(table.turn.seat):
        return _("That is not one of your cars.")
    if table.vehicles[car].at is None:
        return _("That car is eliminated.")
    if not table.vehicles[car].operable:
        return _("That car is inoperable until it is repaired.")
    return _("That car has had its die this round.")


def why_not_command(table: PublicTable, command: Command, die: int | None = None) -> str:
    """Why a command cannot be given now with this die, or with any if none is named."""
    turn = table.turn
    if table.players[turn.seat].commanded:
        return _("You have used your command this round.")
    if turn.stage == "assign" and queries.cars_without_die(table, turn.seat):
        return _(_WAITING_FOR["assign"])
    if turn.stage != "command":
        return _("A command comes before the car's first step, and never while coasting.")
    dice = queries.dice_for(table, command)
    if not dice or (die is not None and die not in dice):
        return _(_NEEDS[command])
    if command == "repair" and not queries.damaged_cars(table, turn.seat):
        return _("None of your cars is damaged.")
    return ""


def _why_not_this_command(table: PublicTable, action: Airstrike | Nitro | Drift | Repair) -> str:
    match action:
        case Airstrike(die, at):
            taken = "" if queries.is_empty(table, at) else _("A chopper needs an empty, passable space.")
            return why_not_command(table, "airstrike", die) or taken
        case Nitro(die):
            return why_not_command(table, "nitro", die)
        case Drift(die):
            return why_not_command(table, "drift", die)
        case Repair(car):
            whole = "" if car in queries.damaged_cars(table, table.turn.seat) else _("Choose a damaged car of yours.")
            return why_not_command(table, "repair", COMMAND_DICE["repair"][0]) or whole
