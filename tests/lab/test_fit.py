from collections import Counter
from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from auriga.core.errors import BadInput
from auriga.core.files.formats import Source
from auriga.core.values import replace
from auriga.geometry.arena.file import read_arena
from auriga.geometry.arena.model import Table
from auriga.lab.batch import Result
from auriga.lab.chariots.candidates import Equipment
from auriga.lab.chariots.fit import Demerits, Fit
from auriga.lab.general import Outcomes
from auriga.lab.pool import Pool
from auriga.lab.report import Report
from tests.lab.designs import design

CHARIOT = design().templates.chariot


def fit_for(table, sections=None, radius=None, races=10):
    equipment = Equipment.read(table, None, sections, radius)
    return Fit(design(equipment.bare_arena("mine")), equipment, 1, races)


@pytest.mark.parametrize(
    "text",
    ["180x90cm", "180 cm × 90 cm", "90X180 CM", "1,8x0,9m", "1.8m x 90cm", "1800x900", "180 por 90 cm", "180cm*90"],
)
def test_a_table_is_read_as_people_write_it(text):
    assert Equipment.read(text, None, None, None).table == Table(1800, 900)


@pytest.mark.parametrize(
    ("flags", "words"),
    [
        (("180x90", None, None, None), "--table: '180x90' would be millimetres"),
        (("180cm", None, None, None), "like 180x90cm"),
        (("6x3yards", None, None, None), "unknown unit"),
        (("180x90cm", "46cm", None, None), "--corner-radius"),
        (("180x90cm", None, "30,20cm", None), "--sections: .* ambiguous"),
        (("180x90cm", None, "30x1cm, 30x2cm", None), "40 sections at most"),
        (("180x90cm", None, None, "0"), "--radius"),
    ],
)
def test_furniture_that_could_be_misread_is_refused(flags, words):
    with pytest.raises(BadInput, match=words):
        Equipment.read(*flags)


@given(
    st.from_regex(r"[0-9]{0,4}[x,]?[0-9]{0,4}(cm|ft|x)?", fullmatch=True) | st.text(),
    st.none() | st.text("0139x,;. cm", max_size=12),
)
def test_only_bad_input_escapes(table, sections):
    with suppress(BadInput):
        assert Equipment.read(table, None, sections, None).spinas(CHARIOT)


def test_only_what_is_owned_is_used():
    spinas = Equipment.read("180x90cm", None, "2x30cm, 20cm, 45cm", "4cm").spinas(CHARIOT)
    assert [(spina.radius, spina.length) for spina in spinas] == [(40, 950), (40, 1050), (40, 650), (40, 1250)]
    assert all(Counter(spina.sections) <= Counter([300, 300, 200, 450]) for spina in spinas)


def test_a_table_that_is_too_small_is_told_a_size_that_works():
    with pytest.raises(
        BadInput, match=r"(?s)No spina makes this table raceable.*It would work with a table 230 mm wide"
    ):
        fit_for("100x20cm")


def judged(winners, rounds):
    report = Report(design())
    for winner in winners:
        report.topic(Outcomes).add((Result(1, rounds, (winner, 1 - winner), winner, "finish"), (0, 1)))
        report.distinct += 1
    return Demerits.of(report)


def test_demerits_count_an_unfair_grid_and_a_long_race_but_not_luck():
    assert sum(judged([0, 1] * 20, 22)) == sum(judged([0, 0, 1], 22)) == 0
    assert judged([0] * 40, 22).unfairness == pytest.approx(3, abs=0.05)
    assert judged([0, 1], 38).length == judged([0, 1], 7).length == 3
    assert judged([0, 1], 14).length == 1.25


def test_the_search_writes_its_best_arena_and_proves_it_on_new_seeds():
    fit = fit_for("120x60cm", "3x25cm", "3cm")
    with Pool(jobs=1) as pool:
        fit.race(pool)
    first, second = fit.ranking[:2]
    assert sum(Demerits.of(first)) <= sum(Demerits.of(second))
    written = read_arena(Source(fit.text(), "mine.toml")).checked()
    assert replace(written, players=None, rules=(), templates=None) == first.design.board == fit.best.design.board
    assert fit.best.first_seed >= max(report.first_seed + report.races for report in fit.ranking)
    assert {report.design.board.laps for report in fit.ranking} == {2, 3}
    assert fit.races == fit.total
    assert f"spina {first.design.board.spina.length:g} mm" in next(fit.reasons())


@pytest.mark.parametrize("after", [1, 4, 7])
def test_a_search_that_is_stopped_gives_its_best_so_far(after):
    fit, done = fit_for("120x60cm", "3x25cm", "3cm"), iter(range(1, 99))
    with Pool(jobs=1) as pool:
        fit.race(pool, lambda: next(done) == after and pool.stop())
    assert fit.races == after
    assert read_arena(Source(fit.text(), "mine.toml")).checked().table == Table(1200, 600)
