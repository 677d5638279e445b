"""R30 to R33: the effect of each upgrade. `answers` lists every answer that must be asked for, in order."""

import pytest

from auriga.core.errors import IllegalAction
from auriga.games.robots.actions import Program, PutBack, TimeUp, Use
from auriga.games.robots.events import Ran
from auriga.games.robots.rules.upgrades import ROUTINES, UPGRADES
from tests.games.robots.scenario import A, B, C, damage, hand, poses, programming, robot, run, spam, told

FORWARD = hand("move_1 move_1 move_1 move_1 move_1")
TURNING = hand("turn_left turn_right turn_left turn_right u_turn")


def turns(resolver):
    return [event.seat for event in told(resolver, Ran)]


def test_every_upgrade_has_a_test():
    tested = [name for name in globals() if name.startswith("test_")]
    assert [each for each in UPGRADES if each not in ROUTINES and not any(f"test_{each}" in t for t in tested)] == []


def test_admin_privilege_works_once_a_round():
    cards = "u_turn u_turn"
    resolver = run(robot(1, 4, "N", cards), robot(8, 8, "N", cards, "admin_privilege"), registers=2, answers="yes")
    assert turns(resolver) == [B, A, A, B]


def test_manual_sort_beats_admin_privilege():
    racers = (
        robot(1, 4, "N", "u_turn"),
        robot(5, 5, "N", "u_turn", "admin_privilege"),
        robot(8, 8, "N", "u_turn", "manual_sort"),
    )
    resolver = run(*racers, answers="yes yes")
    assert (turns(resolver), resolver.robots[C].upgrades) == ([C, B, A], ())


@pytest.mark.parametrize(
    ("x", "answers", "taken"), [(3, "yes", {"worm": 1}), (3, "no", {"spam": 1}), (4, "", {"spam": 1})]
)
def test_blue_screen_of_death_needs_an_adjacent_victim(x, answers, taken):
    assert damage(run(robot(2, 2, "E", has="blue_screen_of_death"), robot(x, 2), answers=answers), B) == taken


def test_blue_screen_of_death_comes_before_the_needler_and_needs_spam_due():
    pusher = robot(3, 2, "E", "back_up", "blue_screen_of_death trojan_needler ramming_gear")
    assert damage(run(pusher, robot(2, 2), answers="yes"), B) == {"worm": 1}
    assert damage(run(robot(3, 2, "E", "back_up", "blue_screen_of_death"), robot(2, 2), answers=""), B) == {}


@pytest.mark.parametrize(("card", "answers", "y"), [("move_1", "yes", 5), ("move_1", "no", 4), ("move_2", "", 3)])
def test_brakes(card, answers, y):
    assert poses(run(robot(5, 5, "N", card, "brakes"), answers=answers)) == [(5, y, "N")]


def test_cache_memory():
    match = programming(robot(2, 2, has="cache_memory"), robot(5, 5))
    with pytest.raises(IllegalAction, match="Only Cache Memory"):
        match.act(B, Program(FORWARD, ("move_3",)))
    match.act(A, Program(FORWARD, ("move_3", "move_2")))
    keeper = match.state.now.robots[A]
    assert (keeper.deck[:2], keeper.discards, keeper.hand) == (("move_3", "move_2"), ("move_2", "move_2"), ())


def test_corruption_wave_is_taken_by_default():
    victim = run(robot(2, 2, "E", has="corruption_wave"), robot(5, 2, deck="move_1")).robots[B]
    assert (victim.deck, victim.discards) == (("spam", "move_1"), ())


@pytest.mark.parametrize(("side", "at"), [("left", (4, 3)), ("right", (6, 3)), ("no", (5, 4))])
def test_crab_legs(side, at):
    assert poses(run(robot(5, 5, "N", "move_1", "crab_legs"), answers=side)) == [(*at, "N")]


def test_deflector_shield_stops_robot_beams_but_not_the_board():
    racers = robot(2, 2, "E"), robot(4, 2, has="deflector_shield"), robot(6, 2)
    resolver = run(*racers, signs={(4, 1): "Lv"}, answers="yes no", registers=2)
    assert (spam(resolver), resolver.robots[B].energy) == ([0, 3, 0], 4)
    assert spam(run(robot(2, 2, "E"), robot(4, 2, has="deflector_shield", energy=0), answers="")) == [0, 1]


def test_defrag_gizmo_works_once_a_round():
    match = programming(robot(2, 2, has="defrag_gizmo", hand=("spam", "worm"), deck="u_turn"), robot(5, 5))
    match.act(A, Use("defrag_gizmo", "worm"))
    view = match.view(A)
    assert (view.piles["worm"], "u_turn" in view.own.hand, len(view.own.hand)) == (6, True, 9)
    with pytest.raises(IllegalAction):
        match.act(A, Use("defrag_gizmo", "spam"))


def test_double_barrel_laser():
    assert spam(run(robot(2, 2, "E", has="double_barrel_laser"), robot(5, 2))) == [0, 2]


