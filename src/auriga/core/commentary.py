"""A match in words."""

from collections.abc import Iterator

from auriga.core.game import AnyGame, Outcome
from auriga.core.i18n import _
from auriga.core.match import Match


def lines(match: Match, number: int, seat: int | None) -> list[str]:
    """What a seat saw of the step with this number."""
    before = match.game.view(match.steps[max(number - 1, 0)].state, seat)
    return match.game.narrate_step(before, match.steps[number].seen_by(seat))


def verdict(game: AnyGame, outcome: Outcome) -> str:
    """How a game ended, in a sentence."""
    if outcome.winner is None:
        if outcome.ended == "limit":
            return _("The round limit is reached, and nobody wins.")
        return _("Nobody is left running, and nobody wins.")
    name = game.seats[outcome.winner].name
    if outcome.ended == "last_running":
        return _("{name} is the last one running, and wins!", name=name)
    return _("{name} wins!", name=name)


def ordinal(place: int) -> str:
    """A place in a race, which has at most twenty.

    >>> ordinal(2), ordinal(8)
    ('2nd', '8th')
    """
    return {1: _("1st"), 2: _("2nd"), 3: _("3rd")}.get(place) or _("{place}th", place=place)


def transcript(match: Match) -> Iterator[str]:
    """The whole match as a spectator saw it, round by round."""
    game, round_shown = match.game, 0
    yield _("{game} on {board}, seed {seed}", game=_(game.title), board=game.board_name, seed=match.seed)
    yield ", ".join(f"{seat.name} ({seat.kind})" for seat in game.seats)
    for number, step in enumerate(match.steps):
        if step.action is not None and step.round != round_shown:
            round_shown = step.round
            yield from ("", _("Round {number}", number=step.round))
        yield from (f"  {line}" for line in lines(match, number, None))
    yield ""
    if (outcome := match.outcome) is None:
        yield _("The game is not over.")
    else:
        yield verdict(game, outcome)
        yield from (f"  {place}. {game.seats[seat].name}" for place, seat in enumerate(outcome.ranking, 1))
