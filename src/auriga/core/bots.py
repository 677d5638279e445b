"""Bots, and playing a match with them."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from functools import lru_cache
from random import Random
from typing import Any

from auriga.core.choices import an_action
from auriga.core.dice import generator
from auriga.core.errors import BotFault, IllegalAction
from auriga.core.game import AnyGame
from auriga.core.i18n import _
from auriga.core.match import Match, Step
from auriga.core.values import Action, View

Bot = Callable[[Any, Any, Random], Action]
"""A function of the game, the seat's view and a random generator.

It keeps no memory and never looks at the clock, so a seed repeats and a resumed game goes on as it would have.
"""


class Level(ABC):
    """A bot that stands for many players of one strength. Each match draws one of them for each of its seats."""

    @property
    @abstractmethod
    def kind(self) -> str:
        """`level`, or `level/code` for one of its players."""

    @abstractmethod
    def drawn(self, random: Random) -> "Level":
        """One of its players by lot; or itself, if it is one."""

    @abstractmethod
    def given(self, code: str) -> "Level":
        """The player with this code. Raises `BadInput` if there is none."""

    @abstractmethod
    def __call__(self, game: Any, view: Any, random: Random) -> Action: ...


@lru_cache(maxsize=64)
def seated(level: Level, seed: int, seat: int) -> Level:
    """The player that a level has in one seat, all through one match."""
    return level.drawn(generator(seed, seat, "player"))


def random_bot(game: AnyGame, view: View, random: Random) -> Action:
    """Any legal action."""
    return an_action(random.choice(game.choices(view)), random)


def ask(bot: Bot, match: Match, seat: int) -> Action:
    """What a bot would do now in a seat. Raises `BotFault`, with the bot's name, if it raises."""
    view = match.view(seat)
    if isinstance(bot, Level):
        bot = seated(bot, match.seed, seat)
    try:
        return bot(match.game, view, generator(match.seed, len(match.steps), "bot"))
    except Exception as error:
        raise _fault(match, seat, f"{type(error).__name__}: {error}") from error


def act_for_bot(match: Match, seat: int, action: Action) -> Step:
    """Play what a bot chose. Raises `BotFault`, with the bot's name, if it is illegal."""
    try:
        return match.act(seat, action)
    except IllegalAction as error:
        raise illegal_choice(match, seat, action, error) from error


def illegal_choice(match: Match, seat: int, action: Action, error: IllegalAction) -> BotFault:
    return _fault(match, seat, _("{action} is illegal. {reason}", action=repr(action), reason=error))


def play_out(match: Match, bots: Sequence[Bot]) -> Match:
    """Let a bot in each seat play to the end."""
    while waiting := match.to_act:
        seat = waiting[0]
        act_for_bot(match, seat, ask(bots[seat], match, seat))
    return match


def _fault(match: Match, seat: int, reason: str) -> BotFault:
    return BotFault(
        _(
            "Bot {bot} in seat {seat} failed (seed {seed}, round {round}): {reason}",
            bot=match.game.seats[seat].kind,
            seat=seat,
            seed=match.seed,
            round=match.game.round(match.state),
            reason=reason,
        )
    )
