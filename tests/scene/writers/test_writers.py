"""The SVG, the PNG and the window's triangles all draw the same scene."""

import io
from xml.etree import ElementTree

import numpy as np
import pytest
import shapely
from PIL import Image

from auriga.scene import draw, fonts
from auriga.scene.shapes import Area, Bounds, Circle, Figure, Line, Polygon, Scene, Text
from auriga.scene.writers import raster, svg
from auriga.view import mesh
from auriga.view.atlas import Atlas

RED, BLUE = "#ff0000", "#0000ff"
FRAME = Polygon(Bounds(0, 0, 40, 40).corners, RED, holes=(Bounds(10, 10, 30, 30).corners,))
BAR = Figure([Polygon(Bounds(0, -2, 10, 2).corners, BLUE)])
SCENE = Scene(Bounds(0, 0, 100, 50), (FRAME, BAR.place((70, 10), angle=90, scale=2, opacity=0.5)), background="#000000")


def test_a_png_shows_holes_placings_and_opacity_the_right_way_up():
    picture = Image.open(io.BytesIO(raster.png(SCENE, 200)))
    colours = [picture.getpixel((2 * x, 100 - 2 * y)) for x, y in ((5, 5), (20, 20), (70, 25), (70, 35), (5, 45))]
    assert colours == [(255, 0, 0), (0, 0, 0), (0, 0, 128), (0, 0, 0), (0, 0, 0)]


def test_a_gif_keeps_each_frames_time():
    moved = Scene(SCENE.bounds, (BAR.place((50, 25)),), background="#000000")
    film = Image.open(io.BytesIO(raster.gif([(SCENE, 1.0), (moved, 0.1)], lambda: None, 100)))
    assert film.info["duration"] == 1000
    film.seek(1)
    assert (film.n_frames, film.info["duration"]) == (2, 100)


def test_a_name_stays_text_in_svg():
    name = '</text><script>alert("x")</script>&'
    root = ElementTree.fromstring(svg.svg(SCENE.under([Text(name, (0, 0), 5, RED)]), title=name))
    assert [element.text for element in root.iter() if element.text and element.text.strip()] == [name, name]
    assert root.get("viewBox") == "0 -50 100 50"


@pytest.mark.parametrize(
    ("shape", "area"),
    [
        (FRAME, 1200),
        (Circle((3, 4), 10, RED), 314),
        (Circle((3, 4), 10, None, RED, 2), 125.7),
        (Line(((0, 0), (100, 0)), RED, 2, dash=10), 100),
        (BAR.place((9, 9), angle=33, scale=2), 160),
    ],
)
def test_triangles_cover_a_shape_exactly(shape, area):
    corners = mesh.vertices(shape, mesh.placing((0, 0), 1), Atlas(64))[:, :2]
    assert np.sum(shapely.area(shapely.polygons(corners.reshape(-1, 3, 2)))) == pytest.approx(area, rel=0.01)


def test_wrapped_text_fits_and_loses_no_letter():
    text = "La cuadriga derrapa junto a la spina con un desgaste extraordinariamente grande"
    lines = fonts.wrapped(text, 90, 14)
    assert max(fonts.text_width(line, 14) for line in lines) <= 90
    assert "".join(lines).replace(" ", "") == text.replace(" ", "")


def test_a_paragraph_shrinks_until_it_fits_its_box():
    room = Bounds(0, 0, 60, 30)
    lines = draw.paragraph("word " * 40, room, 12, RED)
    assert all(room.holds(line.at) and fonts.text_width(line.text, line.size) <= 60 for line in lines)


def test_the_later_area_is_the_one_that_is_hit():
    below, above = Area("below", Bounds(0, 0, 9, 9).corners), Area("above", ((0, 0), (9, 0), (0, 9)))
    scene = SCENE.under([], [below, above])
    assert [scene.area_at(point) for point in ((1, 1), (8, 8), (10, 1))] == [above, below, None]
