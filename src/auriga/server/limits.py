"""How much a server takes. `docs/online.md` lists these."""

import time
from collections import OrderedDict
from collections.abc import Hashable
from typing import NamedTuple

from auriga.core.i18n import _
from auriga.server.refusals import TooMany


class Rate(NamedTuple):
    per_second: float
    burst: float


class Limits(NamedTuple):
    tables: int = 10_000
    """On disk."""
    steps: int = 20_000
    """At one table. Only undo is refused past it, so that a race can always end."""
    connections: int = 8_000
    sockets: int = 5_000
    browsers: int = 500
    sockets_of_a_seat: int = 8
    """One more closes the oldest, so that dead connections never lock anybody out."""
    spectators: int = 100
    """At one table, with those who hold its invitation."""
    message_bytes: int = 16_000
    board_bytes: int = 500_000
    board_seconds: float = 30
    """To read an uploaded board, set a race up on it and draw it."""
    picture_bytes: int = 4_000_000
    """Of an uploaded board as it is drawn."""
    bot_seconds: float = 180
    """The first chariot bot on a computer also has to be compiled."""
    requests: Rate = Rate(200, 1_000)
    """For each token over HTTP, and for each socket."""
    wrong_tokens: Rate = Rate(2, 100)
    """For each address."""
    new_tables: Rate = Rate(0.2, 100)
    """For each address that has no key. Uploading a board counts as one."""
    hello_seconds: float = 10
    """For a socket to send its token, or a request its body."""
    heartbeat_seconds: float = 20
    idle_seconds: float = 60
    """Then a table that nobody is at leaves memory."""


class Throttle:
    """A token bucket for each key."""

    _MOST_KEYS = 20_000

    def __init__(self, rate: Rate) -> None:
        self._rate = rate
        self._buckets: OrderedDict[Hashable, tuple[float, float]] = OrderedDict()

    def spend(self, key: Hashable = None) -> None:
        """Raises `TooMany` if this key has been too busy."""
        now, (per_second, burst) = time.monotonic(), self._rate
        left, then = self._buckets.pop(key, (burst, now))
        left = min(left + (now - then) * per_second, burst)
        self._buckets[key] = left - 1 if left >= 1 else left, now
        if len(self._buckets) > self._MOST_KEYS:
            self._buckets.popitem(last=False)
        if left < 1:
            raise TooMany(_("That is too many requests. Wait a moment, and try again."))
