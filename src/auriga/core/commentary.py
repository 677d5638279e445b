"""A match in words."""

from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from auriga.core.game import AnyGame, Outcome
from auriga.core.i18n import _
from auriga.core.match import Match
from auriga.core.values import Event


class Line(NamedTuple):
    text: str
    is_heading: bool = False


class Passage(NamedTuple):
    """What one action adds to the log, and what the log must remember for the next."""

    lines: list[Line]
    round: int
    """That of the latest heading."""
    view: Any
    """The view from which the next passage is told."""
    carried: tuple[Event, ...] = ()
    """The events since that view, if some of them are still to be told."""
    told: int = 0
    """How many lines they have had."""


def passage(game: AnyGame, last: Passage | None, events: Sequence[Event], view: Any, round_now: int) -> Passage:
    """The log of one action, which leaves this view and round. For the setting up, there is no `last`."""
    last = last or Passage([], 0, view)
    events = (*last.carried, *events)
    is_new_round, settled = round_now != last.round, game.unsettled_from(events, view)
    end = game.round_opens_at(last.view, events) if is_new_round else settled
    texts = game.narrate_step(last.view, events[:end])
    found = [Line(text) for text in texts[last.told :]]
    if is_new_round:
        found.append(Line(_("Round {number}", number=round_now), is_heading=True))
        found += map(Line, game.narrate_step(last.view, events)[len(texts) :])
    elif settled < len(events):
        return Passage(found, round_now, last.view, events, len(texts))
    return Passage(found, round_now, view)


def log(match: Match, seat: int | None = None) -> Iterator[Line]:
    """What a seat, or a spectator, has seen of a match."""
    game, last = match.game, None
    for step in match.steps:
        last = passage(game, last, step.seen_by(seat), game.view(step.state, seat), game.round(step.state))
        yield from last.lines
    if last and last.carried:
        yield from map(Line, game.narrate_step(last.view, last.carried)[last.told :])


def lines(match: Match, number: int, seat: int | None) -> list[str]:
    """What a seat saw of the step with this number, told by itself."""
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
    game = match.game
    yield _("{game} on {board}, seed {seed}", game=_(game.title), board=game.board_name, seed=match.seed)
    yield ", ".join(f"{seat.name} ({seat.kind})" for seat in game.seats)
    for line in log(match):
        yield from ("", line.text) if line.is_heading else (f"  {line.text}",)
    yield ""
    if (outcome := match.outcome) is None:
        yield _("The game is not over.")
    else:
        yield verdict(game, outcome)
        yield from (f"  {place}. {game.seats[seat].name}" for place, seat in enumerate(outcome.ranking, 1))
