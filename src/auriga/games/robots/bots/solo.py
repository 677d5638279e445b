"""A fast model of one robot alone on a course, for searching thousands of programs.

A test holds it to the real rules.
"""

import heapq
from collections import defaultdict
from functools import cache, cached_property, lru_cache
from typing import NamedTuple

from auriga.games.robots.board.floor import Floor
from auriga.games.robots.board.grid import ABOUT, DIRECTIONS, At, Direction, turned
from auriga.games.robots.rules.cards import MOVES, REGISTERS, TURNS, Card
from auriga.games.robots.rules.factory import BELT_STEPS

Pose = tuple[At, Direction]

FAR = 60.0
"""The cost of a pose from which the model finds no way on."""
CARD_COSTS: dict[Card, float] = {
    "move_1": 1,
    "move_2": 1.15,
    "move_3": 1.7,
    "back_up": 1.7,
    "turn_left": 1,
    "turn_right": 1,
    "u_turn": 1.6,
    "power_up": 1.5,
}
"""A rare card costs more, since one must wait for it."""


class Landing(NamedTuple):
    """The result of one register."""

    pose: Pose
    """After a fall, the last square on the course, which tells where the robot reboots."""
    fell: bool = False
    spam: int = 0
    checkpoint: int = 0
    on_energy: bool = False


class SoloModel:
    def __init__(self, floor: Floor, hovers: bool) -> None:
        self.floor, self._hovers = floor, hovers
        self._landings: dict[tuple[Pose, int], dict[Card, Landing]] = {}
        self._runs, self._after_factory = cache(self._plain_runs), cache(self.after_factory)
        panels = [square.panel for square in floor.squares.values() if square.panel]
        pushing = [[register in panel.registers for panel in panels] for register in range(1, REGISTERS + 1)]
        self._alike = {register: pushing.index(active) + 1 for register, active in enumerate(pushing, 1)}
        """For each register, the first in which the board does the same."""
        self._beams: dict[At, int] = defaultdict(int)
        for at, laser in floor.emitters:
            for square in (at, *floor.line(at, laser.direction)):
                self._beams[square] += laser.beams

    def landings(self, pose: Pose, register: int) -> dict[Card, Landing]:
        """What each plain card would come to, with the board's part. Power Up stands for doing nothing."""
        key = (pose, register := self._alike[register])
        if key not in self._landings:
            self._landings[key] = {card: self._after_factory(run, register) for card, run in self._runs(pose).items()}
        return self._landings[key]

    def _plain_runs(self, pose: Pose) -> dict[Card, Landing]:
        return {card: self.run(pose, card) for card in CARD_COSTS}

    def run(self, pose: Pose, card: Card) -> Landing:
        """A card alone."""
        at, facing = pose
        if card not in MOVES:
            return Landing((at, turned(facing, TURNS.get(card, 0))))
        return self.walk(pose, (facing if MOVES[card] > 0 else turned(facing, ABOUT),) * abs(MOVES[card]))

    def walk(self, pose: Pose, steps: tuple[Direction, ...]) -> Landing:
        at, facing = pose
        for direction in steps:
            if (to := self.floor.ahead(at, direction)) is None:
                break
            if to not in self.floor.squares:
                return Landing((at, facing), fell=True)
            at = to
            if at not in self.floor.safe and not self._hovers:
                break
        return Landing((at, facing), fell=at not in self.floor.safe)

    def after_factory(self, landing: Landing, register: int) -> Landing:
        """The board's part of a register (R14)."""
        floor = self.floor
        for speed in BELT_STEPS:
            belt = floor.squares[landing.pose[0]].belt
            if not landing.fell and belt and belt.speed == speed and (to := floor.ahead(landing.pose[0], belt.exit)):
                landing = self.walk(
                    (landing.pose[0], turned(landing.pose[1], floor.curve(belt.exit, to))), (belt.exit,)
                )
        panel = floor.squares[landing.pose[0]].panel
        if not landing.fell and panel and register in panel.registers:
            landing = self.walk(landing.pose, (panel.direction,))
        if landing.fell:
            return landing
        at, facing = landing.pose
        square = floor.squares[at]
        pose = (at, turned(facing, square.gear))
        return Landing(pose, False, self._beams.get(at, 0), square.checkpoint, square.energy is not None)

    @cached_property
    def costs(self) -> list[dict[Pose, float]]:
        """For each number of checkpoints reached, about how many cards the rest of the race takes from each pose."""
        predecessors: dict[Pose, dict[Pose, float]] = defaultdict(dict)
        for at in sorted(self.floor.safe):
            for pose in ((at, facing) for facing in DIRECTIONS):
                for register in dict.fromkeys(self._alike.values()):
                    for card, landing in self.landings(pose, register).items():
                        if not landing.fell:
                            predecessors[landing.pose].setdefault(pose, CARD_COSTS[card] + 0.15 * landing.spam)
        tables: list[dict[Pose, float]] = [{}]
        for goal in reversed(self.floor.checkpoints):
            onward = {(goal, facing): tables[0].get((goal, facing), FAR) if tables[0] else 0 for facing in DIRECTIONS}
            tables.insert(0, cheapest(onward, predecessors))
        return tables

    def cost(self, pose: Pose, reached: int) -> float:
        legs = len(self.floor.checkpoints) - reached
        return self.costs[reached].get(pose, FAR * legs) if legs else 0


def cheapest(goals: dict[Pose, float], predecessors: dict[Pose, dict[Pose, float]]) -> dict[Pose, float]:
    """Dijkstra's search backwards. A robot that stands on its goal still has to end a register there."""
    queue = sorted((cost + step, pose) for goal, cost in goals.items() for pose, step in predecessors[goal].items())
    costs: dict[Pose, float] = {}
    while queue:
        cost, pose = heapq.heappop(queue)
        if pose not in costs:
            costs[pose] = cost
            for before, step in predecessors[pose].items():
                if before not in costs:
                    heapq.heappush(queue, (cost + step, before))
    return costs


@lru_cache(maxsize=16)
def solo_model(floor: Floor, hovers: bool) -> SoloModel:
    return SoloModel(floor, hovers)
