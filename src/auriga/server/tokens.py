"""The host's key, and the tokens that open a table."""

import base64
import hashlib
import hmac
import os
import secrets
from pathlib import Path
from typing import Literal, NamedTuple

from auriga.core.errors import BadFile
from auriga.core.files.disk import read_text, reason_for
from auriga.core.i18n import _

_BYTES = 18
_LETTERS = _BYTES * 4 // 3

Role = Literal["seat", "watch", "invitation"]
SHARED: tuple[Role, ...] = ("watch", "invitation")
"""A table has one token for each of these, whoever holds it."""


class Access(NamedTuple):
    """What a token opens."""

    table: str
    role: Role
    seat: int | None = None


def fresh() -> str:
    return _written(secrets.token_bytes(_BYTES))


def derived(secret: str, purpose: str) -> str:
    """A token that whoever knows the secret can make again, so that it can be shown twice without being stored."""
    return _written(hmac.digest(secret.encode(), purpose.encode(), "sha256")[:_BYTES])


def hashed(token: str) -> bytes:
    """A token is random and long, so a plain hash is enough."""
    return hashlib.sha256(token.encode(errors="replace")).digest()


def _written(data: bytes) -> str:
    """In letters and digits alone: chat programs drop a - or _ from the end of a link."""
    return base64.b64encode(data, b"Aa").decode()


def host_key(path: Path) -> str:
    """The key in a file that only its owner can read. The first call makes it."""
    try:
        if not path.exists() or not path.stat().st_size:
            with open(os.open(path, os.O_WRONLY | os.O_CREAT, 0o600), "w", encoding="ascii") as file:  # noqa: PTH123
                file.write(fresh() + "\n")
                file.flush()
                os.fsync(file.fileno())
        path.chmod(0o600)
    except OSError as error:
        raise BadFile(_("{path}: it cannot be written: {reason}.", path=path, reason=reason_for(error))) from None
    key = read_text(path).strip()
    if len(key) < _LETTERS or not (key.isascii() and key.isalnum()):
        raise BadFile(_("{path}: this is not a host key. Delete the file to get a new one.", path=path))
    return key
