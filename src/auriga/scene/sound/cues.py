"""Which sound comes when."""

from typing import Literal, NamedTuple, get_args

Sound = Literal[
    "hooves", "whip", "crash", "bump", "crack", "dice", "cards", "cheer", "gasp", "bell", "fanfare",
    "engine", "boost", "skid", "fall", "blast", "shot", "rotor", "servo", "belt", "laser", "chime",
]  # fmt: skip
SOUNDS: tuple[Sound, ...] = get_args(Sound)


class Cue(NamedTuple):
    sound: Sound
    at: float = 0
    """The moment of its clip, from 0 up to but not including 1."""


def repeated(sound: Sound, every: float, seconds: float) -> tuple[Cue, ...]:
    """A sound again and again, through a clip of so many seconds.

    >>> [cue.at for cue in repeated("hooves", 0.25, 1)]
    [0.0, 0.25, 0.5, 0.75]
    """
    return tuple(Cue(sound, n * every / seconds) for n in range(max(round(seconds / every), 1)))
