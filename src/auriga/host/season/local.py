"""A season on this computer. Its file is written after every action."""

from pathlib import Path

from auriga.core.dice import fresh_seed
from auriga.core.files.folders import seasons_folder
from auriga.core.match import Match
from auriga.host.autosave import Autosave, dated, keep_among_saves
from auriga.host.local import LocalConnection
from auriga.host.season import file
from auriga.host.season.file import SeasonSave
from auriga.host.season.season import Season


class LocalSeason:
    def __init__(self, save: SeasonSave, autosave: Autosave) -> None:
        self.save, self.autosave = save, autosave

    @classmethod
    def start(cls, season: Season, path: Path | None = None) -> "LocalSeason":
        """By default in the user's folder of seasons."""
        started = cls(SeasonSave(season), Autosave(path or seasons_folder() / f"{dated('season')}.json", is_new=True))
        started.autosave.write(file.parts(season))
        return started

    @classmethod
    def resume(cls, save: SeasonSave, path: Path) -> "LocalSeason":
        return cls(save, Autosave(path))

    def race(self) -> "SeasonConnection":
        """The race that is under way, or else the next one."""
        race = self.save.race or Match(self.save.season.next_game(), fresh_seed())
        self.save = self.save._replace(race=race)
        connection = SeasonConnection(race, self)
        connection.store()
        return connection

    def count_race(self) -> None:
        """Move a race that has ended to the saves, for its replay. Raises `BadFile`, and then nothing has changed."""
        if (race := self.save.race) is not None and race.outcome is not None:
            keep_among_saves(race)
            self.save = SeasonSave(self.save.counted())
            self.autosave.write(file.parts(self.save.season))


class SeasonConnection(LocalConnection):
    def __init__(self, race: Match, season: LocalSeason) -> None:
        super().__init__(race, season.autosave)
        self._season = season.save.season

    def _file_around(self, save: list[bytes]) -> list[bytes]:
        return file.parts(self._season, save)
