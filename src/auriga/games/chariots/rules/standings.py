"""Who leads, and who has won (A16, A17)."""

from auriga.core.game import Ending, Outcome
from auriga.games.chariots.state import Chariot, Race
from auriga.geometry.arena import Arena
from auriga.geometry.course import lap_share

_DIGITS = 9
"""Chariots that are abreast must tie, however their ways there were rounded."""


def laps_driven(arena: Arena, chariot: Chariot) -> float:
    """A16: whole laps and the share of the next. On the grid it is just under 0."""
    return chariot.laps + lap_share(arena, chariot.pose.centre)


def current_lap(arena: Arena, chariot: Chariot) -> int:
    """The lap to show on a chariot's sheet, from 1 to the arena's last."""
    return min(max(chariot.laps + 1, 1), arena.laps)


def standings(arena: Arena, race: Race) -> tuple[int, ...]:
    """A17: the finishers, the rest by A16, and then the wrecks, the latest first."""

    def behind(seat: int) -> tuple[float, float]:
        chariot = race.chariots[seat]
        return -round(laps_driven(arena, chariot), _DIGITS), arena.spina.room(chariot.pose.centre)

    return (*race.finishers, *sorted(race.running, key=behind), *reversed(race.wrecks))


def is_decided_by_wrecks(race: Race) -> bool:
    """A17: whether the race ends at once, with nobody over the line."""
    return not race.finishers and len(race.running) < min(len(race.chariots), 2)


def outcome(arena: Arena, race: Race) -> Outcome | None:
    if race.phase != "over":
        return None
    ranking = standings(arena, race)
    if race.finishers:
        return Outcome("finish", ranking[0], ranking)
    if race.running and is_decided_by_wrecks(race):
        return Outcome("last_running", ranking[0], ranking)
    ended: Ending = "limit" if race.running else "none_running"
    return Outcome(ended, None, ranking)
