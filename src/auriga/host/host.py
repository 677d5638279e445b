"""One match with people and bots at it. The host alone holds the seed, the secrets and the clocks."""

from collections.abc import Callable, Hashable, Mapping
from contextlib import suppress

from auriga.core.errors import IllegalAction
from auriga.core.game import TimeLimit
from auriga.core.match import Match
from auriga.core.values import Action, replace
from auriga.host.clocks import Clocks
from auriga.host.journal import Entry, Journal
from auriga.host.setup import Terms
from auriga.host.updates import AnyUpdate


class Host:
    """It does nothing by itself: its owner, a `LocalConnection` or a server's table, asks the bots and lets time pass.

    `store` is called after each step. Only a server's table has `terms`. A seat then has two clocks: the rules' own
    `time_limit`, and the terms' limit on every decision.
    """

    def __init__(self, match: Match, store: Callable[[], object] = lambda: None, terms: Terms | None = None) -> None:
        self.game = match.game
        self.journal = Journal(match, is_end_binding=terms is not None)
        self._store = store
        self._decision_seconds = terms.decision_seconds if terms else None
        self._rule_clocks, self._decision_clocks = Clocks(), Clocks()
        self._limits = self._find_limits()
        self._fallbacks: dict[int, tuple[int, Action]] = {}

    @property
    def match(self) -> Match:
        return self.journal.match

    @property
    def step(self) -> int:
        return self.journal.step

    @property
    def decisions(self) -> Mapping[int, int]:
        """For each seat that must act, the number of its decision."""
        return self.journal.entries[-1].decisions

    @property
    def has_clocks(self) -> bool:
        """Whether any runs now."""
        return self._decision_seconds is not None or bool(self._limits)

    def updates(self, seat: int | None, after: int = -1, most: int | None = None) -> list[AnyUpdate]:
        """What a seat, or a spectator, has yet to be told if it knows the steps up to `after`."""
        steps = range(max(after + 1, 0), self.step + 1)[:most]
        updates = [self.journal.update(seat, step) for step in steps]
        if (
            self.has_clocks
            and seat is not None
            and self.step in steps
            and (left := self.seconds_left(seat)) is not None
        ):
            updates[-1] = replace(updates[-1], seconds_left=round(left, 1))
        return updates

    def append(self, entry: Entry) -> None:
        self.journal.append(entry)
        self._limits = self._find_limits()
        self._store()

    def act(self, seat: int, decision: int, action: Action, is_chosen: bool = True) -> None:
        """Play a seat's action, once however often it is sent. Raises `StaleDecision` or `IllegalAction`."""
        if not self.journal.has_answered(seat, decision, action):
            self.append(self.journal.after_action(seat, decision, action, is_chosen))

    def undo(self, seat: int) -> None:
        """Raises `IllegalAction`, with the reason, if it is too late."""
        self.append(self.journal.after_undo(seat))

    def set_fallback(self, seat: int, decision: int, action: Action) -> None:
        """Note what a seat would play if the rules' time ran out now."""
        self._fallbacks[seat] = decision, action

    def pass_time(self, seat: int, seconds: float) -> None:
        for clocks, name, _limit in self._running(seat):
            clocks.run(seat, name, seconds)

    def seconds_left(self, seat: int) -> float | None:
        """On whichever of a seat's clocks runs out first; None if none runs."""
        return min((clocks.left(seat, name, limit) for clocks, name, limit in self._running(seat)), default=None)

    def after_time_up(self, seat: int) -> Entry | None:
        """What the rules play for a seat whose time is up; None if their clock has not run out."""
        limit = self._limits.get(seat)
        if limit is None or self._rule_clocks.left(seat, limit.name, limit.seconds) > 0:
            return None
        decision = self.decisions[seat]
        said_for, fallback = self._fallbacks.get(seat, (None, limit.action))
        if said_for == decision:
            with suppress(IllegalAction):
                return self.journal.after_action(seat, decision, fallback, is_chosen=False)
        return self.journal.after_action(seat, decision, limit.action, is_chosen=False)

    def run_clock(self, seat: int, seconds: float) -> None:
        """Let a seat's time pass, and act for it once the rules' time is up."""
        self.pass_time(seat, seconds)
        if (entry := self.after_time_up(seat)) is not None:
            self.append(entry)

    def _running(self, seat: int) -> list[tuple[Clocks, Hashable, float]]:
        """Each clock that runs for a seat, with the name and the seconds of its limit."""
        running: list[tuple[Clocks, Hashable, float]] = []
        if (limit := self._limits.get(seat)) is not None:
            running.append((self._rule_clocks, limit.name, limit.seconds))
        if self._decision_seconds is not None and seat in self.decisions:
            running.append((self._decision_clocks, self.decisions[seat], self._decision_seconds))
        return running

    def _find_limits(self) -> dict[int, TimeLimit]:
        """The rules' own, for the seats that must act."""
        game, state = self.game, self.journal.entries[-1].last.state
        return {seat: limit for seat in self.decisions if (limit := game.time_limit(game.view(state, seat)))}
