"""A game without its seats: one race of a season's calendar, or what a record belongs to."""

from collections.abc import Sequence
from functools import lru_cache
from typing import Any

import msgspec

from auriga.core.game import AnyGame, Seat
from auriga.core.options import settle
from auriga.core.record import game_from, typed
from auriga.core.values import Value, plain
from auriga.games.registry import find_rules


class Design(Value, frozen=True):
    """It holds the board and the template set as their JSON, so that editing their files changes nothing here."""

    game: str
    options: dict[str, bool | int | str]
    board: Any
    templates: Any

    @classmethod
    def of(cls, game: AnyGame) -> "Design":
        return cls(game.name, game.options, plain(game.board), plain(game.templates))

    def build(self, seats: Sequence[Seat]) -> AnyGame:
        """Raises `BadInput`."""
        return _built(msgspec.json.encode(self), tuple(seats))

    def is_of(self, game: AnyGame) -> bool:
        """A key that a later release has added counts as its default. Raises `BadInput` if it is no design."""
        if self.game != game.name:
            return False
        templates = game.templates_format and typed(self.templates, game.templates_format.type, "templates")
        own = settle(game.option_list, self.options), typed(self.board, game.board_format.type, "board"), templates
        return own == (game.options, game.board, game.templates)


@lru_cache(maxsize=32)
def _built(encoded: bytes, seats: tuple[Seat, ...]) -> AnyGame:
    design = msgspec.json.decode(encoded, type=Design)
    return game_from(find_rules(design.game), design.board, seats, design.options, design.templates)
