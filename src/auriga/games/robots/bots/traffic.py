"""A fast model of one round with all the robots in it, for trying thousands of programs against guessed rivals.

It has pushes, falls, lasers, the draws for damage cards, and the permanent upgrades that matter most. It leaves out the
others, viruses, and the finer points of a jam on a belt. A test holds it close to the real rules.
"""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from typing import Self

from auriga.core.values import put
from auriga.games.robots.board.floor import Floor
from auriga.games.robots.board.grid import ABOUT, DIRECTIONS, At, Direction, distance, turned
from auriga.games.robots.bots.answers import sets_back
from auriga.games.robots.bots.evaluation import Evaluation
from auriga.games.robots.bots.solo import Landing, Pose, solo_model
from auriga.games.robots.rules.cards import ACTS_AS, CHOICES, MOVES, PILES, REGISTERS, TURNS, Card, repeats
from auriga.games.robots.rules.upgrades import Upgrade
from auriga.games.robots.state import RobotView


@dataclass(slots=True, eq=False)
class Racer:
    """A robot, as the round changes it."""

    evaluation: Evaluation
    upgrades: tuple[Upgrade, ...]
    at: At
    facing: Direction
    reached: int
    program: tuple[Card, ...]
    deck: Iterator[Card]
    damage: int
    energy: int
    action: Card | None = None
    """What Again would repeat."""
    rebooted: bool = False

    @classmethod
    def of(cls, robot: RobotView, evaluation: Evaluation, program: tuple[Card, ...], deck: Iterable[Card]) -> Self:
        damage, energy = sum(map(PILES.__contains__, robot.extras)), robot.energy
        return cls(evaluation, robot.upgrades, *robot.pose, robot.checkpoints, program, iter(deck), damage, energy)

    @property
    def pose(self) -> Pose:
        return self.at, self.facing


