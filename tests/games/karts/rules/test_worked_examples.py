"""The worked examples of the rules, by their numbers."""

import pytest

from auriga.core.dice import LoadedDice
from auriga.core.errors import IllegalAction
from auriga.games.karts.actions import Block, Draw, Drive, Lob, Pass, Place, Play, Push, Roll, Target, Throw
from auriga.games.karts.board.circuit import DIRECTIONS
from auriga.games.karts.rules import tasks, turns
from auriga.games.karts.state import progress
from tests.games.karts.scenario import A, B, C, Scenario, cell


def test_1_tied_players_roll_again():
    state, _events = turns.start(4, LoadedDice(4, 6, 4, 2, 3, 3, 1, 5, *[1] * 48))
    assert [str(kart.cell) for kart in state.race.karts] == ["0.5.5", "0.5.1", "0.5.3", "0.4.2"]
    assert state.race.order == (1, 2, 0, 3)


def test_2_a_card_is_swapped_in_passing():
    scenario = Scenario("0.5.3 puck", lap=0, top="turbo").drive("SSSSS").do(Draw())
    assert (scenario.cells[A], scenario.karts[A].lap, scenario.hands[A]) == ("1.4.3", 1, "turbo")
    assert scenario.state.discards == ("puck",)


def test_3_bands_of_a_curve():
    assert Scenario("3.6.2").drive("LSSS").cells[A] == "5.2.1"
    assert Scenario("3.6.2").drive("SSSS").cells[A] == "4.4.2"
    with pytest.raises(IllegalAction, match="K12"):
        Scenario("3.6.2").drive("RRSS")


def test_4_from_straight_behind_the_mover_picks():
    scenario = Scenario("15.1.3", "15.3.3", "15.2.3").drive("SS").do(Push("left"))
    assert scenario.cells == ["15.3.3", "15.3.2", "15.2.3"]


def test_5_a_chain_pushes_a_kart_off_the_track():
    scenario = Scenario("15.1.3", "15.3.4", "15.3.5 drone").drive("SR").do(Place(cell("14.3.1")))
    assert (scenario.cells, scenario.hands[C], scenario.missed(C)) == (["15.3.4", "15.3.5", "14.3.1"], "drone", 0)


def test_6_a_shield_blocks_a_collision():
    scenario = Scenario("15.1.3", "15.3.4 puck").drive("SR").do(Block())
    assert (scenario.cells, scenario.karts[A].owes, scenario.hands[B]) == (["15.3.3", "15.3.4"], 1, None)


def test_7_a_bounce_backs_along_the_path():
    scenario = Scenario("15.1.3", "15.3.4 puck", "15.3.3").drive("SR").do(Block())
    assert (scenario.cells[A], scenario.karts[A].owes) == ("15.2.3", 1)


def test_8_a_push_crosses_bands():
    assert Scenario("3.6.2", "4.2.3").drive("SR").cells == ["4.2.3", "4.3.4"]


def test_9_a_rock_jams_a_push():
    scenario = Scenario("5.2.4", "5.4.3").drive("SL")
    assert (scenario.cells, scenario.missed(A)) == (["5.4.4", "5.4.3"], 0)


def test_10_a_kart_that_is_boxed_in_shifts_with_no_roll():
    assert Scenario("5.3.1").do(Roll()).cells[A] == "5.3.2"


@pytest.mark.parametrize(("steps", "end"), [("SS", "3.6.2"), ("RR", "3.4.4")])
def test_11_a_boost_carries_to_the_end_of_its_strip(steps, end):
    assert Scenario("2.6.2").drive(steps).cells[A] == end


def test_12_oil_stops_a_kart():
    scenario = Scenario("9.1.2").drive("SS", roll=7)
    assert (scenario.cells[A], scenario.karts[A].owes) == ("9.3.2", 1)


def test_13_a_jump_clears_the_hole_or_falls():
    assert Scenario("2.1.3").drive("SSSS").cells[A] == "2.5.3"
    scenario = Scenario("2.1.3").drive("SSS").do(Place(cell("0.6.5")))
    assert (scenario.cells[A], scenario.karts[A].lap) == ("0.6.5", 0)


