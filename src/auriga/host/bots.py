"""The bots at a table. They think in the background, on a copy of the match."""

from collections.abc import Mapping
from concurrent.futures import Future

from auriga.core.bots import Bot, ask
from auriga.core.match import Match
from auriga.core.values import Action
from auriga.host.background import in_background

STAND_IN = "bot"


class Bots:
    def __init__(self, match: Match, bots: Mapping[str, Bot]) -> None:
        self._match = match
        self._bots = dict(bots)
        self.unknown = sorted({seat.kind for seat in match.game.seats if not seat.is_human} - set(bots))
        """The kinds that a save names and that we do not have. A save never causes an import: ours plays for them."""

    def think(self, kind: str, seat: int) -> Future[Action]:
        bot, match = self._bots.get(kind, self._bots[STAND_IN]), self._match
        moment = Match(match.game, match.seed, match.steps)
        return in_background(lambda: ask(bot, moment, seat))

    def replace(self, kind: str) -> None:
        """Let another play for a kind of bot that has failed."""
        self._bots[kind] = self._bots[STAND_IN if ":" in kind else "random"]
