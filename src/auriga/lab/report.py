"""What many races tell of one design."""

import math
from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import partial
from hashlib import blake2b
from time import perf_counter
from typing import Any, NamedTuple

import msgspec

from auriga.core.bots import play_out
from auriga.core.i18n import N_, _, ngettext
from auriga.core.match import Match
from auriga.lab.batch import Race, Setup, bots_of
from auriga.lab.design import Design
from auriga.lab.figures import Stat, written
from auriga.lab.general import Outcomes, Places
from auriga.lab.pool import Pool
from auriga.lab.profile import profile_for
from auriga.lab.topic import Topic
from auriga.lab.verdict.claims import Verdict, verdict
from auriga.lab.verdict.power import missable_rate
from auriga.lab.verdict.sample import Sample
from auriga.lab.verdict.statement import design_json

Topics = tuple[type[Topic[Any]], ...]

_FIELD_NAMES = {
    "novice": N_("novices"),
    "amateur": N_("amateurs"),
    "veteran": N_("veterans"),
    "easy": N_("easy bots"),
    "bot": N_("bots"),
}


class Notes(NamedTuple):
    """All that a report keeps of one race."""

    seed: int
    digest: bytes
    """The same for races that went alike."""
    by_topic: list[Any]

    @classmethod
    def of(cls, match: Match, topics: Topics) -> "Notes":
        trail = msgspec.json.encode(profile_for(match.game.name).trail(match))
        return cls(match.seed, blake2b(trail, digest_size=8).digest(), [topic.note(match) for topic in topics])


def topics_of(game: str, *, with_heat: bool) -> Topics:
    topics = profile_for(game).topics
    return (*topics, Places) if with_heat else topics


