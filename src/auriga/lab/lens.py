"""What the lab knows of a game beyond what all games share. A game needs no lens of its own."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from importlib import import_module
from typing import TYPE_CHECKING, Any, NamedTuple

from auriga.core.match import Match
from auriga.core.parsers import Parser
from auriga.lab.general import Contest, Outcomes
from auriga.lab.happenings import Happenings
from auriga.lab.topic import Topic

if TYPE_CHECKING:
    from auriga.geometry.survey import Survey

_LENSES = {"chariots": "auriga.lab.chariots.lens"}


class Knob(NamedTuple):
    """A size that a sweep can vary."""

    parse: Parser[Any]
    turn: Callable[[Any, Any, Any], tuple[Any, Any]]
    """From a board, a template set and a value, to the changed board and set."""


@dataclass(frozen=True, slots=True)
class Lens:
    topics: tuple[type[Topic[Any]], ...] = (Outcomes, Contest, Happenings)
    headlines: tuple[str, ...] = ("rounds", "finished", "win_rate_by_place.1", "lead_changes", "margin")
    """The figures that a sweep shows side by side."""
    knobs: Mapping[str, Knob] = field(default_factory=dict)
    survey: "Callable[[Any, Any, int], Survey] | None" = None
    """Checks a board and a template set for a number of seats."""
    prepare: Callable[[Match], None] | None = None
    """Makes the choices that must not be left to the bots, before they race."""


def lens_for(game: str) -> Lens:
    lens: Lens = import_module(_LENSES[game]).LENS if game in _LENSES else Lens()
    return lens
