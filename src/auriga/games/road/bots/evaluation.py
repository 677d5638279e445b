"""How a bot scores progress, damage and losses. A value of 1 is about one space of progress for its leading car."""

from abc import ABC, abstractmethod
from typing import Any

from auriga.core.values import put, replace
from auriga.games.road.board.spaces import TILE_LENGTH
from auriga.games.road.bots import win_model
from auriga.games.road.rules import queries
from auriga.games.road.rules.components import HIT_CHANCE, MOST_DAMAGE
from auriga.games.road.state import PublicTable

VICTORY = 200.0


def leading_car(table: PublicTable, seat: int) -> int:
    """Of a player who is still in. Among cars that are level, the one whose turn it is."""
    return max(queries.operable_cars(table, seat), key=lambda car: (table.place_of(car)[0], car == table.turn.car))


class Evaluation(ABC):
    """The table from one seat's side. Each value is the seat's gain, so harm to it is negative."""

    def __init__(self, table: PublicTable, seat: int) -> None:
        self.table, self.seat = table, seat
        self._losses: dict[int, float] = {}

    @abstractmethod
    def space_value(self, car: int) -> float:
        """The value of one space of progress for one of the seat's cars."""

    @abstractmethod
    def position_value(self, car: int, x: int) -> float:
        """The value of ending that car's move at x. Beyond the front, that includes rolling the board."""

    @abstractmethod
    def damage(self, number: int) -> float: ...

    @abstractmethod
    def repair(self, car: int) -> float: ...

    @abstractmethod
    def _loss(self, car: int, owner: int) -> float: ...

    def loss(self, number: int) -> float:
        """The value of a vehicle's elimination."""
        if number not in self._losses:
            owner = self.table.vehicles[number].seat
            self._losses[number] = 0 if owner is None or owner in self.table.out else self._loss(number, owner)
        return self._losses[number]

    def shot(self, number: int) -> float:
        return HIT_CHANCE[self.table.vehicles[number].size] * self.damage(number)


class FixedValues(Evaluation):
    """Values set by hand."""

    INOPERABLE, CAR, LEADING_CAR, LAST_CAR = 1, 6, 8, 25
    """An inoperable car, an operable one, and what it adds to be its player's foremost or last."""
    RIVAL_LAST_CAR, RIVAL_SHARE, RIVAL_DECAY = 10, 0.35, 0.9
    """A rival's car counts for a share of that, which decays with each space that it is behind the foremost rival."""
    DAMAGE = (0.3, 0.8, 0.0)
    """By the tokens that a car has, as a share of losing it. Even a first may throw it off the road."""
    REAR_TILE = 0.15
    FOLLOWER_SPACE = 0.45

    def __init__(self, table: PublicTable, seat: int, leader: int) -> None:
        super().__init__(table, seat)
        self._leader = leader

    def space_value(self, car: int) -> float:
        return 1 if car == self._leader else self.FOLLOWER_SPACE

    def position_value(self, car: int, x: int) -> float:
        table, value = self.table, self.space_value(car) * (x - self.table.rear)
        if x >= table.front:
            return value + sum(
                self.loss(n) for n in range(len(table.vehicles)) if n != car and queries.is_in_danger(table, n)
            )
        return value + self.REAR_TILE * self.loss(car) * (x < table.rear + TILE_LENGTH and not table.final)

    def damage(self, number: int) -> float:
        return self.loss(number) * self.DAMAGE[len(self.table.vehicles[number].damage)]

    def repair(self, car: int) -> float:
        first, second, _none = self.DAMAGE
        return self.loss(car) * (first - second) / 2 if self.table.vehicles[car].operable else self.CAR * second

    def _loss(self, car: int, owner: int) -> float:
        table, is_own = self.table, owner == self.seat
        if not table.vehicles[car].operable:
            return -self.INOPERABLE if is_own else self.RIVAL_SHARE * self.INOPERABLE
        is_last = len(queries.operable_cars(table, owner)) == 1
        if is_own:
            return -(self.CAR + self.LEADING_CAR * (car == self._leader) + self.LAST_CAR * is_last)
        worth = self.CAR + self.LEADING_CAR * (car == leading_car(table, owner)) + self.RIVAL_LAST_CAR * is_last
        rivals = [each.at[0] for each in table.vehicles if each.operable and each.at and each.seat != self.seat]
        return self.RIVAL_SHARE * worth * self.RIVAL_DECAY ** (max(rivals) - table.place_of(car)[0])


