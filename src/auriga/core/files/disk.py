"""Reading and writing files: encodings, limits, and writes that never leave half a file."""

import codecs
import errno
import os
import re
import stat
from collections.abc import Iterable
from contextlib import suppress
from itertools import count
from pathlib import Path

import msgspec

from auriga.core.errors import BadFile
from auriga.core.files.drafts import replace_whole
from auriga.core.i18n import _

MOST_BYTES = 2_000_000
"""The size of a board or template set."""
MOST_NESTING = 24

Stamp = tuple[int, int, int]

_MOST_READS = 20
_BYTE_ORDER_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
    (codecs.BOM_UTF8, "utf-8-sig"),
)
_WRITABLE = stat.S_IWUSR | stat.S_IWGRP | stat.S_IWOTH
_STRING = re.compile(r'"(?:[^"\\\n]++|\\.)*+"?')
_ALL_BUT_BRACKETS = bytes(set(range(256)) - set(b"[]{}"))


def shipped_folder(name: str) -> Path:
    """A folder of our own data, such as `arenas/karts`: inside an installed wheel, or else in the checkout."""
    package = Path(__file__).resolve().parents[2]
    return (package / "data" if (package / "data").is_dir() else package.parent.parent) / name


def read_text(path: Path, most_bytes: int = MOST_BYTES) -> str:
    """A text file in any encoding that editors use, with plain line ends."""
    try:
        data = _read_settled(path, most_bytes + 1)
    except FileNotFoundError:
        raise BadFile(_("{path}: there is no such file.", path=path)) from None
    except (OSError, ValueError) as error:
        raise _unreadable(path, error) from None
    if len(data) > most_bytes:
        raise BadFile(_("{path}: it is larger than the limit of {size} MB.", path=path, size=most_bytes // 10**6))
    return decode(data, str(path))


def _read_settled(path: Path, most_bytes: int) -> bytes:
    """A file that is replaced while it is being read is read again: an autosave reuses what it has replaced."""
    for _try in range(_MOST_READS):
        before = stamp_of(path)
        with path.open("rb") as file:
            data = file.read(most_bytes)
        if before is None or stamp_of(path) == before:
            break
    return data


def stamp_of(path: Path) -> Stamp | None:
    """What changes whenever a file is written or replaced. None if no ordinary file is there."""
    try:
        found = path.stat()
    except (OSError, ValueError):
        return None
    return (found.st_ino, found.st_size, found.st_mtime_ns) if stat.S_ISREG(found.st_mode) else None


def decode(data: bytes, where: str) -> str:
    """Text from UTF-8, UTF-16, UTF-32 or Windows-1252 bytes.

    >>> decode("año\\r\\n".encode("cp1252"), "a.toml"), decode("año".encode("utf-16"), "a.toml")
    ('año\\n', 'año')
    """
    encodings = [encoding for mark, encoding in _BYTE_ORDER_MARKS if data.startswith(mark)][:1]
    if not encodings and 0 in data[:2]:
        encodings = ["utf-16-be" if data[0] == 0 else "utf-16-le"]
    for encoding in encodings or ("utf-8", "cp1252"):
        with suppress(UnicodeDecodeError):
            if "\0" not in (text := data.decode(encoding)):
                return text.lstrip("\ufeff").replace("\r\n", "\n").replace("\r", "\n")
    raise BadFile(_("{path}: this is not a text file. Save it as plain text, in UTF-8.", path=where))


def check_nesting(text: str, where: str) -> None:
    """Refuse brackets nested so deep that a parser would run out of stack."""
    depth = 0
    for bracket in _STRING.sub("", text).encode(errors="replace").translate(None, _ALL_BUT_BRACKETS):
        depth = depth + 1 if bracket in b"[{" else max(depth - 1, 0)
        if depth > MOST_NESTING:
            raise BadFile(_("{path}: it is nested more than {most} deep.", path=where, most=MOST_NESTING))


def parse_json(text: str, where: str) -> object:
    """JSON as plain lists and dictionaries."""
    check_nesting(text, where)
    try:
        return msgspec.json.decode(text)
    except (msgspec.DecodeError, UnicodeError) as error:
        if not text.strip():
            raise BadFile(_("{path}: it is empty.", path=where)) from None
        if "truncated" in str(error):
            raise BadFile(_("{path}: it is cut off before its end. Use a whole copy.", path=where)) from None
        byte = re.search(r"byte (\d+)", str(error))
        line = text.encode(errors="replace")[: int(byte[1]) if byte else 0].count(b"\n") + 1
        raise BadFile(
            _("{path}, line {line}: this is not valid JSON ({reason}).", path=where, line=line, reason=error)
        ) from None


def write_file(path: Path, content: str | bytes) -> None:
    """Write a whole file or nothing: whatever stops the writing, the file that was there stays."""
    try:
        target = Path(os.path.realpath(path))
        if target.exists() and not (target.is_file() or target.is_dir()):  # A pipe or device: never replace it.
            target.write_bytes(_as_bytes(content))
            return
        check_not_protected(path)
        target.parent.mkdir(parents=True, exist_ok=True)
        replace_whole(target, _as_bytes(content))
    except (OSError, ValueError) as error:
        raise _unwritable(path, reason_for(error)) from None


def check_not_protected(path: Path) -> None:
    """Refuse a write-protected file. A rename over it would succeed, since that asks only its folder."""
    with suppress(OSError):
        if path.is_file() and not (path.stat().st_mode & _WRITABLE and os.access(path, os.W_OK)):
            raise _unwritable(path, _("it is write-protected"))


def unused(paths: Iterable[Path]) -> Path:
    """The first of these at which there is nothing."""
    return next(path for path in paths if not os.path.lexists(path))


def keep_copy(path: Path, unless: str) -> Path | None:
    """Copy a file that is about to be replaced, unless it has this very text, and say where to."""
    try:
        if not path.is_file() or (content := path.read_bytes()) == _as_bytes(unless):
            return None
    except OSError as error:
        raise _unreadable(path, error) from None
    copy = unused(path.with_name(f"{path.name}.{number}.bak") for number in count(1))
    write_file(copy, content)
    return copy


def set_aside(path: Path) -> Path:
    """Give a damaged file a name under which nothing reads or writes it, and say which. Raises `BadFile`."""
    aside = unused(path.with_name(f"{path.name}.{number}.damaged") for number in count(1))
    try:
        return path.rename(aside)
    except OSError as error:
        raise _unwritable(path, reason_for(error)) from None


def _unreadable(path: Path, error: Exception) -> BadFile:
    return BadFile(_("{path}: it cannot be read: {reason}.", path=path, reason=reason_for(error)))


def _unwritable(path: Path, reason: str) -> BadFile:
    return BadFile(_("{path}: it cannot be written: {reason}.", path=path, reason=reason))


def _as_bytes(content: str | bytes) -> bytes:
    return content.encode() if isinstance(content, str) else content


def reason_for(error: Exception) -> str:
    """Why the system refused, in the user's language if it is a common reason."""
    reasons = {
        errno.ENOSPC: _("the disk is full"),
        errno.EACCES: _("permission is denied"),
        errno.EROFS: _("the disk is read-only"),
        errno.EISDIR: _("it is a folder"),
        errno.ENAMETOOLONG: _("its name is too long"),
        **dict.fromkeys((errno.EFBIG, errno.EDQUOT), _("it would pass the limit on the size of your files")),
        **dict.fromkeys((errno.EEXIST, errno.ENOTDIR), _("a file has the name of its folder")),
    }
    return reasons.get(getattr(error, "errno", 0)) or str(getattr(error, "strerror", None) or error)
