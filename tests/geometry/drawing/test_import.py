import math
import re
from random import Random

import pytest
import shapely

from auriga.core.errors import BadFile
from auriga.core.files.formats import Source
from auriga.games.chariots.board.file import arena_text
from auriga.geometry import shapes
from auriga.geometry.arena.file import ARENA_FORMAT
from auriga.geometry.arena.model import Obstacle, Spina, Table
from auriga.geometry.drawing.arena import import_drawing

PAGE = 'width="2100mm" height="1000mm" viewBox="0 0 2100 1000"'
TABLE = '<rect x="50" y="100" width="2000" height="800" rx="150"/>'
SPINA = '<rect x="400" y="450" width="1300" height="100" rx="50"/>'
COLUMN = '<circle cx="1350" cy="200" r="40"/>'
WALLS = TABLE + SPINA + COLUMN
EXPECTED = (Table(2000, 800, 150), Spina(50, (300,) * 4), (Obstacle((300, 300), 40),))

SEGMENTS = """
<path d="M1900 100A150 150 0 0 1 2050 250"/><line x1="200" y1="900" x2="1900" y2="900"/><path d="M50 750V250"/>
<path d="M200 900a150 150 0 0 1-150-150"/><polyline points="1900,100 900,100 200.3,100"/><path d="M2050 250v500"/>
<path d="M200 100A150 150 0 0 0 50 250M2050 750A150 150 0 0 1 1900 900"/>
<path d="M450 450H1650M1650 550H450"/><path d="M450 450a50 50 0 0 0 0 100m1200 0a50 50 0 0 0 0-100"/>
<path d="M1310 200a40 40 0 0 0 80 0"/><path d="M1310 200a40 40 0 0 1 80 0"/>"""

INKSCAPE = f"""<?xml version="1.0" encoding="UTF-8" standalone="no"?>
<svg width="210cm" height="100cm" viewBox="0 0 210 100" inkscape:version="1.3" xmlns="http://www.w3.org/2000/svg">
  <sodipodi:namedview id="base"><sodipodi:guide position="1,2"/></sodipodi:namedview>
  <defs><marker id="arrow"><path d="M0 0h900v900z"/></marker></defs>
  <clipPath id="c"><rect width="999" height="999"/></clipPath>
  <g inkscape:groupmode="layer" style="display:none"><rect width="500" height="500"/></g>
  <g inkscape:groupmode="layer" transform="translate(-20,5)" style="fill:none;stroke:#000">
    <g transform="matrix(0,0.1,-0.1,0,20,-5)"><g transform="rotate(-90)">{WALLS}</g></g>
    <text x="40" y="20"><tspan>Año 2 &amp; más</tspan></text>
    <flowRoot><flowRegion><rect x="40" y="12" width="9" height="9"/></flowRegion></flowRoot>
    <g aria-label="O" id="text7"><path d="M60 20h5v5h-5z"/></g>
    <image xlink:href="table.jpg" width="300" height="300"/>
  </g>
</svg>"""

ILLUSTRATOR = f"""<?xml version="1.0" encoding="iso-8859-1"?>
<!-- Generator: Adobe Illustrator 16.0.0, SVG Export Plug-In -->
<!DOCTYPE svg PUBLIC "-//W3C//DTD SVG 1.1//EN" "svg11.dtd" [
    <!ENTITY ns_extend "urn:extend">
    <!ENTITY ns_ai "urn:ai">
]>
<svg xmlns:x="&ns_extend;" xmlns:i="&ns_ai;" x="0px" y="0px" viewBox="0 0 5952.8 2834.6">
<style type="text/css"><![CDATA[ .st0{{fill:none;stroke:#000;}} /* hidden */ .st1, .st9{{display:none;}} ]]></style>
<symbol id="column" viewBox="-4 -4 8 8"><circle r="4"/></symbol>
<switch><foreignObject requiredExtensions="&ns_ai;"><i:pgfRef xlink:href="#pgf"/></foreignObject>
<g i:extraneous="self" class="st0"><g class="st0 st1"><rect width="9000" height="9000"/></g>
<path d="M5385.8,2551.2H566.9c-234.8,0-425.2-190.4-425.2-425.2V708.7c0-234.8,190.4-425.2,425.2-425.2h4818.9
    c234.8,0,425.2,190.4,425.2,425.2V2126C5811,2360.8,5620.7,2551.2,5385.8,2551.2z"/>
<g transform="scale({72 / 25.4})">{SPINA}<use xlink:href="#column" x="1310" y="160" width="80" height="80"/></g>
</g></switch><i:pgf id="pgf">eJzs</i:pgf></svg>"""


