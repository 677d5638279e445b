"""The hidden file to which a new file is written, before it is renamed over the old one."""

import os
import re
import secrets
import stat
import sys
from contextlib import suppress
from pathlib import Path
from typing import IO

_NAME = re.compile(r"\.[0-9a-f]{12}\.part")
_MOST_TRIES = 3
_LARGE_FOLDER = 1000

_large_folders: set[Path] = set()
"""Those that were cleared once. To list them again for every file would be slow."""


def replace_whole(target: Path, content: bytes) -> None:
    """Write a draft, flush it to disk and rename it. The file keeps its permissions. Raises `OSError`."""
    _clear_stale(target.parent)
    for tries in range(1, _MOST_TRIES + 1):
        try:
            _write_and_rename(target.parent / f".{secrets.token_hex(6)}.part", target, content)
            return
        except FileNotFoundError:  # Another process cleared the draft away, in an instant when it was not locked.
            if tries == _MOST_TRIES:
                raise


def _write_and_rename(draft: Path, target: Path, content: bytes) -> None:
    try:
        with draft.open("xb") as file:
            with suppress(OSError):  # Not every file system has locks.
                _lock(file)
            with suppress(OSError):
                draft.chmod(stat.S_IMODE(target.stat().st_mode))
            file.write(content)
            file.flush()
            os.fsync(file.fileno())
        draft.replace(target)
    finally:
        with suppress(OSError):
            draft.unlink()


def _clear_stale(folder: Path) -> None:
    """Remove the drafts of writers that were killed. A live writer has its draft locked."""
    if folder in _large_folders:
        return
    names: list[str] = []
    with suppress(OSError):
        names = os.listdir(folder)  # noqa: PTH208 (names are all that is needed, and much quicker than paths)
    if len(names) > _LARGE_FOLDER:
        _large_folders.add(folder)
    for draft in (folder / name for name in filter(_NAME.fullmatch, names)):
        with suppress(OSError):
            if draft.is_file():
                with draft.open("rb") as file:
                    _lock(file)
                draft.unlink()


def _lock(file: IO[bytes]) -> None:
    """Until it is closed. Raises `OSError` if it is locked already. Windows needs none: it deletes no open file."""
    if sys.platform != "win32":
        import fcntl

        fcntl.flock(file, fcntl.LOCK_EX | fcntl.LOCK_NB)
