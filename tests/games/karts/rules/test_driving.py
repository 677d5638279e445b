"""The rules of turns, moves, collisions and checkpoints that the worked examples leave out."""

from itertools import product

import pytest

from auriga.core.dice import Dice, LoadedDice
from auriga.core.errors import IllegalAction
from auriga.core.values import replace
from auriga.games.karts import events
from auriga.games.karts.actions import Block, Draw, Drive, Pass, Place, Play, Push, Roll, Throw
from auriga.games.karts.board.circuit import circuit_of
from auriga.games.karts.board.file import TRACKS
from auriga.games.karts.rules import tasks, turns
from auriga.games.karts.rules.routes import MoveLimits, routes, trace
from auriga.games.karts.state import Checkpoint
from tests.games.karts.scenario import GRAND, A, B, C, Scenario, cell, grand_with


@pytest.mark.parametrize(
    ("start", "side", "end"),
    [("4.1.1", 1, "4.2.2"), ("4.3.2", -1, "4.2.1"), ("4.1.3", 1, "4.2.4"), ("4.5.4", -1, "4.4.3"),
     ("8.1.5", -1, "8.2.4"), ("8.6.2", 1, "8.4.3"), ("15.2.2", 1, "15.2.3")],
)  # fmt: skip
def test_k3_the_cell_beside(start, side, end):
    assert circuit_of(GRAND).beside(cell(start), side) == cell(end)


def test_k7_higher_ties_roll_again_first():
    state, _events = turns.start(4, LoadedDice(2, 5, 2, 5, 1, 6, 6, 1, *[1] * 48))
    assert state.race.order == (3, 1, 0, 2)


def test_k9_the_discards_are_shuffled_when_a_draw_finds_no_pile():
    scenario = Scenario("1.1.3 puck")
    scenario.state = replace(scenario.state, pile=(), discards=scenario.state.pile)
    state, happened = scenario.game.step(scenario.drive("SS").state, A, Draw(), Dice(1))
    assert events.Reshuffled() in happened
    assert (len(state.pile), state.discards) == (47, ())


def test_k10_missed_turns_add_up_and_are_paid_one_a_turn():
    scenario = Scenario("15.1.1", "15.1.5").change(B, owes=2).drive("SS")
    assert (scenario.asked, scenario.karts[B].owes, scenario.state.race.round) == (tasks.Opening(A), 1, 2)
    assert scenario.drive("SS").asked == tasks.Opening(A)
    assert scenario.drive("SR").asked == tasks.Opening(B)


def test_k10_one_card_a_turn_even_one_just_drawn():
    assert Play() in Scenario("1.1.3", top="turbo").drive("SS").do(Draw()).choices
    scenario = Scenario("1.1.3 puck", top="turbo").play(2).do(Pass()).drive("SS").do(Draw())
    assert (scenario.asked, scenario.hands[A]) == (tasks.Opening(B), "turbo")


def test_k10_a_missed_turn_ends_the_turn_and_loses_the_moves_to_come():
    assert Scenario("9.1.2 turbo").drive("SS").asked == tasks.Opening(B)
    scenario = Scenario("8.3.2 long_turbo").drive("SS").play(9).do(Drive("SSSS"))
    assert (scenario.cells[A], scenario.asked) == ("9.3.2", tasks.Opening(B))


@pytest.mark.parametrize(
    ("start", "roll", "steps", "reason"),
    [
        ("15.1.3", 3, "SS", "exactly 3"), ("15.1.3", 2, "SSS", "exactly 2"), ("15.1.3", 2, "SX", "S for straight"),
        ("15.1.1", 2, "LS", "K13"), ("12.1.1", 2, "SS", "K13"), ("5.1.3", 2, "SS", "rock"),
        ("5.1.1", 2, "SS", "dead end"), ("2.1.2", 4, "SLSS", "keeps its lane"), ("2.1.1", 2, "SR", "only straight"),
        ("2.1.3", 4, "SSSL", "keeps its lane"), ("9.1.2", 3, "SSS", "K20"), ("4.1.1", 2, "RS", "K12"),
    ],
)  # fmt: skip
def test_an_illegal_path_is_refused_with_its_reason(start, roll, steps, reason):
    with pytest.raises(IllegalAction, match=reason):
        Scenario(start).drive(steps, roll)


@pytest.mark.parametrize("name", TRACKS.shipped())
def test_the_routes_on_offer_cover_all_that_any_path_can_do(name):
    circuit = circuit_of(TRACKS.load(name))
    for origin in [each for each in circuit.terrain if circuit.can_rest(each) and each not in circuit.dead_ends][::9]:
        limits, possible = MoveLimits(circuit, origin, 5), set()
        for length, steps in product(range(1, 6), product("SLR", repeat=5)):
            if set(steps[length:]) <= {"S"}:
                try:
                    possible.add(trace(limits, "".join(steps[:length])))
                except IllegalAction:
                    continue
        assert set(routes(limits)) <= possible
        assert {(r.end, r.swerve, r.questions) for r in routes(limits)} == {
            (r.end, r.swerve, r.questions) for r in possible
        }


def test_k13_a_pushed_kart_sets_nothing_off():
    assert Scenario("1.1.3", "1.3.2").drive("SL").hands[B] is None
    assert Scenario("3.1.5", "3.3.3").drive("LL").cells[B] == "3.3.2"
    assert Scenario("9.1.4", "9.3.4").drive("SS").do(Push("left")).karts[B] == Scenario("9.3.3").karts[A]


def test_k15_a_kart_pushed_into_a_hole_or_a_tyre_wall_falls():
    assert Scenario("2.1.1", "2.3.1").drive("SS").do(Push("right")).asked.why == "fall"
    assert Scenario("12.1.4", "12.3.3").drive("SL").asked.why == "fall"


