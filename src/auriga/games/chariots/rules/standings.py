"""Who leads, and who has won (A16, A17)."""

from auriga.core.game import Ending, Outcome
from auriga.games.chariots.state import Chariot, Race
from auriga.geometry.arena.model import Arena
from auriga.geometry.course.course import Course

_DIGITS = 9
"""Chariots that are abreast must tie, however their ways there were rounded."""


def laps_driven(course: Course, chariot: Chariot) -> float:
    """A16: whole laps and the share of the next. On the grid it is just under 0."""
    return chariot.laps + course.lap_share(chariot.pose.centre)


def current_lap(arena: Arena, chariot: Chariot) -> int:
    """The lap to show on a chariot's sheet, from 1 to the arena's last."""
    return min(max(chariot.laps + 1, 1), arena.laps)


def standings(course: Course, race: Race) -> tuple[int, ...]:
    """A17: the finishers, the rest by A16, and then the wrecks, the latest first."""

    def behind(seat: int) -> tuple[int, float, float]:
        chariot = race.chariots[seat]
        return -chariot.laps, -round(laps_driven(course, chariot), _DIGITS), course.to_spina(chariot.pose.centre)

    return (*race.finishers, *sorted(race.running, key=behind), *reversed(race.wrecks))


def is_decided_by_wrecks(race: Race) -> bool:
    """A17: whether the race ends at once, with nobody over the line."""
    return not race.finishers and len(race.running) < min(len(race.chariots), 2)


def outcome(course: Course, race: Race) -> Outcome | None:
    if race.phase != "over":
        return None
    ranking = standings(course, race)
    if race.finishers:
        return Outcome("finish", ranking[0], ranking)
    if race.running and is_decided_by_wrecks(race):
        return Outcome("last_running", ranking[0], ranking)
    ended: Ending = "limit" if race.running else "none_running"
    return Outcome(ended, None, ranking)