class Traffic:
    def __init__(self, floor: Floor, cubes: Sequence[At]) -> None:
        self._floor, self._cubes = floor, cubes
        self._ahead, self._priority = cache(floor.ahead), cache(floor.priority)
        self._carried, self._choice = cache(self._carried_from), cache(_best_choice)
        self._occupants: dict[At, Racer] = {}

    def play(self, racers: Sequence[Racer]) -> Racer | None:
        """R14, for all five registers. Gives the winner, if there is one."""
        self._occupants = {racer.at: racer for racer in racers}
        for register in range(1, REGISTERS + 1):
            order = [self._occupants[at] for at in sorted(self._occupants, key=self._priority)]
            for racer in order:
                if not racer.rebooted:
                    self._run(racer, register)
            self._run_factory(order, register)
            self._fire(order, register)
            for racer in order:
                square = self._floor.squares[racer.at]
                if square.energy is not None:
                    racer.energy += (register == REGISTERS) + (racer.at in self._cubes)
                if square.checkpoint == racer.reached + 1:
                    racer.reached += 1
                    if racer.reached == racer.evaluation.finish:
                        return racer
        return None

    def _run(self, racer: Racer, register: int) -> None:
        """R17, R25."""
        card, ran_damage = racer.program[register - 1], False
        while card in PILES or (repeats(card) and racer.action is None):
            if card in PILES:
                racer.damage, ran_damage = racer.damage - 1 + 2 * (card == "trojan_horse"), True
            if card == "worm":
                self._reboot(racer, racer.at)
                return
            card = next(racer.deck, "power_up")
        action = racer.action if racer.action and repeats(card) else ACTS_AS.get(card, card)
        racer.action = None if ran_damage else action
        racer.energy += action == "power_up"
        if action in CHOICES or (action == "move_1" and "brakes" in racer.upgrades):
            action = self._choice(racer.evaluation, racer.pose, racer.reached, action, racer.program[register:])
        if action in TURNS:
            racer.facing = turned(racer.facing, TURNS[action])
        elif action in MOVES:
            self._drive(racer, MOVES[action])

    def _drive(self, racer: Racer, steps: int) -> None:
        way, hovers = racer.facing if steps > 0 else turned(racer.facing, ABOUT), "hover_unit" in racer.upgrades
        for _step in range(abs(steps)):
            if racer.rebooted or not self._push(racer, way, hovers):
                break
        if racer.at not in self._floor.safe:
            self._reboot(racer, racer.at)

    def _push(self, racer: Racer, way: Direction, hovers: bool = False) -> bool:
        """R15, R16: one step, with all who are in the way. False if a wall stops it."""
        to = self._ahead(racer.at, way)
        if to is None or (to in self._occupants and not self._push(self._occupants[to], way)):
            return False
        if to not in (self._floor.squares if hovers else self._floor.safe):
            self._reboot(racer, to if to in self._floor.squares else racer.at)
        elif to not in self._occupants:  # A robot that was pushed off may have rebooted there.
            self._place(racer, to)
        return True

    def _place(self, racer: Racer, at: At) -> None:
        del self._occupants[racer.at]
        self._occupants[at], racer.at = racer, at

    def _reboot(self, racer: Racer, last: At) -> None:
        """R27. If the token is taken, the robot gets the nearest free square."""
        evaluation = racer.evaluation
        at = token = self._floor.reboot_point(last, evaluation.start)[0]
        if self._occupants.get(token, racer) is not racer:
            at = min(self._floor.safe - self._occupants.keys(), key=lambda at: (distance(at, token), at))
        self._place(racer, at)
        racer.facing = min(DIRECTIONS, key=lambda facing: evaluation.solo.cost((at, facing), racer.reached))
        racer.damage += 0 if "firewall" in racer.upgrades else 2
        racer.rebooted = True

    def _carried_from(self, at: At, facing: Direction, register: int) -> Landing:
        return solo_model(self._floor, False).after_factory(Landing((at, facing)), register)

    def _run_factory(self, racers: Sequence[Racer], register: int) -> None:
        """R19, roughly: robots that the board would bring to the same square stay where they are."""
        landings = [self._carried(racer.at, racer.facing, register) for racer in racers]
        ends = [racer.at if landing.fell else landing.pose[0] for racer, landing in zip(racers, landings, strict=True)]
        while len(set(ends)) < len(ends):
            ends = [racer.at if ends.count(end) > 1 else end for racer, end in zip(racers, ends, strict=True)]
        self._occupants = dict(zip(ends, racers, strict=True))
        for racer, landing, end in zip(racers, landings, ends, strict=True):
            if end == landing.pose[0]:
                racer.at, racer.facing = landing.pose
                racer.damage += landing.spam
        for racer, landing in zip(racers, landings, strict=True):
            if landing.fell:
                self._reboot(racer, landing.pose[0])

    def _fire(self, racers: Sequence[Racer], register: int) -> None:
        """R22: all aim before any hit is applied."""
        occupants, hits = self._occupants, []
        for racer in racers:
            facing = racer.facing
            for way in (facing, turned(facing, ABOUT)) if "rear_laser" in racer.upgrades else (facing,):
                for at in self._floor.line(racer.at, way):
                    if at in occupants:
                        hits.append((racer, occupants[at], way))
                        break
        for shooter, victim, way in hits:
            self._strike(shooter, victim, way, register)

    def _strike(self, shooter: Racer, victim: Racer, way: Direction, register: int) -> None:
        """R31."""
        held = shooter.upgrades
        victim.damage += 1 + ("double_barrel_laser" in held)
        if "scrambler" in held and register < REGISTERS:
            victim.program = put(victim.program, register, next(victim.deck, "power_up"))
        shells = "mini_howitzer" in held and shooter.energy > 0
        shoves = [way] if shells or "pressor_beam" in held else []
        if "tractor_beam" in held and distance(shooter.at, victim.at) > 1:
            shoves.append(turned(way, ABOUT))
        for shove in shoves:
            if sets_back(victim.evaluation.solo, victim.pose, victim.reached, shove, register):
                if shells and shove == way:
                    shooter.energy, victim.damage = shooter.energy - 1, victim.damage + 2
                self._push(victim, shove)
                break


def _best_choice(evaluation: Evaluation, pose: Pose, reached: int, action: Card, rest: tuple[Card, ...]) -> Card:
    """What a routine, or a Move 1 with Brakes, should be."""
    register = REGISTERS - len(rest)
    landings = evaluation.solo.landings(pose, register)
    options = CHOICES.get(action, (action, "power_up"))
    return min(options, key=lambda card: evaluation.landing_cost(landings[card], reached, register, action, rest))
