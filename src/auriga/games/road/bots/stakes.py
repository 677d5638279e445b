"""What a bot stands to win or lose by each vehicle. All values are in spaces of progress for its leading car."""

import math

from auriga.games.road.bots.skill import Skill
from auriga.games.road.kit import CARS_EACH, HIT_CHANCE
from auriga.games.road.spaces import TILE_LENGTH
from auriga.games.road.state import Table, cars_of

VICTORY = 200.0
_HULK = 1.0
"""The worth of an inoperable car."""
_SECOND_DAMAGE = 0.8
"""As a share of losing the car, which may yet be repaired."""


def leading_car(table: Table, seat: int) -> int | None:
    best, farthest = None, -2
    for car in cars_of(seat):
        vehicle = table.vehicles[car]
        if vehicle.operable and vehicle.at is not None and vehicle.at[0] > farthest:
            best, farthest = car, vehicle.at[0]
    return best


class Stakes:
    """The table from one seat's side."""

    def __init__(self, table: Table, seat: int, leader: int | None, skill: Skill) -> None:
        self.table, self.seat, self.leader, self.skill = table, seat, leader, skill
        # A rival's loss is worth less when other rivals share the gain.
        self._rivalry = skill.aggression / math.sqrt(len(table.players) - len(table.out) - 1)
        self._losses: dict[int, float] = {}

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
        skill = self.skill
        worth = skill.car + skill.leading_car * (car == leader) + skill.last_car * is_last
        if car == leader and owner != self.seat:
            worth += skill.threat * max(self.table.place_of(car)[0] - self.table.rear - TILE_LENGTH, 0)
        return worth

    def damage(self, number: int) -> float:
        tokens = len(self.table.vehicles[number].damage)
        return self.loss(number) * (self.skill.first_damage, _SECOND_DAMAGE, 0)[tokens]

    def shot(self, number: int) -> float:
        return HIT_CHANCE[self.table.vehicles[number].size] * self.damage(number)

    def repair(self, car: int) -> float:
        vehicle = self.table.vehicles[car]
        if vehicle.operable:
            return -self.loss(car) * (_SECOND_DAMAGE - self.skill.first_damage) / 2
        return self.skill.car * _SECOND_DAMAGE
