"""The keys of a course file that lays out faces from the box: `faces`, `checkpoints` and `squares`."""

import re
from collections.abc import Collection, Iterator

import tomlkit
from tomlkit.items import AoT, Table

from auriga.core.errors import BadInput, quoted
from auriga.core.files import parsers
from auriga.core.files.fields import Fields
from auriga.core.i18n import _
from auriga.games.robots.board.course import MOST_BOARDS, MOST_NUMBER, MOST_SIDE, Square
from auriga.games.robots.board.faces import FACES, face_squares
from auriga.games.robots.board.grid import At, shifted, size_of
from auriga.games.robots.board.layout import LaidFace, Layout
from auriga.games.robots.board.signs import read_sign, sign_of

KEYS = ("checkpoints", "faces", "squares")

_PLACE_KEY = re.compile(r"\(?(\d{1,2})[,_]+(\d{1,2})\)?", re.ASCII)


def read_layout(top: Fields) -> Layout | None:
    """None if a face cannot be laid. A faulty checkpoint or square is reported, and left out."""
    tables = top.tables("faces")
    if not 1 <= len(tables) <= MOST_BOARDS:
        top.complain("faces", _("give 1 to {most} faces.", most=MOST_BOARDS))
    faces: list[LaidFace] = []
    covered: dict[At, int] = {}
    for number, table in enumerate(tables, 1):
        if face := _face(table, _east_of(faces[-1]) if faces else (0, 0)):
            squares = shifted(face_squares(face.name, face.quarters), face.at)
            if overlap := next((at for at in squares if at in covered), None):
                reason = _("it overlaps face {other} at {at}; move it.", other=covered[overlap], at=list(overlap))
                table.complain("at", reason)
            elif max(size_of(squares)) > MOST_SIDE:
                table.complain("at", _("a course may be at most {most} squares each way.", most=MOST_SIDE))
            else:
                faces.append(face)
                covered |= dict.fromkeys(squares, number)
    is_whole = 0 < len(faces) == len(tables) <= MOST_BOARDS
    # Without all the faces, nothing can be said to be off them.
    places = covered if is_whole else {(x, y) for x in range(MOST_SIDE) for y in range(MOST_SIDE)}
    changes = dict(_changes(top.table("squares"), places))
    checkpoints = _checkpoints(top, {at for at in places if changes.get(at, True)})
    return Layout(tuple(faces), checkpoints, changes) if is_whole else None


def _face(table: Fields, usual_place: At) -> LaidFace | None:
    name = table.need("name", parsers.word(FACES))
    at = table.get("at", _place, None if "at" in table else usual_place)
    quarters = table.get("turn", _quarters, None if "turn" in table else 0)
    return None if name is None or at is None or quarters is None else LaidFace(name, at, quarters)


def _east_of(face: LaidFace) -> At:
    width, _height = size_of(face_squares(face.name, face.quarters))
    return face.at[0] + width, face.at[1]


def _place(value: object) -> At:
    x, y = parsers.several(parsers.whole(0, MOST_SIDE - 1), 2, 2)(value)
    return x, y


def _quarters(value: object) -> int:
    quarters, remainder = divmod(parsers.angle(-360, 360)(value), 90)
    if remainder:
        raise BadInput(
            _("{value} is not a whole number of quarter turns; give 0, 90, 180 or 270.", value=quoted(value))
        )
    return int(quarters) % 4


def _checkpoints(top: Fields, places: Collection[At]) -> tuple[At, ...]:
    checkpoints: list[At] = []
    for at in top.get("checkpoints", parsers.several(_place, 0, MOST_NUMBER), ()):
        if at not in places:
            top.complain("checkpoints", _("{at} is not on the course.", at=list(at)))
        elif at in checkpoints:
            top.complain("checkpoints", _("{at} is given twice; keep one.", at=list(at)))
        else:
            checkpoints.append(at)
    return tuple(checkpoints)


def _changes(table: Fields, places: Collection[At]) -> Iterator[tuple[At, Square | None]]:
    seen = set()
    for key in list(table):
        sign, found = table.get(key, str, ""), _PLACE_KEY.fullmatch(key)
        try:
            if found is None:
                raise BadInput(_('name a square by its column and row, such as "8,5".'))
            if (at := (int(found[1]), int(found[2]))) not in places:
                raise BadInput(_("{at} is not on the course.", at=list(at)))
            if at in seen:
                raise BadInput(_("{at} is given twice; keep one.", at=list(at)))
            seen.add(at)
            yield at, read_sign(sign.strip(), 1)
        except BadInput as error:
            table.complain(key, str(error))


def layout_values(layout: Layout) -> dict[str, object]:
    """The value to write for each of `KEYS`, or None if it is empty."""
    return {
        "checkpoints": [list(at) for at in layout.checkpoints] or None,
        "faces": AoT([_face_table(face) for face in layout.faces]),
        "squares": {f"{x},{y}": sign_of(square) for (x, y), square in layout.changes.items()} or None,
    }


def _face_table(face: LaidFace) -> Table:
    table = tomlkit.table()
    table.add("name", tomlkit.item(face.name).comment(_(FACES[face.name].title)))
    table.add("at", list(face.at))
    if face.quarters:
        table.add("turn", 90 * face.quarters)
    return table
