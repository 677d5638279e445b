"""The game's things in the user's language."""

from collections.abc import Sequence

from auriga.core.game import Seat
from auriga.core.i18n import N_, _, pgettext
from auriga.games.road.board.spaces import Direction
from auriga.games.road.rules.components import (
    CARS_EACH,
    SIZES,
    SKIDS,
    Command,
    Damage,
    Hazard,
    ShotFace,
    Size,
    SlamFace,
)

SIZE_NAMES: dict[Size, str] = {"S": N_("Small car"), "M": N_("Medium car"), "L": N_("Large car")}
DIRECTION_NAMES: dict[Direction, str] = {
    "F": N_("forward"),
    "FL": N_("forward and left"),
    "FR": N_("forward and right"),
    "R": N_("backward"),
    "RL": N_("back and left"),
    "RR": N_("back and right"),
}
COMMAND_NAMES: dict[Command, str] = {
    "airstrike": N_("Airstrike"),
    "nitro": N_("Nitro"),
    "drift": N_("Drift"),
    "repair": N_("Repair"),
}
COMMAND_RULES: dict[Command, str] = {
    "airstrike": N_(
        "Put your chopper on an empty space. It may shoot at once, and destroys what ends a turn under it."
    ),
    "nitro": N_("Add the die to this car's moves."),
    "drift": N_("Pass through the first vehicle in your way, with no slam."),
    "repair": N_("Take a damage token off any of your cars."),
}
HAZARD_NAMES: dict[Hazard, str] = {
    "clear": N_("Clear road"),
    "mud": N_("Mud"),
    "oil": N_("Oil slick"),
    "mine": N_("Land mine"),
    "wreck": N_("Wrecked car"),
}
_DAMAGE_NAMES: dict[Damage, str] = {
    "dent": N_("Dent"),
    "spare_dent": N_("Dent"),
    "shrapnel": N_("Shrapnel"),
    "dazed": N_("Dazed"),
    "blast_off": N_("Blast off"),
    **dict.fromkeys(SKIDS, N_("Skid out")),
}
_SHIPPED_FACES = (
    N_("Car Park"),
    N_("Ruined Runway"),
    N_("Dry Ford"),
    N_("The Narrows"),
    N_("Devil's Fork"),
    N_("Causeway"),
    N_("Chicane"),
    N_("Gambler's Mile"),
    N_("Cliffhanger"),
    N_("Rockfall"),
    N_("Truck Stop"),
    N_("On-Ramp"),
    N_("Toll Plaza"),
    N_("Sand Dunes"),
    N_("Flash Flood"),
    N_("Roadworks"),
    N_("Traffic Circle"),
    N_("Pile-Up"),
    N_("Twin Bridges"),
    N_("Service Road"),
    N_("Sinkhole"),
    N_("Crossroads"),
)
_CARS: dict[Size, str] = {"S": N_("{name}'s small car"), "M": N_("{name}'s medium car"), "L": N_("{name}'s large car")}
_OWN_CARS: dict[Size, str] = {
    "S": N_("{name}'s own small car"),
    "M": N_("{name}'s own medium car"),
    "L": N_("{name}'s own large car"),
}


def damage_name(token: Damage) -> str:
    return _(_DAMAGE_NAMES[token])


def face_name(name: str) -> str:
    """The faces that come with the game are named in the user's language, and all others as their makers wrote."""
    return _(name) if name in _SHIPPED_FACES else name


def shot_face(face: ShotFace) -> str:
    return pgettext("shooting die", "any") if face == "any" else face


def slam_face(face: SlamFace) -> str:
    return pgettext("slam die", "top") if face == "top" else pgettext("slam die", "bottom")


def vehicle_name(seats: Sequence[Seat], number: int) -> str:
    seat, size = divmod(number, CARS_EACH)
    return _(_CARS[SIZES[size]], name=seats[seat].name) if seat < len(seats) else _("a wreck")


def target_name(seats: Sequence[Seat], number: int, attacker: int) -> str:
    """A vehicle that a seat harms, which may be that seat's own."""
    seat, size = divmod(number, CARS_EACH)
    if seat == attacker < len(seats):
        return _(_OWN_CARS[SIZES[size]], name=seats[seat].name)
    return vehicle_name(seats, number)


def chopper_name(seats: Sequence[Seat], seat: int) -> str:
    return _("{name}'s chopper", name=seats[seat].name)


def short_name(seats: Sequence[Seat], number: int) -> str:
    """What is painted on a car's roof, such as 2L."""
    seat, size = divmod(number, CARS_EACH)
    return f"{seat + 1}{SIZES[size]}" if seat < len(seats) else _("a wreck")
