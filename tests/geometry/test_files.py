from contextlib import suppress
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from auriga.core.errors import BadFile, BadInput
from auriga.core.files.formats import Source
from auriga.geometry.arena.checks import faults_of
from auriga.geometry.arena.file import ARENA_FORMAT
from auriga.geometry.arena.model import Arena, Spina, Table
from auriga.geometry.templates import TEMPLATES_FORMAT, ChariotSize, KeySize, TemplateSet
from tests.geometry.tables import SMALL, STANDARD, URMS, templates_from

SAMPLES = Path(__file__).parent.parent / "samples" / "v1"
ARENA = ARENA_FORMAT.path("standard").read_text(encoding="utf-8")
TEMPLATES = TEMPLATES_FORMAT.path("urms").read_text(encoding="utf-8")


def arena_reading(text):
    return ARENA_FORMAT.read(Source(text, "mine.toml"))


@pytest.mark.parametrize(
    ("name", "sizes"),
    [
        ("minimus", (1400, 700, 700, 40, 3)),
        ("standard", (2000, 800, 1200, 50, 3)),
        ("maximus", (2700, 1200, 1700, 80, 2)),
    ],
)
def test_the_shipped_arenas_are_those_of_the_rules(name, sizes):
    arena = ARENA_FORMAT.load(name)
    assert (arena.table.length, arena.table.width, arena.spina.length, arena.spina.radius, arena.laps) == sizes


def test_the_shipped_set_is_that_of_the_rules_and_is_what_an_empty_file_means():
    straights, radii = (60, 120, 180, 240, 300, 360), (70, 140, 210, 280, 350, 420)
    assert TemplateSet("urms", ChariotSize(60, 30, 36), 20, straights, radii, KeySize(40, (15, 30), 40, 10)) == URMS
    assert templates_from('name = "urms"') == URMS


def test_what_a_set_leaves_out_scales_with_its_chariot():
    assert (SMALL.chariot.horses, SMALL.straights[5], SMALL.curve_radii[0], SMALL.key.slide) == (18, 180, 35, 20)


def test_the_first_version_s_samples_open_whole():
    assert ARENA_FORMAT.load(SAMPLES / "arena.toml") == Arena(
        "Mérida", 2, Table(1828.8, 900, 200), Spina(63.5, (300, 450, 300))
    )
    straights, radii = (50, 100, 150, 200, 250, 300), (60, 120, 180, 240, 300, 360)
    assert TEMPLATES_FORMAT.load(SAMPLES / "templates.toml") == TemplateSet(
        "15 mm", ChariotSize(50, 25.4, 28), 15, straights, radii, KeySize(30, (12.5, 25), 35, 8)
    )


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_a_file_saved_on_windows_reads_the_same(tmp_path, encoding):
    path = tmp_path / "mine.toml"
    path.write_bytes(("# año\n" + ARENA).replace("\n", "\r\n").encode(encoding))
    assert ARENA_FORMAT.load(path) == STANDARD


@pytest.mark.parametrize(
    ("clean", "typed"),
    [
        ('"200 cm"', '"2,0 m"'),
        ('"200 cm"', "2 M"),
        ("radius = 50", "Radius = '5cm'  "),
        ("[spina]", "[ SPINA ]"),
        ("laps = 3", 'laps = "3"'),
        ("laps = 3", ""),
        ("300, 300]", '"30 cm", "0,3 m"]'),
    ],
)
def test_an_arena_as_people_type_it_reads_the_same(clean, typed):
    assert clean in ARENA
    assert arena_reading(ARENA.replace(clean, typed)).checked() == STANDARD


