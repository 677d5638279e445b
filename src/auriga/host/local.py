"""A host in the screen's own process, with every person at that screen."""

from collections.abc import Callable, Collection, Mapping, Sequence
from concurrent.futures import Future
from functools import partial
from pathlib import Path

from auriga.core.background import in_background
from auriga.core.bots import Bot
from auriga.core.dice import fresh_seed
from auriga.core.files.folders import saves_folder
from auriga.core.game import AnyGame
from auriga.core.i18n import _
from auriga.core.match import Match
from auriga.core.record import Recorder
from auriga.core.values import Action
from auriga.games.registry import open_box
from auriga.host import warming
from auriga.host.autosave import Autosave
from auriga.host.bots import ADVISER, Bots
from auriga.host.connection import Connection
from auriga.host.host import Host
from auriga.host.takeover import taken_over
from auriga.host.updates import AnyUpdate


class DirectConnection(Connection):
    """Calls its host, and stores nothing."""

    def __init__(self, host: Host, bots: Mapping[str, Bot]) -> None:
        self.game, self.host = host.match.game, host
        self._bots = Bots(host, bots)

    def updates(self, seat: int | None, after: int) -> Sequence[AnyUpdate]:
        return self.host.updates(seat, after)

    def act(self, seat: int, decision: int, action: Action, is_chosen: bool = True) -> None:
        self.host.act(seat, decision, action, is_chosen)

    def set_fallback(self, seat: int, decision: int, action: Action) -> None:
        self.host.set_fallback(seat, decision, action)

    def undo(self, seat: int) -> None:
        self.host.undo(seat)
        self._bots.start_again()


class LocalConnection(DirectConnection):
    def __init__(
        self, match: Match, path: Path | Autosave | None = None, own_bots: Mapping[str, Bot] | None = None
    ) -> None:
        """The match is saved at `path` after every step, or by default in the user's saves folder."""
        self.seats = [number for number, seat in enumerate(match.game.seats) if seat.is_human]
        self._own_bots = own_bots or {}
        self.autosave = Autosave(path) if isinstance(path, Path) else path or Autosave.new(saves_folder(), match.game)
        self._recorder = Recorder(match)
        host = Host(match, self.store)
        shipped = open_box(match.game.name).bots_for(seat.kind for seat in match.game.seats)
        super().__init__(host, {**shipped, **self._own_bots})
        self.bots_are_late = warming.is_under_way(match.game.name) and bool(self._bots.waiting())
        self._held: list[tuple[int, int, Action, bool]] = []
        self.branch = partial(self.branching, match, self._own_bots)
        self.notices = [
            _("A save never loads code, so our bot plays for {bot}. Name it in --seats to use it.", bot=kind)
            for kind in self._bots.unknown
        ] + [*filter(None, [self.autosave.remark])]

    @classmethod
    def start(cls, game: AnyGame, own_bots: Mapping[str, Bot] | None = None) -> "LocalConnection":
        """A new match, with a fresh seed."""
        return cls(Match(game, fresh_seed()), None, own_bots)

    @staticmethod
    def branching(match: Match, own_bots: Mapping[str, Bot], actions: int, people: Collection[int]) -> Connection:
        """See `Branch`. The copy has a save of its own."""
        copy = LocalConnection(taken_over(match, actions, people), None, own_bots)
        copy.store()
        return copy

    def act(self, seat: int, decision: int, action: Action, is_chosen: bool = True) -> None:
        """It is held for bots that are late, so that a seed gives the same match however long they take."""
        if self.bots_are_late:
            self._held.append((seat, decision, action, is_chosen))
        else:
            super().act(seat, decision, action, is_chosen)

    def undo(self, seat: int) -> None:
        self._play_held()
        super().undo(seat)

    def hint(self, seat: int) -> Future[Action]:
        return self._bots.think(ADVISER, seat)

    def warm_up(self, work: Callable[[], None]) -> Future[None]:
        return in_background(work)

    def rematch(self) -> Connection:
        return self.start(self.game, self._own_bots)

    def proceed(self) -> None:
        if self._bots.let_one_act():
            self._bots.let_one_act()  # The next one starts thinking at once.
        if not self._bots.waiting():
            self._play_held()

    def attend(self, seat: int, seconds: float) -> None:
        self.host.run_clock(seat, seconds)

    def save_failure(self, retry: bool = False) -> str:
        if retry:
            self.autosave.retry()
        return self.autosave.failure

    def save_remark(self) -> str:
        return self.autosave.remark

    def close(self) -> None:
        self._play_held()
        self.autosave.close()

    def store(self) -> None:
        self.autosave.write(self._file_around(self._recorder.parts()))
        if not self.host.decisions:
            self.autosave.tidy()

    def _play_held(self) -> None:
        self.bots_are_late = False
        while self._held:
            self.host.act(*self._held.pop(0))

    def _file_around(self, save: list[bytes]) -> list[bytes]:
        """What is written: here the save and no more, but a season's file holds the save of its race."""
        return save
