"""What the lab knows of a game beyond what all games share. A game needs no profile of its own."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from importlib import import_module
from typing import TYPE_CHECKING, Any, NamedTuple

from auriga.core.files.parsers import Parser
from auriga.core.game import AnyGame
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


def _actions_and_dice(match: Match) -> object:
    grid = match.game.starting_order(match.state)
    return [(grid.index(step.seat), step.action, step.dice) for step in match.steps if step.seat is not None]


@dataclass(frozen=True, slots=True)
class Profile:
    fields: tuple[str, ...] = ("easy", "bot")
    """The levels that judge a design, each in races of its own."""
    topics: tuple[type[Topic[Any]], ...] = (Outcomes, Contest, EventCounts)
    headlines: tuple[str, ...] = (
        "rounds",
        "finished",
        "win_rate_by_place.1",
        "best_place_wins",
        "lead_changes",
        "margin",
    )
    """The figures by which variations, and fields, are compared."""
    parameters: Mapping[str, Parameter] = field(default_factory=dict)
    survey: "Callable[[Any, Any, int], Survey] | None" = None
    """Checks a board and a template set for a number of seats."""
    prepare: Callable[[Match], None] | None = None
    """Makes the choices that must not be left to the bots, before they race."""
    until_won: Callable[[Match], Match] = lambda match: match
    """A finished match of people, without whatever they played on after a race of bots would have ended."""
    trail: Callable[[Match], object] = _actions_and_dice
    """A value that is equal for races that count as the same."""
    describe: Callable[[AnyGame], Iterable[tuple[str, str]]] | None = None
    """The parts of a board and its set in words, each with a heading."""
    design_file: Callable[[AnyGame], str] | None = None
    """The text of one file that holds the whole design."""


def profile_for(game: str) -> Profile:
    profile: Profile = import_module(_PROFILES[game]).PROFILE if game in _PROFILES else Profile()
    return profile
