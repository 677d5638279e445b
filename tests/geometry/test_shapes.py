import math
from random import Random

import pytest
import shapely

from auriga.geometry import shapes
from auriga.geometry.path import Move, Path
from auriga.geometry.pose import Pose
from tests.geometry.tables import OVAL, ROUND, SIZE, STANDARD, URMS, any_move, near


@pytest.mark.parametrize("size", URMS.sizes)
@pytest.mark.parametrize(("kind", "length"), [("straight", 60), ("curve", 70 * math.pi / 2)])
def test_a_template_is_its_equal_sections(kind, length, size):
    whole, sections = shapes.template(URMS, kind, size), shapes.sections(URMS, kind, size)
    assert [section.area for section in sections] == pytest.approx([length * 20] * size, rel=1e-3)
    assert whole.is_valid
    assert whole.symmetric_difference(shapely.union_all(sections)).area < 1e-6


def test_a_right_curve_mirrors_a_left_one():
    assert shapes.template(URMS, "curve", 2, "left").bounds == near((0, -10, 150, 140))
    assert shapes.template(URMS, "curve", 2, "right").bounds == near((0, -140, 150, 10))


def test_a_chariot_ends_with_its_tail_at_the_template_s_end():
    start, move = Pose(0, -200, 20), Move("curve", 3, "right", slide=12, tilt=-9)
    tail = Path.of(URMS, start, move).pose_at(1).point(-30)
    assert shapes.laid_sections(URMS, start, move)[-1].exterior.distance(shapely.Point(tail)) < 1e-9


def test_the_horses_are_in_front_and_the_zones_at_the_sides():
    assert shapes.part(SIZE, "horses").bounds == (-6, -15, 30, 15)
    assert shapes.part(SIZE, "car").bounds == (-30, -15, -6, 15)
    assert shapes.flank_zone(SIZE, "left").bounds == (-30, 15, 30, 45)


@pytest.mark.parametrize(("turned_over", "left", "right"), [(False, 15, 30), (True, 30, 15)])
def test_the_key_is_100_wide_inside_and_its_arms_lean_out(turned_over, left, right):
    key = shapes.key(URMS, turned_over=turned_over)
    assert key.is_valid
    assert key.bounds[0] == pytest.approx(-10)
    for corner in ((0, 50), (0, -50), Pose(0, 50, left).point(40), Pose(0, -50, -right).point(40)):
        assert min(math.dist(corner, point) for point in key.exterior.coords) < 1e-9


@pytest.mark.parametrize("arena", [STANDARD, ROUND], ids=lambda arena: arena.name)
def test_the_spina_is_two_half_discs_and_its_sections(arena):
    pieces, spina = shapes.spina_pieces(arena), arena.spina
    assert len(pieces) == len(spina.sections) + 2
    area = math.pi * spina.radius**2 + 2 * spina.radius * spina.length
    assert [sum(piece.area for piece in pieces), shapes.spina(arena).area] == pytest.approx([area] * 2, rel=1e-3)


@pytest.mark.parametrize(
    ("arena", "area"), [(STANDARD, 2000 * 800), (OVAL, 500 * 600 + math.pi * 300**2), (ROUND, math.pi * 450**2)]
)
def test_a_table_may_be_square_oval_or_round(arena, area):
    assert shapes.table(arena).area == pytest.approx(area, rel=1e-3)


def test_a_trail_covers_the_chariot_all_along_its_path():
    random = Random(9)
    for _case in range(10):
        path = Path.of(URMS, Pose(0, 0, 30), any_move(random))
        trail = shapes.trail(SIZE, path).buffer(1.5)
        assert all(trail.covers(shapes.chariot(SIZE, path.pose_at(step / 20))) for step in range(21))
