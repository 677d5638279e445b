"""One writer to a file. A claim is a lock of the system's, so it ends with its process, however that ends."""

import hashlib
import os
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from filelock import FileLock, Timeout

from auriga.core.errors import BadFile
from auriga.core.files.folders import data_folder
from auriga.core.i18n import _


def key_of(path: Path) -> str:
    """Twelve hex digits that stand for a file, by whatever link or relative path it is reached."""
    return hashlib.sha256(os.fsencode(os.path.normcase(os.path.realpath(path)))).hexdigest()[:12]


class Claim:
    def __init__(self, key: str) -> None:
        """The locks have a folder of their own, so that none is left among the user's files."""
        self._lock = FileLock(data_folder() / "locks" / f"{key}.lock", thread_local=False)
        self.is_held = False

    def take(self, seconds: float = 0) -> bool:
        """False if another holds it for that long. Where no lock can be made, nobody holds one."""
        try:
            if not self.is_held:
                Path(self._lock.lock_file).parent.mkdir(parents=True, exist_ok=True)
                self._lock.acquire(seconds)
        except Timeout:
            return False
        except (OSError, NotImplementedError):
            pass
        self.is_held = True
        return True

    def release(self) -> None:
        self.is_held = False
        with suppress(OSError):
            self._lock.release(force=True)


@contextmanager
def claimed(path: Path, seconds: float = 0) -> Iterator[None]:
    """Raises `BadFile` if another window has the file."""
    claim = Claim(key_of(path))
    if not claim.take(seconds):
        raise BadFile(_("{path}: it is open in another window. Leave it there first.", path=path))
    try:
        yield
    finally:
        claim.release()
