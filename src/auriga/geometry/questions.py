"""The questions that `auriga measure` answers, each a line of JSON. What is said here is JSON, so it is English."""

import json
from collections import Counter
from typing import Any

import msgspec

from auriga.core.errors import BadInput, quoted
from auriga.core.files import parsers
from auriga.core.files.disk import check_nesting
from auriga.core.files.fields import Fields
from auriga.core.values import Value
from auriga.geometry.arena.file import ARENA_FORMAT
from auriga.geometry.level import Level, alongside
from auriga.geometry.path import MOST_TILT, Move
from auriga.geometry.pose import FARTHEST, Pose, normal
from auriga.geometry.sweep import StoppedBy, Sweeper
from auriga.geometry.templates import MOST_SIZES, SIDES, TEMPLATES

DECIMALS = 9
"""Enough to ask the next question from an answer, and few enough that 180 is not 179.99999999999997."""

_length = parsers.length(-FARTHEST, FARTHEST)
_heading = parsers.angle(-FARTHEST, FARTHEST)


class Question(Value, frozen=True, rename={"start": "from"}):
    start: Pose
    move: Move
    others: tuple[Pose | None, ...] = ()
    arena: str = ARENA_FORMAT.default


class Answer(Value, frozen=True):
    end: Pose
    stopped_by: StoppedBy | None
    other: int | None
    alongside: list[Level]


def answer(sweeper: Sweeper, question: Question) -> Answer:
    swept = sweeper.sweep(question.start, question.move, question.others)
    end, levels = swept.end, alongside(sweeper.templates.chariot, swept.end, question.others)
    # Adding zero turns -0.0 into 0.0.
    end = Pose(round(end.x, DECIMALS) + 0.0, round(end.y, DECIMALS) + 0.0, normal(round(end.heading, DECIMALS)))
    return Answer(end, swept.stopped_by, swept.other, levels)


def read_question(line: str, where: str) -> Question:
    """Raises `BadInput`, which begins with `where` and names the key."""
    try:
        data = _JSON.decode(line)
    except BadInput as error:
        raise BadInput(f"{where}: {error}") from None
    except (ValueError, RecursionError) as error:
        check_nesting(line, where)
        reason = f"{error.msg}: column {error.colno}" if isinstance(error, json.JSONDecodeError) else "it is too long"
        raise BadInput(f"{where}: this is not valid JSON ({reason}). Put one whole object on each line.") from None
    try:
        question = msgspec.convert(data, Question)
    except (msgspec.ValidationError, UnicodeError):
        # A line as a program writes it never comes here. The forgiving reader is ten times as slow.
        check_nesting(line, where)
        question = _read_as_typed(data, where)
    move = question.move
    if move.template == "curve" and move.side is None:
        raise BadInput(f"{where}: move.side: it is missing; a curve needs 'left' or 'right'.")
    if move.brake > move.size:
        raise BadInput(f"{where}: move.brake: the template has only {move.size} to lose; give 0 to {move.size}.")
    return question


def _object(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    if len(data := dict(pairs)) < len(pairs):
        key = Counter(key for key, _value in pairs).most_common(1)[0][0]
        raise BadInput(f"the key {quoted(key)} is given twice; keep one.")
    return data


_JSON = json.JSONDecoder(object_pairs_hook=_object)


def _read_as_typed(data: object, where: str) -> Question:
    if not isinstance(data, dict):
        raise BadInput(f"{where}: it must be an object with the keys arena, from, others and move.")
    top = Fields.of(data, where)
    start = top.need("from", _pose)
    others = top.get("others", _others, ())
    arena = top.get("arena", _name, ARENA_FORMAT.default)
    table = top.table("move")
    sizes: dict[str, Any] = {
        "template": table.need("template", parsers.word(TEMPLATES)),
        "size": table.need("size", parsers.whole(1, MOST_SIZES)),
    }
    for key, parse in (
        ("side", parsers.word(SIDES)),
        ("slide", _length),
        ("tilt", parsers.angle(-MOST_TILT, MOST_TILT)),
        ("straighten", parsers.switch),
        ("brake", parsers.whole(0, MOST_SIZES)),
        ("extra", _length),
    ):
        if (value := table.get(key, _or_null(parse), None)) is not None:
            sizes[key] = value
    if (problems := top.finish()) or start is None:
        raise BadInput(" ".join(problems))
    return Question(start, Move(**sizes), others, arena)


def _or_null(parse: parsers.Parser[object]) -> parsers.Parser[object]:
    return lambda value: None if value is None else parse(value)


def _name(value: object) -> str:
    if not isinstance(value, str):
        raise BadInput(f"{quoted(value)} is not text; give a shipped name or a file.")
    return value


def _pose(value: object) -> Pose:
    if not isinstance(value, list) or len(value) != 3:
        raise BadInput(f"{quoted(value)} is not a pose; give [x, y, heading].")
    return Pose(_length(value[0]), _length(value[1]), _heading(value[2]))


def _others(value: object) -> tuple[Pose | None, ...]:
    if not isinstance(value, list | None):
        raise BadInput(f"{quoted(value)} is not a list of poses; give [[x, y, heading], ...].")
    poses = []
    for index, item in enumerate(value or ()):
        try:
            poses.append(None if item is None else _pose(item))
        except BadInput as error:
            raise BadInput(f"index {index}: {error}") from None
    return tuple(poses)
