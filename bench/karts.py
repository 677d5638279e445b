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
    return [play_out(Match(game, seed), bots).state.race.winner for seed in range(games)]


def speed(games: int) -> None:
    start = time.process_time()
    winners(["bot"] * 4, games)
    at_least("four `bot`s on oval, by CPU time", games / (time.process_time() - start), 20, "games/s")


def strength(kind: str, rival: str, games: int, least: float | None = None) -> None:
    """The grid is drawn by lot, so the seat gives no advantage, and an equal bot would win 25%."""
    wins = winners([kind, *[rival] * 3], games).count(0)
    what, estimate = f"`{kind}` against three `{rival}`s, {games} games on oval", Rate(wins, games).estimate
    if least is None:
        figure(what, 100 * wins / games, "%")
    else:
        at_least(what, 100 * wins / games, least, "%")
    figure("  its 95% interval, from", 100 * estimate.low, "%")
    figure("  to", 100 * estimate.high, "%")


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
    strength("bot", "random", 400 // share, least=60)
    strength("easy", "random", 400 // share)
    strength("bot", "easy", 400 // share)
    strength("expert", "bot", 2000 // share)
    soak(2000 // share)
