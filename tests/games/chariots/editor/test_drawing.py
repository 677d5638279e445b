"""The editor on arenas of any shape."""

import pytest

from auriga.core.bots import ask
from auriga.core.errors import BadInput
from auriga.core.files.folders import boards_folder
from auriga.games.chariots.board.design import DESIGN_FORMAT
from auriga.games.chariots.box import BOX
from auriga.games.chariots.editor.work import LINE, SPINA, TABLE, Part
from auriga.geometry import shapes
from auriga.geometry.arena.file import ARENA_FORMAT
from auriga.geometry.arena.line import finish_line
from auriga.geometry.arena.model import Obstacle, Spina
from auriga.scene.gestures import Click, Drag, Grab, Key
from auriga.scene.shapes import Placed
from bench.arenas import wavy
from tests.games.chariots.editor.hands import EDITOR, START, after, dragging, drawing, typing

CORNERS = [(-1000, -600), (1000, -600), (1000, 100), (-300, 100), (-300, 700), (-1000, 700)]
BLANK = EDITOR.start(EDITOR.blank())
ELL = after(*drawing("table", *CORNERS, CORNERS[0]), Click("fit"), Click(None), work=BLANK)


def corner(number):
    return "part", TABLE._replace(corner=number)


def moving(target, by, work):
    x, y = next(area.centre for area in EDITOR.page(work).scene.areas if area.target == target)
    return after(*dragging(target, (x, y), (x + by[0], y + by[1])), work=work)


def rings(work):
    return [
        shape.at for shape in EDITOR.page(work).scene.shapes if isinstance(shape, Placed) and shape.scale == work.unit
    ]


def once_checked(work):
    started = EDITOR.tick(work, 0.3)
    assert started.hold.checked == work.hold.checked
    started.hold.checking.result()
    return EDITOR.tick(started, 0)


def test_a_table_is_drawn_corner_by_corner_on_the_grid_and_a_spina_fitted_to_it():
    shaky = [(x + 11, y - 8) for x, y in CORNERS]
    work = after(*drawing("table", *shaky[:2], (0, 0)), Click("back"), work=BLANK)
    work = after(*(Click(None, point) for point in shaky[2:]), Click("finish"), work=work)
    assert [each[:2] for each in work.arena.table.outline] == CORNERS
    assert "no spina yet" in EDITOR.faults(work.arena)[0]
    assert EDITOR.faults(after(Click("fit"), work=work).arena) == []


def test_a_corner_is_added_dragged_rounded_and_deleted():
    work = moving(("add", TABLE._replace(corner=0)), (0, -140), ELL)
    assert work.arena.table.outline[1] == (0, -750, 0)
    work = after(*typing("rounding", "12 cm"), Key("left"), work=work)
    assert work.arena.table.outline[1] == (-50, -750, 120)
    assert after(Click(corner(1), secondary=True), work=work).arena.table == ELL.arena.table


def test_a_rounding_follows_its_handle_and_shrinks_when_its_side_does():
    work = moving(("handle", "rounding", 1), (-900, 900), after(Click(corner(1)), work=ELL))
    assert work.arena.table.outline[1] == (1000, -600, 700)
    assert moving(corner(2), (0, -200), work).arena.table.outline[1] == (1000, -600, 500)


def test_a_triangle_keeps_its_corners():
    work = after(*drawing("table", *CORNERS[:3]), Click("finish"), Click(corner(0)), work=BLANK)
    with pytest.raises(BadInput, match="three corners"):
        EDITOR.react(work, Click("delete"))


@pytest.mark.parametrize(("text", "length"), [("2150", 2150), ("2,2 m", 2200), ("6 ft", 1828.8)])
def test_a_size_is_typed_in_any_unit(text, length):
    assert after(*typing("length", text)).arena.table.length == pytest.approx(length)


@pytest.mark.parametrize("text", ["long", "-5", "nan", "900 m"])
def test_a_size_that_makes_no_sense_is_refused(text):
    with pytest.raises(BadInput):
        after(*typing("length", text))


def test_the_spina_is_moved_turned_and_tapered():
    work = after(*dragging(("piece", 1), (-100, 0), (-60, 50)), *typing("angle", "-3"), *typing("far", "80"))
    assert work.arena.spina == Spina(50, (300,) * 4, (40, 50), -3, 80)
    chosen = after(Click(("part", SPINA)))
    assert after(*dragging(("turn", SPINA), (-700, 0), (-700, -123.4)), work=chosen).arena.spina.angle == 10


@pytest.mark.parametrize("far", ["50", "90"])
def test_a_spina_of_sections_keeps_its_walls_when_it_is_given_corners(far):
    work = after(Click(("part", SPINA)), *typing("far", far), *typing("angle", "7"))
    outlined = after(Click("corners"), work=work).arena
    assert len(outlined.spina.outline) == 4
    assert shapes.spina(outlined).hausdorff_distance(shapes.spina(work.arena)) < 0.2


