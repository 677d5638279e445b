"""Every rule on arenas that are not plain stadiums."""

from itertools import islice
from random import Random

import pytest

from auriga.core.bots import play_out, random_bot
from auriga.core.errors import BadInput
from auriga.core.game import team_seats
from auriga.core.match import Match
from auriga.core.values import replace
from auriga.core.verify import disagreement
from auriga.games.chariots.actions import Attack, Defend, Drive
from auriga.games.chariots.game import Chariots
from auriga.geometry import shapes
from auriga.geometry.arena.model import Obstacle, Start
from auriga.geometry.course.course import course_of
from auriga.geometry.course.righting import set_right
from auriga.geometry.pose import Pose
from auriga.geometry.sweep import Sweeper, pose_rows
from bench.arenas import generated
from tests.conformance import reopened
from tests.games.chariots.scenario import CURVE, STANDARD, Scene, chariot, far, near
from tests.geometry.floors import DEN, ELL, HORSESHOE, bare, block, reading
from tests.geometry.tables import SIZE, URMS, crowd

CLOCKWISE = replace(STANDARD, direction="clockwise")


def with_obstacles(*obstacles):
    return replace(STANDARD, obstacles=obstacles, start=Start(((0, 0), (0, -400))))


def order(arena, *chariots):
    scene = Scene(*chariots, arena=arena)
    return scene.game.standings(scene.race)


def test_the_leader_has_the_shortest_way_to_the_line():
    round_the_bend = chariot(1800, 400, 90), chariot(1000, 600, 180), chariot(600, 1200, 90), chariot(200, 1200, 270)
    assert order(ELL, *round_the_bend) == (3, 2, 1, 0)
    assert order(ELL, chariot(1300, 100), chariot(1300, 330)) == (1, 0)
    assert order(ELL, chariot(980, 330), chariot(1000, 20, laps=1)) == (1, 0)


def test_abreast_before_the_line_the_one_nearer_the_spina_leads():
    assert order(ELL, chariot(900, 100), chariot(900, 300), chariot(900, 200)) == (1, 2, 0)


def test_a_clockwise_stadium_is_the_mirror_image():
    assert order(CLOCKWISE, chariot(-100, -200, 180), chariot(-300, -380, 180), chariot(-300, 200, 0)) == (2, 1, 0)
    assert Scene(chariot(100, -200, 180), arena=CLOCKWISE).act(Drive())[0].laps == 1
    assert Scene(chariot(-100, -200, 0), arena=CLOCKWISE).act(Drive())[0].laps == -1
    assert Scene(chariot(-900, -200, 180), arena=CLOCKWISE).act(Drive(), 1).at() == near(-970, -200, 90)


def test_circling_an_obstacle_on_the_line_gains_no_lap():
    scene, laps = Scene(chariot(-30, -330, speed=1), arena=with_obstacles(Obstacle((-30, -230), 40))), []
    for _quarter in range(12):
        scene.race = replace(scene.race.with_chariot(0, plan=CURVE), phase="move", waiting=(0,))
        assert scene.act(Drive("left")).event("move").stopped_by is None
        laps.append(scene[0].laps)
    assert laps == [1, 0, 0, 0] * 3


def test_dodging_over_the_line_and_back_gains_no_lap():
    scene = Scene(chariot(1000, 200, laps=1), chariot(1000, 240, laps=1), phase="attack", arena=ELL)
    assert scene.act(Attack(1, "car")).act(Defend("brake"), 1, 1, 1, 6, 6)[1].laps == 0
    assert scene.act(Drive())[1].laps == 1


def test_a_crash_into_an_obstacle_is_told_and_turns_the_chariot_towards_the_open_side():
    scene = Scene(chariot(100, -330), far(), arena=with_obstacles(block(200, -410, 300, -200))).act(Drive(), 1)
    assert (scene.event("move").stopped_by, scene.event("crash").wall) == ("obstacle", "obstacle")
    assert scene.game.narrate(scene.event("crash")) == "Red crashes into an obstacle!"
    assert (scene[0].wheels, scene[0].pose.heading) == ((7, 10), 90)


@pytest.mark.parametrize(
    ("start", "heading"),
    [((1000, 700, 90), 180), ((700, 1200, 0), 90), ((600, 500, 270), 180), ((200, 900, 0), 270), ((700, 700, 45), 90)],
)
def test_a_crash_turns_a_chariot_along_that_wall_in_the_race_s_direction(start, heading):
    scene = Scene(chariot(*start), arena=ELL).act(Drive(), 1)
    assert scene.event("set_right").end.heading == heading


def test_a_chariot_in_a_far_corner_is_still_set_right():
    scene = Scene(chariot(1800, 16), arena=ELL).act(Drive(), 1)
    assert shapes.floor(ELL).contains(shapes.chariot(SIZE, scene[0].pose).buffer(14.99))


def test_a_jam_turns_a_chariot_the_shortest_way_on():
    scene = Scene(chariot(200, 1000, 0), chariot(265, 1000, 0), arena=ELL).act(Drive())
    assert 270 < scene.event("set_right").end.heading < 300


def test_a_shunt_stops_at_an_obstacle():
    arena = with_obstacles(block(340, -300, 400, -100))
    scene = Scene(chariot(100, speed=6), chariot(300), arena=arena, shunts=True).act(Drive())
    assert scene.at(1) == near(310, -200, 0)


def test_setting_right_gains_nothing_through_a_thin_wall():
    sweeper, course, random = Sweeper(HORSESHOE, URMS), course_of(HORSESHOE, SIZE), Random(1)
    for _case in range(60):
        stopped, *others = crowd(sweeper, random)
        if spot := set_right(sweeper, course, stopped, course.onward(stopped.centre), others):
            gain = course.line.crossings((stopped, spot)) + course.lap_share(spot.centre)
            assert -0.06 < gain - course.lap_share(stopped.centre) < 0.005


def test_nobody_is_set_right_across_a_wall_even_if_that_is_the_only_room():
    sweeper, course = Sweeper(HORSESHOE, URMS), course_of(HORSESHOE, SIZE)
    packed = [Pose(x, y, 90) for x in range(748, 1040, 40) for y in range(800, 1700, 70)]
    assert set_right(sweeper, course, Pose(716, 1200, 90), 90, packed) is None
    assert sweeper.clearance(Pose(660, 1200, 90), pose_rows(packed)) > 15


@pytest.mark.parametrize(
    ("arena", "seats", "words"),
    [(reading(DEN).value, 3, "room for 2 of the 3 .* start.places"), (bare(), 1, "measured on but not raced")],
)
def test_a_race_that_cannot_start_is_refused(arena, seats, words):
    with pytest.raises(BadInput, match=words):
        Chariots(arena, team_seats(["bot"] * seats))


@pytest.mark.parametrize("arena", [HORSESHOE, reading(DEN).value, *islice(generated(), 3)], ids=lambda each: each.name)
def test_random_drivers_break_no_rule_and_their_save_verifies(arena):
    game = Chariots(arena, team_seats(["random"] * (len(arena.start.places) or 5)), {"shunts": True, "wrecks": "stay"})
    match = play_out(Match(game, 1), [random_bot] * len(game.seats))
    assert [fault for step in match.steps for fault in game.faults(step.state)] == []
    again = reopened(match)
    assert (again.game.board, disagreement(again)) == (arena, None)
