"""Other starts for an arena: a stagger, a line further up or down the straight, one row, and gates moved one by one."""

from collections.abc import Iterator, Sequence
from itertools import zip_longest

from auriga.core.values import replace
from auriga.geometry import shapes
from auriga.geometry.arena.checks import faults_of
from auriga.geometry.arena.floor import floor_of
from auriga.geometry.arena.grid import FULL_FIELD, grid_of
from auriga.geometry.arena.line import finish_line
from auriga.geometry.arena.model import MOST_STAGGER, Arena, Start
from auriga.geometry.pose import Pose
from auriga.geometry.templates import ChariotSize

_STAGGERS = (1 / 3, -1 / 3)
_LINE_SHIFTS = (-8, -6.5, -5, -3, -1.5, 1.5, 3, 5, 6.5, 8)
"""In chariots' lengths, as are the next two. The run to the first bend decides which lane meets it best."""
_NUDGE, _MOST_NUDGED = 0.1, 8
"""How a gate looks along its lane for a free spot."""
_GAP = 0.3
"""The least room round a gate, in chariots' widths."""


def simple_starts(arena: Arena, size: ChariotSize, fields: Sequence[int]) -> Iterator[Arena]:
    """The arena with other staggers and lines, for some numbers of players.

    Gates that were placed by hand are the designer's, and get none.
    """
    if arena.start.places:
        return
    for lengths in _STAGGERS:
        if abs(stagger := arena.start.stagger + round(lengths * size.length)) <= MOST_STAGGER:
            yield replace(arena, start=replace(arena.start, stagger=stagger))
    yield from (others := list(_with_other_lines(arena, size)))
    for lined in (arena, *others):
        if (in_one_row := abreast(lined, size, fields)) != lined:
            yield in_one_row


def _with_other_lines(arena: Arena, size: ChariotSize) -> Iterator[Arena]:
    line = finish_line(arena)
    for lengths in _LINE_SHIFTS:
        ends = (line.point(out, lengths * size.length) for out in (0, line.length))
        one, other = ((float(round(x)), float(round(y))) for x, y in ends)
        if not faults_of(moved := replace(arena, start=replace(arena.start, line=(one, other)))):
            yield moved


def abreast(arena: Arena, size: ChariotSize, fields: Sequence[int]) -> Arena:
    """With gates in one closer row, if the usual grid would need a second, where one is often boxed in.

    The smallest field is spread across the whole row too, so that it meets the first bend as the largest does.
    """
    fewest, most, line = min(fields), max(fields), finish_line(arena)
    gap = (line.length - most * size.width) / (most + 1)
    if grid_of(arena, size).front_row >= most or gap < _GAP * size.width:
        return arena
    spread = (round(place * (most - 1) / max(fewest - 1, 1)) for place in range(fewest))
    lanes = list(dict.fromkeys((*spread, *range(most))))
    placed: list[Pose] = []
    for place in range(FULL_FIELD):
        row, lane = place // most, lanes[place % most]
        centre = line.point(gap + size.width / 2 + lane * (gap + size.width), -(0.5 + 1.5 * row) * size.length)
        if (spot := _free_spot(arena, size, Pose(*centre, line.heading), 0, placed)) is None:
            break
        placed.append(spot)
    return replace(arena, start=Start(arena.start.line, tuple(placed))) if len(placed) == FULL_FIELD else arena


def with_gates_moved(arena: Arena, size: ChariotSize, setbacks: Sequence[float]) -> Arena:
    """Each of the first gates goes back along its heading, as nearly as walls, other gates and the line allow.

    A setback below 0 takes a gate forward. Any further gates only make way.
    """
    gates = arena.start.places or grid_of(arena, size).places
    placed: list[Pose] = []
    for gate, setback in zip_longest(gates, setbacks):
        if (spot := _free_spot(arena, size, gate, -(setback or 0), placed)) is None:
            return arena
        placed.append(spot)
    return replace(arena, start=Start(arena.start.line, tuple(placed)))


def _is_over_line(arena: Arena, size: ChariotSize, gate: Pose, spot: Pose) -> bool:
    return finish_line(arena).crossings((gate, spot.moved(size.length / 2 - 1))) > 0


def _free_spot(arena: Arena, size: ChariotSize, gate: Pose, ahead: float, others: Sequence[Pose]) -> Pose | None:
    """The nearest to so far ahead of a gate, in whole millimetres."""
    floor, gap, most = floor_of(arena), _GAP * size.width, round(_MOST_NUDGED / _NUDGE)
    bodies = [shapes.chariot(size, other) for other in others]
    for nudges in sorted(range(-most, most + 1), key=abs):
        exact = gate.moved(ahead + nudges * _NUDGE * size.length)
        spot = Pose(float(round(exact.x)), float(round(exact.y)), round(gate.heading, 1))
        body = shapes.chariot(size, spot)
        is_on_floor = floor.holds(shapes.chariot(size, gate).union(body).convex_hull, 0) and floor.holds(body, gap)
        is_clear = all(body.distance(other) >= gap for other in bodies)
        if is_on_floor and is_clear and not _is_over_line(arena, size, gate, spot):
            return spot
    return None
