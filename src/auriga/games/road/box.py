"""Everything that comes with road."""

from auriga.core.bots import random_bot
from auriga.games.box import Box
from auriga.games.road.bots.levels import bot, easy, expert
from auriga.games.road.display.display import RoadDisplay
from auriga.games.road.display.lesson import LastStretch
from auriga.games.road.editor.editor import TileEditor
from auriga.games.road.game import Road

BOX = Box(
    Road,
    {"random": random_bot, "easy": easy, "bot": bot, "expert": expert},
    RoadDisplay,
    TileEditor,
    lessons=(LastStretch(),),
)
