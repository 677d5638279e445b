"""The chariot bots' targets: how well they drive, alone and in a field, and how long they think.

python bench/chariots.py [--quick]    on one core; the whole run takes about ten minutes
"""

import statistics
import sys
import time
from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from targets import at_least, at_most, figure

from auriga.core.bots import act_for_bot, ask
from auriga.core.game import team_seats
from auriga.core.match import Match
from auriga.core.values import type_of
from auriga.games.chariots.box import BOX
from auriga.games.chariots.game import Chariots
from auriga.geometry.arena.file import ARENA_FORMAT
from auriga.geometry.arena.model import Arena, Spina, Table
from auriga.lab.stats import Rate

LONE_TARGETS = {
    "bot": {"minimus": 19, "standard": 25},
    "expert": {"minimus": 18, "standard": 24, "maximus": 19},
}
UNSEEN = (
    Arena("oval", 3, Table(1800, 900, 450), Spina(60, (900,))),
    Arena("long", 2, Table(3000, 600), Spina(30, (2300,))),
    Arena("round", 3, Table(1200, 1200, 600), Spina(120, ())),
)


class Race(NamedTuple):
    match: Match
    kinds: Sequence[str]
    """By seat."""
    seconds: dict[str, list[float]]
    """The processor time of each decision, by kind of bot."""

    @property
    def counts(self) -> Counter[str]:
        return Counter(map(type_of, self.match.events()))


def race(arena: Arena, places: Sequence[str], seed: int = 0) -> Race:
    """A race with a kind of bot in each starting place."""
    match = Match(Chariots(arena, team_seats(["bot"] * len(places))), seed)
    kinds = [places[match.state.grid.index(seat)] for seat in range(len(places))]
    seconds: dict[str, list[float]] = {kind: [] for kind in kinds}
    while match.to_act:
        seat, start = match.to_act[0], time.process_time()
        action = ask(BOX.bots[kinds[seat]], match, seat)
        seconds[kinds[seat]].append(time.process_time() - start)
        act_for_bot(match, seat, action)
    return Race(match, kinds, seconds)


def alone(arenas: Sequence[Arena]) -> None:
    for kind in ("easy", "bot", "expert"):
        for arena in arenas:
            run, what = race(arena, [kind]), f"{kind} alone on {arena.name}"
            what += f" ({run.counts['crash']} crashes)"
            if target := LONE_TARGETS.get(kind, {}).get(arena.name):
                at_most(what, run.match.state.round, target, "rounds")
            else:
                figure(what, run.match.state.round, "rounds")


def field(arena: Arena, size: int, count: int) -> None:
    runs = [race(arena, ["bot"] * size, seed) for seed in range(count)]
    counts, what = sum((run.counts for run in runs), Counter[str]()), f"{size} bots on {arena.name}, {count} races"
    finished = sum(run.match.outcome is not None and run.match.outcome.ended == "finish" for run in runs)
    at_least(f"{what}: end over the line", 100 * finished / count, 99, "%")
    at_most(f"{what}: moves that bump", 100 * counts["bump"] / counts["move"], 10, "%")
    thinking = sum(sum(run.seconds["bot"]) for run in runs)
    at_most(f"{what}: thinking, a turn", 1000 * thinking / counts["move"], 3, "ms")
    figure(f"{what}: rounds", statistics.mean(run.match.state.round for run in runs))


def contest(arena: Arena, kind: str, rival: str, count: int) -> list[float]:
    """One bot against three of another kind, in each starting place in turn. Gives its decisions' times."""
    wins, seconds = Rate(), []
    for seed in range(count):
        run = race(arena, [kind if place == seed % 4 else rival for place in range(4)], seed)
        wins.add(run.match.outcome is not None and run.match.outcome.winner == run.kinds.index(kind))
        seconds += run.seconds[kind]
    _rate, low, high = wins.estimate
    what = f"{kind} beats 3 × {rival} on {arena.name}, {count} races ({low:.0%} to {high:.0%})"
    at_least(what, 100 * wins.value, 50, "%")
    return seconds


def main(is_quick: bool) -> None:
    minimus, standard, maximus = shipped = [ARENA_FORMAT.load(name) for name in ("minimus", "standard", "maximus")]
    race(standard, ["expert", "bot", "bot", "easy"])  # Compiling and loading are not thinking.
    alone(shipped if is_quick else [*shipped, *UNSEEN])
    field(standard, 4, 5 if is_quick else 100)
    for arena, count in [(standard, 5)] if is_quick else [(minimus, 50), (standard, 100), (maximus, 50)]:
        field(arena, 8, count)
    contest(standard, "bot", "easy", 8 if is_quick else 100)
    seconds = contest(standard, "expert", "bot", 4 if is_quick else 200)
    figure("expert's decisions: mean", 1000 * statistics.mean(seconds), "ms")
    at_most("expert's decisions: longest", 1000 * max(seconds), 500, "ms")


if __name__ == "__main__":
    main("--quick" in sys.argv[1:])
