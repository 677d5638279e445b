"""The faces in the box, and course files that lay them out."""

import zlib
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from auriga.core.errors import BadInput
from auriga.core.files.formats import Source
from auriga.core.game import team_seats
from auriga.core.match import Match
from auriga.core.record import save
from auriga.games.registry import load_match
from auriga.games.robots.board import text_file
from auriga.games.robots.board.course import Course, rows_of
from auriga.games.robots.board.faces import FACES, START_FACE, face_squares, other_side, turned_squares
from auriga.games.robots.board.file import COURSES
from auriga.games.robots.board.floor import floor_of
from auriga.games.robots.board.grid import DIRECTIONS, beside
from auriga.games.robots.board.layout import LaidFace, layout_of, recognise
from auriga.games.robots.board.signs import read_sign, sign_of
from auriga.games.robots.box import BOX
from auriga.games.robots.editor.brushes import Brush, painted, resized
from tests.games.robots.shortcuts import fall_savings
from tests.games.saves import SAMPLES

FACTORY_FACES = [name for name in FACES if name != START_FACE]
RELEASED = ("first-shift", "roundabout", "crossfire", "stamping-mill", "long-haul", "meltdown")
LAID_OUT = [name for name in COURSES.shipped() if name not in RELEASED]
TEXT = (SAMPLES / "robots-faces.toml").read_text("utf-8")


def read(text):
    return COURSES.read(Source(text, "c.toml"))


def signs(course, *squares):
    return [sign_of(course.rows[y][x]) for x, y in squares]


def test_the_box_has_six_boards_of_two_different_sides():
    assert sorted(map(other_side, FACTORY_FACES)) == FACTORY_FACES
    turns = {frozenset(face_squares(name, quarters).items()) for name in FACTORY_FACES for quarters in range(4)}
    assert len(turns) == 12 * 4


def test_shipped_faces_never_change():
    """Users' course files name them. Add a face instead."""
    drawings = " ".join(
        sign_of(square) for name in (START_FACE, *FACTORY_FACES[:12]) for square in face_squares(name).values()
    )
    assert zlib.crc32(drawings.encode()) == 1067552061


@pytest.mark.parametrize("name", FACTORY_FACES)
def test_a_face_works_beside_any_other_whichever_way_it_is_turned(name):
    floor = floor_of(Course(name, rows_of(face_squares(name), 10, 10)))
    ((token, arrow),) = floor.tokens.items()
    assert set(floor.walks(token)) == floor.safe
    assert sum(at in floor.safe for at in floor.line(token, arrow)[:2]) == 2
    for at, laser in floor.emitters:
        beam = (at, *floor.line(at, laser.direction))
        assert (beam[-1], laser.direction) in floor.walls
        assert token not in beam
    assert all(beside(at, square.belt.exit) in floor.squares for at, square in floor.squares.items() if square.belt)
    for side in DIRECTIONS:
        assert sum(floor.ahead(at, side) not in (None, *floor.squares) for at in floor.safe) >= 4


@pytest.mark.parametrize(
    ("sign", "turned"),
    [(">>", "vv"), ("|cw", "~cw"), ("P^135_", "|P>135"), ("e+L<2+Lv", "e+L^2+L<"), ("A>", "Av"), ("~R<", "R^|")],
)
def test_all_that_points_turns_with_its_board(sign, turned):
    squares = {(0, 0): read_sign(sign, 1), (2, 1): read_sign("O", 1)}
    assert {at: sign_of(square) for at, square in turned_squares(squares, 1).items()} == {(1, 0): turned, (0, 2): "O"}


@pytest.mark.parametrize("name", FACES)
def test_a_face_is_recognised_in_every_turn(name):
    laid = [LaidFace(name, (3, 5), quarters) for quarters in range(4)]
    assert [recognise(face.squares(int(name != START_FACE))) for face in laid] == laid


def test_a_course_of_faces_opens_whole():
    course = read(TEXT).checked()
    floor = floor_of(course)
    assert (course.width, course.height, course.start_direction) == (20, 13, "N")
    assert (floor.checkpoints, floor.antennas) == ([(7, 4), (15, 5)], [((4, 12), "N")])
    assert floor.tokens == {(1, 4): "E", (12, 8): "N"}
    assert signs(course, (1, 1), (18, 1), (14, 1), (6, 4), (19, 0), (10, 11)) == [">", ".", ".", "O", "-", "-"]
    assert [course.rows[y][x].board for x, y in ((0, 11), (0, 0), (12, 8))] == [0, 1, 2]


