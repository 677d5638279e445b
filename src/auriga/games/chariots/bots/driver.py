"""One chariot as a search sees it."""

from functools import cached_property, lru_cache
from typing import NamedTuple

from auriga.games.chariots.actions import Plan
from auriga.games.chariots.bots.evaluation import Evaluation, rounds_left, sheet_value
from auriga.games.chariots.bots.nodes import Track, first_moves, node_of
from auriga.games.chariots.bots.repertoire import Drives, Means, planned_drives, repertoire
from auriga.games.chariots.bots.search import search
from auriga.games.chariots.bots.style import Beam, Resolution
from auriga.games.chariots.rules.circus import Circus
from auriga.games.chariots.rules.factions import limits
from auriga.games.chariots.rules.manoeuvres import plan_of
from auriga.games.chariots.rules.rulebook import Rulebook
from auriga.games.chariots.state import Chariot
from auriga.geometry.course.way_map import way_map
from auriga.geometry.kernel.arrays import Floats, Records
from auriga.geometry.templates import TemplateSet


class Line(NamedTuple):
    """The best that a search found."""

    opening: int
    score: float


@lru_cache(maxsize=64)
def _evaluation_for(rules: Rulebook, templates: TemplateSet, laps: int) -> Evaluation:
    """The weights were tuned on solo races, for a 60 mm chariot; they scale with its length."""
    pace = templates.length("straight", round(rules.top_speed * 2 / 3)) + templates.chariot.length
    harness, reserve, facing, speed = map(templates.chariot.lengthwise, (100.0, 600.0, 40.0, 20.0))
    speed_price = rules.whip_wear / max(rules.most_whip, 1)
    return Evaluation(float(laps), float(pace), harness, reserve, facing, speed, speed_price)


class Driver:
    """The moves of one chariot, and what they are worth."""

    def __init__(self, circus: Circus, chariot: Chariot, resolution: Resolution) -> None:
        self.circus, self.chariot = circus, chariot
        self.limits = limits(circus, chariot.faction)
        rules, sweeper = circus.rules, circus.sweeper
        self._track = Track(sweeper.sizes, sweeper.walls, circus.course.line, *rules.bump, rules.crash_speed)
        self._way = way_map(circus.arena, circus.size)
        self._evaluation = _evaluation_for(rules, circus.templates, circus.arena.laps)
        self._means = Means(rules, circus.templates, self.limits, rules.is_lame(chariot))
        self._repertoire = repertoire(self._means, resolution)

    @cached_property
    def rounds_left(self) -> float:
        pose = self.chariot.pose
        return rounds_left(self._way, self._evaluation, float(pose.x), float(pose.y), self.chariot.laps)

    def sheet_value(self, harness: int, speed: int) -> float:
        return sheet_value(self._evaluation, self.rounds_left, harness, speed)

    def next_round(self, others: Floats) -> Records:
        """The ends of every drive of every plan. `plan_for` tells the plan of an opening."""
        _plans, rows, firsts = self._repertoire
        speed = self.chariot.next_speed
        return first_moves(self._track, others, node_of(self.chariot), 0, rows[firsts[speed] : firsts[speed + 1]])

    def plan_for(self, opening: int) -> Plan:
        return self._repertoire.plans[int(self._repertoire.firsts[self.chariot.next_speed]) + opening]

    def drives(self, resolution: Resolution) -> Drives:
        """The ways to lay the template of the plan that has been shown."""
        return planned_drives(self._means, resolution, plan_of(self.chariot), self.chariot.speed)

    def this_round(self, others: Floats, drives: Drives) -> Records:
        """The ends of some drives. A node's opening is its drive's place among them."""
        return first_moves(self._track, others, node_of(self.chariot), self.chariot.slowed, drives.rows)

    def best(self, nodes: Records, beam: Beam) -> Line:
        _plans, rows, firsts = self._repertoire
        return Line(*search(self._track, self._way, self._evaluation, beam, rows, firsts, nodes))
