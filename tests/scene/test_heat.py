import numpy as np
import pytest
import shapely

from auriga.scene.heat import BANDS, Heat
from auriga.scene.shapes import Bounds

BOARD = Bounds(-1000, -400, 1000, 400)


def band_at(heat, point):
    colours = [colour for _share, colour in BANDS]
    bands = [b for b in heat.figure().shapes if shapely.Polygon(b.points, b.holes).contains(shapely.Point(point))]
    assert len(bands) <= 1
    return colours.index(bands[0].fill) if bands else None


def test_the_map_is_hottest_where_most_points_fell_and_clear_where_none_did():
    heat = Heat(BOARD)
    heat.add([(600, 200)] * 90 + [(-500, -100)] * 12)
    assert [band_at(heat, at) for at in ((600, 200), (-500, -100), (600, -200), (0, 0))] == [5, 1, None, None]


def test_a_ring_of_points_leaves_its_middle_clear():
    heat, turns = Heat(BOARD), np.linspace(0, 2 * np.pi, 2000)
    heat.add(300 * np.column_stack([np.cos(turns), np.sin(turns)]))
    assert (band_at(heat, (0, 300)), band_at(heat, (0, 0))) == (5, None)


@pytest.mark.parametrize("points", [[], [(5000, 0)], [(float("nan"), 0)]])
def test_no_points_on_the_board_give_no_map(points):
    heat = Heat(BOARD)
    heat.add(points)
    assert (heat.count, heat.figure().shapes) == (0, ())


def test_one_point_in_the_corner_shows_but_does_not_glow():
    heat = Heat(BOARD)
    heat.add([(-1000, -400)])
    assert band_at(heat, (-995, -395)) == 1


def test_a_fall_just_off_the_board_counts_at_its_edge():
    heat, at_the_edge = Heat(Bounds(0, 0, 12, 12)), Heat(Bounds(0, 0, 12, 12))
    heat.add([(12.5, 6), (15, 6)])
    at_the_edge.add([(11.99, 6)])
    assert heat.count == 1
    assert heat.figure().shapes == at_the_edge.figure().shapes
