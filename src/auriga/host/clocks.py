"""A clock for each seat."""

from collections.abc import Hashable


class Clocks:
    """A clock counts against a named limit, and starts again when the name changes.

    >>> clocks = Clocks()
    >>> clocks.run(0, "round 1", 12)
    >>> clocks.left(0, "round 1", 30), clocks.left(0, "round 2", 30)
    (18.0, 30.0)
    """

    def __init__(self) -> None:
        self._last: dict[int, tuple[Hashable, float]] = {}
        """For each seat, the name of its last limit and the seconds that it has used of it."""

    def run(self, seat: int, name: Hashable, seconds: float) -> None:
        self._last[seat] = name, self._used(seat, name) + seconds

    def left(self, seat: int, name: Hashable, limit: float) -> float:
        return max(limit - self._used(seat, name), 0.0)

    def _used(self, seat: int, name: Hashable) -> float:
        last_name, used = self._last.get(seat, (None, 0.0))
        return used if last_name == name else 0.0
