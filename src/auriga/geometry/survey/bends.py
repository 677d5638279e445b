"""The tightest bend of any arena: how wide a chariot's turns can be, and still take it round a lap.

A depth-first search drives short straights and arcs of one radius on the kernel, and keeps one chariot for each
cell and heading. What it finds can be driven; a radius that only just fits may be missed.
"""

import math
from bisect import bisect_left
from functools import cache, lru_cache

import numpy as np
from numpy.typing import NDArray

from auriga.geometry.arena.floor import floor_area
from auriga.geometry.arena.model import Arena
from auriga.geometry.course.posts import crossing
from auriga.geometry.course.way_map import WayMap, distance_driven, way_map
from auriga.geometry.kernel.arrays import NO_LEG, NOBODY, NOTHING, Floats, Records, Sizes
from auriga.geometry.kernel.compiled import compiled
from auriga.geometry.kernel.legs import linked_drive
from auriga.geometry.pose import Point
from auriga.geometry.survey.turns import Bend
from auriga.geometry.sweep import Sweeper
from auriga.geometry.templates import TemplateSet

_STATE = np.dtype(
    [(name, float) for name in ("x", "y", "heading", "side")] + [(name, int) for name in ("laps", "parent", "tried")]
)
"""`side` is the turn towards the shortest way, and `tried` counts the moves made from here, of three."""
_STEP = 15
"""The turn of each arc, in degrees."""
_CELLS = 8000
_MOST_STATES = _CELLS * 360 // _STEP * 2
_SEEN = 4_194_301
_LAPS = 1.3
"""More than one, since the line may lie in a bend."""
_WIDER = (1.5, 2.5, 4.0)
"""Times the widest curve's radius: to find the tightest bend even where every curve gets round."""


@lru_cache(maxsize=8)
def tightest_bend(arena: Arena, templates: TemplateSet) -> Bend:
    """For an arena that has a spina and no faults."""
    curves = templates.curve_radii
    radii = [*sorted(curves), *(max(curves) * times for times in _WIDER)]

    @cache
    def stuck(radius: float) -> Point | None:
        return _where_stuck(arena, templates, radius)

    first = bisect_left(radii, True, key=lambda radius: stuck(radius) is not None)
    too_wide = radii[first] if first < len(radii) else math.inf
    size = max((size for size, radius in zip(templates.sizes, curves, strict=True) if radius < too_wide), default=None)
    return Bend(size, stuck(too_wide) if first < len(radii) else None)


def _where_stuck(arena: Arena, templates: TemplateSet, radius: float) -> Point | None:
    """The bend that turns of a radius do not get round; None if they drive a lap."""
    sweeper, way = Sweeper(arena, templates), way_map(arena, templates.chariot)
    cell = max(sweeper.sizes.wide, math.sqrt(floor_area(arena) / _CELLS))
    starts = [
        (*way.line.point(out, 1.0), way.line.heading + turn, _STEP, 0, -1, 0)
        for out in np.linspace(0, way.line.length, min(math.ceil(2 * way.line.length / cell), _CELLS // 8) + 1)
        for turn in range(-90, 91, _STEP)
    ]
    states, seen = np.empty(_MOST_STATES, _STATE), np.zeros(_SEEN, np.bool_)
    states[: len(starts)] = starts
    furthest = _explore(sweeper.sizes, sweeper.walls, NOBODY, way, radius, cell, states, len(starts), seen)
    if furthest < 0:
        return None
    # It got stuck on the way out of the bend, whose middle is about a radius back.
    state = last = states[furthest]
    while state["parent"] >= 0 and math.hypot(state["x"] - last["x"], state["y"] - last["y"]) < radius * 0.75:
        state = states[state["parent"]]
    return float(state["x"]), float(state["y"])


@compiled
def _explore(
    sizes: Sizes,
    walls: Records,
    nobody: Floats,
    way: WayMap,
    radius: float,
    cell: float,
    states: Records,
    count: int,
    seen: NDArray[np.bool_],
) -> int:
    """Search on from each of the first states. Gives -1 if one gets round, and else the one that got furthest."""
    furthest, most = 0, -math.inf
    for start in range(count):
        index = start
        while index >= 0 and count < len(states):
            state = states[index]
            if state.tried == 3:
                index = state.parent
                continue
            turn = state.side * (1 - state.tried)  # Towards the shortest way, then straight on, then away.
            state.tried += 1
            leg = (radius * math.radians(_STEP) if turn else 1.5 * cell, 0.0, turn, 1.0)
            legs = (leg, NO_LEG, NO_LEG, NO_LEG, NO_LEG)
            x, y, heading, stop, _share = linked_drive(sizes, walls, nobody, state.x, state.y, state.heading, legs)
            laps = state.laps + crossing(way.line, state.x, state.y, x, y)
            driven, on_x, on_y = distance_driven(way, x, y, laps)
            cos, sin = math.cos(math.radians(heading)), math.sin(math.radians(heading))
            key = math.floor(x / cell) * 73856093 + math.floor(y / cell) * 19349663 + laps * 2654435761
            key = (key + int(heading / _STEP + 0.3) * 83492791) % _SEEN
            if stop == NOTHING and cos * on_x + sin * on_y > -0.2 and not seen[key]:
                if driven > _LAPS * way.lap:
                    return -1
                seen[key], child = True, states[count]
                child.x, child.y, child.heading, child.laps, child.parent = x, y, heading, laps, index
                child.side, child.tried = math.copysign(_STEP, cos * on_y - sin * on_x), 0
                if driven > most:
                    furthest, most = count, driven
                index, count = count, count + 1
    return furthest
