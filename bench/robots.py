"""The robot race: how its courses race, how fair their starts are, its bots' speed and strength, and a soak.

python bench/robots.py [--quick] [courses] [fairness] [speed] [strength] [soak]
"""

import argparse
import time
from collections import Counter
from itertools import pairwise
from statistics import fmean

from races import expert_strength, race, win_rate
from targets import at_least, at_most, figure

from auriga.core.bots import act_for_bot, ask
from auriga.core.errors import AurigaError
from auriga.core.match import Match
from auriga.core.values import put
from auriga.games.robots.actions import Program
from auriga.games.robots.box import BOX
from auriga.games.robots.display.ghost import ghost_of
from auriga.games.robots.events import TELLING_EVENTS, Ran, TurnedUp
from auriga.games.robots.rules.cards import PILES
from auriga.lab.design import Design
from auriga.lab.general import Outcomes
from auriga.lab.pool import Pool
from auriga.lab.report import Report
from auriga.lab.report import race as run_races
from auriga.lab.stats import ALPHA

COURSES = BOX.rules.board_format.shipped()
DEFAULT = COURSES[0]
"""The course that people get."""
FIRST_SEED = 100_000
"""Courses and bots were tuned on seeds below 1,000."""
CHOSEN_ON_THOSE = ("tea-break", "high-wire")
"""These layouts were picked for their fairness on the seeds from `FIRST_SEED`, so it is measured on later ones."""


def seeds(games, first=FIRST_SEED):
    return range(first, first + games)


def tally_of(match):
    """What one game counts."""
    game, tally = match.game, Counter()
    for before, step in pairwise(match.steps):
        if isinstance(step.action, Program):
            tally["programs"] += 1
            tally["programs that fall"] += ghost_of(
                game.floor, game.view(before.state, step.seat), step.action.cards
            ).fell
        for event in step.events:
            tally[TELLING_EVENTS.get(type(event))] += 1
            tally["Damage cards run"] += isinstance(event, Ran | TurnedUp) and event.card in PILES
    return tally


def shape(course, seats, games):
    """How games between `bot`s go."""
    game, rounds, winners, tally = BOX.set_up(["bot"] * seats, course), [], Counter(), Counter()
    for seed in seeds(games):
        match = race(BOX, game, seed)
        rounds.append(game.round(match.state))
        winners[match.outcome.winner] += 1
        tally += tally_of(match)
    figure(f"{course}, {seats} bots, {games} games: rounds", fmean(rounds))
    figure("  games of 6 to 10 rounds", 100 * fmean(6 <= each <= 10 for each in rounds), "%")
    for what in ("Damage taken", "Damage cards run", "Upgrades bought", "Upgrades used", "Falls"):
        figure(f"  {what.lower()}", tally[what] / games, "a game")
    figure("  programs that would fall with no rival near", 100 * tally["programs that fall"] / tally["programs"], "%")
    print("  wins by seat, %:", *(round(100 * winners[seat] / games) for seat in range(seats)))


def courses(share):
    for seats, games in ((4, 300), (2, 100), (3, 100), (5, 100), (6, 100)):
        shape(DEFAULT, seats, round(games * share))
    for course in COURSES[1:]:
        shape(course, 4, round(60 * share))


def thoughts(course, games):
    """The milliseconds of each program in some four-bot games."""
    game, times = BOX.set_up(["bot"] * 4, course), []
    for seed in seeds(games):
        match = Match(game, seed)
        while match.to_act:
            seat, asked = match.to_act[0], time.process_time()
            action = ask(BOX.bots["bot"], match, seat)
            if isinstance(action, Program):
                times.append(1000 * (time.process_time() - asked))
            act_for_bot(match, seat, action)
    return times


def speed(share):
    """By CPU time, so that a busy machine does not count. Each course's first game pays for its tables."""
    games, began = round(50 * share), time.process_time()
    times = thoughts(DEFAULT, games)
    at_least(f"four-bot games a second on {DEFAULT} ({games} games)", games / (time.process_time() - began), 2)
    times += [each for course in COURSES[1:] for each in thoughts(course, max(1, games // 10))]
    at_most(f"a bot's program, mean of {len(times)} on all courses", fmean(times), 50, "ms")
    figure("  those that took over 50 ms", sum(each > 50 for each in times))
    at_most("  the slowest", max(times), 50, "ms")


def wins(kind, rival, games):
    """Against three rivals on the default course, taking every seat in turn."""
    for seed in seeds(games):
        seat = seed % 4
        game = BOX.set_up(put((rival,) * 4, seat, kind), DEFAULT)
        yield race(BOX, game, seed).outcome.winner == seat


def strength(share):
    """A bot no better than its rivals would win 25%."""
    for kind, rival in (("bot", "random"), ("easy", "random"), ("bot", "easy")):
        games = round(100 * share)
        least = 90 if (kind, rival) == ("bot", "random") else None
        win_rate(f"{kind} against three {rival}s ({games} games)", wins(kind, rival, games), least)
    expert_strength(BOX, DEFAULT, round(400 * share), least=45)


def soak(share):
    """Every course and player count. One game in four mixes in bots that play at random, to stir up rare rules."""
    games, tally = round(240 * share), Counter()
    for seed in seeds(games):
        mixed = seed // (5 * len(COURSES)) % 4 == 1
        kinds = (["bot", "random", "easy"] * 2 if mixed else ["bot"] * 6)[: 2 + seed % 5]
        try:
            match = race(BOX, BOX.set_up(kinds, COURSES[seed % len(COURSES)]), seed)
        except AurigaError as error:
            print(error)
            tally["errors"] += 1
            continue
        tally["faulty"] += any(match.game.faults(step.state) for step in match.steps)
        tally["won"] += match.outcome.winner is not None
    at_most(f"errors in {games} games", tally["errors"], 0)
    at_most("games with a card lost, or two robots on a square", tally["faulty"], 0)
    at_least("games that end with a winner", 100 * tally["won"] / games, 99, "%")


def fairness(share):
    """The lab's races, as `auriga arena test COURSE --seats 6` runs them, and its own test for an unfair start."""
    for course in COURSES:
        games = round((300 if course == DEFAULT else 120) * share)
        report = Report(Design.of(BOX.set_up(["bot"] * 6, course)))
        with Pool(jobs=1) as pool:
            run_races([report], seeds(games, 2 * FIRST_SEED if course in CHOSEN_ON_THOSE else FIRST_SEED), pool)
        starts = report.topic(Outcomes).wins
        shares = " ".join(f"{100 * start.value:.0f}" for start in starts)
        unfair = sum(start.p_value_two_sided(1 / len(starts)) < ALPHA / len(starts) for start in starts)
        at_most(f"{course}, {games} races: per cent of wins {shares}; unfair starts", unfair, 0)


if __name__ == "__main__":
    parts = {part.__name__: part for part in (courses, fairness, speed, strength, soak)}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", help=", ".join(parts))
    parser.add_argument("--quick", action="store_true", help="a small sample")
    arguments = parser.parse_args()
    if unknown := set(arguments.parts) - set(parts):
        parser.error(f"there is no part {', '.join(unknown)}")
    for name in arguments.parts or parts:
        parts[name](0.04 if arguments.quick else 1)
