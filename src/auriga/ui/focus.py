"""Where the keyboard's focus goes next."""

import math
from collections.abc import Sequence

from auriga.scene.shapes import Point
from auriga.ui.layout.layers import Spot

ARROWS = {"left": (-1, 0), "right": (1, 0), "up": (0, 1), "down": (0, -1)}
_MOST_STOPS = 24
"""Tab crosses a layer with more stops than this in one step, and leaves it to the arrows."""


def by_tab(spots: Sequence[Spot], current: Spot | None, backwards: bool) -> Spot:
    ordered = list(reversed(spots) if backwards else spots)
    if current is None or current not in ordered:
        return ordered[0]
    at = ordered.index(current)
    ahead = ordered[at + 1 :] + ordered[: at + 1]
    if current.layer.is_scene and sum(spot.layer is current.layer for spot in spots) > _MOST_STOPS:
        return next((spot for spot in ahead if spot.layer is not current.layer), ahead[0])
    return ahead[0]


def by_arrow(spots: Sequence[Spot], start: Point, arrow: str) -> Spot | None:
    """The nearest spot that way, preferring those straight ahead."""
    across, up = ARROWS[arrow]
    ways = []
    for number, spot in enumerate(spots):
        x, y = spot.layer.on_screen(spot.area.centre)
        x, y = x - start[0], y - start[1]
        if (ahead := x * across + y * up) > 1:
            ways.append((ahead + 2.5 * abs(x * up - y * across), number))
    return spots[min(ways)[1]] if ways else None


def first_stop(spots: Sequence[Spot], last: Point | None) -> Spot:
    """Where an arrow starts when nothing has the focus: in the first layer, nearest to where it last was."""
    first = [spot for spot in spots if spot.layer is spots[0].layer]
    return first[0] if last is None else min(first, key=lambda spot: math.dist(spot.bounds.centre, last))