def svg(body, page=PAGE):
    return f'<svg xmlns="http://www.w3.org/2000/svg" {page}><g fill="none" stroke="red">{body}</g></svg>'


@pytest.fixture
def read(tmp_path):
    def imported(text, encoding="utf-8", **flags):
        (tmp_path / "a.svg").write_text(text if "<svg" in text else svg(text), encoding=encoding)
        return import_drawing(tmp_path / "a.svg", "a", **flags)

    return imported


def walls(imported):
    return imported.arena.table, imported.arena.spina, imported.arena.obstacles


@pytest.mark.parametrize(
    "text",
    [
        WALLS,
        INKSCAPE,
        SEGMENTS,
        WALLS * 2,
        SEGMENTS * 2,
        SEGMENTS + WALLS,
        SEGMENTS + '<path d="M700 900H1200"/><path d="M900 100H1900A150 150 0 0 1 2050 250"/>',
        '<rect width="100%" height="100%" fill="#FFF" stroke="none"/>' + WALLS,
        '<rect width="3000" height="3000" stroke="none"/>' + WALLS,
        f'<g visibility="hidden"><rect width="3000" height="3000"/><g visibility="visible">{WALLS}</g></g>',
        f'<defs><g id="a">{WALLS}</g><use id="b" href="#a" x="7"/></defs><use href="#b" transform="translate(0 9)"/>',
        svg(WALLS, 'width="210cm" viewBox="-5 -5 2100 1000"'),
        svg(f'<svg width="4" height="2" viewBox="0 0 101.6 50.8">{WALLS}</svg>', 'width="9in" viewBox="0 0 9 9"'),
        '<rect x="48" y="98" width="2004" height="804" rx="152"/>'
        + '<rect x="52" y="102" width="1996" height="796" rx="148"/>'
        + f'{SPINA}<circle cx="1350" cy="200" r="42"/><circle cx="1350" cy="200" r="38"/>',
    ],
    ids=range(14),
)
def test_one_arena_however_it_was_saved(read, text):
    imported = read(text)
    assert (walls(imported), imported.warnings) == (EXPECTED, [])


def test_illustrator_has_72_pixels_to_the_inch_and_its_doctype_is_passed_over(read):
    imported = read(ILLUSTRATOR, "cp1252")
    assert walls(imported) == EXPECTED
    assert "72 to the inch" in imported.warnings[0]


@pytest.mark.parametrize(("attribute", "pixels"), [("", 96), ('inkscape:version="0.48.4"', 90)])
def test_a_drawing_in_pixels_is_told_of(read, attribute, pixels):
    imported = read(svg(WALLS, attribute), "utf-16")
    assert imported.arena.table.length == pytest.approx(2000 * 25.4 / pixels, abs=0.05)
    assert f"{pixels} to the inch" in imported.warnings[0]


def test_what_is_left_out_is_told_of(read):
    strays = '<path d="M1050 550V900M1900 100h400"/><circle cx="9e4" r="9"/><circle cx="900" cy="500" r="9"/>'
    imported = read(SEGMENTS + strays)
    assert walls(imported) == EXPECTED
    assert [re.search(r"2 (open lines|shapes)", each)[1] for each in imported.warnings] == ["open lines", "shapes"]


def test_a_frame_round_the_drawing_is_suspected(read):
    assert "only a frame" in read('<rect width="2100" height="1000"/>' + WALLS).warnings[-1]


def test_a_drawing_on_a_sheet_of_paper_is_taken_to_be_to_a_scale(read):
    small = svg(WALLS, 'width="210mm" viewBox="0 0 2100 1000"')
    assert "give the real size with --table" in read(small).warnings[0]
    assert read(small, table=(2000, 800)).warnings == []
    with pytest.raises(BadFile, match="give the real size with --table"):
        read(svg(TABLE, 'width="210mm" viewBox="0 0 2100 1000"'), width=300)


def test_a_skewed_circle_is_a_true_ellipse(read):
    arena = read('<circle r="500" transform="skewX(40) scale(2 1)"/>').arena
    ellipse = shapely.affinity.skew(shapely.affinity.scale(shapely.Point(0, 0).buffer(500, 300), 2, 1), -40)
    assert shapes.floor(arena).hausdorff_distance(ellipse) < 0.3
    assert (arena.is_bare, len(arena.table.outline) < 60) == (True, True)


