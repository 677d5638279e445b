"""The picture, the practice table and the printed set of arenas that are not plain stadiums."""

import math

import pytest
import shapely

from auriga.core.values import replace
from auriga.games.chariots.display.arena_art import arena_art, arena_bounds
from auriga.games.chariots.display.circus.ornaments import dressed_spina
from auriga.games.chariots.display.circus.ruins import ruin
from auriga.games.chariots.display.circus.stone import STONE, grown
from auriga.games.chariots.display.circus.track import SAND
from auriga.games.chariots.display.display import ChariotsDisplay
from auriga.games.chariots.display.practice import Practice
from auriga.games.chariots.display.stage import Stage
from auriga.games.chariots.printing.scenery import scenery
from auriga.geometry import shapes
from auriga.geometry.arena.file import ARENA_FORMAT
from auriga.geometry.arena.model import Obstacle, Spina
from auriga.scene.gestures import Drag, Grab
from auriga.scene.shapes import Placed, Polygon
from tests.games.chariots.scenario import CURVE, Scene, chariot
from tests.geometry.floors import DEN, ELL, HORSESHOE, bare, reading
from tests.geometry.tables import STANDARD, URMS

ARENAS = [ELL, HORSESHOE, reading(DEN).value, bare(Obstacle((0, 0), 50))]
each_arena = pytest.mark.parametrize("arena", ARENAS, ids=lambda arena: arena.name)


def painted(arena, colour):
    parts = (each for each in arena_art(arena).shapes if isinstance(each, Polygon) and each.fill == colour)
    return shapely.union_all([shapely.Polygon(part.points, part.holes) for part in parts])


@each_arena
def test_the_sand_that_shows_is_the_floor(arena):
    sand = painted(arena, SAND).difference(painted(arena, STONE))
    assert sand.symmetric_difference(shapes.floor(arena)).buffer(-0.1).is_empty
    assert shapely.box(*arena_bounds(arena)).contains(painted(arena, STONE))


@pytest.mark.parametrize("arena", [*ARENAS[:3], *map(ARENA_FORMAT.load, ("serpens", "ruinae"))], ids=lambda a: a.name)
def test_ornaments_and_ruins_keep_to_their_stone(arena):
    pairs = zip(arena.obstacles, shapes.obstacles(arena), strict=True)
    dressed = [(shapes.spina(arena), dressed_spina(arena)), *((shape, ruin(each, shape, 60)) for each, shape in pairs)]
    for stone, (_shadow, *art) in dressed:
        points = [point for each in art if isinstance(each, Polygon) for point in each.points]
        points += [each.at for each in art if isinstance(each, Placed)]
        assert len(art) > 2
        assert stone.buffer(0.1).contains(shapely.multipoints(points))


def test_a_close_up_keeps_to_an_arena_that_is_not_about_the_origin():
    stage = Stage(ELL, URMS)
    for spot in ((100, 100), (1900, 100), (100, 1700)):
        view = stage.close_up([spot])
        assert view.holds(spot)
        assert shapely.box(*stage.bounds).buffer(1e-6).contains(shapely.box(*view))


@pytest.mark.parametrize(
    ("arena", "pose", "side"),
    [
        (ELL, (1550, 250, 0), "left"),
        (ELL, (900, 600, 180), "right"),
        (replace(STANDARD, direction="clockwise"), (0, -200, 180), "right"),
    ],
)
def test_a_curve_is_first_shown_bending_the_way_that_the_lane_does(arena, pose, side):
    scene = Scene(chariot(*pose, speed=2, plan=CURVE), arena=arena)
    assert ChariotsDisplay(scene.game).draft(scene.view(), None).action.side == side


@each_arena
def test_on_the_practice_table_a_chariot_stays_on_the_table(arena):
    practice = Practice(URMS)
    work = practice.react(practice.start(arena), Grab(("chariot", 0), (0, 0)))
    work = practice.react(work, Drag(("chariot", 0), (9000, 9000)))
    assert shapes.table(arena).distance(shapely.Point(work.pose.centre)) < 0.1
    assert "overlaps" in practice.page(work).detail


@pytest.mark.parametrize("arena", [*ARENAS[:3], replace(STANDARD, spina=Spina(90, (300,), angle=90, far_radius=10))])
def test_the_printed_stones_make_up_the_spina_and_the_obstacles(arena):
    stones = [piece for piece in scenery(arena) if "pina" in piece.name or "Obstacle" in piece.name]
    area = sum(shapely.Polygon(piece.outlines[0]).area for piece in stones)
    assert area == pytest.approx(shapes.table(arena).area - shapes.floor(arena).area, rel=0.003)


def test_a_wall_of_thousands_of_teeth_is_grown_from_a_plainer_one(monkeypatch):
    sizes, buffer = [], shapely.buffer

    def counted(shape, *more, **named):
        sizes.append(shapely.get_num_coordinates(shape))
        return buffer(shape, *more, **named)

    monkeypatch.setattr(shapely, "buffer", counted)
    turns = ((200 + 5 * (n % 2), math.tau * n / 2000) for n in range(2000))
    comb = shapely.Polygon([(reach * math.cos(turn), reach * math.sin(turn)) for reach, turn in turns])
    assert grown(comb, 100).bounds == pytest.approx((-305, -305, 305, 305), abs=5 + 8)  # A tooth, and the tolerance.
    assert max(sizes) <= 1000
