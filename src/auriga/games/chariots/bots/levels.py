"""`easy`, `bot` and `expert`."""

from dataclasses import dataclass
from random import Random

from auriga.core.values import Action
from auriga.games.chariots.bots.style import Beam, Resolution, Style
from auriga.games.chariots.game import Chariots
from auriga.games.chariots.state import ChariotsView

EASY = Style(Beam(3, 1, 1), Beam(3, 1, 1), Beam(2, 1, 1), Resolution(1, 1), Resolution(1, 2), noise=2.0, lone_noise=2.0)
BOT = Style(
    Beam(5, 8, 3),
    Beam(5, 8, 3),
    Beam(3, 2, 2),
    Resolution(1, 1),
    Resolution(2, 2),
    noise=0.2,
    opening_noise=1.3,
    rival_beam=Beam(3, 2, 1),
    aggression=1.0,
)
EXPERT = Style(
    Beam(10, 200, 40),
    Beam(26, 100, 30),
    Beam(7, 8, 4),
    Resolution(1, 2),
    Resolution(4, 6),
    noise=0.0,
    rival_beam=Beam(5, 8, 3),
    aggression=0.4,
    caution=1.0,
    refinements=16,
)


@dataclass(frozen=True, slots=True)
class StyledBot:
    style: Style

    def __call__(self, game: Chariots, view: ChariotsView, random: Random) -> Action:
        from auriga.games.chariots.bots.player import decide  # It loads numba, which only a race should wait for.

        return decide(self.style, game.circus, view, random)


easy, bot, expert = StyledBot(EASY), StyledBot(BOT), StyledBot(EXPERT)
