import pytest

from auriga.core.bots import play_out
from auriga.core.errors import BadInput
from auriga.core.files.formats import Source
from auriga.core.game import team_seats
from auriga.core.match import Match
from auriga.core.values import replace
from auriga.games.road.board.file import TILES, read
from auriga.games.road.box import BOX
from auriga.games.road.display import grid
from auriga.games.road.editor.editor import TileEditor
from auriga.games.road.game import Road
from auriga.scene.gestures import Click, Drag, Grab, Key
from auriga.scene.page import Entry

EDITOR = TileEditor()


def after(*gestures):
    work = EDITOR.start(TILES.load())
    for gesture in gestures:
        work = EDITOR.react(work, gesture) or work
        assert EDITOR.page(work).prompt
    return work


def space(x, y):
    return "space", (x, y)


def dragged(*points):
    """Lanes after a drag with mud, of which the window reported only these points."""
    first, *others = points
    moves = [Drag(space(*first), grid.centre(point)) for point in others]
    return after(Click(("brush", "~")), Grab(space(*first), grid.centre(first)), *moves).face.lanes


def test_a_fast_drag_paints_every_space_that_it_crosses():
    untouched = after().face.lanes
    assert dragged((0, 0), (6, 0)) == ("~~~~~~~.", *untouched[1:])
    assert dragged((5, 0), (30, 0)) == ("..=?=~~~", *untouched[1:])
    assert [lane[y // 2] for y, lane in enumerate(dragged((0, 0), (2, 5)))] == ["~"] * 6


def test_a_face_is_renamed_letter_by_letter():
    def typed(*texts):
        work = after(*(Click(("name", text)) for text in texts))
        [entry] = [block for block in EDITOR.page(work).side if isinstance(block, Entry)]
        return entry.text, work.face.name

    assert typed() == ("Dry Ford", "Dry Ford")
    assert typed("Dry ") == ("Dry ", "Dry")
    assert typed("") == ("", "Face 1")
    work = after(Click(("name", 'Vado "añejo"')), Click("next"))
    assert work.typed_name is None
    assert read(Source(EDITOR.text(work.tiles, TILES.path(None).read_text("utf-8")), "")).checked() == work.tiles


def test_a_blank_set_can_be_saved_and_raced_on():
    tiles = replace(EDITOR.blank(), name="mine")
    assert read(Source(EDITOR.text(tiles, ""), "")).checked() == tiles
    assert play_out(Match(Road(tiles, team_seats(["bot"] * 2)), 0), [BOX.bots["bot"]] * 2).outcome.winner is not None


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