class WinningChances(Evaluation):
    """Values from what each thing does to the seat's chance of winning. So it spares a weak rival whose going
    out would bring the finish to somebody else, and it takes more risks when it is behind."""

    FATAL_DAMAGE = 0.17
    """How often a damage token's effect eliminates the car."""
    LEAST_LOSS, LEAST_DAMAGE = 2, 0.5
    """To the seat, when the car is its own."""
    LEAST_GAIN = 0.1
    """When the car is a rival's."""

    def __init__(self, table: PublicTable, seat: int) -> None:
        super().__init__(table, seat)
        self._now = win_model.chance(table, seat)
        self._scale = 6 / max(self._now * (1 - self._now), 0.04)
        self._damage: dict[int, float] = {}

    def chance_after(self, value: float) -> float:
        """Roughly, the chance of winning after gaining a value."""
        return self._now + value / self._scale

    def _gain(self, table: PublicTable, number: int, **changes: Any) -> float:
        table = replace(table, vehicles=put(table.vehicles, number, replace(table.vehicles[number], **changes)))
        return (win_model.chance(table, self.seat) - self._now) * self._scale

    def space_value(self, car: int) -> float:
        x = self.table.place_of(car)[0]
        return min(max((self._progress(self.table, car, x + 6) - self._progress(self.table, car, x)) / 6, 0.2), 3)

    def position_value(self, car: int, x: int) -> float:
        table = self.table
        if x >= table.front:
            vehicles = tuple(
                replace(vehicle, at=None, operable=False, damage=()) if queries.is_in_danger(table, n) else vehicle
                for n, vehicle in enumerate(table.vehicles)
            )
            table = replace(table, vehicles=put(vehicles, car, table.vehicles[car]), rear=table.rear + TILE_LENGTH)
            table = replace(table, final=queries.is_last_tile_laid(table))
        return self._progress(table, car, x) + 0.1 * (x - self.table.rear)  # Progress breaks ties.

    def _progress(self, table: PublicTable, car: int, x: int) -> float:
        player = table.players[self.seat]
        players = put(table.players, self.seat, replace(player, driven=(*player.driven, car)))
        return self._gain(replace(table, players=players), car, at=(x, 0))

    def damage(self, number: int) -> float:
        vehicle = self.table.vehicles[number]
        if vehicle.seat is None or not vehicle.operable:
            return 0
        if number not in self._damage:
            tokens = (*vehicle.damage, "dent")
            hurt = self._gain(self.table, number, damage=tokens, operable=len(tokens) < MOST_DAMAGE)
            hurt += self.FATAL_DAMAGE * (self.loss(number) - hurt)
            self._damage[number] = self._clamped(hurt, vehicle.seat, self.LEAST_DAMAGE)
        return self._damage[number]

    def repair(self, car: int) -> float:
        return self._gain(self.table, car, damage=self.table.vehicles[car].damage[:-1], operable=True)

    def _loss(self, car: int, owner: int) -> float:
        return self._clamped(self._gain(self.table, car, at=None, operable=False, damage=()), owner, self.LEAST_LOSS)

    def _clamped(self, gain: float, owner: int, least: float) -> float:
        """The fitted chances are unreliable for a car far behind, and may even get the sign wrong. Harm to a rival
        counts as bad only if it may put them out, and so place the finish."""
        if owner == self.seat:
            return min(gain, -least)
        is_last = len(queries.operable_cars(self.table, owner)) == 1
        places_finish = is_last and not self.table.final and queries.race_tiles(self.table) is None
        return gain if places_finish else max(gain, self.LEAST_GAIN)
