"""The picture, the practice table, the editor and the printed set of arenas that are not plain stadiums."""

import pytest
import shapely

from auriga.core.values import replace
from auriga.games.chariots.display.arena_art import SAND, STONE, arena_art, arena_bounds
from auriga.games.chariots.display.display import ChariotsDisplay
from auriga.games.chariots.display.practice import Practice
from auriga.games.chariots.display.stage import Stage
from auriga.games.chariots.editor.editor import ArenaEditor
from auriga.games.chariots.printing.pieces import pieces
from auriga.geometry import shapes
from auriga.geometry.arena.model import Obstacle, Spina, Table
from auriga.scene.gestures import Click, Drag, Grab
from auriga.scene.page import Stepper
from auriga.scene.shapes import Circle, Polygon
from tests.games.chariots.scenario import CURVE, Scene, chariot
from tests.geometry.floors import DEN, ELL, HORSESHOE, bare, reading, sharp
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


def test_the_editor_offers_only_the_sizes_that_an_arena_has():
    editor = ArenaEditor(URMS)
    work = editor.react(editor.start(ELL), Click(("laps", 1)))
    assert [block.caption for block in editor.page(work).side if isinstance(block, Stepper)] == ["Laps"]
    assert (editor.result(work), editor.react(work, Click(("length", 1)))) == (replace(ELL, laps=3), None)


def test_the_editor_marks_the_spot_of_a_fault():
    crossed = replace(ELL, table=Table.outlined(sharp((0, 0), (2000, 2000), (2000, 0), (0, 2000))))
    editor = ArenaEditor(URMS)
    assert "crosses itself near (1000, 1000)" in editor.faults(crossed)[0]
    assert (1000, 1000) in [s.centre for s in editor.page(editor.start(crossed)).scene.shapes if isinstance(s, Circle)]


@pytest.mark.parametrize("arena", [*ARENAS[:3], replace(STANDARD, spina=Spina(90, (300,), angle=90, far_radius=10))])
def test_the_printed_stones_make_up_the_spina_and_the_obstacles(arena):
    stones = [piece for piece in pieces(arena, URMS) if "pina" in piece.name or "Obstacle" in piece.name]
    area = sum(shapely.Polygon(piece.outlines[0]).area for piece in stones)
    assert area == pytest.approx(shapes.table(arena).area - shapes.floor(arena).area, rel=0.003)
