"""The clean lines that a chariot has: the ways to lay a template that it can pay for, and that touch nothing."""

from collections.abc import Iterable, Iterator
from functools import lru_cache, partial
from itertools import product, takewhile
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
from auriga.geometry.arena.line import beside_line, crossing
from auriga.geometry.kernel.arrays import NOBODY, NOTHING, Floats
from auriga.geometry.path import Move, Path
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
    share: float = 1.0
    """How much of it is driven. Only one that finishes may be stopped short."""


class Prospect(NamedTuple):
    """What an order offers."""

    plan: Plan
    speed: int
    line: CleanLine | None
    is_astray: bool = False
    """Whether that line ends facing across the track, or back along it."""
    is_dead_end: bool = False
    """Whether every order after it crashes."""

    @property
    def faults(self) -> tuple[bool, ...]:
        """The gravest first, so that the better of two prospects has the lesser."""
        return self.line is None, not (self.line and self.line.finishes), self.is_dead_end, self.is_astray

    @property
    def side(self) -> Side | None:
        """That of a curve's line, unless it leads astray."""
        return self.line.drive.side if self.line and not self.is_astray else None

    @property
    def is_open(self) -> bool:
        return self.line is not None and not self.is_astray and not self.is_dead_end

    @property
    def is_free(self) -> bool:
        return self.is_open and self.line is not None and self.line.cost == Cost()


