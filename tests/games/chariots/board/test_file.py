import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from auriga.core.files.formats import Source
from auriga.core.values import replace
from auriga.games.chariots.board.file import arena_text
from auriga.geometry.arena.file import ARENA_FORMAT, read_arena
from auriga.geometry.arena.model import NO_SPINA, Arena, Obstacle, Spina, Start, Table
from tests.geometry.floors import DEN, ELL

STANDARD = ARENA_FORMAT.load()
TEXT = ARENA_FORMAT.path("standard").read_text(encoding="utf-8")


def test_only_what_changed_is_rewritten():
    changed = replace(STANDARD, laps=2, spina=Spina(45, STANDARD.spina.sections))
    assert arena_text(changed, TEXT) == TEXT.replace("laps = 3", "laps = 2").replace("radius = 50", "radius = 45")


@pytest.mark.parametrize(
    "original",
    [
        "",
        TEXT,
        TEXT.replace("[spina]\nradius", "[Spina]\nRadius"),
        TEXT.replace("radius = 50", "Radius = 50"),
        TEXT.replace('"200 cm"', "2,0 m"),
        TEXT.replace('name = "standard"\nlaps = 3\n', ""),
        "table = {length = 2000, width = 800}\nspina.radius = 50\nspina.sections = []",
        "[[[",
    ],
)
def test_it_reads_back_whatever_file_it_came_from(original):
    changed = Arena('my "own" ñ', 2, Table(1828.8, 914.4, 100), Spina(25.4, (304.8, 100)))
    assert read_arena(Source(arena_text(changed, original), "a.toml")).checked() == changed


@given(st.floats(50, 5000), st.floats(1, 5000), st.lists(st.floats(1, 900), max_size=5))
def test_even_a_faulty_arena_is_written_whole(width, radius, sections):
    arena = Arena("a", 3, Table(2000, width), Spina(radius, tuple(sections)))
    assert read_arena(Source(arena_text(arena, TEXT), "a.toml")).value == arena


DRAWN = """# About it.
Name = "den"  # named

[mesa]
contorno = [
    [-1200, -500],  # first
    [1.2 m, -50 cm, 45 cm],  # second
    [1200, 500, 450],  # third
    [-1200, 500],  # fourth
]

[spina]
radius = 5 cm  # thick
sections = [600, 600]
center = [30, 20]  # placed

[[obstacles]]  # a column
at = [300, 320]
radius = 40

[[obstacles]]  # a block
outline = [[-500, -400], [-420, -380], [-470, -330]]
"""
READ = read_arena(Source(DRAWN, "a.toml")).checked()
CORNERS = READ.table.outline


@pytest.mark.parametrize(
    ("changes", "lost"),
    [
        ({}, []),
        ({"direction": "clockwise", "start": Start(stagger=20)}, []),
        ({"table": Table.outlined((CORNERS[0], (0, -550, 0), *CORNERS[1:]))}, []),
        ({"table": Table.outlined((CORNERS[0], (1250, -500, 0), *CORNERS[2:]))}, []),
        ({"table": Table.outlined((*CORNERS[:2], CORNERS[3]))}, ["third"]),
        ({"table": Table(2400, 1000)}, ["first", "second", "third", "fourth"]),
        ({"spina": replace(READ.spina, centre=(0, 5), angle=2, far_radius=60)}, []),
        ({"spina": ELL.spina}, ["thick", "placed"]),
        ({"spina": NO_SPINA}, ["thick", "placed"]),
        ({"obstacles": READ.obstacles[1:]}, ["a column"]),
        ({"obstacles": (Obstacle((0, 400), 9), *READ.obstacles, Obstacle((9, 300), 9))}, []),
        ({"obstacles": (Obstacle(outline=ELL.spina.outline), READ.obstacles[1])}, []),
        ({"obstacles": ()}, ["a column", "a block"]),
    ],
)
def test_a_comment_goes_only_with_what_it_was_about(changes, lost):
    text = arena_text(arena := replace(READ, **changes), DRAWN)
    assert read_arena(Source(text, "a.toml")).value == arena
    comments = re.findall("# (.*)", DRAWN)
    assert [comment for comment in comments if comment not in re.findall("# (.*)", text)] == lost


@pytest.mark.parametrize("original", ["", TEXT, DRAWN, DEN])
@pytest.mark.parametrize("name", [*ARENA_FORMAT.shipped(), "den"])
def test_any_arena_is_written_over_any_file(name, original):
    arena = read_arena(Source(DEN, "a.toml")).value if name == "den" else ARENA_FORMAT.load(name)
    assert read_arena(Source(arena_text(arena, original), "a.toml")).checked() == arena
