"""A copy of a match, cut short and with other people in its seats."""

from collections.abc import Collection

from auriga.core.errors import BadInput
from auriga.core.game import HUMAN, Seat
from auriga.core.i18n import _
from auriga.core.match import Match
from auriga.core.values import replace
from auriga.core.verify import disagreement


def taken_over(match: Match, actions: int, people: Collection[int]) -> Match:
    """It keeps the seed, so that its save verifies. Raises `BadInput` if the race so far needed other people."""

    def seated(number: int, seat: Seat) -> Seat:
        return replace(seat, kind=HUMAN if number in people else "bot" if seat.is_human else seat.kind)

    game, steps = match.game, match.steps[: actions + 1]
    seats = [seated(number, seat) for number, seat in enumerate(game.seats)]
    copy = Match(type(game)(game.board, seats, game.options, game.templates), match.seed, steps)
    has_lost_people = any(old.is_human and not new.is_human for old, new in zip(game.seats, seats, strict=True))
    if has_lost_people and disagreement(copy) and not disagreement(Match(game, match.seed, steps)):
        raise BadInput(_("By now the race was going on only for its people. Keep them in it, or go further back."))
    return copy
