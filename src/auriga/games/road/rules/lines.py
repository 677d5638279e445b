"""Each event by itself, in words."""

from collections.abc import Sequence

from auriga.core.game import Seat
from auriga.core.i18n import N_, _, capitalised, ngettext
from auriga.core.values import Event
from auriga.games.road import events
from auriga.games.road.rules.components import CARS_EACH, Command, Hazard
from auriga.games.road.rules.words import (
    DIRECTION_NAMES,
    chopper_name,
    damage_name,
    face_name,
    target_name,
    vehicle_name,
)

_COMMANDS: dict[Command, str] = {
    "airstrike": N_("{name} calls an airstrike with a {die}."),
    "nitro": N_("{vehicle} burns nitro: +{die}."),
    "drift": N_("{vehicle} gets ready to drift, with a {die}."),
    "repair": N_("{vehicle} is repaired."),
}
MOTIONS: dict[events.Motion, str] = {
    "slam": N_("{vehicle} is thrown {direction}."),
    "oil": N_("{vehicle} slides {direction}."),
    "skid": N_("{vehicle} skids {direction}."),
    "dazed": N_("{vehicle} lurches {direction}."),
    "blast_off": N_("{vehicle} is blasted {direction}."),
}
_HAZARDS: dict[Hazard, str] = {
    "clear": N_("{vehicle} finds the road clear."),
    "mud": N_("{vehicle} ploughs into mud."),
    "oil": N_("{vehicle} hits an oil slick."),
    "mine": N_("{vehicle} sets off a mine!"),
    "wreck": N_("{vehicle} comes upon a wreck."),
}
_CAUSES: dict[events.Cause, str] = {
    "side": N_("{vehicle} goes over the edge, and is eliminated."),
    "behind": N_("{vehicle} falls off the back, and is eliminated."),
    "front": N_("{vehicle} falls off the front, and is eliminated."),
    "impassable": N_("{vehicle} hits the rocks, and is eliminated."),
    "rolling": N_("{vehicle} is left behind, and is eliminated."),
    "chopper": N_("{vehicle} is destroyed by a chopper."),
    "damage": N_("{vehicle} is blown to bits."),
}


def event_line(seats: Sequence[Seat], event: Event) -> str | None:
    line = _turn_line(seats, event) or _chain_line(seats, event) or _race_line(seats, event)
    return line and capitalised(line)


def _turn_line(seats: Sequence[Seat], event: Event) -> str | None:
    match event:
        case events.RoundBegan(_number, first, road_die):
            return _("{name} goes first. The road die shows {die}.", name=seats[first].name, die=road_die)
        case events.Assigned(car, _die, True):
            return _("{vehicle} coasts.", vehicle=vehicle_name(seats, car))
        case events.Assigned(car, die):
            return _("{vehicle} gets a {die}.", vehicle=vehicle_name(seats, car), die=die)
        case events.Commanded(seat, command, die, car):
            return _(_COMMANDS[command], name=seats[seat].name, vehicle=vehicle_name(seats, car), die=die)
        case events.BonusTaken(car, moves):
            return _("{vehicle} takes the road bonus: +{n}.", vehicle=vehicle_name(seats, car), n=moves)
        case events.Shot(seat, car, _start, target, _face, hit):
            shooter = chopper_name(seats, seat) if car is None else vehicle_name(seats, car)
            names = {"vehicle": shooter, "target": target_name(seats, target, seat)}
            if hit:
                return _("{vehicle} shoots at {target}, and hits!", **names)
            return _("{vehicle} shoots at {target}, and misses.", **names)
    return None


def _chain_line(seats: Sequence[Seat], event: Event) -> str | None:
    match event:
        case events.Moved(vehicle, _start, _to, _face, motion, direction) if direction:
            return _(MOTIONS[motion], vehicle=vehicle_name(seats, vehicle), direction=_(DIRECTION_NAMES[direction]))
        case events.HazardTurned(vehicle, _at, hazard):
            return _(_HAZARDS[hazard], vehicle=vehicle_name(seats, vehicle))
        case events.Slammed(_slam, _at, _face, int(seat)):
            return _("{name} rolls the slam again.", name=seats[seat].name)
        case events.Slammed(slam):
            top, bottom = vehicle_name(seats, slam.top), target_name(seats, slam.bottom, slam.top // CARS_EACH)
            return _("{vehicle} slams into {target}!", vehicle=top, target=bottom)
        case events.Damaged(car, _at, _face, token):
            return _("{vehicle} takes damage: {token}.", vehicle=vehicle_name(seats, car), token=damage_name(token))
        case events.ShrapnelFlew(_start, direction, _end, int(target)):
            names = {"direction": _(DIRECTION_NAMES[direction]), "target": vehicle_name(seats, target)}
            return _("Shrapnel flies {direction} and strikes {target}.", **names)
        case events.ShrapnelFlew(_start, direction):
            return _("Shrapnel flies {direction} and strikes nothing.", direction=_(DIRECTION_NAMES[direction]))
        case events.Dazed(car, moves):
            name = vehicle_name(seats, car)
            return ngettext(
                "{vehicle} is dazed for {n} move.", "{vehicle} is dazed for {n} moves.", moves, vehicle=name
            )
    return None


def _race_line(seats: Sequence[Seat], event: Event) -> str | None:
    match event:
        case events.Disabled(car):
            return _("{vehicle} is inoperable.", vehicle=vehicle_name(seats, car))
        case events.Eliminated(vehicle, _at, _face, cause):
            return _(_CAUSES[cause], vehicle=vehicle_name(seats, vehicle))
        case events.BoardRolled(_face, name):
            return _("The board rolls, and {tile} is laid.", tile=face_name(name))
        case events.FinishPlaced():
            return _("The finish line is in sight, beyond the lead tile!")
        case events.WentOut(seat):
            return _("{name} has no car running, and is out.", name=seats[seat].name)
        case events.Finished(car):
            return _("{vehicle} crosses the finish line!", vehicle=vehicle_name(seats, car))
    return None
