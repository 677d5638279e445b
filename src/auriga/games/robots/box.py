"""Everything that comes with the robot race."""

from auriga.core.bots import random_bot
from auriga.games.box import Box
from auriga.games.robots.bots.players import bot, easy, expert
from auriga.games.robots.display.editor import CourseEditor
from auriga.games.robots.display.screen import RobotsDisplay
from auriga.games.robots.game import Robots

BOX = Box(Robots, {"random": random_bot, "easy": easy, "bot": bot, "expert": expert}, RobotsDisplay, CourseEditor)
