"""The working state of one step, and the events so far."""

from auriga.core.dice import Dice, draw
from auriga.core.values import Event, replace
from auriga.games.karts import events
from auriga.games.karts.board.circuit import Circuit
from auriga.games.karts.board.pieces import Cell
from auriga.games.karts.rules.tasks import Task
from auriga.games.karts.state import Lift, Race, State, occupants


class Resolver:
    """A working copy of a state. The rules change it freely; the state that it came from stays as it was."""

    def __init__(self, circuit: Circuit, laps: int, state: State, dice: Dice) -> None:
        self.circuit, self.laps, self.dice = circuit, laps, dice
        race = state.race
        self.karts, self.hands, self.agenda = list(race.karts), list(state.hands), list(state.agenda)
        self.order, self.round, self.turn, self.winner = race.order, race.round, race.turn, race.winner
        self.played, self.struck, self.halted = race.played, race.struck, race.halted
        self.move, self.lifted = race.move, race.lifted
        self.pile, self.discards = state.pile, state.discards
        self.events: list[Event] = []

    @property
    def race(self) -> Race:
        turn = (self.round, self.turn, self.played, self.struck, self.halted)
        return Race(tuple(self.karts), self.order, *turn, self.move, self.lifted, self.winner)

    @property
    def state(self) -> State:
        return State(self.race, tuple(self.hands), self.pile, self.discards, tuple(self.agenda))

    def tell(self, event: Event) -> None:
        self.events.append(event)

    def do_next(self, *tasks: Task) -> None:
        self.agenda[:0] = tasks

    def roll(self, count: int) -> tuple[int, ...]:
        dice = self.dice.rolls(count)
        self.tell(events.Rolled(self.turn, dice))
        return dice

    def others(self, seat: int) -> dict[Cell, int]:
        """Where the other karts on the track are."""
        return occupants(self.karts, self.lifted, seat)

    def add_missed_turn(self, seat: int) -> None:
        """K10: a kart owes one more missed turn."""
        self.karts[seat] = replace(self.karts[seat], owes=self.karts[seat].owes + 1)
        self.halted |= seat == self.turn

    def lift(self, lift: Lift) -> None:
        """K27: take a kart that is sent back off the track."""
        self.lifted += (lift,)
        self.halted |= lift.seat == self.turn

    def discard(self, seat: int) -> None:
        if (card := self.hands[seat]) is not None:
            self.hands[seat] = None
            self.discards += (card,)

    def lose_card(self, seat: int) -> None:
        """Discard a seat's card, if it has one, without showing it."""
        if self.hands[seat] is not None:
            self.tell(events.Discarded(seat, self.hands[seat]))
            self.discard(seat)

    def deal(self, seat: int) -> None:
        """K9, K19"""
        self.lose_card(seat)
        if not self.pile:
            self.tell(events.Reshuffled())
        (card,), self.pile, self.discards = draw(self.pile, self.discards, 1, self.dice)
        self.hands[seat] = card
        self.tell(events.Drew(seat, card))
