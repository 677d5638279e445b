"""Everything that comes with the chariot race."""

from auriga.core.bots import random_bot
from auriga.games.box import Box
from auriga.games.chariots.bots.charioteers import CHARIOTEERS
from auriga.games.chariots.bots.levels import bot, easy, expert
from auriga.games.chariots.bots.rivals import SEASON
from auriga.games.chariots.display.display import ChariotsDisplay
from auriga.games.chariots.display.ghost import GhostChariot
from auriga.games.chariots.display.lessons.driving import Brake, Harness, Slide, Turn
from auriga.games.chariots.display.lessons.fighting import Fight
from auriga.games.chariots.display.practice import Practice
from auriga.games.chariots.editor.editor import ArenaEditor
from auriga.games.chariots.game import Chariots
from auriga.games.chariots.rules.timing import time_of
from auriga.games.chariots.state import Race
from auriga.games.contests import TimeTrialRules


def _replay_keys(race: Race) -> dict[str, object]:
    return {"poses": [pose and [pose.x, pose.y, pose.heading] for pose in race.poses()]}


BOX = Box(
    rules=Chariots,
    bots={"random": random_bot, "easy": easy, "bot": bot, "expert": expert, **CHARIOTEERS},
    display=ChariotsDisplay,
    editor=ArenaEditor,
    practice=Practice,
    replay_keys=_replay_keys,
    lessons=(Slide(), Turn(), Harness(), Brake(), Fight()),
    season=SEASON,
    time_trial=TimeTrialRules(time_of, GhostChariot),
    first_rival="novice",
)
