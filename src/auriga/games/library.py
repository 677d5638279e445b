"""Finding out what a user's file or shipped name is: a save, or a board or template set of which game."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from auriga.core import record
from auriga.core.errors import BadFile, quoted, suggestion
from auriga.core.files import parsers
from auriga.core.files.disk import MOST_BYTES, parse_json, read_text
from auriga.core.files.formats import Format, Reading, Source
from auriga.core.i18n import _
from auriga.core.match import Match
from auriga.games.box import Box
from auriga.games.registry import GAMES, find_rules, open_box


@dataclass(frozen=True, slots=True)
class SaveFile:
    source: Source

    def match(self) -> Match:
        return record.decode(self.source.text, self.source.where, find_rules)


@dataclass(frozen=True, slots=True)
class GameFile:
    """A board or a template set."""

    source: Source
    box: Box
    format: Format[Any]

    @property
    def is_board(self) -> bool:
        return self.format is self.box.rules.board_format

    def reading(self) -> Reading[Any]:
        return self.format.read(self.source)


def identify(name_or_file: str, game: str | None = None, layout: str | None = None) -> SaveFile | GameFile:
    """What a file or a shipped name is, looking only at one game's kinds of file if one is named."""
    path = Path(name_or_file)
    with suppress(OSError, ValueError):
        if path.exists() and not path.is_dir():
            return _identify_file(path, game, layout)
    names = []
    for box, kind in _formats(game):
        names += kind.shipped()
        if parsers.folded(name_or_file) in map(parsers.folded, kind.shipped()):
            path = kind.path(name_or_file)
            return GameFile(Source(read_text(path), str(path), layout), box, kind)
    hint = "" if path.suffix or len(path.parts) > 1 else suggestion(name_or_file, names)
    message = _("{name} is neither a file nor a shipped name. {hint}", name=quoted(name_or_file, 200), hint=hint)
    raise BadFile(message.strip())


def identify_board(name_or_file: str | None, game: str | None = None, layout: str | None = None) -> GameFile:
    """A board of any game, or of the one named; by default that game's best, or the first game's."""
    if name_or_file is None:
        game = game or next(iter(GAMES))
        name_or_file = str(open_box(game).rules.board_format.best_path())
    found = identify(name_or_file, game, layout)
    if not (isinstance(found, GameFile) and found.is_board):
        raise BadFile(_("{path}: this is not a board. `auriga check` tells what it is.", path=name_or_file))
    return found


def _identify_file(path: Path, game: str | None, layout: str | None) -> SaveFile | GameFile:
    source = Source(read_text(path, record.MOST_SAVE_BYTES), str(path), layout)
    if record.is_save(source.text):
        return SaveFile(source)
    if not source.text.strip():
        raise BadFile(_("{path}: it is empty.", path=path))
    if len(source.text) > MOST_BYTES:
        raise BadFile(_("{path}: it is larger than the limit of {size} MB.", path=path, size=MOST_BYTES // 10**6))
    if source.is_json:
        parse_json(source.text, source.where)
    else:
        fields = source.fields()
        named = fields.get("game", parsers.word(GAMES), None)
        if named is None and "game" in fields:
            raise BadFile(fields.finish()[0])
        if named and game and open_box(named) is not open_box(game):
            raise BadFile(_("{path}: this file is for {other}, not {game}.", path=path, other=named, game=game))
        game = game or named
    for box, kind in _formats(game):
        if kind.recognises(source):
            return GameFile(source, box, kind)
    if game is not None:
        return GameFile(source, open_box(game), open_box(game).rules.board_format)
    raise BadFile(
        _(
            "{path}: this is not a board, a template set or a save that Auriga knows. "
            'A board of a grid game starts with a line such as game = "karts".',
            path=path,
        )
    )


def _formats(game: str | None) -> Iterator[tuple[Box, Format[Any]]]:
    for name in [game] if game else GAMES:
        box = open_box(name)
        for kind in filter(None, (box.rules.board_format, box.rules.templates_format)):
            yield box, kind
