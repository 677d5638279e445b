"""The whole design that a report judged, in words and as JSON."""

import zlib
from collections.abc import Iterator

import msgspec

from auriga.core.game import AnyGame
from auriga.core.i18n import _
from auriga.core.options import EDITION, changed, settle
from auriga.core.values import plain
from auriga.lab.design import Design
from auriga.lab.profile import profile_for


def statement(game: AnyGame) -> list[tuple[str, str]]:
    """Each part of the design, with its heading. The rules that it does not name are the edition's."""
    return [*(profile_for(game.name).describe or _board)(game), (_("Players"), str(len(game.seats))), *_rules(game)]


def _board(game: AnyGame) -> Iterator[tuple[str, str]]:
    checksum = zlib.crc32(msgspec.json.encode(game.board))
    yield _("Board"), _("{name}, with the checksum {checksum}", name=game.board_name, checksum=f"{checksum:08x}")


def _rules(game: AnyGame) -> Iterator[tuple[str, str]]:
    editions = [each for each in game.option_list if each.key == EDITION]
    if named := editions + changed(game.option_list, game.options):
        yield _("Rules"), ", ".join(f"{each.key}={each.shown(game.options[each.key])}" for each in named)


def design_json(design: Design) -> dict[str, object]:
    """Each part as a save holds it. What a board's own file says of the other parts may have been overridden."""
    rules = settle(design.box.rules.option_list, design.rules) if design.game is None else design.game.options
    parts = {"templates": plain(design.templates), "players": len(design.kinds), "rules": rules}
    board = design.board and {key: value for key, value in plain(design.board).items() if key not in parts}
    return {"arena": board, **parts}
