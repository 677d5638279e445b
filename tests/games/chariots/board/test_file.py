import pytest
from hypothesis import given
from hypothesis import strategies as st

from auriga.core.files.formats import Source
from auriga.core.values import replace
from auriga.games.chariots.board.file import arena_text
from auriga.geometry.arena.file import ARENA_FORMAT, read_arena
from auriga.geometry.arena.model import Arena, Spina, Table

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
