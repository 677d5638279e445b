"""Road's targets: the speed of its bots, their strength, and a long run of random games.

python bench/road.py [--quick]
"""

import sys
import time
from collections import Counter
from random import Random

from races import races, win_rate
from targets import at_least, at_most, figure

from auriga.core.bots import Bot, play_out, random_bot
from auriga.core.match import Match
from auriga.core.values import Action
from auriga.games.road.actions import Drive
from auriga.games.road.box import BOX
from auriga.games.road.events import Commanded
from auriga.games.road.game import Road
from auriga.games.road.rules import queries
from auriga.games.road.rules.components import COMMAND_DICE
from auriga.games.road.state import RoadView


def speed(games: int) -> None:
    start = time.process_time()
    events = (event for match in races(BOX, ["bot"] * 4, games) for event in match.events())
    commands = Counter(event.command for event in events if isinstance(event, Commanded))
    at_least(f"four `bot`s, {games} games, by CPU time", games / (time.process_time() - start), 5, "games/s")
    for command in COMMAND_DICE:
        figure(f"  uses of {command} a game", commands[command] / games)


def strength(kind: str, rivals: list[str], games: int, least: float | None = None) -> None:
    """The dice choose who starts, so no seat has an advantage."""
    wins = (match.state.table.outcome.winner == 0 for match in races(BOX, [kind, *rivals], games))
    win_rate(f"`{kind}` against {', '.join(rivals)}; {games} games", wins, least)


def careful(game: Road, view: RoadView, random: Random) -> Action:
    """Random, but for a fatal step. `random` itself soon loses its cars, and so sees little of the game."""
    while True:
        action = random_bot(game, view, random)
        if not (isinstance(action, Drive) and queries.is_fatal(view.table, action.to)):
            return action


def soak(what: str, bot: Bot, games: int) -> None:
    """Every state is checked for a lost token and an impossible position. An error stops the run, and a chain
    that failed to end would keep it from finishing. The games take each mix of seats and options in turn."""
    faulty = called = actions = longest = 0
    for seed in range(games):
        seats = 2 + seed % 3
        options = {
            "start": 1 + seed // 3 % 2,
            "hazards": ("once", "published")[seed // 6 % 2],
            "choppers": ("all", "published")[seed // 12 % 2],
        }
        game = BOX.set_up(["random"] * seats, options=options)
        match = play_out(Match(game, seed), [bot] * seats)
        faulty += any(game.faults(step.state) for step in match.steps)
        called += match.state.table.outcome.ended == "limit"
        actions += len(match.steps) - 1
        longest = max(longest, *(len(step.events) for step in match.steps))
    at_most(f"games with an impossible state, of {games} {what}", faulty, 0)
    figure("  of them called at the round limit", called)
    figure("  thousands of actions checked", actions / 1000)
    figure("  most events set off by one action", longest)


if __name__ == "__main__":
    share = 20 if "--quick" in sys.argv else 1
    speed(200 // share)
    strength("bot", ["random"] * 2, 400 // share, 85)
    strength("easy", ["random"] * 2, 400 // share)
    strength("bot", ["easy"] * 3, 400 // share)
    strength("expert", ["bot"] * 3, 1200 // share)
    strength("expert", ["bot"], 400 // share)
    soak("random ones", random_bot, 2000 // share)
    soak("with no fatal step", careful, 500 // share)