def test_obstacles_are_placed_copied_and_deleted():
    ruin = [(200, 200), (300, 200), (250, 300)]
    work = after(*drawing("column", (-400, 250)), *typing("column", "25"), *drawing("ruin", *ruin), Click("finish"))
    assert work.arena.obstacles == (Obstacle((-400, 250), 25), Obstacle(outline=tuple((*at, 0) for at in ruin)))
    work = after(Click("copy"), Click(("part", Part("obstacle", 0))), Click("delete"), work=work)
    assert [len(each.outline) for each in work.arena.obstacles] == [3, 3]


def test_the_line_spans_the_lane_wherever_it_is_put_and_when_the_table_grows():
    work = after(*drawing("line", (300, 200)))
    assert work.arena.start.line == ((300, 50), (300, 400))
    assert after(*typing("width", "1 m"), work=after(Click(None), work=work)).arena.start.line == (
        (300, 50),
        (300, 500),
    )
    with pytest.raises(BadInput, match="No line crosses"):
        after(*drawing("line", (0, 900)))


def test_gates_head_along_the_lane_and_change_sides_with_the_direction():
    work = after(*drawing("gate", (-100, -150), (-100, -250)), Click("finish"))
    assert [(*place.centre, place.heading) for place in work.arena.start.places] == [(-100, -150, 0), (-100, -250, 0)]
    arena = after(Click("direction"), work=work).arena
    assert (arena.direction, EDITOR.faults(arena), finish_line(arena).ends[0][0]) == ("clockwise", [], 0)
    assert [(place.x, place.heading) for place in arena.start.places] == [(100, 180)] * 2
    assert after(Click(("tab", LINE)), Click("usual grid"), work=work).arena == START.arena


def test_a_fault_is_marked_during_the_drag_that_makes_it_and_escape_gives_the_drag_up():
    held = after(Grab(corner(2), (1000, 100)), Drag(corner(2), (-300, -900)), work=ELL)
    assert EDITOR.faults_in_drag(held) == []
    held = once_checked(held)
    assert "The table: " in EDITOR.faults_in_drag(held)[0]
    assert "crosses itself near (-300, -600)" in EDITOR.faults_in_drag(held)[0]
    assert (-300, -600) in rings(held)
    assert after(Key("escape"), work=held).arena == ELL.arena


def test_an_arena_of_thousands_of_corners_is_checked_during_a_drag_too():
    work = EDITOR.start(wavy(2000))
    held = once_checked(after(Grab(corner(0), (1520, 0)), Drag(corner(0), (900, 0)), work=work))
    assert "pinches shut" in EDITOR.faults_in_drag(held)[0]
    assert EDITOR.tick(held, 0.3) is None


def test_the_line_follows_a_wall_that_is_dragged_and_is_no_fault_meanwhile():
    work = EDITOR.start(ARENA_FORMAT.load("standard-ii"))
    edge, width = work.arena.table.width / 2, ("handle", "width", -1)
    held = once_checked(after(Grab(width, (0, -edge)), Drag(width, (0, -edge - 100)), work=work))
    assert (EDITOR.faults_in_drag(held), held.hold.checked.line[1][1]) == ([], -edge - 100)


def test_saving_keeps_the_rest_of_a_design(tmp_path):
    text = (
        'players = 2\n[table]\nlength = "2 m"  # mine\nwidth = 900\n[spina]\nradius = 40\nsections = [700]\n'
        "[rules]\nwhip_wear = 2\n[chariot]\nlength = 80\nwidth = 40\n"
    )
    (path := tmp_path / "den.toml").write_text(text)
    before = DESIGN_FORMAT.load(path)
    work = after(
        *typing("width", "1 m"), *drawing("column", (0, 300)), Click(None), Click("corners"), work=EDITOR.start(before)
    )
    for original in (text, ""):
        path.write_text(EDITOR.text(work.arena, original))
        saved = DESIGN_FORMAT.load(path)
        assert (saved.players, saved.rules, saved.templates) == (2, before.rules, before.templates)
        assert (len(saved.table.outline), len(saved.obstacles)) == (4, 1)


@pytest.mark.window
def test_in_the_window_an_l_shaped_arena_is_drawn_saved_and_raced_on(player):
    player.edit("standard")
    player.click("New")
    player.click("Table")
    player.settle()
    for point in (*CORNERS, CORNERS[0]):
        player.click(list(point))
    player.settle()
    player.key("f")
    player.click(corner(1))
    player.click(("type", "rounding"))
    player.type("20 cm")
    player.key("enter", "escape", "w", "ctrl+s")
    saved = DESIGN_FORMAT.load(path := boards_folder("chariots") / "untitled.toml")
    assert saved.table.outline == tuple((*at, 200 * (at == CORNERS[1])) for at in CORNERS)
    assert (saved.direction, bool(saved.spina.outline)) == ("clockwise", True)

    editor = player.screen
    player.click("Race")
    assert player.wait_for_turn()
    match = player.match
    assert match.game.board == saved
    while match.state.round < 3:
        player.screen.play(player.turn, ask(BOX.bots["easy"], match, 0))
        assert player.wait_for_turn()
    player.key("f10")
    assert player.screen is editor
    player.key("f10")
    assert player.screen.lineup.path == path
