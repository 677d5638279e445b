"""A position set out by hand, and played on with loaded dice."""

from auriga.core.dice import LoadedDice
from auriga.core.game import team_seats
from auriga.core.values import replace
from auriga.games.karts.actions import Drive, Play, Roll
from auriga.games.karts.board.file import TRACKS
from auriga.games.karts.board.pieces import Cell, Piece
from auriga.games.karts.board.track import Track
from auriga.games.karts.game import Karts
from auriga.games.karts.rules import tasks
from auriga.games.karts.rules.cards import DECK
from auriga.games.karts.state import Checkpoint, Kart, Race, State

A, B, C, D = range(4)
GRAND = TRACKS.load("grand")


def cell(text):
    return Cell(*map(int, text.split(".")))


def grand_with(number, drawing):
    """`grand` with one piece replaced by a drawing, whose rows are parted by spaces."""
    pieces = (*GRAND.pieces[:number], "own", *GRAND.pieces[number + 1 :])
    return Track("grand", pieces, (Piece("own", tuple(drawing.split())),))


class Scenario:
    """Karts are given as `"15.1.3"` or `"15.1.3 puck"`, in turn order, on lap 1. It is A's turn."""

    def __init__(self, *karts, track=GRAND, laps=3, lap=1, top=None, kinds=None):
        karts = karts if len(karts) > 1 else (*karts, "10.1.5")
        self.game = Karts(track, team_seats(kinds or ["human", *["bot"] * (len(karts) - 1)]), {"laps": laps})
        hands = tuple(text.partition(" ")[2] or None for text in karts)
        pile = list(DECK)
        for card in filter(None, (*hands, top)):
            pile.remove(card)
        placed = tuple(self._kart(cell(text.split()[0]), lap) for text in karts)
        race = Race(placed, tuple(range(len(karts))), round=1, turn=A)
        self.state = State(race, hands, (*filter(None, [top]), *pile), (), (tasks.Opening(A),))
        self.events = []

    def _kart(self, at, lap):
        """With the last line behind it as its checkpoint."""
        circuit, line = self.game.circuit, at
        if lap == 0:
            return Kart(at)
        while circuit.terrain[line := circuit.behind[line]] not in "CF":
            pass
        return Kart(at, lap, Checkpoint(line.piece, line.row, lap - (line.piece == 0)))

    def change(self, seat, **changes):
        karts = [replace(kart, **changes) if n == seat else kart for n, kart in enumerate(self.state.race.karts)]
        self.state = replace(self.state, race=replace(self.state.race, karts=tuple(karts)))
        return self

    def do(self, action, *dice):
        loaded = LoadedDice(*dice)
        self.state, events = self.game.step(self.state, self.asked.seat, action, loaded)
        assert loaded.unused == []
        assert self.game.faults(self.state) == []
        self.events += events
        return self

    def roll(self, total):
        return self.do(Roll(), *two_dice(total))

    def drive(self, steps, roll=None):
        return self.roll(roll or len(steps)).do(Drive(steps))

    def play(self, roll=None):
        return self.do(Play(), *(two_dice(roll) if roll else ()))

    @property
    def asked(self):
        return self.state.agenda[0]

    @property
    def view(self):
        return self.game.view(self.state, self.asked.seat)

    @property
    def choices(self):
        return self.game.choices(self.view)

    @property
    def karts(self):
        return self.state.race.karts

    @property
    def cells(self):
        return [str(kart.cell) for kart in self.karts]

    @property
    def hands(self):
        return list(self.state.hands)

    def missed(self, seat):
        """The turns that a kart has been made to miss: those that it owes, and those that it has since sat out."""
        return self.karts[seat].owes + sum(type(e).__name__ == "SatOut" and e.seat == seat for e in self.events)


def two_dice(total):
    return total // 2, total - total // 2
