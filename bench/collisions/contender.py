"""What a contender must offer. `example.py` is a whole one.

All are held to one rule: whatever stands still may be built beforehand, as set-up, and all about the mover is timed.
"""

import time
from collections.abc import Callable, Iterable, Sequence
from typing import Any, Literal, NamedTuple

from auriga.geometry.arena.model import Arena
from auriga.geometry.path import Move
from auriga.geometry.pose import Pose
from auriga.geometry.templates import Part, Side, TemplateSet
from bench.collisions.cases import Case

Question = Literal["overlap", "level", "move"]
QUESTIONS: tuple[Question, ...] = ("overlap", "level", "move")

Reach = tuple[int, Side, Part]
"""Another chariot, a flank zone of the mover, and a part of the other that is in that zone."""


class Job(NamedTuple):
    run: Callable[[], Any]
    """Answers a whole case. This alone is timed."""
    read: Callable[[Any], Sequence[Any]] = list
    """Turns what `run` gave into one answer for each trial, as `Contender`'s methods would give it."""
    kernel: Callable[[], Any] | None = None
    """The compiled part of `run` alone, on arrays that are ready."""


class Contender:
    """One way to check collisions. Override the methods of the questions that it can answer."""

    name = "unnamed"
    most_bodies = 1_000_000
    """Larger cases are left out."""

    arena: Arena
    templates: TemplateSet
    spans: list[int] | None = None
    """While the time inside its library is being measured, the nanoseconds of each call."""

    def library(self, call: Callable[..., Any]) -> Callable[..., Any]:
        """Mark a call as the library's own work, so that it can be timed apart from the Python round it."""
        if (spans := self.spans) is None:
            return call

        def metered(*arguments: Any) -> Any:
            start = time.perf_counter_ns()
            found = call(*arguments)
            spans.append(time.perf_counter_ns() - start)
            return found

        return metered

    def set_up(self) -> None:
        """Build what depends on `self.arena` and `self.templates` alone."""

    def place(self, bodies: Sequence[Pose]) -> Any:
        """Build a scene's `world` from its chariots, the mover among them."""
        return bodies

    def overlap(self, world: Any, pose: Pose, other: int) -> bool:
        """Whether a chariot at `pose` overlaps this one of the bodies."""
        raise NotImplementedError

    def level(self, world: Any, mover: int, pose: Pose) -> Iterable[Reach]:
        """Who would be level with the mover, if it stood at `pose`."""
        raise NotImplementedError

    def move(self, world: Any, mover: int, start: Pose, move: Move) -> Sequence[Any]:
        """Where the move ends, as a `Pose`, and something true if it was stopped."""
        raise NotImplementedError

    def answers(self, question: Question) -> bool:
        return getattr(type(self), question) is not getattr(Contender, question)

    def job(self, question: Question, case: Case) -> Job:
        """One call for each trial. A contender that takes batches overrides this, and `answers`."""
        calls: list[tuple[Any, ...]] = []
        for scene in case.scenes:
            world = self.place(scene.bodies)
            for mover, move, probe, nearest in scene.trials:
                asked = {
                    "overlap": (probe, nearest),
                    "level": (mover, probe),
                    "move": (mover, scene.bodies[mover], move),
                }
                calls.append((world, *asked[question]))
        method = getattr(self, question)
        return Job(lambda: [method(*call) for call in calls])


class Family(NamedTuple):
    """One way to make a move, and the settings among which its quickest with no wrong stop is searched for."""

    name: str
    settings: Sequence[Contender]
    is_ladder: bool = False
    """Each setting is finer and slower than the last, so the search may stop early."""
