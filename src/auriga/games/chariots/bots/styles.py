"""The three bots that think. They differ in how far they search, and in what they notice."""

from dataclasses import dataclass
from random import Random
from typing import TYPE_CHECKING, NamedTuple

from auriga.core.values import Action

if TYPE_CHECKING:
    from auriga.games.chariots.game import Chariots
    from auriga.games.chariots.state import RaceView


class Grain(NamedTuple):
    """How many slides and tilts are tried each way."""

    slides: int
    tilts: int


class Beam(NamedTuple):
    """How much a search looks at."""

    depth: int
    """In moves, the first included."""
    first_width: int
    width: int
    """The nodes kept for each speed and template."""
    cell: int = 50
    """Nodes of one speed count as one within this many percent of a length, and half as many degrees."""


@dataclass(frozen=True, slots=True)
class Style:
    """A bot."""

    beam: Beam
    """For its plan and its move."""
    lone_beam: Beam
    """The same with no rival near, when a long line can be trusted."""
    glance: Beam
    """For weighing a pivot or an answer."""
    grain: Grain
    move_grain: Grain
    """For the move that is being made."""
    whim: float
    """The most that chance adds to a move's score, in lengths. Without it, races of bots would all be alike."""
    opening_whim: float = 0.0
    """More in the first rounds. Else a few openings would repeat, and the lab would blame the grid for their luck."""
    lone_whim: float = 0.0
    """Instead of both, in a field of one."""
    foresight: Beam | None = None
    """For guessing where the rivals will go."""
    spite: float = 0.0
    """How much it cares for the harm that it can do."""
    wariness: float = 0.0
    """How much it cares for the harm that those who move later can do."""
    refinements: int = 0
    """How many slides and tilts it tries between the steps of its grain, around the best."""

    def __call__(self, game: "Chariots", view: "RaceView", random: Random) -> Action:
        from auriga.games.chariots.bots.player import decide

        return decide(self, game.circus, view, random)


EASY = Style(Beam(3, 1, 1), Beam(3, 1, 1), Beam(2, 1, 1), Grain(1, 1), Grain(1, 2), whim=2.0, lone_whim=2.0)
BOT = Style(
    Beam(5, 8, 3),
    Beam(5, 8, 3),
    Beam(3, 2, 2),
    Grain(1, 1),
    Grain(2, 2),
    whim=0.2,
    opening_whim=1.3,
    foresight=Beam(3, 2, 1),
    spite=1.0,
)
EXPERT = Style(
    Beam(10, 200, 40),
    Beam(26, 100, 30),
    Beam(7, 8, 4),
    Grain(1, 2),
    Grain(4, 6),
    whim=0.0,
    foresight=Beam(5, 8, 3),
    spite=0.4,
    wariness=1.0,
    refinements=16,
)
