"""The questions that `auriga measure` answers, each a line of JSON. What is said here is JSON, so it is English."""

import json
from collections import Counter
from difflib import get_close_matches
from typing import Annotated, Any, Generic, TypeVar

import msgspec
from msgspec.structs import astuple

from auriga.core.errors import BadInput, quoted
from auriga.core.files import parsers
from auriga.core.files.disk import check_nesting
from auriga.core.files.fields import Fields
from auriga.core.values import Value
from auriga.geometry.arena.file import ARENA_FORMAT
from auriga.geometry.level import Level, alongside, level_with
from auriga.geometry.path import MOST_TILT, MOST_TURN, Arc, Move
from auriga.geometry.pose import FARTHEST, Pose, normal
from auriga.geometry.sweep import MODES, Mode, StoppedBy, Sweeper
from auriga.geometry.templates import LEAST_PIECE, MOST_PIECE, MOST_SIZES, SIDES, TEMPLATES, ChariotSize

DECIMALS = 9
"""Enough to ask the next question from an answer, and few enough that 180 is not 179.99999999999997."""

T = TypeVar("T")
_Way = TypeVar("_Way", Move, Arc)
_Size = Annotated[float, msgspec.Meta(ge=LEAST_PIECE, le=MOST_PIECE)]

_side = parsers.length(LEAST_PIECE, MOST_PIECE)
_length = parsers.length(-FARTHEST, FARTHEST)
_heading = parsers.angle(-FARTHEST, FARTHEST)


class Body(Pose, frozen=True):
    """Another piece: `[x, y, heading]`, or with its own size after that."""

    length: _Size = 0.0
    width: _Size = 0.0

    def __post_init__(self) -> None:
        if self.length and not self.width:
            raise ValueError("A length needs a width.")


class Question(Value, Generic[_Way], frozen=True, rename={"start": "from"}):
    start: Pose
    move: _Way
    others: tuple[Body | None, ...] = ()
    arena: str = ARENA_FORMAT.default
    size: tuple[_Size, _Size] | None = None
    mode: Mode = "sweep"


_BY_TEMPLATE, _BY_LENGTH = Question[Move], Question[Arc]


class Answer(Value, frozen=True):
    end: Pose
    stopped_by: StoppedBy | None
    other: int | None
    alongside: list[Level]


def answer(sweeper: Sweeper, question: Question[Any]) -> Answer:
    usual, others = sweeper.templates.chariot, question.others
    way = astuple(question.move) if isinstance(question.move, Arc) else question.move
    if question.size is None and not any(other.length for other in others if other):
        swept = sweeper.sweep(question.start, way, others, mode=question.mode)
        levels = alongside(usual, swept.end, others)
    else:
        own = _resized(usual, *question.size or (0, 0))
        sized = {index: (_resized(usual, each.length, each.width), each) for index, each in enumerate(others) if each}
        rows = [each and astuple(each)[: 5 if each.length else 3] for each in others]
        swept = sweeper.sweep(question.start, way, rows, size=question.size, mode=question.mode)
        levels = [level for index, other in sized.items() for level in level_with(own, swept.end, index, *other)]
    end = swept.end
    # Adding zero turns -0.0 into 0.0.
    end = Pose(round(end.x, DECIMALS) + 0.0, round(end.y, DECIMALS) + 0.0, normal(round(end.heading, DECIMALS)))
    return Answer(end, swept.stopped_by, swept.other, levels)


def _resized(usual: ChariotSize, length: float, width: float) -> ChariotSize:
    """The horses keep their share of the length. A length of 0 is the usual size."""
    return ChariotSize(length, width, usual.horses * length / usual.length) if length else usual


def read_question(line: str, where: str, sizes: int = MOST_SIZES) -> Question[Any]:
    """Raises `BadInput`, which begins with `where` and names the key. The set has so many `sizes`."""
    try:
        data = _JSON.decode(line)
    except BadInput as error:
        raise BadInput(f"{where}: {error}") from None
    except (ValueError, RecursionError) as error:
        check_nesting(line, where)
        reason = f"{error.msg}: column {error.colno}" if isinstance(error, json.JSONDecodeError) else "it is too long"
        raise BadInput(f"{where}: this is not valid JSON ({reason}). Put one whole object on each line.") from None
    try:
        question: Question[Any] = msgspec.convert(data, _BY_LENGTH if _has_length(data) else _BY_TEMPLATE)
    except (msgspec.ValidationError, UnicodeError):
        # A line as a program writes it never comes here. The forgiving reader is ten times as slow.
        check_nesting(line, where)
        question = _read_as_typed(data, where)
    if isinstance(move := question.move, Arc):
        return question
    if move.size > sizes:
        raise BadInput(f"{where}: move.size: {move.size} is out of range; give 1 to {sizes}.")
    if move.template == "curve" and move.side is None:
        raise BadInput(f"{where}: move.side: it is missing; a curve needs 'left' or 'right'.")
    if move.brake > move.size:
        raise BadInput(f"{where}: move.brake: the template has only {move.size} to lose; give 0 to {move.size}.")
    return question


