"""What can be measured of any game, from its rankings, standings, progress and events."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from functools import lru_cache
from itertools import combinations, pairwise
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from auriga.core.game import AnyGame
from auriga.core.i18n import N_, _, ngettext
from auriga.core.match import Match
from auriga.games.registry import open_box
from auriga.lab.batch import Result
from auriga.lab.figures import Section, Stat, written
from auriga.lab.score import ENDINGS, Score
from auriga.lab.stats import Rate, Ratio
from auriga.lab.topic import Topic, round_ends
from auriga.lab.verdict.claims import Claim
from auriga.scene.display import AnyDisplay
from auriga.scene.heat import Heat
from auriga.scene.shapes import Point

USUALLY_FINISHED = 0.9
CLOSE, RUNAWAY = 1.0, 2.5
"""Winning margins, in rounds."""
OPEN, SETTLED_EARLY = 0.5, 0.75
"""How often the leader at halfway wins."""

_MARGIN, _HELD_ON = N_("Winning margin, in rounds"), N_("The halfway leader wins")


class Outcomes(Topic[tuple[Result, tuple[int, ...]]]):
    """How long races last, how they end, and who wins them."""

    def __init__(self, game: AnyGame) -> None:
        super().__init__(game)
        self.score = Score(game)
        self.wins = [Rate() for _place in game.seats]
        """By grid place, of the races that had a winner."""
        self.finishes = [Ratio() for _place in game.seats]
        self._kinds = Counter(seat.kind for seat in game.seats)
        self._wins_of_kind = {kind: Rate() for kind in self._kinds}
        self._on_pole: set[int] = set()

    @staticmethod
    def note(match: Match) -> tuple[Result, tuple[int, ...]]:
        return Result.of(match), tuple(match.game.starting_order(match.state))

    def add(self, note: tuple[Result, tuple[int, ...]]) -> None:
        result, grid = note
        self.score.add(result)
        self._on_pole.add(grid[0])
        for place, seat in enumerate(grid):
            self.finishes[place].add(result.ranking.index(seat) + 1)
        if result.winner is not None:
            for place, seat in enumerate(grid):
                self.wins[place].add(seat == result.winner)
            for kind, rate in self._wins_of_kind.items():
                rate.add(kind == self.game.seats[result.winner].kind)

    @property
    def best_place(self) -> int:
        """The grid place with the most wins, from 0."""
        return max(range(len(self.wins)), key=lambda place: self.wins[place].hits)

    @property
    def judges_places(self) -> bool:
        """If different bots always start in the same places, a place's wins only measure its bot."""
        return len(self.wins) > 1 and (len(self._kinds) == 1 or len(self._on_pole) > 1)

    def sections(self) -> Iterator[Section]:
        score, count = self.score, len(self.game.seats)
        length = Stat.of("rounds", _("Rounds a race"), score.rounds)
        finished = Stat.of("finished", _(ENDINGS["finish"]), score.endings["finish"])
        yield Section("race", _("The race"), (length, finished), "flat")
        endings = (Stat.of(ending, _(ENDINGS[ending]), rate) for ending, rate in score.endings.items())
        yield Section("endings", _("How races end"), tuple(endings), minor=not score.endings["finish"].misses)
        wins = (
            Stat.of(str(place), self.place_name(place), rate).titled(_wins_from(place))
            for place, rate in enumerate(self.wins, 1)
        )
        yield Section("win_rate_by_place", _("Win rate by grid place"), tuple(wins), "list", 1 / count)
        best = Stat.of("best_place_wins", _("Wins from the best grid place"), self.wins[self.best_place])
        best = replace(best, remark=_("place {place}", place=self.best_place + 1) if best.estimate else "")
        yield Section("best_place", best.label, (best,), "flat", minor=True)
        places = (
            Stat.of(str(place), self.place_name(place), mean).within(1, count)
            for place, mean in enumerate(self.finishes, 1)
        )
        yield Section("finish_by_place", _("Mean finish by grid place"), tuple(places), "list", (count + 1) / 2)
        seats = (
            Stat.of(str(number), f"{seat.name} ({seat.kind})", score.wins[number])
            for number, seat in enumerate(self.game.seats)
        )
        yield Section("win_rate_by_seat", _("Win rate by seat"), tuple(seats), "list", minor=len(self._kinds) == 1)

    def claims(self) -> Iterator[Claim]:
        finished, count = self.score.endings["finish"], len(self.game.seats)
        text = _("Only {rate} of races are won at the finish.", rate=written(finished.value, "rate"))
        yield Claim(_(ENDINGS["finish"]), finished, "below", USUALLY_FINISHED, text)
        for place, rate in enumerate(self.wins, 1) if self.judges_places else ():
            text = self.unfair(place, written(rate.value, "rate"), written(1 / count, "rate"))
            yield Claim(_wins_from(place), rate, "either", 1 / count, text, place - 1)
        for kind, rate in self._wins_of_kind.items() if len(self._kinds) > 1 else ():
            share = self._kinds[kind] / count
            text = _(
                "Seats played by {kind} win {rate}, where {fair} would be their share.",
                kind=kind,
                rate=written(rate.value, "rate"),
                fair=written(share, "rate"),
            )
            yield Claim(kind, rate, "either", share, text)

    def place_name(self, place: int) -> str:
        return _("Grid place {place}", place=place)

    def unfair(self, place: int, rate: str, fair: str) -> str:
        return _("Grid place {place} wins {rate}, where {fair} would be fair.", place=place, rate=rate, fair=fair)


