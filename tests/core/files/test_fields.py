from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from auriga.core.errors import BadFile
from auriga.core.files import parsers
from auriga.core.files.fields import Fields

length = parsers.length(0, 10_000)


def read(text):
    top = Fields.parse(text, "a.toml")
    spina = top.table("spina")
    values = spina.need("corner_radius", length), spina.get("sections", parsers.several(length, 0, 9), ())
    return values, top.finish()


@pytest.mark.parametrize(
    "text",
    [
        "[spina]\ncorner_radius = 55\nsections = [300, 200]",
        '\n\n [ SPINA ] \n  Corner-Radius  =  "5,5 cm"  # note\n\nSECTIONS=["30 cm",200,]\n',
        "[spina]\ncorner radius = 5,5 cm\nsections = [30 cm; 0,2 m]",
        "spina.corner_radius = “55”\nspina.sections = [\n300,\n200\n]",
    ],
)
def test_a_file_as_people_type_it_reads_like_a_clean_one(text):
    assert read(text) == ((55, (300, 200)), [])


def test_every_fault_is_told_with_its_line_and_key():
    _values, problems = read("colour = 1\n[spina]\ncorner_radios = 5\nsections = [1, -2]")
    assert problems == [
        "a.toml, line 2: spina.corner_radius: it is missing; add it.",
        "a.toml, line 4: spina.sections: item 2: -2 is out of range; give 0 mm to 10000 mm.",
        "a.toml, line 1: colour: this key is not known. Choose from: spina.",
        "a.toml, line 3: spina.corner_radios: this key is not known. Did you mean 'corner_radius'?",
    ]


def test_a_key_given_twice_in_different_letter_case_is_not_silently_dropped():
    assert "given twice" in read("[spina]\ncorner_radius = 5\nCorner_Radius = 6")[1][0]


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("[spina]\nsections = [12,5, 30]", "line 2: a comma here may be a decimal comma"),
        ("[spina]\nsections = [30, 30, 30 cm]", "line 2: only some items of this list have a unit"),
        ('[spina]\nname = "open', "line 2: this is not valid TOML"),
        ("a = " + "[" * 100_000, "nested more than 24 deep"),
        ("a = " + "[\n" * 3000, "not valid TOML"),
        ("a." * 100 + "a = 1", "nested more than 24 deep"),
        ("\n" * 6000, "more than 5000 lines"),
    ],
    ids=range(7),
)
def test_what_cannot_be_read_is_refused(text, reason):
    with pytest.raises(BadFile, match=reason):
        read(text)


def test_a_drawing_knows_the_line_of_each_row():
    rows = Fields.parse('name = "x"\nmap = """\n ab \n\ncd\n"""', "a.toml").drawing("map")
    assert rows == [(3, "ab"), (5, "cd")]


@settings(max_examples=400)
@given(st.lists(st.sampled_from([*"[]{}=.,;#\"'\\\n\n “é1-", '"""', "spina", "sections", "[spina]\n", " = ", "nan"])))
def test_only_our_own_error_escapes(pieces):
    with suppress(BadFile):
        (radius, _sections), problems = read("".join(pieces))
        assert radius is not None or problems
