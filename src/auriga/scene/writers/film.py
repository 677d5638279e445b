"""A whole match as a short film."""

from itertools import pairwise

from auriga.core.match import Match
from auriga.core.values import replace
from auriga.scene.display import AnyDisplay
from auriga.scene.shapes import Scene

FRAME_SECONDS = 0.08
MOST_FRAMES = 500


def frames(match: Match, display: AnyDisplay, last: int) -> list[tuple[Scene, float]]:
    """A match up to a step, at double speed or faster if need be: each picture, and its seconds."""
    steps = match.steps[: last + 1]
    views = [match.game.view(step.state, None) for step in steps]
    start, end = display.scene(views[0]), display.scene(views[-1])
    clips = [
        clip
        for (before, after), step in zip(pairwise(views), steps[1:], strict=True)
        for clip in display.animate(before, after, step.seen_by(None))
    ]
    interval = max(2 * FRAME_SECONDS, sum(clip.seconds for clip in clips) / MOST_FRAMES)
    pictures, clock = [(start, 1.0)], 0.0
    for clip in clips:
        while clock < clip.seconds:
            scene = clip.frame(clock / clip.seconds)
            # At this speed a close-up would be only a flash.
            pictures.append((replace(scene, bounds=start.bounds) if clip.focus else scene, FRAME_SECONDS))
            clock += interval
        clock -= clip.seconds
    return [*pictures, (end, 3.0)]
