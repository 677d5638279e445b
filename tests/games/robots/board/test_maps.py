"""The JSON maps of other programs."""

import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from auriga.core.bots import play_out
from auriga.core.errors import BadFile, BadInput
from auriga.core.files.formats import Source
from auriga.core.game import team_seats
from auriga.core.match import Match
from auriga.games.library import identify
from auriga.games.robots.board import text_file
from auriga.games.robots.board.file import COURSES
from auriga.games.robots.board.floor import Floor
from auriga.games.robots.board.signs import sign_of
from auriga.games.robots.box import BOX


def tile(kind, *sides, **more):
    return {"type": kind, **({"orientations": list(sides)} if sides else {}), **more}


CELLS = {
    (0, 0): [tile("StartPoint")],
    (0, 1): [tile("Antenna", "right")],
    (0, 2): [tile("StartPoint"), tile("Empty")],
    (1, 0): [tile("ConveyorBelt", "right", "left", speed=1)],
    (2, 0): [tile("ConveyorBelt", "bottom", "left", speed=1)],
    (2, 1): [tile("ConveyorBelt", "right", "top", speed=2)],
    (3, 1): [tile("Wall", "right"), tile("CheckPoint", count=1)],
    (1, 1): [tile("RestartPoint", "bottom")],
    (3, 0): [tile("Gear", "counterclockwise")],
    (4, 0): [tile("PushPanel", "bottom", registers=[2, 4])],
    (4, 1): [tile("EnergySpace", count=1)],
    (4, 2): [tile("Pit")],
}
DRAWING = ["S1 > v ccw Pv24", "A> Rv >> C1| e", "S2 . . . O"]


def grid(changes=None, layout="columns-first"):
    cells = CELLS | (changes or {})
    rows = [[cells.get((x, y), [None]) for x in range(5)] for y in range(3)]
    return rows if layout == "rows-first" else list(zip(*(rows[::-1] if layout == "y-flipped" else rows), strict=True))


def read(lines, layout=None, wrap=lambda lines: {"gameMap": lines}):
    return COURSES.read(Source(json.dumps(wrap(lines)), "m.json", layout))


def drawing(reading):
    return [" ".join(map(sign_of, row)) for row in reading.checked().rows]


@pytest.mark.parametrize("layout", ["columns-first", "rows-first", "y-flipped"])
def test_each_layout_by_its_flag(layout):
    assert drawing(read(grid(layout=layout), layout)) == DRAWING


@pytest.mark.parametrize("layout", ["columns-first", "rows-first"])
def test_the_belts_tell_the_layout(layout):
    reading = read(grid(layout=layout))
    assert (drawing(reading), reading.facts["layout"], reading.facts["antenna"]) == (DRAWING, layout, [0, 1])


@pytest.mark.parametrize("lines", [grid({(2, 0): [None]}), grid(layout="y-flipped")], ids=["no joints", "flipped"])
def test_an_ambiguous_layout_needs_the_flag(lines):
    reading = read(lines)
    assert "--layout" in reading.problems[0]
    assert (reading.value, reading.facts["width"], reading.facts["counts"]["pits"]) == (None, None, 1)


@pytest.mark.parametrize("wrap", [lambda g: g, lambda g: {"messageType": "GameStarted", "messageBody": {"gameMap": g}}])
def test_the_grid_is_found_wherever_it_is(tmp_path, wrap):
    (tmp_path / "m.json").write_text(json.dumps(wrap(grid())), "utf-16")
    found = identify(str(tmp_path / "m.json"), "robots")
    assert (found.format.kind, drawing(found.reading())) == ("course", DRAWING)


def test_spelling_variants():
    variants = {
        (3, 1): [tile("Checkpoint", number="1"), tile("wall", " Right ")],
        (4, 1): [tile("EnergySpaces", count="1", colour="red")],
        (1, 0): [tile("ConveyorBelt", "right", speed="1")],
        (1, 2): None,
        (2, 2): [],
    }
    assert drawing(read(grid(variants))) == DRAWING


@pytest.mark.parametrize(
    ("name", "sign"),
    [
        ("Energy", "e"),
        ("energy_space", "e"),
        ("ENERGY CUBE", "e"),
        ("Hole", "O"),
        ("Reboot-Token", "R^"),
        ("Floor", "."),
    ],
)
def test_a_tile_may_go_by_another_name(name, sign):
    assert drawing(read(grid({(2, 2): [tile(name, "top", count=1)]})))[2].split()[2] == sign


def test_one_register_0_makes_the_whole_map_count_from_0():
    reading = read(grid({(2, 2): [tile("PushPanel", "top", registers=[0, 2, 4])]}))
    assert drawing(reading) == ["S1 > v ccw Pv35", DRAWING[1], "S2 . P^135 . O"]
    assert "m.json: cell (2, 2): this map counts registers from 0; taking 1, 3, 5." in reading.warnings


