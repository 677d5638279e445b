import pytest

from auriga.scene.charts import WIDTH, Bar, Mark, bar_chart, round_steps
from auriga.scene.fonts import ALIGNED, text_width
from auriga.scene.shapes import Bounds, Line, Polygon, Text


def test_bars_whiskers_and_the_mark_share_the_axis():
    chart = bar_chart("Wins", [Bar("a", 4, 3, 5, "four"), Bar("b", 1, 1, 1, "one")], "{:g}".format, Mark(2, "fair"))
    x = {shape.text: shape.at[0] for shape in chart.shapes if isinstance(shape, Text)}
    bars = [Bounds.around(shape.points) for shape in chart.shapes if isinstance(shape, Polygon)]
    assert [edge for bar in bars for edge in (bar.left, bar.right)] == pytest.approx([x["0"], x["4"], x["0"], x["1"]])
    (whisker,) = [s for s in chart.shapes if isinstance(s, Line) and s.points[0][1] == s.points[1][1]]
    assert [point[0] for point in whisker.points] == [x["3"], x["5"]]
    assert x["fair"] == x["2"]


def test_long_words_stay_inside_the_chart():
    chart = bar_chart("long " * 30, [Bar("longer " * 30, 0, 0, 0, "0")], str)
    for text in (shape for shape in chart.shapes if isinstance(shape, Text)):
        width = text_width(text.text, text.size, text.font)
        assert 0 <= text.at[0] - width * ALIGNED[text.align] <= WIDTH - width


@pytest.mark.parametrize("most", [0.004, 0.5, 1, 99, 100, 101, 12345])
def test_an_axis_holds_its_values_in_a_few_steps(most):
    steps = round_steps(most)
    assert steps[-2] < most <= steps[-1]
    assert 3 <= len(steps) <= 6
