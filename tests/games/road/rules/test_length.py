"""T28: where the finish line comes to lie."""

import pytest

from auriga.core.dice import Dice
from auriga.core.errors import BadInput
from auriga.core.values import replace
from auriga.games.road.box import BOX
from auriga.games.road.events import FinishPlaced, WentOut
from tests.games.road.scenario import A, C, Scenario, aM, cL, cM, cS


@pytest.mark.parametrize(
    ("options", "length"),
    [
        ({}, None),
        ({"edition": "second"}, 5),
        ({"edition": "second", "length": "published"}, None),
        ({"length": 8}, 8),
    ],
)
def test_the_length_comes_from_the_option_or_else_the_edition(options, length):
    state, _events = BOX.set_up(["bot"] * 4, options=options).start(Dice(1))
    assert (state.table.length, state.table.final) == (length, False)


def test_a_race_is_at_least_the_three_tiles_that_are_laid_at_first():
    state, events = BOX.set_up(["bot"] * 4, options={"length": 3}).start(Dice(1))
    assert state.table.final
    assert FinishPlaced(24) in events
    with pytest.raises(BadInput, match="Rule length"):
        BOX.set_up(["bot"] * 4, options={"length": 2})


@pytest.mark.parametrize("seats", [2, 3, 4])
@pytest.mark.parametrize(("length", "placed"), [(5, [FinishPlaced(40)]), (6, [])])
def test_the_finish_follows_the_last_tile_with_any_number_of_players(seats, length, placed):
    race = Scenario({aM: (31, 2)}, rear=8, seats=seats, options={"length": length}).die(1).drive("F")
    assert race.told(FinishPlaced) == placed


@pytest.mark.parametrize(("length", "final"), [("published", True), (5, False)])
def test_a_player_who_goes_out_places_the_finish_only_as_published(length, final):
    race = Scenario({cS: None, cM: None, cL: (9, 2)}, seats=3, options={"length": length}).player(A, chopper=(9, 2))
    race.die(1).drive("F").decline()
    assert (race.told(WentOut), race.table.final) == ([WentOut(C)], final)


@pytest.mark.parametrize("changes", [{"length": 6}, {"length": None}, {"final": True}])
def test_a_state_whose_finish_contradicts_the_option_is_impossible(changes):
    race = Scenario(options={"length": 5})
    state = replace(race.state, table=replace(race.table, **changes))
    assert race.game.faults(state) == ["The race is not as long as its options say."]
