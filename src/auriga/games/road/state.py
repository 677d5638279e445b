"""A game of road at one moment: the table, which all can see, and what lies face down."""

from typing import Literal

from auriga.core.game import Outcome
from auriga.core.values import Value, View
from auriga.games.road.board.spaces import BOARD_LENGTH, LANES, Direction, Space
from auriga.games.road.rules.components import CARS_EACH, Damage, Hazard, Size, SlamFace

Stage = Literal["assign", "command", "strafe", "drive", "bonus", "shoot"]
"""What a turn waits for. At `command` the first step is legal too. `strafe` is the chopper's shot."""


class Vehicle(Value, frozen=True):
    """A car or a wreck. Seat n's cars are vehicles 3n, 3n + 1 and 3n + 2, the smallest first; wrecks follow."""

    seat: int | None
    """None for a wreck."""
    size: Size
    at: Space | None
    """None once it is eliminated."""
    operable: bool
    damage: tuple[Damage, ...] = ()


class Player(Value, frozen=True):
    dice: tuple[int, ...] = ()
    """Those not yet used this round."""
    turns: int = 0
    """Taken this round."""
    driven: tuple[int, ...] = ()
    """The cars that have had a die this round."""
    commanded: bool = False
    chopper: Space | None = None
    reach: int = 0
    """The farthest x at which a car of theirs was lost."""


class Turn(Value, frozen=True):
    seat: int
    stage: Stage = "assign"
    car: int = -1
    """The car that got the die; -1 until one has."""
    moves: int = 0
    bonus: bool = False
    """Whether the road bonus can still be had (T16)."""
    drift: bool = False
    """Whether the car may still pass through a vehicle (T18)."""


class Slam(Value, frozen=True):
    """Two vehicles in one space, and the dice as they fell (T20)."""

    top: int
    bottom: int
    face: SlamFace
    direction: Direction

    @property
    def thrown(self) -> int:
        return self.top if self.face == "top" else self.bottom


class PublicTable(Value, frozen=True):
    round: int
    opener: int
    """The first player of round 1."""
    first: int
    """Who holds the road die."""
    road_die: int
    rear: int
    """The x of the board's first column."""
    tiles: tuple[int, ...]
    """The faces on the board, from rear to lead, by their place in the set."""
    ground: tuple[str, ...]
    """Each lane of the board, in the symbols of `spaces`."""
    final: bool
    """Whether the finish line lies beyond the lead tile (T28)."""
    players: tuple[Player, ...]
    vehicles: tuple[Vehicle, ...]
    turn: Turn
    slam: Slam | None = None
    """A slam that waits for the larger's owner to keep or reroll it."""
    failing: tuple[int, ...] = ()
    """Cars that will turn inoperable when the chain under way ends (T25)."""
    out: tuple[int, ...] = ()
    """The players who are out, in the order in which they went."""
    turned_up: tuple[Hazard, ...] = ()
    """The discarded hazards that everybody has seen."""
    outcome: Outcome | None = None
    length: int | None = None
    """The option `length`: how many tiles the race has, or None for the published rule (T28)."""

    @property
    def front(self) -> int:
        """The first x beyond the lead tile."""
        return self.rear + BOARD_LENGTH

    def ground_at(self, space: Space) -> str | None:
        """A space's symbol; None off the three tiles."""
        x, y = space[0] - self.rear, space[1]
        return self.ground[y][x] if 0 <= x < BOARD_LENGTH and 0 <= y < LANES else None

    def vehicle_at(self, space: Space) -> int | None:
        for number, vehicle in enumerate(self.vehicles):
            if vehicle.at == space:
                return number
        return None

    def place_of(self, number: int) -> Space:
        """Where a vehicle is that has not been eliminated."""
        at = self.vehicles[number].at
        assert at is not None
        return at

    def has_chopper(self, space: Space) -> bool:
        return any(player.chopper == space for player in self.players)

    def chopper_at(self, space: Space) -> int | None:
        """The seat whose chopper is over a space."""
        return next((seat for seat, player in enumerate(self.players) if player.chopper == space), None)


class Secrets(Value, frozen=True):
    """What lies face down. Tokens are drawn from their piles by lot, which is as good as shuffling them."""

    hazards: tuple[tuple[Space, Hazard], ...]
    hazard_pile: tuple[Hazard, ...]
    unseen_discards: tuple[Hazard, ...]
    damage_pile: tuple[Damage, ...]
    tile_pile: tuple[int, ...]
    """The face that each will show, the next first."""


class State(Value, frozen=True):
    table: PublicTable
    secrets: Secrets


class RoadView(View, frozen=True):
    table: PublicTable


def cars_of(seat: int) -> range:
    return range(seat * CARS_EACH, (seat + 1) * CARS_EACH)
