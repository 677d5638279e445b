"""All that stays the same through a race."""

from dataclasses import dataclass

from auriga.games.chariots.rules.rulebook import Rulebook
from auriga.geometry.arena.model import Arena
from auriga.geometry.course.course import Course
from auriga.geometry.sweep import Sweeper
from auriga.geometry.templates import ChariotSize, TemplateSet


@dataclass(frozen=True, slots=True)
class Circus:
    """The arena, the set and the rulebook. Each rule is a function of this and a `Race`, which may be a view's."""

    arena: Arena
    templates: TemplateSet
    rules: Rulebook
    sweeper: Sweeper
    course: Course
    people: frozenset[int]
    """The seats that no bot plays."""

    @property
    def size(self) -> ChariotSize:
        return self.templates.chariot