def test_it_is_scaled_to_just_fit_and_looks_as_it_was_drawn(read):
    imported = read('<path d="M0 0h10v10h10v10H0z"/><path d="M4 4h2v10h10v2H4z"/>', table=(3000, 1800))
    floor = shapes.floor(imported.arena)
    assert floor.bounds == (-900, -900, 900, 900)
    assert [shapely.contains_xy(floor, 800 * x, 800 * y) for x, y in ((1, 1), (1, -1), (-1, 1))] == [False, True, True]
    assert "swapped" in read(WALLS, table=(800, 2000)).warnings[0]


def test_a_line_becomes_the_middle_of_a_lane(read):
    arena = read('<rect width="1600" height="600" rx="300"/>', width=400).arena
    assert (arena.table, arena.spina) == (Table(2000, 1000, 500), Spina(100, (250,) * 4))


def test_a_lane_keeps_its_width_when_it_is_scaled(read):
    kidney = '<path d="M20 0C50 0 45 22 70 22S120 20 120 45 90 70 55 70 -10 65-10 35 0 0 20 0"/>'
    arena = read(kidney, table=(2400, 2400), width=300).arena
    floor = shapes.floor(arena)
    assert floor.bounds[::2] == pytest.approx((-1200, 1200), abs=0.1)
    assert floor.exterior.distance(floor.interiors[0]) == pytest.approx(300, abs=0.6)
    assert sum(map(len, arena.outlines.values())) < 150


def test_one_rectangle_is_a_bare_table_that_a_file_can_hold(read):
    assert ARENA_FORMAT.read(Source(arena_text(read(TABLE).arena), "a")).checked().is_bare


@pytest.mark.parametrize("angle", range(0, 90, 15))
def test_a_spina_may_end_in_a_cusp(read, angle):
    drop = (
        f'<path d="M0 0C600 0 700 -200 500 -200S400 0 0 0z" transform="translate(800 450) rotate({angle}) scale(.5)"/>'
    )
    assert read(TABLE + drop).arena.spina.outline


DUMBBELL = '<path d="M0 0H900V400H1500V0H2400V1000H1500V600H900V1000H0z"/>'
EIGHT = '<path d="M1000 500C1600 -300 2400 1300 1500 800L1000 500 400 140C-200 -200 0 1500 1000 500z"/>'


@pytest.mark.parametrize(
    ("text", "flags", "words"),
    [
        ('<path d="M0 0L2000 800V0L0 800z"/>', {}, r"crosses .* \(1000, 400\) .* figure of eight"),
        ('<path d="M0 0L2000 800V0L0 800z"/>', {"width": 200}, r"\(1000, 400\) .* figure of eight"),
        ('<path d="M0 0L1000 400M2000 800L1000 400L0 800V0M2000 800V0L1000 400"/>', {}, "figure of eight"),
        (EIGHT, {"width": 100}, "figure of eight"),
        (DUMBBELL, {"width": 300}, r"near \(\d+, 500\) .* pinches shut.* --width 190 at most"),
        ('<circle cx="500" cy="400" r="100"/>', {"width": 300}, r"\(500, 400\) .* pinches shut"),
        ('<path d="M0 0H900V1900H1100V0H2000V3000H0z"/>', {"width": 300}, r"near \(1000, \d+\) .* pinches shut"),
        (TABLE + '<path d="M900 500L1000 100l100 400z"/>', {}, r"edge near \(1000, 100\) .* pinches shut"),
        (TABLE + '<path d="M900 500L1000 0l100 500z"/>', {}, "pinches shut"),
        (WALLS + '<rect x="900" y="50" width="20" height="420"/>', {}, r"block the lane near \(9\d\d, "),
        ('<path d="M0 40V900H2100V0H0"/>' + SPINA, {}, r"not closed: .* \(0, 40\) .* \(0, 0\)"),
        ('<path d="M0 40V900H2100M2100 860V0H0"/>' + SPINA + COLUMN, {}, "outline is not closed"),
        (TABLE + '<path d="M400 450H1700v100H400v-70"/>' + COLUMN, {}, "not closed"),
        ("<text>Hello</text>", {}, "no closed shape"),
        ('<rect width="20" height="8"/>', {}, "20 × 8 mm.* --table"),
        (WALLS, {"table": (2000, 800), "width": 800}, "smaller --width"),
        ('\n\n<path d="M0 0L10 x"/>', {}, "line 3: this <path> cannot be read"),
        (f'<g transform="scael(2)">{WALLS}</g>', {}, "this <g> cannot be read"),
        (svg(WALLS)[:-20], {}, "cut off"),
        ("<html><svg/></html>", {}, "not an SVG"),
        ('<use href="other.svg#a"/>', {}, "never opened"),
        ('<g id="a"><use href="#a"/></g>', {}, "nested more than 100"),
        (WALLS + "".join(f'<circle cx="{200 + 8 * n}" cy="700" r="2"/>' for n in range(200)), {}, "201 obstacles"),
        (f'<path d="M0 0{"h1v1" * 200_000}"/>', {}, "too many nodes"),
        ("".join(f'<path d="M0 0L{n} 900"/>' for n in range(800)), {}, "on top of each other"),
        ('<circle r="30,5"/>', {}, "because of its r, '30,5'. SVG writes a length as in 12.5,"),
        ('<rect width="1e999" height="9"/>', {}, "because of its width"),
        ('<polygon points="0,0 9,0 9"/>', {}, "because of its points"),
        ('<svg width="6ft" height="3ft"/>', {}, "<svg> cannot be read, because of its width, '6ft'"),
        ('<svg viewBox="2000 900"/>', {}, "because of its viewBox"),
    ],
    ids=range(30),
)
def test_a_bad_drawing_is_refused_with_the_spot_and_the_fix(read, text, flags, words):
    with pytest.raises(BadFile, match=words):
        read(text, **flags)


