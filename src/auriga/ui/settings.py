"""What the window remembers from one day to the next."""

from contextlib import suppress
from typing import Annotated

import msgspec

from auriga.core.errors import BadFile
from auriga.core.files.disk import parse_json, write_file
from auriga.core.files.folders import settings_file
from auriga.core.files.formats import Source
from auriga.core.i18n import LANGUAGES, _
from auriga.host.stored import read_or_set_aside

PACES = (0.5, 1.0, 2.0, 4.0)
Volume = Annotated[int, msgspec.Meta(ge=0, le=100)]


class Settings(msgspec.Struct, forbid_unknown_fields=True):
    language: str = ""
    """Empty for the system's."""
    pace: float = 1.0
    """Of animations."""
    name: str = ""
    """The one last given at a table."""
    offers_tutorial: bool = True
    """Until the offer is taken up or declined."""
    lessons_passed: tuple[str, ...] = ()
    """Each as `game/lesson`."""
    volume: Volume = 60
    muted: bool = False
    reduced_motion: bool | None = None
    """None to follow the browser's own preference; in the window that means full motion."""

    @classmethod
    def load(cls) -> "Settings":
        """The user's settings. Raises `BadFile` if there is a file and it cannot be used, having set it aside."""
        path = settings_file()
        with suppress(OSError):
            if not path.exists():
                return cls()
        return read_or_set_aside(path, cls._read)

    @classmethod
    def _read(cls, source: Source) -> "Settings":
        path = source.where
        try:
            settings = msgspec.convert(parse_json(source.text, path), cls, strict=False)
        except msgspec.ValidationError as error:
            raise BadFile(f"{path}: " + _("a value is missing or not allowed ({reason}).", reason=error)) from None
        settings.language = settings.language.strip().lower()
        if settings.language not in ("", *LANGUAGES) or settings.pace not in PACES:
            raise BadFile(_("{path}: the language must be en or es, and the pace 0.5, 1, 2 or 4.", path=path))
        return settings

    @property
    def gain(self) -> float:
        """What a sound's wave is multiplied by. The square makes the steps of the volume seem even."""
        return 0 if self.muted else (self.volume / 100) ** 2

    def store(self) -> None:
        write_file(settings_file(), msgspec.json.format(msgspec.json.encode(self)) + b"\n")
