"""The kart race's targets: the speed of its bots, their strength, and a long run of random races.

python bench/karts.py [--quick]
"""

import sys
import time

from races import expert_strength, race, races, win_rate
from targets import at_least, at_most, figure

from auriga.games.karts.board.file import TRACKS
from auriga.games.karts.box import BOX

FIRST_SEED = 2_000_000
"""Far from the seeds on which the bots and the tracks were tuned."""


def seeds(games: int) -> range:
    return range(FIRST_SEED, FIRST_SEED + games)


def speed(games: int) -> None:
    start = time.process_time()
    for _match in races(BOX, ["bot"] * 4, seeds(games), "oval"):
        pass
    at_least("four `bot`s on oval, by CPU time", games / (time.process_time() - start), 20, "games/s")


def strength(kind: str, rival: str, games: int, least: float | None = None) -> None:
    """The grid is drawn by lot, so the seat gives no advantage, and an equal bot would win 25%."""
    wins = (match.state.race.winner == 0 for match in races(BOX, [kind, *[rival] * 3], seeds(games), "oval"))
    win_rate(f"`{kind}` against three `{rival}`s, {games} games on oval", wins, least)


def soak(games: int) -> None:
    """Every state of every race is checked for a lost card and for two karts in a cell. An error stops the run."""
    tracks, faulty, stopped, actions = TRACKS.shipped(), 0, 0, 0
    for seed in seeds(games):
        game = BOX.set_up(["random"] * (2 + seed % 7), tracks[seed % len(tracks)])
        match = race(BOX, game, seed)
        faulty += any(game.faults(step.state) for step in match.steps)
        stopped += match.state.race.winner is None
        actions += len(match.steps) - 1
    at_most(f"races with an impossible state, of {games} random ones", faulty, 0)
    figure("  of them stopped at the round limit", stopped)
    figure("  thousands of actions checked", actions / 1000)


if __name__ == "__main__":
    share = 20 if "--quick" in sys.argv else 1
    speed(400 // share)
    strength("bot", "random", 400 // share, least=60)
    strength("easy", "random", 400 // share)
    strength("bot", "easy", 400 // share)
    expert_strength(BOX, "parkland", 400 // share, least=35)
    soak(2000 // share)
