"""Free-form arenas as files: what is read, and what is refused with its spot and its fix."""

import json
import math
import pickle
import re
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from auriga.core.errors import BadFile
from auriga.core.i18n import speaking
from auriga.core.record import plain
from auriga.core.values import replace
from auriga.core.verify import disagreement
from auriga.games.registry import load_match
from auriga.geometry import shapes
from auriga.geometry.arena.checks import faults_of
from auriga.geometry.arena.file import ARENA_FORMAT
from auriga.geometry.arena.model import MOST_CORNERS, MOST_OBSTACLES, Arena, Obstacle, Spina, Start, Table
from auriga.geometry.pose import Pose
from auriga.geometry.survey.survey import Survey, why_not_race
from tests.geometry.floors import DEN, reading, sharp
from tests.geometry.tables import SIZE, SMALL, STANDARD, URMS

TABLE = "[[-1200, -500], [1200, -500, 450], [1200, 500, 450], [-1200, 500]]"
LINE, PLACES = "[[0, -20], [0, -500]]", "[[30, -90, 180], [30, -150, 180]]"
BLOCK = "[[-500, -400], [-420, -380], [-470, -330]]"


def changed(clean, typed):
    assert clean in DEN
    return reading(DEN.replace(clean, typed))


def test_every_key_is_read():
    found = reading(DEN)
    assert (found.problems, found.warnings) == ([], [])
    assert found.value == Arena(
        "den",
        2,
        Table(2400, 1000, 0, ((-1200, -500, 0), (1200, -500, 450), (1200, 500, 450), (-1200, 500, 0))),
        Spina(50, (600, 600), (30, 20), -3, 80),
        (Obstacle((300, 320), 40), Obstacle(outline=sharp((-500, -400), (-420, -380), (-470, -330)))),
        "clockwise",
        Start(((0, -20), (0, -500)), (Pose(30, -90, 180), Pose(30, -150, 180))),
    )


@pytest.mark.parametrize(
    ("clean", "typed"),
    [
        (TABLE, '[["-1,2 m", "-50 cm"], [1.2 m, -50 cm, 45 cm], [120cm, 50cm, 45cm], [-1.2 m, 0.5 m]]'),
        (TABLE, "[\n[-1200,-500], # here\n[1200,-500,450],\n [1200, 500, 450], [-1200, 500, 0]\n]"),
        ('"clockwise"', "Clockwise"),
        ("centre", "Center"),
        ("angle = -3", "ángulo = -3°"),
        ("[30, -150, 180]", "[30, -150, -180]"),
    ],
)
def test_as_people_type_it_it_reads_the_same(clean, typed):
    assert changed(clean, typed).checked() == reading(DEN).value


@pytest.mark.parametrize(
    "table",
    [
        "[[-1200, 500], [1200, 500, 450], [1200, -500, 450], [-1200, -500]]",
        "[[1200, -500], [1200, 500, 450], [-1200, 500], [-1200, 0], [-1200, -500], [1200, -500, 450]]",
        "[[-1200, -500], [1200, -500], [1200, -500, 450], [1200, 500, 450], [-1200, 500]]",
    ],
)
def test_an_outline_may_run_either_way_and_repeat_a_corner(table):
    assert shapes.floor(changed(TABLE, table).checked()).hausdorff_distance(shapes.floor(reading(DEN).value)) < 0.02


def test_the_area_is_the_floor_s_with_true_arcs():
    assert reading(DEN.replace("far_radius = 80", "")).facts["area"] == pytest.approx(
        2400 * 1000 - 2 * 450**2 * (1 - math.pi / 4) - 1200 * 100 - math.pi * (50**2 + 40**2) - 2500, rel=1e-5
    )
    circle = reading("[table]\noutline = [[0, 0, 500], [1000, 0, 500], [1000, 1000, 500], [0, 1000, 500]]")
    assert circle.facts["area"] == pytest.approx(math.pi * 500**2, abs=0.5)


