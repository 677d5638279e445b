"""What many races tell of one design."""

import math
from collections.abc import Callable, Sequence
from functools import partial
from time import perf_counter
from typing import Any, TypeVar

from auriga.core.bots import play_out
from auriga.core.i18n import _, ngettext
from auriga.core.match import Match
from auriga.core.options import settle
from auriga.lab.batch import Race, Setup, bots_of
from auriga.lab.design import Design
from auriga.lab.figures import Section, Stat
from auriga.lab.general import Places
from auriga.lab.pool import Pool
from auriga.lab.profile import profile_for
from auriga.lab.stats import supported
from auriga.lab.topic import Topic

TopicT = TypeVar("TopicT", bound=Topic[Any])


class Report:
    """It holds running totals only, so ten thousand races take no more memory than ten."""

    def __init__(self, design: Design, *, with_heat: bool = False) -> None:
        self.design = design
        self.races = 0
        self.first_seed: int | None = None
        self.interrupted = False
        kinds: tuple[type[Topic[Any]], ...] = (*design.profile.topics, Places) if with_heat else design.profile.topics
        self.topics = [] if design.game is None else [kind(design.game) for kind in kinds]

    def topic(self, kind: type[TopicT]) -> TopicT:
        return next(topic for topic in self.topics if isinstance(topic, kind))

    def add(self, seed: int, notes: Sequence[object]) -> None:
        for topic, note in zip(self.topics, notes, strict=True):
            topic.add(note)
        self.first_seed = seed if self.first_seed is None else self.first_seed
        self.races += 1

    def sections(self) -> list[Section]:
        return [section for topic in self.topics for section in topic.sections()] if self.races else []

    def stats(self) -> dict[str, Stat]:
        """Every figure by its full key, such as `rounds` or `win_rate_by_place.1`."""
        return {
            stat.key if section.shape == "flat" else f"{section.key}.{stat.key}": stat
            for section in self.sections()
            for stat in section.stats
        }

    def findings(self) -> list[str]:
        """Only those that the sample supports."""
        return supported([claim for topic in self.topics for claim in topic.claims()]) if self.races else []

    def conclusions(self) -> list[str]:
        """The findings, or a sentence that says why there are none."""
        return self.findings() or [
            ngettext(
                "Nothing stands out from {n} race. More races can show smaller effects.",
                "Nothing stands out from {n} races. More races can show smaller effects.",
                self.races,
            )
        ]

    def title(self) -> str:
        return f"{_(self.design.box.rules.title)} · {self.design.name}"

    def conditions(self) -> str:
        """All that is needed to run the same races again."""
        game = self.design.game
        assert game is not None
        text = ngettext(
            "{n} race, seed {seed}. Seats: {seats}.",
            "{n} races, from seed {seed}. Seats: {seats}.",
            self.races,
            seed=self.first_seed,
            seats=", ".join(self.design.kinds),
        )
        usual = settle(game.option_list, self.design.box.for_people(None))
        changed = [option for option in game.option_list if game.options[option.key] != usual[option.key]]
        rules = ", ".join(f"{option.key}={option.shown(game.options[option.key])}" for option in changed)
        return text + " " + _("Rules: {rules}.", rules=rules) if rules else text

    def as_json(self) -> dict[str, object]:
        design, survey = self.design, self.design.survey
        facts: dict[str, object] = {
            "game": design.box.rules.name,
            "board": design.name or None,
            "seats": design.kinds,
            "options": design.game and design.game.options,
            "raceable": design.game is not None,
            "problems": design.problems,
            "geometry": survey and survey.facts(),
            "games": self.races,
            "seed": self.first_seed,
            "interrupted": self.interrupted,
            "rounds": Stat("rounds", "", None).as_json(),
            "win_rate_by_place": [],
        }
        for section in self.sections():
            facts |= section.as_json()
        return facts | {"findings": self.findings()}


def race(
    reports: Sequence[Report],
    seeds: range,
    pool: Pool,
    on_race: Callable[[], None] = lambda: None,
    seconds: float = math.inf,
) -> None:
    """Race each design that can be raced on the same seeds, a seed at a time, so that a stop leaves them level.

    When the `seconds` are up it ends with the first so many seeds, just as if only those had been asked for.
    """
    deadline = perf_counter() + seconds
    entries = [
        (Setup.of(report.design.game), partial(_observe, number, tuple(map(type, report.topics))))
        for number, report in enumerate(reports)
        if report.design.game is not None
    ]
    tasks = (Race(setup, seed, observe) for seed in seeds for setup, observe in entries)
    for number, seed, notes in pool.run(tasks, len(seeds) * len(entries)):
        reports[number].add(seed, notes)
        on_race()
        if perf_counter() > deadline:
            break
    for report in reports:
        report.interrupted = pool.stopped


def _observe(number: int, topics: Sequence[type[Topic[Any]]], match: Match) -> tuple[int, int, list[object]]:
    if prepare := profile_for(match.game.name).prepare:
        prepare(match)
    play_out(match, bots_of(match.game))
    return number, match.seed, [topic.note(match) for topic in topics]
