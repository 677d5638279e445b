"""How each kart track races: which lanes are used, which features are met, and whether hits are traded.

python bench/karts_tracks.py [--races N | --quick] [--first-seed N] [TRACK ...]
"""

import argparse
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import pairwise
from random import Random
from typing import Any

from auriga.core.bots import Bot, play_out
from auriga.core.match import Match
from auriga.core.values import Action
from auriga.games.karts import events
from auriga.games.karts.actions import Drive
from auriga.games.karts.board.circuit import Circuit
from auriga.games.karts.board.file import TRACKS
from auriga.games.karts.board.pieces import HOLE, JUMP, LANDING, LANES, ROCK, VERGE, Cell
from auriga.games.karts.box import BOX
from auriga.games.karts.game import Karts
from auriga.games.karts.rules import choices, tasks
from auriga.games.karts.rules.routes import Route
from auriga.games.karts.state import Checkpoint, KartsView

FIRST_SEED = 1_000_000
"""The tracks were tuned on seeds below 200."""
_RETURN_ROUNDS = 2
"""A hit is returned if its victim hits the attacker within so many rounds."""
FEATURES = ("cards drawn", "boosts", "skids", "jumps cleared", "swerves round rocks", "swerves round tyres")

Tally = Counter[object]


@dataclass(frozen=True)
class OneLane:
    """A `bot` that does not choose its lane: it keeps to one, except to stay out of oil and holes."""

    lane: int

    def __call__(self, game: Karts, view: KartsView, random: Random) -> Action:
        if not isinstance(view.question, tasks.Steering):
            return BOX.bots["bot"](game, view, random)

        def preference(route: Route) -> tuple[object, ...]:
            is_safe, progress = route.ending in ("road", "flag"), game.circuit.progress[route.end]
            return is_safe, -abs(route.end.lane - self.lane), route.crosses_finish, progress, route.questions

        routes = choices.open_routes(game.move_limits(view, view.question), view.race)
        return Drive(max(routes, key=preference).steps)


def races(track: str, bots: list[Bot], seeds: range) -> Iterator[Match]:
    game = BOX.set_up(["bot"] * len(bots), track, {"edition": "second"})
    return (play_out(Match(game, seed), bots) for seed in seeds)


def tally(match: Match) -> Tally:
    """What happened in one race."""
    circuit: Circuit = match.game.circuit  # type: ignore[attr-defined]
    found: Tally = Counter(rounds=match.game.round(match.state))
    last_hit: dict[tuple[int, int], int] = {}
    restarts: set[tuple[int, Checkpoint]] = set()
    for before, step in pairwise(match.steps):
        attacker = before.state.race.turn
        for event in step.events:
            found.update(_counted(circuit, event))
            if isinstance(event, events.Hit) and event.seat != attacker:
                found["hits returned"] += step.round - last_hit.get((event.seat, attacker), -99) <= _RETURN_ROUNDS
                last_hit[attacker, event.seat] = step.round
            if isinstance(event, events.Placed) and event.why in ("hit", "fall"):
                restart = event.seat, step.state.race.karts[event.seat].checkpoint
                found["repeated restarts"] += restart in restarts
                restarts.add(restart)
    return found


def _counted(circuit: Circuit, event: Any) -> Iterator[object]:
    match event:
        case events.Moved(path=path, last=last):
            if last:
                yield from ("moves", ("lane", path[-1].lane))
            for left, entered in pairwise(path):
                yield from _crossed(circuit, left, entered)
            if circuit.terrain[path[-1]] == HOLE:
                yield "jumps short"
        case events.Drew():
            yield "cards drawn"
        case events.Boosted():
            yield "boosts"
        case events.Skidded():
            yield "skids"
        case events.Hit():
            yield "hits"


def _crossed(circuit: Circuit, left: Cell, entered: Cell) -> Iterator[object]:
    piece = circuit.pieces[entered.piece]
    if piece.turn and entered.row == 1:
        yield from ("curves", ("band", piece.length(entered.lane)))
    if (circuit.terrain[left], circuit.terrain[entered]) == (HOLE, LANDING):
        yield "jumps cleared"
    if (ahead := circuit.terrain[circuit.ahead[left]]) in (ROCK, VERGE):
        yield "swerves round rocks" if ahead == ROCK else "swerves round tyres"
    if entered.row == 1 and any(JUMP in row for row in piece.drawing):
        yield "jump pieces"


def _per_cent(part: float, whole: float) -> str:
    return f"{100 * part / whole:.0f}%" if whole else "none"


def _wins_of_first_seat(matches: Iterable[Match]) -> float:
    wins = [match.state.race.winner == 0 for match in matches]
    return sum(wins) / len(wins)


def field_figures(track: str, seeds: range) -> dict[str, str]:
    """Of races between four `bot`s."""
    tallies = [tally(match) for match in races(track, [BOX.bots["bot"]] * 4, seeds)]
    total: Tally = sum(tallies, Counter())
    figures = {
        "rounds": f"{total['rounds'] / len(seeds):.1f}",
        "moves ending in lanes 1 to 5, %": " ".join(f"{100 * total['lane', n] / total['moves']:.0f}" for n in LANES),
        "curves in the inner, middle, outer band, %": " ".join(
            f"{100 * total['band', rows] / total['curves']:.0f}" for rows in (2, 4, 6)
        ),
        "pieces with a ramp that are jumped": _per_cent(
            total["jumps cleared"] + total["jumps short"], total["jump pieces"]
        ),
    }
    for name in (*FEATURES, "jumps short", "hits", "hits returned", "repeated restarts"):
        races_with_one = sum(each[name] > 0 for each in tallies)
        figures[name] = f"{total[name] / len(seeds):.1f} ({_per_cent(races_with_one, len(seeds))})"
    return figures


def lane_figures(track: str, seeds: range) -> dict[str, str]:
    """What choosing a lane is worth. An equal would win 25%."""
    rivals = [BOX.bots["bot"]] * 3
    wins = {lane: _wins_of_first_seat(races(track, [OneLane(lane), *rivals], seeds)) for lane in (1, 3, 5)}
    return {"wins by keeping to lane 1, 3, 5, %": " ".join(f"{100 * share:.0f}" for share in wins.values())}


def print_table(title: str, columns: dict[str, dict[str, str]]) -> None:
    print(f"\n| {title} | " + " | ".join(f"`{track}`" for track in columns) + " |")
    print("|---" * (len(columns) + 1) + "|")
    for row in next(iter(columns.values())):
        print(
            f"| {row[0].upper() + row[1:]} | " + " | ".join(column[row] for column in columns.values()) + " |",
            flush=True,
        )


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("tracks", nargs="*", default=TRACKS.shipped())
    parser.add_argument("--races", type=int, default=400)
    parser.add_argument("--quick", dest="races", action="store_const", const=20)
    parser.add_argument("--first-seed", type=int, default=FIRST_SEED)
    arguments = parser.parse_args()
    seeds = range(arguments.first_seed, arguments.first_seed + arguments.races)
    print_table("Four `bot`s", {track: field_figures(track, seeds) for track in arguments.tracks})
    print_table("Against three `bot`s", {track: lane_figures(track, seeds) for track in arguments.tracks})
