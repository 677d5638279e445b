"""The robot race: how fast and how strong its bots are, how fair its starts, and a soak of whole games.

python bench/robots.py [--quick] [speed] [strength] [soak] [fairness]
"""

import argparse
import time
from collections import Counter

from targets import at_least, at_most, figure

from auriga.core.bots import act_for_bot, ask, play_out
from auriga.core.errors import AurigaError
from auriga.core.match import Match
from auriga.games.robots.actions import Program
from auriga.games.robots.box import BOX

COURSES = BOX.rules.board_format.shipped()


def race(kinds, course, seed):
    return play_out(Match(BOX.set_up(kinds, course), seed), [BOX.bots[kind] for kind in kinds])


def speed(share):
    """By CPU time, so that a busy machine does not count. The first game pays for the course's tables."""
    games, thoughts = round(50 * share), []
    game, began = BOX.set_up(["bot"] * 4), time.process_time()
    for seed in range(games):
        match = Match(game, seed)
        while match.to_act:
            seat, asked = match.to_act[0], time.process_time()
            action = ask(BOX.bots["bot"], match, seat)
            if isinstance(action, Program):
                thoughts.append(1000 * (time.process_time() - asked))
            act_for_bot(match, seat, action)
    at_least(f"four-bot games a second on {COURSES[0]} ({games} games)", games / (time.process_time() - began), 2)
    at_most(f"a bot's program, mean of {len(thoughts)}", sum(thoughts) / len(thoughts), 50, "ms")
    at_most("a bot's program, slowest", max(thoughts), 50, "ms")


def wins(kind, rivals, games):
    """The share of games won, in per cent, taking every seat and course in turn."""
    won = 0
    for seed in range(games):
        seat = seed // len(COURSES) % (len(rivals) + 1)
        won += race([*rivals[:seat], kind, *rivals[seat:]], COURSES[seed % len(COURSES)], seed).outcome.winner == seat
    return 100 * won / games


def strength(share):
    games = round(240 * share)
    at_least(f"bot against three randoms ({games} games)", wins("bot", ["random"] * 3, games), 90, "%")
    for kind, rival in (("easy", "random"), ("bot", "easy"), ("expert", "bot")):
        at_least(f"{kind} against {rival} ({games} games)", wins(kind, [rival], games), 50, "%")


def soak(share):
    """Every course and player count. One game in four mixes in bots that play at random, to stir up rare rules."""
    games, tally = round(1000 * share), Counter()
    for seed in range(games):
        mixed = seed // 30 % 4 == 1
        kinds = (["bot", "random", "easy"] * 2 if mixed else ["bot"] * 6)[: 2 + seed % 5]
        try:
            match = race(kinds, COURSES[seed % len(COURSES)], seed)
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
    games = round(300 * share)
    for course in COURSES:
        matches = (race(["bot"] * 6, course, seed) for seed in range(games))
        places = Counter(m.game.starting_order(m.state).index(m.outcome.winner) for m in matches)
        counts = [places[place] for place in range(6)]
        figure(f"{course}: wins by start {counts}; the best start's share", 100 * max(counts) / games, "%")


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
