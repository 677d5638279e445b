"""An arena is laid out again from nothing but the words on its plan."""

import math
import re

import pytest
import shapely
from shapely import affinity

from auriga.core.values import replace
from auriga.games.chariots.box import BOX
from auriga.games.chariots.printing.plan import plan
from auriga.games.chariots.printing.scenery import scenery
from auriga.geometry import shapes
from auriga.geometry.arena.file import ARENA_FORMAT
from auriga.geometry.arena.grid import grid_of
from auriga.geometry.arena.model import Arena, Spina, Table
from auriga.scene import draw
from auriga.scene.printing.paging import room_on
from auriga.scene.printing.parts import divided, seams
from auriga.scene.printing.tiling import silhouette, tiled
from tests.games.chariots.printing.reading import words

ROOM = room_on((210, 297))
ROW = re.compile(
    r"\| ([A-D][\d.]+) \| (-?\d+) \| (-?\d+)(?: \| (arc|circle) r ([\d.]+)(?: \((-?\d+), (-?\d+)\))?)?(?= \|)"
)


def wavy(across, up, corners):
    turns = [math.tau * n / corners for n in range(corners)]
    return [
        ((across + 30 * math.sin(7 * t)) * math.cos(t), (up + 30 * math.sin(7 * t)) * math.sin(t), 0) for t in turns
    ]


def arena_called(name):
    if name == "wavy":
        return Arena(name, 2, Table.outlined(wavy(1100, 700, 900)), Spina.outlined(wavy(500, 150, 400)))
    return ARENA_FORMAT.load(name)


def marked_out(rows):
    """With pegs and string."""
    if rows[0][3] == "circle":
        return shapely.union_all([shapely.Point(int(r[1]), int(r[2])).buffer(float(r[4])) for r in rows]).convex_hull
    points = []
    for (_name, x, y, kind, radius, *centre), following in zip(rows, rows[1:] + rows[:1], strict=True):
        points.append((int(x), int(y)))
        if kind == "arc":
            centre = tuple(map(int, centre))
            start, end = (
                math.degrees(math.atan2(int(y) - centre[1], int(x) - centre[0])) for x, y in ((x, y), following[1:3])
            )
            points += draw.arc(centre, float(radius), start, start + (end - start + 180) % 360 - 180, 2)
    return shapely.Polygon(points)


@pytest.mark.parametrize("name", ["standard", "maxentius", "angulus", "serpens", "ruinae", "wavy"])
def test_the_plan_gives_every_wall_the_line_and_the_places_to_2_mm(name):
    circus = BOX.showpiece(arena := arena_called(name)).circus
    text = " | ".join(word for page in plan(circus, 5, ROOM) for word in words(page)).partition("The edge")[2] + " |"
    rows, (left, bottom, *_rest) = ROW.findall(text), shapes.table(arena).bounds
    walls = {"A": shapes.table(arena), "B": shapes.spina(arena)}
    walls |= {f"C{number}": shape for number, shape in enumerate(shapes.obstacles(arena), 1)}
    for prefix, wall in walls.items():
        made = affinity.translate(marked_out([row for row in rows if row[0].startswith(prefix)]), left, bottom)
        assert made.boundary.hausdorff_distance(wall.boundary) < 2, prefix
    line = [(int(x) + left, int(y) + bottom) for name, x, y, *_rest in rows if name.startswith("D")]
    assert shapely.LineString(line).hausdorff_distance(shapes.finish_line(arena)) < 1
    places = re.findall(r"(\d+), (\d+) \| (\d+), (\d+)", text)
    for written, place in zip(places, grid_of(arena, circus.size).places[:5], strict=True):
        ends = [value for ahead in (30, -30) for x, y in [place.point(ahead)] for value in (x - left, y - bottom)]
        assert list(map(int, written)) == pytest.approx(ends, abs=0.6)


@pytest.mark.parametrize("name", ["angulus", "serpens", "wavy"])
def test_the_parts_of_a_spina_fit_the_paper_and_make_up_its_whole_edge(name):
    spina = next(scenery(arena_called(name)))
    tiles = tiled([spina], ROOM)
    assert all(max(tile.bounds.width, tile.bounds.height) <= ROOM.height for tile in tiles)
    assert all(min(tile.bounds.width, tile.bounds.height) <= ROOM.width for tile in tiles)
    printed = shapely.union_all([shapely.Polygon(tile.patches[0].window) for tile in tiles])
    assert printed.contains(silhouette(spina).boundary)


def test_no_point_is_given_twice_and_arcs_are_spoken_of_only_if_there_are_any():
    nearly_round = Spina.outlined([(-500, -40.1, 40), (500, -40.1, 40), (500, 40.1, 40), (-500, 40.1, 40)])
    circus = BOX.showpiece(replace(arena_called("standard"), spina=nearly_round)).circus
    text = " | ".join(word for page in plan(circus, 2, ROOM) for word in words(page))
    points = [row[1:3] for row in ROW.findall(text.partition("The edge")[2]) if row[0].startswith("B")]
    assert (len(points), len(set(points)), "Swing" in text) == (6, 6, False)


def test_a_narrow_spina_is_cut_straight_across():
    spina = next(scenery(arena_called("angulus")))
    cells = divided(silhouette(spina), spina.joints, 0, ROOM)
    assert [math.dist(*seam.ends) for seam in seams(cells)] == pytest.approx([80] * (len(cells) - 1), abs=1)


def test_an_island_is_printed_as_its_rim_but_cut_whole():
    spina = next(scenery(arena := arena_called("serpens")))
    assert silhouette(spina).area == pytest.approx(shapes.spina(arena).area)
    assert sum(tile.shape.area for tile in tiled([spina], ROOM)) < shapes.spina(arena).area / 4


def test_the_line_lies_ahead_of_its_red_edge_in_either_direction():
    for direction, side in (("anticlockwise", 1), ("clockwise", -1)):
        *_walls, line = scenery(replace(arena_called("standard"), direction=direction))
        assert math.copysign(1, line.bounds.centre[1]) == side
