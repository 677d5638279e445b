"""A whole match as a short film."""

from auriga.core.match import Match
from auriga.scene.display import AnyDisplay
from auriga.scene.page import Clip
from auriga.scene.shapes import Scene

FRAME_SECONDS = 0.08
MOST_FRAMES = 500


def clips(match: Match, display: AnyDisplay, number: int, seat: int | None) -> list[Clip]:
    """One step of a match, played out as a seat saw it."""
    before, after = (match.game.view(match.steps[at].state, seat) for at in (max(number - 1, 0), number))
    return [clip for clip in display.animate(before, after, match.steps[number].seen_by(seat)) if clip.seconds > 0]


def frames(match: Match, display: AnyDisplay, last: int) -> list[tuple[Scene, float]]:
    """A match up to a step, at double speed or faster if need be: each picture, and its seconds."""
    start, end = (display.scene(match.game.view(match.steps[at].state, None)) for at in (0, last))
    reel = [clip for number in range(1, last + 1) for clip in clips(match, display, number, None)]
    interval = max(2 * FRAME_SECONDS, sum(clip.seconds for clip in reel) / MOST_FRAMES)
    pictures, clock = [(start, 1.0)], 0.0
    for clip in reel:
        while clock < clip.seconds:
            pictures.append((clip.frame(clock / clip.seconds), FRAME_SECONDS))
            clock += interval
        clock -= clip.seconds
    return [*pictures, (end, 3.0)]
