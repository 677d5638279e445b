"""Each event's sounds, and its picture when motion is reduced."""

from auriga.core.values import Event
from auriga.games.karts import events
from auriga.scene.sound.cues import Cue
from auriga.scene.staging import Staging, sounding

STAGINGS: dict[type[Event], Staging] = {
    events.Rolled: Staging((Cue("dice"),), caption_from=0.4),
    events.Moved: Staging(hum="engine"),
    events.Boosted: sounding("boost"),
    events.Skidded: sounding("skid"),
    events.Pushed: sounding("bump"),
    events.Jammed: sounding("bump"),
    events.Fell: sounding("fall"),
    events.BeganLap: sounding("bell"),
    events.Finished: sounding("fanfare", "cheer"),
    events.Drew: sounding("cards", still=0.5),
    events.Discarded: sounding("cards", still=0.5),
    events.Played: sounding("cards", still=0.5),
    events.Blocked: sounding("chime"),
    events.Threw: sounding("boost"),
    events.Blasted: sounding("blast", still=0.3),
    events.Hit: sounding("crash", "gasp"),
}
