"""Playing races between bots, and printing how often one of them wins."""

from collections.abc import Iterable, Iterator, Sequence

from targets import at_least, figure

from auriga.core.bots import play_out
from auriga.core.game import AnyGame
from auriga.core.match import Match
from auriga.games.box import Box
from auriga.lab.stats import Rate


def race(box: Box, game: AnyGame, seed: int) -> Match:
    """Played to its end by the bots that its seats name."""
    return play_out(Match(game, seed), [box.bots[seat.kind] for seat in game.seats])


def races(box: Box, kinds: Sequence[str], games: int, board: str | None = None) -> Iterator[Match]:
    """The same seats on the same board, with the seeds from 0 up."""
    game = box.set_up(kinds, board)
    return (race(box, game, seed) for seed in range(games))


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
