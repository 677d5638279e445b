from contextlib import suppress
from random import Random

import pytest

from auriga.core.errors import BadInput
from auriga.core.files.formats import Source
from auriga.core.i18n import speaking
from auriga.games.robots.board.file import COURSES
from auriga.games.robots.board.signs import sign_of
from auriga.games.robots.display.tiles import centre, square_at
from auriga.games.robots.editor.brushes import Brush, painted
from auriga.games.robots.editor.editor import CourseEditor
from auriga.scene.gestures import Click, Drag, Grab, Hover, Release
from tests.conformance import gestures_on
from tests.games.robots.scenario import course
from tests.window import texts_in

EDITOR = CourseEditor()


def edited(*gestures, board=None):
    work = EDITOR.start(board or course())
    for gesture in gestures:
        work = EDITOR.react(work, gesture) or work
    return work.course


def tool(name):
    return Click(("tool", name))


def cell(x, y, dx=0, dy=0, secondary=False):
    middle = centre((x, y))
    return Click(("cell", x, y), (middle[0] + dx, middle[1] + dy), secondary)


def signs(board, *squares):
    return [sign_of(board.rows[y][x]) for x, y in squares]


def test_a_belt_follows_the_drag_round_corners():
    start = ("cell", 2, 2)
    drags = [Drag(start, centre(at), ("cell", *at)) for at in ((4, 2), (4, 3))]
    board = edited(tool("blue"), Grab(start, centre((2, 2))), *drags)
    assert signs(board, (2, 2), (3, 2), (4, 2), (4, 3)) == [">>", ">>", "vv", "vv"]


def dragging(start, end):
    """So fast that the pointer is seen only where it began and where it was let go."""
    grabbed = ("cell", *square_at(start))
    return Grab(grabbed, start), Release(grabbed, end)


def holding(board, sign):
    return {at for at, square in board.squares() if sign in sign_of(square)}


@pytest.mark.parametrize(("name", "sign"), [("pit", "O"), ("energy", "e"), ("left_gear", "ccw"), ("panel", "P")])
def test_a_fast_drag_paints_the_squares_that_its_line_crosses_and_no_others(name, sign):
    board = edited(tool(name), *dragging(centre((1, 1)), centre((5, 2))))
    assert holding(board, sign) == {(1, 1), (2, 1), (3, 1), (3, 2), (4, 2), (5, 2)}


def test_a_drag_that_ends_off_the_course_paints_up_to_the_edge():
    board = edited(tool("pit"), *dragging(centre((7, 2)), centre((14, 2))))
    assert (holding(board, "O"), board.width) == ({(7, 2), (8, 2), (9, 2)}, 10)


def test_a_drag_builds_a_straight_wall_or_takes_one_away():
    along = dragging((25, -21), (55, -17))
    board = edited(tool("wall"), cell(4, 2, dy=4), *along)
    assert holding(board, "~") == {(2, 2), (3, 2), (4, 2), (5, 2)}
    assert edited(tool("wall"), *along, board=board) == course()


def test_a_drag_places_one_checkpoint():
    assert holding(edited(tool("checkpoint"), *dragging(centre((2, 2)), centre((6, 2)))), "C") == {(2, 2), (9, 0)}


@pytest.mark.parametrize(
    ("name", "at", "number"), [("checkpoint", (2, 2), 2), ("checkpoint", (9, 0), 1), ("start", (2, 2), 7)]
)
def test_the_brush_shows_the_number_that_it_will_place(name, at, number):
    work = EDITOR.react(EDITOR.react(EDITOR.start(course()), tool(name)), Hover(("cell", *at)))
    page = EDITOR.page(work)
    assert [text.text for text in texts_in(page.scene.shapes[-1:])] == [str(number)]
    assert f" {number}: " in page.prompt
    assert getattr(EDITOR.react(work, cell(*at)).course.rows[at[1]][at[0]], name) == number


def test_a_blank_course_lacks_only_a_checkpoint():
    assert EDITOR.faults(EDITOR.blank()) == ["A course should have 1 to 6 checkpoints, and this has 0."]
    assert EDITOR.faults(edited(tool("checkpoint"), cell(9, 2), board=EDITOR.blank())) == []


def test_a_wall_is_taken_away_from_either_side():
    assert signs(edited(tool("wall"), cell(2, 2, dy=4)), (2, 2)) == ["~."]
    assert edited(tool("wall"), cell(2, 2, dx=4), cell(3, 2, dx=-4)) == course()


@pytest.mark.parametrize(
    ("gestures", "sign"),
    [
        ([tool("laser"), Click("turn"), Click(("beams", 3))], "Lv3"),
        ([tool("panel"), Click(("register", 2)), Click(("register", 5))], "P>45"),
        ([tool("checkpoint")], "C2"),
        ([tool("left_gear")], "ccw"),
        ([tool("void")], "-"),
    ],
)
def test_a_tool_paints_as_it_is_set(gestures, sign):
    assert signs(edited(*gestures, cell(2, 2)), (2, 2)) == [sign]


def test_the_antenna_and_the_token_move():
    board = edited(tool("antenna"), cell(2, 2), tool("token"), cell(3, 3))
    assert signs(board, (0, 4), (2, 2), (7, 7), (3, 3)) == [".", "A>", ".", "R>"]


def test_faults_come_and_go():
    broken = edited(cell(0, 4, secondary=True))
    assert EDITOR.faults(broken) == ["There is no antenna; add one."]
    assert EDITOR.faults(edited(tool("antenna"), cell(0, 0), board=broken)) == []


def test_a_course_grows_and_shrinks():
    grown = edited(Click(("width", 1)), Click(("height", 1)))
    assert (grown.width, grown.height, signs(grown, (10, 10))) == (11, 11, ["."])
    assert edited(Click(("width", -1)), Click(("height", -1)), board=grown) == course()


def test_whatever_is_painted_is_saved_whole():
    random, work = Random(1), EDITOR.start(COURSES.load())
    for _gesture in range(150):
        with suppress(BadInput):
            work = EDITOR.react(work, random.choice(gestures_on(EDITOR.page(work)))) or work
    assert work.course != COURSES.load()
    assert COURSES.read(Source(EDITOR.text(work.course, ""), "c.toml")).value == work.course


def test_faults_follow_a_change_of_language():
    editor, broken = CourseEditor(), painted(COURSES.load("first-shift"), (0, 4), Brush("floor"))
    assert editor.faults(broken) == ["There is no antenna; add one."]
    with speaking("es"):
        assert editor.faults(broken) == ["No hay antena; añade una."]
