"""All that comes with the kart race."""

from auriga.core.bots import random_bot
from auriga.games.box import Box
from auriga.games.karts.bots.levels import bot, easy, expert
from auriga.games.karts.display.display import KartsDisplay
from auriga.games.karts.display.lesson import FirstLap
from auriga.games.karts.editor.editor import TrackEditor
from auriga.games.karts.game import Karts

BOX = Box(
    Karts,
    {"random": random_bot, "easy": easy, "bot": bot, "expert": expert},
    KartsDisplay,
    TrackEditor,
    lessons=(FirstLap(),),
)
