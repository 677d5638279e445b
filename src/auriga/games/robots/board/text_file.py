"""Auriga's own course file: TOML with a drawing of the floor, or with faces from the box."""

from contextlib import suppress

import tomlkit
from tomlkit.exceptions import TOMLKitError

from auriga.core.errors import BadInput, quoted
from auriga.core.files import parsers
from auriga.core.files.fields import Fields, Row
from auriga.core.files.formats import Reading, Source
from auriga.core.i18n import _
from auriga.games.robots.board.course import MOST_BOARDS, MOST_SIDE, START_BOARD, Course, Square, rows_of
from auriga.games.robots.board.grid import At, Direction, size_of
from auriga.games.robots.board.layout import Layout, laid_squares, layout_of
from auriga.games.robots.board.layout_file import KEYS, layout_values, read_layout
from auriga.games.robots.board.signs import OFF_COURSE, read_sign, sign_of
from auriga.games.robots.board.validity import board_letter, facts, find_faults

_WORDS: dict[Direction, str] = {"N": "north", "E": "east", "S": "south", "W": "west"}
_DIRECTIONS = {spelling: direction for direction, word in _WORDS.items() for spelling in (word, direction)}
_BOARDS = {board_letter(board): board for board in range(START_BOARD, MOST_BOARDS + 1)}
_LEGEND = """\
# .  floor     O  pit       -  off the course    >  green belt    >>  blue belt    (arrows: ^ > v <)
# cw ccw  gears    e  energy    S1  start    C1  checkpoint    A>  antenna    R>  reboot token
# P>24  panel, pushing in registers 2 and 4    L>2  laser of 2 beams    +  joins two things
# Walls:  |.  west    .|  east    ~.  north    ._  south        Boards:  *  start board    A B  factory boards
"""


def read(source: Source) -> Reading[Course]:
    top = source.fields()
    top.need("game", parsers.word(["robots"]))
    name = top.get("name", parsers.name, source.stem)
    direction = _DIRECTIONS.get(top.get("start_direction", parsers.word(_DIRECTIONS), ""))
    strict = top.get("strict", parsers.switch, True)
    read_floor = _read_faces if "faces" in top else _read_drawing
    return read_floor(top, name, direction, strict)


def _read_faces(top: Fields, name: str, direction: Direction | None, strict: bool) -> Reading[Course]:
    for key in ("floor", "boards"):
        if top.get(key, str, None) is not None:
            top.complain(key, _("a course is either drawn or laid out from faces; remove this, or the faces."))
    layout, problems = read_layout(top), top.finish()
    if layout is None:
        return Reading(None, {"name": name}, problems)
    rows = rows_of(layout.squares(), *size_of(laid_squares(layout.faces)))
    course = Course(name, rows, direction or layout.start_direction, strict)
    faults, warnings = (
        [top.remark("", str(fault)) for fault in faults] for faults in (([], []) if problems else find_faults(course))
    )
    return Reading(course, facts(course), problems + faults, warnings)


def _read_drawing(top: Fields, name: str, direction: Direction | None, strict: bool) -> Reading[Course]:
    top.get("faces", str, None)  # So that a misspelling of it is recognised.
    rows = top.drawing("floor")
    boards = None if top.get("boards", str, None) is None else top.drawing("boards")
    if not _fits(top, rows):
        return Reading(None, {"name": name}, top.finish())
    width = len(rows[0].text.split())
    squares, whole = _squares(top, rows, {} if boards is None else _boards(top, boards, rows))
    course = Course(name, rows_of(squares, width, len(rows)), direction or "E", strict)
    # A square that could not be read would cause misleading faults, so the course is not checked until all can be.
    problems, warnings = (
        [top.remark("floor", str(fault), rows[fault.at[1]].line if fault.at else 0) for fault in faults]
        for faults in (find_faults(course) if whole else ([], []))
    )
    return Reading(course, facts(course), top.finish() + problems, warnings)


def _fits(top: Fields, rows: list[Row]) -> bool:
    widths = [len(row.text.split()) for row in rows]
    if not rows or max(len(rows), *widths) > MOST_SIDE:
        if "floor" in top:
            top.complain("floor", _("draw 1 to {most} rows of 1 to {most} squares.", most=MOST_SIDE))
        return False
    usual = max(widths, key=widths.count)
    for row, width in zip(rows, widths, strict=True):
        if width != usual:
            reason = _(
                "this row has {n} squares and others {usual}; separate squares with spaces.", n=width, usual=usual
            )
            top.complain("floor", reason, row.line)
    return len(set(widths)) == 1


