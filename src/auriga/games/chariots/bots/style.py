"""How far a bot searches, and what it notices."""

from dataclasses import dataclass
from typing import NamedTuple


class Resolution(NamedTuple):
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


class Error(NamedTuple):
    """How far a driver's idea of its own pose is out, as standard deviations."""

    distance: float = 0.0
    """Along each axis, in lengths."""
    angle: float = 0.0


@dataclass(frozen=True, slots=True)
class Style:
    """The settings of one bot."""

    beam: Beam
    """For its plan and its move."""
    lone_beam: Beam
    """The same with no rival near, when a long line can be trusted."""
    quick_beam: Beam
    """For weighing a pivot or an answer."""
    resolution: Resolution
    move_resolution: Resolution
    """For the move that is being made."""
    noise: float
    """The most noise that is added to a move's score, in lengths. Without it, races of bots would all be alike."""
    opening_noise: float = 0.0
    """More in the first rounds. Otherwise a few openings would repeat, and bias wins by place."""
    lone_noise: float = 0.0
    """Instead of both, in a field of one."""
    rival_beam: Beam | None = None
    """For guessing where the rivals will go."""
    aggression: float = 0.0
    """The weight of the damage that it can do."""
    caution: float = 0.0
    """The weight of the damage that those who move later can do to it."""
    refinements: int = 0
    """How many slides and tilts it tries between the steps of its resolution, around the best."""
    error: Error = Error()  # noqa: RUF009 (a tuple)
    margin: float = 0.0
    """The room that it leaves for its error, in standard deviations."""
    thrift: float = 1.0
    """The weight that it gives to harness, against the usual one."""
