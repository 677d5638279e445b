import pytest

from auriga.core.errors import BadInput
from auriga.core.files.formats import Source
from auriga.games.road.board.file import TILES, read
from auriga.games.road.editor.editor import TileEditor
from auriga.scene.gestures import Click, Drag, Grab, Key

EDITOR = TileEditor()


def after(*gestures):
    work = EDITOR.start(TILES.load())
    for gesture in gestures:
        work = EDITOR.react(work, gesture) or work
        assert EDITOR.page(work).prompt
    return work


def space(x, y):
    return "space", (x, y)


def test_a_drag_paints_every_space_that_it_crosses():
    drags = [Drag(space(0, 0), (0, 0), over) for over in (space(1, 0), None, ("face", 1), space(2, 0))]
    assert after(Click(("brush", "~")), Grab(space(0, 0), (0, 0)), *drags).face.lanes[0] == "~~~?==.."


def test_a_spot_keeps_its_ground_and_the_right_button_takes_it_away():
    spots = [Key("5"), Click(space(1, 0)), Click(space(2, 0))]
    assert after(*spots).face.lanes[0] == ".!??==.."
    assert after(*spots, *(Click(space(x, 0), secondary=True) for x in (1, 2, 4))).face.lanes[0] == "..=?.=.."


def test_only_start_faces_take_spots_by_the_number_of_players():
    assert after(Click(("face", 0)), Key("6"), Click(space(1, 0))).face.lanes[0][1] == "c"
    assert after(Click(("face", 0)), Key("6"), Click(("face", 2))).brush == "?"
    assert after(Key("6")).brush == "="


def test_a_dead_end_is_listed_and_is_saved_to_be_mended_later():
    tiles = after(Click("next"), Click("previous"), Key("4"), Click(space(3, 3))).tiles
    assert [fault[:36] for fault in EDITOR.faults(tiles)] == ["Dry Ford: space (3, 2) is a dead end"]
    reading = read(Source(EDITOR.text(tiles, ""), "mine.toml"))
    assert (reading.value, len(reading.problems)) == (tiles, 1)


def test_faces_are_added_and_removed_down_to_eight():
    work = after(Click("add"), Click("add"), Click("previous"), Click("remove"), Click("add"))
    assert [face.name for face in work.tiles.faces[10:]] == ["Face 10", "Face 11"]
    assert EDITOR.faults(work.tiles) == []
    with pytest.raises(BadInput, match="at least 8"):
        after(Click("remove"))