def test_an_outline_with_no_spina_is_a_bare_table_to_measure_on():
    found = reading(f"[table]\noutline = {TABLE}")
    assert (found.checked().is_bare, found.facts["bare"], found.warnings) == (True, True, [])
    assert "Add a [spina]" in why_not_race(found.value, SIZE)[0].reason
    assert (shapes.spina(found.value).is_empty, shapes.finish_line(found.value).is_empty) == (True, True)
    assert not Survey(found.value, URMS, 1).raceable


@pytest.mark.parametrize(
    ("clean", "faulty", "key", "words", "spot"),
    [
        (TABLE, "[[-1200, -500], [1200, 500], [1200, -500], [-1200, 500]]", "table.outline", "figure of eight", (0, 0)),
        (
            TABLE,
            "[[-900, -500], [900, -500], [900, 500], [0, -500], [-900, 500]]",
            "table.outline",
            r"pinches shut there; move corner \d or corner 4",
            (0, -500),
        ),
        ("-500, 450]", "-500, 600]", "table.outline", "corner 2, .* radius of 550 mm at most", (1200, -500)),
        (BLOCK, "[[0, 300], [50, 300], [90, 300]]", "obstacles.2.outline", "not in line", (0, 300)),
        (TABLE, "[[0, 0], [2, 0], [2, 1]]", "table.outline", "Check the units", (0, 0)),
        ("[30, 20]", "[30, 420]", "spina", "pinches shut there; move the spina", None),
        ("[30, 20]", "[3000, 20]", "spina", "not inside the table", None),
        ("[600, 600]", "[20]", "spina.far_radius", "lies inside the other", (40, 19.5)),
        ("radius = 40", "radius = 300", "obstacles.1", "the lane is blocked .* move this obstacle", None),
        (LINE, "[[0, -20], [0, -400]]", "start.line", r"draw it from \(0, -43\) to \(0, -500\)", (0, -400)),
        (LINE, "[[0, 500], [0, -500]]", "start.line", "a second time", None),
        (LINE, "[[-1000, -500], [-1000, 500]]", "start.line", "does not span the lane", (-1000, -500)),
        (LINE, "[[5, -99], [5, -99]]", "start.line", "does not span the lane", (5, -99)),
        ("[30, -90, 180]", "[30, 0, 180]", "start.places", r"place 1, .* inside the spina; .*\(2., -45\)", (30, 0)),
        ("[30, -150, 180]", "[30, -550, 0]", "start.places", "place 2, .* off the table", (30, -550)),
        ("[30, -150, 180]", "[300, 300, 0]", "start.places", "in an obstacle", (300, 300)),
        (PLACES, PLACES + "\nstagger = 20", "start.stagger", "leave out either", None),
    ],
)
def test_a_fault_is_refused_with_its_key_its_spot_and_its_fix(clean, faulty, key, words, spot):
    found = changed(clean, faulty)
    with pytest.raises(BadFile, match=rf"mine.toml, line \d+: {key}: .*{words}"):
        found.checked()
    fault = faults_of(found.value)[0]
    assert (fault.key, found.facts["area"]) == (key, None)
    assert (fault.spot is None) == (key == "start.stagger")
    assert spot is None or fault.spot == pytest.approx(spot, abs=0.1)
    with speaking("es"):
        assert faults_of(found.value)[0].reason != fault.reason


def test_a_lane_is_blocked_by_a_chain_of_obstacles_and_not_by_a_gap_beside_one():
    chain = [Obstacle((0, -100), 60), Obstacle((0, -200), 60), Obstacle((0, -330), 80)]
    [fault] = faults_of(replace(STANDARD, obstacles=tuple(chain)))
    assert (fault.key, abs(fault.spot[0]) < 60) == ("obstacles.3", True)
    assert not faults_of(replace(STANDARD, obstacles=tuple(chain[:2])))