def test_a_file_as_people_type_it():
    typed = (
        TEXT.upper()
        .replace("TURN = 270", "Turn = -90°")
        .replace('"12,8"', '"12, 8"')
        .replace('NAME = "1A"', "Name = 1A")
    )
    assert read(typed).checked().rows == read(TEXT).checked().rows


@pytest.mark.parametrize(
    ("old", "new", "problem"),
    [
        ('"1a"', '"1c"', "line 12: faces.2.name: '1c' is not known"),
        ('"1a"', '"../first-shift"', "is not known"),
        ('"1a"', f"'{Path(__file__)}'", "is not known"),
        ("at = [0, 0]", "at = [0, 1]", "faces.2.at: it overlaps face 1 at [0, 10]"),
        ("at = [0, 0]", "at = [55, 0]", "at most 60"),
        ("at = [0, 0]", "at = [-3, 0]", "out of range"),
        ("turn = 90", "turn = 45", "quarter turns"),
        ("turn = 90", "trun = 90", "Did you mean 'turn'?"),
        ("[15, 5]", "[15, 12]", "checkpoints: [15, 12] is not on the course"),
        ("[15, 5]", "[19, 0]", "checkpoints: [19, 0] is not on the course"),
        ("[15, 5]", "[7, 4]", "given twice"),
        ("[15, 5]", "[1, 1]", "cell (1, 1): a start, token or checkpoint should have a floor square to itself"),
        ('"6,4"', '"6.4"', "column and row"),
        ('"6,4"', '"30,4"', "[30, 4] is not on the course"),
        ('"6,4"', '"12, 8"', "given twice"),
        ('"O"', '"X"', "'X' is not a square"),
        ("checkpoints", 'floor = "."\ncheckpoints', "either drawn or laid out"),
        ("[squares]", '[[faces]]\nname = "1b"\n' * 30 + "[squares]", "give 1 to 26 faces"),
    ],
)
def test_a_fault_is_named_with_its_key(old, new, problem):
    assert problem in "\n".join(read(TEXT.replace(old, new, 1)).problems)


def test_a_misspelt_faces_is_recognised():
    assert "Did you mean 'faces'?" in "\n".join(read(TEXT.replace("faces]]", "face]]")).problems)


@given(st.integers(0, len(TEXT)), st.integers(0, 9), st.text('ab[],."= 0129\n-', max_size=6))
def test_any_edit_reads_or_is_refused_cleanly(place, cut, typed):
    try:
        reading = read(TEXT[:place] + typed + TEXT[place + cut :])
    except BadInput:
        return
    assert reading.value is not None or reading.problems


def test_an_edited_course_is_written_as_faces_with_its_comments():
    course = painted(read(TEXT).checked(), (2, 2), Brush("energy"))
    text = text_file.write(course, TEXT)
    assert ("# It faces north." in text, '"2,2" = "e"' in text, "floor" in text) == (True, True, False)
    assert read(text).checked() == course


def test_a_course_that_outgrows_its_faces_is_written_as_a_drawing_and_back():
    course = read(TEXT).checked()
    drawn = text_file.write(grown := resized(course, 21, 13), TEXT)
    assert ("[[faces]]" in drawn, read(drawn).checked()) == (False, grown)
    again = text_file.write(course, drawn)
    assert ("floor =" in again, read(again).checked()) == (False, course)


def test_a_save_holds_the_squares_and_needs_no_face(tmp_path, monkeypatch):
    course = read(TEXT).checked()
    save(Match(BOX.rules(course, team_seats(["bot"] * 2)), 1), tmp_path / "save.json")
    monkeypatch.setattr("auriga.games.robots.board.layout.face_squares", None)
    assert load_match(tmp_path / "save.json").game.board == course


def test_the_shipped_courses_use_every_face_and_each_can_be_built_from_one_box():
    used = [[face.name for face in layout_of(COURSES.load(name)).faces] for name in LAID_OUT]
    assert {name for names in used for name in names} == set(FACES)
    assert [len({name[0] for name in names}) for names in used] == [len(names) for names in used]


@pytest.mark.parametrize("name", LAID_OUT)
def test_r35_no_fall_is_a_short_cut_on_a_laid_out_course(name):
    assert max(fall_savings(floor_of(COURSES.load(name)))) < 0


def test_a_fall_is_a_short_cut_on_meltdown():
    assert max(fall_savings(floor_of(COURSES.load("meltdown")))) > 1


def test_people_get_a_laid_out_course_and_scripts_the_released_one():
    assert (COURSES.shipped()[0], COURSES.load().name) == ("night-shift", "first-shift")