class Report(Sample):
    """The fields together. It holds running totals, and of each race only a digest."""

    def __init__(self, design: Design, *, with_heat: bool = False) -> None:
        super().__init__(design.game, topics_of(design.box.rules.name, with_heat=with_heat))
        self.design = design
        self.fields = {name: Sample(game, design.profile.topics) for name, game in design.fields.items()}
        self.first_seed: int | None = None
        self.interrupted = False
        self._digests: set[bytes] = set()

    def add(self, field: str, notes: Notes) -> None:
        is_repeat = notes.digest in self._digests
        self._digests.add(notes.digest)
        for sample in (self, self.fields[field]):
            sample.count(notes.by_topic, is_repeat=is_repeat)
        self.first_seed = notes.seed if self.first_seed is None else self.first_seed

    def verdict(self) -> Verdict:
        return verdict(self.claims(), {_field_name(name): field.claims() for name, field in self.fields.items()})

    def conclusions(self) -> list[str]:
        """The findings, or a sentence that says why there are none."""
        return self.verdict().findings or [
            ngettext(
                "Nothing stands out from {n} race. More races can show smaller effects.",
                "Nothing stands out from {n} races. More races can show smaller effects.",
                self.distinct,
            )
        ]

    @property
    def missable_rate(self) -> float | None:
        """The win rate up to which a favoured grid place could have gone unnoticed; None if places are not judged."""
        if not self.distinct or not self.topic(Outcomes).judges_places:
            return None
        won = tuple(field.topic(Outcomes).wins[0].tries for field in self.fields.values())
        return missable_rate(len(self.design.kinds), won)

    def caveats(self) -> Iterator[str]:
        """What the verdict does not cover."""
        if not self.races:
            return
        yield self.scope()
        if repeats := self.races - self.distinct:
            yield ngettext(
                "{n} race repeated an earlier one exactly. Identical races count once.",
                "{n} races repeated an earlier one exactly. Identical races count once.",
                repeats,
            )
        if (rate := self.missable_rate) == 1:
            yield _("So few races could miss any bias of the grid, however large.")
        elif rate is not None:
            yield _(
                "A grid place that wins up to {rate}, where {fair} is fair, could have gone unnoticed.",
                rate=written(rate, "rate"),
                fair=written(1 / len(self.design.kinds), "rate"),
            )

    def summary(self) -> dict[str, list[str]]:
        """The verdict for a reader: sentences under their headings."""
        parts = {
            _("Findings"): self.conclusions(),
            _("Unsettled"): self.verdict().unsettled,
            _("How far to trust this"): list(self.caveats()),
        }
        return {heading: sentences for heading, sentences in parts.items() if sentences}

    def columns(self) -> Mapping[str, Sample]:
        """The samples to show side by side, under their headings."""
        return {_field_name(name): field for name, field in self.fields.items()} if len(self.fields) > 1 else {}

    def comparison(self) -> dict[str, list[Stat]]:
        """The main figures by their titles, each with a value for each of the `columns`."""
        places = (f"win_rate_by_place.{place}" for place in range(1, len(self.design.kinds) + 1))
        own, columns = self.stats(), [sample.stats() for sample in self.columns().values()]
        return {
            own[key].title or own[key].label: [stats.get(key, Stat(key, "", None)) for stats in columns]
            for key in dict.fromkeys((*places, *self.design.profile.headlines))
            if columns and key in own and key != "best_place_wins"
        }

    def title(self) -> str:
        return f"{_(self.design.box.rules.title)} · {self.design.name}"

    def conditions(self) -> str:
        """With the design, all that is needed to run the same races again."""
        text = ngettext("{n} race, seed {seed}.", "{n} races, from seed {seed}.", self.races, seed=self.first_seed)
        if self.design.is_mixed:
            fields = ", ".join(f"{_field_name(name)} ({field.races})" for name, field in self.fields.items())
            return text + " " + _("Fields: {fields}.", fields=fields)
        return text + " " + _("Seats: {seats}.", seats=", ".join(self.design.kinds))

    def as_json(self) -> dict[str, object]:
        design, survey = self.design, self.design.survey
        return {
            "game": design.box.rules.name,
            "board": design.name or None,
            "seats": design.kinds,
            "options": design.game and design.game.options,
            "design": design_json(design),
            "raceable": design.game is not None,
            "problems": design.problems,
            "geometry": survey and survey.facts(),
            "seed": self.first_seed,
            "interrupted": self.interrupted,
            **self.figures_json(),
            "fields": [{"name": name, **field.figures_json()} for name, field in self.fields.items()],
            **self.verdict()._asdict(),
            "missable_win_rate": self.missable_rate,
            "caveats": list(self.caveats()),
        }

    def scope(self) -> str:
        """Whom the verdict speaks of."""
        if self.design.is_mixed:
            return _("Bots ran these races. `auriga arena review` sets your own playtests beside them.")
        return _(
            "This report speaks of these bots alone: {bots}. Leave out --seats for a verdict on the design.",
            bots=", ".join(dict.fromkeys(self.design.kinds)),
        )


def _field_name(level: str) -> str:
    return _(_FIELD_NAMES[level]) if level in _FIELD_NAMES else level


def race(
    reports: Sequence[Report],
    seeds: range,
    pool: Pool,
    on_race: Callable[[], None] = lambda: None,
    seconds: float = math.inf,
) -> None:
    """Race each design that can be raced on the same seeds, a seed at a time, so that a stop leaves them level.

    The fields take the seeds in turn. When the `seconds` are up it ends with the first so many seeds, just as if
    only those had been asked for.
    """
    deadline = perf_counter() + seconds
    entries = [
        [
            (Setup.of(game), partial(_observe, number, name, tuple(map(type, report.topics))))
            for name, game in report.design.fields.items()
        ]
        for number, report in enumerate(reports)
        if report.design.game is not None
    ]
    turns = ((seed, *fields[(seed - 1) % len(fields)]) for seed in seeds for fields in entries)
    tasks = (Race(setup, seed, observe) for seed, setup, observe in turns)
    for number, field, notes in pool.run(tasks, len(seeds) * len(entries)):
        reports[number].add(field, notes)
        on_race()
        if perf_counter() > deadline:
            break
    for report in reports:
        report.interrupted = pool.stopped


def _observe(number: int, field: str, topics: Topics, match: Match) -> tuple[int, str, Notes]:
    if prepare := profile_for(match.game.name).prepare:
        prepare(match)
    return number, field, Notes.of(play_out(match, bots_of(match.game)), topics)
