"""Proving the lab's judge: it finds a head start that was planted, and seldom accuses a start that is fair.

    python bench/judge.py [--reports 10] [--jobs N]

One chariot of four starts ten lengths ahead on `standard`, and each report on that has races of its own.

The other reports reuse those races. Each draws a default test's worth, field by field, and gives every race's grid
places new numbers by lot. With an even lot no number has an advantage, so the game is fair by construction. With a
loaded one, a number wins just as often as a report says that it could not have missed.
"""

import argparse
from collections import defaultdict
from collections.abc import Mapping, Sequence
from itertools import cycle, islice
from random import Random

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


def drawn_report(design: Design, races: Races, rate: float, lot: Random) -> Report:
    """A report on renumbered races, in which the favoured place wins at a rate, and the others alike."""
    report, weights = Report(design), [(1 - rate) / (PLAYERS - 1)] * PLAYERS
    weights[FAVOURED] = rate
    decks = {field: lot.sample(each, len(each)) for field, each in races.items()}
    for field in islice(cycle(decks), TEST_RACES):
        notes = decks[field].pop()
        (result, _grid), *others = notes.by_topic
        first, *rest = result.ranking
        lot.shuffle(rest)
        rest.insert(lot.choices(range(PLAYERS), weights)[0], first)
        report.add(field, notes._replace(by_topic=[(result, tuple(rest)), *others]))
    return report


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
    flags = parser.parse_args()

    design, races = planted(), defaultdict[str, list[Notes]](list)
    reports = [KeptReport(design, races) for _report in range(flags.reports)]
    with Pool(flags.jobs) as pool:
        for number, report in enumerate(reports):
            race([report], range(1 + number * TEST_RACES, 1 + (number + 1) * TEST_RACES), pool)
    judge(design, reports, races)


def judge(design: Design, reports: Sequence[Report], races: Races) -> None:
    wins = [report.topic(Outcomes).wins[FAVOURED] for report in reports]
    targets.figure("the head start wins", 100 * sum(each.hits for each in wins) / sum(each.tries for each in wins), "%")
    found = sum(map(finds_the_favoured, reports))
    targets.at_least(f"reports that find it, of {len(reports)}", 100 * found / len(reports), 90, "%")

    lot, drawn = Random(1), range(DRAWN_REPORTS)
    accused = sum(accuses_the_grid(drawn_report(design, races, 1 / PLAYERS, lot)) for _report in drawn)
    targets.at_most(f"reports that accuse a fair grid, of {DRAWN_REPORTS}", 100 * accused / DRAWN_REPORTS, 5, "%")

    rate = reports[0].missable_rate
    assert rate is not None
    targets.figure("a report says that it could have missed a place that wins up to", 100 * rate, "%")
    found = sum(finds_the_favoured(drawn_report(design, races, rate, lot)) for _report in drawn)
    targets.at_least(f"reports that find a place that does, of {DRAWN_REPORTS}", 100 * found / DRAWN_REPORTS, 90, "%")


if __name__ == "__main__":
    main()
