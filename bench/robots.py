"""The robot race: how fast and how strong its bots are, how fair its starts, and a soak of whole games.

python bench/robots.py [--quick] [speed] [strength] [soak] [fairness]
"""

import argparse
import time
from collections import Counter
from statistics import fmean

from races import race, win_rate
from targets import at_least, at_most, figure

from auriga.core.bots import act_for_bot, ask
from auriga.core.errors import AurigaError
from auriga.core.match import Match
from auriga.core.values import put
from auriga.games.robots.actions import Program
from auriga.games.robots.box import BOX
from auriga.lab.design import Design
from auriga.lab.general import Outcomes
from auriga.lab.pool import Pool
from auriga.lab.report import Report
from auriga.lab.report import race as run_races
from auriga.lab.stats import ALPHA

COURSES = BOX.rules.board_format.shipped()


def thoughts(course, games):
    """The milliseconds of each program in some four-bot games."""
    game, times = BOX.set_up(["bot"] * 4, course), []
    for seed in range(games):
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
    games, began = round(100 * share), time.process_time()
    times = thoughts(COURSES[0], games)
    at_least(f"four-bot games a second on {COURSES[0]} ({games} games)", games / (time.process_time() - began), 2)
    times += [each for course in COURSES[1:] for each in thoughts(course, max(1, games // 10))]
    at_most(f"a bot's program, mean of {len(times)} on all courses", fmean(times), 50, "ms")
    figure("  those that took over 50 ms", sum(each > 50 for each in times))
    at_most("  the slowest", max(times), 50, "ms")


def wins(kind, rival, games):
    """Against three rivals, taking every seat and course in turn."""
    for seed in range(games):
        seat = seed // len(COURSES) % 4
        game = BOX.set_up(put((rival,) * 4, seat, kind), COURSES[seed % len(COURSES)])
        yield race(BOX, game, seed).outcome.winner == seat


def strength(share):
    """A bot no better than its rivals would win 25%."""
    for kind, rival in (("bot", "random"), ("easy", "random"), ("bot", "easy"), ("expert", "bot")):
        games = round((60 if kind == "expert" else 240) * share)
        least = 90 if (kind, rival) == ("bot", "random") else None
        win_rate(f"{kind} against three {rival}s ({games} games)", wins(kind, rival, games), least)


def soak(share):
    """Every course and player count. One game in four mixes in bots that play at random, to stir up rare rules."""
    games, tally = round(1000 * share), Counter()
    for seed in range(games):
        mixed = seed // 30 % 4 == 1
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
    games = round(300 * share)
    for course in COURSES:
        report = Report(Design.of(BOX.set_up(["bot"] * 6, course)))
        with Pool(jobs=1) as pool:
            run_races([report], range(1, games + 1), pool)
        starts = report.topic(Outcomes).wins
        shares = " ".join(f"{100 * start.value:.0f}" for start in starts)
        unfair = sum(start.p_value_two_sided(1 / len(starts)) < ALPHA / len(starts) for start in starts)
        at_most(f"{course}: per cent of wins {shares}; unfair starts", unfair, 0)


if __name__ == "__main__":
    parts = {part.__name__: part for part in (speed, strength, soak, fairness)}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", help=", ".join(parts))
    parser.add_argument("--quick", action="store_true", help="a small sample")
    arguments = parser.parse_args()
    if unknown := set(arguments.parts) - set(parts):
        parser.error(f"there is no part {', '.join(unknown)}")
    for name in arguments.parts or parts:
        parts[name](0.04 if arguments.quick else 1)