def test_firewall():
    resolver = run(robot(2, 0, "N", "move_1", "firewall"))
    assert (poses(resolver), spam(resolver)) == ([(7, 7, "N")], [0])


@pytest.mark.parametrize(
    ("racers", "signs"),
    [
        ([robot(2, 2, "E", "move_1", "hover_unit")], {(3, 2): "O"}),
        ([robot(2, 2, "E", "move_3", "hover_unit")], {(3, 2): "O|"}),
        ([robot(2, 2, has="hover_unit")], {(2, 2): ">>", (3, 2): "O"}),
        ([robot(2, 2, has="hover_unit"), robot(1, 2, "E", "move_1")], {(3, 2): "O"}),
        ([robot(2, 0, "N", "move_2", "hover_unit")], {}),
    ],
    ids=["ending there", "stopped there", "carried", "pushed", "off the edge"],
)
def test_hover_unit_does_not_always_help(racers, signs):
    assert run(*racers, signs=signs).robots[A].at == (7, 7)


def test_memory_stick():
    match = programming(robot(2, 2, has="memory_stick", hand=TURNING), robot(5, 5, hand=TURNING))
    for seat in (A, B):
        match.act(seat, Program(TURNING))
    assert [len(each.hand) for each in match.state.now.robots] == [10, 9]


def test_mini_howitzer_fires_once_a_register_and_moves_its_victim_only_once():
    resolver = run(
        robot(4, 2, "E", has="mini_howitzer rear_laser pressor_beam"), robot(6, 2), robot(2, 2), answers="yes yes no"
    )
    assert (spam(resolver), resolver.robots[A].energy, poses(resolver)[1:]) == (
        [0, 3, 1],
        4,
        [(7, 2, "N"), (2, 2, "N")],
    )


def test_modular_chassis():
    resolver = run(
        robot(2, 2, "E", "move_1", "modular_chassis"), robot(3, 2, has="brakes firewall recompile"), answers="firewall"
    )
    assert [each.upgrades for each in resolver.robots] == [("firewall",), hand("brakes modular_chassis recompile")]
    assert run(robot(2, 2, "E", "move_1", "modular_chassis"), robot(3, 2)).robots[A].upgrades == ("modular_chassis",)


def test_pressor_beam_pushes_a_chain():
    resolver = run(robot(2, 2, "E", has="pressor_beam"), robot(4, 2), robot(5, 2), answers="yes")
    assert poses(resolver)[1:] == [(5, 2, "N"), (6, 2, "N")]


def test_pressor_beam_does_not_move_a_victim_that_has_rebooted_since_the_aim():
    racers = robot(2, 2, "E", has="mini_howitzer"), robot(5, 2, "E"), robot(5, 6, has="pressor_beam")
    resolver = run(*racers, signs={(6, 2): "O"}, answers="yes N")
    assert (resolver.robots[B].at, spam(resolver)[B]) == ((7, 7), 3 + 2 + 1)


@pytest.mark.parametrize(("answer", "taken"), [("yes", [0, 1, 1]), ("no", [0, 0, 0])])
def test_rail_gun(answer, taken):
    assert (
        spam(run(robot(2, 2, "E", has="rail_gun"), robot(4, 2), robot(8, 2), signs={(2, 2): ".|"}, answers=answer))
        == taken
    )


def test_ramming_gear_hurts_the_first_of_the_chain_once():
    resolver = run(robot(2, 2, "E", "move_3", "ramming_gear"), robot(3, 2), robot(4, 2))
    assert spam(resolver) == [0, 1 + 1, 0], "one for the push, and one from the laser"


def test_rear_laser():
    assert spam(run(robot(4, 2, "E", has="rear_laser"), robot(6, 2), robot(2, 2))) == [0, 1, 1]


def test_scrambler():
    racers = robot(2, 2, "E", has="scrambler"), robot(5, 2, "N", "- move_1 - - move_1", deck="u_turn")
    victim = run(*racers).robots[B]
    assert (victim.registers[1], victim.unseen, victim.discards) == (("u_turn",), (2,), ("spam", "move_1"))
    assert run(racers[A], robot(5, 2, deck="u_turn"), register=4).robots[B].deck == ("u_turn",)


def test_side_arms_offers_only_the_sides_that_are_open():
    racers = robot(2, 2, "E", "move_2", "side_arms"), robot(3, 2)
    assert poses(run(*racers, answers="left")) == [(4, 2, "E"), (3, 1, "N")]
    assert poses(run(*racers, signs={(3, 2): "~._"}, answers="right")) == [(4, 2, "E"), (4, 3, "N")]


def test_teleporter_jumps_walls_and_swaps():
    resolver = run(robot(2, 2, "E", "move_3", "teleporter"), robot(5, 2), signs={(3, 2): "O|"}, answers="yes")
    assert (poses(resolver), resolver.robots[A].energy) == ([(5, 2, "E"), (2, 2, "N")], 4)


