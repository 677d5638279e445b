import json

import pytest
import shapely

from auriga.core.errors import BadInput
from auriga.core.values import replace
from auriga.geometry import shapes
from auriga.geometry.arena.file import ARENA_FORMAT
from auriga.geometry.arena.model import NO_SPINA, Arena, Table
from auriga.geometry.survey.survey import Survey
from auriga.lab.chariots.candidates import Equipment
from tests.geometry.tables import URMS

ELL = [[0, 0], [1700, 0], [1700, 700], [700, 700], [700, 1500], [0, 1500]]
TABLES = {
    "ell": ELL,
    "horseshoe": [[0, 0], [2400, 0], [2400, 1800], [1600, 1800], [1600, 800], [800, 800], [800, 1800], [0, 1800]],
    "triangle": [[0, 0], [2400, 0], [1200, 1800]],
    "round": [[0, 0, 750], [1500, 0, 750], [1500, 1500, 750], [0, 1500, 750]],
    "slanted": [[0, 0], [1600, 1200], [1120, 1840], [-480, 640]],
}


def arenas_on(name, **owned):
    table = Table.outlined((*corner, 0)[:3] for corner in TABLES[name])
    equipment = Equipment(Arena("", 3, table, NO_SPINA), **owned)
    return [replace(equipment.bare_arena("a"), spina=spina) for spina in equipment.spinas(URMS.chariot)]


@pytest.mark.parametrize("name", TABLES)
def test_the_likeliest_spinas_leave_a_wide_lane(name):
    for arena in arenas_on(name)[:2]:
        survey = Survey(arena, URMS, 4)
        assert (survey.raceable, survey.gap > 120) == (True, True)


@pytest.mark.parametrize(
    ("name", "ends"), [("ell", [(1350, 350), (350, 1150)]), ("horseshoe", [(400, 1400), (2000, 1400)])]
)
def test_a_spina_reaches_into_each_arm(name, ends):
    assert shapely.contains(shapes.spina(arenas_on(name)[0]), shapely.points(ends)).all()


def test_a_straight_table_gets_sections_along_it_and_so_does_an_owner_of_sections():
    spina = arenas_on("slanted")[0].spina
    assert (spina.length, spina.centre, spina.angle) == (pytest.approx(1200, abs=25), (560, 920), 37)
    assert {
        (set(each.spina.sections) <= {250}, each.spina.radius)
        for each in arenas_on("ell", sections=(250,) * 5, radius=40)
    } == {(True, 40)}


def test_a_file_gives_its_table_its_obstacles_and_its_direction(auriga, tmp_path):
    faulty_spina = "[spina]\nradius = 900\nsections = []"
    lamp = "[[obstacles]]\nat = [40, 40]\nradius = 60"
    (tmp_path / "2x2.toml").write_text(f'direction = "clockwise"\n[table]\noutline = {ELL}\n{faulty_spina}\n{lamp}')
    flags = ("--seats", "easy", "--radius", 40, "--games", 2, "--jobs", 1, "--json")
    status, out, _err = auriga("arena", "fit", "--table", tmp_path / "2x2.toml", *flags, "-o", tmp_path / "a.toml")
    arena = ARENA_FORMAT.load(tmp_path / "a.toml")
    assert (status, arena.direction, len(arena.obstacles)) == (0, "clockwise", 1)
    assert [list(corner[:2]) for corner in arena.table.outline] == ELL
    assert json.loads(out)["spina"]["outline"] == [list(corner) for corner in arena.spina.outline]
    assert json.loads(out)["test"]["finished"]["rate"] == 1


@pytest.mark.parametrize(
    ("name", "text", "corner_radius", "words"),
    [
        ("a.toml", "[table]\noutline = [[0, 0], [900, 900], [900, 0], [0, 900]]", None, "crosses itself"),
        ("a.toml", f"[table]\noutline = {ELL}\n[[obstacle]]", None, "obstacles"),
        ("a.toml", f"[table]\noutline = {ELL}", "5cm", "leave out --corner-radius"),
        ("a.svg", "<svg/>", None, "arena import"),
    ],
)
def test_a_file_that_gives_no_sound_table_is_refused(tmp_path, name, text, corner_radius, words):
    (tmp_path / name).write_text(text)
    with pytest.raises(BadInput, match=words):
        Equipment.read(str(tmp_path / name), corner_radius, None, None)
