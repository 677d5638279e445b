"""What is agreed before a race on a server: the game as plain data, and the table's own terms."""

from functools import lru_cache
from typing import Annotated

import msgspec

from auriga.core.game import AnyGame, Seat
from auriga.core.match import Match
from auriga.core.values import Value, replace
from auriga.games.registry import find_rules
from auriga.host.season.season import Season

_Seconds = Annotated[float, msgspec.Meta(gt=0, le=30 * 24 * 3600)]


class Setup(Value, frozen=True):
    """All that is needed to build a game again, in another process or on another day. It holds no secret."""

    game: str
    seats: tuple[Seat, ...]
    options: dict[str, bool | int | str]
    board: msgspec.Raw
    templates: msgspec.Raw
    season: Season | None = None
    """The one that this is a race of, as it stood before the race."""

    @classmethod
    def of(cls, game: AnyGame) -> "Setup":
        board, templates = (msgspec.Raw(msgspec.json.encode(value)) for value in (game.board, game.templates))
        return cls(game.name, game.seats, game.options, board, templates)

    @classmethod
    def next_in(cls, season: Season) -> "Setup":
        return replace(cls.of(season.next_game()), season=season)

    def following(self, ended: Match) -> "Setup":
        """The same race again; or a season's next, which after its last is the first of another."""
        if self.season is None or (outcome := ended.outcome) is None:
            return self
        season = self.season.after(ended.game, ended.view(None), outcome)
        return self.next_in(season.again() if season.is_over else season)

    def build(self) -> AnyGame:
        """Raises `BadInput` or `msgspec.DecodeError` if it is not a game."""
        return _built(msgspec.json.encode(replace(self, season=None)))


@lru_cache(maxsize=32)
def _built(encoded: bytes) -> AnyGame:
    setup = msgspec.json.decode(encoded, type=Setup)
    rules = find_rules(setup.game)
    board = msgspec.json.decode(setup.board, type=rules.board_format.type, strict=False)
    kind = rules.templates_format
    templates = kind and msgspec.json.decode(setup.templates, type=kind.type, strict=False)
    return rules(board, setup.seats, setup.options, templates)


class Terms(Value, frozen=True):
    decision_seconds: _Seconds | None = None
    """How long a person may take over a decision before a bot stands in."""
    away_seconds: _Seconds | None = 120
    """How long somebody who has gone away may keep the others waiting before a bot stands in."""
    hints: bool = True
