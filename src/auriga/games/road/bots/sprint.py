"""Each player's chance of winning near the finish, where the dice left and the order of play count most."""

import math
from typing import NamedTuple

from auriga.games.road.bots import win_model
from auriga.games.road.rules import queries
from auriga.games.road.rules.components import COMMAND_DICE, TURNS_EACH
from auriga.games.road.state import PublicTable

NEAR_FINISH = 16
"""The most spaces that the leader has left in a sprint."""
WEIGHTS = (0.5, 0.97)
"""Of `features`, in a multinomial logit as in `win_model`. `bench/road_weights.py` fits them."""
_OF_DIE, _OF_BONUS, _OF_NITRO = 0.85, 0.7, 0.6
"""The spaces gained for each pip."""
_USUAL_ROUND = 7
"""The spaces that a leading car gains in a round whose dice are not rolled yet."""
_SPREADS = (1, 3, 3.8, 4.5)
"""By how many spaces a car's place is in doubt, after this round and after each of the next."""
_UNHINDERED = 0.85
"""How often a car that has the moves to finish does so."""
_LEAST_CHANCE = 0.02


class _Place(NamedTuple):
    """Where a car should be when the round ends."""

    x: float
    is_to_move: bool


def has_begun(table: PublicTable) -> bool:
    leader = queries.reach(table, queries.standings(table)[0])
    is_finish_known = table.final or queries.race_tiles(table) is not None
    return is_finish_known and queries.likely_finish(table) - leader <= NEAR_FINISH


def chance(table: PublicTable, seat: int) -> float:
    """Between turns."""
    return win_model.logit(features(table), WEIGHTS, seat)


def features(table: PublicTable) -> dict[int, tuple[float, ...]]:
    """For each player who has an operable car, the logarithms of two estimates of their chance."""
    return {
        seat: (math.log(win_model.chance(table, seat) + _LEAST_CHANCE), math.log(first + _LEAST_CHANCE))
        for seat, first in _chances_to_be_first(table).items()
    }


def _chances_to_be_first(table: PublicTable) -> dict[int, float]:
    """As if only each player's best car raced on. Within a round, whoever moves first may finish first (T10)."""
    seats, first, finish = len(table.players), table.turn.seat, queries.likely_finish(table)
    leaders = {seat: max(places) for seat in range(seats) if (places := _expected_places(table, seat))}
    wins, undecided = dict.fromkeys(leaders, 0.0), 1.0
    for later, spread in enumerate(_SPREADS):
        for seat in (*range(first, seats), *range(first)):
            if (leader := leaders.get(seat)) and (later or leader.is_to_move):
                short = finish - leader.x - later * _USUAL_ROUND
                won = undecided * _UNHINDERED / (1 + math.exp(short / spread))
                wins[seat] += won
                undecided -= won
        first = (table.first + later + 1) % seats
    return {seat: won / sum(wins.values()) for seat, won in wins.items()}


def _expected_places(table: PublicTable, seat: int) -> list[_Place]:
    """Of the operable cars, if the best of the dice that are left go to those in front."""
    player = table.players[seat]
    dice = list(player.dice) if player.turns < TURNS_EACH else []
    has_nitro, places = not player.commanded, []
    for car in sorted(queries.operable_cars(table, seat), key=table.place_of, reverse=True):
        gain = 0.0
        if dice and car not in player.driven:
            gain = _OF_DIE * dice.pop() + _OF_BONUS * table.road_die * queries.is_on_road(table, car)
            gain += _OF_NITRO * has_nitro * max((die for die in dice if die in COMMAND_DICE["nitro"]), default=0)
            has_nitro = False
        places.append(_Place(table.place_of(car)[0] + gain, is_to_move=gain > 0))
    return places
