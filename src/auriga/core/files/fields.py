"""TOML files as people write them. Every fault is collected, with its line and key, and none is passed over."""

import re
import tomllib
from collections.abc import Iterator
from contextlib import suppress
from typing import Any, NamedTuple, TypeVar

from auriga.core.errors import BadFile, BadInput, quoted, suggestion
from auriga.core.files.disk import MOST_NESTING, check_nesting
from auriga.core.files.parsers import Parser, folded
from auriga.core.i18n import _

T = TypeVar("T")
D = TypeVar("D")
Keys = tuple[str, ...]

MOST_LINES = 5000
MOST_CHARACTERS = 200_000
MOST_PROBLEMS = 30

_HEADER = re.compile(r"\s*(\[\[?)([^\[\]=#,]+)\]\]?\s*(#.*)?")
_PAIR = re.compile(r"([^=#\[]+)=(.*)")
_LONG_QUOTES = re.compile("'''|\"\"\"")
_TYPOGRAPHY = str.maketrans({"“": '"', "”": '"', "\u00a0": " "})


class Row(NamedTuple):
    """One line of a drawing, and its number in the file."""

    line: int
    text: str


class Fields:
    """One table of a TOML file. Ask for each key that you know, then call `finish` on the top table.

    >>> from auriga.core.files.parsers import length
    >>> top = Fields.parse("[Spina]\\nRadius = 5,5 cm\\nsektions = []", "a.toml")
    >>> spina = top.table("spina")
    >>> spina.need("radius", length(1, 500)), spina.get("sections", list, [])
    (55.0, [])
    >>> top.finish()
    ["a.toml, line 3: spina.sektions: this key is not known. Did you mean 'sections'?"]
    """

    def __init__(self, data: dict[str, Any], file: "_File", keys: Keys = ()) -> None:
        self._file, self._keys = file, keys
        self._known: dict[str, None] = {}
        self._data: dict[str, Any] = {}
        file.tables.append(self)
        for key, value in data.items():
            if folded(key) in self._data:
                self.complain(folded(key), _("it is given twice; keep one."))
            self._data[folded(key)] = value

    @classmethod
    def parse(cls, text: str, where: str) -> "Fields":
        """The top table of a file. Raises `BadFile` if the text is not TOML at all."""
        file = _File(text, where)
        return cls(file.data, file)

    @classmethod
    def of(cls, data: dict[str, Any], where: str) -> "Fields":
        """Read data that is already parsed, such as a JSON object, in the same forgiving way."""
        return cls(data, _File("", where))

    def __contains__(self, key: str) -> bool:
        return key in self._data

    def __iter__(self) -> Iterator[str]:
        """The keys that are there, for a table whose keys are the user's own."""
        return iter(self._data)

    def get(self, key: str, parse: Parser[T], default: D) -> T | D:
        """A value, or the default if it is absent or faulty."""
        self._known[key] = None
        if key in self._data:
            try:
                return parse(self._data[key])
            except BadInput as error:
                self.complain(key, str(error))
        return default

    def need(self, key: str, parse: Parser[T]) -> T | None:
        """A value that must be there; None if it is absent or faulty."""
        if key not in self._data:
            self.complain(key, _("it is missing; add it."))
        return self.get(key, parse, None)

    def table(self, key: str) -> "Fields":
        """A `[table]`, which is empty if it is absent."""
        return Fields(self.get(key, _table, {}), self._file, (*self._keys, key))

    def tables(self, key: str) -> list["Fields"]:
        """Each `[[table]]` of one name."""
        found: list[dict[str, Any]] = self.get(key, _tables, [])
        return [Fields(data, self._file, (*self._keys, key, str(n))) for n, data in enumerate(found, 1)]

    def drawing(self, key: str) -> list[Row]:
        """The lines of a multi-line text that must be there, without blank ones and spaces at their ends."""
        text = self.need(key, _text) or ""
        first = self.line(key) + ((*self._keys, key) in self._file.start_below)
        rows = (Row(first + n, line.strip()) for n, line in enumerate(text.split("\n")))
        return [row for row in rows if row.text]

    def line(self, key: str) -> int:
        """The line of a key, or else of its table; 0 if neither is in the file."""
        keys = (*self._keys, key)
        return next(filter(None, (self._file.lines.get(keys[:n]) for n in range(len(keys), 0, -1))), 0)

    def remark(self, key: str, reason: str, line: int = 0) -> str:
        """A message about a key that names the file and the line: the key's own, unless one is given."""
        where, line = self._file.where, line or self.line(key)
        if line:
            where = _("{path}, line {line}", path=where, line=line)
        name = ".".join((*self._keys, key))
        return ": ".join(filter(None, (where, name if name.isprintable() else quoted(name), reason)))

    def complain(self, key: str, reason: str, line: int = 0) -> None:
        """Note a problem."""
        if len(self._file.problems) < MOST_PROBLEMS:
            self._file.problems.append(self.remark(key, reason, line))

    def finish(self) -> list[str]:
        """All the file's problems, the keys that nobody asked for among them."""
        while self._file.tables:
            table = self._file.tables.pop(0)
            for key in [key for key in table._data if key not in table._known][:MOST_PROBLEMS]:
                is_astray = key in self._known and key not in self._data
                hint = _("It belongs at the top, above every [table].") if is_astray else suggestion(key, table._known)
                table.complain(key[:60], _("this key is not known. {hint}", hint=hint))
        return self._file.problems


