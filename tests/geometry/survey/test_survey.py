import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from auriga.core.values import replace
from auriga.geometry.arena.file import ARENA_FORMAT
from auriga.geometry.arena.model import Arena, Spina, Table
from auriga.geometry.arena.stadium import to_edge
from auriga.geometry.path import Move
from auriga.geometry.pose import Pose
from auriga.geometry.survey.remedies import with_spina_length
from auriga.geometry.survey.survey import Survey
from auriga.geometry.sweep import Sweeper
from auriga.geometry.templates import TEMPLATES_FORMAT, ChariotSize

URMS = TEMPLATES_FORMAT.load()


def survey(length=2000, width=800, spina=1200, radius=50, corner=0, chariots=4, templates=URMS):
    arena = Arena("a", 3, Table(length, width, corner), Spina(radius, (spina,) if spina else ()))
    return Survey(arena, templates, chariots)


def failures(found):
    return [check.key for check in found.checks() if not check.passed]


surveys = st.builds(
    lambda length, width, spina, radius, corner: survey(
        length, width, round(spina * length), radius, corner * min(length, width)
    ),
    st.integers(100, 2500),
    st.integers(100, 1200),
    st.floats(0, 1),
    st.integers(5, 300),
    st.sampled_from([0, 0.2, 0.5]),
)


@pytest.mark.parametrize(
    ("name", "gap", "abreast", "front_row", "curve"),
    [("minimus", 310, 10, 4, 4), ("standard", 350, 11, 5, 5), ("maximus", 420, 14, 8, 6)],
)
def test_the_shipped_arenas(name, gap, abreast, front_row, curve):
    found = Survey(ARENA_FORMAT.load(name), URMS, 8)
    assert (found.raceable, failures(found), found.remedies()) == (True, [], [])
    assert (found.gap, found.abreast, found.front_row, found.turn.size) == (gap, abreast, front_row, curve)


@pytest.mark.parametrize(
    ("sizes", "failed", "nearest"),
    [
        ({"spina": 2100}, "spina", {"spina.length": 1780}),
        ({"spina": 1850}, "gap", {"spina.length": 1780}),
        ({"width": 260}, "grid", {"spina.radius": 40}),
        ({"length": 150, "width": 150, "spina": 400, "radius": 90}, "spina", {"table.length": 720, "table.width": 360}),
    ],
)
def test_an_arena_that_cannot_be_raced_is_told_why_and_the_nearest_size(sizes, failed, nearest):
    found = survey(**sizes)
    assert (found.raceable, failures(found), found.remedies()[0].sizes) == (False, [failed], nearest)


def test_the_grid_must_hold_this_field():
    assert survey(500, 280, 0, chariots=2).raceable
    assert failures(survey(500, 280, 0, chariots=3)) == ["grid"]


def test_where_no_curve_gets_round_a_chariot_needs_room_to_turn_on_the_spot():
    long_chariots = replace(URMS, chariot=ChariotSize(200, 30, 120))
    assert failures(survey(width=300, spina=1700, chariots=1, templates=long_chariots)) == ["turn"]
    ring = survey(2000, 2000, 0, radius=900, corner=1000, chariots=1)
    assert (ring.turn, ring.raceable) == (None, True)


@given(surveys)
def test_the_fastest_curve_does_get_round_by_the_rules_own_sweep(found):
    assert found.raceable == (not failures(found))
    if (turn := found.turn) is not None:
        sweeper, curve = Sweeper(found.arena, URMS), Move("curve", turn.size, "left")
        first = sweeper.sweep(turn.entry, curve)
        second = sweeper.sweep(Pose(first.end.x, -first.end.y, 90), curve)
        assert (first.stopped_by, second.stopped_by) == (None, None)
        assert first.end.y <= 1e-6
        assert first.end.x > found.arena.spina.length / 2


@pytest.mark.parametrize("found", [survey(), survey(corner=400), survey(spina=1700), survey(1400, 700, 700, 40)])
def test_the_next_curve_up_gets_round_from_nowhere(found):
    sweeper, table = Sweeper(found.arena, URMS), found.arena.table
    starts = [(x, -y, 0) for x in range(0, table.length // 2 - 30, 5) for y in range(100, table.width // 2 - 15, 5)]
    starts = [start for start in starts if to_edge(table, (start[0] + 30, start[1] - 15)) > 0]
    swept = sweeper.sweep_batch(starts, [sweeper.row(Move("curve", found.turn.size + 1, "left"))] * len(starts))
    assert not ((swept.stops == -1) & (swept.ends[:, 1] <= 0)).any()


@settings(max_examples=40)
@given(surveys)
def test_every_remedy_works_and_there_is_always_one(found):
    remedies = found.remedies()
    assert bool(remedies) != found.raceable
    for remedy in remedies:
        assert Survey(remedy.arena, URMS, 4).raceable
        if length := remedy.sizes.get("spina.length"):
            assert not Survey(with_spina_length(found.arena, length + 1), URMS, 4).raceable
