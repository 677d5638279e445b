"""The tables at which this computer's window has sat. A seat's link is the only way back to it."""

from contextlib import suppress
from pathlib import Path

import msgspec

from auriga.core.errors import BadFile
from auriga.core.files.disk import parse_json, read_text, write_file
from auriga.core.files.folders import data_folder
from auriga.core.i18n import _
from auriga.core.values import Value

_MOST = 200


class Bookmark(Value, frozen=True):
    link: str
    game: str
    names: tuple[str, ...]
    date: str
    invitation: str | None = None
    is_hosted_here: bool = False
    """Then the port must be opened again before the link leads anywhere."""

    @property
    def token(self) -> str:
        return self.link.rpartition("#")[2]


def bookmarks_file() -> Path:
    return data_folder() / "bookmarks.json"


def load() -> list[Bookmark]:
    """The latest first. Raises `BadFile`."""
    if not (path := bookmarks_file()).exists():
        return []
    try:
        return msgspec.convert(parse_json(read_text(path), str(path)), list[Bookmark])
    except msgspec.ValidationError as error:
        raise BadFile(f"{path}: " + _("a value is missing or not allowed ({reason}).", reason=error)) from None


def add(bookmark: Bookmark) -> None:
    """Raises `BadFile`, and then the file is as it was."""
    kept = [bookmark, *(each for each in load() if each.token != bookmark.token)][:_MOST]
    write_file(path := bookmarks_file(), msgspec.json.format(msgspec.json.encode(kept)) + b"\n")
    with suppress(OSError):
        path.chmod(0o600)
