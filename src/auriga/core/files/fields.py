"""TOML files as people write them. Every fault is collected, with its line and key, and none is passed over."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any, NamedTuple, TypeVar

from auriga.core.errors import BadInput, quoted, suggestion
from auriga.core.files.parsers import Parser
from auriga.core.files.toml_text import Keys, TomlText
from auriga.core.files.units_in_lists import bare_length
from auriga.core.i18n import _
from auriga.core.words import as_typed, folded, is_spanish_for

T = TypeVar("T")
D = TypeVar("D")

MOST_PROBLEMS = 30


class Row(NamedTuple):
    """One line of a drawing, and its number in the file."""

    line: int
    text: str


class Fields:
    """One table of a TOML file. Ask for each key that you know, then call `finish` on the top table.

    A key is found in any letter case, and under its Spanish name.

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
    def parse(cls, text: str, where: str, warnings: list[str] | None = None) -> "Fields":
        """The top table of a file. Raises `BadFile` if the text is not TOML at all.

        A value that is read but may have been meant otherwise adds a line to `warnings`.
        """
        parsed = TomlText(text, where)
        return cls(parsed.data, _File(parsed, [] if warnings is None else warnings))

    @classmethod
    def of(cls, data: dict[str, Any], where: str) -> "Fields":
        """Read data that is already parsed, such as a JSON object, in the same forgiving way."""
        return cls(data, _File(TomlText("", where), []))

    def __contains__(self, key: str) -> bool:
        return self._typed(key) in self._data

    def __iter__(self) -> Iterator[str]:
        """The keys that are there, for a table whose keys are the user's own."""
        return iter(self._data)

    def get(self, key: str, parse: Parser[T], default: D) -> T | D:
        """A value, or the default if it is absent or faulty."""
        self._known[key] = None
        if (typed := self._typed(key)) not in self._data:
            return default
        try:
            value = parse(self._data[typed])
        except BadInput as error:
            self.complain(key, str(error))
            return default
        if isinstance(self._data[typed], list):
            self._check_list(typed, parse)
        return value

    def need(self, key: str, parse: Parser[T]) -> T | None:
        """A value that must be there; None if it is absent or faulty."""
        if key not in self:
            self.complain(key, _("it is missing; add it."))
        return self.get(key, parse, None)

    def table(self, key: str) -> "Fields":
        """A `[table]`, which is empty if it is absent."""
        return Fields(self.get(key, _table, {}), self._file, self._path(key))

    def tables(self, key: str, most: int | None = None) -> list["Fields"]:
        """Each `[[table]]` of one name; none if there are too many."""
        found: list[dict[str, Any]] = self.get(key, _tables, [])
        if most is not None and len(found) > most:
            self.complain(key, _("there are {count}, and the limit is {most}.", count=len(found), most=most))
            return []
        return [Fields(data, self._file, (*self._path(key), str(n))) for n, data in enumerate(found, 1)]

    def drawing(self, key: str) -> list[Row]:
        """The lines of a multi-line text that must be there, without blank ones and spaces at their ends."""
        text = self.need(key, _text) or ""
        first = self.line(key) + (self._path(key) in self._file.text.start_below)
        rows = (Row(first + n, line.strip()) for n, line in enumerate(text.split("\n")))
        return [row for row in rows if row.text]

    def line(self, key: str) -> int:
        """The line of a key, or else of its table; 0 if neither is in the file."""
        keys = self._path(key)
        return next(filter(None, (self._file.text.lines.get(keys[:n]) for n in range(len(keys), 0, -1))), 0)

    def remark(self, key: str, reason: str, line: int = 0) -> str:
        """A message about a key that names the file and the line: the key's own, unless one is given."""
        where = self._file.text.place(line or self.line(key))
        name = ".".join(filter(None, self._path(key)))
        return ": ".join(filter(None, (where, name if name.isprintable() else quoted(name), reason)))

    def complain(self, key: str, reason: str, line: int = 0) -> None:
        """Note a problem."""
        if len(self._file.problems) < MOST_PROBLEMS:
            self._file.problems.append(self.remark(key, reason, line))

    def finish(self) -> list[str]:
        """All the file's problems, the keys that nobody asked for among them."""
        tables, self._file.tables = self._file.tables, []
        for table in tables:
            asked = set(map(table._typed, table._known))
            for key in [key for key in table._data if key not in asked][:MOST_PROBLEMS]:
                table.complain(key[:60], table._why_unknown(key, top=self, tables=tables))
        return self._file.problems

    def _why_unknown(self, key: str, top: "Fields", tables: list["Fields"]) -> str:
        if any(is_spanish_for(known, key) for known in self._known):
            return _("it is given twice; keep one.")
        if any(known not in top and (known == key or is_spanish_for(known, key)) for known in top._known):
            return _("this key is not known. {hint}", hint=_("It belongs at the top, above every [table]."))
        hint = suggestion(key, self._known)
        # A forgotten [heading] leaves its keys in the table above.
        owners = [table for table in tables if key in table._known]
        if len(owners) == 1 and len(owners[0]._keys) == 1 and key not in owners[0]:
            hint = _("Is it meant to stand under [{table}]?", table=owners[0]._keys[0])
        return _("this key is not known. {hint}", hint=hint)

    def _check_list(self, key: str, parse: Parser[Any]) -> None:
        if (bare := bare_length(self._data[key], parse)) is not None:
            reason = _(
                "{value} has no unit, so it is read as millimetres, unlike other items of this list. "
                'Give each its own unit, as in ["30 cm", "20 cm"].',
                value=quoted(bare),
            )
            self._file.warnings.append(self.remark(key, reason))
        if two := self._file.text.decimal_commas.get(self._path(key)):
            reason = _(
                '{two} is read as two numbers. For one, write "{two}" in quotes; for two, put a space after the comma.',
                two=two,
            )
            self._file.warnings.append(self.remark(key, reason))

    def _typed(self, key: str) -> str:
        """A key as this table has it, which may be in Spanish."""
        return key if key in self._data else as_typed(key, self._data)

    def _path(self, key: str) -> Keys:
        return (*self._keys, self._typed(key))


@dataclass(slots=True)
class _File:
    """What all the tables of one file share."""

    text: TomlText
    warnings: list[str]
    problems: list[str] = field(default_factory=list)
    tables: list[Fields] = field(default_factory=list)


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