def _squares(top: Fields, rows: list[Row], boards: dict[At, int]) -> tuple[dict[At, Square], bool]:
    squares, whole = {}, True
    for y, row in enumerate(rows):
        for x, sign in enumerate(row.text.split()):
            board = boards.get((x, y), 1)
            try:
                if square := read_sign(sign, board):
                    squares[x, y] = square
            except BadInput as error:
                top.complain("floor", _("cell ({x}, {y}): {reason}", x=x, y=y, reason=error), row.line)
                squares[x, y], whole = Square(board), False
    return squares, whole


def _boards(top: Fields, rows: list[Row], floor: list[Row]) -> dict[At, int]:
    if len(rows) != len(floor):
        top.complain("boards", _("it has {n} rows, and the floor {wanted}.", n=len(rows), wanted=len(floor)))
    boards = {}
    for y, (row, floor_row) in enumerate(zip(rows, floor, strict=False)):
        letters, signs = "".join(row.text.upper().split()), floor_row.text.split()
        if len(letters) != len(signs):
            reason = _(
                "this row has {n} letters; give one for each of {wanted} squares.", n=len(letters), wanted=len(signs)
            )
            top.complain("boards", reason, row.line)
        for x, (letter, sign) in enumerate(zip(letters, signs, strict=False)):
            if letter in _BOARDS:
                boards[x, y] = _BOARDS[letter]
            elif not letter == sign == OFF_COURSE:
                reason = _("{letter} is not a board. Write * for the start board, or A to Z.", letter=quoted(letter))
                top.complain("boards", reason, row.line)
    return boards


def write(course: Course, original: str = "") -> str:
    """A course's file: laid out from faces if it can be, or else drawn. It keeps the original's comments."""
    document = tomlkit.document()
    with suppress(TOMLKitError, RecursionError):
        document = tomlkit.parse(original)
    layout = layout_of(course)
    legend = "" if document or layout else "\n" + _LEGEND
    values: dict[str, object] = {"game": "robots", "name": course.name}
    has_key = {parsers.folded(key) for key in document}
    if "start_direction" in has_key or not (layout and layout.start_direction == course.start_direction):
        values["start_direction"] = _WORDS[course.start_direction]
    if "strict" in has_key or not course.strict:
        values["strict"] = course.strict
    if layout is None:
        values |= dict.fromkeys(KEYS) | _drawings(course)
    else:
        values |= dict.fromkeys(("floor", "boards")) | _changed_values(layout, original if document else "")
    for key, value in values.items():
        if value is None:
            document.pop(parsers.as_typed(key, document), None)
        else:
            document[parsers.as_typed(key, document)] = value
    return tomlkit.dumps(document) + legend


def _changed_values(layout: Layout, original: str) -> dict[str, object]:
    """Keys that the original has right are left as they were typed, with their comments."""
    values, before = layout_values(layout), None
    with suppress(BadInput):
        top = Fields.parse(original, "")
        before = read_layout(top)
    old = layout_values(before) if before else {}
    return {key: value for key, value in values.items() if value is None or value != old.get(key)}


def _drawings(course: Course) -> dict[str, object]:
    signs = [[sign_of(square) for square in row] for row in course.rows]
    floor = ["".join(_aligned(sign, _column(signs, x)) for x, sign in enumerate(row)).rstrip() for row in signs]
    boards = ["".join(board_letter(each.board) if each else OFF_COURSE for each in row) for row in course.rows]
    return {"floor": _drawing(floor), "boards": _drawing(boards)}


def _column(signs: list[list[str]], x: int) -> int:
    return max(4, *(len(_aligned(row[x], 0)) + 1 for row in signs))


def _aligned(sign: str, width: int) -> str:
    """A west wall is written to the left of its column."""
    return (sign if sign.startswith("|") else " " + sign).ljust(width)


def _drawing(lines: list[str]) -> object:
    return tomlkit.value('"""\n' + "\n".join(lines) + '\n"""')
