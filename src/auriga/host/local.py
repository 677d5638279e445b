"""A host in the screen's own process, with every person at that screen."""

from collections.abc import Callable, Mapping, Sequence
from concurrent.futures import Future
from pathlib import Path

from auriga.core.bots import Bot
from auriga.core.dice import fresh_seed
from auriga.core.game import AnyGame
from auriga.core.i18n import _
from auriga.core.match import Match
from auriga.core.values import Action
from auriga.games.registry import open_box
from auriga.host.autosave import Autosave
from auriga.host.background import in_background
from auriga.host.bots import ADVISER, Bots
from auriga.host.connection import Connection
from auriga.host.host import Host
from auriga.host.updates import AnyUpdate


class LocalConnection(Connection):
    def __init__(self, match: Match, path: Path | None = None, own_bots: Mapping[str, Bot] | None = None) -> None:
        """The match is saved at `path` after every step, or by default in the user's saves folder."""
        self.game = match.game
        self.seats = [number for number, seat in enumerate(match.game.seats) if seat.is_human]
        self._own_bots = own_bots or {}
        self._autosave = Autosave(match, path)
        self.host = Host(match, self._autosave.write)
        shipped = open_box(match.game.name).bots_for(seat.kind for seat in match.game.seats)
        self._bots = Bots(self.host, {**shipped, **self._own_bots})
        self.notices = [
            _("A save never loads code, so our bot plays for {bot}. Name it in --seats to use it.", bot=kind)
            for kind in self._bots.unknown
        ]

    @classmethod
    def start(cls, game: AnyGame, own_bots: Mapping[str, Bot] | None = None) -> "LocalConnection":
        """A new match, with a fresh seed."""
        return cls(Match(game, fresh_seed()), None, own_bots)

    def updates(self, seat: int | None, after: int) -> Sequence[AnyUpdate]:
        return self.host.updates(seat, after)

    def act(self, seat: int, decision: int, action: Action, is_chosen: bool = True) -> None:
        self.host.act(seat, decision, action, is_chosen)

    def set_fallback(self, seat: int, decision: int, action: Action) -> None:
        self.host.set_fallback(seat, decision, action)

    def undo(self, seat: int) -> None:
        self.host.undo(seat)
        self._bots.start_again()

    def hint(self, seat: int) -> Future[Action]:
        return self._bots.think(ADVISER, seat)

    def warm_up(self, work: Callable[[], None]) -> Future[None]:
        return in_background(work)

    def rematch(self) -> Connection:
        return self.start(self.game, self._own_bots)

    def proceed(self) -> None:
        if self._bots.let_one_act():
            self._bots.let_one_act()  # The next one starts thinking at once.

    def attend(self, seat: int, seconds: float) -> None:
        self.host.run_clock(seat, seconds)

    def save_failure(self, retry: bool = False) -> str:
        if retry and self._autosave.failure:
            self._autosave.write()
        return self._autosave.failure
