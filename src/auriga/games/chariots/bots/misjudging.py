"""Driving by eye: a driver plans and moves as if it stood a little elsewhere, and leaves a margin for that."""

from collections.abc import Callable
from random import Random

from auriga.core.values import Action, replace
from auriga.games.chariots.bots import player
from auriga.games.chariots.bots.damage_costs import add_collision_costs
from auriga.games.chariots.bots.driver import Driver
from auriga.games.chariots.bots.repertoire import Drives
from auriga.games.chariots.bots.style import Style
from auriga.games.chariots.rules.circus import Circus
from auriga.games.chariots.state import Chariot, ChariotsView, Race
from auriga.geometry.kernel.arrays import Floats, Records
from auriga.geometry.pose import Pose
from auriga.geometry.sweep import pose_rows

_JUDGED_BY_EYE = ("plan", "name", "move")
_RISK = 0.4
"""The share of a collision's cost that a move is charged if it collides only at one edge of the margin."""


def decide(style: Style, circus: Circus, view: ChariotsView, random: Random) -> Action:
    race, seat = view.race, view.seat
    if seat is None or race.duel is not None or race.phase not in _JUDGED_BY_EYE:
        return player.decide(style, circus, view, random)
    race = race.with_chariot(seat, pose=believed_pose(style, circus, race, seat, random))
    driver = _WaryDriver(style, circus, race.chariots[seat])
    return player.decide(style, circus, ChariotsView(seat, race), random, driver)


def believed_pose(style: Style, circus: Circus, race: Race, seat: int, random: Random) -> Pose:
    """Where a driver takes its chariot to be. Nobody is so far out as to put it in a wall, or over the line."""
    pose, others = race.chariots[seat].pose, pose_rows(race.poses(without=seat))
    distance = style.error.distance * circus.size.length
    ahead, left, turn = random.gauss(0, distance), random.gauss(0, distance), random.gauss(0, style.error.angle)
    for way in (1, -1, 0.3, -0.3):
        guess = pose.moved(way * ahead, way * left).turned(way * turn)
        if not circus.course.line.crossings((pose, guess)) and circus.sweeper.clearance(guess, others) >= 0:
            return guess
    return pose


class _WaryDriver(Driver):
    """It tries each move from both edges of its margin too, and its later lines with a wider chariot."""

    def __init__(self, style: Style, circus: Circus, chariot: Chariot) -> None:
        super().__init__(circus, chariot, style.resolution)
        room, turn = style.margin * style.error.distance * circus.size.length, style.margin * style.error.angle
        # Standing short, inwards and turned in, a chariot cuts a bend; and the other way about it runs wide.
        sense = circus.arena.sense
        poses = (chariot.pose.moved(-way * room, way * sense * room).turned(way * sense * turn) for way in (1, -1))
        self._middle = Driver(circus, chariot, style.resolution)
        self._edges = [Driver(circus, replace(chariot, pose=pose), style.resolution) for pose in poses]
        sizes = self._track.sizes
        self._track = self._track._replace(sizes=sizes._replace(wide=sizes.wide + room, radius=sizes.radius + room))
        self._evaluation = self._evaluation._replace(harness=self._evaluation.harness * style.thrift)

    def next_round(self, others: Floats) -> Records:
        return self._with_risks(lambda driver: driver.next_round(others))

    def this_round(self, others: Floats, drives: Drives) -> Records:
        return self._with_risks(lambda driver: driver.this_round(others, drives))

    def _with_risks(self, ends_of: Callable[[Driver], Records]) -> Records:
        nodes = ends_of(self._middle)
        for ends in map(ends_of, self._edges):
            add_collision_costs(ends, self)
            nodes["bonus"] += _RISK * ends["bonus"]
        return nodes
