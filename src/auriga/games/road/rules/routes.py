"""The safest way to each space that the moving car can reach, so that a player can choose a space and not each step.

A route takes every hidden hazard for clear road. If one turns out otherwise, the car is no longer where the route
expects it, and the player chooses again.
"""

from collections.abc import Iterator, Mapping
from functools import lru_cache, partial
from itertools import pairwise
from typing import NamedTuple

from auriga.games.road.actions import Bonus, Drive
from auriga.games.road.board.spaces import FACE_DOWN, MUD, OFF_ROAD, OIL, ROAD, Space, cost, front_arc
from auriga.games.road.rules import queries
from auriga.games.road.state import PublicTable


class Position(NamedTuple):
    """The moving car, and what is left of its move. The fields are those of `Turn`."""

    at: Space
    moves: int
    bonus: bool
    drift: bool

    @property
    def has_stopped(self) -> bool:
        return self.moves == 0 and not self.bonus


class Leg(NamedTuple):
    start: Position
    action: Drive | Bonus


class Route(NamedTuple):
    legs: tuple[Leg, ...]
    end: Position
    hazards: int = 0
    """How many hidden hazards it enters."""

    @property
    def path(self) -> list[Space]:
        """The spaces that it enters."""
        return [leg.action.to for leg in self.legs if isinstance(leg.action, Drive)]

    @property
    def takes_bonus(self) -> bool:
        return any(isinstance(leg.action, Bonus) for leg in self.legs)


def position(table: PublicTable) -> Position | None:
    """None unless the table waits for a step, or for the choice of the road bonus."""
    turn = table.turn
    if table.slam is not None or turn.stage not in ("command", "drive", "bonus"):
        return None
    return Position(table.place_of(turn.car), turn.moves, turn.bonus, turn.drift)


def is_fatal(table: PublicTable, route: Route) -> bool:
    """T5, T23, T26: whether it ends over the edge, on rocks, or stopped under a chopper."""
    check = queries.is_fatal_to_stop if route.end.has_stopped else queries.is_fatal
    return check(table, route.end.at)


@lru_cache(maxsize=4)
def routes(table: PublicTable) -> Mapping[Space, Route]:
    """For a space of the front arc, the single step, fatal or not. For any other, the best route that is not fatal."""
    if (start := position(table)) is None:
        return {}
    found: dict[Space, Route] = {}
    for route in sorted(_reachable(table, start), key=partial(_preference, table)):
        if isinstance(route.legs[-1].action, Drive) and not is_fatal(table, route):
            found.setdefault(route.end.at, route)
    if start.moves:
        found |= {step.end.at: step for step in _extended(table, Route((), start))}
    return found


def _reachable(table: PublicTable, start: Position) -> Iterator[Route]:
    """Routes by their number of legs, and of those that lead to the same position only the best."""
    layer = [Route((), start)]
    while layer:
        longer = [onward for route in layer if not _must_end(table, route) for onward in _extended(table, route)]
        best: dict[Position, Route] = {}
        for route in sorted(longer, key=partial(_preference, table)):
            best.setdefault(route.end, route)
        layer = list(best.values())
        yield from layer


def _must_end(table: PublicTable, route: Route) -> bool:
    """Nothing is known beyond the lead tile, nor after a slide on face-up oil."""
    at = route.end.at
    is_unknown = at[0] >= table.front or table.ground_at(at) == OIL
    return bool(route.legs) and (is_unknown or queries.is_fatal(table, at))


def _extended(table: PublicTable, route: Route) -> Iterator[Route]:
    """A route with one more action."""
    here = route.end
    if here.moves:
        for to in front_arc(here.at):
            hazards = route.hazards + ((table.ground_at(to) or ROAD) in FACE_DOWN)
            yield Route((*route.legs, Leg(here, Drive(to))), after_step(table, here, to), hazards)
    elif here.bonus:
        onward = here._replace(moves=table.road_die, bonus=False)
        yield Route((*route.legs, Leg(here, Bonus(True))), onward, route.hazards)


def after_step(table: PublicTable, here: Position, to: Space) -> Position:
    """T5, T15, T16, T18."""
    ground, is_taken = table.ground_at(to) or ROAD, table.vehicle_at(to) is not None
    if is_taken and not here.drift:
        return Position(to, 0, False, False)
    keeps_bonus = here.bonus and ground not in (OFF_ROAD, MUD)
    return Position(to, max(here.moves - cost(ground), 0), keeps_bonus, here.drift and not is_taken)


def _preference(table: PublicTable, route: Route) -> tuple[float, ...]:
    """The lower the better: few hazards, then ending the move there, then keeping what can be kept, then few turns."""
    end, path = route.end, route.path
    stays_on_board = end.at[0] < table.front
    ends_there = end.moves == 0 and stays_on_board
    moves_kept = end.moves + table.road_die * end.bonus
    turns = sum(before[1] != after[1] for before, after in pairwise(path))
    return route.hazards, not ends_there, route.takes_bonus and stays_on_board, -moves_kept, not end.drift, turns