@pytest.mark.parametrize("signs", [{(2, 2): ".|", (4, 2): "O"}, {(2, 2): ".|", (4, 2): "-"}, {}])
def test_teleporter_is_not_offered_into_danger_or_for_nothing(signs):
    assert run(robot(2, 2, "E", "move_2", "teleporter"), signs=signs, answers="").robots[A].energy == 5


@pytest.mark.parametrize(("x", "answers", "end"), [(5, "yes", 4), (3, "", 3)])
def test_tractor_beam(x, answers, end):
    assert run(robot(2, 2, "E", has="tractor_beam"), robot(x, 2), answers=answers).robots[B].at == (end, 2)


def test_trojan_needler():
    assert damage(run(robot(2, 2, "E", has="trojan_needler"), robot(5, 2)), B) == {"trojan_horse": 1}


def test_virus_module():
    assert damage(run(robot(3, 2, "E", "back_up", "virus_module"), robot(2, 2)), B) == {"virus": 1}


def test_boink_pushes_and_keeps_the_facing():
    resolver = run(robot(5, 5, "N", "move_1", "boink"), robot(6, 5), answers="boink E")
    assert (poses(resolver), resolver.robots[A].upgrades) == ([(6, 4, "N"), (7, 5, "N")], ())


def test_hack_is_offered_only_after_the_card():
    assert poses(run(robot(5, 5, "N", "move_2", "hack"), answers="hack")) == [(5, 1, "N")]


def test_memory_swap():
    match = programming(robot(2, 2, has="memory_swap", deck="u_turn back_up power_up"), robot(5, 5))
    match.act(A, Use("memory_swap"))
    with pytest.raises(IllegalAction, match="First put three"):
        match.act(A, Program(FORWARD))
    match.act(A, PutBack(hand("move_3 u_turn move_1")))
    swapper = match.state.now.robots[A]
    assert (swapper.deck[:3], len(swapper.hand), "back_up" in swapper.hand) == (hand("move_3 u_turn move_1"), 9, True)


def test_memory_swap_cut_short_by_the_timer_loses_no_card():
    match = programming(robot(2, 2, has="memory_swap"), robot(5, 5), robot(6, 6))
    match.act(B, Program(FORWARD))
    match.act(A, Use("memory_swap"))
    match.act(A, TimeUp((None,) * 5))
    assert (match.game.faults(match.state), len(match.state.now.robots[A].discards)) == ([], 9)


def test_reboot_takes_no_damage_and_ends_the_round():
    resolver = run(robot(2, 2, "N", "move_1 move_1", "reboot"), answers="reboot S", registers=2)
    assert (poses(resolver), resolver.robots[A].discards) == ([(7, 7, "S")], ("move_1", "move_1"))


def test_recharge():
    match = programming(robot(2, 2, has="recharge"), robot(5, 5))
    match.act(A, Use("recharge"))
    assert (match.view(A).me.energy, match.view(A).me.upgrades) == (8, ())
    assert run(robot(5, 5, "N", "u_turn", "recharge"), answers="no recharge").robots[A].energy == 8


def test_recompile():
    match = programming(robot(2, 2, has="recompile"), robot(5, 5))
    before = match.state.now.robots[A]
    match.act(A, Use("recompile"))
    after = match.state.now.robots[A]
    assert (after.discards, sorted(after.hand)) == (before.hand, sorted(before.deck[:9]))


@pytest.mark.parametrize(("answer", "left"), [("yes", ()), ("no", ("worm",))])
def test_refresh_replaces_a_damage_card_without_running_it(answer, left):
    resolver = run(robot(5, 5, "N", "worm again", "refresh"), answers=f"refresh move_2 {answer}", registers=2)
    assert (poses(resolver), resolver.robots[A].discards) == ([(5, 1, "N")], left)


def test_spam_blocker_leaves_new_spam():
    match = programming(robot(2, 2, has="spam_blocker", hand=hand("spam spam virus"), deck="spam u_turn"), robot(5, 5))
    match.act(A, Use("spam_blocker"))
    view = match.view(A)
    assert (view.own.hand[-3:], view.piles["spam"]) == (hand("u_turn spam virus"), 37)


def test_zoop():
    assert poses(run(robot(5, 5, "N", "move_1", "zoop"), answers="zoop W")) == [(4, 5, "W")]


@pytest.mark.parametrize(("upgrade", "card"), ROUTINES.items())
def test_a_routine_joins_the_discards_in_either_window(upgrade, card):
    match = programming(robot(2, 2, has=upgrade), robot(5, 5))
    match.act(A, Use(upgrade))
    assert (match.view(A).own.discards, match.view(A).me.upgrades) == ((card,), ())
    assert run(robot(5, 5, "N", "u_turn", upgrade), answers=upgrade).robots[A].discards == (card,)


def test_r33_other_options_are_declined_by_default():
    resolver = run(robot(2, 2, "E", "move_1", "brakes crab_legs pressor_beam boink"), robot(5, 2))
    assert poses(resolver) == [(3, 2, "E"), (5, 2, "N")]
