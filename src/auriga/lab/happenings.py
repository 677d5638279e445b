"""How often each type of event happens, in any game."""

from collections import Counter
from collections.abc import Iterator

from auriga.core.game import AnyGame
from auriga.core.i18n import _, pgettext
from auriga.core.match import Match
from auriga.core.values import type_of
from auriga.lab.figures import Section, Stat
from auriga.lab.stats import Ratio
from auriga.lab.topic import Topic


class Happenings(Topic[Counter[str]]):
    """JSON has every type, by the name that it has in a save. A reader gets those that tell how a board races."""

    def __init__(self, game: AnyGame) -> None:
        super().__init__(game)
        self._counts = {str(kind.__struct_config__.tag): Ratio() for kind in game.event_types}

    @staticmethod
    def note(match: Match) -> Counter[str]:
        return Counter(map(type_of, match.events()))

    def add(self, note: Counter[str]) -> None:
        for kind, count in self._counts.items():
            count.add(note[kind])

    def sections(self) -> Iterator[Section]:
        kinds = sorted(self._counts, key=lambda kind: -self._counts[kind].total)
        names = telling_events().get(self.game.name) or {kind: kind for kind in kinds}
        stats = tuple(Stat.of(kind, names.get(kind, ""), self._counts[kind]) for kind in kinds)
        yield Section("events", _("Events a race"), stats)


def telling_events() -> dict[str, dict[str, str]]:
    """By game and type, their names. A game that is not here shows all its types, as they are saved."""
    return {
        "karts": {
            "pushed": pgettext("events", "Pushes"),
            "boosted": pgettext("events", "Boosts"),
            "skidded": pgettext("events", "Skids"),
            "fell": pgettext("events", "Falls"),
            "drew": pgettext("events", "Cards drawn"),
            "played": pgettext("events", "Cards played"),
            "hit": pgettext("events", "Hits"),
            "blocked": pgettext("events", "Hits blocked"),
            "sat_out": pgettext("events", "Turns missed"),
        },
        "robots": {
            "damaged": pgettext("events", "Damage taken"),
            "blocked": pgettext("events", "Moves blocked"),
            "fell": pgettext("events", "Falls"),
            "rebooted": pgettext("events", "Reboots"),
            "bought": pgettext("events", "Upgrades bought"),
            "used": pgettext("events", "Upgrades used"),
            "reached": pgettext("events", "Checkpoints reached"),
        },
        "road": {
            "slammed": pgettext("events", "Slams"),
            "shot": pgettext("events", "Shots"),
            "damaged": pgettext("events", "Damage taken"),
            "hazard_turned": pgettext("events", "Hazards turned up"),
            "disabled": pgettext("events", "Cars made inoperable"),
            "eliminated": pgettext("events", "Vehicles eliminated"),
        },
    }
