"""A chariot `bot` that never attacks, to learn what attacks are worth.

PYTHONPATH=bench auriga arena test standard --seats pacifist:bot,bot,bot,bot
"""

from dataclasses import replace
from random import Random

from auriga.core.values import Action
from auriga.games.chariots.actions import Attack, Pass
from auriga.games.chariots.bots.levels import BOT, StyledBot
from auriga.games.chariots.game import Chariots
from auriga.games.chariots.state import ChariotsView

_SEEKS_NO_FIGHT = StyledBot(replace(BOT, aggression=0.0))


def bot(game: Chariots, view: ChariotsView, random: Random) -> Action:
    action = _SEEKS_NO_FIGHT(game, view, random)
    return Pass() if isinstance(action, Attack) else action
