"""A bot's decisions. It sees a view, so the rivals' plans are as secret to it as to anyone."""

from collections.abc import Sequence
from random import Random

import numpy as np

from auriga.core.values import Action, replace
from auriga.games.chariots.actions import Attack, Defend, Drive, NameManoeuvre, Pass, PickFaction, Plan
from auriga.games.chariots.bots.damage_costs import DamageCosts, add_collision_costs, add_noise
from auriga.games.chariots.bots.driver import Driver, Line
from auriga.games.chariots.bots.repertoire import Drives, rows_of
from auriga.games.chariots.bots.style import Style
from auriga.games.chariots.bots.traffic import Traffic
from auriga.games.chariots.rules import attacks, defence
from auriga.games.chariots.rules.circus import Circus
from auriga.games.chariots.rules.damage import nearer_wheel
from auriga.games.chariots.rules.factions import full_factions
from auriga.games.chariots.rules.manoeuvres import manoeuvre_of, plan_of, why_not_drive
from auriga.games.chariots.state import Chariot, ChariotsView, Duel, Race
from auriga.geometry.kernel.arrays import NOBODY, Records
from auriga.geometry.sweep import pose_rows

_OPENING_ROUNDS = 3


def decide(style: Style, circus: Circus, view: ChariotsView, random: Random, driver: Driver | None = None) -> Action:
    if view.seat is None:
        raise ValueError("a spectator has nothing to decide")
    race, player = view.race, _Player(style, circus, view.race, view.seat, random, driver)
    if race.duel is not None:
        return player.defend(race.duel)
    match race.phase:
        case "faction":
            return PickFaction(random.choice(full_factions(circus.rules)))
        case "plan":
            return player.plan()
        case "name":
            drive = player.drive()
            return NameManoeuvre(manoeuvre_of(plan_of(race.chariots[view.seat]).template, drive), drive.side)
        case "move":
            return player.drive()
        case _:
            return player.attack()


class _Player:
    def __init__(
        self, style: Style, circus: Circus, race: Race, seat: int, random: Random, driver: Driver | None
    ) -> None:
        self._style, self._circus, self._race, self._seat, self._random = style, circus, race, seat, random
        self._chariot = race.chariots[seat]
        self._driver = driver or Driver(circus, self._chariot, style.resolution)
        self._damage_costs = DamageCosts(self._driver)
        self._traffic = Traffic(style, circus, race, seat)

    def plan(self) -> Plan:
        return self._driver.plan_for(self._best(self._driver.next_round(self._traffic.others)).opening)

    def drive(self) -> Drive:
        drives = self._driver.drives(self._style.move_resolution)
        drive = self._best_drive(drives if self._race.named is None else self._allowed(drives.drives))
        near = self._near(drive)
        return self._best_drive(self._allowed(near)) if len(near) > 1 else drive

    def attack(self) -> Attack | Pass:
        """The attack that does the most harm for what it costs, if any is worth that."""
        race, own = self._race, self._chariot
        gains: dict[Attack | Pass, float] = {}
        costs: dict[tuple[float, int], float] = {(0.0, 0): 0.0}
        for reach in attacks.reaches(self._circus, race, self._seat):
            attack = reach.attack
            price = attack.pivot, attacks.wear_of(self._circus, attack.pivot)
            if price not in costs:
                after = replace(own, pose=own.pose.turned(attack.pivot), harness=own.harness - price[1])
                costs[price] = self._best_score(own) - self._best_score(after)
            wheel = nearer_wheel(race.chariots[attack.target].pose, own.pose.centre)
            gains[attack] = self._traffic.attack_value(attack.target, attack.part, wheel) - costs[price]
        gains[Pass()] = 0.0
        return max(gains, key=gains.__getitem__)

    def defend(self, duel: Duel) -> Defend:
        own, attacker = self._chariot, self._race.chariots[duel.attacker].faction

        def worth(answer: Defend) -> float:
            after, dodges = own, answer != defence.STAND
            if dodges:
                after = defence.dodged(self._circus, self._race, self._seat, answer)
            return self._best_score(after) - self._damage_costs.blow(attacker, duel.part, duel.wheel, dodges)

        return max(defence.answers(self._circus.rules, own), key=worth)

    def _best_score(self, chariot: Chariot) -> float:
        """The score of the best line, if the seat's chariot were this one."""
        driver = Driver(self._circus, chariot, self._style.resolution)
        if self._race.duel is not None and self._seat in self._race.waiting:
            nodes = driver.this_round(pose_rows(self._race.poses(self._seat)), driver.drives(self._style.resolution))
        else:
            nodes = driver.next_round(NOBODY)
        add_collision_costs(nodes, driver)
        return driver.best(nodes, self._style.quick_beam).score

    def _allowed(self, drives: Sequence[Drive]) -> Drives:
        """Those that keep to any manoeuvre that was named, at its price (A8)."""
        circus, race = self._circus, self._race
        allowed = [drive for drive in drives if why_not_drive(circus, race, self._seat, drive) is None]
        return Drives(allowed, rows_of(circus.rules, circus.templates, self._chariot, allowed, race.named))

    def _best_drive(self, drives: Drives) -> Drive:
        return drives.drives[self._best(self._driver.this_round(self._traffic.others, drives)).opening]

    def _best(self, nodes: Records) -> Line:
        style, traffic = self._style, self._traffic
        add_collision_costs(nodes, self._driver)
        traffic.weigh(nodes, self._damage_costs)
        noise = style.noise + style.opening_noise * (self._race.round <= _OPENING_ROUNDS)
        noise = noise if len(self._race.chariots) > 1 else style.lone_noise
        add_noise(nodes, noise * self._circus.size.length, self._random)
        return self._driver.best(nodes, style.lone_beam if traffic.is_alone else style.beam)

    def _near(self, drive: Drive) -> list[Drive]:
        """A drive, and others of the same manoeuvre that lie within one step of the resolution from it."""
        most, resolution, count = self._driver.limits, self._style.move_resolution, self._style.refinements
        if drive.tilt and not most.arms_only:
            return [drive, *(replace(drive, tilt=n) for n in _around(drive.tilt, most.tilt, resolution.tilts, count))]
        if drive.slide or (drive.side is None and not drive.tilt and self._race.named is None):
            return [
                drive,
                *(replace(drive, slide=n) for n in _around(drive.slide, most.slide, resolution.slides, count)),
            ]
        return [drive]


def _around(amount: float, most: float, steps: int, count: int) -> list[float]:
    amounts = amount + np.linspace(-1, 1, count + 2)[1:-1] * most / steps
    return [round(float(each), 2) for each in amounts if abs(each) <= most - 0.01]
