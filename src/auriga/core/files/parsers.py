"""Single values as people type them. A parser gives the value, or raises `BadInput` with the reason.

A reason is written to follow the value's name: "spina.radius: " + reason.
"""

import math
import re
import unicodedata
from collections.abc import Callable, Iterable
from typing import TypeVar

from auriga.core.errors import BadInput, quoted, unknown
from auriga.core.i18n import _

T = TypeVar("T")
Parser = Callable[[object], T]

MOST_LETTERS = 60

_MILLIMETRES = {
    spelling: size
    for size, spellings in {
        1.0: "mm millimetre millimetres millimeter millimeters milimetro milimetros",
        10.0: "cm centimetre centimetres centimeter centimeters centimetro centimetros",
        1000.0: "m metre metres meter meters metro metros",
        25.4: 'in inch inches " ” pulgada pulgadas',
        304.8: "ft foot feet ' ’ pie pies",
    }.items()
    for spelling in spellings.split()
}
_DEGREES = dict.fromkeys(("°", "o", "deg", "degree", "degrees", "grado", "grados"), 1.0)
_SWITCH = dict.fromkeys(("on", "true", "yes", "si", "1"), True) | dict.fromkeys(("off", "false", "no", "0"), False)
_QUANTITY = re.compile(r"([-+]?(?:\d+[.,]?\d*|[.,]\d+)(?:e[-+]?\d{1,3})?)\s*(\D*?)\.?", re.ASCII)
_GROUPED = re.compile(r"[-+]?[1-9]\d{0,2}[.,]\d{3}")


def folded(text: str) -> str:
    """A key or keyword without its letter case, accents, stray spaces and hyphens.

    >>> folded("  Corner-Radius "), folded("Sí")
    ('corner_radius', 'si')
    """
    letters = (c for c in unicodedata.normalize("NFKD", text) if not unicodedata.combining(c))
    return re.sub(r"[\s-]+", "_", "".join(letters).strip().casefold())


def as_typed(key: str, keys: Iterable[str]) -> str:
    """A key as a user's file spells it, so that writing to that file does not add the key a second time.

    >>> as_typed("name", ["Game", "Name"]), as_typed("laps", ["Game", "Name"])
    ('Name', 'laps')
    """
    return next((typed for typed in keys if folded(typed) == key), key)


def number(low: float, high: float) -> Parser[float]:
    """A plain number, with a decimal point or comma."""
    return lambda value: _within(value, _quantity(value, {}), low, high, "")


def angle(low: float, high: float) -> Parser[float]:
    """An angle in degrees."""
    return lambda value: _within(value, _quantity(value, _DEGREES), low, high, "°")


def length(low: float, high: float) -> Parser[float]:
    """A length in millimetres, from a bare number of them or from text with a unit.

    >>> [length(0, 5000)(value) for value in (50, "200 cm", "1,6 m", "6 ft", "2.5in")]
    [50.0, 2000.0, 1600.0, 1828.8, 63.5]
    """
    return lambda value: _within(value, _quantity(value, _MILLIMETRES), low, high, " mm")


def whole(low: int, high: int) -> Parser[int]:
    def parse(value: object) -> int:
        amount = _within(value, _quantity(value, {}), low, high, "")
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
    """Whether text is free of what would steer a terminal or spoil an XML file."""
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


def _quantity(value: object, units: dict[str, float]) -> float:
    if isinstance(value, int | float) and not isinstance(value, bool):
        if not abs(value) < 1e300:
            raise BadInput(_("{value} is not a finite number.", value=quoted(value)))
        return float(value)
    text = unicodedata.normalize("NFKC", value[:100]).replace("−", "-") if isinstance(value, str) else ""
    match = _QUANTITY.fullmatch(text.strip().lower())
    if match is None or len(text) >= 100:
        raise BadInput(_("{value} is not a number.", value=quoted(value)))
    digits, unit = match[1], folded(match[2])
    if unit and unit not in units:
        hint = _("Use mm, cm, m, in or ft.") if units is _MILLIMETRES else _("Give the number alone.")
        raise BadInput(_("{value} has an unknown unit. {hint}", value=quoted(value), hint=hint))
    amount, scale = float(digits.replace(",", ".")), units.get(unit, 1.0)
    # Nobody means thousands of metres, feet or inches; with smaller units either reading is possible.
    if _GROUPED.fullmatch(digits) and scale <= 10:
        raise BadInput(
            _(
                "{value} is ambiguous: write {thousands} for thousands, or {decimals} for decimals.",
                value=quoted(value),
                thousands=re.sub("[.,]", "", digits),
                decimals=f"{amount:.4f}" if _GROUPED.fullmatch(f"{amount:g}") else f"{amount:g}",
            )
        )
    return round(amount * scale, 9)


def _within(value: object, amount: float, low: float, high: float, unit: str) -> float:
    if not (math.isfinite(amount) and low <= amount <= high):
        ends = {"low": f"{low:.15g}{unit}", "high": f"{high:.16g}{unit}"}
        raise BadInput(_("{value} is out of range; give {low} to {high}.", value=quoted(value), **ends))
    return amount
