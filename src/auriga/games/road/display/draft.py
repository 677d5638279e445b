"""The action that a player is putting together, and what each gesture does to it."""

from collections.abc import Hashable, Mapping
from dataclasses import dataclass, replace

from auriga.core.errors import IllegalAction
from auriga.core.values import Action
from auriga.games.road.actions import Airstrike, Assign, Bonus, Drift, Nitro, Repair, Shoot
from auriga.games.road.board.spaces import Space
from auriga.games.road.rules import choices, queries, routes
from auriga.games.road.rules.components import DICE_EACH, Command
from auriga.games.road.rules.routes import Leg, Route
from auriga.games.road.state import PublicTable, cars_of
from auriga.scene.gestures import Click, Drop, Gesture, Hover, Key

DIE_KEYS = tuple(str(n + 1) for n in range(DICE_EACH))
CAR_KEYS = ("s", "m", "l")
COMMAND_KEYS: dict[Command, str] = {"airstrike": "a", "nitro": "n", "drift": "d", "repair": "r"}


@dataclass(frozen=True, slots=True)
class Draft:
    die: int | None = None
    """The chosen die, by its place among the player's."""
    car: int | None = None
    command: Command | None = None
    pointed: Space | None = None
    """The space under the pointer or the focus."""
    fatal_step: Space | None = None
    """A fatal step that has been chosen once, and is taken if it is chosen again."""
    advised: Space | None = None
    legs: tuple[Leg, ...] = ()
    """What is still to be driven of the route that was chosen."""

    @property
    def spent(self) -> int | None:
        """The chosen die; for an airstrike, the lowest unless another is chosen."""
        return 0 if self.die is None and self.command == "airstrike" else self.die


def next_draft(table: PublicTable, previous: Draft | None) -> Draft:
    """A chosen route carries over from step to step, for as long as all goes as it expects."""
    legs = previous.legs[1:] if previous else ()
    return Draft(legs=legs) if legs and legs[0].start == routes.position(table) else Draft()


def offered_routes(table: PublicTable) -> Mapping[Space, Route]:
    """While the road bonus is open, a click on a target means staying to shoot at it, and not slamming it."""
    targets = queries.targets(table, table.place_of(table.turn.car)) if table.turn.stage == "bonus" else []
    return {space: route for space, route in routes.routes(table).items() if table.vehicle_at(space) not in targets}


def react(table: PublicTable, draft: Draft, gesture: Gesture) -> Draft | Action | None:
    """Areas are ("die", place), ("dashboard", car), ("command", name), ("vehicle", number), ("space", space), and
    ("goal", space) for a space that is more than one action away.

    A button's target is ("step", space), "cancel" or the very action that it plays.
    """
    match gesture:
        case Hover(("space" | "goal" | "step", (int(x), int(y)))):
            fatal_step = draft.fatal_step if draft.fatal_step == (x, y) else None
            return replace(draft, pointed=(x, y), fatal_step=fatal_step)
        case Hover():
            return replace(draft, pointed=None)
        case Key("escape" | "backspace") | Click("cancel") | Click(secondary=True):
            is_begun = replace(draft, pointed=None) != Draft()
            return Draft() if is_begun else None
        case Key(name):
            return _choose(table, draft, _keyed(table, name))
        case Click(target):
            return _choose(table, draft, target)
        case Drop(("die", int(index)), (str(kind), what)):
            return _dropped(table, replace(draft, die=index), (kind, what))
    return None


def _dropped(table: PublicTable, draft: Draft, target: tuple[str, Hashable]) -> Draft | Action | None:
    """A die let go over the board never drives the car."""
    if target[0] in ("die", "goal", "step") or (target[0] == "space" and draft.command != "airstrike"):
        return draft
    return _choose(table, replace(draft, car=None, command=None if target[0] == "command" else draft.command), target)


def _keyed(table: PublicTable, key: str) -> Hashable:
    if key in DIE_KEYS:
        return "die", DIE_KEYS.index(key)
    if key in CAR_KEYS:
        return "dashboard", cars_of(table.turn.seat)[CAR_KEYS.index(key)]
    return next((("command", command) for command, its_key in COMMAND_KEYS.items() if its_key == key), None)


def _choose(table: PublicTable, draft: Draft, target: Hashable) -> Draft | Action | None:
    if isinstance(target, Action):
        return target
    stage = table.turn.stage if table.slam is None else None
    match target:
        case ("die", int(index)) if stage in ("assign", "command") and index < len(table.players[table.turn.seat].dice):
            return _completed(table, replace(draft, die=None if index == draft.die else index))
        case ("command", name) if stage:
            command = next(command for command in COMMAND_KEYS if command == name)
            _refuse(choices.why_not_command(table, command))
            return _completed(table, replace(draft, command=None if command == draft.command else command))
        case ("dashboard" | "vehicle", int(car)) if stage == "assign":
            _refuse(choices.why_not_assign(table, car))
            return _completed(table, replace(draft, car=car))
        case ("dashboard" | "vehicle", int(car)) if draft.command == "repair":
            return Repair(car)
        case ("vehicle", int(vehicle)) if stage in ("strafe", "shoot"):
            return Shoot(vehicle)
        case ("vehicle", int(vehicle)) if stage == "bonus":
            return Bonus(False) if vehicle in queries.targets(table, table.place_of(table.turn.car)) else None
        case ("space", (int(x), int(y))) if draft.command == "airstrike":
            dice = table.players[table.turn.seat].dice
            return Airstrike(dice[draft.spent or 0], (x, y))
        case ("space" | "goal" | "step", (int(x), int(y))) if stage in ("command", "drive", "bonus"):
            return _steered(table, draft, (x, y))
    return None


def _steered(table: PublicTable, draft: Draft, space: Space) -> Draft | Action | None:
    """A fatal step must be chosen twice, and so must a distant space whose route has not been shown by pointing."""
    if (route := offered_routes(table).get(space)) is None:
        return None
    if routes.is_fatal(table, route) and draft.fatal_step != space:
        return Draft(pointed=space, fatal_step=space)
    if len(route.legs) == 1:
        return route.legs[0].action
    return Draft(legs=route.legs) if draft.pointed == space else Draft(pointed=space)


def _completed(table: PublicTable, draft: Draft) -> Draft | Action:
    """The action, once a draft says enough. The die need not be chosen where it makes no difference."""
    seat = table.turn.seat
    dice = table.players[seat].dice
    pips = None if draft.die is None else dice[draft.die]
    if table.turn.stage == "assign":
        cars = queries.assignable_cars(table, seat)
        car = cars[0] if len(cars) == 1 and pips else draft.car
        if len(set(dice)) == 1 or (pips is None and not queries.cars_without_die(table, seat)):
            pips = dice[0]
        return draft if car is None or pips is None else Assign(car, pips)
    if draft.command is None:
        return draft
    _refuse(choices.why_not_command(table, draft.command, pips))
    fitting, damaged = queries.dice_for(table, draft.command), queries.damaged_cars(table, seat)
    pips = fitting[0] if len(fitting) == 1 else pips
    match draft.command:
        case "nitro" if pips:
            return Nitro(pips)
        case "drift" if pips:
            return Drift(pips)
        case "repair" if len(damaged) == 1:
            return Repair(damaged[0])
    return draft


def _refuse(reason: str) -> None:
    if reason:
        raise IllegalAction(reason)
