"""A run's findings, as Markdown tables and as JSON."""

import json
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from bench.collisions.contender import QUESTIONS, Question
from bench.collisions.targets import Target
from bench.collisions.timing import Result
from bench.collisions.truth import CLOSE, STEP

_HEADINGS = {
    "overlap": "Do two chariots overlap?",
    "level": "Who is level?",
    "move": "Where does a whole move first touch?",
}


class Findings(NamedTuple):
    about: dict[str, object]
    """The machine, the versions and the settings."""
    results: list[Result]
    ladders: dict[str, list[Result]]
    """For each family, the result in the races of each setting that was tried."""
    walls: dict[str, list[Result]]
    """For ourselves and each compiled family, the result of its best setting on each other arena."""
    breakdown: dict[str, float]
    """Our batched microseconds a move in the races, for parts of the work."""
    start_up_seconds: dict[str, float]
    targets: list[Target]


def as_json(findings: Findings) -> str:
    def plain(result: Result) -> dict[str, object]:
        return {key: value for key, value in result._asdict().items() if key != "accuracy"} | result.accuracy._asdict()

    data = findings._asdict() | {
        "results": [plain(result) for result in findings.results],
        "ladders": {name: [plain(result) for result in ladder] for name, ladder in findings.ladders.items()},
        "walls": {name: [plain(result) for result in results] for name, results in findings.walls.items()},
        "targets": [target._asdict() for target in findings.targets],
    }
    return json.dumps(data, indent=1) + "\n"


def as_markdown(findings: Findings) -> str:
    about = "; ".join(f"{key} {value}" for key, value in findings.about.items())
    sections = [
        f"# Collision checks\n\n{about}.\n\nTimes are CPU microseconds for each answer. Set-up is apart. "
        "The *kernel* is a batch on ready arrays, or the time inside a library's calls; the rest are whole calls. "
        f"The judge is Shapely, sampled every {STEP} mm and bisected. A stop over {CLOSE} mm from the judge's is wrong."
    ]
    for question in QUESTIONS:
        sections += _question(question, [result for result in findings.results if result.question == question])
    rungs = [result for ladder in findings.ladders.values() for result in ladder]
    sections += ["## Every setting that was tried in the races", _in_full(rungs), *_walls(findings.walls)]
    parts = ([name, figure_of(time)] for name, time in findings.breakdown.items())
    sections += ["## Where our batched time goes, in the races", _table(["", "µs"], parts)]
    start_ups = ([name, f"{seconds:.2f}"] for name, seconds in findings.start_up_seconds.items())
    sections += ["## Starting up", _table(["From a new Python to", "CPU seconds"], start_ups)]
    verdicts = {True: "met", False: "MISSED", None: "not measured"}
    targets = (
        [each.name, each.wanted, each.result, verdicts[each.met] if each.wanted else ""] for each in findings.targets
    )
    sections += ["## Targets", _table(["Target", "Wanted", "Result", "Verdict"], targets, numbers=False)]
    return "\n\n".join(sections) + "\n"


def _question(question: Question, results: Sequence[Result]) -> Iterator[str]:
    """A column for each case; and for moves, which have more to tell, a table for each as well."""
    yield f"## {_HEADINGS[question]}"
    cases = list(dict.fromkeys(result.case for result in results))
    rows = []
    for name in dict.fromkeys(result.contender for result in results):
        own = {result.case: result for result in results if result.contender == name}
        times = [figure_of(own[case].microseconds) if case in own else "" for case in cases]
        counts = zip(*(result.accuracy[:3] for result in own.values()), strict=True)
        contacts, missed, false = map(sum, counts)
        set_up = figure_of(next(iter(own.values())).set_up_microseconds)
        rows.append([name, *times, set_up, f"{missed} of {contacts}", str(false)])
    yield _table(["µs", *cases, f"set-up, {cases[0]}", "missed", "false"], rows)
    for case in cases if question == "move" else ():
        yield f"### Moves: {case}"
        yield _in_full([result for result in results if result.case == case])


def _walls(walls: dict[str, list[Result]]) -> Iterator[str]:
    results = [result for each in walls.values() for result in each]
    for case in dict.fromkeys(result.case for result in results):
        yield f"## Other walls: {case}"
        yield _in_full(result for result in results if result.case == case)


def _in_full(results: Iterable[Result]) -> str:
    head = ["", "kernel, µs", "whole call", "set-up", "missed", "false", "wrong stops", "mean error, mm", "worst, mm"]
    rows = (
        [
            name,
            figure_of(kernel) if kernel else "",
            figure_of(time),
            figure_of(set_up),
            f"{missed} of {contacts}",
            str(false),
            str(wrong),
            *map(figure_of, errors),
        ]
        for _question, _case, name, time, set_up, (contacts, missed, false, wrong, *errors), kernel in results
    )
    return _table(head, rows)


def figure_of(number: float | None) -> str:
    """Two or three figures, and never an exponent."""
    if not number or number >= 10:
        return f"{number or 0:,.0f}"
    return f"{number:.1f}" if number >= 1 else f"{float(f'{number:.2g}'):.6f}".rstrip("0").rstrip(".")


def _table(head: list[str], rows: Iterable[list[str]], numbers: bool = True) -> str:
    """Padded, so that it reads in a terminal too."""
    lines = [[cell.replace("|", r"\|") for cell in row] for row in (head, *rows)]
    widths = [max(3, *map(len, column)) for column in zip(*lines, strict=True)]
    is_right = [numbers and column > 0 for column in range(len(head))]
    lines.insert(
        1, ["-" * (width - 1) + (":" if right else "-") for width, right in zip(widths, is_right, strict=True)]
    )
    padded = (
        (
            cell.rjust(width) if right else cell.ljust(width)
            for cell, width, right in zip(line, widths, is_right, strict=True)
        )
        for line in lines
    )
    return "\n".join(f"| {' | '.join(cells)} |" for cells in padded)
