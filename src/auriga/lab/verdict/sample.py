"""The running totals of some races: those of one field, or of all together."""

from collections.abc import Iterable, Sequence
from typing import Any, TypeVar

from auriga.core.game import AnyGame
from auriga.lab.figures import Section, Stat
from auriga.lab.topic import Topic
from auriga.lab.verdict.claims import Claim

TopicT = TypeVar("TopicT", bound=Topic[Any])


class Sample:
    """With no game it has no topics, and stays empty."""

    def __init__(self, game: AnyGame | None, topics: Iterable[type[Topic[Any]]]) -> None:
        self.topics = [] if game is None else [kind(game) for kind in topics]
        self.races = 0
        self.distinct = 0
        """The races that repeated no earlier one. The figures are of these alone."""

    def topic(self, kind: type[TopicT]) -> TopicT:
        return next(topic for topic in self.topics if isinstance(topic, kind))

    def count(self, notes: Sequence[object], *, is_repeat: bool = False) -> None:
        """One race, with a note for each topic in order. Any further notes are passed over."""
        self.races += 1
        if not is_repeat:
            self.distinct += 1
            for topic, note in zip(self.topics, notes, strict=False):
                topic.add(note)

    def sections(self) -> list[Section]:
        return [section for topic in self.topics for section in topic.sections()] if self.races else []

    def stats(self) -> dict[str, Stat]:
        """Every figure by its full key, such as `rounds` or `win_rate_by_place.1`."""
        return {
            stat.key if section.shape == "flat" else f"{section.key}.{stat.key}": stat
            for section in self.sections()
            for stat in section.stats
        }

    def claims(self) -> list[Claim]:
        return [claim for topic in self.topics for claim in topic.claims()] if self.distinct else []

    def figures_json(self) -> dict[str, object]:
        facts: dict[str, object] = {
            "games": self.races,
            "distinct_games": self.distinct,
            "rounds": Stat("rounds", "", None).as_json(),
            "win_rate_by_place": [],
        }
        for section in self.sections():
            facts |= section.as_json()
        return facts