class _Lies(NamedTuple):
    """All that are tried for one template, the cheapest first."""

    each: list[Lie]
    rows: Floats
    wears: Floats
    reach: float
    """None of them takes a chariot further."""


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
        return [self.prospect(each, others) for each in self._each_order(chariot)]

    def prospect(self, chariot: Chariot, others: Floats = NOBODY) -> Prospect:
        """Of the order that a chariot has given. A curve takes the side that leads on, at the least cost."""
        best = Prospect(plan_of(chariot), chariot.speed, None)
        for side in self.sides(plan_of(chariot)):
            lines = self.clean_lines(chariot, side, others)
            if best.is_open and (known := best.line):
                lines = takewhile(partial(_is_better, known), lines)
            best = _best(chariot, (best, self._best_of(chariot, lines, others)))
        return best

    def on_side(self, chariot: Chariot, side: Side | None, others: Floats, staying: Floats) -> Prospect:
        """With a curve's side settled. Of the `others`, those `staying` will be in the way next round too."""
        return self._best_of(chariot, self.clean_lines(chariot, side, others), staying)

    def _best_of(self, chariot: Chariot, lines: Iterable[CleanLine], staying: Floats) -> Prospect:
        """The first of those with the least faults."""
        best = Prospect(plan_of(chariot), chariot.speed, None)
        for line in lines:
            if best.is_astray and not best.is_dead_end and line.drive.side and (line.drive.tilt or line.drive.brake):
                continue  # To skid or brake out of a curve that leads astray is to have planned the wrong order.
            found = self.judged(chariot, line)
            if found.faults < best.faults and not line.finishes:
                found = found._replace(is_dead_end=self._must_crash(self.after(chariot, line), staying))
            if found.faults < best.faults:
                best = found
            if best.is_open:
                break
        return best

    def glimpses(self, chariot: Chariot, others: Floats = NOBODY) -> list[Prospect]:
        """Like `prospects`, but quick enough for a drag: it takes each cheapest line, and looks no further."""

        def glimpse(chariot: Chariot) -> Prospect:
            lines = (self.cheapest(chariot, side, others) for side in self.sides(plan_of(chariot)))
            return _best(chariot, (self.judged(chariot, line) for line in lines if line))

        return [glimpse(each) for each in self._each_order(chariot)]

    def judged(self, chariot: Chariot, line: CleanLine) -> Prospect:
        """By where a line ends, with no look at next round."""
        return Prospect(plan_of(chariot), chariot.speed, line, self._is_astray(chariot.pose, line))

    def cheapest(self, chariot: Chariot, side: Side | None, others: Floats = NOBODY) -> CleanLine | None:
        return next(self.clean_lines(chariot, side, others), None)

    def clean_lines(self, chariot: Chariot, side: Side | None, others: Floats = NOBODY) -> Iterator[CleanLine]:
        """One that finishes, and then the cheapest first. The plainest is often enough, so it is swept by itself."""
        if finishing := self._finishing(chariot, side, others):
            yield finishing
        plainest = self._lies_for(chariot, side).each[0]
        swept = self.circus.sweeper.sweep(chariot.pose, plainest.move, others)
        if swept.stopped_by is None:
            yield CleanLine(*plainest, swept.end)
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
        laps = run_of(self.circus, _alone(chariot), 0, line.drive).laps
        harness = chariot.harness - line.cost.wear
        return replace(chariot, pose=line.end, speed=speed, slowed=0, harness=harness, laps=laps, plan=None)

    def sides(self, plan: Plan) -> tuple[Side | None, ...]:
        """The way that the race turns comes first, and so wins a tie."""
        return TEMPLATE_SIDES[plan.template][:: 1 if self.circus.arena.sense > 0 else -1]

    def _each_order(self, chariot: Chariot) -> list[Chariot]:
        return [ordered(self.circus.rules, chariot, plan) for plan in plans(self.circus.rules, chariot)]

    def _must_crash(self, chariot: Chariot, others: Floats) -> bool:
        """Whatever it plans. Where a straight is clean a shorter one is too, so few of those need be tried."""
        rules = self.circus.rules
        offered = plans(rules, chariot)
        shortest = min((plan for plan in offered if plan.template == "straight"), key=lambda plan: plan.change)
        held = [Plan("straight")] if shortest.change and rules.slow_wear else []
        curves = [plan for plan in reversed(offered) if plan.template == "curve"]
        chariots = (ordered(rules, chariot, plan) for plan in (shortest, *held, *curves))
        return not any(self.cheapest(each, side, others) for each in chariots for side in self.sides(plan_of(each)))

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

    def _finishing(self, chariot: Chariot, side: Side | None, others: Floats) -> CleanLine | None:
        """A17: the cheapest lie that finishes. Whatever it hits beyond the line does no harm."""
        circus, line = self.circus, self.circus.course.line
        if chariot.laps + 1 != circus.arena.laps:
            return None
        if not 0 < -beside_line(line, *chariot.pose.centre)[1] <= self._lies_for(chariot, side).reach:
            return None
        lies, batch = self.swept(chariot, side, others)
        for lie, (x, y, heading), share in zip(lies, batch.ends.tolist(), batch.shares.tolist(), strict=True):
            is_over = crossing(line, chariot.pose.x, chariot.pose.y, x, y) > 0
            if is_over and run_of(circus, _alone(chariot), 0, lie.drive).result == "finish":
                return CleanLine(*lie, Pose(x, y, heading), finishes=True, share=share)
        return None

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
        reach = Path.of(circus.templates, ORIGIN, lies[0].move).length + max(abs(lie.drive.slide) for lie in lies)
        return _Lies(lies, rows, np.array([lie.cost.wear for lie in lies], float), reach)


def _is_better(known: CleanLine, line: CleanLine) -> bool:
    return line.finishes or line.cost < known.cost


def _best(chariot: Chariot, prospects: Iterable[Prospect]) -> Prospect:
    return min(
        prospects,
        key=lambda each: (each.faults, each.line.cost if each.line else Cost()),
        default=Prospect(plan_of(chariot), chariot.speed, None),
    )


def _alone(chariot: Chariot) -> Race:
    return Race(1, "move", (chariot,), (0,), (0,))


def _samples(choice: Choice, side: Side | None) -> Iterator[Drive]:
    """Straightening is left out, since it clears nothing."""
    drive, ranges = (choice.action, choice.ranges) if isinstance(choice, Ranges) else (choice, {})
    if isinstance(drive, Drive) and drive.side == side and not drive.straighten:
        amounts = (np.linspace(*ends, _SAMPLES[name]).tolist() for name, ends in ranges.items())
        yield from (replace(drive, **dict(zip(ranges, each, strict=True))) for each in product(*amounts))
