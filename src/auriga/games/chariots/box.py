"""Everything that comes with the chariot race."""

from auriga.core.bots import random_bot
from auriga.games.box import Box
from auriga.games.chariots.bots.styles import BOT, EASY, EXPERT
from auriga.games.chariots.display.display import ChariotDisplay
from auriga.games.chariots.display.editor import ArenaEditor
from auriga.games.chariots.display.practice import Practice
from auriga.games.chariots.game import Chariots
from auriga.games.chariots.state import Race


def _replay_keys(race: Race) -> dict[str, object]:
    return {"poses": [pose and [pose.x, pose.y, pose.heading] for pose in race.poses()]}


BOX = Box(
    rules=Chariots,
    bots={"random": random_bot, "easy": EASY, "bot": BOT, "expert": EXPERT},
    display=ChariotDisplay,
    editor=ArenaEditor,
    practice=Practice,
    replay_keys=_replay_keys,
)
