"""The kart race's targets: the speed of its bots, their strength, and a long run of random races.

python bench/karts.py [--quick]
"""

import sys
import time

from targets import at_least, at_most, figure

from auriga.core.bots import play_out
from auriga.core.match import Match
from auriga.games.karts.box import BOX
from auriga.games.karts.track_file import TRACKS
from auriga.lab.stats import Rate


def winners(kinds: list[str], games: int) -> list[int | None]:
    game, bots = BOX.set_up(kinds, "oval"), [BOX.bots[kind] for kind in kinds]
    outcomes = (play_out(Match(game, seed), bots).outcome for seed in range(games))
    return [outcome and outcome.winner for outcome in outcomes]


def speed(games: int) -> None:
    start = time.process_time()
    winners(["bot"] * 4, games)
    at_least("four `bot`s on oval, by CPU time", games / (time.process_time() - start), 20, "games/s")


def strength(kind: str, rival: str, games: int, least: float) -> None:
    """The grid is drawn by lot, so the seat gives no advantage, and an equal bot would win 25%."""
    wins = winners([kind, *[rival] * 3], games).count(0)
    at_least(f"`{kind}` against three `{rival}`s, {games} games on oval", 100 * wins / games, least, "%")
    figure("  the low end of its 95% interval", 100 * Rate(wins, games).estimate.low, "%")


def soak(games: int) -> None:
    """Every state of every race is checked for a lost card and for two karts in a cell. An error stops the run."""
    tracks, faulty, called, actions = TRACKS.shipped(), 0, 0, 0
    for seed in range(games):
        seats = 2 + seed % 7
        game = BOX.set_up(["random"] * seats, tracks[seed % len(tracks)])
        match = play_out(Match(game, seed), [BOX.bots["random"]] * seats)
        faulty += any(game.faults(step.state) for step in match.steps)
        called += match.state.race.winner is None
        actions += len(match.steps) - 1
    at_most(f"races with an impossible state, of {games} random ones", faulty, 0)
    figure("  of them called at the round limit", called)
    figure("  thousands of actions checked", actions / 1000)


if __name__ == "__main__":
    share = 20 if "--quick" in sys.argv else 1
    speed(400 // share)
    strength("bot", "random", 400 // share, 60)
    strength("easy", "random", 400 // share, 25)
    strength("bot", "easy", 400 // share, 25)
    strength("expert", "bot", 2000 // share, 25)
    soak(2000 // share)
