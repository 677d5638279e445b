"""Running means and rates with their 95% intervals, and the tests behind a finding."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from statistics import NormalDist
from typing import NamedTuple

ALPHA = 0.05
"""The chance that an interval misses the truth, and that a whole report holds a finding that is only luck."""

_Z = NormalDist().inv_cdf(1 - ALPHA / 2)


class Estimate(NamedTuple):
    value: float
    low: float
    high: float


@dataclass(slots=True)
class Rate:
    """How often something happens, in independent tries.

    >>> [round(end, 3) for end in Rate(41, 100).estimate]
    [0.41, 0.319, 0.508]
    """

    hits: int = 0
    tries: int = 0

    def add(self, hit: bool) -> None:
        self.hits += hit
        self.tries += 1

    @property
    def is_empty(self) -> bool:
        return not self.tries

    @property
    def misses(self) -> int:
        return self.tries - self.hits

    @property
    def value(self) -> float:
        return self.hits / self.tries if self.tries else 0

    @property
    def estimate(self) -> Estimate:
        """With Wilson's interval, which holds also for few tries and for rates near 0 and 1."""
        if not self.tries:
            return Estimate(0, 0, 1)
        rate, shrinkage = self.hits / self.tries, _Z**2 / self.tries
        middle = (rate + shrinkage / 2) / (1 + shrinkage)
        half_width = math.sqrt(shrinkage * rate * (1 - rate) + shrinkage**2 / 4) / (1 + shrinkage)
        return Estimate(rate, max(0, min(rate, middle - half_width)), min(1, max(rate, middle + half_width)))

    def p_value_above(self, rate: float) -> float:
        """The chance of so many hits or more, if this were the true rate (the exact binomial test)."""
        return min(1, sum(_binomial(hits, self.tries, rate) for hits in range(self.hits, self.tries + 1)))

    def p_value_below(self, rate: float) -> float:
        return Rate(self.misses, self.tries).p_value_above(1 - rate)

    def p_value_two_sided(self, rate: float) -> float:
        return min(1, 2 * min(self.p_value_above(rate), self.p_value_below(rate)))


@dataclass(slots=True)
class Ratio:
    """One total over another, such as bumps over moves, where each race adds to both.

    The races are independent and the moves in one are not, so the interval is worked out race by race. With
    nothing given for `per`, it is the plain mean with Student's interval.

    >>> rounds = Ratio()
    >>> for count in (24, 25, 27, 24):
    ...     rounds.add(count)
    >>> [round(end, 2) for end in rounds.estimate]
    [25.0, 22.75, 27.25]
    """

    races: int = 0
    total: float = 0
    per_total: float = 0
    squares: float = 0
    products: float = 0
    per_squares: float = 0

    def add(self, amount: float, per: float = 1) -> None:
        self.races += 1
        self.total += amount
        self.per_total += per
        self.squares += amount * amount
        self.products += amount * per
        self.per_squares += per * per

    @property
    def is_empty(self) -> bool:
        return not self.per_total

    @property
    def value(self) -> float:
        return self.total / self.per_total if self.per_total else 0

    @property
    def estimate(self) -> Estimate:
        """From a single race no spread is known, and the interval is the value itself."""
        if self.per_total and not self.squares:  # What was never seen may yet be rare: Poisson's bound for none.
            return Estimate(0, 0, -math.log(ALPHA / 2) / self.per_total)
        half_width = self._error * _student_critical(self.races - 1) if self._error else 0
        return Estimate(self.value, self.value - half_width, self.value + half_width)

    def p_value_above(self, value: float) -> float:
        """The chance of so high a figure, if this were the true one."""
        if not self._error:
            # Races that all agree show no spread. Each could have fallen either side, as a coin does.
            return 0.5**self.races if self.per_total and self.value > value else 1
        return _student_tail((self.value - value) / self._error, self.races - 1)

    def p_value_below(self, value: float) -> float:
        if not self._error:
            return 0.5**self.races if self.per_total and self.value < value else 1
        return 1 - self.p_value_above(value)

    def p_value_two_sided(self, value: float) -> float:
        return min(1, 2 * min(self.p_value_above(value), self.p_value_below(value)))

    @property
    def _error(self) -> float:
        if self.races < 2 or not self.per_total:
            return 0
        spread = self.squares - 2 * self.value * self.products + self.value**2 * self.per_squares
        if spread <= 1e-12 * self.squares:
            return 0
        return math.sqrt(spread * self.races / (self.races - 1)) / self.per_total


def significant(p_values: Sequence[float], alpha: float = ALPHA) -> list[bool]:
    """Which tests stand, allowing for how many were tried (Holm's method).

    >>> significant([0.04, 0.001, 0.9])
    [False, True, False]
    """
    threshold = -1.0
    for rank, p_value in enumerate(sorted(p_values)):
        if p_value > alpha / (len(p_values) - rank):
            break
        threshold = p_value
    return [p_value <= threshold for p_value in p_values]


def _binomial(hits: int, tries: int, rate: float) -> float:
    if not 0 < rate < 1:
        return float(hits == tries * rate)
    ways = math.lgamma(tries + 1) - math.lgamma(hits + 1) - math.lgamma(tries - hits + 1)
    return math.exp(ways + hits * math.log(rate) + (tries - hits) * math.log1p(-rate))


def _student_tail(score: float, freedom: int) -> float:
    """The chance that Student's t is above a score, from its finite series. SciPy would be 100 MB for this."""
    freedom = min(freedom, 1000)  # Beyond that it is the normal curve, to three places.
    angle = math.atan(score / math.sqrt(freedom))
    odd = freedom % 2
    term, series = math.cos(angle) ** odd, 0.0
    for power in range(odd, freedom - 1, 2):
        series += term
        term *= math.cos(angle) ** 2 * (power + 1) / (power + 2)
    within = (angle + math.sin(angle) * series) * 2 / math.pi if odd else math.sin(angle) * series
    return max(0, (1 - within) / 2)


def _student_critical(freedom: int) -> float:
    """How many standard errors a 95% interval spans each way."""
    low, high = _Z, 13.0
    while high - low > 1e-6:
        middle = (low + high) / 2
        low, high = (middle, high) if _student_tail(middle, freedom) > ALPHA / 2 else (low, middle)
    return high
