"""Finding a spina and a number of laps that give a close, fair race of sensible length on somebody's table.

Many candidates run a few races, and the better ones run more. The best of many noisy scores flatters itself, so
the figures that are reported come from a last batch, on seeds that had no part in the choice.
"""

import dataclasses
import math
from collections.abc import Callable, Iterator
from statistics import pvariance
from typing import NamedTuple

import shapely

from auriga.core.errors import BadInput
from auriga.core.i18n import N_, _, ngettext
from auriga.core.values import replace
from auriga.geometry import shapes
from auriga.geometry.arena.model import Arena
from auriga.lab.chariots.candidates import Equipment
from auriga.lab.chariots.description import design_file
from auriga.lab.chariots.topics import LONG, SHORT, Incidents
from auriga.lab.design import Design
from auriga.lab.figures import written
from auriga.lab.general import Contest, Outcomes
from auriga.lab.pool import Pool
from auriga.lab.report import Report, race

LAPS = (3, 2)
"""A1."""
FEWER_LAPS = (2, 1)
"""On a table with an outline whose spina is longer round than `_LONG_WAY` chariots."""
USUAL_RACES = 320
"""For four chariots on a table of the standard size. The search takes about as long for any other."""

_LONG_WAY = 90
_USUAL_WORK = 4 * (2000 + 800)
_SHARES = (0.04, 0.3, 0.24, 0.2, 0.22)
"""Of the races: to choose the laps, for all the spinas, for the best four, for the best two, and for the proof."""


class Demerits(NamedTuple):
    """What counts against a candidate. A point of each is about as bad as a round of winning margin."""

    length: float
    """A point for missing the aim at all, or short races would win by their narrow margins."""
    margin: float
    unfairness: float
    losses: float

    @classmethod
    def of(cls, report: Report) -> "Demerits":
        outcomes, margin = report.topic(Outcomes), report.topic(Contest).margin
        field, rounds = len(outcomes.finishes), outcomes.score.rounds.value
        by_finish = _bias([mean.value for mean in outcomes.finishes], (field**2 - 1) / 12, report.distinct)
        by_wins = _bias([rate.value for rate in outcomes.wins], (field - 1) / field**2, outcomes.wins[0].tries)
        off_aim = max(SHORT - rounds, rounds - LONG)
        return cls(
            length=1 + off_aim / 4 if off_aim > 0 else 0,
            margin=margin.value,
            unfairness=3 * math.sqrt(max(by_finish + by_wins, 0) / 2),
            losses=5 * (1 - outcomes.score.endings["finish"].value)
            + 3 * report.topic(Incidents).incidents["wrecks"].value / field,
        )


def _bias(means: list[float], variance: float, races: int) -> float:
    """The share of a result's variance that the grid place explains, less what luck alone would seem to explain."""
    return pvariance(means) / variance - 1 / races if variance and races else 0


_EDGES = (
    N_("It beat the runner-up ({other}) mainly on the length of its races."),
    N_("It beat the runner-up ({other}) mainly on closer finishes."),
    N_("It beat the runner-up ({other}) mainly on a fairer grid."),
    N_("It beat the runner-up ({other}) mainly on fewer wrecks and unfinished races."),
)


