"""A lone chariot's time: the rounds before its last, and the share of its last move that took it to the line."""

from itertools import pairwise

from auriga.core.match import Match
from auriga.games.chariots.events import Moved
from auriga.geometry.arena.line import finish_line
from auriga.geometry.path import Path

_PARTS = 100


def time_of(match: Match) -> float | None:
    moves = [event for event in match.events() if isinstance(event, Moved)]
    if not (match.state.finishers and moves):
        return None
    game, last = match.game, moves[-1]
    path, line = Path.of(game.templates, last.start, last.move), finish_line(game.board)
    poses = (path.pose_at(part / _PARTS) for part in range(_PARTS + 1))
    parts = next((part for part, ends in enumerate(pairwise(poses), 1) if line.crossings(ends) > 0), _PARTS)
    return round(game.round(match.state) - 1 + parts / _PARTS, 2)
