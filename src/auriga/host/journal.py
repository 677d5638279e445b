"""Everything that has happened at a table, undos included, and the numbering of each seat's decisions."""

from collections.abc import Mapping
from typing import NamedTuple

from auriga.core.errors import IllegalAction
from auriga.core.i18n import _
from auriga.core.match import Match, Step
from auriga.core.values import Action
from auriga.host.connection import with_final_actions
from auriga.host.updates import AnyUpdate, Update


class StaleDecision(IllegalAction):
    """An action answers a decision that is no longer open. Nothing has changed."""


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
    """Which action of the match an undo would take back, with all that follow it."""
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
        self.match = match
        self._is_end_binding = is_end_binding
        self.entries: list[Entry] = []
        self._standing: list[int] = []
        """For each step of the match, the number of its entry."""
        for step in match.steps:
            self._note(self.after_step(step, is_chosen=True))

    def has_answered(self, seat: int, decision: int, action: Action) -> bool:
        """Whether this very action has been played for this decision, so that it is only being sent again."""
        if decision not in range(len(self.entries)) or self.entries[decision].decisions.get(seat) != decision:
            return False
        closing = next((each for each in self.entries[decision:] if each.decisions.get(seat) != decision), None)
        return closing is not None and not closing.is_undo and (closing.actor, closing.last.action) == (seat, action)

    def after_action(self, seat: int, decision: int, action: Action, is_chosen: bool = True) -> Entry:
        """Raises `StaleDecision` or `IllegalAction`."""
        if self.entries[-1].decisions.get(seat) != decision:
            raise StaleDecision(_("The game has moved on since that was chosen, so it was not played."))
        return self.after_step(self.copy_of_match().act(seat, action), is_chosen)

    def after_undo(self, seat: int) -> Entry:
        """Taking back a seat's last chosen action, and what was played for anybody since. Raises `IllegalAction`."""
        now = self.entries[-1]
        if now.undo_point is None:
            reason = _("Nothing can be taken back once dice are rolled or a secret is shown.")
            raise IllegalAction(with_final_actions(self.match.game, reason))
        if now.undoer != seat:
            raise IllegalAction(_("Nothing can be taken back once another person has acted."))
        first_undone = self._standing[now.undo_point]
        before, number = self.entries[self._standing[now.undo_point - 1]], len(self.entries)
        # Whoever was deciding before that action, and still is, goes on with the same decision.
        kept = {each: opened for each, opened in now.decisions.items() if opened < first_undone}
        decisions = {each: kept.get(each, number) for each in before.decisions}
        return before._replace(actor=seat, is_undo=True, decisions=decisions)

    def after_step(self, step: Step, is_chosen: bool) -> Entry:
        game, number, actions = self.match.game, len(self.entries), len(self._standing)
        before = self.entries[-1] if self.entries else None
        kept = {seat: opened for seat, opened in before.decisions.items() if seat != step.seat} if before else {}
        decisions = {seat: kept.get(seat, number) for seat in game.to_act(step.state)}
        is_final = step.is_binding or isinstance(step.action, game.final_actions)
        if before is None or step.seat is None or is_final or (self._is_end_binding and not decisions):
            undo_point, undoer = None, None
        elif is_chosen and game.seats[step.seat].is_human:
            undo_point, undoer = actions, step.seat
        else:
            undo_point, undoer = before.undo_point, before.undoer
        return Entry(step, actions, step.seat, False, is_chosen, decisions, undo_point, undoer)

    def append(self, entry: Entry) -> None:
        if entry.is_undo:
            del self.match.steps[entry.actions + 1 :]
        else:
            self.match.steps.append(entry.last)
        self._note(entry)

    def copy_of_match(self) -> Match:
        return Match(self.match.game, self.match.seed, self.match.steps)

    def update(self, seat: int | None, step: int) -> AnyUpdate:
        """One step as a seat, or a spectator, may know it."""
        game, entry = self.match.game, self.entries[step]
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

    def _note(self, entry: Entry) -> None:
        if entry.is_undo:
            del self._standing[entry.actions + 1 :]
        else:
            self._standing.append(len(self.entries))
        self.entries.append(entry)


def updates_of(match: Match, seat: int | None) -> list[AnyUpdate]:
    """A whole match as a seat saw it."""
    journal = Journal(match)
    return [journal.update(seat, step) for step in range(len(journal.entries))]
