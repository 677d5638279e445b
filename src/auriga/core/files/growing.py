"""A file that is replaced again and again by a longer one, without writing again what stays the same.

It is double-buffered. The version before the last is kept as a hidden spare, which is brought up to date, flushed,
and renamed over the file; the version that it replaces becomes the next spare. So the file is whole at every instant.
"""

import os
import re
import stat
from collections.abc import Sequence
from contextlib import suppress
from itertools import takewhile
from pathlib import Path
from typing import NamedTuple

from auriga.core.files.claims import Claim, key_of
from auriga.core.files.disk import Stamp, check_not_protected, stamp_of, write_file

_SMALL_BYTES = 8192
"""Up to this size, a file is simply written whole."""
_HIDDEN = re.compile(r"\.([0-9a-f]{12})\.(spare|old)")


class _Version(NamedTuple):
    parts: Sequence[bytes]
    stamp: Stamp | None


class GrowingFile:
    """Its owner holds the path's `Claim`."""

    def __init__(self, path: Path) -> None:
        self._path, self._target = path, Path(os.path.realpath(path))
        self._spare, self._old = (self._target.parent / f".{key_of(path)}.{end}" for end in ("spare", "old"))
        self._in_file = _Version((), stamp_of(path))
        self._in_spare: _Version | None = None

    @property
    def was_replaced(self) -> bool:
        """Whether somebody else has written it since it was opened, or last written here."""
        return stamp_of(self._path) not in (None, self._in_file.stamp)

    def write(self, parts: Sequence[bytes]) -> None:
        """The new content, cut where it is likely to change. Raises `BadFile`, and then the file is as it was."""
        check_not_protected(self._path)
        if not self._in_file.parts:
            _clear_stale(self._target.parent)
        if sum(map(len, parts)) > _SMALL_BYTES and self._in_file.stamp is not None:
            with suppress(OSError):  # The plain way may work all the same, or else says why it does not.
                self._fill_spare(parts)
                self._swap(parts)
                return
        self.close()
        write_file(self._path, b"".join(parts))
        self._in_file = _Version(parts, stamp_of(self._path))

    def close(self) -> None:
        """Remove the spare. It may still be written afterwards."""
        self._in_spare = None
        for hidden in (self._spare, self._old):
            with suppress(OSError):
                hidden.unlink()

    def _fill_spare(self, parts: Sequence[bytes]) -> None:
        known, self._in_spare = self._in_spare, None
        if known is None or stamp_of(self._spare) != known.stamp or self._spare.stat().st_nlink > 1:  # A backup's link.
            self.close()
            known = None
        pairs = zip(parts, known.parts if known else (), strict=False)
        kept = [len(new) for new, _old in takewhile(lambda pair: pair[0] == pair[1], pairs)]
        with self._spare.open("r+b" if known else "xb") as file:
            with suppress(PermissionError):  # Not every file system has modes.
                self._spare.chmod(stat.S_IMODE(self._target.stat().st_mode))
            file.seek(sum(kept))
            file.write(b"".join(parts[len(kept) :]))
            file.truncate()
            file.flush()
            os.fsync(file.fileno())

    def _swap(self, parts: Sequence[bytes]) -> None:
        before = self._in_file
        with suppress(OSError):  # Without hard links, as on FAT, each spare is written whole.
            self._old.hardlink_to(self._target)
        self._spare.replace(self._target)
        self._in_file = _Version(parts, stamp_of(self._target))
        with suppress(OSError):
            self._old.replace(self._spare)
            _flush_folder(self._target.parent)
            self._in_spare = before


def _flush_folder(folder: Path) -> None:
    """Or after a power cut, the file's name could still lead to the spare that was being changed."""
    if hasattr(os, "O_DIRECTORY"):
        descriptor = os.open(folder, os.O_RDONLY | os.O_DIRECTORY)
        try:
            os.fsync(descriptor)
        finally:
            os.close(descriptor)


def _clear_stale(folder: Path) -> None:
    """Remove the spares of writers that were killed."""
    with suppress(OSError):
        for path in folder.glob(".*"):
            if (found := _HIDDEN.fullmatch(path.name)) and (claim := Claim(found[1])).take():
                with suppress(OSError):
                    path.unlink()
                claim.release()
