"""The state of a race, and what a seat may know of it."""

from typing import Literal

from auriga.core.values import Value, View
from auriga.games.robots.board.grid import At, Direction
from auriga.games.robots.rules.cards import REGISTERS, Card
from auriga.games.robots.rules.upgrades import Upgrade

START_ENERGY = 5
MOST_ROUNDS = 100
NO_PROGRAM = ((),) * REGISTERS

Phase = Literal["setup", "upgrade", "programming", "activation", "over"]
Topic = Literal[
    "before_card", "after_card", "facing", "pile", "routine", "refresh", "refresh_damage", "boink", "zoop",
    "admin_privilege", "manual_sort", "deflector_shield", "brakes", "crab_legs", "teleporter", "side_arms",
    "rail_gun", "rear_laser", "mini_howitzer", "blue_screen_of_death", "corruption_wave", "pressor_beam",
    "tractor_beam", "modular_chassis",
]  # fmt: skip


class Robot(Value, frozen=True):
    at: At | None = None
    """None before it is placed, and between a fall and its reboot."""
    facing: Direction = "N"
    start: At | None = None
    energy: int = START_ENERGY
    checkpoints: int = 0
    upgrades: tuple[Upgrade, ...] = ()
    deck: tuple[Card, ...] = ()
    """The top first."""
    hand: tuple[Card, ...] = ()
    discards: tuple[Card, ...] = ()
    registers: tuple[tuple[Card, ...], ...] = NO_PROGRAM
    """Each with its card, and those that were drawn into it (R17)."""
    unseen: tuple[int, ...] = ()
    """The registers, from 1, that were filled from the deck without their owner looking."""
    ready: bool = False
    """It has finished programming."""
    owed: int = 0
    """The cards that Memory Swap still has to put back."""
    spent: tuple[Upgrade, ...] = ()
    """The once-a-round upgrades that it has used in this round."""
    ran: int = 0
    """The last register that it ran."""
    action: Card | None = None
    """What that register finally ran (R17)."""
    ran_damage: bool = False
    rebooted: bool = False

    @property
    def cards(self) -> tuple[Card, ...]:
        return self.deck + self.hand + self.discards + sum(self.registers, ())


class Position(Value, frozen=True):
    """The robots, cards, cubes and shop at one moment."""

    robots: tuple[Robot, ...]
    piles: dict[Card, int]
    cubes: tuple[At, ...]
    """A square for each cube."""
    shop: tuple[Upgrade, ...] = ()
    stock: tuple[Upgrade, ...] = ()
    """The upgrade deck, the top first."""
    round: int = 1
    phase: Phase = "setup"
    register: int = 0
    order: tuple[int, ...] = ()
    """The seats by priority (R7)."""
    turn: int = 0
    """The place in that order of whoever is placing or buying."""
    timer: bool = False
    """Whether the timer is running (R12)."""
    winner: int | None = None


class Question(Value, frozen=True):
    """A choice that comes up during a register."""

    seat: int
    topic: Topic
    options: tuple[str, ...]
    """The first is the default of R33."""
    card: Card | None = None
    other: int | None = None
    """The robot that would be hit or pushed."""
    direction: Direction | None = None
    """Of the beam or the step."""


class Pause(Value, frozen=True):
    """A register that waits for an answer.

    It goes on by being run again from its start, with the same answers and dice. That lets the rules be written
    as plain functions that ask whenever they need to, while the state stays a value that a save can hold.
    """

    question: Question
    start: Position
    answers: tuple[str, ...]
    rolls: tuple[int, ...]
    told: int
    """How many of the register's events are already in the record."""


class State(Value, frozen=True):
    now: Position
    pause: Pause | None = None


class RobotView(Value, frozen=True):
    """What everyone knows of a robot."""

    at: At | None
    facing: Direction
    start: At | None
    energy: int
    checkpoints: int
    upgrades: tuple[Upgrade, ...]
    extras: tuple[Card, ...]
    """The damage and special cards that it owns, wherever they are. Gaining or losing one is public."""
    revealed: tuple[Card | None, ...]
    """The top card of each register that has been turned up in this round."""
    ready: bool
    spent: tuple[Upgrade, ...]
    ran: int
    action: Card | None
    rebooted: bool

    @property
    def pose(self) -> tuple[At, Direction]:
        """Of a robot that is on the course."""
        assert self.at is not None
        return self.at, self.facing


class Secrets(Value, frozen=True):
    """What only a robot's owner knows."""

    hand: tuple[Card, ...] = ()
    discards: tuple[Card, ...] = ()
    program: tuple[Card | None, ...] = (None,) * REGISTERS
    """None for a register that is empty, or was filled unseen."""
    owed: int = 0


class RobotsView(View, frozen=True):
    round: int
    phase: Phase
    register: int
    order: tuple[int, ...]
    standings: tuple[int, ...]
    waiting: tuple[int, ...]
    robots: tuple[RobotView, ...]
    piles: dict[Card, int]
    cubes: tuple[At, ...]
    shop: tuple[Upgrade, ...]
    timer: bool
    own: Secrets
    question: Question | None
    """Only for the seat that is asked."""

    @property
    def me(self) -> RobotView:
        assert self.seat is not None
        return self.robots[self.seat]
