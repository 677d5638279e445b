import subprocess
import sys

import pytest

from auriga.core.errors import BadInput
from auriga.core.game import team_seats
from auriga.core.match import Match
from auriga.core.values import replace
from auriga.games.chariots.actions import Drive, Faction, NameManoeuvre, Plan
from auriga.games.chariots.box import BOX
from auriga.games.chariots.game import Chariots
from auriga.games.chariots.state import Chariot, Duel
from auriga.geometry.arena.model import Spina, Table
from auriga.geometry.pose import Pose
from tests.games.chariots.scenario import STANDARD, Scene, chariot, far


def test_a6_chariots_start_abreast_from_the_inside_out_with_a_full_sheet():
    race = Match(BOX.set_up(["bot"] * 8), 1).state
    first, second, *_others, last = (race.chariots[seat] for seat in race.grid)
    assert first == Chariot(Pose(-30, -95, 0), speed=1, harness=30, wheels=(10, 10))
    assert (second.pose, last.pose) == (Pose(-30, -155, 0), Pose(-120, -215, 0))


def test_a6_places_are_drawn_by_lot():
    game = BOX.set_up(["bot"] * 3)
    assert len({Match(game, seed).state.grid for seed in range(40)}) == 6


@pytest.mark.parametrize(
    ("arena", "count", "reason"),
    [
        (STANDARD, 9, "1 to 8 seats"),
        (replace(STANDARD, table=Table(500, 300), spina=Spina(50, (100,))), 8, "room for 2 of the 8"),
        (replace(STANDARD, table=Table(1200, 800)), 1, "spina.sections"),
    ],
)
def test_a_race_that_cannot_be_set_up_says_why(arena, count, reason):
    with pytest.raises(BadInput, match=reason):
        Chariots(arena, team_seats(["bot"] * count))


def test_a_replay_gives_each_pose_or_none_once_off_the_table():
    scene = Scene(chariot(-100, laps=2), far()).act(Drive())
    assert BOX.replay_keys(scene.race) == {"poses": [None, [300, 150, 180]]}


@pytest.mark.parametrize(
    ("sheet", "changes", "fault"),
    [
        ({"harness": 31}, {}, "sheet of seat 0"),
        ({"wheels": (0, 5)}, {}, "sheet of seat 0"),
        ({"plan": None}, {}, "sheet of seat 0"),
        ({"plan": Plan("curve", "whip", 2)}, {}, "sheet of seat 0"),
        ({"faction": Faction(2, 2, 2, 2)}, {}, "sheet of seat 0"),
        ({"on_table": False}, {}, "sheet of seat 0"),
        ({"pose": Pose(0, 0, 0)}, {}, "seat 0 overlaps"),
        ({"pose": Pose(0, -390, 0)}, {}, "seat 0 overlaps"),
        ({"pose": Pose(300, 150, 90)}, {}, "seat 0 overlaps"),
        ({}, {"grid": (0, 0)}, "do not match"),
        ({}, {"waiting": (0, 5)}, "order of play"),
        ({}, {"waiting": ()}, "order of play"),
        ({}, {"phase": "defend"}, "order of play"),
        ({}, {"duel": Duel(0, 1, "car", "left")}, "order of play"),
        ({}, {"named": NameManoeuvre("skid")}, "order of play"),
    ],
)
def test_an_impossible_race_is_found_out(sheet, changes, fault):
    scene = Scene(chariot(), far())
    assert fault in " ".join(scene.game.faults(replace(scene.race.with_chariot(0, **sheet), **changes)))


def test_opening_the_box_and_setting_up_loads_neither_the_compiler_nor_the_physics():
    code = (
        "import sys; from auriga.games.chariots.box import BOX; BOX.set_up(['bot']);"
        "sys.exit(bool({'numba', 'pymunk'} & set(sys.modules)))"
    )
    assert subprocess.run([sys.executable, "-c", code], check=False).returncode == 0
