"""Events in words, for the log."""

from collections.abc import Sequence

from auriga.core.i18n import N_, _
from auriga.core.values import Event
from auriga.games.karts import events
from auriga.games.karts.rules.cards import CARDS, title

_PLAIN: dict[type[Event], str] = {
    events.SatOut: N_("{name} sits out a turn."),
    events.Boosted: N_("{name} is carried along the boost strip."),
    events.Skidded: N_("{name} skids on oil and will miss a turn."),
    events.Fell: N_("{name} falls off the road!"),
    events.Finished: N_("{name} takes the chequered flag!"),
    events.Missed: N_("{name} hits nobody."),
}
_PLACED = {
    "bounce": N_("{name} bounces to {cell}."),
    "shift": N_("{name} is boxed in, and ends up on {cell}."),
    "fall": N_("{name} restarts from {cell}."),
    "hit": N_("{name} restarts from {cell}."),
}


def narrate(event: Event, names: Sequence[str], laps: int) -> str | None:
    name = names[getattr(event, "seat", 0)]
    if type(event) in _PLAIN:
        return _(_PLAIN[type(event)], name=name)
    return _of_driving(event, name, names, laps) or _of_cards(event, name)


def _of_driving(event: Event, name: str, names: Sequence[str], laps: int) -> str | None:
    match event:
        case events.RolledOff(seats, dice):
            rolls = ", ".join(f"{names[seat]} {die}" for seat, die in zip(seats, dice, strict=True))
            return _("Rolling for the grid: {rolls}.", rolls=rolls)
        case events.LinedUp(order):
            return _("The karts line up: {names}.", names=", ".join(names[seat] for seat in order))
        case events.Rolled(dice=dice):
            total = f"{' + '.join(map(str, dice))} = {sum(dice)}" if len(dice) > 1 else dice[0]
            return _("{name} rolls {total}.", name=name, total=total)
        case events.Moved(path=path, last=True):
            return _("{name} drives to {cell}.", name=name, cell=path[-1])
        case events.Pushed(shoves=shoves):
            return _("{name} pushes {names} aside.", name=name, names=", ".join(names[each.seat] for each in shoves))
        case events.Jammed(victim=victim):
            return _("{name} cannot push {victim}: a rock is in the way.", name=name, victim=names[victim])
        case events.Placed(cell=cell, why=why):
            return _(_PLACED[why], name=name, cell=cell)
        case events.BeganLap(lap=lap):
            return _("{name} begins lap {lap} of {laps}.", name=name, lap=lap, laps=laps)
    return None


def _of_cards(event: Event, name: str) -> str | None:
    match event:
        case events.Drew():
            # The log stays on a screen that may be shared, so it never names a card in hand.
            return _("{name} draws a card.", name=name)
        case events.Discarded():
            return _("{name} discards a card.", name=name)
        case events.Reshuffled():
            return _("The discards are shuffled into a new pile.")
        case events.Played(card=card):
            return _("{name} plays a card: {card}.", name=name, card=title(card))
        case events.Blocked(card=card):
            return _("{name} blocks with a card: {card}.", name=name, card=title(card))
        case events.Hit(card=card) if CARDS[card].effect == "trap":
            return _("{name} is hit and will miss a turn.", name=name)
        case events.Hit():
            return _("{name} is hit and sent back!", name=name)
    return None