@pytest.mark.parametrize(
    ("clean", "typed", "words"),
    [
        ("[30, -90, 180]", "[30, -55, 180]", "place 1, .* overlaps the wall"),
        ("[30, -150, 180]", "[30, -110, 180]", "places 1 and 2 overlap"),
        (
            "at = [300, 320]\nradius = 40",
            "at = [300, 300]\nradius = 205",
            "only \\d\\d mm wide|blocked near .* \\d\\d mm wide",
        ),
    ],
)
def test_what_only_smaller_chariots_could_race_is_a_warning_and_refuses_usual_ones(clean, typed, words):
    found = changed(clean, typed)
    assert found.problems == []
    for texts in (found.warnings, [fault.reason for fault in why_not_race(found.value, SIZE)]):
        assert re.search(words, texts[0])
    assert not why_not_race(found.value, replace(SMALL.chariot, width=8))


@pytest.mark.parametrize(
    ("clean", "typed", "words"),
    [
        ('"clockwise"', '"counter-clockwise"', "faces against the race"),
        ("[30, -90, 180]", "[-40, -90, 180]", "just past the line"),
        ("[300, 320]", "[300, 3200]", "obstacles.1: .*stops nobody"),
    ],
)
def test_a_likely_mistake_gets_a_warning(clean, typed, words):
    assert re.search(words, changed(clean, typed).warnings[0])


@pytest.mark.parametrize(
    ("clean", "faulty", "words"),
    [
        (TABLE, TABLE + "\nlength = 2000", "table.length: the outline gives the whole shape"),
        ("outline = [[-12", "outlin = [[-12", "Did you mean 'outline'"),
        (BLOCK, "[[0, 300], [50, 300]]", "obstacles.2.outline: the list's length is 2"),
        ("[1200, 500, 450]", "[1200]", r"item 3: \[1200\] must be written as \[x, y\] or \[x, y, radius\]"),
        ("[1200, 500, 450]", "[1200, 500, -4]", "item 3: -4 is out of range"),
        ("[1200, 500, 450]", "[1200,5, 500]", "may be a decimal comma"),
        ("[30, -90, 180]", "[30, -90]", r"\[x, y, heading\]"),
        ("at = [300, 320]", "", "obstacles.1.at: it is missing"),
        ('"clockwise"', '"clokwise"', "Did you mean 'clockwise'"),
        (BLOCK, str([[n, n % 2] for n in range(MOST_CORNERS + 1)]), "must be 3 to 10000"),
        (BLOCK, str([[n, n % 2] for n in range(MOST_CORNERS)]), "10004 corners in all, and the limit is 10000"),
        ("[start]", "[[obstacles]]\n" * MOST_OBSTACLES + "[start]", "there are 202, and the limit is 200"),
    ],
    ids=range(12),
)
def test_a_value_that_cannot_be_read_is_refused(clean, faulty, words):
    with pytest.raises(BadFile, match=words):
        changed(clean, faulty).checked()


POINTS = st.lists(st.sampled_from([-1300, -500, -20, 0, 1e-7, 30, 450, 500, 1200]), min_size=2, max_size=3)


@given(st.sampled_from([TABLE, BLOCK, LINE, PLACES]), st.lists(POINTS, min_size=2, max_size=6))
def test_any_points_give_an_arena_that_can_be_drawn_and_surveyed_or_a_clear_error(clean, points):
    found = changed(clean, str(points))
    assert found.value is not None or found.problems
    if found.value is not None:
        assert all(shape.is_valid for shape in (shapes.table(found.value), *shapes.obstacles(found.value)))
        survey = Survey(found.value, URMS, 2)
        assert not (survey.raceable and faults_of(found.value))


def test_a_plain_stadium_s_json_has_only_a_stadium_s_keys_even_from_another_process():
    assert json.dumps(plain(pickle.loads(pickle.dumps(STANDARD)))) == (
        '{"name": "standard", "laps": 3, "table": {"length": 2000.0, "width": 800.0, "corner_radius": 0.0}, '
        '"spina": {"radius": 50.0, "sections": [300.0, 300.0, 300.0, 300.0]}}'
    )


def test_the_samples_of_a_free_form_arena_and_its_save_open_whole_and_verify():
    samples = Path(__file__).parent.parent.parent / "samples" / "v1"
    match = load_match(samples / "chariots-save-outlined.json")
    assert match.game.board == ARENA_FORMAT.load(samples / "arena-outlined.toml") == reading(DEN).value
    assert disagreement(match) is None