def _has_length(data: object) -> bool:
    """Whether a question gives its move as a length, and not as a template."""
    return isinstance(data, dict) and isinstance(move := data.get("move"), dict) and "length" in move


def _object(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    if len(data := dict(pairs)) < len(pairs):
        key = Counter(key for key, _value in pairs).most_common(1)[0][0]
        raise BadInput(f"the key {quoted(key)} is given twice; keep one.")
    return data


_JSON = json.JSONDecoder(object_pairs_hook=_object)


def _read_as_typed(data: object, where: str) -> Question[Any]:
    if not isinstance(data, dict):
        raise BadInput(f"{where}: it must be an object with the keys arena, from, others and move.")
    top = Fields.of(data, where)
    start = top.need("from", _pose)
    others = top.get("others", _others, ())
    arena = top.get("arena", _name, ARENA_FORMAT.default)
    size = top.get("size", _or_null(_size), None)
    mode: Any = top.get("mode", _or_null(parsers.word(MODES)), None) or "sweep"
    table = top.table("move")
    given: dict[str, Any]
    optional: dict[str, parsers.Parser[object]]
    if "template" in table and "length" in table:
        raise BadInput(f"{where}: move: it has both a template and a length; keep one.")
    if is_arc := "template" not in table and ("turn" in table or bool(get_close_matches("length", list(table)))):
        given = {"length": table.need("length", _length)}
        optional = {"turn": parsers.angle(-MOST_TURN, MOST_TURN)}
    else:
        given = {
            "template": table.need("template", parsers.word(TEMPLATES)),
            "size": table.need("size", parsers.whole(1, MOST_SIZES)),
        }
        optional = {"side": parsers.word(SIDES), "brake": parsers.whole(0, MOST_SIZES)}
    optional |= {"slide": _length, "tilt": parsers.angle(-MOST_TILT, MOST_TILT)}
    optional |= {"straighten": parsers.switch, "extra": _length}
    for key, parse in optional.items():
        if (value := table.get(key, _or_null(parse), None)) is not None:
            given[key] = value
    if (problems := top.finish()) or start is None:
        raise BadInput(" ".join(problems))
    move: Any = Arc(**given) if is_arc else Move(**given)
    return Question(start, move, others, arena, size, mode)


def _or_null(parse: parsers.Parser[T]) -> parsers.Parser[T | None]:
    return lambda value: None if value is None else parse(value)


def _name(value: object) -> str:
    if not isinstance(value, str):
        raise BadInput(f"{quoted(value)} is not text; give a shipped name or a file.")
    return value


def _pose(value: object) -> Pose:
    if not isinstance(value, list) or len(value) != 3:
        raise BadInput(f"{quoted(value)} is not a pose; give [x, y, heading].")
    return Pose(_length(value[0]), _length(value[1]), _heading(value[2]))


def _size(value: object) -> tuple[float, float]:
    if not isinstance(value, list) or len(value) != 2:
        raise BadInput(f"{quoted(value)} is not a size; give [length, width].")
    return _side(value[0]), _side(value[1])


def _body(value: object) -> Body:
    if not isinstance(value, list) or len(value) not in {3, 5}:
        raise BadInput(f"{quoted(value)} is not a pose; give [x, y, heading] or [x, y, heading, length, width].")
    return Body(*astuple(_pose(value[:3])), *(_size(value[3:]) if value[3:] else ()))


def _others(value: object) -> tuple[Body | None, ...]:
    if not isinstance(value, list | None):
        raise BadInput(f"{quoted(value)} is not a list of poses; give [[x, y, heading], ...].")
    poses = []
    for index, item in enumerate(value or ()):
        try:
            poses.append(None if item is None else _body(item))
        except BadInput as error:
            raise BadInput(f"index {index}: {error}") from None
    return tuple(poses)
