"""A match with people and bots at it: who acts next, and saving after every action."""

from collections.abc import Mapping
from concurrent.futures import Future
from pathlib import Path

from auriga.core.bots import Bot, act_for_bot, ask
from auriga.core.errors import BotFault
from auriga.core.match import Match
from auriga.core.values import Action
from auriga.games.box import Box
from auriga.view.autosave import Autosave
from auriga.view.errand import in_background

STAND_IN = "bot"


class Table:
    def __init__(self, box: Box, match: Match, path: Path | None, own_bots: Mapping[str, Bot]) -> None:
        self.match = match
        self.autosave = Autosave(match, path)
        self.humans = [number for number, seat in enumerate(match.game.seats) if seat.is_human]
        self._bots = {**box.bots, **own_bots}
        self.strangers = sorted({seat.kind for seat in match.game.seats if not seat.is_human} - set(self._bots))
        """Bots that a save names and that we do not know. A save never causes an import: ours plays for them."""
        self._thought: Future[Action] | None = None
        self._unasked: set[int] = set()

    @property
    def bot_to_act(self) -> int | None:
        """Bots go first where several seats must act, so that people never wait for them afterwards."""
        return next((seat for seat in self.match.to_act if seat not in self.humans), None)

    def act(self, seat: int, action: Action, asked: bool = True) -> None:
        """Play a person's action; not `asked` if it was played for them."""
        self.match.act(seat, action)
        (self._unasked.discard if asked else self._unasked.add)(len(self.match.steps) - 1)
        self.autosave.write()

    def let_bot_act(self) -> bool:
        """Set the next bot thinking, or play what it has thought; say whether it has played.

        A bot that fails raises `BotFault` once, and ours takes its place.
        """
        seat = self.bot_to_act
        if seat is None:
            return False
        kind = self.match.game.seats[seat].kind
        self._thought = self._thought or self.think(kind, seat)
        if not self._thought.done():
            return False
        thought, self._thought = self._thought, None
        try:
            act_for_bot(self.match, seat, thought.result())
        except BotFault:
            self._bots[kind] = self._bots[STAND_IN if ":" in kind else "random"]
            raise
        self.autosave.write()
        return True

    def think(self, kind: str, seat: int) -> Future[Action]:
        bot, moment = self._bots.get(kind, self._bots[STAND_IN]), self._copy()
        return in_background(lambda: ask(bot, moment, seat))

    @property
    def can_undo(self) -> bool:
        return self._undone() is not None

    def undo(self) -> int | None:
        """Gives the seat whose action was taken back."""
        if (earlier := self._undone()) is None:
            return None
        seat = self.match.steps[len(earlier.steps)].seat
        del self.match.steps[len(earlier.steps) :]
        self._thought = None
        self.autosave.write()
        return seat

    def _undone(self) -> Match | None:
        """The match before the last action that a person chose."""
        match = self._copy()
        while match.can_undo:
            match.undo()
            if len(match.steps) not in self._unasked:
                return match
        return None

    def _copy(self) -> Match:
        return Match(self.match.game, self.match.seed, self.match.steps)
