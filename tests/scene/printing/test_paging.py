from collections import Counter
from dataclasses import replace
from itertools import combinations

import pytest
import shapely
from hypothesis import given, settings
from hypothesis import strategies as st

from auriga.core.errors import BadInput
from auriga.scene import draw
from auriga.scene.display import Piece
from auriga.scene.printing.paging import MARGIN, pages, room_on
from auriga.scene.printing.parts import FLAP
from auriga.scene.printing.tiling import tiled
from auriga.scene.shapes import Bounds, Figure, Text

A4 = (210, 297)


def plank(width, height, copies=1):
    bounds = Bounds(7, -3, 7 + width, height - 3)
    return Piece("plank", Figure([draw.box(bounds, "#ff0000")]), (bounds.corners,), copies)


def windows(sheet):
    return [shapely.Polygon(map(placed.point, window)) for placed, window in sheet.patches if window]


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
    parts = [shapely.Polygon(window) for sheet in sheets for _placed, window in sheet.patches if window]
    assert len(parts) == 4
    assert shapely.union_all(parts).contains(shapely.box(*piece.bounds))
    for one, other in combinations(parts, 2):
        shared = Bounds(*one.intersection(other).bounds)
        assert min(shared.width, shared.height) >= FLAP
    marks = [text for sheet in sheets for placed, _window in sheet.patches[:-1] for text in texts(placed.figure)]
    assert Counter(filter(str.isdigit, marks)) == dict.fromkeys("1234", 2)
    assert sorted(text for text in marks if "plank" in text) == [f"plank · {n}/4" for n in (1, 2, 3, 4)]


def test_a_piece_is_cut_at_as_few_of_its_own_joints_as_will_do():
    piece = replace(plank(600, 20), joints=tuple(((7 + x, -3), (7 + x, 17)) for x in range(60, 600, 60)))
    parts = [shapely.Polygon(window) for sheet in pages([piece], A4, "set") for _at, window in sheet.patches if window]
    assert sorted(part.bounds[0] - 7 for part in parts) == pytest.approx([0, 240, 480], abs=0.6)


def test_a_board_is_cut_between_its_squares():
    sheets = pages([replace(plank(700, 400), pitch=25)], A4, "set")
    corners = [shapely.Polygon(window).bounds for sheet in sheets for _placed, window in sheet.patches if window]
    starts = {round(left + 0.55) for left, *_rest in corners} - {7}
    assert starts
    assert all(start % 25 == 0 for start in starts)


def test_each_part_bears_its_label_itself():
    piece = plank(600, 20)
    for tile in tiled([piece], room_on(A4)):
        (_art, window), (marks, _none) = tile.patches
        (label,) = (shape for shape in marks.figure.shapes if isinstance(shape, Text) and "plank" in shape.text)
        assert piece.bounds.holds(label.at)
        assert shapely.Polygon(window).contains(shapely.Point(label.at))


def test_bent_pieces_lie_in_one_another_and_do_not_touch():
    bow = (*draw.arc((0, 0), 150, 45, 135), *draw.arc((0, 0), 130, 135, 45))
    (sheet,) = pages([Piece("bow", Figure([]), (bow,), copies=5)], A4, "set")
    assert len(windows(sheet)) == 5
    assert not any(one.intersects(other) for one, other in combinations(windows(sheet), 2))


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


@pytest.mark.parametrize("section", [500, 1000, 1270])
def test_sections_that_are_longer_than_a_page_come_in_parts_that_fit_and_are_in_order(section):
    joints = tuple(((7 + n * section, -3), (7 + n * section, 17)) for n in (1, 2))
    room = Bounds(0, 0, 190, 265)
    tiles = tiled([replace(plank(3 * section, 20), joints=joints)], room)
    assert max(tile.bounds.width for tile in tiles) <= room.height
    starts = [min(x for x, _y in tile.patches[0].window) for tile in tiles]
    assert starts == sorted(starts)
