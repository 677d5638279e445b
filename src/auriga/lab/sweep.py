"""Variations of a design, raced over the same seeds."""

import csv
import dataclasses
import io
import math
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from itertools import product
from typing import Any, NamedTuple

from auriga.core.errors import BadInput, quoted, suggestion
from auriga.core.files import parsers
from auriga.core.i18n import _, speaking
from auriga.core.options import Option, Setting
from auriga.lab.design import Design
from auriga.lab.figures import Stat, chart
from auriga.lab.lists import items
from auriga.lab.profile import Parameter
from auriga.lab.report import Report
from auriga.scene.charts import gallery
from auriga.scene.shapes import Scene

MOST_VARIATIONS = 64


class _Variable(NamedTuple):
    parse: parsers.Parser[Any]
    apply: Callable[[Design, Any], Design]


class Sweep:
    """A report for each combination of the values of some `KEY=V1,V2`. Raises `BadInput` for a wrong key or value."""

    def __init__(self, design: Design, requests: Sequence[str]) -> None:
        if design.file_problems:
            raise BadInput("\n".join(design.file_problems))
        self.design = design
        variables = dict(_variables(design))
        values: dict[str, list[Setting | float]] = {}
        for request in requests:
            key, settings = _read(request, variables)
            if values.setdefault(key, settings) is not settings:
                raise BadInput(_("--vary: {key} is given twice.", key=key))
        if (count := math.prod(map(len, values.values()))) > MOST_VARIATIONS:
            raise BadInput(
                _("--vary: that makes {count} variations; the limit is {most}.", count=count, most=MOST_VARIATIONS)
            )
        self.keys = list(values)
        self.settings = list(product(*values.values()))
        self.reports = []
        for setting in self.settings:
            varied = design
            for key, value in zip(self.keys, setting, strict=True):
                varied = variables[key].apply(varied, value)
            self.reports.append(Report(varied))

    @property
    def races(self) -> int:
        return sum(report.races for report in self.reports)

    def labels(self) -> list[str]:
        """Each variation's values, in the order of `keys`."""
        return [" · ".join(map(_shown, setting)) for setting in self.settings]

    def headlines(self) -> dict[str, list[Stat]]:
        """The main figures by their titles: each variation's, under that variation's label."""
        every = [report.stats() for report in self.reports]
        columns = {}
        for key in self.design.profile.headlines:
            if known := next((stats[key] for stats in every if key in stats and stats[key].estimate), None):
                blank = Stat(key, "", None, known.unit)
                columns[known.title or known.label] = [
                    dataclasses.replace(stats.get(key, blank), label=label)
                    for stats, label in zip(every, self.labels(), strict=True)
                ]
        return columns

    def chart(self) -> Scene:
        title = f"{self.reports[0].title()}: {' · '.join(self.keys)}"
        return gallery(title, [chart(name, stats) for name, stats in self.headlines().items()])

    def csv(self) -> str:
        """A row a variation, with every figure and its interval. It is the same in every language."""
        with speaking("en"):
            rows = [self._row(setting, report) for setting, report in zip(self.settings, self.reports, strict=True)]
        text = io.StringIO()
        writer = csv.DictWriter(text, list(dict.fromkeys(key for row in rows for key in row)))
        writer.writeheader()
        writer.writerows(rows)
        return text.getvalue()

    def as_json(self) -> dict[str, object]:
        variations = [
            {"values": dict(zip(self.keys, setting, strict=True))} | report.as_json()
            for setting, report in zip(self.settings, self.reports, strict=True)
        ]
        return {"game": self.design.box.rules.name, "board": self.design.name, "variations": variations}

    def _row(self, setting: Sequence[Setting | float], report: Report) -> dict[str, object]:
        row: dict[str, object] = dict(zip(self.keys, map(_shown, setting), strict=True))
        problems = " ".join(report.design.problems)
        row |= {"raceable": str(not problems).lower(), "problems": _as_text(problems), "games": report.races}
        row["distinct_games"] = report.distinct
        for key, stat in report.stats().items():
            row |= zip((key, f"{key}.low", f"{key}.high"), stat.as_json().values(), strict=True)
        return row


def _read(request: str, variables: dict[str, _Variable]) -> tuple[str, list[Any]]:
    name, equals, text = request.partition("=")
    if not equals:
        raise BadInput(_("--vary: write KEY=V1,V2, not {text}.", text=quoted(request)))
    spellings = {key.replace(".", "_"): key for key in variables}
    if (key := spellings.get(parsers.folded(name).replace(".", "_"))) is None:
        raise BadInput(_("--vary: {key} cannot be varied. {hint}", key=quoted(name), hint=suggestion(name, variables)))
    try:
        return key, list(dict.fromkeys(map(variables[key].parse, items(text))))
    except BadInput as error:
        raise BadInput(f"--vary {key}: {error}") from None


def _variables(design: Design) -> Iterator[tuple[str, _Variable]]:
    rules = design.box.rules
    for key, parameter in design.profile.parameters.items():
        yield key, _Variable(parameter.parse, partial(_with_size, parameter))
    for option in rules.option_list:
        yield option.key, _Variable(option.parse, partial(_with_rule, option))
    yield "seats", _Variable(parsers.whole(rules.seat_counts[0], rules.seat_counts[-1]), _with_seats)


def _with_size(parameter: Parameter, design: Design, value: float) -> Design:
    board, templates = parameter.apply(design.board, design.templates, value)
    return dataclasses.replace(design, board=board, templates=templates)


def _with_rule(option: Option, design: Design, value: Setting) -> Design:
    return dataclasses.replace(design, rules={**design.rules, option.key: value})


def _with_seats(design: Design, count: int) -> Design:
    return dataclasses.replace(design, kinds=(design.kinds * count)[:count])


def _shown(value: Setting | float) -> str:
    """As it is typed."""
    if isinstance(value, bool):
        return "on" if value else "off"
    return f"{value:g}" if isinstance(value, float) else str(value)


def _as_text(text: str) -> str:
    """Text that no spreadsheet takes for a formula."""
    return f"'{text}" if text.startswith(("=", "+", "-", "@", "\t", "\r")) else text
