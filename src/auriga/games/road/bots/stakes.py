"""What a bot stands to win or lose by each vehicle. All values are in spaces of progress for its leading car."""

from functools import cached_property

from auriga.games.road.kit import CARS_EACH, HIT_CHANCE, MOST_DAMAGE
from auriga.games.road.state import Table, cars_of

VICTORY = 200.0
_CAR = 6.0
_LEADING_CAR = 8.0
_LAST_CAR = 25.0
_HULK = 1.0
_FIRST_DAMAGE, _SECOND_DAMAGE = 0.3, 0.8
"""As shares of losing the car: even a first token may throw it off the road."""


def leading_car(table: Table, seat: int) -> int | None:
    best, farthest = None, -2
    for car in cars_of(seat):
        vehicle = table.vehicles[car]
        if vehicle.operable and vehicle.at is not None and vehicle.at[0] > farthest:
            best, farthest = car, vehicle.at[0]
    return best


class Stakes:
    """The table from one seat's side."""

    def __init__(self, table: Table, seat: int, leader: int | None) -> None:
        self.table, self.seat, self.leader = table, seat, leader
        self._losses: dict[int, float] = {}

    @cached_property
    def _rivalry(self) -> float:
        """A rival's loss is worth less when other rivals share the gain."""
        return float((len(self.table.players) - len(self.table.out) - 1) ** -0.5)

    def loss(self, number: int) -> float:
        """What the seat gains if a vehicle is eliminated: less than nothing for its own."""
        if number not in self._losses:
            owner = self.table.vehicles[number].seat
            worth = 0 if owner is None or owner in self.table.out else self._worth(number, owner)
            self._losses[number] = -worth if owner == self.seat else worth * self._rivalry
        return self._losses[number]

    def _worth(self, car: int, owner: int) -> float:
        vehicles = self.table.vehicles
        if not vehicles[car].operable:
            return _HULK
        leader = self.leader if owner == self.seat else leading_car(self.table, owner)
        is_last = sum(each.operable for each in vehicles[owner * CARS_EACH : (owner + 1) * CARS_EACH]) == 1
        return _CAR + _LEADING_CAR * (car == leader) + _LAST_CAR * is_last

    def damage(self, number: int) -> float:
        tokens = len(self.table.vehicles[number].damage)
        return 0 if tokens == MOST_DAMAGE else self.loss(number) * (_SECOND_DAMAGE if tokens else _FIRST_DAMAGE)

    def shot(self, number: int) -> float:
        return HIT_CHANCE[self.table.vehicles[number].size] * self.damage(number)

    def repair(self, car: int) -> float:
        vehicle = self.table.vehicles[car]
        if vehicle.operable:
            return -self.loss(car) * (_SECOND_DAMAGE - _FIRST_DAMAGE) / 2
        return _CAR * _SECOND_DAMAGE
