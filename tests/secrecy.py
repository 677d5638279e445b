"""Looking for leaks: what a seat is told must not change when what it may not know is changed."""

from random import Random

from auriga.core.choices import an_action
from auriga.core.dice import Dice
from auriga.core.errors import IllegalAction
from auriga.core.record import plain
from auriga.core.values import type_of


def leaks(box, match):
    """Why this match does not show that the game keeps its secrets. Empty if it does."""
    check = _kept_secrets if match.game.has_secrets else _nothing_hidden
    return sorted(set(check(box.display(match.game), match)))


def _nothing_hidden(display, match):
    """A game that says it has no secrets is spared the search for leaks, so it must really have none."""
    game = match.game
    for step in match.steps:
        state = plain(step.state)
        for seat in _watchers(game):
            view = game.view(step.state, seat)
            if not _holds(plain(view), state) or step.seen_by(seat) != step.events or display.is_secret(view):
                yield "it hides something, but has_secrets is false"


def _holds(view, state):
    """Whether a view has the whole state, as one field or field by field."""
    return state in view.values() or all(view.get(key) == value for key, value in state.items())


def _kept_secrets(display, match):
    game, random = match.game, Random(0)
    if len(game.seats) > 1 and all(game.disguise(step.state, None, random) == step.state for step in match.steps):
        yield "disguise changes nothing"
    for number in _sample(match, random):
        state = match.steps[number - 1].state
        for seat in _watchers(game):
            twin = game.disguise(state, seat, random)
            if game.view(twin, seat) != game.view(state, seat):
                yield "a view shows a secret"
            else:
                yield from _leaky_events(display, match, number, twin, seat, random)


def _sample(match, random):
    """Some steps, with every type of event among them: a leak may be in a rare one."""
    by_type = {}
    for number, step in enumerate(match.steps[1:], 1):
        for kind in {type(step.action), *map(type, step.events)}:
            by_type.setdefault(type_of(kind), []).append(number)
    return sorted(
        {n for _kind, numbers in sorted(by_type.items()) for n in random.sample(numbers, min(len(numbers), 4))}
    )


def _leaky_events(display, match, number, twin, seat, random):
    """Play a step again with other secrets. Unless the seat's view tells the two apart, its events must not."""
    game, step = match.game, match.steps[number]
    action, own_view = step.action, game.view(twin, step.seat)
    if seat != step.seat and display.is_secret(own_view):
        others = [an_action(choice, random) for choice in game.choices(own_view)]
        action = random.choice([other for other in others if type(other) is type(action)] or [action])
    try:
        after, events = game.step(twin, step.seat, action, Dice(match.seed, number))
    except IllegalAction:
        return
    if game.view(after, seat) == game.view(step.state, seat):
        real, other = step.seen_by(seat), step._replace(events=tuple(events)).seen_by(seat)
        first = next((n for n in range(max(len(real), len(other))) if real[n : n + 1] != other[n : n + 1]), None)
        differing = [] if first is None else [*real[first : first + 1], *other[first : first + 1]]
        if differing and not any(event.reveals for event in differing):
            yield f"the event {type_of(differing[0])} shows a secret"


def _watchers(game):
    return (None, *range(len(game.seats)))
