"""A track's TOML file: a list of pieces, and drawings of any that are its own."""

import re
from collections import Counter
from contextlib import suppress

import tomlkit
from tomlkit.exceptions import TOMLKitError
from tomlkit.items import Table

from auriga.core.errors import BadInput
from auriga.core.files import parsers
from auriga.core.files.fields import Fields, Row
from auriga.core.files.formats import Format, Reading, Source
from auriga.games.karts.board.pieces import ROWS, Piece
from auriga.games.karts.board.track import MOST_PIECES, Fault, Track, faults, format_faults, is_closed, tiles

_PIECES_A_LINE = 6


def read(source: Source) -> Reading[Track]:
    top = source.fields()
    top.need("game", parsers.word(["karts"]))
    name = top.get("name", parsers.name, source.stem)
    listed = top.need("pieces", parsers.several(parsers.name, 1, MOST_PIECES))
    table = top.table("drawings")
    rows = {key: table.drawing(key) for key in table}
    if listed is None:
        return Reading(None, {"name": name}, top.finish())

    drawings = tuple(Piece(key, tuple(_tidied(row.text) for row in drawn)) for key, drawn in rows.items())
    track = Track(name, tuple(map(parsers.folded, listed)), drawings)
    lines = _lines_of(listed, source.text, top.line("pieces"))
    for fault in faults(track):
        if fault.drawing is None:
            top.complain("pieces", fault.reason, lines[fault.piece or 0])
        else:
            _complain_of_drawing(table, rows[fault.drawing], fault)
    if format_faults(track):
        return Reading(None, {"name": name, "pieces": track.pieces}, top.finish())
    return Reading(track, _facts(track), top.finish())


def write(track: Track, original: str = "") -> str:
    """A track's file. What has not changed in the original, comments included, stays as it is."""
    document, before = tomlkit.document(), None
    with suppress(TOMLKitError, BadInput):
        if (before := read(Source(original, "")).value) is not None:
            document = tomlkit.parse(original)
    if not document:  # Typed more loosely than TOML allows: only its comments can be kept.
        before = None
        for comment in re.findall(r"(?m)^\s*#(.*)", re.sub(r"(?s)(\"{3}|'{3}).*?\1", "", original)):
            if parsers.is_printable(comment):
                document.add(tomlkit.comment(comment.strip()))
    document[parsers.as_typed("game", document)] = "karts"
    document[parsers.as_typed("name", document)] = track.name
    if before is None or before.pieces != track.pieces:
        names = [tomlkit.string(name).as_string() + "," for name in track.pieces]
        lines = (" ".join(names[n : n + _PIECES_A_LINE]) for n in range(0, len(names), _PIECES_A_LINE))
        document[parsers.as_typed("pieces", document)] = tomlkit.array("[\n    " + "\n    ".join(lines) + "\n]")
    if (before.drawings if before else ()) != track.drawings:
        _write_drawings(document, track.drawings, before.drawings if before else ())
    return tomlkit.dumps(document)


def _write_drawings(document: tomlkit.TOMLDocument, drawings: tuple[Piece, ...], before: tuple[Piece, ...]) -> None:
    """Only those that have changed, so that the comments between them stay."""
    key = parsers.as_typed("drawings", document)
    if not isinstance(table := document.get(key), Table) or table.is_super_table():  # Inline, or as dotted keys.
        document.pop(key, None)
        table, before = document.setdefault(key, tomlkit.table()), ()
    for name in {piece.name for piece in before} - {piece.name for piece in drawings}:
        del table[parsers.as_typed(name, table)]
    for piece in drawings:
        if piece not in before:
            table[parsers.as_typed(piece.name, table)] = tomlkit.value("\n".join(('"""', *piece.drawing, '"""')))


def _tidied(row: str) -> str:
    """A row without spaces between its cells, and with each letter in its usual case."""
    return "".join(row.split()).replace("…", "...").upper().replace("X", "x")


def _complain_of_drawing(table: Fields, rows: list[Row], fault: Fault) -> None:
    table.complain(fault.drawing or "", fault.reason, rows[ROWS - fault.row].line if fault.row else 0)


def _lines_of(names: tuple[str, ...], text: str, first_line: int) -> list[int]:
    """The line of each item of a list that may run over many. TOML parsers do not tell."""
    lines = [re.sub("#.*", "", line) for line in text.split("\n")[max(first_line - 1, 0) :]]
    rest = "\n".join(lines).partition("=")[2]
    found, position = [], 0
    for name in names:
        if (start := rest.find(name, position)) >= 0:
            position = start + len(name)
        found.append(first_line + rest.count("\n", 0, position))
    return found


def _facts(track: Track) -> dict[str, object]:
    xs, ys, _headings = zip(*tiles(track.laid)[:-1], strict=True)
    return {
        "name": track.name,
        "pieces": track.pieces,
        "counts": dict(Counter(track.pieces)),
        "drawings": [piece.name for piece in track.drawings],
        "closed": is_closed(track),
        "width": max(xs) - min(xs) + 1,
        "height": max(ys) - min(ys) + 1,
        "lane_lengths": track.lane_lengths,
    }


def _recognises(source: Source) -> bool:
    return source.names_game("karts")


TRACKS = Format("track", Track, "arenas/karts", "oval", read, _recognises, best="parkland")
