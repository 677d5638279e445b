"""What the workers do."""

from random import Random
from typing import Any

import msgspec

from auriga.core.errors import BadInput
from auriga.core.files.formats import Source
from auriga.core.game import team_seats
from auriga.core.i18n import _
from auriga.core.match import Match
from auriga.core.values import Action, View
from auriga.games.registry import open_box
from auriga.host.setup import Setup
from auriga.server.browser.pictures import size_of


def choose(setup: Setup, kind: str, view: View, random: Random) -> Action:
    """A bot's action. It is given its seat's view, and never the seed."""
    return open_box(setup.game).shipped_bot(kind)(setup.build(), view, random)


def read_board(game: str, source: Source, most_bytes: int) -> tuple[Any, list[str]]:
    """An uploaded board and its warnings, once it has been raced on and drawn. Raises `BadInput`."""
    box = open_box(game)
    reading = box.rules.board_format.read(source)
    board = reading.checked()
    rules = box.rules(board, team_seats(["bot"] * box.rules.seat_counts[0]), box.for_people(board))
    scene = box.display(rules).scene(Match(rules, seed=0).view(None))
    if size_of(scene) + len(msgspec.json.encode(board)) > most_bytes:
        raise BadInput(_("This board has too much detail to be sent to a phone. Use a smaller one."))
    return board, reading.warnings
