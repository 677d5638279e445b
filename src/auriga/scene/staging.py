"""How the clip of one kind of event is presented, for a game to keep in a table."""

from dataclasses import replace
from typing import NamedTuple

from auriga.scene.page import Clip
from auriga.scene.sound.cues import Cue, Sound, repeated


class Staging(NamedTuple):
    """The fields are those of `Clip`."""

    cues: tuple[Cue, ...] = ()
    still: float = 1
    caption_from: float = 0
    hum: Sound | None = None
    """A sound that goes on for the whole clip."""

    def of(self, clip: Clip) -> Clip:
        hum = repeated(self.hum, 0.22, clip.seconds) if self.hum else ()
        return replace(clip, cues=(*self.cues, *hum), still=self.still, caption_from=self.caption_from)


def sounding(*sounds: Sound, still: float = 1) -> Staging:
    """With sounds that begin as the clip does."""
    return Staging(tuple(map(Cue, sounds)), still)


LABEL = Staging(still=0.5)
"""Silent, and easiest to read halfway through."""
