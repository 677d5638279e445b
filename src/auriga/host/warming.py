"""Getting a game ready in the background, once in a process. The first time on a computer, that means compiling."""

from concurrent.futures import Future

from auriga.core.background import in_background
from auriga.games.registry import open_box

_begun: dict[str, Future[None]] = {}


def begin(game: str) -> Future[None]:
    """Whoever ignores a failure here will meet it in the game itself."""
    if game not in _begun:
        _begun[game] = in_background(open_box(game).warm_up)
    return _begun[game]


def is_under_way(game: str) -> bool:
    return game in _begun and not _begun[game].done()
