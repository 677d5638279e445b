"""Playing races between bots, and printing how often one of them wins."""

import time
from collections.abc import Iterable, Iterator, Sequence
from random import Random

from targets import at_least, at_most, figure

from auriga.core.bots import play_out
from auriga.core.game import AnyGame
from auriga.core.match import Match
from auriga.core.values import Action, View, put
from auriga.games.box import Box
from auriga.lab.stats import Rate

EXPERT_SEED = 3_000_000
"""The experts' games start here, far from any seed on which one was tuned."""


def race(box: Box, game: AnyGame, seed: int) -> Match:
    """Played to its end by the bots that its seats name."""
    return play_out(Match(game, seed), [box.bots[seat.kind] for seat in game.seats])


def races(box: Box, kinds: Sequence[str], seeds: range, board: str | None = None) -> Iterator[Match]:
    """The same seats on the same board, once for each seed."""
    game = box.set_up(kinds, board)
    return (race(box, game, seed) for seed in seeds)


def win_rate(what: str, wins: Iterable[bool], least: float | None = None) -> None:
    """Print the share of races won, and its interval. `least` is the target in per cent, if there is one."""
    rate = Rate()
    for is_won in wins:
        rate.add(is_won)
    share, low, high = (100 * each for each in rate.estimate)
    if least is None:
        figure(what, share, "%")
    else:
        at_least(what, share, least, "%")
    figure("  its 95% interval, from", low, "%")
    figure("  to", high, "%")


def expert_strength(box: Box, board: str, games: int, least: float) -> None:
    """Against three `bot`s in the second edition, taking every seat in turn; and how long it thinks, by CPU time."""
    game, seconds = box.set_up(["bot"] * 4, board, box.for_people(None)), []

    def timed(game: AnyGame, view: View, random: Random) -> Action:
        asked = time.process_time()
        action = box.bots["expert"](game, view, random)
        seconds.append(time.process_time() - asked)
        return action

    def wins(seed: int) -> bool:
        seat = seed % 4
        outcome = play_out(Match(game, seed), put((box.bots["bot"],) * 4, seat, timed)).outcome
        return outcome is not None and outcome.winner == seat

    seeds = range(EXPERT_SEED, EXPERT_SEED + games)
    win_rate(f"`expert` against three `bot`s, {games} games on {board}", map(wins, seeds), least)
    at_most("  its slowest decision", max(seconds), 1, "s")