def test_registers_0_and_5_in_one_map_are_refused():
    panels = {(2, 2): [tile("PushPanel", "top", registers=[0])], (3, 2): [tile("PushPanel", "top", registers=[5])]}
    assert read(grid(panels)).problems == [
        "m.json: cell (3, 2): this map has both register 0 and register 5; count from 1 to 5."
    ]


@pytest.mark.parametrize(
    ("fitting", "walls", "sign", "warning"),
    [
        (tile("PushPanel", "left", registers=[1]), ["left"], "|P>1", "PushPanel faces its own wall; turning it to"),
        (tile("Laser", "left", count=1), ["left"], "|L>", "Laser faces its own wall; turning it to face right."),
        (tile("PushPanel", "left", registers=[1]), ["left", "right"], "|P<1|", "it moves nobody"),
    ],
)
def test_what_faces_its_own_wall_is_turned_away_if_it_can_be(fitting, walls, sign, warning):
    reading = read(grid({(2, 2): [fitting, tile("Wall", *walls)]}))
    assert drawing(reading)[2].split()[2] == sign
    assert warning in " ".join(reading.warnings)


@pytest.mark.parametrize("other_token", [[None], CELLS[1, 1]], ids=["alone", "beside another"])
def test_a_token_on_the_start_board_gets_no_warning(other_token):
    cells = CELLS | {(0, 2): [tile("RestartPoint", "right")], (1, 1): other_token}
    named = {
        at: [each and each | {"isOnBoard": "5B" if at[0] else "Start A"} for each in cell] for at, cell in cells.items()
    }
    reading = read(grid(named))
    assert reading.checked().rows[2][0].board == 0
    assert [text for text in reading.warnings if "token" in text] == []


def test_the_2019_dialect():
    old = {
        (1, 0): [tile("Belt", "right", speed=1)],
        (2, 0): [tile("RotatingBelt", "right", "down", speed=1, isCrossing="false")],
        (2, 1): [tile("RotatingBelt", "down", "right", speed=2, isCrossing=True)],
        (3, 0): [tile("Gear", "left")],
        (1, 2): [tile("Laser", "right", count=1)],
        (2, 2): [tile("Laser", "right", count=1), tile("Wall", "right")],
    }
    assert drawing(read(grid(old, "y-flipped"))) == [*DRAWING[:2], "S2 . L<| - O"]


@pytest.mark.parametrize(
    ("far", "row", "warning"),
    [
        ([tile("Laser", "right", count=2)], ". |L>2 . . O", None),
        ([tile("Laser", "left", count=2), tile("Wall", "right")], ". |L>2 . .| O", "far end"),
    ],
)
def test_a_laser_marked_along_its_beam_or_at_both_ends_fires_once(far, row, warning):
    mark = tile("Laser", "right", count=2)
    reading = read(grid({(0, 2): [None], (1, 2): [mark, tile("Wall", "left")], (2, 2): [mark], (3, 2): far}))
    assert drawing(reading)[2] == row
    assert warning is None or warning in reading.warnings[0]


@pytest.mark.parametrize(
    ("at", "cell", "sign", "warning"),
    [
        ((0, 1), tile("Antenna"), "A>", "Antenna has no orientations; taking right."),
        ((1, 1), tile("RestartPoint"), "R>", "RestartPoint has no orientations; taking right."),
        ((3, 1), tile("CheckPoint"), "C1", "CheckPoint has no count; taking 1."),
        ((4, 0), tile("PushPanel", "left"), "P<12345", "PushPanel has no registers; taking 1, 2, 3, 4, 5."),
        ((3, 0), tile("Gear"), "cw", "Gear has no orientations; taking clockwise."),
        ((2, 2), tile("Laser", "left", count=1), ".", "this Laser has no wall behind it, so it does not fire."),
    ],
)
def test_what_is_missing_gets_a_stated_default(at, cell, sign, warning):
    reading = read(grid({at: [cell]}))
    assert drawing(reading)[at[1]].split()[at[0]] == sign
    assert f"m.json: cell {at}: {warning}" in reading.warnings


@pytest.mark.parametrize("layout", ["columns-first", "rows-first", "y-flipped"])
@pytest.mark.parametrize(
    ("cell", "problem"),
    [
        ([tile("A")], "type: 'A' is not known"),
        ([tile("Wall", "leftt")], "Did you mean 'left'?"),
        ([tile("CheckPoint", count=1)], "checkpoint 1 is repeated"),
        ([tile("Laser", "top", count=4)], "count: 4 is out of range"),
        ([tile("Gear", "left"), tile("Gear", "right")], "two Gear tiles"),
        ([7], "is not a tile"),
    ],
)
def test_a_fault_is_reported_with_its_cell(cell, problem, layout):
    reading = read(grid({(3, 2): cell}, layout), layout)
    assert [text.startswith("m.json: cell (3, 2): ") and problem in text for text in reading.problems] == [True]
    assert (reading.facts["width"], reading.facts["height"]) == (5, 3)


def test_a_faulty_tile_leaves_floor_in_the_2019_dialect():
    reading = read(grid({(1, 0): [tile("Belt", "right", speed=1)], (2, 2): [tile("Wall", "leftt")]}, "y-flipped"))
    assert (len(reading.problems), sign_of(reading.value.rows[2][2])) == (1, ".")


