"""Everything that has happened at a table, undos included, and the numbering of each seat's decisions."""

from collections.abc import Mapping
from typing import NamedTuple

from auriga.core.dice import Dice
from auriga.core.errors import IllegalAction
from auriga.core.i18n import _
from auriga.core.match import Match, Step, next_step
from auriga.core.values import Action
from auriga.host.connection import with_final_actions
from auriga.host.updates import AnyUpdate, Update


class StaleDecision(IllegalAction):
    """An action answers a decision that is no longer open. Nothing has changed."""


class Forgotten(Exception):
    """A journal no longer holds the step that is needed. A server's table then reads it from disk."""


class Entry(NamedTuple):
    """The table after one step. Its place in the journal is the step's number."""

    last: Step
    """The match's last step at this point."""
    actions: int
    actor: int | None
    is_undo: bool
    is_chosen: bool
    """False if the action was played for a person, by a standing answer or a clock. Undo passes over it."""
    decisions: Mapping[int, int]
    """For each seat that must act, its decision's number: that of the step which opened it."""
    undo_point: int | None
    """The step whose action an undo would take back, with all that follow it."""
    undoer: int | None
    """The seat that played that action. Nobody else may take it back."""


class Journal:
    """A match whose steps only ever grow in number: an undo is one more.

    A seat's decision stays open while others act. So plans that are sent at the same instant are all accepted,
    and an action from an old screen is refused.

    `after_action` and `after_undo` change nothing. Their entry counts once it is appended, so that a server can
    put it on disk first.
    """

    def __init__(self, match: Match, is_end_binding: bool = False) -> None:
        """On a server the end cannot be taken back, since the save with its seed may be fetched then."""
        self.game, self.seed = match.game, match.seed
        self.entries: list[Entry] = []
        """From the step `first` on."""
        self.first = 0
        self._match: Match | None = match
        self._is_end_binding = is_end_binding
        for step in match.steps:
            self.entries.append(self.after_step(step, is_chosen=True))

    @property
    def step(self) -> int:
        return self.first + len(self.entries) - 1

    @property
    def match(self) -> Match:
        """The one that it was given, kept up to date."""
        if self._match is None:
            raise Forgotten(0)
        return self._match

    def keep_only(self, count: int) -> None:
        """Forget all but the latest steps. Whatever would need an older one raises `Forgotten`."""
        if (surplus := len(self.entries) - count) > 0:
            del self.entries[:surplus]
            self.first += surplus
            self._match = None

    def has_answered(self, seat: int, decision: int, action: Action) -> bool:
        """Whether this very action has been played for this decision, so that it is only being sent again."""
        if decision not in range(self.step) or self.entries[-1].decisions.get(seat) == decision:
            return False
        if self._entry(decision).decisions.get(seat) != decision:
            return False
        closing = next(each for each in self.entries[decision - self.first :] if each.decisions.get(seat) != decision)
        return not closing.is_undo and (closing.actor, closing.last.action) == (seat, action)

    def after_action(self, seat: int, decision: int, action: Action, is_chosen: bool = True) -> Entry:
        """Raises `StaleDecision` or `IllegalAction`."""
        now = self.entries[-1]
        if now.decisions.get(seat) != decision:
            raise StaleDecision(_("The game has moved on since that was chosen, so it was not played."))
        dice = Dice(self.seed, now.actions + 1)
        return self.after_step(next_step(self.game, now.last.state, seat, action, dice), is_chosen)

    def after_undo(self, seat: int) -> Entry:
        """Taking back a seat's last chosen action, and what was played for anybody since. Raises `IllegalAction`."""
        now = self.entries[-1]
        if self._is_end_binding and not now.decisions:
            raise IllegalAction(_("The game is over."))
        if now.undo_point is None:
            reason = _("Nothing can be taken back once dice are rolled or a secret is shown.")
            raise IllegalAction(with_final_actions(self.game, reason))
        if now.undoer != seat:
            raise IllegalAction(_("Nothing can be taken back once another person has acted."))
        before = self._entry(now.undo_point - 1)
        # Whoever was deciding before that action, and still is, goes on with the same decision.
        kept = {each: opened for each, opened in now.decisions.items() if opened < now.undo_point}
        decisions = {each: kept.get(each, self.step + 1) for each in before.decisions}
        return before._replace(actor=seat, is_undo=True, decisions=decisions)

    def after_step(self, step: Step, is_chosen: bool) -> Entry:
        game, number = self.game, self.step + 1
        before = self.entries[-1] if self.entries else None
        kept = {seat: opened for seat, opened in before.decisions.items() if seat != step.seat} if before else {}
        decisions = {seat: kept.get(seat, number) for seat in game.to_act(step.state)}
        is_final = step.is_binding or isinstance(step.action, game.final_actions)
        if before is None or step.seat is None or is_final or (self._is_end_binding and not decisions):
            undo_point, undoer = None, None
        elif is_chosen and game.seats[step.seat].is_human:
            undo_point, undoer = number, step.seat
        else:
            undo_point, undoer = before.undo_point, before.undoer
        actions = before.actions + 1 if before else 0
        return Entry(step, actions, step.seat, False, is_chosen, decisions, undo_point, undoer)

    def append(self, entry: Entry) -> None:
        self.entries.append(entry)
        if self._match is not None:
            self._match.steps[entry.actions :] = [entry.last]

    def copy_of_match(self) -> Match:
        return Match(self.game, self.seed, self.match.steps)

    def update(self, seat: int | None, step: int) -> AnyUpdate:
        """One step as a seat, or a spectator, may know it."""
        game, entry = self.game, self._entry(step)
        state = entry.last.state
        return Update(
            seat=seat,
            step=step,
            actions=entry.actions,
            actor=entry.actor,
            is_undo=entry.is_undo,
            events=() if entry.is_undo else entry.last.seen_by(seat),
            view=game.view(state, seat),
            round=game.round(state),
            to_act=tuple(entry.decisions),
            decision=None if seat is None else entry.decisions.get(seat),
            seconds_left=None,
            can_undo=seat is not None and seat == entry.undoer,
            outcome=game.outcome(state),
        )

    def _entry(self, step: int) -> Entry:
        if step < self.first:
            raise Forgotten(step)
        return self.entries[step - self.first]


def updates_of(match: Match, seat: int | None) -> list[AnyUpdate]:
    """A whole match as a seat saw it."""
    journal = Journal(match)
    return [journal.update(seat, step) for step in range(len(journal.entries))]