@pytest.mark.parametrize(("right", "typed"), [("circle", "cirle"), ("circle", "Circle"), (" r=", " radius=")])
def test_a_mistyped_shape_is_not_left_out_in_silence(read, right, typed):
    arena, [warning] = read(f"{TABLE}{SPINA}\n{COLUMN.replace(right, typed)}")
    assert not arena.obstacles
    assert "on line 2 draws nothing" in warning


def test_the_width_that_a_refusal_offers_works(read):
    assert not read(DUMBBELL, width=190).arena.is_bare


def test_clones_of_clones_are_counted(read, monkeypatch):
    monkeypatch.setattr("auriga.geometry.drawing.document.MOST_ELEMENTS", 1000)
    clones = "".join(f'<g id="g{n + 1}">' + f'<use href="#g{n}"/>' * 10 + "</g>" for n in range(9))
    with pytest.raises(BadFile, match="more than 1000 objects"):
        read(f'<defs><g id="g0"/>{clones}</defs><use href="#g9"/>')


@pytest.mark.parametrize("is_external", [False, True])
@pytest.mark.parametrize("before", ["", "<!-- <!DOCTYPE x> -->"])
def test_no_entity_is_expanded(read, tmp_path, is_external, before):
    (tmp_path / "walls.xml").write_text(WALLS)
    value = f'SYSTEM "{tmp_path / "walls.xml"}"' if is_external else f"'{WALLS}'"
    with pytest.raises(BadFile, match=r"entities.*plain SVG"):
        read(f"{before}<!DOCTYPE svg [<!ENTITY walls {value}>]>" + svg("&walls;"))


def test_thousands_of_corners_are_kept(read):
    turns = [2 * math.pi * n / 5000 for n in range(5000)]
    points = (
        f"{(9000 + n % 2 * 9) * math.cos(t):.2f},{(9000 + n % 2 * 9) * math.sin(t):.2f}" for n, t in enumerate(turns)
    )
    assert len(read(f'<polygon points="{" ".join(points)}"/>').arena.table.outline) == 5000


def damaged(text, random):
    odd = ["0", "-1", "1e308", "1e-308", "nan", "99999", ".", "", "50%", "3em", "z", "A", '"', "&x;", "0 0", "1e9", "é"]
    for _change in range(random.randint(1, 4)):
        found = random.choice(list(re.finditer(r"-?\d+\.?\d*" if random.random() < 0.85 else r"<[^>]*/>|\w+", text)))
        other = random.choice([*odd, *(str(random.randint(0, 2000)) for _each in odd), found[0] * 2])
        text = text[: found.start()] + other + text[found.end() :]
    return text


@pytest.mark.filterwarnings("error")
def test_a_damaged_drawing_gives_a_sound_arena_or_our_own_error(read):
    random, outcomes = Random(1), []
    for _try in range(80):
        text = damaged(random.choice([INKSCAPE, ILLUSTRATOR, svg(SEGMENTS), svg(DUMBBELL), svg(EIGHT)]), random)
        try:
            arena = read(text, width=random.choice([None, None, 120]), table=random.choice([None, (1800, 900)])).arena
        except BadFile:
            outcomes.append("refused")
        else:
            outcomes.append(ARENA_FORMAT.read(Source(arena_text(arena), "a")).checked() == arena)
    assert set(outcomes) == {"refused", True}
