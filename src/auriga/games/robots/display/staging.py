"""Each event's sounds, and its picture when motion is reduced."""

from auriga.core.values import Event
from auriga.games.robots import events
from auriga.scene.staging import LABEL, Staging, sounding

_STAGINGS: dict[type[Event], Staging] = {
    events.Moved: sounding("servo"),
    events.Blocked: sounding("bump"),
    events.Fell: sounding("fall"),
    events.Placed: sounding("servo"),
    events.Rebooted: sounding("boost"),
    events.Fired: sounding("laser", still=0.6),
    events.Revealed: sounding("cards"),
    events.TurnedUp: sounding("cards"),
    events.Damaged: sounding("crack"),
    events.Charged: sounding("chime"),
    events.Bought: sounding("chime"),
    events.Repaired: sounding("chime"),
    events.TimedOut: sounding("bell"),
    events.Reached: sounding("bell", "cheer", still=0.5),
}


def staging(event: Event) -> Staging:
    if isinstance(event, events.Moved) and event.cause in ("blue_belt", "green_belt", "panel", "gear"):
        return sounding("belt")
    return _STAGINGS.get(type(event), LABEL)
