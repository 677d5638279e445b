"""Road's targets: how its default game goes, the speed and strength of its bots, and a long run of random games.

python bench/road.py [--quick]
"""

import sys
import time
from collections import Counter
from collections.abc import Iterator, Sequence
from random import Random
from statistics import fmean

from races import expert_strength, win_rate
from targets import at_least, at_most, figure

from auriga.core.bots import Bot, play_out, random_bot
from auriga.core.match import Match
from auriga.core.values import Action
from auriga.games.road.actions import Assign, Drive
from auriga.games.road.board.spaces import START_AREA, TILE_LENGTH
from auriga.games.road.box import BOX
from auriga.games.road.events import Commanded, Finished, Shot, Slammed
from auriga.games.road.game import Road
from auriga.games.road.rules import queries
from auriga.games.road.rules.components import CARS_EACH, COMMAND_DICE, SIZES
from auriga.games.road.state import PublicTable, RoadView, cars_of

FIRST_SEED = 100_000
"""The tiles and `bot` were tuned on seeds below 1,000, and the expert's weights fitted on those from 50,000."""
BOT = BOX.bots["bot"]


def played(bots: Sequence[Bot], games: int, tiles: str = "interstate", length: int | str = 5) -> Iterator[Match]:
    """By default, the game that people get."""
    game = BOX.set_up(["bot"] * len(bots), tiles, {"edition": "second", "length": length})
    return (play_out(Match(game, FIRST_SEED + number), bots) for number in range(games))


def after_round_3(match: Match) -> PublicTable:
    """Or at the end, if the game is over by then."""
    return next((step.state.table for step in match.steps if step.state.table.round == 4), match.state.table)


def shape(seats: int, games: int, tiles: str = "interstate", length: int | str = 5, has_target: bool = False) -> None:
    """How games between `bot`s go."""
    rows, sizes = [], Counter[str]()
    for match in played([BOT] * seats, games, tiles, length):
        table, early, events = match.state.table, after_round_3(match), list(match.events())
        sizes.update(SIZES[event.car % CARS_EACH] for event in events if isinstance(event, Finished))
        rows.append(
            {
                "rolled twice": 100 * (table.rear >= 2 * TILE_LENGTH),
                "players out before round 4, %": 100 * len(early.out) / seats,
                "won at the finish line, %": 100 * (table.outcome.ended == "finish"),
                "won by the leader after round 3, %": 100 * (table.outcome.winner == queries.standings(early)[0]),
                "rounds": table.round,
                "slams": sum(isinstance(event, Slammed) and event.rerolled_by is None for event in events),
                "shots": sum(isinstance(event, Shot) for event in events),
            }
        )
    means = {key: fmean(row[key] for row in rows) for key in rows[0]}
    title = f"{seats} `bot`s, {tiles}, length {length}; {games} games: rolled twice"
    if has_target:
        at_least(title, means.pop("rolled twice"), 90, "%")
    else:
        figure(title, means.pop("rolled twice"), "%")
    for key, mean in means.items():
        figure(f"  {key}", mean)
    for size in SIZES:
        figure(f"  finishes by car {size}", 100 * sizes[size] / max(sizes.total(), 1), "%")


def leading_with(order: str) -> Bot:
    """`bot`, but its cars leave the start area in a fixed order of sizes, so the first gets the best die."""

    def bot(game: Road, view: RoadView, random: Random) -> Action:
        action, vehicles = BOT(game, view, random), view.table.vehicles
        if not (isinstance(action, Assign) and vehicles[action.car].at == START_AREA):
            return action
        waiting = [car for car in cars_of(view.table.turn.seat) if vehicles[car].at == START_AREA]
        return Assign(min(waiting, key=lambda car: order.index(vehicles[car].size)), action.die)

    return bot


def speed(games: int) -> None:
    start = time.process_time()
    events = (event for match in played([BOT] * 4, games) for event in match.events())
    commands = Counter(event.command for event in events if isinstance(event, Commanded))
    at_least(f"four `bot`s, {games} games, by CPU time", games / (time.process_time() - start), 5, "games/s")
    for command in COMMAND_DICE:
        figure(f"  uses of {command} a game", commands[command] / games)


def strength(kind: str, rivals: list[str], games: int, least: float | None = None, bot: Bot | None = None) -> None:
    """The dice choose who starts, so no seat has an advantage."""
    bots = [bot or BOX.bots[kind], *(BOX.bots[rival] for rival in rivals)]
    wins = (match.state.table.outcome.winner == 0 for match in played(bots, games))
    win_rate(f"`{kind}` against {', '.join(rivals)}; {games} games", wins, least)


def careful(game: Road, view: RoadView, random: Random) -> Action:
    """Random, but for a fatal step. `random` itself soon loses its cars, and so sees little of the game."""
    while True:
        action = random_bot(game, view, random)
        if not (isinstance(action, Drive) and queries.is_fatal(view.table, action.to)):
            return action


def soak(what: str, bot: Bot, games: int) -> None:
    """Every state is checked for a lost token and an impossible position. An error stops the run, and a chain
    that failed to end would keep it from finishing. The games take each mix of seats, options and tiles in turn."""
    faulty = called = actions = longest = 0
    for seed in range(FIRST_SEED, FIRST_SEED + games):
        seats = 2 + seed % 3
        options = {
            "start": 1 + seed // 3 % 2,
            "hazards": ("once", "published")[seed // 6 % 2],
            "choppers": ("all", "published")[seed // 12 % 2],
            "length": ("published", 3, 5, 12)[seed // 24 % 4],
        }
        game = BOX.set_up(["random"] * seats, ("interstate", "wasteland")[seed // 96 % 2], options)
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
    for seats in Road.seat_counts:
        shape(seats, 1000 // share, has_target=True)
    for tiles, length in (("interstate", "published"), ("wasteland", 5), ("wasteland", "published")):
        shape(4, 400 // share, tiles, length)
    shape(2, 400 // share, "wasteland")
    for order in ("SML", "LMS"):
        strength(f"bot leading with {order[0]}", ["bot"] * 3, 1000 // share, bot=leading_with(order))
    speed(200 // share)
    strength("bot", ["random"] * 2, 400 // share, 85)
    strength("easy", ["random"] * 2, 400 // share)
    strength("bot", ["easy"] * 3, 400 // share)
    expert_strength(BOX, "interstate", 400 // share, least=45)
    soak("random ones", random_bot, 2000 // share)
    soak("with no fatal step", careful, 500 // share)
