"""Searching for a start from which no grid place wins much more than its share.

The search judges each start by its openings. It screens staggers and lines by successive halving, and then moves the
gates of the best one: each goes back by as much as it is favoured. Gates that were placed by hand are only moved,
unless that fails. The best of many noisy scores flatters itself, so the verdict comes from whole races, on seeds that
had no part in the choice.
"""

import dataclasses
import math
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import cycle, islice
from statistics import fmean

from auriga.core.errors import BadInput
from auriga.core.i18n import _, ngettext
from auriga.core.values import plain, replace
from auriga.geometry.arena.model import Arena, Start
from auriga.lab.chariots.description import start_in_words
from auriga.lab.chariots.openings import Openings, unfairness
from auriga.lab.chariots.starts import simple_starts, with_gates_moved
from auriga.lab.design import Design
from auriga.lab.figures import written
from auriga.lab.general import Outcomes
from auriga.lab.pool import Pool
from auriga.lab.report import Report, race

FAIR = 1.3
"""A start is fair if no place wins more than this many times its share."""
USUAL_FIELDS = (4, 6)
"""The numbers of players for a design that names none."""

_OPENINGS_A_RACE = 5
_SCREENS = ((None, 0.025), (5, 0.04), (2, 0.06))
"""For each round: how many of the best starts run in it, or all, and the share of the openings that each gets."""
_STEPS, _STEP = 3, 0.08
"""How often gates are moved, and the share for each time."""
_FINALISTS, _FINAL = 2, 0.08
_PER_LENGTH = 0.6
"""About what the first length of a head start adds to the log of a place's share. Further lengths add far less."""
_NEAR_ENOUGH = 0.1
"""A gate stays if the log of its share is this near to 0. Any move changes how the templates meet the first bend."""
_FAVOURED = 1.2
"""Until some place has a share over this, a step would only chase luck, and the start gets its openings instead."""
_GROSS = 0.4
"""If a step leaves most of a score that is over this, the next one is twice as long."""
_LEAST_SHARE = 0.3
"""A lower one counts as this, so that one step never goes far."""


class _Candidate:
    """One start, with its openings for each number of players."""

    def __init__(self, designs: Sequence[Design], arena: Arena) -> None:
        self.arena = arena
        self.samples = [Openings(dataclasses.replace(design, board=arena)) for design in designs]

    @property
    def is_raceable(self) -> bool:
        return all(sample.design.game is not None for sample in self.samples)

    @property
    def score(self) -> float:
        """The lower, the fairer. Luck adds to it, so it favours a start that has been tried more."""
        return unfairness(self.samples) if all(sample.count for sample in self.samples) else math.inf

    @property
    def best_share(self) -> float:
        return max(share for sample in self.samples for share in sample.shares)

    @property
    def most_favoured(self) -> int:
        setbacks = self.setbacks()
        return setbacks.index(max(setbacks))

    def setbacks(self) -> list[float]:
        """How many lengths each gate should go back."""
        logs = [[math.log(max(share, _LEAST_SHARE)) for share in sample.shares] for sample in self.samples]
        places = range(max(map(len, logs)))
        errors = (fmean(each[place] for each in logs if place < len(each)) for place in places)
        return [error / _PER_LENGTH if abs(error) > _NEAR_ENOUGH else 0 for error in errors]


