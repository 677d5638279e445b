"""Parsing TOML as people type it: the line of each key is noted, and values typed without quotes get them."""

import json
import re
import tomllib
from collections.abc import Iterator
from contextlib import suppress
from typing import Any

from auriga.core.errors import BadFile
from auriga.core.files.disk import MOST_NESTING, check_nesting
from auriga.core.files.quantities import written_unit
from auriga.core.i18n import _
from auriga.core.words import folded

Keys = tuple[str, ...]

MOST_LINES = 20_000
MOST_CHARACTERS = 1_000_000

_HEADER = re.compile(r"\s*(\[\[?)([^\[\]=#,]+)\]\]?\s*(#.*)?")
_PAIR = re.compile(r"([^=#\[]+)=(.*)")
_LONG_QUOTES = re.compile("'''|\"\"\"")
_TYPOGRAPHY = str.maketrans({"“": '"', "”": '"', "„": '"', "\u00a0": " "})
_CLOSING_QUOTES = {'"': '"', "'": "'", "‘": "’", "«": "»"}
_IN_QUOTES = "|".join(f"{start}[^{end}]*{end}+" for start, end in _CLOSING_QUOTES.items())
_ITEM = {
    mark: re.compile(rf"#.*|(?:{_IN_QUOTES})(?=\s*(?:[\]{mark}#]|$))|[^\s\[\]{mark}#][^\[\]{mark}#]*") for mark in ",;"
}
"""A comment or an item, in a list whose items are separated by commas or by semicolons."""
_INNERMOST = re.compile(r"\[([^\[\]]*+)(?:\]|$)")
_NUMBER = r"-?(?:0|[1-9][0-9]*+)(?:\.[0-9]++)?"
_PLAIN_NUMBERS = re.compile(rf" *+\[{_NUMBER}(?:, {_NUMBER})++\],")
"""A line that needs no mending. An outline may have thousands of them."""
_AMOUNT_AND_UNIT = re.compile(r"[\d.,]+\s*([^\W\d]*)")
_DECIMAL_OR_TWO_ITEMS = re.compile(r"\d+,\d?[1-9](?![\d.])")


class TomlText:
    """Raises `BadFile` if the text is past the limits, is ambiguous, or is not TOML even with quotes added."""

    def __init__(self, text: str, where: str) -> None:
        self.where = where
        self.lines: dict[Keys, int] = {}
        self.start_below: set[Keys] = set()
        """Multi-line texts whose first line is the one below their key."""
        self.decimal_commas: dict[Keys, str] = {}
        """Lists with two items that may be meant as one number, as in `[12,5]`, and those two."""
        if text.count("\n") > MOST_LINES:
            raise BadFile(_("{path}: it has more than {most} lines.", path=where, most=MOST_LINES))
        if len(text) > MOST_CHARACTERS:
            raise BadFile(_("{path}: it has more than {most} characters.", path=where, most=MOST_CHARACTERS))
        self.mended = "\n".join(self._scan(text.split("\n")))
        """The text as a strict parser can read it."""
        self.data = self._parse(text, self.mended)

    def place(self, line: int) -> str:
        """The file and a line of it, as a message names them."""
        return _("{path}, line {line}", path=self.where, line=line) if line else self.where

    def _parse(self, text: str, mended: str) -> dict[str, Any]:
        with suppress(ValueError, RecursionError):
            return tomllib.loads(text)
        try:
            return tomllib.loads(mended)
        except (ValueError, RecursionError) as error:
            line = re.search(r"at line (\d+)", str(error))
            raise BadFile(
                _(
                    "{path}, line {line}: this is not valid TOML ({reason}). "
                    "Check its quotes and brackets, and that no key is given twice.",
                    path=self.where,
                    line=line[1] if line else text.rstrip().count("\n") + 1,
                    reason=str(error).partition(" (at ")[0][:100],
                )
            ) from None

    def _scan(self, lines: list[str]) -> Iterator[str]:
        """Note each key's line, and mend the lines that are clear but not quite TOML."""
        table: Keys = ()
        counts: dict[Keys, int] = {}
        in_long_text = False
        for number, line in enumerate(lines, 1):
            if _PLAIN_NUMBERS.fullmatch(line):
                yield line
                continue
            toggles = len(_LONG_QUOTES.findall(line)) % 2 == 1
            if in_long_text or line.lstrip().startswith("#"):
                in_long_text = in_long_text and not toggles
                yield line
                continue
            in_long_text = toggles
            check_nesting(line, self.place(number))
            if header := _HEADER.fullmatch(line):
                table = self._keys(header[2])
                if header[1] == "[[":
                    self.lines.setdefault(table, number)
                    counts[table] = counts.get(table, 0) + 1
                    table = (*table, str(counts[table]))
                self.lines.setdefault(table, number)
                if not _is_toml(line):
                    line = header[1] + _mended_key(header[2].strip()) + "]" * len(header[1])
            elif pair := _PAIR.fullmatch(line):
                keys, value = (*table, *self._keys(pair[1])), pair[2].strip()
                self.lines.setdefault(keys, number)
                self._check_list(keys, value, number)
                if _LONG_QUOTES.fullmatch(value):
                    self.start_below.add(keys)
                    line = f"{_mended_key(pair[1].strip())} = {value}"
                elif not toggles and not _is_toml(line):
                    line = f"{_mended_key(pair[1].strip())} = {_mended_value(value)}"
            elif not toggles:
                self._check_commas(line, number)
                line = _mended_items(line.translate(_TYPOGRAPHY))
            yield line

    def _check_commas(self, value: str, line: int) -> None:
        """Each inner list is judged alone, so `[[0,0], [5,5]]` passes and `[[12,5, 30]]` does not."""
        if any(", " in items and re.search(r"\d,\d", items) for items in _INNERMOST.findall(_unquoted(value))):
            reason = _(
                "a comma here may be a decimal comma or may separate two items. "
                'Put decimals in quotes, as in ["12,5", 30], and a space after each other comma.'
            )
            raise BadFile(f"{self.place(line)}: {reason}")

    def _check_list(self, keys: Keys, value: str, line: int) -> None:
        self._check_commas(value, line)
        unquoted = _unquoted(value)
        items = _flat_items(value.partition("#")[0].strip()) or []
        if len({bool(amount[1]) for amount in map(_AMOUNT_AND_UNIT.fullmatch, items) if amount}) == 2:
            reason = _("only some items of this list have a unit. Give each its own, as in [30 cm, 20 cm].")
            raise BadFile(f"{self.place(line)}: {reason}")
        if items and ";" not in unquoted and (two := _DECIMAL_OR_TWO_ITEMS.search(unquoted)):
            self.decimal_commas[keys] = two[0]

    def _keys(self, dotted: str) -> Keys:
        if dotted.count(".") >= MOST_NESTING:
            raise BadFile(_("{path}: it is nested more than {most} deep.", path=self.where, most=MOST_NESTING))
        return tuple(folded(part.strip().strip("\"'")) for part in dotted.split("."))


