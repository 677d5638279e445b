"""A season as a value: its calendar, its results so far, and the table that they make."""

from collections.abc import Sequence
from random import Random
from typing import Annotated, NamedTuple

from msgspec import Meta

from auriga.core.errors import BadInput
from auriga.core.files.parsers import folded
from auriga.core.game import TEAM_NAMES, AnyGame, Outcome, Seat
from auriga.core.i18n import _
from auriga.core.values import Value, View, replace
from auriga.games.contests import SeasonRules
from auriga.games.registry import open_box
from auriga.host.design import Design

RACE_COUNTS = range(2, 9)
USUAL_RIVALS = 3
POINTS = (10, 7, 5, 3, 2, 1)
"""By place. The rest score nothing."""


class Result(Value, frozen=True):
    ranking: tuple[int, ...]
    """Every seat, the best first."""
    points: tuple[Annotated[int, Meta(ge=0, le=1000)], ...]
    """By seat."""


class Standing(NamedTuple):
    seat: int
    points: int
    places: tuple[int, ...]
    """In each race so far, from 1."""


class Season(Value, frozen=True):
    seats: tuple[Seat, ...]
    """As they come to the next race."""
    calendar: tuple[Design, ...]
    results: tuple[Result, ...] = ()

    @classmethod
    def of(cls, games: Sequence[AnyGame]) -> "Season":
        """A race of each game, which all have the same seats. Raises `BadInput`."""
        check_race_count(len(games))
        rules_of(games[0].name)
        return cls(games[0].seats, tuple(map(Design.of, games)))

    @property
    def rules(self) -> SeasonRules:
        return rules_of(self.calendar[0].game)

    @property
    def is_over(self) -> bool:
        return len(self.results) == len(self.calendar)

    def game(self, race: int) -> AnyGame:
        return self.calendar[race].build(self.seats)

    def next_game(self) -> AnyGame:
        return self.game(len(self.results))

    def table(self) -> list[Standing]:
        """The leader first. A tie goes to the better best places, and then to the better place in the latest race."""
        standings = [
            Standing(
                seat,
                sum(result.points[seat] for result in self.results),
                tuple(result.ranking.index(seat) + 1 for result in self.results),
            )
            for seat in range(len(self.seats))
        ]
        return sorted(standings, key=lambda each: (-each.points, sorted(each.places), each.places[-1:]))

    def after(self, game: AnyGame, view: View, outcome: Outcome) -> "Season":
        """Once its next race has ended, with this last view. The grid is then the table, reversed."""
        rules, by_place = self.rules, dict(zip(outcome.ranking, POINTS, strict=False))
        points = tuple(0 if rules.is_out(view, seat) else by_place.get(seat, 0) for seat in range(len(game.seats)))
        season = replace(self, results=(*self.results, Result(outcome.ranking, points)))
        grid = [standing.seat for standing in reversed(season.table())]
        seats = (
            replace(seat, grid_place=grid.index(number), kept=rules.kept(game, view, number))
            for number, seat in enumerate(game.seats)
        )
        return replace(season, seats=tuple(seats))

    def again(self) -> "Season":
        """The same drivers and calendar, from the start."""
        return Season(tuple(Seat(seat.given_name, seat.kind) for seat in self.seats), self.calendar)


def rules_of(game: str) -> SeasonRules:
    if (rules := open_box(game).season) is None:
        raise BadInput(_("{game} has no seasons.", game=game))
    return rules


def check_race_count(count: int) -> None:
    if count not in RACE_COUNTS:
        low, high = RACE_COUNTS[0], RACE_COUNTS[-1]
        raise BadInput(_("A season has {low} to {high} races, not {count}.", low=low, high=high, count=count))


def with_rivals(rules: SeasonRules, seats: Sequence[Seat], random: Random) -> list[Seat]:
    """A named rival, drawn by lot, in each seat that has a bare level and no name of its own."""
    taken = {folded(seat.name) for seat in seats}
    rivals = [rival for rival in rules.rivals if folded(rival.name) not in taken]
    random.shuffle(rivals)
    filled = list(seats)
    places = (
        number for number, seat in enumerate(seats) if seat.kind in rules.levels and seat.given_name in TEAM_NAMES
    )
    for number, rival in zip(places, rivals, strict=False):
        filled[number] = Seat(rival.name, f"{seats[number].kind}/{rival.code}")
    return filled
