"""Giving each peer its best settings. They are searched on the very moves that it is then timed on."""

from typing import NamedTuple

from bench.collisions.cases import Case
from bench.collisions.contender import Contender, Family
from bench.collisions.timing import Result, Stopwatch

_SHORT_LIST = 3
"""So many of the best are timed again, in turns, since one brief timing is noisy."""


class Search(NamedTuple):
    best: Contender
    """The quickest of those with the fewest wrong stops, which is most often none."""
    tried: list[Result]


def search(stopwatch: Stopwatch, family: Family, case: Case, whole_ladder: bool = False) -> Search:
    tried: dict[Contender, Result] = {}
    for setting in family.settings:
        tried[setting] = stopwatch.result(setting, "move", case, briefly=True)
        if family.is_ladder and not whole_ladder and sum(not each.accuracy.wrong_stops for each in tried.values()) > 1:
            break
    fewest = min(result.accuracy.wrong_stops or 0 for result in tried.values())
    exact = [setting for setting, result in tried.items() if result.accuracy.wrong_stops == fewest]
    exact.sort(key=lambda setting: tried[setting].kernel_microseconds or tried[setting].microseconds)
    times = stopwatch.in_turns(*((setting, case) for setting in exact[:_SHORT_LIST]), kernels=True)
    return Search(exact[times.index(min(times))], list(tried.values()))
