"""Laying out a course from the box's faces, in the editor."""

from contextlib import suppress
from random import Random

import pytest

from auriga.core.errors import BadInput
from auriga.core.files.formats import Source
from auriga.games.robots.board.file import COURSES
from auriga.games.robots.board.floor import floor_of
from auriga.games.robots.board.layout import layout_of
from auriga.games.robots.editor.boards import Slot, free_slots
from auriga.games.robots.editor.editor import CourseEditor
from auriga.scene.gestures import Click, Drag, Drop, Grab, Key, Release
from tests.conformance import gestures_on

EDITOR = CourseEditor()
TWO_BOARDS = """game = "robots"
checkpoints = [[10, 4], [21, 5]]
[[faces]]
name = "start"
[[faces]]
name = "1a"
[[faces]]
name = "2a"
"""


def laid(*gestures):
    work = EDITOR.start(COURSES.read(Source(TWO_BOARDS, "c.toml")).checked())
    for gesture in (Click(("mode", "boards")), *gestures):
        work = EDITOR.react(work, gesture) or work
    return work


def faces(work):
    return [tuple(face) for face in layout_of(work.course).faces]


def board(number):
    return Click(("laid", number))


def test_slots_lie_against_free_sides():
    assert set(free_slots(laid().course)) == {(1, "N"), (1, "S"), (2, "N"), (2, "E"), (2, "S")}


def test_a_board_added_to_the_north_moves_the_rest_down():
    work = laid(Click(("slot", Slot(2, "N"))), Click(("face", "4b")))
    assert faces(work) == [("start", (0, 10), 0), ("1a", (3, 10), 0), ("2a", (13, 10), 0), ("4b", (13, 0), 0)]
    assert (floor_of(work.course).checkpoints, work.selected) == ([(10, 14), (21, 15)], 3)


@pytest.mark.parametrize(("side", "at", "facing"), [("N", (10, 0), "S"), ("E", (20, 0), "W"), ("S", (10, 10), "N")])
def test_the_start_board_moves_and_faces_its_neighbour(side, at, facing):
    work = laid(Drop(("face", "start"), ("slot", Slot(2, side))))
    floor = floor_of(work.course)
    assert (faces(work)[0][1], work.course.start_direction, floor.antennas[0][1]) == (at, facing, facing)
    assert EDITOR.faults(work.course) == []


def test_a_board_turns_with_its_checkpoint():
    work = laid(board(2), Click("turn board"))
    assert (faces(work)[2], floor_of(work.course).checkpoints[1]) == (("2a", (13, 0), 1), (17, 8))
    assert laid(board(2), *[Click("turn board")] * 4).course == laid().course


def test_a_flipped_board_keeps_its_turn_and_its_checkpoint_leaves_what_is_printed_there():
    work = laid(board(2), Click("turn board"), Click("flip board"))
    assert (faces(work)[2], EDITOR.faults(work.course)) == (("2b", (13, 0), 1), [])
    assert floor_of(work.course).checkpoints[1] != (17, 8)


def test_a_board_is_dragged_by_whole_squares_and_moves_when_it_is_let_go():
    held = Grab(("laid", 2), (150, -50)), Drag(("laid", 2), (152, -78))
    assert (laid(*held).course, laid(*held).dragged_by) == (laid().course, (0, 3))
    assert faces(laid(*held, Release(("laid", 2), (152, -78))))[2] == ("2a", (13, 3), 0)


def test_removing_a_board_leaves_no_gap_in_letters_or_checkpoints():
    course = laid(board(1), Click("remove board")).course
    assert (list(course.boards()), course.rows[5][21].checkpoint) == ([0, 1], 1)


@pytest.mark.parametrize(
    ("gestures", "reason"),
    [
        ([board(2), Key("left")], "in the way"),
        ([board(2), *[Key("right")] * 38], "at most 60"),
        ([board(0), Click(("face", "3a"))], "cannot change places"),
        ([Click(("face", "3a"))], "First click"),
        ([each for number in (2, 1, 0) for each in (board(number), Click("remove board"))], "at least one"),
    ],
)
def test_what_cannot_be_done_is_refused_with_the_reason(gestures, reason):
    with pytest.raises(BadInput, match=reason):
        laid(*gestures)


@pytest.mark.parametrize("seed", range(3))
def test_whatever_is_laid_out_is_saved_whole(seed):
    random, work, text = Random(seed), laid(), TWO_BOARDS
    for _gesture in range(40):
        clicks = [each for each in gestures_on(EDITOR.page(work)) if isinstance(each, Click | Key)]
        with suppress(BadInput):
            work = EDITOR.react(work, random.choice(clicks)) or work
        text = EDITOR.text(work.course, text)
        assert COURSES.read(Source(text, "c.toml")).value == work.course
    assert work.course != laid().course