class Balance:
    """For one arena, in a design for each number of players. Raises `BadInput` if there is nothing to balance."""

    def __init__(self, designs: Sequence[Design], seed: int, races: int) -> None:
        if problems := designs[0].problems:
            raise BadInput("\n".join(problems))
        if len(designs[0].kinds) == 1:
            raise BadInput(_("One chariot has no rival to be fair to. Give --players 2 or more."))
        self._designs = [design for design in designs if design.game is not None]
        self._seed, self._races, self._size = seed, races, designs[0].templates.chariot
        self._original = self._chosen = _Candidate(self._designs, designs[0].board)
        self._tried = [self._original]
        self.total = len(self._designs) * (_FINALISTS * self._openings(_FINAL) + races)
        """The openings and races that it will run, as far as it knows."""
        self._enter(self._simple_starts(self._original.arena))
        self.proofs: list[Report] = []

    @property
    def arena(self) -> Arena:
        return self._chosen.arena

    @property
    def openings(self) -> int:
        return sum(sample.count for candidate in self._tried for sample in candidate.samples)

    @property
    def is_fair(self) -> bool:
        """In the whole races."""
        return len(self.proofs) == len(self._designs) and all(_best_share(each) <= FAIR for each in self.proofs)

    def search(self, pool: Pool, on_race: Callable[[], None] = lambda: None) -> None:
        """If the pool is stopped, the best so far stands."""

        def run(candidate: _Candidate, share: float) -> None:
            for sample in candidate.samples:
                for _opening in sample.run(self._fresh_seeds(self._openings(share)), pool):
                    on_race()

        self._screen_and_step(pool, run)
        own = self._original.arena
        if own.start.places and not pool.stopped and self._best_first()[0].best_share > FAIR:
            laid_out = replace(own, start=Start(own.start.line))
            self._enter((laid_out, *self._simple_starts(laid_out)))
            self._screen_and_step(pool, run)
        finalists = self._best_first()[:_FINALISTS]
        for candidate in islice(cycle(finalists), _FINALISTS):
            run(candidate, _FINAL)
        self._chosen = min(finalists, key=lambda candidate: candidate.score)

    def confirm(self, pool: Pool, on_race: Callable[[], None] = lambda: None) -> None:
        proofs = [Report(sample.design) for sample in self._chosen.samples]
        race(proofs, self._fresh_seeds(self._races), pool, on_race)
        self.proofs = [proof for proof in proofs if proof.races]

    def reasons(self) -> Iterator[str]:
        """What it chose, and how that stood up."""
        start = start_in_words(self.arena, len(self._designs[-1].kinds))
        if self._chosen is self._original:
            text = _("Of {count} starts tried in {openings} openings, the fairest is the one that it had: {start}.")
        else:
            text = _("Of {count} starts tried in {openings} openings, the fairest is: {start}.")
        yield text.format(count=len(self._tried), openings=self.openings, start=start)
        for proof in self.proofs:
            best = proof.stats()["best_place_wins"]
            yield ngettext(
                "With {players} players, in {n} fresh race, the best place won {rate}: {times} times its share.",
                "With {players} players, in {n} fresh races, the best place won {rate}: {times} times its share.",
                proof.distinct,
                players=len(proof.design.kinds),
                rate=best.with_interval,
                times=written(_best_share(proof)),
            )
        if self.is_fair:
            yield _("That is fair: no place won over {times} times its share.", times=written(FAIR))
            if (most := max(map(_most_share, self.proofs))) > FAIR:
                text = _("These races cannot rule out {times} times; more --games would narrow that.")
                yield text.format(times=written(most))
        else:
            yield _(
                "It is not shown to be fair, which is {times} times at most. Balance the new file with more --games.",
                times=written(FAIR),
            )

    def as_json(self) -> dict[str, object]:
        tests = [proof.as_json() for proof in self.proofs]
        candidates = [
            {
                "start": plain(candidate.arena.start),
                "openings": sum(sample.count for sample in candidate.samples),
                "shares": [[round(share, 3) for share in sample.shares] for sample in candidate.samples],
            }
            for candidate in self._tried
        ]
        return {
            "start": plain(self.arena.start),
            "players": [len(design.kinds) for design in self._designs],
            "fair": self.is_fair,
            "reasons": list(self.reasons()),
            "candidates": candidates,
            "tests": tests,
        }

    def _simple_starts(self, arena: Arena) -> Iterator[Arena]:
        return simple_starts(arena, self._size, [len(design.kinds) for design in self._designs])

    def _enter(self, arenas: Iterable[Arena]) -> None:
        """Add starts to those that are tried, and count what one `_screen_and_step` of them all will run."""
        self._tried += [each for arena in arenas if (each := _Candidate(self._designs, arena)).is_raceable]
        shares = [share for count, share in _SCREENS for _candidate in self._tried[:count]] + [_STEP] * _STEPS
        self.total += len(self._designs) * sum(map(self._openings, shares))

    def _screen_and_step(self, pool: Pool, run: Callable[[_Candidate, float], None]) -> None:
        for count, share in _SCREENS:
            for candidate in self._best_first()[:count]:
                run(candidate, share)
        latest, gain = self._best_first()[0], 1
        for _step in range(0 if pool.stopped else _STEPS):
            before, latest = latest, self._stepped(latest, gain)
            run(latest, _STEP)
            is_slow = max(_GROSS, before.score / 2) < latest.score and latest.most_favoured == before.most_favoured
            gain = 2 * gain if is_slow else 1

    def _stepped(self, candidate: _Candidate, gain: float) -> _Candidate:
        """With its gates moved; or itself, if they need not or cannot be."""
        if candidate.best_share <= _FAVOURED:
            return candidate
        setbacks = [gain * lengths * self._size.length for lengths in candidate.setbacks()]
        moved = _Candidate(self._designs, with_gates_moved(candidate.arena, self._size, setbacks))
        if moved.arena == candidate.arena or not moved.is_raceable:
            return candidate
        self._tried.append(moved)
        return moved

    def _best_first(self) -> list[_Candidate]:
        return sorted(self._tried, key=lambda candidate: candidate.score)

    def _openings(self, share: float) -> int:
        return math.ceil(share * _OPENINGS_A_RACE * self._races)

    def _fresh_seeds(self, count: int) -> range:
        self._seed += count
        return range(self._seed - count, self._seed)


def _most_share(report: Report) -> float:
    """The top of the best place's interval, as a multiple of its share."""
    wins = report.topic(Outcomes).wins
    return len(wins) * max(rate.estimate.high for rate in wins)


def _best_share(report: Report) -> float:
    """The wins of the best place, as a multiple of its share."""
    wins = report.topic(Outcomes).wins
    return len(wins) * max(rate.value for rate in wins)
