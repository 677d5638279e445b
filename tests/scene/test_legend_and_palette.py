import pytest

from auriga.scene.fonts import text_width
from auriga.scene.legend import rows_of
from auriga.scene.page import Legend
from auriga.scene.palette import Swatch, palette
from auriga.scene.shapes import Circle, Figure
from tests.window import texts_in

DOT = Figure([Circle((0, 0), 0.5, "#ff0000")])


def test_a_legend_fills_its_rows_from_the_left():
    rows = rows_of(Legend(tuple((DOT, name) for name in ("oil", "mud", "ice")), columns=2))
    assert [[text.text for text in texts_in(row.scene.shapes)] for row in rows] == [["oil", "mud"], ["ice"]]


def test_a_legends_long_words_keep_to_their_column():
    (row,) = rows_of(Legend(((DOT, "a very slippery patch of oil indeed"), (DOT, "mud")), columns=5))
    first, second = row.scene.shapes
    ends = [text.at[0] + text_width(text.text, text.size) for text in texts_in([first])]
    assert max(ends) < second.at[0]


@pytest.mark.parametrize("name", ["", "oil"])
@pytest.mark.parametrize("count", [1, 16, 30])
def test_each_swatch_of_a_palette_is_in_sight_and_answers_for_itself(name, count):
    scene = palette([Swatch(number, DOT, name) for number in range(count)]).scene
    assert [scene.area_at(area.centre).target for area in scene.areas] == list(range(count))
    assert all(scene.bounds.holds(point) for area in scene.areas for point in area.points)


@pytest.mark.parametrize("carried", [False, True])
def test_swatches_can_be_dragged_only_if_they_are_carried(carried):
    (area,) = palette([Swatch("oil", DOT)], carried).scene.areas
    assert (area.carry is not None) == carried
