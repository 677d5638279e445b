"""Choosing dice and commands."""

from collections.abc import Iterator
from functools import cache
from itertools import permutations
from random import Random

from auriga.core.values import Action
from auriga.games.road.actions import Airstrike, Assign, Drift, Nitro, Repair
from auriga.games.road.board.spaces import REAR_ARC, front_arc, neighbour
from auriga.games.road.bots.evaluation import Evaluation
from auriga.games.road.bots.search import Level, Move, Routes
from auriga.games.road.rules import queries
from auriga.games.road.rules.components import COMMAND_DICE, TURNS_EACH
from auriga.games.road.state import PublicTable

_REPAIR_DIE = COMMAND_DICE["repair"][0]
_LEAST_EARLY_GAIN = 1
"""A command that could wait for a later turn of the round must gain at least this much now."""


def quick_assignment(table: PublicTable, evaluation: Evaluation, random: Random) -> Assign:
    """The best die for the leading car, but for a 6 that is needed for a repair.

    Cars in the start area leave it in a random order, or else the same size would lead in every game.
    """
    seat = table.turn.seat
    dice = table.players[seat].dice
    if not (cars := queries.cars_without_die(table, seat)):
        return Assign(max(queries.operable_cars(table, seat), key=table.place_of), dice[0])
    car = max(random.sample(cars, len(cars)), key=table.place_of)
    keeps_a_six = (
        dice[-1] == _REPAIR_DIE
        and not table.players[seat].commanded
        and any(evaluation.repair(each) > 1 + _REPAIR_DIE - dice[-2] for each in queries.damaged_cars(table, seat))
    )
    return Assign(car, dice[-2] if keeps_a_six else dice[-1])


def assignment_values(table: PublicTable, evaluation: Evaluation) -> dict[Action, float]:
    """Each die for each car, by the best sharing of all the dice between the cars and a command that includes it.

    Within a sharing, the move that gains most is listed first.
    """
    seat = table.turn.seat
    player = table.players[seat]
    cars = queries.cars_without_die(table, seat)
    routes = {car: Routes(evaluation, car, Level.EXPERT) for car in cars or queries.operable_cars(table, seat)}

    @cache
    def gain(car: int, moves: int, drift: bool = False, bonus: bool = True) -> float:
        move = Move(moves, bonus and queries.is_on_road(table, car), drift)
        return routes[car].value(table.place_of(car), move) - routes[car].value(table.place_of(car), Move(0, False))

    if not cars:
        return {Assign(car, player.dice[0]): gain(car, 1, bonus=False) for car in routes}

    strike = max((value for value, _action in _airstrikes(table, evaluation, 1, None)), default=0)
    repair = max(map(evaluation.repair, queries.damaged_cars(table, seat)), default=0)

    def plans() -> Iterator[tuple[float, dict[int, int]]]:
        for order in sorted(set(permutations(player.dice, len(cars) + (not player.commanded)))):
            shares, extra = dict(zip(cars, order, strict=False)), 0.0
            if not player.commanded:
                spare = order[-1]
                extra = max(strike, repair if spare == _REPAIR_DIE else 0)
                for car, die in shares.items():
                    if spare in COMMAND_DICE["nitro"]:
                        extra = max(extra, gain(car, die + spare) - gain(car, die))
                    if spare in COMMAND_DICE["drift"]:
                        extra = max(extra, gain(car, die, drift=True) - gain(car, die))
            yield extra + sum(gain(car, die) for car, die in shares.items()), shares

    values: dict[Action, float] = {}
    for value, shares in sorted(plans(), key=lambda plan: -plan[0]):
        for car, die in sorted(shares.items(), key=lambda share: -gain(*share)):
            values.setdefault(Assign(car, die), value)
    return values


def command_values(table: PublicTable, evaluation: Evaluation, routes: Routes) -> dict[Action, float]:
    """What each command is worth, less what its die would be to a later turn."""
    turn, seat = table.turn, table.turn.seat
    player, at = table.players[seat], table.place_of(turn.car)
    waiting = queries.cars_without_die(table, seat)
    later = min(len(waiting), TURNS_EACH - 1 - player.turns)
    space_value = sum(map(evaluation.space_value, waiting)) / len(waiting) if later else 0
    kept = sum(player.dice[len(player.dice) - later :])

    def die_cost(die: int) -> float:
        rest = list(player.dice)
        rest.remove(die)
        return space_value * (kept - sum(rest[len(rest) - later :])) + (_LEAST_EARLY_GAIN if later else 0)

    move = Move(turn.moves, turn.bonus)
    plain = routes.value(at, move)
    offers: list[tuple[float, Action]] = []
    for die in queries.dice_for(table, "nitro"):
        offers.append((routes.value(at, move._replace(moves=turn.moves + die)) - plain - die_cost(die), Nitro(die)))
    if routes.is_crowded(at, turn.moves):
        for die in queries.dice_for(table, "drift")[:1]:
            offers.append((routes.value(at, move._replace(drift=True)) - plain - die_cost(die), Drift(die)))
    if _REPAIR_DIE in player.dice:
        offers += [
            (evaluation.repair(car) - die_cost(_REPAIR_DIE), Repair(car)) for car in queries.damaged_cars(table, seat)
        ]
    lowest = player.dice[0]
    offers += [(value - die_cost(lowest), strike) for value, strike in _airstrikes(table, evaluation, lowest, turn.car)]
    return {action: value for value, action in offers}


def _airstrikes(
    table: PublicTable, evaluation: Evaluation, die: int, mover: int | None
) -> Iterator[tuple[float, Action]]:
    """The best shot that the chopper can take from a space that is not in the way of our own cars."""
    if table.round == 1:
        return
    rivals = [n for n, vehicle in enumerate(table.vehicles) if vehicle.operable and vehicle.seat != evaluation.seat]
    cars = queries.operable_cars(table, evaluation.seat) if mover is None else [mover]
    in_the_way = [space for car in cars for space in front_arc(table.place_of(car))]
    for target in sorted(rivals, key=evaluation.shot, reverse=True):
        for direction in REAR_ARC:
            at = neighbour(table.place_of(target), direction)
            if at not in in_the_way and queries.is_empty(table, at):
                yield evaluation.shot(target), Airstrike(die, at)
                return
