"""Making each decision by an evaluation alone, with no rollouts."""

from random import Random

from auriga.core.values import Action
from auriga.games.road.actions import Bonus, Drive, HoldFire, Reroll, Shoot
from auriga.games.road.board.spaces import DIRECTIONS, FACE_DOWN, neighbour, progress
from auriga.games.road.bots.commands import assignment_values, command_values, quick_assignment
from auriga.games.road.bots.evaluation import VICTORY, Evaluation, FixedValues, WinningChances, leading_car
from auriga.games.road.bots.search import Level, Move, Routes, routes_for
from auriga.games.road.rules import queries
from auriga.games.road.rules.components import SLAM_DIE
from auriga.games.road.state import PublicTable, Slam


def _evaluation(table: PublicTable, level: Level) -> Evaluation:
    seat = queries.seat_to_act(table)
    assert seat is not None
    return WinningChances(table, seat) if level is Level.EXPERT else FixedValues(table, seat, leading_car(table, seat))


def decide(table: PublicTable, level: Level, random: Random) -> Action:
    turn = table.turn
    if table.slam is not None:
        return _reroll(_evaluation(table, level), table.slam)
    if turn.stage == "assign":
        evaluation = _evaluation(table, level)
        if level is Level.EXPERT:
            return _best(assignment_values(table, evaluation))
        return quick_assignment(table, evaluation, random)
    if turn.stage in ("strafe", "shoot"):
        return _shot(table, _evaluation(table, level))

    routes, at = routes_for(table, turn.car, level), table.place_of(turn.car)
    if turn.stage == "bonus":
        onward, here = (routes.value(at, Move(moves, False, turn.drift)) for moves in (table.road_die, 0))
        return Bonus(onward > here)
    step = best_step(table, routes)
    if turn.stage == "command" and level is not Level.EASY:
        return _best({step: 0, **command_values(table, _evaluation(table, level), routes)})
    return step


def best_step(table: PublicTable, routes: Routes) -> Drive:
    turn = table.turn
    return Drive(routes.best_step(table.place_of(turn.car), Move(turn.moves, turn.bonus, turn.drift)))


def _shot(table: PublicTable, evaluation: Evaluation) -> Action:
    target = max(queries.targets(table, queries.shot_origin(table)), key=evaluation.shot)
    is_wreck = table.vehicles[target].seat is None
    return Shoot(target) if is_wreck or evaluation.shot(target) > 0 else HoldFire()


def _best(values: dict[Action, float]) -> Action:
    return max(values, key=values.__getitem__)


def _reroll(evaluation: Evaluation, slam: Slam) -> Reroll:
    """Roll again if that does better on average than keeping the dice."""
    rolls = [Slam(slam.top, slam.bottom, face, direction) for face in SLAM_DIE for direction in DIRECTIONS]
    values = {roll: _throw_value(evaluation, roll) for roll in set(rolls)}
    return Reroll(sum(values[roll] for roll in rolls) / len(rolls) > values[slam])


def _throw_value(evaluation: Evaluation, slam: Slam) -> float:
    table, loss = evaluation.table, evaluation.loss(slam.thrown)
    start, owner = table.place_of(slam.thrown), table.vehicles[slam.thrown].seat
    to = neighbour(start, slam.direction)
    if queries.is_fatal_to_stop(table, to):
        return loss
    if table.final and to[0] >= table.front and owner is not None and owner not in table.out:
        return VICTORY if owner == evaluation.seat else -VICTORY
    setback = progress(start) - progress(to)
    is_hazard = (table.ground_at(to) or "-") in FACE_DOWN
    return loss * (0.07 * setback + 0.1 * is_hazard)
