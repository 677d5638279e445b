import pytest
from hypothesis import given
from hypothesis import strategies as st

from auriga.core.errors import BadInput
from auriga.core.files.formats import Source
from auriga.games.karts.board.file import TRACKS
from auriga.games.karts.board.pieces import Cell
from auriga.games.karts.board.track import Track, is_closed
from auriga.games.karts.display.layout import TrackLayout
from auriga.games.karts.editor.editor import TrackEditor
from auriga.scene.gestures import Click, Drag, Drop, Grab

EDITOR = TrackEditor()


def edited(*gestures, track=None):
    work = EDITOR.start(track or TRACKS.load())
    for gesture in gestures:
        work = EDITOR.react(work, gesture)
        assert EDITOR.page(work).prompt
    return work


def laying(*names):
    return [Click(("lay", name)) for name in names]


def test_the_page_tells_when_the_loop_closes():
    steps = laying("left", "left", "oil", "left", "left")
    work = edited(*steps[:-1], track=EDITOR.blank())
    assert "open" in EDITOR.page(work).detail
    assert "K4.3" in EDITOR.faults(work.track)[0]
    work = edited(*steps, track=EDITOR.blank())
    assert (EDITOR.page(work).detail, EDITOR.faults(work.track)) == ("The loop is closed.", [])


def test_the_loop_is_closed_by_the_shortest_way():
    work = edited(*laying("oil", "right"), Click("close"), track=EDITOR.blank())
    assert " ".join(work.track.pieces) == "start oil right right straight straight right right"


def test_a_track_that_has_walled_itself_in_cannot_be_closed():
    work = edited(*laying("left", "left", "left"), track=EDITOR.blank())
    assert EDITOR.react(work, Click("close")) is None
    assert any("No free tiles" in button.why_not for button in EDITOR.page(work).controls[1].buttons)


@given(st.lists(st.sampled_from(["left", "right", "straight"]), max_size=12))
def test_closing_the_loop_adds_no_fault(names):
    before = EDITOR.start(Track("a", ("start", *names)))
    if after := EDITOR.react(before, Click("close")):
        assert is_closed(after.track)
        assert EDITOR.faults(after.track) == EDITOR.faults(before.track)[:-1]


def test_a_faulty_drawing_that_is_no_longer_laid_can_be_deleted():
    steps = [Click("draw"), Click(("brush", "#")), Click(("cell", Cell(9, 1, 1))), Click("done")]
    work = edited(*steps, Drop(("lay", "oil"), ("piece", 9)))
    assert EDITOR.faults(work.track)[0].startswith("The unused piece 'own_1'")
    (delete,) = EDITOR.page(work).side[-1].buttons
    assert EDITOR.faults(EDITOR.react(work, Click(delete.target)).track) == []


def test_pieces_are_inserted_replaced_and_removed():
    work = edited(Click(("piece", 1)), *laying("jump"), Drop(("lay", "rocks"), ("piece", 1)))
    assert work.track.pieces[:4] == ("start", "rocks", "jump", "left")
    assert edited(Click("remove"), Click(("piece", 1), secondary=True)).track.pieces == (
        "start", *TRACKS.load().pieces[2:-1],
    )  # fmt: skip


def test_the_grid_cannot_be_lost_but_a_track_without_one_can_be_mended():
    with pytest.raises(BadInput, match="stays"):
        edited(Click(("piece", 0)), Click("remove"))
    with pytest.raises(BadInput, match="stays"):
        edited(Drop(("lay", "oil"), ("piece", 0)))
    assert edited(Drop(("lay", "start"), ("piece", 0)), track=Track("a", ("oil",))).track.pieces == ("start",)


def test_drawing_on_a_piece_makes_one_of_the_tracks_own_which_saves():
    work = edited(
        Click("draw"), Click(("cell", Cell(9, 2, 1))),
        Click(("brush", "C")), Click(("cell", Cell(9, 4, 2))),
        Click(("brush", "#")), Click(("cell", Cell(9, 4, 5))),
    )  # fmt: skip
    (piece,) = work.track.drawings
    assert (work.track.pieces[9], " ".join(piece.drawing)) == ("own_1", "..... ..... CCCC# ..... ~.... .....")
    assert TRACKS.read(Source(EDITOR.text(work.track, ""), "a.toml")).checked() == work.track


@pytest.mark.parametrize(
    ("end", "drawing"),
    [
        ((6, 1), "~.... ~.... ~.... ~.... ~.... ~...."),
        ((2, 5), "..... ..... ..... ..... ..~~~ ~~~.."),
        ((9, 1), "~.... ~.... ~.... ~.... ~.... ~...."),
    ],
    ids=["along a lane", "at a slant", "off the piece"],
)
def test_a_fast_drag_paints_every_cell_that_it_crosses(end, drawing):
    start, (row, lane) = Cell(9, 1, 1), end
    x, y = TrackLayout(TRACKS.load()).centre(start)
    drag = Drag(("cell", start), (x + row - 1, y - lane + 1))
    work = edited(Click("draw"), Grab(("cell", start), (x, y)), drag)
    assert [" ".join(piece.drawing) for piece in work.track.drawings] == [drawing]
