"""The plans and drives that a search tries, as the rules' values and as rows of numbers."""

import math
from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from auriga.games.chariots.actions import Drive, NameManoeuvre, Plan
from auriga.games.chariots.bots.style import Resolution
from auriga.games.chariots.rules.factions import Limits
from auriga.games.chariots.rules.manoeuvres import TEMPLATE_SIDES, manoeuvre_of, move_of, why_not_manoeuvre
from auriga.games.chariots.rules.planning import plans
from auriga.games.chariots.rules.rulebook import Rulebook
from auriga.games.chariots.state import SLOWEST, Chariot
from auriga.geometry.kernel.arrays import Records
from auriga.geometry.path import legs
from auriga.geometry.pose import Pose
from auriga.geometry.templates import Template, TemplateSet

_FOR_THE_KERNEL = ("length", "turn", "slide", "tilt", "extra", "straighten")
_IF_CLEAR = ("ahead", "left", "turned", "cos", "sin", "mid_ahead", "mid_left", "travel")
"""Where a move ends and where it is half way, seen from its start; and how far the centre goes."""
_ROW = np.dtype(
    [(name, np.float64) for name in _FOR_THE_KERNEL + _IF_CLEAR] + [("wear", np.int64), ("speed", np.int64)]
)
"""`speed` is the one for the next round, and may be under the slowest."""

_ORIGIN = Pose(0.0, 0.0, 0.0)
_AMPLE_HARNESS = 1000
"""Every move is listed. The search leaves out those that a chariot cannot pay for."""


class Drives(NamedTuple):
    """The ways to lay one planned template."""

    drives: Sequence[Drive]
    rows: Records


class Repertoire(NamedTuple):
    """Every plan with its drives, from each speed. A row's wear includes its order's."""

    plans: Sequence[Plan]
    rows: Records
    firsts: NDArray[np.int64]
    """Speed s has the rows from `firsts[s]` up to `firsts[s + 1]`."""


class Means(NamedTuple):
    """All that settles which moves a chariot has."""

    rules: Rulebook
    templates: TemplateSet
    limits: Limits
    is_lame: bool


@lru_cache(maxsize=256)
def repertoire(means: Means, resolution: Resolution) -> Repertoire:
    rules, every_plan = means.rules, list[Plan]()
    blocks, firsts = [], [0] * (SLOWEST + 1)
    for speed in range(SLOWEST, rules.top_speed + 1):
        for plan in plans(rules, Chariot(_ORIGIN, speed, _AMPLE_HARNESS)):
            rows = planned_drives(means, resolution, plan, speed + plan.change).rows.copy()
            rows["wear"] += rules.order_wear(plan.order)
            # Nobody plans to gain speed and then to brake it away.
            blocks.append(rows[rows["speed"] == speed + plan.change] if plan.order in ("urge", "whip") else rows)
            every_plan += [plan] * len(blocks[-1])
        firsts.append(len(every_plan))
    return Repertoire(every_plan, np.concatenate(blocks), np.array(firsts, dtype=np.int64))


def planned_drives(means: Means, resolution: Resolution, plan: Plan, speed: int) -> Drives:
    """The drives of a plan that has been paid for, at the speed that it gave."""
    return _drives(means, resolution, Plan(plan.template, "urge" if plan.order == "urge" else "hold"), speed)


@lru_cache(maxsize=4096)
def _drives(means: Means, resolution: Resolution, plan: Plan, speed: int) -> Drives:
    rules, templates, most, is_lame = means
    chariot = Chariot(_ORIGIN, speed, _AMPLE_HARNESS, rules.laming_damage * is_lame, plan=plan)
    drives = [
        drive
        for brake in range(rules.brake_limit(plan.template) + 1)
        for drive in _placements(plan.template, most, resolution, brake)
        if why_not_manoeuvre(rules, chariot, manoeuvre_of(plan.template, drive), brake) is None
    ]
    return Drives(drives, rows_of(rules, templates, chariot, drives))


def _placements(template: Template, most: Limits, resolution: Resolution, brake: int) -> Iterator[Drive]:
    slides = dict.fromkeys((0.0, *_both_ways(_steps(most.slide, resolution.slides))))
    tilts = [tilt for tilt in _both_ways(most.arms if most.arms_only else _steps(most.tilt, resolution.tilts)) if tilt]
    for side in TEMPLATE_SIDES[template]:
        for extra in dict.fromkeys((most.extra if template == "straight" else 0.0, 0.0)):
            yield from (Drive(side, slide, brake=brake, extra=extra) for slide in slides)
            for straighten in (False, True) if template == "straight" else (False,):
                yield from (Drive(side, 0.0, tilt, straighten, brake, extra) for tilt in tilts)


def _steps(most: float, count: int) -> list[float]:
    return [most * step / count for step in range(1, count + 1)]


def _both_ways(amounts: Sequence[float]) -> list[float]:
    return [way * amount for amount in amounts for way in (1, -1)]


def rows_of(
    rules: Rulebook,
    templates: TemplateSet,
    chariot: Chariot,
    drives: Sequence[Drive],
    named: NameManoeuvre | None = None,
) -> Records:
    """A row for each drive of a chariot's plan. A manoeuvre that was named is paid for, however the template lies."""
    return np.array([_row(rules, templates, chariot, drive, named) for drive in drives], dtype=_ROW)


def _row(
    rules: Rulebook, templates: TemplateSet, chariot: Chariot, drive: Drive, named: NameManoeuvre | None
) -> tuple[float, ...]:
    move = move_of(rules, templates.chariot, chariot, drive)
    onto, tilt, line, off, back = legs(templates, move)
    begun = tilt.end(onto.end(_ORIGIN))
    end, whole = back.end(off.end(line.end(begun))), move.centre_line(templates)
    angle = math.radians(end.heading)
    cost = rules.cost_of(manoeuvre_of(move.template, drive, named), move.brake)
    return (
        *(whole.forward, whole.turn, move.slide, move.tilt, move.extra, move.straighten),
        *(end.x, end.y, end.heading, math.cos(angle), math.sin(angle), *line.part(0.5).end(begun).centre),
        onto.travel + line.travel + off.travel,
        *(cost.wear, chariot.speed - cost.slowed),
    )
