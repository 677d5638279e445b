"""Everything that comes with the chariot race."""

from auriga.core.bots import random_bot
from auriga.games.box import Box
from auriga.games.chariots.game import Chariots
from auriga.games.chariots.state import Race
from auriga.scene.display import AnyDisplay


def _display(game: Chariots) -> AnyDisplay:
    from auriga.games.chariots.display import ChariotDisplay

    return ChariotDisplay(game)


def _replay_keys(race: Race) -> dict[str, object]:
    return {"poses": [pose and [pose.x, pose.y, pose.heading] for pose in race.poses()]}


BOX = Box(
    rules=Chariots,
    bots={"random": random_bot, "easy": random_bot, "bot": random_bot, "expert": random_bot},
    display=_display,
    replay_keys=_replay_keys,
)
