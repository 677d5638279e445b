"""Proving the lab's judge: it finds a head start that was planted, and seldom accuses a start that is fair.

    python bench/judge.py [--reports 10] [--jobs N] [--quick]

One chariot of four starts ten lengths ahead on `standard`, and each report on that has races of its own.

The other reports reuse those races: each draws a default test's worth, field by field. The first thousand take them
as they were. The rest give every race's grid places new numbers by lot. With an even lot no number has an advantage,
so the game is fair by construction. With a loaded one, a number wins at the least rate that a report promises to find.
"""

import argparse
from collections import defaultdict
from collections.abc import Callable, Mapping, Sequence
from itertools import cycle, islice
from random import Random
from statistics import fmean

import targets

from auriga.cli.arena.shared import TEST_RACES
from auriga.games.registry import open_box
from auriga.lab.chariots.starts import with_gates_moved
from auriga.lab.design import Design
from auriga.lab.general import Outcomes
from auriga.lab.pool import Pool
from auriga.lab.report import Notes, Report, race

PLAYERS, FAVOURED, LENGTHS = 4, 1, 10
DRAWN_REPORTS = 1000

Races = Mapping[str, Sequence[Notes]]
"""By field."""


class KeptReport(Report):
    """It also adds each race to a store."""

    def __init__(self, design: Design, store: dict[str, list[Notes]]) -> None:
        super().__init__(design)
        self._store = store

    def add(self, field: str, notes: Notes) -> None:
        super().add(field, notes)
        self._store[field].append(notes)


def planted() -> Design:
    box = open_box("chariots")
    arena, templates = box.rules.board_format.load("standard"), box.load_templates(None)
    size = templates.chariot
    arena = with_gates_moved(arena, size, [LENGTHS * size.length * (place != FAVOURED) for place in range(PLAYERS)])
    return Design(box, arena, (), box.for_people(arena), templates).mixed(PLAYERS)


def drawn_report(design: Design, races: Races, lot: Random, rate: float | None = None) -> Report:
    """Drawn with replacement, so that reports vary as much as those on new races. A rate renumbers the places."""
    report = Report(design)
    for number, field in enumerate(islice(cycle(races), TEST_RACES)):
        notes = lot.choice(races[field])._replace(digest=str(number).encode())
        report.add(field, notes if rate is None else renumbered(notes, rate, lot))
    return report


def renumbered(notes: Notes, rate: float, lot: Random) -> Notes:
    """The winner gets the favoured place at this rate, and otherwise any other."""
    (result, _grid), *others = notes.by_topic
    weights = [rate if place == FAVOURED else (1 - rate) / (PLAYERS - 1) for place in range(PLAYERS)]
    winner, *grid = result.ranking
    lot.shuffle(grid)
    grid.insert(lot.choices(range(PLAYERS), weights)[0], winner)
    return notes._replace(by_topic=[(result, tuple(grid)), *others])


def accuses_the_grid(report: Report) -> bool:
    """Whether it finds that any place wins more, or less, than its share."""
    findings = report.verdict().findings
    return any(claim.text in findings for claim in report.claims() if claim.place is not None)


def finds_the_favoured(report: Report) -> bool:
    return FAVOURED in report.verdict().favoured_places


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--reports", type=int, default=10)
    parser.add_argument("--jobs", type=int)
    parser.add_argument("--quick", action="store_const", const=1, dest="reports", help="the same as --reports 1")
    flags = parser.parse_args()

    design, races = planted(), defaultdict[str, list[Notes]](list)
    reports = [KeptReport(design, races) for _report in range(flags.reports)]
    with Pool(flags.jobs) as pool:
        for number, report in enumerate(reports):
            race([report], range(1 + number * TEST_RACES, 1 + (number + 1) * TEST_RACES), pool)

    wins = [report.topic(Outcomes).wins[FAVOURED] for report in reports]
    targets.figure("the head start wins", 100 * sum(each.hits for each in wins) / sum(each.tries for each in wins), "%")
    found = sum(map(finds_the_favoured, reports))
    targets.at_least(f"reports that find it, of {len(reports)}", 100 * found / len(reports), 90, "%")

    lot = Random(1)

    def percent(holds: Callable[[Report], bool], rate: float | None = None) -> float:
        return 100 * fmean(holds(drawn_report(design, races, lot, rate)) for _report in range(DRAWN_REPORTS))

    targets.at_least("drawn reports that find it", percent(finds_the_favoured), 90, "%")
    targets.at_most("drawn reports that accuse a fair grid", percent(accuses_the_grid, 1 / PLAYERS), 5, "%")
    missable = reports[0].missable_rate
    assert missable is not None
    what = f"drawn reports that find a place at the missable rate, {missable:.1%}"
    targets.at_least(what, percent(finds_the_favoured, missable), 90, "%")


if __name__ == "__main__":
    main()
