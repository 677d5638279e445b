"""Numbers as people write them: with a decimal comma, grouped digits, a fraction, or one unit or two."""

import numbers
import re
import unicodedata
from collections.abc import Mapping

from auriga.core.errors import BadInput, quoted
from auriga.core.i18n import _
from auriga.core.words import folded

Units = Mapping[str, float]
"""Each spelling of a unit, with its size."""

_MM, _CM, _METRE, _INCH, _FOOT = 1.0, 10.0, 1000.0, 25.4, 304.8

MILLIMETRES: Units = {
    spelling: size
    for size, spellings in {
        _MM: "mm millimetre millimetres millimeter millimeters milimetro milimetros",
        _CM: "cm cms centimetre centimetres centimeter centimeters centimetro centimetros",
        _METRE: "m mt mts metre metres meter meters metro metros",
        _INCH: 'in ins inch inches " pulg pulgada pulgadas',
        _FOOT: "ft foot feet ' pie pies",
    }.items()
    for spelling in spellings.split()
}
DEGREES: Units = dict.fromkeys(("°", "o", "deg", "degree", "degrees", "grado", "grados"), 1.0)

_UNIT_PAIRS = {(_METRE, _CM), (_METRE, _MM), (_CM, _MM), (_FOOT, _INCH)}
_MOST_LETTERS = 100
_FINEST_FRACTION = 64

_SIGNS = str.maketrans(dict.fromkeys("’‘′´", "'") | dict.fromkeys("”“″", '"') | {"−": "-", "–": "-", "⁄": "/"})
_AMOUNT = r"""
    (?:\d+[ -]+)? \d+/\d+                       # 6 1/2
  | [1-9]\d{0,2} (?:[ ]\d{3})+ (?:[.,]\d+)?     # 1 800
  | [1-9]\d{0,2} (?:\.\d{3})+ ,\d+              # 1.200,5
  | [1-9]\d{0,2} (?:,\d{3})+ \.\d+              # 1,200.5
  | (?:\d+[.,]?\d* | [.,]\d+) (?:e[-+]?\d{1,3})?
"""
_QUANTITY = re.compile(
    rf"""
    (?P<sign>[-+]?)
    (?: (?P<large>\d+) \s* (?P<large_unit>[a-z]{{2,}}|[m']) \.? (?:\s+(?:and|y)\s|[\s,-])* )??   # the 5 ft of 5 ft 6 in
    (?P<amount>{_AMOUNT}) \s* (?P<unit>\D*?) \.?
    """,
    re.ASCII | re.VERBOSE,
)
_THOUSANDS_OR_DECIMALS = re.compile(r"[1-9]\d{0,2}[.,]\d{3}")


def quantity(value: object, units: Units) -> float:
    """A number, NumPy's too, or a text that gives one. Raises `BadInput` for anything else, or if it is ambiguous.

    >>> [quantity(text, MILLIMETRES) for text in ("1 800 mm", "5ft 6in", "6½ ft", "72”")]
    [1800.0, 1676.4, 1981.2, 1828.8]
    """
    if isinstance(value, numbers.Real) and not isinstance(value, bool):
        return _finite(value)
    match = _match(value)
    if match is None:
        raise _not_a_number(value)
    scale = _size_of(match["unit"], units, value)
    amount = _amount(match["amount"], scale, value) * scale
    if match["large"]:
        large_scale = _size_of(match["large_unit"], units, value)
        if not match["unit"] or (large_scale, scale) not in _UNIT_PAIRS:
            reason = _("{value} is ambiguous: give each part its unit, as in 5 ft 6 in, or write 5.5 ft.")
            raise BadInput(reason.format(value=quoted(value)))
        amount += int(match["large"]) * large_scale
    return round(-amount if match["sign"] == "-" else amount, 9)


def written_unit(value: object) -> str | None:
    """The unit that a number is written with: "" for a bare number, and None for what is not a number.

    >>> written_unit("30 CM"), written_unit("30"), written_unit(30), written_unit("left")
    ('cm', '', '', None)
    """
    if isinstance(value, int | float) and not isinstance(value, bool):
        return ""
    match = _match(value)
    return folded(match["unit"]) if match else None


def _finite(value: numbers.Real) -> float:
    try:
        if abs(amount := float(value)) < 1e300:
            return amount
    except OverflowError:
        pass
    raise BadInput(_("{value} is not a finite number.", value=quoted(value)))


def _match(value: object) -> re.Match[str] | None:
    if not isinstance(value, str) or len(value) >= _MOST_LETTERS:
        return None
    text = "".join(map(_plain_sign, value.translate(_SIGNS)))
    return _QUANTITY.fullmatch(text.translate(_SIGNS).replace("''", '"').strip().lower())


def _plain_sign(sign: str) -> str:
    """NFKC alone would turn 6½ into 61/2, and 10² into 102."""
    plain = unicodedata.normalize("NFKC", sign)
    if unicodedata.category(sign) != "No":
        return plain
    return f" {plain}" if "⁄" in plain else sign


def _size_of(unit: str, units: Units, value: object) -> float:
    if (unit := folded(unit)) and unit not in units:
        hint = _("Use mm, cm, m, in or ft.") if units is MILLIMETRES else _("Give the number alone.")
        raise BadInput(_("{value} has an unknown unit. {hint}", value=quoted(value), hint=hint))
    return units.get(unit, 1.0)


def _amount(digits: str, scale: float, value: object) -> float:
    if "/" in digits:
        *whole, numerator, denominator = map(int, re.findall(r"\d+", digits))
        if not numerator < denominator <= _FINEST_FRACTION:
            raise _not_a_number(value)
        return sum(whole) + numerator / denominator
    # Only the last point or comma can be a decimal sign.
    amount = float(re.sub(r" |[.,](?=.*[.,])", "", digits).replace(",", "."))
    # Nobody means thousands of metres, feet or inches; with smaller units either reading is possible.
    if _THOUSANDS_OR_DECIMALS.fullmatch(digits) and scale <= _CM:
        raise BadInput(
            _(
                "{value} is ambiguous: write {thousands} for thousands, or {decimals} for decimals.",
                value=quoted(value),
                thousands=re.sub("[.,]", "", digits),
                decimals=f"{amount:.4f}" if _THOUSANDS_OR_DECIMALS.fullmatch(f"{amount:g}") else f"{amount:g}",
            )
        )
    return amount


def _not_a_number(value: object) -> BadInput:
    return BadInput(_("{value} is not a number.", value=quoted(value)))
