"""What seasons, records and the menu's memory share: JSON with a format and a version, set aside if it is damaged."""

import os
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from typing import Any, TypeVar

import msgspec

from auriga.core.errors import BadFile, BadInput, NewerFile
from auriga.core.files.claims import claimed
from auriga.core.files.disk import parse_json, read_text, set_aside
from auriga.core.files.formats import Source
from auriga.core.i18n import _
from auriga.core.match import Match
from auriga.core.record import MOST_SAVE_BYTES, check_version, match_from, typed
from auriga.games.registry import find_rules

T = TypeVar("T")


def source_of(path: Path) -> Source:
    return Source(read_text(path, MOST_SAVE_BYTES), str(path))


def is_meant_as(name: str, source: Source) -> bool:
    """Whether a file names this format, be it whole or not."""
    return source.text.lstrip().startswith("{") and f'"{name}"' in source.text


def fields_of(source: Source, name: str, version: int, kind: type[T]) -> T:
    """The keys of a file of one format, but for `format` and `version`. Raises `BadFile`."""
    data = parse_json(source.text, source.where)
    if not isinstance(data, dict) or data.pop("format", None) != name:
        raise BadFile(_("{path}: its format is not {name}.", path=source.where, name=name))
    check_version(data, source.where, version)
    del data["version"]
    with damaged(source):
        fields: T = typed(data, kind, "")
    return fields


def lines_of(name: str, version: int, fields: Mapping[str, object]) -> bytes:
    """What stands between a file's braces: a key on each line."""
    every = {"format": name, "version": version, **fields}
    return b",\n".join(b'"%b": %b' % (key.encode(), msgspec.json.encode(value)) for key, value in every.items())


def inner_save(data: Any, key: str) -> Match | None:
    """The match in a save that stands under a key. Raises `BadInput`."""
    with under(key):
        return None if data is None else match_from(data, find_rules)


@contextmanager
def under(key: str) -> Iterator[None]:
    """Name a key before the reason of any `BadInput`."""
    try:
        yield
    except BadInput as error:
        raise BadInput(f"{key}: {error}") from error


@contextmanager
def damaged(source: Source) -> Iterator[None]:
    """Name the file before the reason of any `BadInput`."""
    try:
        yield
    except BadInput as error:
        raise BadFile(_("{path}: this file is damaged: {reason}", path=source.where, reason=error)) from error


def read_or_set_aside(path: Path, read: Callable[[Source], T]) -> T:
    """Raises `BadFile`. A file that is only locked, forbidden or too new stays where it is."""
    try:
        return read(source_of(path))
    except BadFile as error:
        if isinstance(error, NewerFile) or not (path.is_file() and os.access(path, os.R_OK)):
            raise
        with claimed(path):
            aside = set_aside(path)
        raise BadFile(_("{error} It has been set aside as {name}.", error=error, name=aside.name)) from error