def _is_toml(line: str) -> bool:
    with suppress(ValueError):
        tomllib.loads(line)
        return True
    return False


def _unquoted(text: str) -> str:
    return re.sub(f"{_IN_QUOTES}|#.*", "", text.translate(_TYPOGRAPHY))


def _flat_items(value: str) -> list[str] | None:
    """The items of a list that is all on one line and has no list inside it."""
    if not re.fullmatch(r"\[[^\[\]]*\]", value):
        return None
    return [item.strip() for item in _ITEM[";" if ";" in value else ","].findall(value)]


def _mended_key(key: str) -> str:
    """In quotes, if it has spaces or accents: `corner radius`, `dirección`."""
    return ".".join(f'"{part.strip()}"' for part in key.split(".")) if re.fullmatch(r"[\w .-]+", key) else key


def _mended_value(value: str) -> str:
    """With quotes round what was typed without them, or with others: `20 cm`, `6'`, `‘den’`, `[start, left]`."""
    value = value.translate(_TYPOGRAPHY).strip()
    bare = value.partition("#")[0].strip()
    if not bare or _is_toml(f"key = {value}") or re.search(r"[{\\]", bare):
        return value
    if not bare.startswith("["):
        return _as_string(bare) + value[len(bare) :]
    if (items := _flat_items(bare)) is None:
        return _mended_items(value)
    return "[" + ", ".join(map(_as_string, items)) + "]" + value[len(bare) :]


def _mended_items(line: str) -> str:
    """A line of a list that is nested or spans several. It is left alone if a comma in it may be a decimal comma."""
    if re.search(r"\d,\d|[{}=\\]", _unquoted(line)):
        return line

    def mended(item: re.Match[str]) -> str:
        return item[0] if item[0].startswith("#") or _is_toml(f"key = {item[0]}") else _as_string(item[0].strip())

    return _ITEM[","].sub(mended, line)


def _as_string(typed: str) -> str:
    """A TOML string, unless its quotes make no sense. After a digit they stand for feet and inches."""
    is_quoted = len(typed) > 1 and _CLOSING_QUOTES.get(typed[0]) == typed[-1]
    text = typed[1:-1] if is_quoted else typed
    if written_unit(text) is None and (typed[0] in text if is_quoted else re.search("[\"'‘«]", text)):
        return typed
    return json.dumps(text, ensure_ascii=False)
