"""The list of games. A game is imported only when it is opened, so nobody waits for the others."""

from importlib import import_module
from pathlib import Path
from typing import TYPE_CHECKING

from auriga.core.errors import BadInput
from auriga.core.files import parsers
from auriga.core.i18n import _

if TYPE_CHECKING:
    from auriga.core.game import AnyGame
    from auriga.core.match import Match
    from auriga.games.box import Box

GAMES = {
    "chariots": "auriga.games.chariots.box",
    "karts": "auriga.games.karts.box",
    "robots": "auriga.games.robots.box",
    "road": "auriga.games.road.box",
}
"""Each game's name, and the module that holds its `BOX`."""


def open_box(name: str) -> "Box":
    try:
        module = GAMES[parsers.word(GAMES)(name)]
    except BadInput as error:
        raise BadInput(_("Game: {reason}", reason=error)) from None
    box: Box = import_module(module).BOX
    return box


def find_rules(name: str) -> "type[AnyGame]":
    return open_box(name).rules


def load_match(path: str | Path) -> "Match":
    """The match in a save, of whichever game."""
    from auriga.core import record

    return record.load(path, find_rules)
