"""The clean lines that a chariot has: the ways to lay a template that it can pay for, and that touch nothing."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import product
from typing import NamedTuple

import numpy as np

from auriga.core.choices import Choice, Ranges
from auriga.core.values import replace
from auriga.games.chariots.actions import Drive, Faction, Plan
from auriga.games.chariots.rules.circus import Circus
from auriga.games.chariots.rules.driving import run_of
from auriga.games.chariots.rules.factions import full_harness
from auriga.games.chariots.rules.manoeuvres import TEMPLATE_SIDES, drives, manoeuvre_of, move_of, plan_of
from auriga.games.chariots.rules.planning import plans
from auriga.games.chariots.rules.rulebook import Cost, Rulebook
from auriga.games.chariots.state import Chariot, Race
from auriga.geometry.kernel.arrays import NOBODY, NOTHING, Floats
from auriga.geometry.path import Move
from auriga.geometry.pose import Pose, turn_between
from auriga.geometry.shapes import ORIGIN
from auriga.geometry.sweep import SweptBatch
from auriga.geometry.templates import Side

_SAMPLES = {"slide": 17, "tilt": 25, "extra": 2}
"""How many amounts of each are tried. With the usual key they are a button's step apart."""
_LINED_UP, _MOST_TURNED_AWAY, _MOST_LEFT_TO_TURN = 20, 80, 120
"""Degrees from the way round. A line may run on past the spina's end, where that way has turned already."""


class Lie(NamedTuple):
    """One way to lay a template."""

    drive: Drive
    move: Move
    cost: Cost


class CleanLine(NamedTuple):
    drive: Drive
    move: Move
    cost: Cost
    """Of the manoeuvre and the braking, without the order."""
    end: Pose
    finishes: bool = False


class Prospect(NamedTuple):
    """What an order offers."""

    plan: Plan
    speed: int
    line: CleanLine | None
    """The cheapest, and of those the nearest to the middle of the key."""
    is_astray: bool = False
    """Whether that line ends facing across the track, or back along it."""

    @property
    def is_open(self) -> bool:
        return self.line is not None and not self.is_astray

    @property
    def is_free(self) -> bool:
        return self.is_open and self.line is not None and self.line.cost == Cost()


class _Lies(NamedTuple):
    """All that are tried for one template, the cheapest first."""

    each: list[Lie]
    rows: Floats
    wears: Floats


def ordered(rules: Rulebook, chariot: Chariot, plan: Plan) -> Chariot:
    """A7: a chariot once its plan is shown and paid for."""
    harness = chariot.harness - rules.order_wear(plan.order)
    return replace(chariot, plan=plan, speed=chariot.speed + plan.change, harness=harness)


