"""Auriga's targets. Each ratio is from two contenders timed in turn, on the moves of real races."""

from collections.abc import Sequence
from typing import NamedTuple

from bench.collisions.cases import FIELD, Case
from bench.collisions.contender import Contender
from bench.collisions.contenders.ours import BATCHED
from bench.collisions.endurance import Endurance
from bench.collisions.processes import REFERENCE_STEP
from bench.collisions.timing import Stopwatch


class Target(NamedTuple):
    name: str
    wanted: str
    """Empty for a ratio that is only reported."""
    result: str
    met: bool | None
    """None if it could not be measured, or nothing is wanted."""
    ratio: float | None = None


def duel(
    stopwatch: Stopwatch, ours: Contender, rival: Contender | None, case: Case, kernels: bool, times: float = 0
) -> Target:
    name = f"{ours.name}, {'kernel alone' if kernels else 'whole call'}: {case.name}"
    if rival is None:
        return Target(name, f"{times}× faster" if times else "", "its peer did not run", None)
    return _faster(name, times, *stopwatch.in_turns((rival, case), (ours, case), kernels=kernels), rival.name)


def cores_target(times: tuple[float, float] | None, moves: int) -> Target:
    name = f"A batch of {moves:,} moves on two cores"
    if times is None:
        return Target(name, "1.7× faster", "it needs two cores, and Linux", None)
    return _faster(name, 1.7, *times, "one core")


def stream_target(theirs: float, ours: float, lines: int) -> Target:
    name = f"`auriga measure` on {lines:,} lines, start-up included"
    return _faster(name, 15, theirs, ours, f"Shapely reference, every {REFERENCE_STEP} mm")


def growth_target(stopwatch: Stopwatch, cases: Sequence[Case]) -> Target:
    small, large = next(case for case in cases if case.name == f"{FIELD} bodies"), cases[-1]
    few, many = stopwatch.in_turns((BATCHED, small), (BATCHED, large), kernels=True)
    result = f"{many / few:.2f}× ({few:.2f} to {many:.2f} µs)"
    return Target(
        f"Batched, from {small.name} to {large.name}", "at most 3× slower", result, many <= 3 * few, many / few
    )


def endurance_target(found: Endurance) -> Target:
    result = (
        f"{found.overlapping} overlapping, {found.not_finite} NaN, {found.missed} missed of {found.checked:,} checked; "
        f"{found.stopped:,} were stopped"
    )
    is_met = not (found.overlapping or found.not_finite or found.missed)
    return Target(f"{found.moves:,} random and degenerate moves on {found.floors} floors", "no fault", result, is_met)


def _faster(name: str, times: float, theirs: float, ours: float, rival: str) -> Target:
    ratio = theirs / ours
    result = f"{ratio:,.2f}× ({ours:,.3f} against {theirs:,.3f} µs: {rival})"
    return Target(name, f"{times}× faster" if times else "", result, ratio >= times if times else None, ratio)
