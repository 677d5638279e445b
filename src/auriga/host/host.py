"""One match with people and bots at it. The host alone holds the seed, the secrets and the clocks."""

from collections.abc import Callable, Mapping
from concurrent.futures import Future
from contextlib import suppress

from auriga.core.bots import Bot, illegal_choice
from auriga.core.errors import BotFault, IllegalAction
from auriga.core.game import TimeLimit
from auriga.core.match import Match
from auriga.core.values import Action, replace
from auriga.host.bots import Bots
from auriga.host.clocks import Clocks
from auriga.host.journal import Journal
from auriga.host.updates import AnyUpdate

ADVISER = "expert"


class Host:
    """It does nothing by itself: its owner lets the bots act and the time pass. `store` is called after each step."""

    def __init__(self, match: Match, bots: Mapping[str, Bot], store: Callable[[], object] = lambda: None) -> None:
        self.match = match
        self.bots = Bots(match, bots)
        self._journal = Journal(match)
        self._clocks = Clocks()
        self._store = store
        self._thinking: tuple[int, int, Future[Action]] | None = None
        """The seat and the decision that a bot is thinking about, and what it will say."""

    @property
    def step(self) -> int:
        return len(self._journal.entries) - 1

    def updates(self, seat: int | None, after: int = -1) -> list[AnyUpdate]:
        """What a seat, or a spectator, has yet to be told if it knows the steps up to `after`."""
        updates = [self._journal.update(seat, step) for step in range(max(after + 1, 0), self.step + 1)]
        if updates and seat is not None and (limit := self._time_limit(seat)):
            updates[-1] = replace(updates[-1], seconds_left=self._clocks.seconds_left(seat, limit))
        return updates

    def act(self, seat: int, decision: int, action: Action, is_chosen: bool = True) -> None:
        """Play a seat's action, once however often it is sent. Raises `StaleDecision` or `IllegalAction`."""
        if not self._journal.has_answered(seat, decision, action):
            self._journal.act(seat, decision, action, is_chosen)
            self._store()

    def undo(self, seat: int) -> None:
        """Raises `IllegalAction`, with the reason, if it is too late."""
        self._journal.undo(seat)
        self._thinking = None
        self._store()

    def hint(self, seat: int) -> Future[Action]:
        return self.bots.think(ADVISER, seat)

    def let_bot_act(self) -> bool:
        """Set the next bot thinking, or play what it has chosen; say whether it has played.

        A bot that fails raises `BotFault` once, and ours takes its place.
        """
        seats = self.match.game.seats
        waiting = [(seat, decision) for seat, decision in self._decisions.items() if not seats[seat].is_human]
        if not waiting:
            return False
        seat, decision = waiting[0]
        if self._thinking is None or self._thinking[:2] != (seat, decision):
            self._thinking = seat, decision, self.bots.think(seats[seat].kind, seat)
        if not (choice := self._thinking[2]).done():
            return False
        self._thinking = None
        try:
            self._act_for_bot(seat, decision, choice.result())
        except BotFault:
            self.bots.replace(seats[seat].kind)
            raise
        return True

    def set_fallback(self, seat: int, decision: int, action: Action) -> None:
        """Note what a seat would play if its time ran out now."""
        self._clocks.set_fallback(seat, decision, action)

    def run_clock(self, seat: int, seconds: float) -> None:
        """Let a seat's time pass, if it has a limit, and act for it once that is up."""
        limit = self._time_limit(seat)
        if limit is None or not self._clocks.run(seat, limit, seconds):
            return
        decision = self._decisions[seat]
        if (fallback := self._clocks.fallback(seat, decision)) is not None:
            with suppress(IllegalAction):
                self.act(seat, decision, fallback, is_chosen=False)
                return
        self.act(seat, decision, limit.action, is_chosen=False)

    @property
    def _decisions(self) -> Mapping[int, int]:
        return self._journal.entries[-1].decisions

    def _time_limit(self, seat: int) -> TimeLimit | None:
        return self.match.game.time_limit(self.match.view(seat)) if seat in self._decisions else None

    def _act_for_bot(self, seat: int, decision: int, action: Action) -> None:
        try:
            self.act(seat, decision, action)
        except IllegalAction as error:
            raise illegal_choice(self.match, seat, action, error) from error
