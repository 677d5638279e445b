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
        "[spina]\ncorner_radius = ‘5,5 cm’\nsections = [‘30 cm’, «0,2 m»]",
        "[spina]\ncorner_radius = 55\nsections = [30 cm,  # the long one\n  20 cm\n]",
        "[Espina]\nRadio de las esquinas = 55\ntramos = [300, 200]",
    ],
)
def test_a_file_as_people_type_it_reads_like_a_clean_one(text):
    assert read(text) == ((55, (300, 200)), [])


@pytest.mark.parametrize(
    "typed",
    ["6'", '72"', "72”", "72''", '"72""', "“72””", "'6''", "6’  # feet", "5' 12\"", "‘6 ft’", "1 828,8 mm", "6 ft"],
)
def test_feet_and_inches_need_no_quotes_of_their_own(typed):
    item = typed.partition("#")[0]
    assert read(f"[spina]\ncorner_radius={typed}\nsections=[{item}; {item}]") == ((1828.8, (1828.8, 1828.8)), [])


def pose(value):
    return (*map(length, value[:2]), parsers.angle(0, 360)(value[2]))


@pytest.mark.parametrize(
    ("typed", "parse", "warning"),
    [
        ('[30, 30, "30 cm"]', length, "line 1: list: 30 has no unit, so it is read as millimetres"),
        ('[\n"1 ft",\n"30",\n]', length, "'30' has no unit"),
        ('[["3 cm", "9 cm", 180], [40, "9 cm", 180]]', pose, "40 has no unit"),
        ("[1, 2']", length, "'1' has no unit"),
        ("[12,5]", parsers.angle(0, 60), "12,5 is read as two numbers"),
        ("[62,25,300]", length, "62,25 is read as two numbers"),
        ("[[3 cm, 9 cm, 180], [0, 2', 90]]", pose, None),
        ('[30, "30 mm"]', length, None),
        ('["1", "2 m"]', parsers.name, None),
        ("[12, 5]", length, None),
        ("[15,30]", length, None),
        ("[12,5; 30]", length, None),
        ('["12,5", "30"]', length, None),
    ],
)
def test_a_list_that_may_be_meant_otherwise_is_read_with_a_warning(typed, parse, warning):
    warnings = []
    top = Fields.parse(f"list = {typed}", "a.toml", warnings)
    assert top.need("list", parsers.several(parse, 1, 9))
    assert [warning in each for each in warnings] == ([True] if warning else [])


def test_a_problem_names_a_spanish_key_as_it_was_typed():
    assert read("[espina]\nradio_esquina = -1\nsections = []\ntramos = []")[1] == [
        "a.toml, line 2: espina.radio_esquina: -1 is out of range; give 0 mm to 10000 mm.",
        "a.toml, line 4: espina.tramos: it is given twice; keep one.",
    ]


def test_every_fault_is_reported_with_its_line_and_key():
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
        ('[spina]\nsections = ["200, "200]', "line 2: this is not valid TOML"),
        ("[spina]\nsections = [\n1,5 cm, 2 cm]", "line 3: this is not valid TOML"),
        ('name = "one" "two"', "line 1: this is not valid TOML"),
        ('[spina]\nname = "open', "line 2: this is not valid TOML"),
        ("a = " + "[" * 100_000, "nested more than 24 deep"),
        ("a = " + "[\n" * 3000, "not valid TOML"),
        ("a." * 100 + "a = 1", "nested more than 24 deep"),
        ("\n" * 21_000, "more than 20000 lines"),
        ("a = [[0, 0], [12,5, 30]]", "line 1: a comma here may be a decimal comma"),
        ("a = [\n[0, 0],\n[12,5, 30],\n]", "line 3: a comma here may be a decimal comma"),
    ],
    ids=range(12),
)
def test_what_cannot_be_read_is_refused(text, reason):
    with pytest.raises(BadFile, match=reason):
        read(text)


def test_a_drawing_knows_the_line_of_each_row():
    rows = Fields.parse('name = "x"\nmap = """\n ab \n\ncd\n"""', "a.toml").drawing("map")
    assert rows == [(3, "ab"), (5, "cd")]


@settings(max_examples=400)
@given(st.lists(st.sampled_from([*"[]{}=.,;#\"'\\\n\n “‘’é1-", '"""', "spina", "sections", "[spina]\n", " = ", "nan"])))
def test_only_our_own_error_escapes(pieces):
    with suppress(BadFile):
        (radius, _sections), problems = read("".join(pieces))
        assert radius is not None or problems
