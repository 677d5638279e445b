"""Bots on arenas that they have never seen, and the cost of preparing one.

python -m bench.any_arena [--quick] [--seed N] [--races N]    on one core; the whole run takes about twenty minutes
"""

import cmath
import math
import multiprocessing
import resource
import statistics
import sys
import time
from collections import Counter
from dataclasses import replace as with_fields
from itertools import islice

import click

from auriga.core.bots import ask, play_out
from auriga.core.files.formats import Source
from auriga.core.game import team_seats
from auriga.core.match import Match
from auriga.core.values import replace, type_of
from auriga.games.chariots.board.file import arena_text
from auriga.games.chariots.bots.levels import EXPERT, StyledBot
from auriga.games.chariots.bots.style import Beam, Resolution
from auriga.games.chariots.box import BOX
from auriga.games.chariots.game import Chariots
from auriga.geometry.arena.file import ARENA_FORMAT
from auriga.geometry.arena.model import MOST_CORNERS, MOST_OBSTACLES, Arena, Obstacle, Spina, Table
from auriga.geometry.survey.survey import Survey
from bench.arenas import generated, wavy
from bench.targets import at_least, at_most, figure

WIDE = StyledBot(with_fields(EXPERT, lone_beam=Beam(50, 600, 200, cell=25), resolution=Resolution(2, 3)))
"""A slow search to judge the expert by: to the finish, with finer moves and a beam that is seven times as wide."""


def raced(arena: Arena, bots: list, seed: int = 0) -> Match:
    return play_out(Match(Chariots(arena, team_seats(["bot"] * len(bots))), seed), bots)


def drive(arena: Arena, races: int, seed: int, is_judged: bool) -> None:
    matches = [raced(arena, [BOX.bots["bot"]] * 4, seed + number) for number in range(races)]
    finished = sum(match.outcome.ended == "finish" for match in matches)
    counts = Counter(type_of(event) for match in matches for event in match.events())
    at_least(f"{arena.name}: of {races} races of 4 bots, end over the line", 100 * finished / races, 95, "%")
    figure("  rounds", statistics.mean(match.state.round for match in matches))
    figure("  crashes a race", counts["crash"] / races)
    figure("  expert alone", expert := raced(arena, [BOX.bots["expert"]]).state.round, "rounds")
    if is_judged:
        at_most("  more than the wide search", expert - raced(arena, [WIDE]).state.round, 1, "rounds")


def largest(rounding: float) -> Arena:
    """At every limit: nearly 50 m across, with all the corners there may be in jagged walls, and all the obstacles."""
    arena = wavy(MOST_CORNERS, scale=16, teeth=60)
    table, spina = ([(x, y, rounding) for x, y, _radius in part.outline] for part in (arena.table, arena.spina))
    turns = [2 * math.pi * n / MOST_OBSTACLES for n in range(MOST_OBSTACLES)]
    spots = [cmath.rect(16 * (900 + 130 * (n % 4) + 170 * math.cos(3 * turn)), turn) for n, turn in enumerate(turns)]
    obstacles = tuple(Obstacle((round(spot.real), round(spot.imag)), 200) for spot in spots)
    return replace(arena, table=Table.outlined(table), spina=Spina.outlined(spina), obstacles=obstacles)


def prepare(text: str) -> tuple[float, float]:
    """The CPU seconds from a file's text to its survey and a bot's first plan, and the process's peak megabytes.

    A small arena goes first, so that loading the compiled code is not counted.
    """
    for each in (arena_text(wavy(60)), text):
        start, arena = time.process_time(), ARENA_FORMAT.read(Source(each, "new.toml")).checked()
        match = Match(Chariots(arena, team_seats(["bot"] * 4)), 0)
        ask(BOX.bots["bot"], match, 0)
        Survey(arena, match.game.templates, 4).checks()
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10)
    return time.process_time() - start, peak


def preparation(what: str, arena: Arena, most_seconds: float) -> None:
    with multiprocessing.get_context("spawn").Pool(1) as pool:
        seconds, megabytes = pool.apply(prepare, [arena_text(arena)])
    at_most(f"preparing {what}", seconds, most_seconds, "s")
    at_most("  peak memory", megabytes, 1000, "MB")


@click.command(help=__doc__)
@click.option("--seed", default=1, help="For the generated arenas and the races.")
@click.option("--races", default=100, help="On each arena.")
@click.option("--quick", is_flag=True)
def main(seed: int, races: int, quick: bool) -> None:
    unseen = list(islice(generated(seed), 2 if quick else 12))
    for arena in [*map(ARENA_FORMAT.load, ARENA_FORMAT.shipped()), *unseen]:
        drive(arena, 3 if quick else races, 1000 * seed, is_judged=not quick)
    preparation("a maze of 3 m", unseen[0], 2)
    preparation("a winding lane of 3 m and 2,000 corners", wavy(2000), 2)
    if not quick:
        preparation("the same with 10,000 corners", wavy(MOST_CORNERS), 2)
        preparation("the same with 10,000 corners, jagged", wavy(MOST_CORNERS, teeth=3), 2)
        preparation("the largest arena, with sharp corners", largest(0), 20)
        preparation("the largest arena, with every corner rounded", largest(4), 20)


if __name__ == "__main__":
    main()
