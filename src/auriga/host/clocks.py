"""Each seat's clock, and what is played for it when that runs out."""

from collections.abc import Hashable

from auriga.core.game import TimeLimit
from auriga.core.values import Action


class Clocks:
    def __init__(self) -> None:
        self._used: dict[int, tuple[Hashable, float]] = {}
        """For each seat, the name of its last limit and the seconds that it has used of it."""
        self._fallbacks: dict[int, tuple[int, Action]] = {}

    def seconds_left(self, seat: int, limit: TimeLimit) -> float:
        name, used = self._used.get(seat, (None, 0.0))
        return max(limit.seconds - used, 0.0) if name == limit.name else limit.seconds

    def run(self, seat: int, limit: TimeLimit, seconds: float) -> bool:
        """Let a seat's time pass; say whether it is up."""
        left = self.seconds_left(seat, limit) - seconds
        self._used[seat] = limit.name, limit.seconds - left
        return left <= 0

    def set_fallback(self, seat: int, decision: int, action: Action) -> None:
        self._fallbacks[seat] = decision, action

    def fallback(self, seat: int, decision: int) -> Action | None:
        """What a seat has said that it would play for this decision, were its time up now."""
        said_for, action = self._fallbacks.get(seat, (None, None))
        return action if said_for == decision else None
