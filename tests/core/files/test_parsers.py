from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from auriga.core.errors import BadInput
from auriga.core.files import parsers
from auriga.core.options import Option, parse_rules, settle

length = parsers.length(0, 10_000)
anything = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text() | st.text('0123456789.,-+e cmft"°١'),
    lambda inner: st.lists(inner, max_size=3),
)


@pytest.mark.parametrize(
    ("typed", "millimetres"),
    [
        ("200", 200),
        (" 200 CM ", 2000),
        ("1,6 m", 1600),
        ("1,600 m", 1600),
        ("0,500", 0.5),
        ("6 ft", 1828.8),
        ('2.5"', 63.5),
        ("20\u00a0cm", 200),
        ("3 centímetros", 30),
        ("2 pies", 609.6),
    ],
)
def test_a_length_reads_as_it_was_meant(typed, millimetres):
    assert length(typed) == millimetres


@pytest.mark.parametrize(
    ("typed", "reason"),
    [
        ("1,200", "ambiguous"),
        ("1.200 mm", "ambiguous"),
        ("1.200,5", "not a number"),
        ("5 ft 6 in", "not a number"),
        ("3 cubits", "unknown unit"),
        (-1, "out of range"),
        ("nan", "not a number"),
        (float("nan"), "not a finite number"),
        (10**400, "not a finite number"),
        (True, "not a number"),
    ],
)
def test_a_doubtful_length_is_refused_with_the_reason(typed, reason):
    with pytest.raises(BadInput, match=reason):
        length(typed)


def test_a_name_is_tidied_but_cannot_steer_a_terminal():
    assert parsers.name("  Circo \t Ma\u0301ximo ") == "Circo Máximo"
    with pytest.raises(BadInput):
        parsers.name("red\x1b[2J")


@given(anything)
def test_only_our_own_error_escapes_a_parser(value):
    every = (length, parsers.whole(0, 9), parsers.angle(-9, 9), parsers.switch, parsers.name, parsers.word(["a"]))
    for parse in (*every, parsers.several(length, 1, 3)):
        with suppress(BadInput):
            assert parse(value) == parse(value), "NaN came through"


OPTIONS = (Option("shunts", False, "", ""), Option("laps", 3, "", "", range(1, 6)))


def test_rules_are_read_forgivingly_and_the_rest_keep_their_defaults():
    assert settle(OPTIONS, parse_rules(["SHUNTS = Sí"])) == {"shunts": True, "laps": 3}


@pytest.mark.parametrize(
    ("typed", "reason"),
    [
        (["shunt=on"], "Did you mean 'shunts'"),
        (["shunts"], "KEY=VALUE"),
        (["laps=2,5"], "not a whole number"),
        (["laps=2", "Laps=3"], "given twice"),
    ],
)
def test_a_bad_rule_is_refused(typed, reason):
    with pytest.raises(BadInput, match=reason):
        settle(OPTIONS, parse_rules(typed))