def test_uneven_lines():
    lines = grid()
    lines[3] = lines[3][:2]
    assert read(lines).problems == ["m.json: cell (3, 2): its line has 2 cells and others 3; make them even."]


@pytest.mark.parametrize("lines", [[], [[]], "x", [1], [[[None]] * 61]])
def test_what_is_no_grid_is_refused(lines):
    with pytest.raises(BadFile, match=r"m\.json"):
        read(lines)


def test_boards_come_from_their_names():
    named = {
        at: [each | {"isOnBoard": "5B" if at[0] else ("Start A", "StartA")[at[1] % 2]} for each in cell]
        for at, cell in CELLS.items()
    }
    assert [square.board for square in read(grid(named)).value.rows[1]] == [0, 1, 1, 1, 1]


@pytest.mark.parametrize("floor", [[], [tile("Empty", isOnBoard="5B")]])
def test_a_marker_that_names_the_course_makes_no_board(floor):
    named = {at: [each | {"isOnBoard": "5B" if at[0] else "Start A"} for each in cell] for at, cell in CELLS.items()}
    named[3, 1] = [tile("CheckPoint", count=1, isOnBoard="My race"), *floor]
    assert {square.board for _at, square in read(grid(named)).value.squares()} == {0, 1}


def two_boards(width):
    """In the 2019 dialect, which names no boards: a start board under the middle of the factory."""
    cells = {(x, y): [tile("Empty")] for x in range(width) for y in range(13) if y < 10 or 4 <= x < 14}
    cells |= {(4, 11): [tile("StartPoint")], (5, 12): [tile("Antenna", "up")], (19, 0): [tile("CheckPoint", count=1)]}
    cells |= {(0, 0): [tile("RestartPoint", "down")], (10, 5): [tile("RestartPoint", "right")]}
    return read([[cells.get((x, y), [None]) for y in reversed(range(13))] for x in range(width)]).checked()


def test_boards_with_no_names_are_told_by_their_shape():
    floor = Floor(two_boards(20))
    reboots = [floor.reboot_point(last, (4, 11)) for last in ((9, 5), (19, 9), (13, 10))]
    assert reboots == [((0, 0), "S"), ((10, 5), "E"), ((4, 11), "N")]


def test_a_shape_that_is_no_whole_boards_is_one_board_and_its_nearest_token_serves():
    course = two_boards(21)
    assert {square.board for _at, square in course.squares()} == {1}
    assert Floor(course).reboot_point((9, 5), (4, 11)) == ((10, 5), "E")


@pytest.mark.parametrize(
    ("changes", "warning"),
    [
        ({(1, 1): [None]}, "Robots reboot on their start squares."),
        ({(2, 2): [tile("RestartPoint", "top")]}, "Robots reboot on the nearest token."),
        ({(3, 1): [*CELLS[3, 1], tile("Gear", "clockwise")]}, "It stays where it is."),
    ],
)
def test_a_warning_says_how_the_race_goes(changes, warning):
    assert any(text.endswith(warning) for text in read(grid(changes)).warnings)


def test_a_map_that_bends_the_rules_is_raced_and_saved_as_a_course():
    on_belt = {(3, 1): [*CELLS[3, 1], tile("ConveyorBelt", "bottom", "left", speed=2)], (1, 1): [None]}
    course = read(grid(on_belt | {(3, 1): [tile("Wall", "right", "bottom"), *on_belt[3, 1][1:]]})).checked()
    match = play_out(Match(BOX.rules(course, team_seats(["bot"] * 2)), 1), [BOX.bots["bot"]] * 2)
    assert match.state.now.robots[match.outcome.winner].at == (3, 1)
    assert COURSES.read(Source(text_file.write(course), "m.toml")).checked() == course
    with pytest.raises(BadInput, match="2 start squares, too few for 3 seats"):
        BOX.rules(course, team_seats(["bot"] * 3))


_WORDS = st.sampled_from(["Laser", "RotatingBelt", "Belt", "Gear", "PushPanel", "Antenna", "CheckPoint", "up", "left"])
_VALUES = st.recursive(
    st.none() | st.booleans() | st.integers(-1, 6) | _WORDS | st.text(max_size=3), st.lists, max_leaves=4
)
_KEYS = st.sampled_from(["orientations", "count", "speed", "registers", "isOnBoard", "isCrossing"])
_TILES = st.builds(lambda kind, more: more | {"type": kind}, _WORDS, st.dictionaries(_KEYS, _VALUES, max_size=3))


@given(
    st.lists(st.lists(st.lists(_TILES, max_size=2) | _VALUES, max_size=3), max_size=3),
    st.sampled_from([None, "rows-first"]),
)
def test_any_grid_reads_or_is_refused_cleanly(lines, layout):
    try:
        reading = read(lines, layout)
    except BadInput:
        return
    assert reading.value is not None or reading.problems
