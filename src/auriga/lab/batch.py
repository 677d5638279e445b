"""Many races between bots. Each is a task of its own, which gives the same result in any process."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from functools import lru_cache
from typing import Any, Generic, Self, TypeVar

import msgspec

from auriga.core import record
from auriga.core.bots import Bot, play_out
from auriga.core.errors import BadInput
from auriga.core.game import AnyGame, Ending, Seat
from auriga.core.i18n import _, language, speaking
from auriga.core.match import Match
from auriga.core.options import Setting
from auriga.core.values import Value
from auriga.games.registry import open_box
from auriga.lab.pool import Pool

T = TypeVar("T")


@dataclass(frozen=True, slots=True)
class Setup:
    """A set-up game as plain values, which can be sent to another process."""

    name: str
    board: Any = field(compare=False)
    seats: tuple[Seat, ...]
    options: tuple[tuple[str, Setting], ...]
    templates: Any = field(compare=False)
    parts: bytes
    """The board and the templates as JSON, since not every board can be hashed."""

    @classmethod
    def of(cls, game: AnyGame) -> Self:
        bots_of(game)  # So that a bot that cannot be loaded is reported before any worker starts.
        parts = msgspec.json.encode((game.board, game.templates))
        return cls(game.name, game.board, game.seats, tuple(game.options.items()), game.templates, parts)


@lru_cache(maxsize=64)
def _game(setup: Setup) -> AnyGame:
    """Cached between races, so that its lookup tables are built once."""
    return open_box(setup.name).rules(setup.board, setup.seats, dict(setup.options), setup.templates)


@dataclass(frozen=True, slots=True)
class Race(Generic[T]):
    """One seed of one game. Calling it gives what `run` makes of the new match."""

    setup: Setup
    seed: int
    run: Callable[[Match], T]
    language: str = field(default_factory=language)

    def __call__(self) -> T:
        with speaking(self.language):
            return self.run(Match(_game(self.setup), self.seed))


def races(game: AnyGame, seeds: range, run: Callable[[Match], T], pool: Pool) -> Iterator[T]:
    """What `run` makes of a match for each seed, in order. It must be a function that other processes can import."""
    setup = Setup.of(game)
    return pool.run((Race(setup, seed, run) for seed in seeds), len(seeds))


def bots_of(game: AnyGame) -> list[Bot]:
    """A fresh bot for each seat. Raises `BadInput` if one is a person's."""
    if any(seat.is_human for seat in game.seats):
        raise BadInput(_("Only bots race here, so no seat can be human. To race them yourself, use `auriga play`."))
    box = open_box(game.name)
    return [box.bot(seat.kind) for seat in game.seats]


class Result(Value, frozen=True):
    """One of the `results` of `auriga simulate --json`."""

    seed: int
    rounds: int
    ranking: tuple[int, ...]
    winner: int | None
    ended: Ending

    @classmethod
    def of(cls, match: Match) -> Self:
        outcome = match.outcome
        assert outcome is not None
        return cls(match.seed, match.game.round(match.state), outcome.ranking, outcome.winner, outcome.ended)


def play(match: Match, *, save: bool = False) -> tuple[Result, bytes | None]:
    """Let the bots finish a match. Gives its result and, if asked, its save: a worker's disk may not be ours."""
    play_out(match, bots_of(match.game))
    return Result.of(match), record.Recorder(match).encode() if save else None
