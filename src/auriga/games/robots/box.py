"""Everything that comes with the robot race."""

from auriga.core.bots import random_bot
from auriga.games.box import Box
from auriga.games.robots.bots.levels import bot, easy, expert
from auriga.games.robots.display.display import RobotsDisplay
from auriga.games.robots.display.lesson import FirstShift
from auriga.games.robots.editor.editor import CourseEditor
from auriga.games.robots.game import Robots

BOX = Box(
    Robots,
    {"random": random_bot, "easy": easy, "bot": bot, "expert": expert},
    RobotsDisplay,
    CourseEditor,
    lessons=(FirstShift(),),
)
