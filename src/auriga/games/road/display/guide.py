"""The help screen, and advice in words."""

from collections.abc import Sequence

from auriga.core.game import Seat
from auriga.core.i18n import _
from auriga.core.values import Action
from auriga.games.road import words
from auriga.games.road.actions import Airstrike, Assign, Bonus, Drift, Drive, Nitro, Repair, Reroll, Shoot
from auriga.games.road.display import scenery, tokens
from auriga.games.road.display.draft import Draft
from auriga.games.road.kit import COMMAND_DICE, Damage
from auriga.games.road.spaces import IMPASSABLE, MUD, OFF_ROAD, ROAD
from auriga.games.road.state import Table
from auriga.games.road.tiles import SHARES
from auriga.scene import colours
from auriga.scene.draw import paragraph
from auriga.scene.page import Block, Heading, Label, Picture
from auriga.scene.shapes import Bounds, Figure, Scene, Shape

_DAMAGE_KINDS: tuple[Damage, ...] = ("dent", "shrapnel", "skid_fr", "dazed", "blast_off")


def guide() -> tuple[Block, ...]:
    terrain = zip((ROAD, OFF_ROAD, MUD, IMPASSABLE), SHARES.values(), strict=False)
    commands = [
        Label(f"{_(words.COMMAND_NAMES[name])} ({', '.join(map(str, dice))}): {_(words.COMMAND_RULES[name])}")
        for name, dice in COMMAND_DICE.items()
    ]
    return (
        Heading(_("Winning")),
        Label(
            _(
                "Get a car to the finish line, or be the last with a running car. With two players the line lies "
                "beyond the fifth tile. With more, it appears when the first player is out."
            )
        ),
        Heading(_("Your turn")),
        Label(
            _(
                "You have three turns a round. Give a die to a car, and drive that many moves, each to one of the "
                "three spaces in front. A car that keeps to the road may add the road die. From round 2 it may then "
                "shoot into those three spaces."
            )
        ),
        _legend([(Figure([scenery.patch(kind).place(scale=1 / 56)]), _(share.label)) for kind, share in terrain]),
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
        _legend([(tokens.hazard(kind), _(name)) for kind, name in words.HAZARD_NAMES.items()]),
        Label(
            _(
                "Entering a vehicle's space slams it and ends your move. The dice throw one of the two a space, most "
                "often the one that was there. The larger car's owner may roll again."
            )
        ),
        _legend([(tokens.damage(token), words.damage_name(token)) for token in _DAMAGE_KINDS]),
        Label(_("A hit or a mine draws a damage token, which may fling the car about. Two make it inoperable.")),
        Heading(_("Controls")),
        Label(
            _(
                "Drag a die to a car or a command, and click a lit space to drive. Or use the keys: 1 to 4 for a die; "
                "S, M and L for a car; A, N, D and R for a command; the arrows to drive. To choose a lane or a "
                "chopper's space, use the arrows and Enter. A fatal step must be chosen twice."
            )
        ),
    )


def _legend(entries: Sequence[tuple[Figure, str]]) -> Picture:
    shapes: list[Shape] = []
    for n, (figure, name) in enumerate(entries):
        shapes.append(figure.place((110 * n + 55, 44), scale=42))
        shapes += paragraph(name, Bounds(110 * n + 2, 0, 110 * n + 108, 18), 13.5, colours.MUTED)
    return Picture(Scene(Bounds(0, 0, 110 * len(entries), 68), tuple(shapes), background=colours.PANEL), 68)


def hint(seats: Sequence[Seat], table: Table, action: Action) -> tuple[Draft, str]:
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
            return Draft(), _("Roll the slam again.") if again else _("Keep the dice as they lie.")
        case Shoot(target):
            return Draft(advised=table.place_of(target)), _(
                "Shoot at {target}.", target=words.vehicle_name(seats, target)
            )
    return Draft(), _("Hold your fire.")
