"""The editor on a plain stadium."""

from random import Random

import msgspec
import pytest

from auriga.core.errors import BadInput
from auriga.core.files.formats import Source
from auriga.games.chariots.board.design import read_design
from auriga.geometry.arena.file import ARENA_FORMAT
from auriga.geometry.arena.model import Arena, Spina, Table
from auriga.scene.gestures import Click, Drag, Grab, Release
from auriga.scene.page import Label
from tests.games.chariots.editor.hands import EDITOR, START, after, wandering


def handle_at(work, setting, side):
    return next(area.centre for area in EDITOR.page(work).scene.areas if area.target == ("handle", setting, side))


def dragged(setting, side, by, work=START):
    """Taken a little off its middle, as a hand does."""
    (x, y), target = handle_at(work, setting, side), ("handle", setting, side)
    to = (x + 7 + by[0], y - 9 + by[1])
    return after(Grab(target, (x + 7, y - 9)), Drag(target, to), Release(target, to), work=work)


@pytest.mark.parametrize(
    ("setting", "side", "by", "table", "spina"),
    [
        ("length", 1, (100, 0), Table(2200, 800), None),
        ("length", -1, (100, 0), Table(1800, 800), None),
        ("width", -1, (0, -50), Table(2000, 900), None),
        ("corner", 1, (-58.6, -58.6), Table(2000, 800, 200), None),
        ("radius", 1, (0, 23), None, Spina(73, (300,) * 4)),
        ("section", 1, (-50, 0), None, Spina(50, (300, 300, 300, 200))),
    ],
)
def test_a_handle_follows_the_pointer(setting, side, by, table, spina):
    work = dragged(setting, side, by)
    assert (work.arena.table, work.arena.spina) == (table or START.arena.table, spina or START.arena.spina)
    if setting != "width":
        x, y = handle_at(START, setting, side)
        assert handle_at(work, setting, side) == pytest.approx((x + by[0], y + by[1]), abs=0.1)


def test_the_view_holds_still_during_a_drag_and_fits_afterwards():
    target, bounds = ("handle", "length", 1), EDITOR.page(START).scene.bounds
    held = after(Grab(target, (1000, 0)), Drag(target, (1100, 0)), Drag(target, (1500, 0)))
    assert EDITOR.page(held).scene.bounds == bounds
    assert EDITOR.page(after(Release(target, (1500, 0)), work=held)).scene.bounds.right > 1500


def test_corners_are_never_rounder_than_an_oval():
    oval = dragged("corner", 1, (-900, -380))
    assert oval.arena.table.corner_radius == 400
    assert after(Click(("width", -1)), work=oval).arena.table == Table(2000, 750, 375)


def test_sections_are_added_sized_and_removed_where_they_are_chosen():
    work = after(Click(("piece", 0)), Click(("section", -1)), Click("add"), Click("next"), Click("remove"))
    assert work.arena.spina.sections == (275, 275, 300, 300)
    bare = after(*[Click("remove")] * 4)
    with pytest.raises(BadInput, match="no sections"):
        EDITOR.react(bare, Click("remove"))
    assert after(Click("add"), work=bare).arena.spina.sections == (300,)


def test_the_checks_are_live():
    def labels(work):
        return " ".join(block.text for block in EDITOR.page(work).side if isinstance(block, Label))

    assert "350 mm: 11 chariots" in labels(START)
    assert "200 mm: 6 chariots" in labels(after(Click("add")))
    assert EDITOR.faults(START.arena) == []
    fault, remedy, _another = EDITOR.faults(after(*[Click("add")] * 2).arena)
    assert "narrowest gap is 50 mm" in fault
    assert "add up to 1780 mm" in remedy


@pytest.mark.parametrize(
    ("table", "spina", "caption"),
    [
        (Table(2000, 800, 500), Spina(50, ()), "Corner radius"),
        (Table(2000, 800), Spina(400, ()), "Spina radius"),
        (Table(2000, 800), Spina(50, (2000,)), "Section length"),
    ],
)
def test_a_fault_names_the_size_on_the_screen_and_not_its_key_in_the_file(table, spina, caption):
    assert EDITOR.faults(Arena("a", 3, table, spina))[0].startswith(f"{caption}: ")


@pytest.mark.parametrize("name", ["standard", "angulus", "ruinae"])
def test_any_gestures_leave_an_arena_that_a_file_can_hold(name):
    for work in wandering(EDITOR.start(ARENA_FORMAT.load(name)), Random(0), 30):
        EDITOR.faults(work.arena)
        assert msgspec.json.decode(msgspec.json.encode(work.arena), type=Arena) == work.arena
        assert read_design(Source(EDITOR.text(work.arena, ""), "")).value == work.arena


@pytest.mark.window
def test_in_the_window_an_arena_is_changed_undone_saved_tested_and_raced(player, tmp_path):
    path = tmp_path / "mine.toml"
    path.write_text(
        "# Mine\nlaps = 1\n[table]\nlength = 1400\nwidth = 700\n[spina]\nradius = 40\nsections = [350, 350]"
    )
    player.edit(str(path))
    player.drag(("handle", "length", 1), [600, 0])
    player.key("a")
    assert player.reads("It would work")
    player.key("ctrl+z", "ctrl+s")
    saved = ARENA_FORMAT.load(path)
    assert (saved.table.length, saved.spina.sections) == (pytest.approx(1200, abs=10), (350, 350))
    assert path.read_text().startswith("# Mine")
    player.click("Test")
    player.wait_until(lambda: player.reads("Racing… 1") or player.reads("Racing… 2"))
    player.click("Race")
    assert player.wait_for_turn()
    assert player.turn.view.race.round == 1
