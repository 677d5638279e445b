from collections import Counter
from itertools import combinations

import pytest
import shapely
from hypothesis import given, settings
from hypothesis import strategies as st

from auriga.core.errors import BadInput
from auriga.scene import draw
from auriga.scene.display import Piece
from auriga.scene.printing.paging import MARGIN, pages
from auriga.scene.printing.tiling import FLAP
from auriga.scene.shapes import Bounds, Figure, Text

A4 = (210, 297)


def plank(width, height, copies=1):
    bounds = Bounds(7, -3, 7 + width, height - 3)
    return Piece("plank", Figure([draw.box(bounds, "#ff0000")]), (bounds.corners,), copies)


def windows(sheet):
    return [shapely.Polygon(map(placed.point, window.corners)) for placed, window in sheet.patches if window]


def texts(figure):
    for shape in figure.shapes:
        if isinstance(shape, Text):
            yield shape.text
        elif hasattr(shape, "figure"):
            yield from texts(shape.figure)


@settings(max_examples=25)
@given(st.lists(st.builds(plank, st.floats(5, 700), st.floats(5, 500), st.integers(1, 3)), min_size=1, max_size=5))
def test_every_piece_is_inside_the_margins_at_true_scale_and_none_overlaps(pieces):
    sheets = pages(pieces, A4, "set")
    room = shapely.box(MARGIN, MARGIN + 10, A4[0] - MARGIN, A4[1] - MARGIN).buffer(0.3)
    for sheet in sheets:
        assert all(placed.scale == 1 for placed, _window in sheet.patches)
        assert all(room.contains(window) for window in windows(sheet))
        assert not any(one.intersects(other) for one, other in combinations(windows(sheet), 2))
    printed = sum(window.area for sheet in sheets for window in windows(sheet))
    assert printed > sum(piece.bounds.width * piece.bounds.height * piece.copies for piece in pieces)


def test_tiles_cover_a_large_piece_with_flaps_and_each_joint_is_numbered_on_two_of_them():
    piece = plank(500, 330)
    sheets = pages([piece], A4, "set")
    parts = [shapely.box(*window) for sheet in sheets for _placed, window in sheet.patches if window]
    assert len(parts) == 4
    assert shapely.union_all(parts).contains(shapely.box(*piece.bounds))
    for one, other in combinations(parts, 2):
        shared = Bounds(*one.intersection(other).bounds)
        assert min(shared.width, shared.height) >= FLAP
    marks = [text for sheet in sheets for placed, _window in sheet.patches[:-1] for text in texts(placed.figure)]
    assert Counter(filter(str.isdigit, marks)) == dict.fromkeys("1234", 2)
    assert [text for text in marks if "plank" in text] == [f"plank · {n}/4" for n in (1, 2, 3, 4)]


def test_a_piece_that_fits_across_the_page_has_no_joint():
    (sheet,) = pages([plank(300, 20)], A4, "set")
    assert len(windows(sheet)) == 1


def test_cards_go_eight_to_a_page():
    assert [len(windows(sheet)) for sheet in pages([plank(63, 88, copies=20)], A4, "set")] == [8, 8, 4]


@pytest.mark.parametrize("piece", [plank(50_000, 50_000), plank(500, 330, copies=251)])
def test_a_set_that_would_take_a_ream_is_refused(piece):
    with pytest.raises(BadInput, match="more than 1000 parts"):
        pages([piece], A4, "set")


def test_small_pieces_go_back_to_an_earlier_page_only_if_that_saves_one():
    half, whole = plank(180, 120), plank(180, 255)
    assert [len(windows(sheet)) for sheet in pages([half, whole, whole, whole, half], A4, "set")] == [2, 1, 1, 1]
    sheets = pages([half, whole, whole, whole, half, half], A4, "set")
    assert [len(windows(sheet)) for sheet in sheets] == [1, 1, 1, 1, 2]
