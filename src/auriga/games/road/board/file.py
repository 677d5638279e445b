"""Reading and writing a set of tiles."""

import re
from contextlib import suppress

import tomlkit
from tomlkit.exceptions import TOMLKitError
from tomlkit.items import AoT

from auriga.core.errors import BadInput, quoted
from auriga.core.files import parsers
from auriga.core.files.disk import read_text, shipped_folder
from auriga.core.files.fields import Fields, Row
from auriga.core.files.formats import Format, Reading, Source
from auriga.core.i18n import _
from auriga.games.road.board.spaces import LANES, TILE_LENGTH
from auriga.games.road.board.tiles import (
    LEAST_FACES,
    MOST_FACES,
    START_FACES,
    SYMBOLS,
    Face,
    TileSet,
    advice,
    blockages,
)

_FOLDER, _STANDARD = "arenas/road", "wasteland"
_RULER = re.compile(r"x?01234567")
_LANE_LABEL = re.compile(r"^y\d")


def read(source: Source) -> Reading[TileSet]:
    """A file with too few faces borrows the rest from the standard set, so one new face can be raced at once."""
    top = source.fields()
    top.need("game", parsers.word(["road"]))
    name = top.get("name", parsers.name, source.stem)
    warnings: list[str] = []
    starts, others = (_faces(top, key, most, warnings) for key, most in (("start", START_FACES), ("face", MOST_FACES)))
    if not starts and not others:
        top.complain("face", _("there are no tiles; add a [[face]] with its map."))
    own = [face for face in (*starts, *others) if face is not None]
    facts: dict[str, object] = {
        "name": name,
        "start_faces": len(starts),
        "other_faces": len(others),
        "faces": [{"name": face.name, **face.counts()} for face in own],
    }
    if not own or len(own) < len(starts) + len(others):
        return Reading(None, facts, top.finish(), warnings)
    faces = _completed(own[: len(starts)], own[len(starts) :])
    facts["borrowed_faces"] = len(faces) - len(own)
    return Reading(TileSet(name, faces), facts, top.finish(), warnings)


def _faces(top: Fields, key: str, most: int, warnings: list[str]) -> list[Face | None]:
    tables = top.tables(key)
    if len(tables) > most:
        reason = _("there are {n}, and a set takes up to {most}.", n=len(tables), most=most)
        top.complain(key, reason, tables[most].line("map"))
    faces = [_face(table, f"{key} {n}".title(), key == "start", warnings) for n, table in enumerate(tables, 1)]
    return faces[:most]


def _face(table: Fields, unnamed: str, is_start: bool, warnings: list[str]) -> Face | None:
    name = table.get("name", parsers.name, unnamed)
    rows = [row for row in table.drawing("map") if not _RULER.fullmatch(_packed(row))]
    if len(rows) != LANES:
        if "map" in table:
            table.complain("map", _("it has {n} lanes; draw {lanes}, one to a line.", n=len(rows), lanes=LANES))
        return None
    lanes = [_lane(table, row) for row in rows]
    if not all(lanes):
        return None
    face = Face(name, tuple(lanes))
    for text, space in blockages(face):
        table.complain("map", f"{name}: {text}", rows[space[1]].line if space else 0)
    for text, space in advice(face, is_start):
        warnings.append(table.remark("map", f"{name}: {text}", rows[space[1]].line if space else 0))
    return face


def _packed(row: Row) -> str:
    return "".join(row.text.split()).lower()


def _lane(table: Fields, row: Row) -> str:
    """A lane's symbols, or nothing if they are faulty."""
    lane = _LANE_LABEL.sub("", _packed(row)).replace("…", "...")
    if unknown := [symbol for symbol in lane if symbol not in SYMBOLS]:
        reason = _(
            "{symbol} is no kind of space; use one of {known}", symbol=quoted(unknown[0]), known=" ".join(SYMBOLS)
        )
    elif len(lane) != TILE_LENGTH:
        reason = _("this lane has {n} spaces; draw {length}.", n=len(lane), length=TILE_LENGTH)
    else:
        return lane
    table.complain("map", reason, row.line)
    return ""


def _completed(starts: list[Face], others: list[Face]) -> tuple[Face, ...]:
    if len(starts) < START_FACES or len(others) < LEAST_FACES:
        path = shipped_folder(_FOLDER) / f"{_STANDARD}.toml"
        standard = read(Source(read_text(path), str(path))).checked().faces
        starts = [*starts, *standard[len(starts) : START_FACES]]
        others = [*others, *standard[START_FACES + len(others) :]]
    return (*starts, *others)


def write(tiles: TileSet, original: str = "") -> str:
    """A set as a file. It keeps the comments of the original, unless that is laid out in some other way."""
    with suppress(TOMLKitError, BadInput):
        text = _written_over(tiles, original)
        reading = read(Source(text, ""))
        if reading.value == tiles:
            return text
    return _written_over(tiles, "")


def _written_over(tiles: TileSet, original: str) -> str:
    document = tomlkit.parse(original)
    document[parsers.as_typed("game", document)] = "road"
    document[parsers.as_typed("name", document)] = tiles.name
    for key, faces in (("start", tiles.faces[:START_FACES]), ("face", tiles.faces[START_FACES:])):
        found = document.get(parsers.as_typed(key, document))
        tables = found if isinstance(found, AoT) else tomlkit.aot()
        del tables[len(faces) :]
        while len(tables) < len(faces):
            tables.append(tomlkit.table())
        for face, table in zip(faces, tables, strict=True):
            drawing = "".join(" " * (y % 2) + " ".join(lane) + "\n" for y, lane in enumerate(face.lanes))
            table[parsers.as_typed("name", table)] = face.name
            table[parsers.as_typed("map", table)] = tomlkit.value(f'"""\n{drawing}"""')
        if tables is not found:
            document[parsers.as_typed(key, document)] = tables
    return tomlkit.dumps(document)


TILES = Format("tiles", TileSet, _FOLDER, _STANDARD, read, lambda source: source.names_game("road"), best="interstate")
