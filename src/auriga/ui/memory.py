"""What the menu remembers from one day to the next: for each game, how its contests were last set up."""

from pathlib import Path
from typing import Literal

import msgspec

from auriga.core.files.disk import write_file
from auriga.core.files.folders import settings_file
from auriga.core.files.formats import Source
from auriga.core.values import Value
from auriga.host import stored

FORMAT = "auriga-menu"
VERSION = 1

Contest = Literal["race", "season", "time_trial"]
Rules = dict[str, bool | int | str]


class RaceChoices(Value, frozen=True):
    board: str = ""
    """A shipped name, or a path."""
    count: int | None = None
    kinds: tuple[str, ...] = ()
    names: tuple[str, ...] = ()
    rules: Rules = {}  # noqa: RUF012 (msgspec copies it)


class SeasonChoices(Value, frozen=True):
    boards: tuple[str, ...]
    people: int
    rivals: int
    level: str
    rules: Rules


class Choices(Value, frozen=True):
    contest: Contest = "race"
    race: RaceChoices = RaceChoices()
    season: SeasonChoices | None = None
    races_expert: bool = False
    """In a time trial, rather than the record."""


class Memory(Value, frozen=True):
    game: str = ""
    games: dict[str, Choices] = {}  # noqa: RUF012 (msgspec copies it)

    @classmethod
    def load(cls) -> "Memory":
        """Raises `BadFile`, having set a damaged file aside."""
        return stored.read_or_set_aside(path, cls._read) if (path := memory_file()).is_file() else cls()

    @classmethod
    def _read(cls, source: Source) -> "Memory":
        return stored.fields_of(source, FORMAT, VERSION, cls)

    def store(self) -> None:
        fields = {"format": FORMAT, "version": VERSION, **msgspec.structs.asdict(self)}
        write_file(memory_file(), msgspec.json.format(msgspec.json.encode(fields)) + b"\n")


def memory_file() -> Path:
    return settings_file().with_name("menu.json")