class _File:
    """A parsed file: its data, the line of each key, and what has been found wrong."""

    def __init__(self, text: str, where: str) -> None:
        self.where = where
        self.problems: list[str] = []
        self.tables: list[Fields] = []
        self.lines: dict[Keys, int] = {}
        self.start_below: set[Keys] = set()
        """Multi-line texts whose first line is the one below their key."""
        if text.count("\n") > MOST_LINES:
            raise BadFile(_("{path}: it has more than {most} lines.", path=where, most=MOST_LINES))
        if len(text) > MOST_CHARACTERS:
            raise BadFile(_("{path}: it has more than {most} characters.", path=where, most=MOST_CHARACTERS))
        try:
            self.data = tomllib.loads("\n".join(self._scan(text.split("\n"))))
        except (ValueError, RecursionError) as error:
            line = re.search(r"at line (\d+)", str(error))
            raise BadFile(
                _(
                    "{path}, line {line}: this is not valid TOML ({reason}). "
                    "Check its quotes and brackets, and that no key is given twice.",
                    path=where,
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
            toggles = len(_LONG_QUOTES.findall(line)) % 2 == 1
            if in_long_text or line.lstrip().startswith("#"):
                in_long_text = in_long_text and not toggles
                yield line
                continue
            in_long_text = toggles
            check_nesting(line, _("{path}, line {line}", path=self.where, line=number))
            if header := _HEADER.fullmatch(line):
                table = self._keys(header[2])
                if header[1] == "[[":
                    counts[table] = counts.get(table, 0) + 1
                    table = (*table, str(counts[table]))
                self.lines.setdefault(table, number)
            elif pair := _PAIR.fullmatch(line):
                keys, value = (*table, *self._keys(pair[1])), pair[2].strip()
                self.lines.setdefault(keys, number)
                if _LONG_QUOTES.fullmatch(value):
                    self.start_below.add(keys)
                    line = line.rstrip()
                elif _mixes_commas(value):
                    raise BadFile(
                        _(
                            "{path}, line {line}: a comma here may be a decimal comma or may part two items. "
                            'Put decimals in quotes, as in ["12,5", 30], and a space after each other comma.',
                            path=self.where,
                            line=number,
                        )
                    )
                elif _mixes_units(value):
                    reason = _("only some items of this list have a unit. Give each its own, as in [30 cm, 20 cm].")
                    raise BadFile(_("{path}, line {line}", path=self.where, line=number) + f": {reason}")
                elif not toggles and not _is_toml(line):
                    line = _mended(pair[1].strip(), value)
            yield line

    def _keys(self, dotted: str) -> Keys:
        if dotted.count(".") > MOST_NESTING:
            raise BadFile(_("{path}: it is nested more than {most} deep.", path=self.where, most=MOST_NESTING))
        return tuple(folded(part.strip().strip("\"'")) for part in dotted.split("."))


def _is_toml(line: str) -> bool:
    with suppress(ValueError):
        tomllib.loads(line)
        return True
    return False


def _mixes_commas(value: str) -> bool:
    """Whether a list has both `1,5` and `1, 5` in it, outside quotes and inner lists."""
    bare = re.sub("\"[^\"]*\"|'[^']*'|#.*", "", value)
    return bare.count("[") == 1 and ", " in bare and re.search(r"\d,\d", bare) is not None


def _mixes_units(value: str) -> bool:
    """Whether a list is like `[30, 30 cm]`, whose one unit may be meant for all."""
    amounts = (re.fullmatch(r"[\d.,]+\s*([^\W\d]*)", item) for item in _items(value.partition("#")[0].strip()) or ())
    return len({bool(amount[1]) for amount in amounts if amount}) == 2


def _items(bare: str) -> list[str] | None:
    """Those of a list that has no list inside it."""
    if not re.fullmatch(r"\[[^\[\]]*\]", bare):
        return None
    return [item.strip() for item in bare[1:-1].split(";" if ";" in bare else ",")]


def _mended(key: str, value: str) -> str:
    """Put quotes round what was typed without them: `corner radius = 20 cm`, `pieces = [start, left]`."""
    if re.fullmatch(r"[\w -]+", key):
        key = f'"{key}"'
    value = value.translate(_TYPOGRAPHY).strip()
    bare = value.partition("#")[0].strip()
    if _is_toml(f"{key} = {value}") or not bare or re.search("[\"'{\\\\]", bare):
        return f"{key} = {value}"
    if not bare.startswith("["):
        return f'{key} = "{bare}"'
    if (items := _items(bare)) is None:
        return f"{key} = {value}"
    return f"{key} = [" + ", ".join(f'"{item}"' for item in items if item) + "]"


def _text(value: object) -> str:
    if not isinstance(value, str):
        raise BadInput(_("{value} is not text; put it in quotes.", value=quoted(value)))
    return value


def _table(value: object) -> dict[str, Any]:
    if not isinstance(value, dict):
        raise BadInput(_("it must be a table of keys, not {value}.", value=quoted(value)))
    return value


def _tables(value: object) -> list[dict[str, Any]]:
    return [_table(item) for item in (value if isinstance(value, list) else [value])]
