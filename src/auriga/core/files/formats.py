"""The kinds of file that a game is set up from: its boards, and its template sets if it has any."""

from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import dataclass, field, replace
from functools import partial
from pathlib import Path
from typing import Generic, TypeVar

from auriga.core.errors import BadFile, BadInput, quoted, suggestion
from auriga.core.files import parsers
from auriga.core.files.disk import read_text, shipped_folder
from auriga.core.files.fields import Fields
from auriga.core.i18n import _

T = TypeVar("T")


@dataclass(frozen=True, slots=True)
class Source:
    """A file's text, and what is known about it from outside."""

    text: str
    where: str
    """The file's path, as messages should name it."""
    layout: str | None = None
    """The user's choice of how an ambiguous grid is laid out."""
    warnings: list[str] = field(default_factory=list, compare=False)
    """What its `fields` warn of as they are read. A `Format` adds these to its reading."""

    @property
    def stem(self) -> str:
        """The name for a board that gives none."""
        try:
            return parsers.name(Path(self.where).stem[: parsers.MOST_LETTERS])
        except BadInput:
            return "unnamed"

    @property
    def is_json(self) -> bool:
        text = self.text.lstrip()
        return self.where.lower().endswith(".json") or "".join(text[:99].split()).startswith(("{", "[[[", "[[n"))

    def fields(self) -> Fields:
        """The file as TOML."""
        return Fields.parse(self.text, self.where, self.warnings)

    def names_game(self, game: str) -> bool:
        """Whether this is TOML with the key `game`, set to this game."""
        with suppress(BadInput):
            return self.fields().get("game", parsers.word([game]), None) == game
        return False


@dataclass(frozen=True, slots=True)
class Reading(Generic[T]):
    """What a file holds, as far as it could be read, and what is wrong with it."""

    value: T | None
    """None if it could not be built. With problems it may still be there, for an editor to mend."""
    facts: Mapping[str, object] = field(default_factory=dict)
    """What `auriga check --json` prints."""
    problems: list[str] = field(default_factory=list)
    warnings: list[str] = field(default_factory=list)

    def checked(self) -> T:
        """The value. Raises `BadFile` with all the problems, if there are any."""
        if self.problems or self.value is None:
            raise BadFile("\n".join(self.problems))
        return self.value


@dataclass(frozen=True, slots=True, eq=False)
class Format(Generic[T]):
    """One kind of file. Its values are `Value`s with a `name`, so that a save can hold them whole."""

    kind: str
    """Its name in `auriga check --json`."""
    type: type[T]
    folder: str
    """Where the shipped ones are."""
    default: str
    """What scripts get if they name none. It never changes."""
    read: Callable[[Source], Reading[T]]
    """May raise `BadFile` if nothing at all can be read."""
    recognises: Callable[[Source], bool]
    """Whether a file is meant to be of this kind, be it faulty or not."""
    best: str = ""
    """What people get if they name none, where that is not the default."""
    twins: Mapping[str, str] = field(default_factory=dict)
    """A released file never changes. For each that has been mended, the name of the twin that people are offered."""

    def __post_init__(self) -> None:
        object.__setattr__(self, "read", partial(_with_warnings, self.read))

    def shipped(self) -> list[str]:
        """The names of the shipped files, the best first."""
        names = sorted(path.stem for path in shipped_folder(self.folder).glob("*.toml"))
        return sorted(names, key=lambda name: name != (self.best or self.default))

    def offered(self) -> list[str]:
        """The names in the menu: those shipped, less those that have a twin."""
        return [name for name in self.shipped() if name not in self.twins]

    def best_path(self) -> Path:
        return self.shipped_path(self.best or self.default)

    def shipped_path(self, name: str) -> Path:
        return shipped_folder(self.folder) / f"{name}.toml"

    def path(self, name_or_file: str | Path | None) -> Path:
        """The file that a user means: one of their own if it exists, else the shipped one of that name."""
        if name_or_file is None:
            return self.shipped_path(self.default)
        text = str(name_or_file)
        with suppress(OSError, RuntimeError):
            if (path := Path(text).expanduser()).exists() and not path.is_dir():
                return path
        names = {parsers.folded(name): name for name in self.shipped()}
        if name := names.get(parsers.folded(text)):
            return self.shipped_path(name)
        raise BadFile(
            _(
                "{name} is neither a file nor a shipped name. {hint}",
                name=quoted(text, most=200),
                hint=suggestion(text, names.values()),
            )
        )

    def reading(self, name_or_file: str | Path | None = None, layout: str | None = None) -> Reading[T]:
        path = self.path(name_or_file)
        return self.read(Source(read_text(path), str(path), layout))

    def load(self, name_or_file: str | Path | None = None, layout: str | None = None) -> T:
        """A shipped name or a file; by default the default. Raises `BadFile` if it has any problem."""
        return self.reading(name_or_file, layout).checked()


def _with_warnings(read: Callable[[Source], Reading[T]], source: Source) -> Reading[T]:
    source = replace(source, warnings=[])
    reading = read(source)
    return replace(reading, warnings=[*reading.warnings, *dict.fromkeys(source.warnings)])
