"""What the lab knows of a game beyond what all games share. A game needs no profile of its own."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from importlib import import_module
from typing import TYPE_CHECKING, Any, NamedTuple

from auriga.core.files.parsers import Parser
from auriga.core.match import Match
from auriga.lab.event_counts import EventCounts
from auriga.lab.general import Contest, Outcomes
from auriga.lab.topic import Topic

if TYPE_CHECKING:
    from auriga.geometry.survey.survey import Survey

_PROFILES = {"chariots": "auriga.lab.chariots.profile"}


class Parameter(NamedTuple):
    """A size that a sweep can vary."""

    parse: Parser[Any]
    apply: Callable[[Any, Any, Any], tuple[Any, Any]]
    """From a board, a template set and a value, to the changed board and set."""


@dataclass(frozen=True, slots=True)
class Profile:
    topics: tuple[type[Topic[Any]], ...] = (Outcomes, Contest, EventCounts)
    headlines: tuple[str, ...] = ("rounds", "finished", "win_rate_by_place.1", "lead_changes", "margin")
    """The figures that a sweep shows side by side."""
    parameters: Mapping[str, Parameter] = field(default_factory=dict)
    survey: "Callable[[Any, Any, int], Survey] | None" = None
    """Checks a board and a template set for a number of seats."""
    prepare: Callable[[Match], None] | None = None
    """Makes the choices that must not be left to the bots, before they race."""


def profile_for(game: str) -> Profile:
    profile: Profile = import_module(_PROFILES[game]).PROFILE if game in _PROFILES else Profile()
    return profile
