"""How large a bias of the grid some races could have missed."""

import math
from bisect import bisect_left
from collections.abc import Sequence
from functools import lru_cache

from auriga.lab.stats import Rate
from auriga.lab.verdict.claims import PLACES_ALPHA

POWER = 0.9
"""A bias counts as one that would show, if this share of reports find it."""

_STEPS = 1000


@lru_cache(maxsize=64)
def missable_rate(places: int, fields: Sequence[int]) -> float:
    """The win rate up to which a favoured place could go unnoticed, given a tuple of each field's races.

    It is 1 if even a place that always won could. It errs on the high side: it takes the chances of being
    significant and of each field's agreeing as independent, though they rise together.

    >>> missable_rate(4, (200, 200, 200)), missable_rate(4, (3,))
    (0.329, 1.0)
    """
    share, races = 1 / places, sum(fields)
    needed = bisect_left(
        range(races + 1), True, key=lambda wins: 2 * Rate(wins, races).p_value_above(share) <= PLACES_ALPHA / places
    )

    def is_found(step: int) -> bool:
        least = [Rate(needed, races), *(Rate(count // places + 1, count) for count in fields if count)]
        return math.prod(each.p_value_above(step / _STEPS) for each in least) >= POWER

    return bisect_left(range(_STEPS), True, key=is_found) / _STEPS


def races_to_show(places: int, rate: float) -> int:
    """About how many races of one field it takes to find a place that wins at this rate, to the next ten.

    >>> races_to_show(4, 0.5)
    70
    """
    return next(races for races in range(10, 10_000, 10) if missable_rate(places, (races,)) <= rate)
