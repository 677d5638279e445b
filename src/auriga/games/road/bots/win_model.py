"""Each player's chance of winning, judged from where the cars stand and what state they are in.

It is a multinomial logit: a player's score is a weighted sum of `features`, and chances go by the exponential
of the scores. `bench/road_weights.py` fits the weights to games between `bot`s.
"""

from operator import mul
from typing import Literal

from auriga.core.search import softmax
from auriga.games.road.board.spaces import BOARD_LENGTH
from auriga.games.road.rules import queries
from auriga.games.road.rules.components import SIZES, TURNS_EACH
from auriga.games.road.state import PublicTable, cars_of

Phase = Literal["two_players", "more_players", "length_unknown", "finish_placed"]
"""The first two are for a race whose length is known (T28), until its finish line is placed."""

WEIGHTS: dict[Phase, tuple[float, ...]] = {
    "two_players": (0.82, 1.0, -0.16, -0.22, -0.01, -0.06, -0.59, -0.43, -0.03, -0.22, -0.65, 0.18, -0.07),
    "more_players": (0.88, 1.88, 0.26, -0.03, 0.35, 0.27, -0.77, -0.49, -0.19, -0.34, -0.49, -0.07, 0.08),
    "length_unknown": (1.04, 0.4, 0.1, 0.3, 0.34, 0.28, -0.52, -0.57, -0.01, -0.31, -0.12, -0.18, -0.09),
    "finish_placed": (1.61, 0.76, -0.12, -0.1, 0.06, -0.06, -0.44, -0.5, -0.1, -0.11, -0.12, 0.0, 0.0),
}
_USUAL_MOVE = 4.5


def phase(table: PublicTable) -> Phase:
    running = sum(bool(queries.operable_cars(table, seat)) for seat in range(len(table.players)))
    is_length_known = queries.race_tiles(table) is not None
    if table.final or (running < len(table.players) and not is_length_known):
        return "finish_placed"
    if not is_length_known:
        return "length_unknown"
    return "two_players" if len(table.players) == 2 else "more_players"


def features(table: PublicTable) -> dict[int, tuple[float, ...]]:
    """For each player who has an operable car."""
    places_by_seat = {seat: places for seat in range(len(table.players)) if (places := _expected_places(table, seat))}
    best = max((places[0][0] for places in places_by_seat.values()), default=0)
    endgame = 10 / (max(queries.likely_finish(table) - best, 0) + 5)
    rolling = min((best - table.rear) / BOARD_LENGTH, 1) ** 3
    found: dict[int, tuple[float, ...]] = {}
    for seat, ((x, leader), *others) in places_by_seat.items():
        lead, is_damaged = (x - best) / 10, bool(table.vehicles[leader].damage)
        inoperable = [car for car in cars_of(seat) if table.vehicles[car].damage and not table.vehicles[car].operable]
        found[seat] = (
            lead,
            lead * endgame,
            len(others) > 0,
            len(others) > 1,
            (others[0][0] - x) / 10 if others else 0,
            (others[1][0] - x) / 10 if others[1:] else 0,
            is_damaged,
            is_damaged and not others,
            sum(bool(table.vehicles[car].damage) for _x, car in others),
            SIZES.index(table.vehicles[leader].size),
            sum(not queries.is_in_danger(table, car) for car in inoperable),
            rolling * queries.is_in_danger(table, leader),
            rolling * sum(queries.is_in_danger(table, car) for _x, car in others),
        )
    return found


def _expected_places(table: PublicTable, seat: int) -> list[tuple[float, int]]:
    """The operable cars, the foremost first, each with the x that it should have when the round ends."""
    player = table.players[seat]
    to_come = _USUAL_MOVE * (player.turns < TURNS_EACH)
    cars = queries.operable_cars(table, seat)
    return sorted(((table.place_of(car)[0] + to_come * (car not in player.driven), car) for car in cars), reverse=True)


def chance(table: PublicTable, seat: int) -> float:
    return logit(features(table), WEIGHTS[phase(table)], seat)


def logit(rows: dict[int, tuple[float, ...]], weights: tuple[float, ...], seat: int) -> float:
    """A seat's chance, from the features of all who are still in."""
    if seat not in rows:
        return 0
    return softmax([sum(map(mul, weights, row)) for row in rows.values()])[list(rows).index(seat)]