class Outlook:
    """`others` are the chariots that will be in the way, as `pose_rows`."""

    def __init__(self, circus: Circus) -> None:
        self.circus = circus
        self._lies = lru_cache(maxsize=128)(self._list_lies)

    def prospects(self, chariot: Chariot, others: Floats = NOBODY) -> list[Prospect]:
        """Of each order that a chariot can give."""
        rules = self.circus.rules
        return [self.prospect(ordered(rules, chariot, plan), others) for plan in plans(rules, chariot)]

    def prospect(self, chariot: Chariot, others: Floats = NOBODY) -> Prospect:
        """Of the order that a chariot has given. A curve takes the side that leads on, at the least cost."""
        plan = plan_of(chariot)
        lines = filter(None, (self.cheapest(chariot, side, others) for side in self._sides(plan)))
        found = [Prospect(plan, chariot.speed, line, self._is_astray(chariot.pose, line)) for line in lines]
        return min(
            found,
            key=lambda each: (each.is_astray, each.line and each.line.cost),
            default=Prospect(plan, chariot.speed, None),
        )

    def cheapest(self, chariot: Chariot, side: Side | None, others: Floats = NOBODY) -> CleanLine | None:
        return next(self.clean_lines(chariot, side, others), None)

    def clean_lines(self, chariot: Chariot, side: Side | None, others: Floats = NOBODY) -> Iterator[CleanLine]:
        """The cheapest first. The plainest is often all that is wanted, so it is swept by itself."""
        plainest = self._lies_for(chariot, side).each[0]
        swept = self.circus.sweeper.sweep(chariot.pose, plainest.move, others)
        finishes = self._finishes(chariot, plainest.drive, swept.other)
        if finishes or swept.stopped_by is None:
            yield CleanLine(*plainest, swept.end, finishes)
        lies, batch = self.swept(chariot, side, others)
        for index in np.flatnonzero(batch.stops[1:] == NOTHING) + 1:
            yield CleanLine(*lies[index], Pose(*batch.ends[index].tolist()))

    def swept(self, chariot: Chariot, side: Side | None, others: Floats = NOBODY) -> tuple[list[Lie], SweptBatch]:
        """Each lie that a chariot can pay for, and how it ends."""
        lies, pose = self._lies_for(chariot, side), chariot.pose
        count = int(lies.wears.searchsorted(chariot.harness, "right"))
        return lies.each[:count], self.circus.sweeper.sweep_batch(
            (pose.x, pose.y, pose.heading), lies.rows[:count], others
        )

    def after(self, chariot: Chariot, line: CleanLine) -> Chariot:
        """A11: a chariot that has driven a line, when it next plans."""
        speed = replace(chariot, slowed=chariot.slowed + line.cost.slowed).next_speed
        laps = chariot.laps + self.circus.course.line.crossings((chariot.pose, line.end))
        harness = chariot.harness - line.cost.wear
        return replace(chariot, pose=line.end, speed=speed, slowed=0, harness=harness, laps=laps, plan=None)

    def is_dead_end(self, chariot: Chariot, others: Floats = NOBODY) -> bool:
        """Whether each clean line of a chariot's order is followed by a crash, whatever it does then."""
        lines = (line for side in self._sides(plan_of(chariot)) for line in self.clean_lines(chariot, side, others))
        return not any(
            line.finishes or any(each.line for each in self.prospects(self.after(chariot, line), others))
            for line in lines
        )

    def _sides(self, plan: Plan) -> tuple[Side | None, ...]:
        """The way that the race turns comes first, and so wins a tie."""
        return TEMPLATE_SIDES[plan.template][:: 1 if self.circus.arena.sense > 0 else -1]

    def _is_astray(self, start: Pose, line: CleanLine) -> bool:
        """A curve that bends the wrong way is not redeemed by braking or skidding, unless it ends well lined up."""
        onward = self.circus.course.onward(line.end.centre)
        bend = replace(line.move, brake=0).centre_line(self.circus.templates).turn
        off, whole_off = (turn_between(heading, onward) for heading in (line.end.heading, start.heading + bend))
        if line.finishes or abs(off) <= _LINED_UP:
            return False
        if bend * whole_off >= 0:  # It is a straight, or the way round turns further to the curve's own side.
            return abs(off) > _MOST_LEFT_TO_TURN
        return max(abs(off), abs(whole_off)) > _MOST_TURNED_AWAY

    def _finishes(self, chariot: Chariot, drive: Drive, struck: int | None) -> bool:
        """A17: whoever finishes does not crash."""
        is_last_lap = chariot.laps + 1 == self.circus.arena.laps
        return is_last_lap and struck is None and run_of(self.circus, _alone(chariot), 0, drive).result == "finish"

    def _lies_for(self, chariot: Chariot, side: Side | None) -> _Lies:
        return self._lies(plan_of(chariot), chariot.speed, side, chariot.faction, self.circus.rules.is_lame(chariot))

    def _list_lies(self, plan: Plan, speed: int, side: Side | None, faction: Faction, is_lame: bool) -> _Lies:
        circus, rules = self.circus, self.circus.rules
        harness, damage = full_harness(circus, faction), rules.laming_damage * is_lame
        chariot = Chariot(ORIGIN, speed, harness, damage, plan=plan, faction=faction)
        tried = dict.fromkeys(
            drive for choice in drives(circus, _alone(chariot), 0) for drive in _samples(choice, side)
        )
        lies = [
            Lie(
                drive,
                move_of(rules, circus.size, chariot, drive),
                rules.cost_of(manoeuvre_of(plan.template, drive), drive.brake),
            )
            for drive in tried
        ]
        lies.sort(
            key=lambda lie: (lie.cost, lie.drive.brake, -lie.drive.extra, abs(lie.drive.tilt), abs(lie.drive.slide))
        )
        rows = np.array([circus.sweeper.row(lie.move) for lie in lies])
        return _Lies(lies, rows, np.array([lie.cost.wear for lie in lies], float))


def _alone(chariot: Chariot) -> Race:
    return Race(1, "move", (chariot,), (0,), (0,))


def _samples(choice: Choice, side: Side | None) -> Iterator[Drive]:
    """Straightening is left out, since it clears nothing."""
    drive, ranges = (choice.action, choice.ranges) if isinstance(choice, Ranges) else (choice, {})
    if isinstance(drive, Drive) and drive.side == side and not drive.straighten:
        amounts = (np.linspace(*ends, _SAMPLES[name]).tolist() for name, ends in ranges.items())
        yield from (replace(drive, **dict(zip(ranges, each, strict=True))) for each in product(*amounts))
