"""What `auriga check` says of a season and of a time trial's records. It never moves a damaged one."""

from collections.abc import Callable
from pathlib import Path

from auriga.cli.saves import display_of
from auriga.core.files.disk import stamp_of
from auriga.core.files.formats import Source
from auriga.core.values import plain
from auriga.host.season import file as season_file
from auriga.host.stored import is_meant_as, source_of
from auriga.host.time_trial import records as records_file

FactsOf = Callable[[Source], dict[str, object]]


def recognised(path: Path) -> tuple[str, Source, FactsOf] | None:
    """Its kind, its text, and what reads it; None for any other file."""
    if stamp_of(path) is None:
        return None
    source = source_of(path)
    if is_meant_as(season_file.FORMAT, source):
        return "season", source, _season_facts
    return ("records", source, _records_facts) if is_meant_as(records_file.FORMAT, source) else None


def _season_facts(source: Source) -> dict[str, object]:
    save = season_file.read(source)
    if save.race is not None:
        display_of(save.race, source.where)
    season = save.counted()
    games = [season.game(race) for race in range(len(season.calendar))]
    return {
        "game": games[0].name,
        "boards": [game.board_name for game in games],
        "races_run": len(season.results),
        "standings": [
            {"seat": seat, "name": season.seats[seat].given_name, "points": points, "places": places}
            for seat, points, places in season.table()
        ],
    }


def _records_facts(source: Source) -> dict[str, object]:
    records = records_file.read(source)
    game = records.game()
    return {
        "game": game.name,
        "board": game.board_name,
        "expert": records.expert and records_file.time_of(records.expert),
        "medals": records.medal_times(),
        "times": plain(records.times),
    }
