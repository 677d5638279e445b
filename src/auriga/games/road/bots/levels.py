"""`easy`, `bot` and `expert`."""

from random import Random

from auriga.core.values import Action
from auriga.games.road.actions import Assign, Bonus, Drive, HoldFire, Reroll, Shoot
from auriga.games.road.board.spaces import DIRECTIONS, FACE_DOWN, neighbour, progress
from auriga.games.road.bots.commands import best_command, planned_assignment, quick_assignment
from auriga.games.road.bots.evaluation import VICTORY, Evaluation, FixedValues, WinningChances, leading_car
from auriga.games.road.bots.search import Level, Move, routes_for
from auriga.games.road.game import Road
from auriga.games.road.rules import queries
from auriga.games.road.rules.components import SLAM_DIE
from auriga.games.road.state import PublicTable, RoadView, Slam


def easy(game: Road, view: RoadView, random: Random) -> Action:
    """Drives well and shoots what is in front of it, but assigns its dice at random and gives no commands."""
    table, seat = view.table, view.table.turn.seat
    if table.slam is None and table.turn.stage == "assign":
        return Assign(random.choice(queries.assignable_cars(table, seat)), random.choice(table.players[seat].dice))
    return _decide(table, Level.EASY, random)


def bot(game: Road, view: RoadView, random: Random) -> Action:
    """Weighs progress, hazards, slams and shots for each move, and each command against its die."""
    return _decide(view.table, Level.BOT, random)


def expert(game: Road, view: RoadView, random: Random) -> Action:
    """Also plans the whole round's dice together, and values everything by its chance of winning."""
    return _decide(view.table, Level.EXPERT, random)


def _evaluation(table: PublicTable, level: Level) -> Evaluation:
    seat = queries.seat_to_act(table)
    assert seat is not None
    return WinningChances(table, seat) if level is Level.EXPERT else FixedValues(table, seat, leading_car(table, seat))


def _decide(table: PublicTable, level: Level, random: Random) -> Action:
    turn = table.turn
    if table.slam is not None:
        return _reroll(_evaluation(table, level), table.slam)
    if turn.stage == "assign":
        evaluation = _evaluation(table, level)
        if level is Level.EXPERT:
            return planned_assignment(table, evaluation)
        return quick_assignment(table, evaluation, random)
    if turn.stage in ("strafe", "shoot"):
        evaluation = _evaluation(table, level)
        target = max(queries.targets(table, queries.shot_origin(table)), key=evaluation.shot)
        is_wreck = table.vehicles[target].seat is None
        return Shoot(target) if is_wreck or evaluation.shot(target) > 0 else HoldFire()

    routes, at = routes_for(table, turn.car, level), table.place_of(turn.car)
    if turn.stage == "bonus":
        onward, here = (routes.value(at, Move(moves, False, turn.drift)) for moves in (table.road_die, 0))
        return Bonus(onward > here)
    may_command = turn.stage == "command" and level is not Level.EASY
    if may_command and (command := best_command(table, _evaluation(table, level), routes)):
        return command
    return Drive(routes.best_step(at, Move(turn.moves, turn.bonus, turn.drift)))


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
