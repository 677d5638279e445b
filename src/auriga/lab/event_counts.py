"""How often each type of event happens, in any game."""

from collections import Counter
from collections.abc import Iterator

from auriga.core.game import AnyGame
from auriga.core.i18n import _
from auriga.core.match import Match
from auriga.core.values import type_of
from auriga.lab.figures import Section, Stat
from auriga.lab.stats import Ratio
from auriga.lab.topic import Topic


class EventCounts(Topic[Counter[str]]):
    """JSON has every type, as a save names it. A reader gets the game's `telling_events`, or all if it names none."""

    def __init__(self, game: AnyGame) -> None:
        super().__init__(game)
        self._counts = {type_of(kind): Ratio() for kind in game.event_types}

    @staticmethod
    def note(match: Match) -> Counter[str]:
        return Counter(map(type_of, match.events()))

    def add(self, note: Counter[str]) -> None:
        for kind, count in self._counts.items():
            count.add(note[kind])

    def sections(self) -> Iterator[Section]:
        kinds = sorted(self._counts, key=lambda kind: -self._counts[kind].total)
        names = {type_of(kind): _(name) for kind, name in self.game.telling_events.items()}
        names = names or {kind: kind for kind in kinds}
        stats = tuple(Stat.of(kind, names.get(kind, ""), self._counts[kind]) for kind in kinds)
        yield Section("events", _("Events a race"), stats)
