"""The help screen."""

from auriga.core.i18n import _
from auriga.games.road.board.spaces import IMPASSABLE, MUD, OFF_ROAD, ROAD
from auriga.games.road.board.tiles import USUAL_COUNTS
from auriga.games.road.display import scenery, tokens
from auriga.games.road.game import Road
from auriga.games.road.rules import queries, words
from auriga.games.road.rules.components import COMMAND_DICE, Damage
from auriga.scene.gestures import is_by_touch
from auriga.scene.page import Block, Heading, Label, Legend

_DAMAGE_KINDS: tuple[Damage, ...] = ("dent", "shrapnel", "skid_fr", "dazed", "blast_off")


def guide(game: Road) -> tuple[Block, ...]:
    commands = [
        Label(f"{_(words.COMMAND_NAMES[name])} ({_pips(dice)}): {_(words.COMMAND_RULES[name])}")
        for name, dice in COMMAND_DICE.items()
    ]
    return (
        Heading(_("Winning")),
        Label(_("Get a car to the finish line, or be the last with a running car.") + " " + _finish(game)),
        Heading(_("Your turn")),
        Label(
            _(
                "You have three turns a round. Give a die to a car, and drive that many moves, each to one of the "
                "three spaces in front. A car that keeps to the road may add the road die. From round 2 it may then "
                "shoot into those three spaces."
            )
        ),
        terrains(),
        Label(
            _(
                "Mud takes 2 moves. Rocks and the highway's sides eliminate a car. When a car leaves the front, the "
                "board rolls: a new tile is laid, and everything on the rear one is lost."
            )
        ),
        Heading(_("Commands")),
        Label(_("Once a round, before a car's first step, you may spend a second die on a command.")),
        *commands,
        Heading(_("Hazards, slams and damage")),
        Legend(tuple((tokens.hazard(kind), _(name)) for kind, name in words.HAZARD_NAMES.items()), columns=5),
        Label(
            _(
                "Entering a vehicle's space slams it and ends your move. The dice throw one of the two a space, most "
                "often the one that was there. The larger car's owner may roll again."
            )
        ),
        Legend(tuple((tokens.damage(token), words.damage_name(token)) for token in _DAMAGE_KINDS), columns=5),
        Label(_("A hit or a mine draws a damage token, which may fling the car about. Two make it inoperable.")),
        Heading(_("Controls")),
        Label(
            _(
                "Your move can end on an outlined space, or pass through one with a dot. Orange warns of a hazard, a "
                "slam or another risk on the way. If a hazard changes the move, the car waits for you to choose again."
            )
        ),
        Label(
            _("Drag a die to a car or a command. Tap a marked space to see the way, and again to drive there.")
            if is_by_touch()
            else _(
                "Drag a die to a car or a command, and click a marked space to drive there. Or use the keys: 1 to 4 "
                "for a die; S, M and L for a car; A, N, D and R for a command; the arrows to drive. To choose a lane "
                "or a chopper's space, use the arrows and Enter. A fatal step must be chosen twice."
            )
        ),
    )


def terrains() -> Legend:
    kinds = zip((ROAD, OFF_ROAD, MUD, IMPASSABLE), USUAL_COUNTS.values(), strict=False)
    return Legend(tuple((scenery.sample(kind), _(share.label)) for kind, share in kinds), columns=5)


def _pips(dice: range) -> str:
    return _("any die") if dice == COMMAND_DICE["airstrike"] else ", ".join(map(str, dice))


def _finish(game: Road) -> str:
    if tiles := queries.tiles_for(queries.chosen_length(game.options), len(game.seats)):
        return _("The race is {n} tiles long, and three are on the board at a time.", n=tiles)
    return _("The finish line appears when the first player is out.")
