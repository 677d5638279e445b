"""Single values as people type them. A parser gives the value, or raises `BadInput` with the reason.

A reason is written to follow the value's name: "spina.radius: " + reason.
"""

import math
import re
import unicodedata
from collections.abc import Callable, Iterable
from typing import TypeVar

from auriga.core.errors import BadInput, quoted, unknown
from auriga.core.files.quantities import DEGREES, MILLIMETRES, quantity
from auriga.core.i18n import _
from auriga.core.words import as_typed as as_typed
from auriga.core.words import folded as folded

T = TypeVar("T")
Parser = Callable[[object], T]

MOST_LETTERS = 60
TIMES = re.compile(r"\s*(?:[x×*]|\bby\b|\bpor\b)\s*", re.IGNORECASE)

_UNIT = re.compile(r"[^\d.,]*$")
_SWITCH = dict.fromkeys(("on", "true", "yes", "si", "1"), True) | dict.fromkeys(("off", "false", "no", "0"), False)


def number(low: float, high: float) -> Parser[float]:
    """A plain number, with a decimal point or comma."""
    return lambda value: _within(value, quantity(value, {}), low, high, "")


def angle(low: float, high: float) -> Parser[float]:
    """An angle in degrees."""
    return lambda value: _within(value, quantity(value, DEGREES), low, high, "°")


def length(low: float, high: float) -> Parser[float]:
    """A length in millimetres, from a bare number of them or from text with a unit.

    >>> [length(0, 5000)(value) for value in (50, "200 cm", "1,6 m", "6 ft", "2.5in")]
    [50.0, 2000.0, 1600.0, 1828.8, 63.5]
    """
    return lambda value: _within(value, quantity(value, MILLIMETRES), low, high, " mm")


def sides(low: float, high: float) -> Parser[tuple[float, float]]:
    """A rectangle's size in millimetres. A unit after only one side is that of both.

    >>> sides(50, 5000)("90x180cm")
    (900.0, 1800.0)
    """

    def parse(value: object) -> tuple[float, float]:
        texts = TIMES.split(str(value).strip()[:100])
        if len(texts) != 2:
            raise BadInput(_("{text} is not a size; write it like 180x90cm or 6x3ft.", text=quoted(value)))
        units = [match[0] if (match := _UNIT.search(text)) else "" for text in texts]
        texts = [text if unit else text + max(units) for text, unit in zip(texts, units, strict=True)]
        one, other = map(length(low if any(units) else 0, high), texts)
        if not any(units) and (max(one, other) < 500 or min(one, other) < low):
            raise BadInput(_("{text} would be millimetres. Add a unit, as in 180x90cm or 6x3ft.", text=quoted(value)))
        return one, other

    return parse


def whole(low: int, high: int) -> Parser[int]:
    def parse(value: object) -> int:
        amount = _within(value, quantity(value, {}), low, high, "")
        if not amount.is_integer():
            raise BadInput(_("{value} is not a whole number.", value=quoted(value)))
        return int(amount)

    return parse


def word(known: Iterable[str]) -> Parser[str]:
    """One of some keywords, in any letter case."""
    words = {folded(each): each for each in known}

    def parse(value: object) -> str:
        if (found := words.get(folded(str(value)))) is None:
            raise unknown(value, words.values())
        return found

    return parse


def switch(value: object) -> bool:
    """On or off."""
    if (found := _SWITCH.get(folded(str(value)))) is None:
        raise BadInput(_("{value} is neither on nor off.", value=quoted(value)))
    return found


def name(value: object) -> str:
    """A short line of the user's own text."""
    if isinstance(value, bool) or not isinstance(value, str | int):
        raise BadInput(_("{value} is not text; put it in quotes.", value=quoted(value)))
    text = unicodedata.normalize("NFC", " ".join(str(value).split()))
    if not 0 < len(text) <= MOST_LETTERS or not is_printable(text):
        raise BadInput(_("give 1 to {most} letters that can be printed.", most=MOST_LETTERS))
    return text


def is_printable(text: str) -> bool:
    """Whether text is free of control characters, which a terminal would obey and XML forbids."""
    return not any(unicodedata.category(c) in ("Cc", "Cs") or c in "\ufffe\uffff" for c in text)


def several(parse: Parser[T], least: int, most: int) -> Parser[tuple[T, ...]]:
    """A list of values of one kind."""

    def parse_all(value: object) -> tuple[T, ...]:
        if not isinstance(value, list | tuple):
            raise BadInput(_("{value} is not a list; write it in [square brackets].", value=quoted(value)))
        if not least <= len(value) <= most:
            wanted = str(least) if least == most else _("{low} to {high}", low=least, high=most)
            raise BadInput(_("the list's length is {count}; it must be {wanted}.", count=len(value), wanted=wanted))
        items = []
        for place, item in enumerate(value, 1):
            try:
                items.append(parse(item))
            except BadInput as error:
                raise BadInput(_("item {place}: {reason}", place=place, reason=error)) from None
        return tuple(items)

    return parse_all


def _within(value: object, amount: float, low: float, high: float, unit: str) -> float:
    if not (math.isfinite(amount) and low <= amount <= high):
        ends = {"low": f"{low:.15g}{unit}", "high": f"{high:.16g}{unit}"}
        raise BadInput(_("{value} is out of range; give {low} to {high}.", value=quoted(value), **ends))
    return amount
