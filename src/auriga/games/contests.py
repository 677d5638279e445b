"""What a game must offer to be raced for a season, or against the clock. All of it is pure."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

from auriga.core.match import Match
from auriga.core.options import Setting
from auriga.scene.shapes import Shape

Ghost = Callable[[float], Sequence[Shape]]
"""A run as it is drawn after so many rounds, a part of one included."""


class Rival(NamedTuple):
    name: str
    code: str
    """Which player of a `Level` it is."""


@dataclass(frozen=True, slots=True, eq=False)
class SeasonRules:
    """The game's `start` must also heed each seat's `grid_place`, and what it has `kept`."""

    rivals: Sequence[Rival]
    """Enough to fill every seat."""
    levels: Sequence[str]
    """The bots that rivals may be players of, the weakest first."""
    options: Mapping[str, Setting]
    """A season's defaults, where they differ from a race's."""
    kept: Callable[[Any, Any, int], tuple[int, ...]]
    """What a seat takes on to the next race, from the game and a last view."""
    is_out: Callable[[Any, int], bool]
    """Whether a seat scores nothing, from a last view."""
    kept_in_words: Callable[[tuple[int, ...]], str]
    temper_in_words: Callable[[str, int], str]
    """What is known of the rival with a code after so many races, which is more than none."""


@dataclass(frozen=True, slots=True, eq=False)
class TimeTrialRules:
    time: Callable[[Match], float | None]
    """The rounds that a lone driver took to the line, to a hundredth; None unless it got there."""
    ghost: Callable[[Match], Ghost]