def _wins_from(place: int) -> str:
    return _("Wins from grid place {place}", place=place)


class ContestNote(NamedTuple):
    lead_changes: int
    overtakes: int
    margin: float | None
    """In rounds; None unless the race was won at the finish and had a runner-up."""
    held_on: bool | None
    """Whether the leader at halfway won; None if nobody did."""


class Contest(Topic[ContestNote]):
    """How hard the lead is fought for. Standings are compared at the ends of rounds, when all have had their turn."""

    def __init__(self, game: AnyGame) -> None:
        super().__init__(game)
        self.lead_changes, self.overtakes, self.margin = Ratio(), Ratio(), Ratio()
        self.held_on = Rate()

    @staticmethod
    def note(match: Match) -> ContestNote:
        game, result, states = match.game, Result.of(match), round_ends(match)
        orders = [tuple(game.standings(state)) for state in states]
        progress = [[game.progress(state, seat) for state in states] for seat in range(len(game.seats))]
        margin = None
        if result.ended == "finish" and len(progress) > 1:
            first, second = (progress[seat][-1] for seat in result.ranking[:2])
            margin = max(first - second, 0) / max(first, 1) * result.rounds
        held_on = None if result.winner is None else orders[(len(orders) - 1) // 2][0] == result.winner
        changes = sum(before[0] != after[0] for before, after in pairwise(orders))
        return ContestNote(changes, overtakes(orders, progress), margin, held_on)

    def add(self, note: ContestNote) -> None:
        self.lead_changes.add(note.lead_changes)
        self.overtakes.add(note.overtakes)
        if note.margin is not None:
            self.margin.add(note.margin)
        if note.held_on is not None:
            self.held_on.add(note.held_on)

    def sections(self) -> Iterator[Section]:
        stats = (
            Stat.of("lead_changes", _("Lead changes"), self.lead_changes),
            Stat.of("overtakes", _("Overtakes"), self.overtakes),
            Stat.of("margin", _(_MARGIN), self.margin),
            Stat.of("halfway_leader_wins", _(_HELD_ON), self.held_on),
        )
        yield Section("contest", _("The contest"), stats, "flat", minor=len(self.game.seats) == 1)

    def claims(self) -> Iterator[Claim]:
        if len(self.game.seats) == 1:
            return
        margin, held_on = written(self.margin.value), written(self.held_on.value, "rate")
        text = _("Finishes are close: the winner is {margin} rounds ahead, on average.", margin=margin)
        yield Claim(_(_MARGIN), self.margin, "below", CLOSE, text)
        text = _("The winner runs away with it: {margin} rounds ahead, on average.", margin=margin)
        yield Claim(_(_MARGIN), self.margin, "above", RUNAWAY, text)
        text = _("The race stays open: the halfway leader wins only {rate}.", rate=held_on)
        yield Claim(_(_HELD_ON), self.held_on, "below", OPEN, text)
        text = _("The race is settled early: the halfway leader wins {rate}.", rate=held_on)
        yield Claim(_(_HELD_ON), self.held_on, "above", SETTLED_EARLY, text)


def overtakes(orders: list[tuple[int, ...]], progress: list[list[float]]) -> int:
    """The pairs that change places from round to round. To pass one that never moves again is not to overtake.

    >>> overtakes([(0, 1, 2), (2, 1, 0)], [[0.3, 0.3], [0.2, 0.4], [0.1, 0.5]])
    1
    """
    last_moved = [max((n for n in range(1, len(each)) if each[n] != each[n - 1]), default=0) for each in progress]
    return sum(
        after.index(behind) < after.index(ahead) and last_moved[ahead] >= number
        for number, (before, after) in enumerate(pairwise(orders), 1)
        for ahead, behind in combinations(before, 2)
    )


class Marks(NamedTuple):
    """What one race adds to a heat map."""

    events: int
    points: NDArray[np.float32]


class Places(Topic[dict[str, Marks]]):
    """Where on the board things happen."""

    def __init__(self, game: AnyGame) -> None:
        super().__init__(game)
        display = open_box(game.name).display(game)
        self.board = display.empty_scene()
        self.titles = display.heat_maps
        self.maps = {key: Heat(self.board.bounds) for key in self.titles}
        self._events = Counter[str]()
        self._races = 0

    @staticmethod
    def note(match: Match) -> dict[str, Marks]:
        display, events = _display(match.game), Counter[str]()
        points: dict[str, list[Point]] = {}
        for event in match.events():
            marks = list(display.marks(event))
            events.update({key for key, _point in marks})
            for key, point in marks:
                points.setdefault(key, []).append(point)
        return {key: Marks(events[key], np.array(each, np.float32)) for key, each in points.items()}

    def add(self, note: dict[str, Marks]) -> None:
        self._races += 1
        for key, marks in note.items():
            self._events[key] += marks.events
            self.maps[key].add(marks.points)

    def count_in_words(self, key: str) -> str:
        """How many events a map shows."""
        if not (count := self._events[key]):
            return _("None in these races.")
        return ngettext("{count} in {n} race", "{count} in {n} races", self._races, count=count)


@lru_cache(maxsize=1)
def _display(game: AnyGame) -> AnyDisplay:
    return open_box(game.name).display(game)
