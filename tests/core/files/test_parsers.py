from contextlib import suppress

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from auriga.core.errors import BadInput
from auriga.core.files import parsers
from auriga.core.options import Option, parse_rules, settle

length = parsers.length(0, 10_000)
anything = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text() | st.text('0123456789.,-+e cmft"°١/½²’'),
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
        ("72”", 1828.8),
        ("72″", 1828.8),
        ("72''", 1828.8),
        ("6’", 1828.8),
        ("5ft 6in", 1676.4),
        ("5'6\"", 1676.4),
        ("5′ 6″", 1676.4),
        ("5'-6\"", 1676.4),
        ("5 pies y 6 pulgadas", 1676.4),
        ("5 ft. 6½ in.", 1689.1),
        ("1 m 80 cm", 1800),
        ("6½ ft", 1981.2),
        ("6 ½ ft", 1981.2),
        ("6 1/2 ft", 1981.2),
        ('1-1/4"', 31.75),
        ("¾ in", 19.05),
        ("1 800 mm", 1800),
        ("1\u202f800,5", 1800.5),
        ("1.200,5", 1200.5),
        ("1,200.5 mm", 1200.5),
        ("1e3", 1000),
        (np.int64(30), 30),
        (np.float32(2.5), 2.5),
    ],
)
def test_a_length_reads_as_it_was_meant(typed, millimetres):
    assert length(typed) == millimetres


@pytest.mark.parametrize(
    ("typed", "reason"),
    [
        ("1,200", "ambiguous"),
        ("1.200 mm", "ambiguous"),
        ("1.20,5", "not a number"),
        ("18 00", "not a number"),
        ("5'6", "give each part its unit"),
        ("1'5 m", "give each part its unit"),
        ("1m80", "give each part its unit"),
        ("6 in 5 ft", "give each part its unit"),
        ("180/90", "not a number"),
        ("1/0 in", "not a number"),
        ("10²", "unknown unit"),
        (np.True_, "not a number"),
        ("3 cubits", "unknown unit"),
        (-1, "out of range"),
        ("nan", "not a number"),
        (float("nan"), "not a finite number"),
        (10**400, "not a finite number"),
        (True, "not a number"),
    ],
)
def test_an_unclear_length_is_refused_with_the_reason(typed, reason):
    with pytest.raises(BadInput, match=reason):
        length(typed)


def test_a_name_is_tidied_but_has_no_control_characters():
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
