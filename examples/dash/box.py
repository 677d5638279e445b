"""Everything that comes with Dash."""

from random import Random

from auriga.core.bots import Bot, random_bot
from auriga.games.box import Box
from examples.dash.display import DashDisplay
from examples.dash.expert import expert
from examples.dash.lesson import Sprint
from examples.dash.rules import Dash, RaceView, Run


def rolling(dice: int) -> Bot:
    def bot(game: Dash, view: RaceView, random: Random) -> Run:
        return Run(dice)

    return bot


BOTS = {"random": random_bot, "easy": rolling(1), "bot": rolling(2), "expert": expert}
BOX = Box(Dash, BOTS, DashDisplay, lessons=(Sprint(),))
