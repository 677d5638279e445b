"""The survey of arenas that are not plain stadiums."""

import math

import pytest

from auriga.core.values import replace
from auriga.geometry.arena.file import ARENA_FORMAT
from auriga.geometry.arena.model import Obstacle, Spina, Start, Table
from auriga.geometry.survey.survey import Survey
from tests.geometry.floors import block, sharp
from tests.geometry.tables import STANDARD, URMS, near


def survey(arena=STANDARD, chariots=4, **changes):
    return Survey(replace(arena, **changes), URMS, chariots)


@pytest.mark.parametrize("name", ARENA_FORMAT.shipped())
def test_every_shipped_arena_is_raceable_by_eight_and_has_no_warning(name):
    reading = ARENA_FORMAT.reading(name)
    assert (reading.warnings, Survey(reading.checked(), URMS, 8).raceable) == ([], True)


@pytest.mark.parametrize(
    ("changes", "gap", "at"),
    [
        ({"spina": Spina(50, (1200,), (200, 0))}, 150, (925, 0)),
        ({"obstacles": (Obstacle((100, 100), 45),)}, 255, (100, 272.5)),  # Not the 5 mm on its other side.
        ({"obstacles": (Obstacle((100, 110), 30), Obstacle((100, 300), 40))}, 120, (100, 200)),
        (
            {
                "table": Table.outlined(
                    sharp((-999, -400), (-9, -400), (0, -150), (9, -400), (999, -400), (999, 400), (-999, 400))
                )
            },
            100,
            (0, -100),
        ),
    ],
)
def test_the_narrowest_gap_is_found_anywhere(changes, gap, at):
    found = survey(**changes)
    assert (found.gap, found.facts()["narrowest_at"]) == (pytest.approx(gap, abs=0.03), near(at, 3))
    assert found.checks()[2].spot == near(at, 3)


@pytest.mark.parametrize(("name", "size"), [("minimus", 4), ("standard", 5), ("maximus", 6)])
def test_the_search_for_the_tightest_bend_agrees_with_a_stadium_s_closed_form(name, size):
    arena = ARENA_FORMAT.load(name)
    assert survey(arena, table=Table.outlined(arena.table.corners)).bend.size == survey(arena).bend.size == size


@pytest.mark.parametrize("direction", ["anticlockwise", "clockwise"])
@pytest.mark.parametrize("end", [1, -1])
def test_the_tightest_bend_is_at_the_narrow_end(direction, end):
    wedge = sharp((-1100 * end, -600), (1000 * end, -200), (1000 * end, 200), (-1100 * end, 600))
    found = survey(table=Table.outlined(wedge), direction=direction)
    assert found.bend.size == 4
    assert math.dist(found.bend.at, (700 * end, 0)) < 300
    assert "The bend is near (" in found.checks()[3].text


@pytest.mark.parametrize(
    ("changes", "key", "words"),
    [
        ({"obstacles": (block(-20, 40, 20, 350),)}, "gap", "is 50 mm, and a chariot needs 60 mm"),
        ({"obstacles": (block(-20, 40, 20, 380),)}, "spina", "obstacles.1: the lane is blocked near"),
        ({"start": Start(places=survey().places[:2])}, "grid", "Add more to start.places"),
    ],
)
def test_a_failed_check_has_its_spot(changes, key, words):
    found = survey(**changes)
    [failed] = [check for check in found.checks() if not check.passed]
    assert (found.raceable, failed.key, words in failed.text, len(failed.spot)) == (False, key, True, 2)
