"""The best way to spend a car's moves: an expectation over hazards, slams and the shot at the end."""

from enum import Enum, auto
from functools import lru_cache
from typing import NamedTuple

from auriga.core.values import put, replace
from auriga.games.road.board.spaces import (
    BOARD_LENGTH,
    DIRECTIONS,
    FACE_DOWN,
    IMPASSABLE,
    LANES,
    MUD,
    OFF_ROAD,
    OIL,
    ROAD,
    START_AREA,
    Space,
    neighbour,
)
from auriga.games.road.bots.evaluation import VICTORY, Evaluation, FixedValues, WinningChances, leading_car
from auriga.games.road.rules import queries
from auriga.games.road.rules.components import HAZARD_COUNTS, HAZARDS, HIT_CHANCE, SIZES, TOP_CHANCE
from auriga.games.road.state import Player, PublicTable, Turn

# The search runs on cells: spaces numbered along one string, with an impassable margin behind and beside the board,
# and room ahead for the longest move. Each lane of the string starts with its margin.
_AHEAD = 14
_WIDTH = 1 + BOARD_LENGTH + _AHEAD
_CELLS = range(_WIDTH * (LANES + 2))
_COLUMN = [cell % _WIDTH - 1 for cell in _CELLS]
_LANE = [cell // _WIDTH - 1 for cell in _CELLS]
_PROGRESS = [_COLUMN[cell] + _LANE[cell] % 2 / 2 for cell in _CELLS]


def _cell(column: int, lane: int) -> int:
    return (lane + 1) * _WIDTH + column + 1


_AROUND = [tuple(_cell(*neighbour((_COLUMN[cell], _LANE[cell]), way)) for way in DIRECTIONS) for cell in _CELLS]
_ARC = [tuple(ahead for ahead in around[:3] if 0 <= ahead // _WIDTH - 1 < LANES) for around in _AROUND]
_ARC[_cell(*START_AREA)] = tuple(_cell(0, lane) for lane in range(LANES))
_UNSEEN_TILE = [(ROAD if lane in (2, 3) else OFF_ROAD) * _AHEAD for lane in range(LANES)]
"""A guess at the ground of the next tile."""
_GROUND_TEMPLATE = (
    IMPASSABLE * _WIDTH + "".join(f"{IMPASSABLE}{{}}{ahead}" for ahead in _UNSEEN_TILE) + IMPASSABLE * _WIDTH
)
_FRESH_ODDS = {hazard: count / len(HAZARDS) for hazard, count in HAZARD_COUNTS.items()}
_ON_ROAD = 0.8
"""What it is worth, in spaces, to start the next move on road."""
_LOOKAHEAD_WEIGHT = 0.4
"""How much the ground ahead of where a move ends counts."""
_THROWN_CHANCE, _SHOT_AT_CHANCE = 0.2, 0.2
"""The chances that a standing car is thrown a space, and that each rival close behind comes up and shoots."""


class Level(Enum):
    EASY = auto()
    """Sees only the ground."""
    BOT = auto()
    """Weighs hazards, slams and shots too."""
    EXPERT = auto()
    """Also counts the hazards that have been seen, looks at the way ahead and avoids being shot at."""


class Move(NamedTuple):
    """A car's move from some point on."""

    moves: int
    bonus: bool
    drift: bool = False


def routes_for(table: PublicTable, car: int, level: Level) -> "Routes":
    """The routes of one car."""
    seat = table.turn.seat
    if level is Level.EXPERT:
        return Routes(WinningChances(table, seat), car, level)
    others = replace(
        table,
        vehicles=put(table.vehicles, car, replace(table.vehicles[car], at=START_AREA)),
        players=tuple([Player(chopper=player.chopper) for player in table.players]),
        turn=Turn(seat),
    )
    return _routes_at_fixed_values(others, car, leading_car(table, seat), level)


@lru_cache(maxsize=8)
def _routes_at_fixed_values(others: PublicTable, car: int, leader: int, level: Level) -> "Routes":
    """Fixed values do not depend on where the car is, so one search serves for all the steps of a move."""
    return Routes(FixedValues(others, others.turn.seat, leader), car, level)


class Routes:
    def __init__(self, evaluation: Evaluation, car: int, level: Level) -> None:
        self._table = table = evaluation.table
        self._evaluation, self._car = evaluation, car
        self._weighs_risks, self._looks_ahead = level is not Level.EASY, level is Level.EXPERT
        self._ground = _GROUND_TEMPLATE.format(*table.ground)
        self._vehicles = {
            self._cell(vehicle.at): number
            for number, vehicle in enumerate(table.vehicles)
            if vehicle.at is not None and vehicle.at != START_AREA and number != car
        }
        self._choppers = [self._cell(player.chopper) for player in table.players if player.chopper]
        self._odds = queries.hazard_odds(table) if self._looks_ahead else _FRESH_ODDS
        self._space_value, self._loss, self._damage = (
            evaluation.space_value(car),
            evaluation.loss(car),
            evaluation.damage(car),
        )
        self._known: dict[tuple[int, int, bool, bool], float] = {}
        self._position_values: dict[int, float] = {}
        self._ends: dict[int, float] = {}
        self._slams: dict[int, float] = {}

    def _cell(self, space: Space) -> int:
        return _cell(space[0] - self._table.rear, space[1])

    def value(self, start: Space, move: Move) -> float:
        """What the best way of making a move is worth."""
        return self._from(self._cell(start), *move)

    def best_step(self, start: Space, move: Move) -> Space:
        origin = self._cell(start)
        cell = max(_ARC[origin], key=lambda ahead: self._into(origin, ahead, *move))
        return _COLUMN[cell] + self._table.rear, _LANE[cell]

    def is_crowded(self, start: Space, moves: int) -> bool:
        """Whether any vehicle is near enough ahead to be met."""
        origin = self._cell(start)
        return any(0 < _PROGRESS[cell] - _PROGRESS[origin] <= moves + 1 for cell in self._vehicles)

    def _from(self, cell: int, moves: int, bonus: bool, drift: bool) -> float:
        if moves <= 0 and not bonus:
            return self._stop(cell)
        key = cell, moves, bonus, drift
        if (best := self._known.get(key)) is None:
            if moves <= 0:
                best = max(self._stop(cell), self._from(cell, self._table.road_die, False, drift))
            else:
                best = -VICTORY
                for ahead in _ARC[cell]:
                    if (value := self._into(cell, ahead, moves, bonus, drift)) > best:
                        best = value
            self._known[key] = best
        return best

    def _into(self, origin: int, cell: int, moves: int, bonus: bool, drift: bool) -> float:
        ground = self._ground[cell]
        if cell in self._vehicles:
            if not drift:
                return self._stop(cell)
            drift = False
        elif _COLUMN[cell] >= BOARD_LENGTH and self._table.final:
            return VICTORY + moves
        if ground == ROAD:
            return self._from(cell, moves - 1, bonus, drift)
        if ground == OFF_ROAD:
            return self._from(cell, moves - 1, False, drift)
        if ground == MUD:
            return self._from(cell, moves - 2, False, drift)
        if ground == IMPASSABLE:
            return self._eliminated(origin)
        return self._into_hazard(cell, moves, bonus, drift)

    def _eliminated(self, cell: int) -> float:
        return self._position_value(cell) - 4 * self._space_value + self._loss

    def _into_hazard(self, cell: int, moves: int, bonus: bool, drift: bool) -> float:
        clear = self._from(cell, moves - 1, bonus, drift)
        if not self._weighs_risks:
            return clear
        end, fatal_chance = self._end(cell), self._fatal_chance(cell)
        oil = (1 - fatal_chance) * (clear - self._space_value / 2) + fatal_chance * self._eliminated(cell)
        if self._ground[cell] not in FACE_DOWN:
            return oil
        odds = self._odds
        return (
            odds["clear"] * clear
            + odds["mud"] * self._from(cell, moves - 2, False, drift)
            + odds["oil"] * oil
            + odds["mine"] * (end + self._damage)
            + odds["wreck"] * (clear if drift else end + TOP_CHANCE * fatal_chance * self._loss)
        )

    def _fatal_chance(self, cell: int) -> float:
        """The chance that one space in a random direction is fatal."""
        ground, choppers = self._ground, self._choppers
        return sum([ground[near] == IMPASSABLE or near in choppers for near in _AROUND[cell]]) / len(DIRECTIONS)

    def _stop(self, cell: int) -> float:
        """Ending the move here, with a slam if the space is taken."""
        if cell not in self._vehicles:
            return self._end(cell)
        if cell not in self._slams:
            self._slams[cell] = self._end(cell) + self._slam(cell) if self._weighs_risks else self._end(cell) - 1
        return self._slams[cell]

    def _slam(self, cell: int) -> float:
        other = self._vehicles[cell]
        fatal = [self._ground[near] == IMPASSABLE or near in self._choppers for near in _AROUND[cell]]
        rolls = [
            (chance / len(DIRECTIONS), loss if is_fatal else loss / 20)
            for chance, loss in ((TOP_CHANCE, self._loss), (1 - TOP_CHANCE, self._evaluation.loss(other)))
            for is_fatal in fatal
        ]
        mean = sum(chance * value for chance, value in rolls)
        mine, theirs = self._table.vehicles[self._car], self._table.vehicles[other]
        if mine.size == theirs.size:
            return mean
        we_reroll = theirs.seat == mine.seat or SIZES.index(mine.size) > SIZES.index(theirs.size)
        choose = max if we_reroll else min
        return sum(chance * choose(value, mean) for chance, value in rolls)

    def _end(self, cell: int) -> float:
        """What it is worth to be here when the turn ends."""
        if (value := self._ends.get(cell)) is not None:
            return value
        value = self._position_value(cell) + self._space_value * _ON_ROAD * (self._ground[cell] in (ROAD, OIL))
        if cell in self._choppers:
            value += self._loss
        if self._weighs_risks:
            value += self._fatal_chance(cell) * self._loss * _THROWN_CHANCE
            if self._table.round > 1:
                shots = [
                    self._evaluation.shot(self._vehicles[ahead]) for ahead in _ARC[cell] if ahead in self._vehicles
                ]
                value += max(0.0, *shots) if shots else 0
        if self._looks_ahead:
            value += self._lookahead(cell)
        self._ends[cell] = value
        return value

    def _position_value(self, cell: int) -> float:
        column = _COLUMN[cell]
        if column not in self._position_values:
            self._position_values[column] = self._evaluation.position_value(self._car, column + self._table.rear)
        return self._position_values[column] + self._space_value * (_PROGRESS[cell] - column)

    def _lookahead(self, cell: int) -> float:
        """How good the way ahead is, and how likely a rival is to come up and shoot."""
        run = _farthest(self._ground, cell, 3, self._ground[cell] == ROAD) - _PROGRESS[cell] - 3
        vehicles, mine = self._table.vehicles, self._table.vehicles[self._car]
        chasers = sum(
            vehicles[number].operable and vehicles[number].seat != mine.seat and 0 < _COLUMN[cell] - _COLUMN[at] < 8
            for at, number in self._vehicles.items()
        )
        shots = min(chasers, 3) * _SHOT_AT_CHANCE
        return self._space_value * _LOOKAHEAD_WEIGHT * run + shots * HIT_CHANCE[mine.size] * self._damage


@lru_cache(maxsize=4096)
def _farthest(ground: str, cell: int, moves: int, on_road: bool) -> float:
    """How far some moves get over bare ground, with a small bonus for keeping to the road."""
    if moves <= 0 or _COLUMN[cell] >= BOARD_LENGTH:
        return _PROGRESS[cell] + max(moves, 0) + 0.7 * on_road
    return max(
        (
            _farthest(ground, ahead, moves - 1 - (ground[ahead] == MUD), on_road and ground[ahead] in ROAD + FACE_DOWN)
            - 0.8 * (ground[ahead] in FACE_DOWN + OIL)
            for ahead in _ARC[cell]
            if ground[ahead] != IMPASSABLE
        ),
        default=_PROGRESS[cell],
    )
