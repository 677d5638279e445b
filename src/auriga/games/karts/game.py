"""The kart race as a `Game`."""

from collections.abc import Mapping, Sequence
from random import Random
from typing import Any

from auriga.core.arguments import checked
from auriga.core.dice import Dice
from auriga.core.errors import BadInput, IllegalAction
from auriga.core.game import Game, Outcome, Seat
from auriga.core.i18n import N_, _
from auriga.core.options import Option, edition_option
from auriga.core.values import Action, Event, replace
from auriga.games.karts import audit
from auriga.games.karts.actions import ACTIONS
from auriga.games.karts.board import track
from auriga.games.karts.board.circuit import circuit_of
from auriga.games.karts.board.file import TRACKS
from auriga.games.karts.board.track import Track
from auriga.games.karts.events import EVENTS, TELLING_EVENTS, SatOut
from auriga.games.karts.narration import Narrator
from auriga.games.karts.rules import choices, tasks, turns
from auriga.games.karts.rules.routes import MoveLimits
from auriga.games.karts.state import KartsView, State, share_covered, standings

_MOVES_AND_THROWS = (tasks.StartMove, tasks.StartThrow)


class Karts(Game[Track, State, KartsView]):
    name = "karts"
    title = N_("Karts")
    blurb = N_("Roll, pick your lane and throw what you find, on a track that you build from pieces.")
    seat_counts = range(2, 9)
    has_secrets = True
    option_list = (
        edition_option(),
        Option("laps", 3, N_("Laps"), N_("How many laps the karts race."), range(1, 10)),
    )
    board_format = TRACKS
    state_type = State
    view_type = KartsView
    action_types = ACTIONS
    event_types = EVENTS
    telling_events = TELLING_EVENTS

    def __init__(
        self, board: Track, seats: Sequence[Seat], options: Mapping[str, object] | None = None, templates: Any = None
    ) -> None:
        super().__init__(board, seats, options, templates)
        if faults := track.faults(board):
            raise BadInput("\n".join(fault.reason for fault in faults))
        self.circuit = circuit_of(board)
        self.laps = int(self.options["laps"])

    def start(self, dice: Dice) -> tuple[State, Sequence[Event]]:
        return turns.start(len(self.seats), dice)

    def to_act(self, state: State) -> Sequence[int]:
        question = _question(state)
        return () if question is None else (question.seat,)

    def step(self, state: State, seat: int, action: Action, dice: Dice) -> tuple[State, Sequence[Event]]:
        if seat not in self.to_act(state):
            raise IllegalAction(_("It is not this seat's turn."))
        return turns.step(self.circuit, self.laps, state, action, dice)

    def view(self, state: State, seat: int | None) -> KartsView:
        card = None if seat is None else state.hands[seat]
        holding = tuple(map(bool, state.hands))
        to_come = sum(isinstance(task, _MOVES_AND_THROWS) for task in state.agenda)
        piles = len(state.pile), len(state.discards)
        return KartsView(seat, state.race, card, holding, *piles, _question(state), to_come, state.agenda)

    @checked
    def choices(self, view: KartsView) -> list[Action]:
        """Of paths with the same result only one is listed, but `step` takes any legal path."""
        if view.question is None or view.question.seat != view.seat:
            return []
        return choices.answers(self.circuit, self.laps, view.race, view.question, view.card)

    def move_limits(self, view: KartsView, question: tasks.Steering) -> MoveLimits:
        return choices.move_limits(self.circuit, self.laps, view.race, question)

    @checked
    def round(self, state: State) -> int:
        return state.race.round

    def outcome(self, state: State) -> Outcome | None:
        if state.agenda:
            return None
        winner = state.race.winner
        return Outcome("limit" if winner is None else "finish", winner, tuple(self.standings(state)))

    @checked
    def standings(self, state: State) -> Sequence[int]:
        return standings(self.circuit, state.race.karts, state.race.order)

    def progress(self, state: State, seat: int) -> float:
        return share_covered(self.circuit, self.laps, state.race.karts[seat])

    def starting_order(self, state: State) -> Sequence[int]:
        return state.race.order

    def narrate(self, event: Event) -> str | None:
        return next(self.narrator(None).lines([event])).text or None

    def narrate_step(self, before: KartsView, events: Sequence[Event]) -> list[str]:
        return [line.text for line in self.narrator(before).lines(events) if line.text]

    def round_opens_at(self, before: KartsView, events: Sequence[Event]) -> int:
        """K10: karts that come no later in the order than the one that has just played sit out in the next round."""
        order, turn = before.race.order, before.race.turn
        for place, event in enumerate(events):
            if isinstance(event, SatOut) and order.index(event.seat) <= order.index(turn):
                return place
        return len(events)

    def narrator(self, before: KartsView | None) -> Narrator:
        return Narrator(self.circuit, [seat.name for seat in self.seats], self.laps, before)

    def faults(self, state: State) -> list[str]:
        return audit.faults(self.circuit, self.laps, len(self.seats), state)

    def disguise(self, state: State, seat: int | None, random: Random) -> State:
        hidden = [card is not None and holder != seat for holder, card in enumerate(state.hands)]
        unseen = [*state.pile, *state.discards, *(card for n, card in enumerate(state.hands) if card and hidden[n])]
        random.shuffle(unseen)
        hands = tuple(unseen.pop() if hide else card for card, hide in zip(state.hands, hidden, strict=True))
        cut = len(state.pile)
        return replace(state, hands=hands, pile=tuple(unseen[:cut]), discards=tuple(unseen[cut:]))


def _question(state: State) -> tasks.Question | None:
    return state.agenda[0] if state.agenda and isinstance(state.agenda[0], tasks.Question) else None