def test_14_the_finish_line_must_be_crossed():
    scenario = Scenario("0.3.3", laps=2, lap=2).drive("SSS")
    assert (scenario.cells[A], scenario.game.outcome(scenario.state)) == ("0.6.3", None)
    scenario = Scenario("0.3.3", laps=2, lap=2).drive("SSSS")
    assert scenario.game.outcome(scenario.state).winner == A


def test_15_a_puck_sends_back_beside_a_taken_cell():
    karts = "15.1.2 puck", "15.5.2 turbo", "14.3.2"
    scenario = Scenario(*karts).play(4).do(Throw("ahead")).do(Pass())
    assert (scenario.hands[B], scenario.asked.seat) == (None, B)
    assert scenario.choices == [Place(cell("14.3.1")), Place(cell("14.3.3"))]
    scenario = Scenario(*karts).play(3).do(Throw("ahead"))
    assert (scenario.cells[B], scenario.hands[B], scenario.asked) == ("15.5.2", "turbo", tasks.Opening(A))


def test_16_a_kart_that_blocked_is_hit_again():
    scenario = Scenario("15.3.3 triple_tacks", "15.5.5 drone").do(Play((2, 1)), 3, 4)
    scenario.do(Throw("ahead_right")).do(Block(), 2).do(Throw("ahead_right"))
    assert (scenario.karts[B].owes, scenario.hands[B]) == (1, None)


def test_17_a_drone_is_steered():
    assert Scenario("15.1.1 drone", "15.3.5").play(4).do(Target(B)).cells[B] == "14.3.5"
    assert Scenario("15.1.1 drone", "15.3.5").play(3).choices == [Pass()]
    for direction in DIRECTIONS:
        scenario = Scenario("15.1.1 slingshot", "15.3.5").do(Play((3,)), 6, 6, 6)
        assert scenario.do(Throw(direction) if "left" not in direction else Pass()).cells[B] == "15.3.5"


def test_18_a_hook_tows_its_thrower():
    scenario = Scenario("15.1.3 grappling_hook", "15.4.3").play(7).do(Throw("ahead")).do(Drive("SSL"))
    assert (scenario.karts[B].owes, scenario.cells[A], scenario.asked) == (1, "15.4.2", tasks.Opening(A))


def test_19_a_keg_catches_its_thrower():
    scenario = Scenario("15.1.3 powder_keg", "15.5.1 puck", "15.6.3").play(6).do(Lob("ahead", 2))
    assert scenario.choices == [Pass()]
    scenario.do(Pass())
    assert (scenario.cells, scenario.hands[B], scenario.asked) == (
        ["14.3.3", "14.3.1", "15.6.3"],
        None,
        tasks.Opening(B),
    )


def test_20_a_shockwave_blocks_a_leader_seeker():
    scenario = Scenario("9.1.2 leader_seeker", "15.2.4 shockwave", "11.1.4", "7.5.4").play().do(Block())
    assert scenario.cells == ["9.1.2", "15.2.4", "7.3.4", "7.5.4"]


def test_21_fog_catches_those_in_front():
    scenario = Scenario("4.1.1 fog_bank", "4.3.5", "4.3.2 force_field").play()
    assert [progress(scenario.game.circuit, kart) for kart in scenario.karts] == [258, 258, 261]
    assert [kart.owes for kart in scenario.karts] == [0, 0, 1]


def test_22_only_an_invincible_card_blocks_a_blackout():
    scenario = Scenario("15.1.1 blackout", "15.1.2 force_field", "15.1.3 puck").play().do(Block())
    assert scenario.choices == [Pass()]
    scenario.do(Pass())
    assert ([kart.owes for kart in scenario.karts], scenario.hands) == ([0, 0, 1], [None] * 3)


def test_23_a_force_field_hits_karts_on_its_path():
    scenario = Scenario("14.2.3 force_field", "14.6.3 puck", "15.2.3 battering_ram").drive("SS").play(3)
    scenario.do(Drive("SSS")).do(Target(B)).do(Pass(), 1, 1)
    scenario.do(Drive("SS")).do(Target(C)).do(Block(), 1, 1).do(Drive("SS"))
    assert (scenario.cells, scenario.hands) == (["15.5.3", "14.3.3", "15.2.3"], [None] * 3)
