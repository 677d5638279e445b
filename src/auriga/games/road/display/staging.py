"""Each event's sounds, and its picture when motion is reduced."""

from auriga.core.values import Event
from auriga.games.road import events
from auriga.scene.sound.cues import Cue
from auriga.scene.staging import LABEL, Staging, sounding

_ROLL = Staging((Cue("dice"),), caption_from=0.4)
_STAGINGS: dict[type[Event], Staging] = {
    events.RoundBegan: _ROLL,
    events.Dazed: _ROLL,
    events.Commanded: sounding("chime"),
    events.ChopperMoved: sounding("rotor"),
    events.HazardTurned: sounding("cards"),
    events.Slammed: Staging((Cue("crash"), Cue("dice", 0.1)), caption_from=0.4),
    events.Damaged: sounding("crack"),
    events.ShrapnelFlew: Staging((Cue("dice"), Cue("shot", 0.5)), 0.9, 0.4),
    events.Disabled: sounding("crash", still=0.5),
    events.Eliminated: sounding("blast", still=0.5),
    events.BoardRolled: Staging(hum="belt"),
    events.FinishPlaced: sounding("bell"),
    events.WentOut: sounding("gasp"),
    events.Finished: sounding("fanfare", "cheer"),
}


def staging(event: Event) -> Staging:
    match event:
        case events.Moved(motion="drive"):
            return sounding("engine")
        case events.Moved(motion="slam" | "skid"):
            return sounding("skid")
        case events.Moved(motion=motion):
            return Staging((Cue("dice"), Cue("boost" if motion == "blast_off" else "skid", 0.5)), caption_from=0.4)
        case events.HazardTurned(hazard="mine"):
            return Staging((Cue("cards"), Cue("blast", 0.5)), 0.7)
        case events.Shot(hit=hit):
            return Staging((Cue("dice"), Cue("shot", 0.35), *([Cue("blast", 0.6)] if hit else [])), 0.8, 0.6)
    return _STAGINGS.get(type(event), LABEL)
