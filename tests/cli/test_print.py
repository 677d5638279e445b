"""The written files are read back, and measured."""

import math
import re
from itertools import combinations
from xml.etree import ElementTree

import numpy as np
import pytest
import shapely
from pypdf import PdfReader

from auriga.games.registry import GAMES, open_box

MM = 25.4 / 72
BOOKLET = 3
"""The pages of rules and the plan, whose pictures are not at true scale."""


def strokes(page):
    """Each stroked path of a page, in millimetres on the paper, with the part of the paper that it may show on."""
    state, stack, path, found = (np.eye(3), shapely.box(*map(float, page.mediabox))), [], [], []
    drawing = re.sub(rb"BT .*? ET\n", b"", page.get_contents().get_data())
    # Each operator with the numbers before it. pypdf's own parser would take seconds.
    for numbers, operator in re.findall(rb"((?:[-\d.]+ )*)\b([a-zA-Z]+\*?)(?=\s)", drawing):
        operands = numbers.split()
        matrix, clip = state
        match operator:
            case b"q":
                stack.append(state)
            case b"Q":
                state = stack.pop()
            case b"cm":
                state = np.column_stack([np.reshape([*map(float, operands)], (3, 2)), [0, 0, 1]]) @ matrix, clip
            case b"m" | b"l":
                path.append((np.array([*map(float, operands), 1]) @ matrix)[:2] * MM)
            case b"W" | b"W*":
                state = matrix, shapely.Polygon(path)
            case b"S":
                found.append((np.array(path), clip))
                path = []
            case b"n" | b"f" | b"f*" | b"B" | b"B*":
                path = []
    return found


def sides(points):
    return sorted(math.dist(points[n - 1], points[n]) for n in range(len(points)))


def has(outlines, *lengths):
    return any(
        len(points) == len(lengths) and np.allclose(sides(points), lengths, atol=0.1, rtol=0) for points in outlines
    )


def radii(points):
    """Of the two edges of a curve, each from the circle that fits it best."""
    for edge in np.split(points, 2):
        x, y, rest = np.linalg.lstsq(np.column_stack([2 * edge, np.ones(len(edge))]), (edge**2).sum(axis=1))[0]
        yield math.sqrt(rest + x * x + y * y)


@pytest.mark.parametrize(("paper", "size"), [("A4", (210, 297)), ("letter", (215.9, 279.4))])
def test_templates_measure_true_in_the_pdf_to_a_tenth_of_a_millimetre(auriga, tmp_path, paper, size):
    assert auriga("print", "--players", "1", "--paper", paper, "-o", tmp_path / "set.pdf").status == 0
    shown = []
    for number, page in enumerate(PdfReader(tmp_path / "set.pdf").pages):
        assert (page.mediabox.width * MM, page.mediabox.height * MM) == pytest.approx(size, abs=0.01)
        found = strokes(page)
        assert has((points for points, _clip in found), 100, 100), "the ruler"
        shown += [(points, clip) for points, clip in found if len(points) > 3 and number >= BOOKLET]
    whole = [points for points, clip in shown if clip.contains(shapely.multipoints(points))]
    for length in (60, 120, 180, 240):
        assert has(whole, 20, 20, length, length)
    assert has(whole, 30, 30, 60, 60), "a chariot's base"
    curves = {tuple(round(r, 1) for r in radii(points)) for points, _clip in shown if len(points) == 122}
    assert curves == {(70 * n + 10, 70 * n - 10) for n in range(1, 7)}

    parts = [clip.intersection(shapely.Polygon(points)) for points, clip in shown if has([points], 20, 20, 360, 360)]
    assert len(parts) == 2
    assert sorted(part.area / 20 % 60 for part in parts) == pytest.approx([0.55, 8.55], abs=0.1), "sections, and a flap"


def test_another_template_set_is_printed_at_its_own_sizes(auriga, tmp_path):
    (tmp_path / "big.toml").write_text('[templates]\nwidth = "1 in"\nstraights = [77.7, 120, 180, 240, 300, 360]')
    auriga("print", "--players", "1", "--templates", tmp_path / "big.toml", "-o", tmp_path / "set.pdf")
    pages = PdfReader(tmp_path / "set.pdf").pages
    assert has((points for page in pages for points, _clip in strokes(page)), 25.4, 25.4, 77.7, 77.7)


