"""The worked examples, by their numbers."""

import pytest

from auriga.core.errors import IllegalAction
from auriga.core.game import Outcome
from auriga.games.road.actions import Airstrike, Assign, Bonus, Drift, Drive, Nitro, Repair, Reroll
from auriga.games.road.board.spaces import START_AREA
from auriga.games.road.events import FinishPlaced, Moved
from tests.games.road.scenario import A, B, Scenario, aL, aM, aS, bL, bM, bS

WRECK = 6


def test_1_the_first_move_and_no_shot_in_round_1():
    race = Scenario({aM: START_AREA, bL: (3, 2)}, round=1).die(3).do(Drive((0, 2))).drive("F F").do(Bonus(False))
    assert race.at(aM) == (2, 2)
    assert (race.seat_to_act, race.stage) == (B, "assign")


def test_2_the_road_bonus_may_leave_the_road():
    race = Scenario(ground={(8, 4): "."}).die(3).drive("F FR FR").do(Bonus(True)).drive("F F")
    assert [move.to for move in race.told(Moved)] == [(5, 2), (5, 3), (6, 4), (7, 4), (8, 4)]
    assert race.seat_to_act == B


def test_3_a_last_single_move_is_enough_for_mud():
    race = Scenario(ground={(5, 2): "~", (6, 2): "~"}).die(3).drive("F F")
    assert (race.at(aM), race.seat_to_act) == ((6, 2), B)


def test_4_nitro_from_off_road():
    race = Scenario(ground={(4, 2): "."}).die(2).do(Nitro(3)).drive("F F F F F")
    assert (race.at(aM), race.seat_to_act) == ((9, 2), B)


def test_5_coasting():
    race = Scenario({aS: None}, dice=(1, 6)).player(A, driven=(aM, aL), turns=2).die(6)
    assert all(isinstance(choice, Drive) for choice in race.choices)
    race.drive("F")
    assert (race.at(aM), race.seat_to_act) == ((5, 2), B)


def test_6_the_larger_rerolls_out_of_turn():
    race = Scenario({bL: (5, 2)}).die(4).drive("F", "bottom", "FR")
    assert race.seat_to_act == B
    race.do(Reroll(True), "top", "RL")
    assert (race.at(aM), race.at(bL), race.damage(aM), race.damage(bL)) == ((4, 1), (5, 2), 0, 0)
    assert (race.seat_to_act, race.stage) == (A, "shoot")


def test_7_a_chain_of_three_slams():
    race = Scenario({bM: (5, 2), bS: (6, 2)}).die(1).drive("F", "bottom", "F", "bottom", "R")
    assert (race.seat_to_act, race.stage) == (B, "reroll")
    race.keep("top", "FL")
    assert (race.seat_to_act, race.stage) == (A, "reroll")
    race.keep()
    assert [race.at(car) for car in (aM, bM, bS)] == [(5, 2), (6, 2), (5, 1)]


def test_8_slammed_over_the_side():
    race = Scenario({aM: (4, 0), bM: (5, 0)}).die(1).drive("F", "bottom", "FL")
    assert (race.at(aM), race.at(bM)) == ((5, 0), None)


def test_9_a_drift_leaves_by_the_road_bonus():
    race = Scenario({bM: (5, 2)}).die(1).do(Drift(4)).drive("F").do(Bonus(True)).drive("F F")
    assert (race.at(aM), race.at(bM)) == ((7, 2), (5, 2))


def test_10_a_drift_that_ends_on_a_vehicle_slams():
    race = Scenario({bM: (5, 2)}).die(1).do(Drift(4)).drive("F").do(Bonus(False), "top", "R")
    assert (race.at(aM), race.at(bM)) == ((4, 2), (5, 2))


def test_11_a_mud_hazard_is_paid_for_at_once():
    race = Scenario(hazards={(5, 2): "mud"}).die(3).drive("F F")
    assert (race.at(aM), race.table.ground_at((5, 2)), race.seat_to_act) == ((6, 2), "~", B)


def test_12_oil_leaves_road_and_the_slide_is_free():
    race = Scenario(hazards={(5, 2): "oil"}, ground={(5, 2): "!"}).die(3).drive("F", "FR").drive("F F")
    assert (race.at(aM), race.table.ground_at((5, 2)), race.stage) == ((7, 3), "=", "bonus")


