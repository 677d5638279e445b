"""Building every picture of a match without showing any, to learn whether a save can be drawn."""

from collections.abc import Iterable
from itertools import groupby, product
from typing import Any

from auriga.core.match import Match
from auriga.core.soundness import blaming
from auriga.scene.display import AnyDisplay, Seen
from auriga.scene.page import Clip

_MOMENTS = (0.0, 0.5, 1.0)
"""The frames of each clip that are built."""


def check_drawable(match: Match, display: AnyDisplay) -> None:
    """Raises `BadInput` if a step cannot be drawn, as when an event names a square that the board does not have."""
    history: list[Seen[Any]] = []
    for number, step in enumerate(match.steps):
        with blaming(f"steps[{number}]"):
            view, events = match.game.view(step.state, None), step.seen_by(None)
            display.scene(view)
            display.side(view)
            display.standings(view)
            display.tracks(events)
            display.trails(events)
            for event in events:
                display.incident(event)
            if history:
                _build(display.animate(history[-1].view, view, events))
        history.append(Seen(step.round, events, view))
    with blaming("steps"):
        before = history[0].view
        for _round, group in groupby(history[1:], lambda seen: seen.round):
            steps = list(group)
            _build(display.animate_together(before, steps[-1].view, [event for each in steps for event in each.events]))
            before = steps[-1].view
        display.summaries(history)


def _build(clips: Iterable[Clip]) -> None:
    for clip, moment in product(clips, _MOMENTS):
        clip.frame(moment)
