"""One square as it is written in a course's drawing, such as `>>`, `C2|` or `e+L^2_`."""

import re
from typing import Any

from auriga.core.errors import BadInput, quoted
from auriga.core.i18n import _
from auriga.games.robots.board.course import Belt, Laser, Panel, Square
from auriga.games.robots.board.grid import DIRECTIONS, Direction

ARROWS: dict[Direction, str] = {"N": "^", "E": ">", "S": "v", "W": "<"}
OFF_COURSE = "-"

_POINTING = {arrow: direction for direction, arrow in ARROWS.items()}
_GEARS = {"cw": 1, "ccw": -1}
_PART = re.compile(
    r"""(?P<floor>\.) | (?P<pit>o) | (?P<gear>c?cw) | (?P<belt>[<>^v])(?P=belt)? | e(?P<energy>\d?)
    | s(?P<start>[1-9]\d?) | c(?P<checkpoint>[1-9]\d?) | a(?P<antenna>[<>^v]) | r(?P<token>[<>^v])
    | p(?P<panel>[<>^v][1-5]{1,5}) | l(?P<lasers>[<>^v][1-3]?)""",
    re.VERBOSE | re.ASCII,
)


def read_sign(sign: str, board: int) -> Square | None:
    """
    >>> read_sign("VV|", 1) == Square(belt=Belt("S", 2), walls=("E",))
    True
    """
    if sign == OFF_COURSE:
        return None
    body = sign.lower().replace("_", "").replace("~", "")
    sides = {"N": "~" in sign, "E": body.endswith("|"), "S": "_" in sign, "W": body.startswith("|")}
    fields: dict[str, Any] = {"lasers": ()}
    for part in body.strip("|").split("+"):
        if (found := _PART.fullmatch(part)) is None or found.lastgroup is None:
            raise BadInput(_("{sign} is not a square. Write one of {signs}.", sign=quoted(sign), signs=_EXAMPLES))
        key = found.lastgroup
        if key == "lasers":
            fields[key] += (Laser(_POINTING[part[1]], int(part[2:] or 1)),)
        elif key in fields:
            raise BadInput(_("{sign} has two things of one kind; keep one.", sign=quoted(sign)))
        elif key != "floor":
            fields[key] = _value(key, found[key], part)
    return Square(board, walls=tuple(side for side in DIRECTIONS if sides[side]), **fields)


_EXAMPLES = ". - O > >> cw ccw e S1 C1 A> R> P>24 L>2"


def _value(key: str, text: str, part: str) -> object:
    match key:
        case "pit":
            return True
        case "gear":
            return _GEARS[text]
        case "belt":
            return Belt(_POINTING[text], len(part))
        case "panel":
            return Panel(_POINTING[text[0]], tuple(sorted({int(digit) for digit in text[1:]})))
        case "antenna" | "token":
            return _POINTING[text]
    return int(text or 1)


def sign_of(square: Square | None) -> str:
    """
    >>> sign_of(read_sign("|e+l^2_", 1))
    '|e+L^2_'
    """
    if square is None:
        return OFF_COURSE
    belt, panel = square.belt, square.panel
    parts = [
        "O" if square.pit else "",
        ARROWS[belt.exit] * belt.speed if belt else "",
        ("", "cw", "ccw")[square.gear],
        f"P{ARROWS[panel.direction]}{''.join(map(str, panel.registers))}" if panel else "",
        "" if square.energy is None else f"e{square.energy}".removesuffix("1"),
        f"A{ARROWS[square.antenna]}" if square.antenna else "",
        f"S{square.start}" if square.start else "",
        f"C{square.checkpoint}" if square.checkpoint else "",
        f"R{ARROWS[square.token]}" if square.token else "",
        *(f"L{ARROWS[laser.direction]}{laser.beams}".removesuffix("1") for laser in square.lasers),
    ]
    north, east, south, west = (mark * (side in square.walls) for side, mark in zip(DIRECTIONS, "~|_|", strict=True))
    return west + north + ("+".join(filter(None, parts)) or ".") + south + east