def cuts(path):
    root = ElementTree.parse(path).getroot()
    width, height = root.get("viewBox").split()[2:]
    assert (root.get("width"), root.get("height")) == (f"{width}mm", f"{height}mm")
    assert {element.tag.partition("}")[2] for element in root.iter()} == {"svg", "title", "g", "path"}
    assert all(each.get("fill") == "none" and not each.get("transform") for each in root.iterfind(".//{*}path"))
    found = []
    for group in root.iterfind("{*}g"):
        for cut in group.findall("{*}path[@stroke='#ff0000']")[:1]:
            points = np.array(re.findall(r"[-\d.]+", cut.get("d")), float).reshape(-1, 2)
            assert ((points >= 0) & (points <= (float(width), float(height)))).all()
            found.append((group.findtext("{*}title"), points))
    return found


def test_the_svg_has_whole_outlines_in_millimetres(auriga, tmp_path):
    assert auriga("print", "-o", tmp_path / "set.svg").status == 0
    found = cuts(tmp_path / "set.svg")
    assert sides(dict(found)["Straight 6"]) == pytest.approx([20, 20, 360, 360], abs=0.01)
    assert list(radii(dict(found)["Curve 6"])) == pytest.approx([430, 410], abs=0.01)
    assert not any(a.intersects(b) for a, b in combinations((shapely.Polygon(points) for _name, points in found), 2))


@pytest.mark.parametrize("name", GAMES)
def test_every_game_prints_every_piece(auriga, tmp_path, name):
    for file in ("set.pdf", "set.svg"):
        assert auriga("print", "--game", name, "--lang", "es", "-o", tmp_path / file).status == 0
    box = open_box(name)
    boards = box.rules.board_format
    pieces = box.display(
        box.set_up(["bot"] * box.rules.seat_counts[-1], boards.best_path(), box.for_people(None))
    ).pieces()
    assert len(cuts(tmp_path / "set.svg")) == sum(piece.copies for piece in pieces)
    assert "Esta regla debe medir 100 mm" in PdfReader(tmp_path / "set.pdf").pages[-1].extract_text()


def test_a_name_stays_text(auriga, tmp_path):
    name = r"<a>&(\) Ñ"
    (tmp_path / "a.toml").write_text(
        f"name = '{name}'\n[table]\nlength = 900\nwidth = 500\n[spina]\nradius = 30\nsections = []", encoding="utf-8"
    )
    for file in ("set.pdf", "set.svg"):
        auriga("print", "--players", "1", "--board", tmp_path / "a.toml", "-o", tmp_path / file)
    assert name in PdfReader(tmp_path / "set.pdf").pages[0].extract_text()
    assert ElementTree.parse(tmp_path / "set.svg").findtext("{*}title") == f"Chariots · {name}"


@pytest.mark.parametrize(
    ("flags", "words"),
    [
        (["-o", "set.png"], ".pdf"),
        (["-o", "a.pdf", "--paper", "leter"], "letter"),
        (["-o", "a.pdf", "--players", "9"], "--players"),
        (["-o", "a.pdf", "--rule", "whip_waer=2"], "whip_wear"),
    ],
)
def test_a_wrong_flag_is_told_its_fix(auriga, flags, words):
    status, _out, err = auriga("print", *flags)
    assert status == 2
    assert words in err


DESIGN = """players = 5
[table]
length = 1600
width = 900
[spina]
radius = 40
sections = [600]
[chariot]
length = 80
width = 40
[rules]
whip_wear = 2
"""


def test_an_arenas_file_gives_the_players_and_the_sizes_and_a_flag_overrides_it(auriga, tmp_path):
    (tmp_path / "den.toml").write_text(DESIGN)
    for flags, count in (((), 5), (("--players", "2"), 2)):
        assert auriga("print", "--board", tmp_path / "den.toml", *flags, "-o", tmp_path / "set.svg").status == 0
        bases = [points for name, points in cuts(tmp_path / "set.svg") if name.startswith("Chariot base")]
        assert [sides(points) for points in bases] == [pytest.approx([40, 40, 80, 80])] * count


@pytest.mark.parametrize(("game", "piece"), [("karts", "Kart "), ("robots", "Robot "), ("road", "Chopper")])
def test_the_grid_games_are_printed_for_so_many_players(auriga, tmp_path, game, piece):
    auriga("print", "--game", game, "--players", "3", "-o", tmp_path / "set.svg")
    assert sum(name.startswith(piece) for name, _points in cuts(tmp_path / "set.svg")) == 3