def test_13_a_mine_stops_the_car():
    race = Scenario(hazards={(5, 2): "mine"}, ground={(5, 2): "!"}, dice=(1, 2, 3, 5)).die(5).drive("F", "skid_rr")
    assert (race.at(aM), race.damage(aM), race.table.ground_at((5, 2)), race.seat_to_act) == ((4, 3), 1, "=", B)


def test_14_a_wreck_is_slammed_and_shot():
    race = Scenario(hazards={(5, 2): "wreck"}).die(3).drive("F", "bottom", "F").keep()
    assert (race.at(aM), race.at(WRECK)) == ((5, 2), (6, 2))
    assert race.shoot(WRECK, "S/M").at(WRECK) is None


def test_15_a_miss():
    race = Scenario({bS: (6, 2)}).die(1).drive("F").shoot(bS, "M")
    assert (race.damage(bS), race.seat_to_act) == (0, B)


def test_16_shrapnel_flies_over_rocks():
    race = Scenario({bL: (6, 2), aS: (7, 5)}, ground={(6, 3): "#"}).die(1).drive("F")
    race.shoot(bL, "L", "shrapnel", "FR", "dent")
    assert (race.damage(bL), race.damage(aS)) == (1, 1)


def test_17_dazed_through_mud():
    race = Scenario({bM: (6, 2)}, ground={(6, 1): "~"}, damage={bM: ("dent",)}).die(1).drive("F")
    race.shoot(bM, "any", "dazed", 3, "FL", "F")
    assert (race.at(bM), race.table.vehicles[bM].operable) == ((7, 1), False)


@pytest.mark.parametrize(("stunt", "lands", "damage"), [(3, (7, 5), 1), (4, None, 0)])
def test_18_blast_off(stunt, lands, damage):
    race = Scenario({bS: (6, 2)}, ground={(6, 3): "#"}).die(1).drive("F").shoot(bS, "S/M", "blast_off", "FR", stunt)
    assert (race.at(bS), race.damage(bS)) == (lands, damage)


def test_19_skidding_under_the_chopper():
    race = Scenario({bM: (10, 2)}).die(1).do(Airstrike(2, (9, 2))).shoot(bM, "M", "skid_r").drive("F")
    assert race.at(bM) == (9, 2)
    race.decline()
    assert (race.at(aM), race.at(bM)) == ((5, 2), None)


def test_20_a_repaired_car_must_take_the_next_die():
    race = Scenario({aL: None}, damage={aS: ("dent", "dazed")}, dice=(1, 2, 3, 6))
    race.die(1).do(Repair(aS)).drive("F").decline()
    assert race.table.vehicles[aS].damage == ("dent",)
    race.die(1, bS).drive("FL").decline()
    assert race.choices == [Assign(aS, 2), Assign(aS, 3)]
    with pytest.raises(IllegalAction, match="has had its die"):
        race.die(2, aM)


def test_21_the_board_rolls():
    race = Scenario({aM: (23, 2), bL: (7, 4), bM: (8, 4)}).player(B, chopper=(12, 0))
    race.die(3).drive("F F F")
    table = race.table
    assert (race.at(aM), table.rear, table.front, table.final) == ((26, 2), 8, 32, False)
    assert (race.at(bL), race.at(bM), table.players[B].chopper) == (None, (8, 4), None)


def test_22_slammed_over_the_finish_line():
    race = Scenario({aM: (38, 2), bS: (39, 2)}, rear=16, final=True).die(2).drive("F", "bottom", "F").keep()
    assert race.table.outcome == Outcome("finish", B, (B, A))


@pytest.mark.parametrize("seats", [2, 3])
def test_23_the_last_operable_car(seats):
    race = Scenario({bS: (6, 2), bM: None, bL: None}, damage={bS: ("dent",)}, seats=seats)
    race.die(1).drive("F").shoot(bS, "any", "dent")
    if seats == 2:
        assert race.table.outcome == Outcome("last_running", A, (A, B))
    else:
        assert (race.table.outcome, race.table.out, race.told(FinishPlaced)) == (None, (B,), [FinishPlaced(24)])
