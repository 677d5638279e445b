"""A link to a table. Its token stands after the #, so that no request and no log holds it."""

import re
from typing import NamedTuple, Self
from urllib.parse import urlsplit

from auriga.core.errors import BadInput
from auriga.core.i18n import _

_LINK = re.compile(r"(?:(https?)://)?([^\s/#<>\"'“‘(]+)(/[^\s#?]*)?(?:\?[^\s#]*)?#([\w-]{16,})", re.IGNORECASE)


class Link(NamedTuple):
    server: str
    """Such as `https://example.org/auriga`, with no slash at its end."""
    token: str

    def __str__(self) -> str:
        return f"{self.server}/#{self.token}"

    @classmethod
    def parse(cls, text: str) -> Self:
        """A link as people paste it, perhaps with words or brackets round it.

        >>> Link.parse("Come! <192.168.1.5:8077/#0123456789abcdef>.")
        Link(server='http://192.168.1.5:8077', token='0123456789abcdef')
        """
        if found := _LINK.search(text[:1000]):
            scheme, host, path, token = found.groups("")
            server = f"{scheme.lower() or 'http'}://{host}{path.rstrip('/')}"
            if is_address(server):
                return cls(server, token)
        raise BadInput(_("That is not a link to a table. Paste all of it, with the part after the #."))


def is_address(url: str) -> bool:
    """Whether a URL names a web server, and perhaps a path, and nothing else."""
    try:
        parts = urlsplit(url)
        is_plain = not (parts.username or parts.query or parts.fragment) and parts.port != 0
    except ValueError:
        return False
    return is_plain and parts.scheme in ("http", "https") and bool(parts.hostname) and url.isprintable()
