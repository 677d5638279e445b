"""The bots of a host in this process. They think in the background, on a copy of the match."""

from collections.abc import Mapping
from concurrent.futures import Future

from auriga.core.background import in_background
from auriga.core.bots import Bot, ask, illegal_choice
from auriga.core.errors import BotFault, IllegalAction
from auriga.core.values import Action
from auriga.host.host import Host

STAND_IN = "bot"
ADVISER = "expert"


class Bots:
    def __init__(self, host: Host, bots: Mapping[str, Bot]) -> None:
        self._host, self._seats = host, host.match.game.seats
        self._bots = dict(bots)
        self.unknown = sorted({seat.kind for seat in self._seats if not seat.is_human} - set(bots))
        """The kinds that a save names and that we do not have. A save never causes an import: ours plays for them."""
        self._thinking: tuple[int, int, Future[Action]] | None = None
        """The seat and the decision that a bot is thinking about, and what it will choose."""

    def think(self, kind: str, seat: int) -> Future[Action]:
        bot, moment = self._bots.get(kind, self._bots[STAND_IN]), self._host.journal.copy_of_match()
        return in_background(lambda: ask(bot, moment, seat))

    def waiting(self) -> list[tuple[int, int]]:
        """Each bot's seat that must act, with its decision."""
        return [(seat, number) for seat, number in self._host.decisions.items() if not self._seats[seat].is_human]

    def let_one_act(self) -> bool:
        """Set the next bot thinking, or play what it has chosen; say whether it has played.

        A bot that fails raises `BotFault` once, and ours takes its place.
        """
        if not (waiting := self.waiting()):
            return False
        seat, decision = waiting[0]
        kind = self._seats[seat].kind
        if self._thinking is None or self._thinking[:2] != (seat, decision):
            self._thinking = seat, decision, self.think(kind, seat)
        if not (choice := self._thinking[2]).done():
            return False
        self._thinking = None
        try:
            self._play(seat, decision, choice.result())
        except BotFault:
            self._bots[kind] = self._bots[STAND_IN if ":" in kind else "random"]
            raise
        return True

    def start_again(self) -> None:
        """Drop what a bot is thinking, since the match has been taken back."""
        self._thinking = None

    def _play(self, seat: int, decision: int, action: Action) -> None:
        try:
            self._host.act(seat, decision, action)
        except IllegalAction as error:
            raise illegal_choice(self._host.match, seat, action, error) from error