@pytest.mark.parametrize(
    ("clean", "faulty", "problem"),
    [
        ("radius = 50", "radius = -5", r"mine.toml, line 10: spina.radius: -5 is out of range"),
        ("radius = 50", "radius = nan", "spina.radius: nan is not a finite number"),
        ("radius = 50", "raduis = 50", "spina.raduis: this key is not known. Did you mean 'radius'"),
        ("radius = 50", "radius = 400", "spina.radius: the spina is as wide as the table"),
        ("[300, 300, 300, 300]", "[1000, 900]", "spina.sections: the spina, 2000 mm long"),
        ('# corner_radius = "20', 'corner_radius = "41', "table.corner_radius: .* give 400 mm at most"),
        ('"200 cm"', '"2.000"', "table.length: '2.000' is ambiguous"),
        ('"200 cm"', '"2 yards"', "table.length: .* unknown unit"),
        ("laps = 3", "laps = 2.5", "laps: 2.5 is not a whole number"),
        ("[table]", "", "table.length: it is missing"),
    ],
)
def test_a_faulty_arena_names_the_key_and_the_fix(clean, faulty, problem):
    with pytest.raises(BadFile, match=problem):
        arena_reading(ARENA.replace(clean, faulty)).checked()


def test_a_faulty_arena_still_tells_what_could_be_read():
    facts = arena_reading(ARENA.replace("radius = 50", "radius = 0")).facts
    assert (facts["table"], facts["spina"]) == ({"length": 2000, "width": 800}, {"length": 1200, "radius": None})


@pytest.mark.parametrize(
    ("clean", "faulty", "problem"),
    [
        ("horses = 36", "horses = 60", "chariot.horses: the horses leave no room"),
        ("[70, ", "[10, ", "templates.curve_radii: a curve is too tight"),
        ("[60, ", "[", "templates.curve_radii: there are 5 straights and 6 curves"),
        ("[15, 30]", "[15, 95]", "key.arms: item 2: 95 is out of range"),
        ("slide =", "slider =", "Did you mean 'slide'"),
    ],
)
def test_a_faulty_set_names_the_key_and_the_fix(clean, faulty, problem):
    with pytest.raises(BadFile, match=problem):
        templates_from(TEMPLATES.replace(clean, faulty))


def test_doubtful_sizes_are_read_with_a_warning():
    assert "only 40 mm" in arena_reading(ARENA.replace('"80 cm"', "180")).warnings[0]
    assert "order" in TEMPLATES_FORMAT.read(Source(TEMPLATES.replace("[60, ", "[600, "), "mine.toml")).warnings[0]


VALUES = st.one_of(
    st.text(max_size=12),
    st.floats().map(repr),
    st.integers(-5, 3000).map(str),
    st.sampled_from(["[]", "[[1]]", "{}", "{a=1}", "true", "1979-05-27", '"1e999"', "[1, 2]"]),
)


@pytest.mark.parametrize(("kind", "text"), [(ARENA_FORMAT, ARENA), (TEMPLATES_FORMAT, TEMPLATES)], ids=["arena", "set"])
@given(st.dictionaries(st.integers(0, 17), VALUES, max_size=3))
def test_any_file_gives_a_sound_value_or_a_clear_error(kind, text, changes):
    lines = [
        f"{line.partition('=')[0].strip('#[] ')} = {changes[number]}" if number in changes else line
        for number, line in enumerate(text.splitlines())
    ]
    with suppress(BadInput):
        value = kind.read(Source("\n".join(lines), "mine.toml")).checked()
        assert not (faults_of(value) if kind is ARENA_FORMAT else value.faults())


@pytest.mark.parametrize("typed", ["[1.200]", "[1,200]", "[62,5,62,5]"])
def test_a_section_that_is_most_likely_part_of_a_number_gets_a_warning(typed):
    text = f"[table]\nlength = 2000\nwidth = 800\n[spina]\nradius = 50\nsections = {typed}"
    assert "spina.sections: a section is only" in ARENA_FORMAT.read(Source(text, "a.toml")).warnings[0]


def test_laps_at_the_end_of_a_file_are_sent_to_the_top():
    assert "It belongs at the top" in ARENA_FORMAT.read(Source("[spina]\nlaps = 2", "a.toml")).problems[-1]


def test_a_table_in_centimetres_with_no_unit_is_suspected():
    text = "[table]\nlength = {0}\nwidth = 90\n[spina]\nradius = 5\nsections = [90]\n"
    short, long = (ARENA_FORMAT.read(Source(text.format(length), "a.toml")).warnings for length in (160, 1600))
    assert "Plain numbers are millimetres" in short[-1]
    assert "Plain numbers" not in " ".join(long)
