"""A game in progress: its seed, and every step so far."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from typing import Any, NamedTuple

import msgspec

from auriga.core.arguments import as_int, from_numpy
from auriga.core.dice import Dice
from auriga.core.errors import BadInput, IllegalAction, quoted
from auriga.core.game import AnyGame, Outcome
from auriga.core.i18n import _
from auriga.core.values import Action, Event


class Step(NamedTuple):
    """One action with all that came of it. A match's first step is the setting up: no seat, no action."""

    round: int
    seat: int | None
    action: Action | None
    dice: tuple[int, ...]
    events: tuple[Event, ...]
    state: Any
    """The state after it."""

    @property
    def is_binding(self) -> bool:
        return bool(self.dice) or any(event.binding for event in self.events)

    def seen_by(self, seat: int | None) -> tuple[Event, ...]:
        """Its events, as far as a seat may know them."""
        return tuple(seen for event in self.events if (seen := event.seen_by(seat)) is not None)


class Match:
    """One playing of a game. The same game, seed and actions always give the same match."""

    def __init__(self, game: AnyGame, seed: int, steps: Sequence[Step] = ()) -> None:
        self.game = game
        self.seed = as_int(seed, "seed")
        self.steps = list(steps)
        if not self.steps:
            dice = Dice(self.seed, 0)
            state, events = game.start(dice)
            self.steps.append(Step(game.round(state), None, None, tuple(dice.outcomes), tuple(events), state))

    @property
    def state(self) -> Any:
        return self.steps[-1].state

    @property
    def to_act(self) -> Sequence[int]:
        """The seats that must act now; none once the game is over."""
        return self.game.to_act(self.state)

    @property
    def outcome(self) -> Outcome | None:
        return self.game.outcome(self.state)

    def view(self, seat: int | None) -> Any:
        """What a seat may know now, or a spectator if `seat` is None."""
        seat = None if seat is None else as_int(seat, "seat")
        if seat is not None and seat not in range(len(self.game.seats)):
            raise BadInput(_("{key}: there is no such seat.", key=quoted(seat)))
        return self.game.view(self.state, seat)

    def act(self, seat: int, action: Action) -> Step:
        """Play an action. An illegal one raises `IllegalAction` and changes nothing."""
        step = next_step(self.game, self.state, as_int(seat, "seat"), action, Dice(self.seed, len(self.steps)))
        self.steps.append(step)
        return step

    def events(self) -> Iterator[Event]:
        """All that has happened, secrets included."""
        return (event for step in self.steps for event in step.events)

    @property
    def can_undo(self) -> bool:
        return self._undo_point() is not None

    def undo(self) -> None:
        """Take back the last action of a person, and the bots' actions since."""
        if (point := self._undo_point()) is None:
            raise IllegalAction(_("Nothing can be taken back once dice are rolled or a secret is shown."))
        del self.steps[point:]

    def _undo_point(self) -> int | None:
        for number in range(len(self.steps) - 1, 0, -1):
            step = self.steps[number]
            if step.is_binding:
                break
            if step.seat is not None and self.game.seats[step.seat].is_human:
                return number
        return None


def next_step(game: AnyGame, before: Any, seat: int, action: Action, dice: Dice) -> Step:
    """What comes of an action in a state. Raises `IllegalAction`."""
    if seat not in (waiting := game.to_act(before)):
        raise IllegalAction(_("It is not this seat's turn.") if waiting else _("The game is over."))
    if not isinstance(action, game.action_types):
        raise IllegalAction(_("That is not an action of this game."))
    action = _storable(action)
    state, events = game.step(before, seat, action, dice)
    return Step(game.round(before), seat, action, tuple(dice.outcomes), tuple(events), state)


def _storable(action: Action) -> Action:
    """The action with any NumPy numbers in it turned into Python's, since a save can hold only those."""
    with suppress(TypeError):
        msgspec.json.encode(action)
        return action
    try:
        return msgspec.convert(msgspec.to_builtins(action, enc_hook=from_numpy), type(action))
    except (TypeError, msgspec.ValidationError):
        raise IllegalAction(_("That is not an action of this game.")) from None
