"""The rules on a bare board, in 27 numbered examples."""

import pytest

from auriga.games.robots.actions import Program, TimeUp
from auriga.games.robots.events import Damaged, Fell, Ran
from tests.games.robots.scenario import A, B, C, D, damage, hand, poses, programming, robot, run, spam, told


def reboot_spam(resolver, seat):
    return sum((event.seat, event.cause) == (seat, "reboot") for event in told(resolver, Damaged))


def test_1_priority_goes_by_distance_and_then_clockwise():
    assert run(robot(3, 4), robot(2, 5), robot(2, 3), robot(1, 4)).shared.order == (D, A, B, C)


@pytest.mark.parametrize(("dish", "order"), [("A>", (B, A, C)), ("A^", (A, C, B))])
def test_2_the_sweep_starts_where_the_dish_points(dish, order):
    assert run(robot(0, 2), robot(0, 6), robot(1, 3), signs={(0, 4): dish}).shared.order == order


def test_3_the_order_holds_however_robots_move():
    resolver = run(robot(1, 4, "E", "move_3"), robot(2, 4, "N", "move_1"), robot(3, 3, "E", "move_2"))
    assert poses(resolver) == [(4, 4, "E"), (6, 3, "N"), (5, 3, "E")]
    assert [event.seat for event in told(resolver, Ran)] == [A, B, C]


def test_4_a_wall_stops_a_whole_chain():
    resolver = run(robot(2, 2, "E", "move_3"), robot(3, 2), robot(4, 2, "S"), signs={(5, 2): ".|"})
    assert poses(resolver) == [(3, 2, "E"), (4, 2, "N"), (5, 2, "S")]


@pytest.mark.parametrize("registers", [1, 2])
def test_5_backing_up_pushes_until_the_antenna_blocks(registers):
    resolver = run(robot(3, 4, "E", "back_up again"), robot(2, 4), registers=registers)
    assert poses(resolver) == [(2, 4, "E"), (1, 4, "N")]


@pytest.mark.parametrize(("has", "end", "taken"), [("", (7, 7, "N"), 2), ("hover_unit", (5, 2, "E"), 0)])
def test_6_a_pit(has, end, taken):
    resolver = run(robot(2, 2, "E", "move_3", has), signs={(3, 2): "O"})
    assert (poses(resolver), spam(resolver)) == ([end], [taken])


def test_7_a_pusher_follows_its_victim_into_a_pit():
    resolver = run(robot(2, 2, "E", "move_2"), robot(3, 2), signs={(4, 2): "O"})
    assert [event.seat for event in told(resolver, Fell)] == [B, A]
    assert poses(resolver) == [(7, 7, "N"), (7, 6, "N")]
    assert (reboot_spam(resolver, A), reboot_spam(resolver, B)) == (2, 2)


def test_8_a_robot_that_has_left_a_belt_is_not_carried_on():
    assert poses(run(robot(2, 2), signs={(2, 2): ">>"})) == [(3, 2, "N")]


def test_9_two_curves():
    assert poses(run(robot(2, 2), signs={(2, 2): ">>", (3, 2): "vv", (3, 3): ">>"})) == [(3, 3, "N")]


def test_10_walking_onto_a_curve_does_not_turn():
    assert poses(run(robot(2, 2, "E", "move_1"), signs={(2, 2): ">", (3, 2): "v"})) == [(3, 3, "E")]


MERGE = {(2, 2): ">", (3, 1): "v", (3, 2): ">"}


@pytest.mark.parametrize(("start", "facing"), [((2, 2), "N"), ((3, 1), "W")])
def test_11_only_the_curved_arm_of_a_merge_turns(start, facing):
    assert poses(run(robot(*start), signs=MERGE)) == [(3, 2, facing)]


def test_12_two_bound_for_one_square_hold_up_a_third():
    resolver = run(robot(2, 2), robot(3, 1), robot(1, 2), signs=MERGE | {(1, 2): ">"})
    assert poses(resolver) == [(2, 2, "N"), (3, 1, "N"), (1, 2, "N")]


def test_13_each_belt_step_is_settled_alone():
    signs = {(1, 2): ">>", (2, 2): ">>", (3, 0): "vv", (3, 1): "vv", (3, 2): ">>"}
    assert poses(run(robot(1, 2), robot(3, 0), signs=signs)) == [(2, 2, "N"), (3, 1, "N")]


@pytest.mark.parametrize(("first", "second", "x"), [(">>", ">", 4), (">", ">>", 3)])
def test_14_blue_belts_run_before_green(first, second, x):
    assert poses(run(robot(2, 2), signs={(2, 2): first, (3, 2): second})) == [(x, 2, "N")]


