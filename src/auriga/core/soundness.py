"""What must hold of a match that was read from a file, whatever the game.

The steps are not played again here: a save must still open after a rule has been corrected.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from itertools import pairwise

from auriga.core import commentary
from auriga.core.errors import BadFile, BadInput
from auriga.core.game import AnyGame
from auriga.core.i18n import _
from auriga.core.match import Match, Step

_NONSENSE = (ArithmeticError, AssertionError, AttributeError, LookupError, RuntimeError, TypeError, ValueError)
"""What a game's code raises on values of the right types that no game can have, such as a car that does not exist."""


class BrokenSequence(BadFile):
    """A save's steps do not follow from each other, as when some were cut out."""


def damaged(where: str, reason: object) -> str:
    return _("{path}: this save is damaged: {reason}", path=where, reason=reason)


@contextmanager
def blaming(key: str) -> Iterator[None]:
    """Report an error in a game's code as a fault of this part of the save."""
    try:
        yield
    except (*_NONSENSE, StopIteration) as error:
        raise BadInput(_("{key}: it does not fit the rest of the game.", key=key)) from error


def check(match: Match) -> None:
    """Raise `BadInput` now for what would fail in the middle of a replay, or on resuming.

    Only the last state is held to the rules: what a rule once got wrong must not keep a game from being resumed.
    """
    game = match.game
    with blaming("state"):
        if faults := game.faults(match.state):
            raise BadInput(" ".join(faults))
        if not all(game.choices(match.view(seat)) for seat in match.to_act):
            raise BadInput(_("the seat whose turn it is has nothing that it can do."))
    for number, step in enumerate(match.steps):
        with blaming(key := f"steps[{number}]"):
            if not _names_only_seats(game, step):
                raise BadInput(_("{key}: there is no such seat.", key=key))
            for event in step.events:
                game.narrate(event)
            commentary.lines(match, number, None)
            if (game.outcome(step.state) is None) != bool(game.to_act(step.state)):
                raise BadInput(_("{key}: the game is both over and not over.", key=key))
    for number, (before, step) in enumerate(pairwise(match.steps), 1):
        if step.seat not in game.to_act(before.state) or step.round != game.round(before.state):
            raise out_of_sequence(number)


def out_of_sequence(number: int) -> BrokenSequence:
    reason = _("{key}: it does not follow from the step before. Steps are missing, or were changed.")
    return BrokenSequence(reason.format(key=f"steps[{number}]"))


def _names_only_seats(game: AnyGame, step: Step) -> bool:
    seats, outcome = list(range(len(game.seats))), game.outcome(step.state)
    named = {*game.to_act(step.state), *(getattr(event, "seat", None) for event in step.events)}
    orders = [game.standings(step.state)]
    if outcome is not None:
        named.add(outcome.winner)
        orders.append(outcome.ranking)
    return named <= {*seats, None} and all(sorted(order) == seats for order in orders)
