from random import Random

import numpy as np
import pytest
import shapely
from shapely import affinity

from auriga.geometry.arena.floor import ring_polygon
from auriga.geometry.arena.outline_checks import outline_faults
from auriga.geometry.arena.recognising import obstacle_like, spina_like, table_like
from auriga.geometry.arena.tracing import traced, with_fitting_roundings
from auriga.geometry.arena.walls import Wall

TOLERANCE = 0.25


def stray(polygon, outline):
    assert outline_faults("outline", outline) == []
    one, other = polygon.exterior, ring_polygon(Wall.outlined("edge", outline)).exterior
    points = [shapely.points(shapely.get_coordinates(ring.segmentize(10))) for ring in (one, other)]
    return max(shapely.distance(points[0], other).max(), shapely.distance(points[1], one).max())


def blob(random):
    """Straights, arcs, smooth curves and sharp corners, either way."""
    parts = [shapely.box(-500, -300, 500, 300)]
    for _part in range(random.randint(1, 5)):
        disc = shapely.Point(random.uniform(-500, 500), random.uniform(-300, 300)).buffer(random.uniform(50, 400), 64)
        part = random.choice([disc, disc.envelope, affinity.scale(disc, 1, random.uniform(0.3, 1))])
        parts.append(affinity.rotate(part, random.uniform(0, 180)))
    radius = random.choice([0, 0, 20, 90])
    return shapely.Polygon(shapely.union_all(parts).buffer(radius, 48).buffer(-radius / 2, 48).exterior)


@pytest.mark.parametrize("seed", range(20))
def test_an_outline_keeps_to_its_polygon_with_few_corners(seed):
    polygon = blob(Random(seed))
    outline = traced(polygon, TOLERANCE)
    assert stray(polygon, outline) < TOLERANCE * 1.2
    assert len(outline) < 80


@pytest.mark.parametrize("angle", [0, 17, 45])
def test_an_outline_that_was_flattened_comes_back(angle):
    given = ((0, 0, 200), (2000, 0, 450), (2000, 900, 450), (900, 900, 60), (900, 1800, 0), (0, 1800, 0))
    polygon = affinity.rotate(ring_polygon(Wall.outlined("edge", given)), angle)
    assert sorted(round(radius) for _x, _y, radius in traced(polygon, TOLERANCE) if radius < 400) == [0, 0, 60, 200]
    assert len(traced(polygon, TOLERANCE)) == 6


def test_a_polygon_keeps_its_corners_sharp():
    turns = np.linspace(0, 2 * np.pi, 24, endpoint=False)
    outline = traced(shapely.Polygon(np.column_stack([np.cos(turns), np.sin(turns)]) * 600), TOLERANCE)
    assert [radius for _x, _y, radius in outline] == [0] * 24


def test_a_circle_of_thousands_of_rounded_points_is_still_a_circle():
    points = shapely.get_coordinates(shapely.Point(0, 0).buffer(600, 1500)).round(2)
    table = table_like(shapely.Polygon(points), TOLERANCE)
    assert (table.length, table.width, table.corner_radius, table.outline) == (1200, 1200, 600, ())


def test_usual_shapes_are_given_by_their_sizes():
    slanted = affinity.rotate(shapely.LineString([(-570, 20), (630, 20)]).buffer(50, 40), -3)
    spina = spina_like(slanted, TOLERANCE)
    assert (spina.radius, spina.sections, spina.centre, spina.angle) == (50, (300,) * 4, (30, 20), -3)
    column = obstacle_like(shapely.Point(300, 320).buffer(40, 30), TOLERANCE)
    assert (column.at, column.radius) == ((300, 320), 40)
    assert spina_like(slanted.envelope, TOLERANCE).outline
    assert len(obstacle_like(shapely.box(0, 0, 1.5, 1.5), TOLERANCE).outline) == 4


def test_roundings_shrink_only_where_they_do_not_fit():
    outline = with_fitting_roundings(((0, 0, 10), (400, 0, 90), (400, 100, 60), (0, 100, 0)))
    assert [radius for _x, _y, radius in outline] == pytest.approx([10, 60, 40, 0], abs=0.011)
