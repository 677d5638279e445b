"""Building every picture of a match without showing any, to learn whether a save can be drawn."""

from itertools import product

from auriga.core.match import Match
from auriga.core.soundness import blaming
from auriga.scene.display import AnyDisplay

_MOMENTS = (0.0, 0.5, 1.0)
"""The frames of each clip that are built."""


def check_drawable(match: Match, display: AnyDisplay) -> None:
    """Raises `BadInput` if a step cannot be drawn, as when an event names a square that the board does not have."""
    before = None
    for number, step in enumerate(match.steps):
        with blaming(f"steps[{number}]"):
            view = match.game.view(step.state, None)
            display.scene(view)
            display.side(view)
            if before is not None:
                for clip, moment in product(display.animate(before, view, step.seen_by(None)), _MOMENTS):
                    clip.frame(moment)
        before = view
