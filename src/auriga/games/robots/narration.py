"""Events as lines of the log."""

from collections.abc import Callable

from auriga.core.i18n import N_, _
from auriga.core.values import Event
from auriga.games.robots import events
from auriga.games.robots.rules.cards import card_name
from auriga.games.robots.rules.upgrades import upgrade_name

Names = Callable[[int], str]

_CARRIED = {
    "teleport": N_("Teleported: {names}."),
    "beam": N_("A beam moves {names}."),
    "reboot": N_("Pushed off the token: {names}."),
    "blue_belt": N_("Blue belts carry {names}."),
    "green_belt": N_("Green belts carry {names}."),
    "panel": N_("Panels push {names}."),
    "gear": N_("Gears turn {names}."),
}
_HARMED = {
    "board_laser": N_("{name} takes {card} from a board laser."),
    "robot_laser": N_("{name} takes {card} from a robot's laser."),
    "push": N_("{name} takes {card} from the push."),
    "reboot": N_("{name} takes {card} for rebooting."),
    "virus": N_("{name} takes {card} by infection."),
    "trojan_horse": N_("{name} takes {card} from the Trojan Horse."),
}


def narrate(event: Event, name: Names) -> str | None:
    return _preparing(event, name) or _running(event, name) or _consequences(event, name)


def _preparing(event: Event, name: Names) -> str | None:
    match event:
        case events.Placed(seat, (x, y)):
            return _("{name} starts at ({x}, {y}).", name=name(seat), x=x, y=y)
        case events.Stocked(shop):
            return _("In the shop: {upgrades}.", upgrades=", ".join(map(upgrade_name, shop)))
        case events.Bought(seat, upgrade, None):
            return _("{name} buys {upgrade}.", name=name(seat), upgrade=upgrade_name(upgrade))
        case events.Bought(seat, upgrade, old) if old:
            new = upgrade_name(upgrade)
            return _("{name} discards {old} to buy {upgrade}.", name=name(seat), old=upgrade_name(old), upgrade=new)
        case events.Programmed(seat, True):
            return _("{name} has programmed, and starts the timer.", name=name(seat))
        case events.TimedOut(seat):
            return _("Time is up for {name}: the deck fills the empty registers.", name=name(seat))
        case events.Used(seat, upgrade):
            return _("{name} uses {upgrade}.", name=name(seat), upgrade=upgrade_name(upgrade))
    return None


def _running(event: Event, name: Names) -> str | None:
    match event:
        case events.Revealed(number, _cards, order):
            return _("Register {number}. Priority: {names}.", number=number, names=", ".join(map(name, order)))
        case events.Reordered(order):
            return _("Priority is now: {names}.", names=", ".join(map(name, order)))
        case events.Ran(seat, card):
            return _("{name} runs {card}.", name=name(seat), card=card_name(card))
        case events.TurnedUp(seat, card):
            return _("{name} draws and runs {card}.", name=name(seat), card=card_name(card))
        case events.Moved("step", (pusher, *pushed)) if pushed:
            names = ", ".join(name(motion.seat) for motion in pushed)
            return _("{name} pushes {names}.", name=name(pusher.seat), names=names)
        case events.Moved(cause, motions) if cause in _CARRIED:
            return _(_CARRIED[cause], names=", ".join(name(motion.seat) for motion in motions))
        case events.Blocked(seat):
            return _("A wall stops {name}.", name=name(seat))
    return None


def _consequences(event: Event, name: Names) -> str | None:
    match event:
        case events.Fell(seat):
            return _("{name} falls!", name=name(seat))
        case events.Rebooted(seat, (x, y)):
            return _("{name} reboots at ({x}, {y}).", name=name(seat), x=x, y=y)
        case events.Damaged(seat, card, cause):
            return _(_HARMED[cause], name=name(seat), card=card_name(card))
        case events.Repaired(seat, card):
            return _("{name} gets rid of {card}.", name=name(seat), card=card_name(card))
        case events.Scrambled(seat):
            return _("The next card of {name} is scrambled.", name=name(seat))
        case events.Swapped(seat, other, upgrade):
            taken = upgrade_name(upgrade)
            return _("{name} takes {upgrade} from {other}.", name=name(seat), upgrade=taken, other=name(other))
        case events.Charged(seat, amount) if amount > 0:
            return _("{name} gains {n} energy.", name=name(seat), n=amount)
        case events.Reached(seat, number):
            return _("{name} reaches checkpoint {number}!", name=name(seat), number=number)
    return None