def test_15_a_robot_on_green_holds_up_blue():
    assert poses(run(robot(2, 2), robot(3, 2), signs={(2, 2): ">>", (3, 2): ">"})) == [(2, 2, "N"), (4, 2, "N")]


@pytest.mark.parametrize(("ahead", "moved"), [(".", 0), ("<", 0), (">", 1)])
def test_16_belts_neither_push_nor_swap(ahead, moved):
    resolver = run(robot(2, 2), robot(3, 2), signs={(2, 2): ">", (3, 2): ahead})
    assert poses(resolver) == [(2 + moved, 2, "N"), (3 + moved, 2, "N")]


@pytest.mark.parametrize(("registers", "ends"), [(1, [(2, 2, "N"), (3, 2, "N")]), (2, [(3, 2, "N"), (4, 2, "E")])])
def test_17_a_panel_pushes_a_chain_onto_a_gear(registers, ends):
    assert poses(run(robot(2, 2), robot(3, 2), signs={(2, 2): "P>24", (4, 2): "cw"}, registers=registers)) == ends


def test_18_every_beam_counts_once():
    assert spam(run(robot(4, 2, "E"), robot(6, 2, "W"), robot(8, 2, "W"), signs={(2, 2): "L>2"})) == [3, 2, 0]


@pytest.mark.parametrize(("registers", "facing"), [(1, "E"), (2, "S"), (3, "W")])
def test_19_again_after_damage_draws(registers, facing):
    resolver = run(robot(2, 2, "E", "spam again again", deck="move_2 turn_right"), registers=registers)
    assert (poses(resolver), resolver.piles["spam"]) == ([(4, 2, facing)], 38)


def test_20_a_trojan_horse_runs_on_through_damage_and_again():
    resolver = run(robot(2, 2, "E", "trojan_horse", deck="spam again move_1"))
    assert (poses(resolver), resolver.robots[A].discards) == ([(3, 2, "E")], ("spam", "spam"))
    assert (resolver.piles["trojan_horse"], resolver.piles["spam"]) == (12, 36)


def test_21_a_virus_reaches_six_squares():
    resolver = run(robot(2, 2, "N", "virus", deck="u_turn"), robot(5, 5), robot(6, 5))
    assert [damage(resolver, seat) for seat in (A, B, C)] == [{}, {"virus": 1}, {}]
    assert resolver.robots[A].facing == "S"


def test_22_a_worm_reboots_and_pushes_along_the_arrow():
    resolver = run(robot(2, 2, "N", "worm spam"), robot(7, 7), robot(7, 6))
    assert poses(resolver) == [(7, 7, "N"), (7, 6, "N"), (7, 5, "N")]
    assert resolver.robots[A].discards == ("spam",) * 3


def test_23_a_blocked_arrow_gives_way_clockwise():
    resolver = run(robot(2, 2, "N", "worm spam"), robot(7, 7), robot(7, 6), signs={(7, 6): "~."})
    assert poses(resolver) == [(7, 7, "N"), (8, 7, "N"), (7, 6, "N")]


def test_24_the_deck_fills_the_gaps_when_time_runs_out():
    match = programming(robot(2, 2, deck="u_turn move_3"), robot(5, 5), robot(6, 6))
    match.act(B, Program(hand("move_1 move_1 move_1 move_1 move_1")))
    match.act(A, TimeUp(("move_1", "move_2", None, "move_1", None)))
    late = match.state.now.robots[A]
    assert sum(late.registers, ()) == hand("move_1 move_2 u_turn move_1 move_3")
    assert (len(late.discards), late.hand) == (6, ())
    assert match.view(A).own.program == ("move_1", "move_2", None, "move_1", None)


@pytest.mark.parametrize(("register", "gain"), [(5, 2), (4, 1)])
def test_25_an_energy_square(register, gain):
    resolver = run(robot(2, 2, "E", "- " * (register - 1) + "move_1"), signs={(3, 2): "e"}, registers=register)
    assert (resolver.robots[A].energy, resolver.shared.cubes) == (5 + gain, ())


def test_26_a_checkpoint_passed_over_or_out_of_order_is_floor():
    resolver = run(robot(2, 2, "E", "move_2"), signs={(9, 0): ".", (3, 2): "C1", (4, 2): "C2"})
    assert resolver.robots[A].checkpoints == 0


def test_27_a_hit_with_three_upgrades():
    shooter = robot(2, 2, "E", has="double_barrel_laser trojan_needler pressor_beam")
    resolver = run(shooter, robot(5, 2), signs={(6, 2): "O"}, answers="yes N")
    assert (resolver.robots[B].at, damage(resolver, B)) == ((7, 7), {"trojan_horse": 1, "spam": 3})
