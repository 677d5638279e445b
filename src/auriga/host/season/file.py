"""A season as one JSON file, with the save of the race that is under way. `docs/formats.md` describes it."""

from collections.abc import Sequence
from typing import Any, NamedTuple

import msgspec

from auriga.core.errors import BadInput
from auriga.core.files import parsers
from auriga.core.files.formats import Source
from auriga.core.game import Seat
from auriga.core.i18n import _
from auriga.core.match import Match
from auriga.core.values import Value, replace
from auriga.games.registry import open_box
from auriga.host import stored
from auriga.host.design import Design
from auriga.host.season.season import Result, Season, check_race_count, rules_of

FORMAT = "auriga-season"
VERSION = 1


class _Stored(Value, frozen=True):
    seats: tuple[Seat, ...]
    calendar: tuple[Design, ...]
    results: tuple[Result, ...]
    race: Any


class SeasonSave(NamedTuple):
    season: Season
    race: Match | None = None
    """The next one, if it has begun. It may have ended, and then it is yet to be counted."""

    def counted(self) -> Season:
        """The season, with the race's result if it has one."""
        if self.race is None or (outcome := self.race.outcome) is None:
            return self.season
        return self.season.after(self.race.game, self.race.view(None), outcome)


def parts(season: Season, race: Sequence[bytes] = (b"null",)) -> list[bytes]:
    """The file in pieces, round those of a race's save."""
    head = stored.lines_of(FORMAT, VERSION, msgspec.structs.asdict(season))
    return [b'{%b,\n"race": ' % head, *race, b"}\n"]


def read(source: Source) -> SeasonSave:
    """Raises `BadFile` unless the season can be shown and played to its end."""
    fields = stored.fields_of(source, FORMAT, VERSION, _Stored)
    with stored.damaged(source):
        season = _checked(Season(fields.seats, fields.calendar, fields.results))
        race = stored.inner_save(fields.race, "race")
        with stored.under("race"):
            if race and not _is_next_in(season, race):
                raise BadInput(_("its seats, board or rules are not those of the season's next race."))
    return SeasonSave(season, race)


def _checked(season: Season) -> Season:
    """With its names as a game has them."""
    with stored.under("calendar"):
        check_race_count(len(season.calendar))
        rules_of(season.calendar[0].game)
        if len({design.game for design in season.calendar}) > 1:
            raise BadInput(_("its races must all be of one game."))
    for number, seat in enumerate(season.seats):
        with stored.under(f"seats[{number}]"):
            parsers.name(seat.given_name)
            if "/" in seat.kind:
                open_box(season.calendar[0].game).shipped_bot(seat.kind)
    for number in range(len(season.calendar)):
        with stored.under(f"calendar[{number}]"):
            game = season.game(number)
    seats = list(range(len(season.seats)))
    for number, result in enumerate(season.results):
        with stored.under(f"results[{number}]"):
            if number == len(season.calendar):
                raise BadInput(_("there are more results than races."))
            if sorted(result.ranking) != seats or len(result.points) != len(seats):
                raise BadInput(_("it must have a place and points for each seat."))
    return replace(season, seats=game.seats)


def _is_next_in(season: Season, race: Match) -> bool:
    return not season.is_over and race.game.seats == season.seats and Design.of(season.next_game()).is_of(race.game)