class Fit:
    """Raises `BadInput`, with the nearest size that works, if no spina can be raced on the table."""

    def __init__(self, design: Design, equipment: Equipment, seed: int, races: int | None = None) -> None:
        self._design, self._seed = design, seed
        table, chariot = equipment.table, design.templates.chariot
        arenas = [replace(design.board, spina=spina) for spina in equipment.spinas(chariot)]
        self._arenas = [arena for arena in arenas if self._with(arena).game is not None]
        if not self._arenas:
            smallest = self._with(min(arenas, key=lambda arena: spina_sizes(arena)[::-1]))
            raise BadInput("\n".join([_("No spina makes this table raceable."), *smallest.problems]))
        is_long = table.outline and shapes.spina(self._arenas[0]).length > _LONG_WAY * chariot.length
        self._laps = FEWER_LAPS if is_long else LAPS
        work = len(design.kinds) * (table.length + table.width) / chariot.lengthwise(1)
        races = races or min(round(USUAL_RACES * _USUAL_WORK / work), 2 * USUAL_RACES)
        self._entrants = (len(LAPS), len(self._arenas), min(len(self._arenas), 3) + 1, 2, 1)
        self._each = [
            max(round(races * share / count), 2) for share, count in zip(_SHARES, self._entrants, strict=True)
        ]
        self.ranking: list[Report] = []
        """Those that lasted longest first, and among them the best first."""
        self.proof: Report | None = None
        self.races = 0

    @property
    def total(self) -> int:
        return sum(count * each for count, each in zip(self._entrants, self._each, strict=True))

    @property
    def best(self) -> Report:
        """The chosen design's races: the proof, unless the search was cut short."""
        return self.proof if self.proof and self.proof.races else self.ranking[0]

    def race(self, pool: Pool, on_race: Callable[[], None] = lambda: None) -> None:
        """Search. If the pool is stopped, the best so far stands."""
        stages = iter(self._each)

        def run(reports: list[Report], judge: Callable[[Demerits], float] = sum) -> list[Report]:
            count, before = next(stages), sum(report.races for report in reports)
            race(reports, range(self._seed, self._seed + count), pool, on_race)
            self._seed += count
            self.races += sum(report.races for report in reports) - before
            return sorted((report for report in reports if report.races), key=lambda each: judge(Demerits.of(each)))

        self.ranking = run([self._report(self._arenas[0], laps) for laps in self._laps], lambda each: each.length)
        if pool.stopped:
            return
        laps = self.ranking[0].design.board.laps
        self.ranking = run([self._report(arena, laps) for arena in self._arenas]) or self.ranking
        other_laps = self._report(self.ranking[0].design.board, next(each for each in self._laps if each != laps))
        self._promote(run([*self.ranking[:3], other_laps]))
        self._promote(run(self.ranking[:2]))
        run([proof := Report(self.ranking[0].design)])
        self.proof = proof

    def reasons(self) -> Iterator[str]:
        """Why it chose as it did, and how fair the start is."""
        yield from self._choice()
        wins = [rate.value for rate in self.best.topic(Outcomes).wins]
        if len(wins) > 1:
            yield (
                ngettext(
                    "In {n} race its grid places won from {least} to {most}, where {fair} would be fair.",
                    "In {n} races its grid places won from {least} to {most}, where {fair} would be fair.",
                    self.best.distinct,
                    least=written(min(wins), "rate"),
                    most=written(max(wins), "rate"),
                    fair=written(1 / len(wins), "rate"),
                )
                + " "
                + _("`auriga arena balance` evens a start.")
            )

    def text(self) -> str:
        """The whole design's file, with the reasons for the choice as comments."""
        game = self.best.design.game
        assert game is not None
        return "".join(f"# {reason}\n" for reason in self._choice()) + design_file(game)

    def as_json(self) -> dict[str, object]:
        candidates = [
            _sizes(report.design.board)
            | {"games": report.races, "demerits": {k: round(v, 3) for k, v in Demerits.of(report)._asdict().items()}}
            for report in self.ranking
        ]
        chosen = _sizes(self.best.design.board)
        return chosen | {"reasons": list(self.reasons()), "candidates": candidates, "test": self.best.as_json()}

    def _choice(self) -> Iterator[str]:
        best, stats = self.best, self.best.stats()
        yield _(
            "Of {count} designs tried in {races} races, the best is: {design}.",
            count=len(self.ranking),
            races=self.races,
            design=described(best.design.board),
        )
        if len(self.ranking) > 1:
            first, second = map(Demerits.of, self.ranking[:2])
            edges = [theirs - ours for ours, theirs in zip(first, second, strict=True)]
            other = described(self.ranking[1].design.board)
            if sum(edges) > 3 / math.sqrt(min(report.races for report in self.ranking[:2])):
                yield _(_EDGES[edges.index(max(edges))], other=other)
            else:
                yield _("The runner-up ({other}) was as good, as far as so few races can tell.", other=other)
        yield _(
            "Its races last {rounds} rounds; the aim was {short} to {long}.",
            rounds=stats["rounds"].with_interval,
            short=SHORT,
            long=LONG,
        )
        if stats["margin"].estimate is not None:
            yield _(
                "The winner is {margin} rounds ahead, and the lead changes {changes} times.",
                margin=stats["margin"].with_interval,
                changes=stats["lead_changes"].value,
            )

    def _with(self, arena: Arena) -> Design:
        return dataclasses.replace(self._design, board=arena)

    def _report(self, arena: Arena, laps: int) -> Report:
        return Report(self._with(replace(arena, laps=laps)))

    def _promote(self, reports: list[Report]) -> None:
        self.ranking = [*reports, *(report for report in self.ranking if report not in reports)]


def spina_sizes(arena: Arena) -> tuple[float, float]:
    """Its length and radius. For an outline, those of the straight spina that is as wide, and as long round."""
    if not arena.spina.outline:
        return arena.spina.length, arena.spina.radius
    shape = shapes.spina(arena)
    radius = shapely.maximum_inscribed_circle(shape, shape.length / 5000).length
    return max(round(shape.length / 2 - math.pi * radius, -1), 0), 5 * round(radius / 5)


def described(arena: Arena) -> str:
    length, radius = spina_sizes(arena)
    if arena.spina.outline:
        text = N_("shaped spina of about {length:g} mm, radius {radius:g} mm, {laps}")
    else:
        text = N_("spina {length:g} mm, radius {radius:g} mm, {laps}")
    return _(text, length=length, radius=radius, laps=ngettext("{n} lap", "{n} laps", arena.laps))


def _sizes(arena: Arena) -> dict[str, object]:
    table, spina = arena.table, arena.spina
    length, radius = spina_sizes(arena)
    placed = {"outline": spina.outline} if spina.outline else {"centre": spina.centre, "angle": spina.angle}
    return {
        "table": {"length": table.length, "width": table.width},
        "spina": {"length": length, "radius": radius} | (placed if table.outline else {}),
        "sections": spina.sections,
        "laps": arena.laps,
    }
