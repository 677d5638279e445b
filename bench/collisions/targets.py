"""Auriga's targets. Each ratio is from two contenders timed in turn, on the moves of real races."""

from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from bench.collisions.cases import FIELD, Case
from bench.collisions.contender import Contender
from bench.collisions.contenders.ours import AS_IN_PLAY, BATCHED, ONE_CALL
from bench.collisions.contenders.with_shapely import REFERENCE
from bench.collisions.endurance import Endurance
from bench.collisions.processes import REFERENCE_STEP
from bench.collisions.timing import Result, Stopwatch
from bench.collisions.truth import CLOSE

_SHORT_LIST = 2
"""So many of each family of peers are timed again, turn about with ours."""


class Target(NamedTuple):
    name: str
    wanted: str
    result: str
    met: bool | None
    """None if it could not be measured."""
    ratio: float | None = None


def speed_targets(
    stopwatch: Stopwatch, races: Case, peers: Mapping[str, Contender], results: Sequence[Result]
) -> Iterator[Target]:
    """`results` are for moves in the races, and `peers` are those that came with the benchmark, by name."""
    # Within a family the longest step is the quickest, whatever one noisy pass has said.
    ranked = sorted(
        (each for each in results if each.contender in peers),
        key=lambda each: (-getattr(peers[each.contender], "step", 0), each.microseconds),
    )

    def against(name: str, ours: Contender, rivals: Sequence[str], times: int) -> Target:
        families: dict[str, list[str]] = {}
        for rival in dict.fromkeys(rivals):
            families.setdefault(rival.partition(",")[0], []).append(rival)
        short_list = [rival for family in families.values() for rival in family[:_SHORT_LIST]]
        duels = [(*stopwatch.duel((peers[rival], races), (ours, races)), rival) for rival in short_list]
        if not duels:
            return Target(name, f"{times}× faster", "no such peer ran", None)
        return _faster(name, times, *min(duels, key=lambda duel: duel[0] / duel[1]))

    exact = [
        each.contender
        for each in ranked
        if each.contender.startswith(("Shapely", "pymunk")) and not each.accuracy.wrong_stops
    ]
    box2d = [each.contender for each in ranked if each.contender.startswith("Box2D")]
    yield against("One call, nothing prepared, against the Shapely reference", AS_IN_PLAY, [REFERENCE.name], 100)
    yield against(f"Batched, against the faster of Shapely and pymunk at {CLOSE} mm", BATCHED, exact, 300)
    yield against("Batched, against Box2D", BATCHED, box2d, 20)
    yield against("One call, against the fastest peer's", ONE_CALL, [each.contender for each in ranked], 5)


def stream_target(theirs: float, ours: float, lines: int) -> Target:
    name = f"`auriga measure` on {lines:,} lines, start-up included"
    return _faster(name, 15, theirs, ours, f"Shapely reference, every {REFERENCE_STEP} mm")


def growth_target(stopwatch: Stopwatch, cases: Sequence[Case]) -> Target:
    small, large = next(case for case in cases if case.name == f"{FIELD} bodies"), cases[-1]
    few, many = stopwatch.duel((BATCHED, small), (BATCHED, large))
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
    return Target(f"{found.moves:,} random and degenerate moves", "no fault", result, is_met)


def _faster(name: str, times: int, theirs: float, ours: float, rival: str) -> Target:
    ratio = theirs / ours
    result = f"{ratio:,.1f}× ({ours:,.2f} against {theirs:,.1f} µs: {rival})"
    return Target(name, f"{times}× faster", result, ratio >= times, ratio)
