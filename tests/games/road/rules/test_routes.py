import pytest

from auriga.core.bots import play_out
from auriga.core.dice import Dice
from auriga.core.match import Match
from auriga.games.road.actions import Drift
from auriga.games.road.board.spaces import OIL, front_arc
from auriga.games.road.box import BOX
from auriga.games.road.rules.routes import is_fatal, position, routes
from tests.games.road.scenario import B, Scenario, aM, bM


def test_a_route_goes_round_a_hazard_if_the_moves_allow():
    found = routes(Scenario(hazards={(6, 2): "mine"}, ground={(4, 2): "."}).die(4).table)
    assert (found[7, 2].hazards, found[7, 2].end.moves) == (0, 0)
    assert (found[8, 2].hazards, found[8, 2].path) == (1, [(5, 2), (6, 2), (7, 2), (8, 2)])
    assert (9, 2) not in found


def test_the_bonus_is_taken_only_where_it_is_needed_and_earned():
    found = routes(Scenario().die(3).table)
    assert [found[x, 2].takes_bonus for x in (6, 7, 8, 9)] == [False, False, True, True]
    sand = {(6, y): "." for y in range(6)}
    assert max(x for x, _y in routes(Scenario(ground=sand).die(3).table)) == 7


def test_a_route_passes_a_vehicle_only_by_drifting():
    race = Scenario({bM: (6, 2)}, ground={(4, 2): "."}).die(4)
    assert routes(race.table)[6, 2].end.has_stopped
    assert (8, 2) not in routes(race.table)
    assert routes(race.do(Drift(3)).table)[8, 2].path == [(5, 2), (6, 2), (7, 2), (8, 2)]


def test_only_a_single_step_can_be_fatal():
    race = Scenario({aM: (4, 0)}, ground={(4, 0): ".", (5, 1): "#"}).player(B, chopper=(6, 0)).die(2)
    found = routes(race.table)
    assert [space for space, route in found.items() if is_fatal(race.table, route)] == [(4, -1)]
    assert not {(5, 1), (6, 0)} & set(found)


def test_a_route_stops_at_the_front_with_all_the_moves_that_it_can_keep():
    found = routes(Scenario({aM: (21, 2)}).die(4).table)
    assert (found[24, 2].end.moves, max(x for x, _y in found)) == (1, 24)


@pytest.mark.parametrize("hazards", ["once", "published"])
def test_the_rules_take_a_car_along_every_route_just_as_it_says(hazards):
    game = BOX.set_up(["bot"] * 4, "interstate", {"hazards": hazards, "length": 5})
    match, checked = play_out(Match(game, 1), [BOX.bots["bot"]] * 4), 0
    for step in match.steps[:-1:3]:
        table = step.state.table
        found = routes(table)
        if (start := position(table)) and start.moves:
            assert set(front_arc(start.at)) <= set(found)
        for space, route in found.items():
            state = step.state
            for leg in route.legs if not route.hazards else ():
                assert position(state.table) == leg.start
                state, events = game.step(state, table.turn.seat, leg.action, Dice(0))
            if not route.hazards and table.ground_at(space) not in (None, OIL):
                assert events[0].to == space
                assert route.end.has_stopped or is_fatal(table, route) or position(state.table) == route.end
                checked += 1
    assert checked > 500
