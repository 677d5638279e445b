import pytest
from hypothesis import given
from hypothesis import strategies as st

from auriga.core.errors import BadFile, BadInput
from auriga.core.files.formats import Source
from auriga.games.robots.board import text_file
from auriga.games.robots.board.file import COURSES
from auriga.games.robots.board.floor import floor_of
from auriga.games.robots.board.signs import read_sign, sign_of

SMALL = '''game = "robots"
floor = """
S1 S2 .  .  C1
S3 S4 R> >> .
S5 S6 .  .  e
A> .  .  O  C2
"""
boards = """
**AAA
**AAA
**AAA
**AAA
"""
'''


def read(text):
    return COURSES.read(Source(text, "c.toml"))


@pytest.mark.parametrize("name", COURSES.shipped())
def test_a_shipped_course_is_valid_and_is_written_back_as_it_is(name):
    reading, text = COURSES.reading(name), COURSES.path(name).read_text("utf-8")
    assert (reading.problems, reading.warnings, reading.value.strict) == ([], [], True)
    assert text_file.write(reading.value, text) == text


@pytest.mark.parametrize("name", COURSES.shipped())
def test_r35_no_shipped_start_or_token_is_in_a_laser(name):
    floor = floor_of(COURSES.load(name))
    lit = {square for at, laser in floor.emitters for square in (at, *floor.line(at, laser.direction))}
    assert not lit & {*floor.starts, *floor.tokens}


def test_the_facts():
    counts = {"checkpoints": 2, "start_points": 6, "pits": 1, "gears": 0, "energy_spaces": 1}
    counts |= {"push_panels": 0, "green_belts": 0, "blue_belts": 1}
    assert read(SMALL).facts == {"name": "c", "width": 5, "height": 4, "antenna": [0, 3], "counts": counts}


@pytest.mark.parametrize("sign", "- . O > vv cw ccw e e0 e3 S6 C11 A^ R< P>135 L<2 |~._| >+C1 e+L^+Lv3".split())  # noqa: SIM905
def test_a_sign_is_written_as_it_is_read(sign):
    assert sign_of(read_sign(sign, 1)) == sign


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_a_file_as_people_save_it(tmp_path, encoding):
    typed = "# Año\n" + SMALL.swapcase().replace(" ", " \t ").replace("\n", "  \r\n") + "Start Direction = E"
    (tmp_path / "c.toml").write_bytes(typed.encode(encoding))
    assert COURSES.load(tmp_path / "c.toml") == read(SMALL).checked()


@pytest.mark.parametrize(
    ("old", "new", "problem"),
    [
        (">>", ">v", "line 4: floor: cell (3, 1): '>v' is not a square"),
        (">> .", ">>", "line 4: floor: this row has 4 squares and others 5"),
        (">>", ">+<", "two things of one kind"),
        (">>", ">+cw", "only one of"),
        ("C2", "C1", "line 6: floor: cell (4, 3): checkpoint 1 is repeated"),
        ("C2", "C3", "checkpoint 2 must come before"),
        ("C2", "~C2", "cell (4, 3): walls or pits cut this square off"),
        ("C1", "C1+>", "floor square to itself"),
        ("C1", "C1+O", "no robot can stand"),
        ("A>", ".", "no antenna"),
        (" e", " A<", "second antenna"),
        ("S6", ".", "this has 5"),
        ("S6", "S5", "start 5 is repeated"),
        ("R>", ".", "board A should have one reboot token, and has 0"),
        ("A> .", "A> R^", "this one is never used"),
        ("**AAA", "**AA*", "board * should be in one piece"),
        ("**AAA", "**AA?", "line 9: boards: '?' is not a board"),
        ("**AAA", "**AA", "this row has 4 letters"),
        ("boards", "bords", "Did you mean 'boards'?"),
        ("floor", "flor", "floor: it is missing"),
        ("S1", ". " * 60 + "S1", "1 to 60"),
    ],
)
def test_a_fault_is_named_with_its_place(old, new, problem):
    assert problem in "\n".join(read(SMALL.replace(old, new, 1)).problems)


def test_a_course_that_is_not_strict_only_gets_warnings():
    reading = read(SMALL.replace("S6", ".").replace("C1", "C1+>") + "strict = false")
    assert (reading.problems, len(reading.warnings)) == ([], 2)
    assert read(text_file.write(reading.value)).value == reading.value


def test_a_token_on_the_start_board_serves_a_board_that_has_none():
    reading = read(SMALL.replace("R>", ".").replace("A> .", "A> R^"))
    assert (reading.problems, reading.warnings) == ([], [])
    assert floor_of(reading.value).reboot_point((4, 2), (0, 0)) == ((1, 3), "N")


def test_a_panel_that_pushes_into_a_wall_gets_a_warning():
    reading = read(SMALL.replace(">>", "P>24|"))
    assert reading.checked()
    assert reading.warnings == [
        "c.toml, line 4: floor: cell (3, 1): this panel pushes into a wall, so it moves nobody."
    ]


def test_writing_keeps_comments_and_survives_a_loosely_typed_original():
    course = read(SMALL).checked()
    assert "# mine" in text_file.write(course, "# mine\n" + SMALL)
    assert read(text_file.write(course, SMALL + "name = two words")).checked() == course


def test_a_missing_file_suggests_a_course():
    with pytest.raises(BadFile, match="meltdown"):
        COURSES.load("meltdwn")


@given(st.integers(0, len(SMALL)), st.integers(0, 9), st.text('SCRAPLOe<>^v|_~+-*. 0129\n"=[İß²', max_size=8))
def test_any_edit_reads_or_is_refused_cleanly(place, cut, typed):
    try:
        reading = read(SMALL[:place] + typed + SMALL[place + cut :])
    except BadInput:
        return
    assert reading.value is not None or reading.problems
