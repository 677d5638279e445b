"""The three bots that try to win. Each is a function of the view alone."""

from random import Random

from auriga.core.values import Action
from auriga.games.road.actions import Assign, Bonus, Drive, HoldFire, Reroll, Shoot
from auriga.games.road.board.spaces import DIRECTIONS, FACE_DOWN, neighbour
from auriga.games.road.bots.commands import best_command, planned_assignment, quick_assignment
from auriga.games.road.bots.evaluation import VICTORY, Evaluation, RulesOfThumb, WinningChances, leading_car
from auriga.games.road.bots.search import Move, Skill, routes_for
from auriga.games.road.game import Road
from auriga.games.road.rules import queries
from auriga.games.road.rules.kit import SLAM_DIE
from auriga.games.road.state import PublicTable, RoadView, Slam


def easy(game: Road, view: RoadView, random: Random) -> Action:
    """Drives well and shoots what is in front of it, but hands out its dice by lot and gives no commands."""
    table, seat = view.table, view.table.turn.seat
    if table.slam is None and table.turn.stage == "assign":
        return Assign(random.choice(queries.assignable_cars(table, seat)), random.choice(table.players[seat].dice))
    return _decide(table, Skill.EASY)


def bot(game: Road, view: RoadView, random: Random) -> Action:
    """Weighs progress, hazards, slams and shots for each move, and each command against its die."""
    return _decide(view.table, Skill.BOT)


def expert(game: Road, view: RoadView, random: Random) -> Action:
    """Also plans the whole round's dice together, and prices everything by its chance of winning."""
    return _decide(view.table, Skill.EXPERT)


def _evaluation(table: PublicTable, skill: Skill) -> Evaluation:
    seat = queries.decider(table)
    assert seat is not None
    return WinningChances(table, seat) if skill is Skill.EXPERT else RulesOfThumb(table, seat, leading_car(table, seat))


def _decide(table: PublicTable, skill: Skill) -> Action:
    turn = table.turn
    if table.slam is not None:
        return _reroll(_evaluation(table, skill), table.slam)
    if turn.stage == "assign":
        return (planned_assignment if skill is Skill.EXPERT else quick_assignment)(table, _evaluation(table, skill))
    if turn.stage in ("strafe", "shoot"):
        evaluation = _evaluation(table, skill)
        target = max(queries.targets(table, queries.gun(table)), key=evaluation.shot)
        is_wreck = table.vehicles[target].seat is None
        return Shoot(target) if is_wreck or evaluation.shot(target) > 0 else HoldFire()

    routes, at = routes_for(table, turn.car, skill), table.place_of(turn.car)
    if turn.stage == "bonus":
        onward, here = (routes.value(at, Move(moves, False, turn.drift)) for moves in (table.road_die, 0))
        return Bonus(onward > here)
    may_command = turn.stage == "command" and skill is not Skill.EASY
    if may_command and (command := best_command(table, _evaluation(table, skill), routes)):
        return command
    return Drive(routes.best_step(at, Move(turn.moves, turn.bonus, turn.drift)))


def _reroll(evaluation: Evaluation, slam: Slam) -> Reroll:
    """Roll again if that does better on average than the dice as they lie."""
    rolls = [Slam(slam.top, slam.bottom, face, direction) for face in SLAM_DIE for direction in DIRECTIONS]
    values = {roll: _throw_value(evaluation, roll) for roll in set(rolls)}
    return Reroll(sum(values[roll] for roll in rolls) / len(rolls) > values[slam])


def _throw_value(evaluation: Evaluation, slam: Slam) -> float:
    table, loss = evaluation.table, evaluation.loss(slam.thrown)
    start, owner = table.place_of(slam.thrown), table.vehicles[slam.thrown].seat
    to = neighbour(start, slam.direction)
    if queries.is_fatal(table, to) or table.has_chopper(to):
        return loss
    if table.final and to[0] >= table.front and owner is not None and owner not in table.out:
        return VICTORY if owner == evaluation.seat else -VICTORY
    setback = (start[0] + start[1] % 2 / 2) - (to[0] + to[1] % 2 / 2)
    is_hazard = (table.ground_at(to) or "-") in FACE_DOWN
    return loss * (0.07 * setback + 0.1 * is_hazard)