def test_k15_a_jammed_side_is_not_offered():
    assert Scenario("5.2.4", "5.4.3").drive("LS").cells == ["5.4.3", "5.4.4"]


def test_k16_nobody_is_asked_when_jammed_or_further_along_the_chain():
    assert Scenario("5.2.4", "5.4.3 puck").drive("SL").hands[B] == "puck"
    assert Scenario("15.1.1", "15.3.2", "15.3.3 puck").drive("SR").cells == ["15.3.2", "15.3.3", "15.3.4"]


def test_k16_k17_the_block_comes_first_and_then_the_mover_picks():
    scenario = Scenario("15.1.3", "15.3.3 puck").drive("SS")
    assert scenario.asked == tasks.Blocking(B, None)
    assert scenario.do(Block()).choices == [Place(cell("15.3.2")), Place(cell("15.3.4"))]


def test_k17_backing_over_the_line_takes_back_the_lap():
    scenario = Scenario("0.5.3", "1.1.4 puck", "1.1.3", lap=0).drive("SR").do(Block())
    assert (scenario.cells[A], scenario.karts[A].lap, scenario.karts[A].checkpoint) == ("0.6.3", 0, Checkpoint(0, 2, 0))


def test_k17_at_worst_the_mover_is_back_where_it_began():
    assert Scenario("15.1.3", "15.3.4 puck", "15.3.3", "15.2.3").drive("SR").do(Block()).cells[A] == "15.1.3"


def test_k17_oil_and_a_block_cost_a_turn_each():
    assert Scenario("9.1.1", "9.3.2 puck").drive("SR", roll=5).do(Block()).karts[A].owes == 2


def test_k18_only_the_last_cell_of_a_boost_has_a_collision():
    scenario = Scenario("2.6.2", "3.2.2", "3.6.2").drive("SS").do(Push("left"))
    assert scenario.cells == ["3.6.2", "3.2.2", "3.6.1"]
    assert Scenario("2.6.4").drive("SSSSS").cells[A] == "3.5.4"


def test_k18_a_strip_ends_with_its_piece():
    assert Scenario("1.6.2", track=grand_with(2, ".^... " * 6)).drive("SS").cells[A] == "2.6.2"


def test_k19_each_question_square_is_offered_occupied_or_not():
    scenario = Scenario("14.6.1", "15.2.1", track=grand_with(15, "..... ..... ..... ..... ?.... ?...."), top="puck")
    scenario.drive("SSS").do(Pass())
    assert (scenario.asked, scenario.hands[A]) == (tasks.Drawing(A), None)
    assert scenario.do(Draw()).hands[A] == "puck"


def test_k20_driving_off_oil_is_free():
    assert Scenario("9.3.2").drive("SS").missed(A) == 0


def test_k21_a_push_may_box_a_kart_in_and_it_shifts_to_the_nearest_empty_cell():
    scenario = Scenario("5.1.3", "5.3.2", "5.3.3").drive("RL")
    assert scenario.cells == ["5.3.3", "5.3.1", "5.3.2"]
    assert scenario.do(Roll()).cells[B] == "5.3.4"


def test_k21_with_no_way_out_a_kart_stays():
    assert Scenario("5.3.1", "5.3.2", "5.3.3", "5.3.4", "5.3.5").do(Roll()).cells[A] == "5.3.1"


def test_k22_a_kart_may_rest_on_the_ramp_and_the_side_lanes_go_round():
    assert Scenario("2.2.3").drive("SSS").cells[A] == "2.5.3"
    assert Scenario("2.1.1").drive("SSS").cells[A] == "2.4.1"


def test_k24_a_checkpoint_counts_once_it_is_left():
    assert Scenario("7.1.3").drive("SS").karts[A].checkpoint == Checkpoint(0, 6, 0)
    assert Scenario("7.1.3").drive("SSS").karts[A].checkpoint == Checkpoint(7, 3, 1)
    assert Scenario("0.3.1 puck", "0.5.1", lap=0).play(2).do(Throw("ahead")).cells[B] == "0.2.1"


def test_k27_the_row_behind_serves_for_a_full_line():
    line = [f"14.3.{lane}" for lane in range(1, 6)]
    assert Scenario("15.1.2 puck", "15.3.2", *line).play(2).do(Throw("ahead")).cells[B] == "14.2.2"


def test_k27_a_row_behind_the_finish_line_gives_no_free_lap():
    track = grand_with(1, "..... ..... ..... ..... ..... CCCCC")
    line = [f"1.1.{lane}" for lane in range(1, 6)]
    scenario = Scenario("1.3.2 puck", "1.5.2", *line, track=track).play(2).do(Throw("ahead"))
    assert (scenario.cells[B], scenario.karts[B].lap) == ("0.6.2", 0)


def test_k28_standings_go_by_progress_and_then_turn_order():
    scenario = Scenario("4.3.5", "4.1.1", "4.3.2", "0.6.1").change(3, lap=0)
    assert scenario.game.standings(scenario.state) == [C, A, B, 3]


def test_k29_the_winner_stops_past_the_line_on_an_empty_cell():
    scenario = Scenario("0.5.3", "1.1.3", laps=1).drive("SSSSS")
    assert (scenario.cells, scenario.game.outcome(scenario.state).ranking) == (["1.2.3", "1.1.3"], (A, B))


def test_k29_the_race_is_called_after_500_rounds():
    scenario = Scenario("15.1.1", "15.1.5")
    scenario.state = replace(scenario.state, race=replace(scenario.state.race, round=500))
    outcome = scenario.game.outcome(scenario.drive("SS").drive("SSS").state)
    assert (outcome.ended, outcome.winner, outcome.ranking) == ("limit", None, (B, A))
