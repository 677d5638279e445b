"""The rules that no worked example covers, and the faults that other programs' players reported."""

from random import Random

import pytest

from auriga.core.bots import act_for_bot, ask, random_bot
from auriga.core.dice import Dice
from auriga.core.errors import BadInput, IllegalAction
from auriga.core.game import Outcome
from auriga.core.match import Match
from auriga.core.values import put, replace
from auriga.games.robots.actions import Answer, Buy, Place, Program, TimeUp
from auriga.games.robots.box import BOX
from auriga.games.robots.events import Drew, Fell, Ran, Reached, Revealed
from auriga.games.robots.rules.cards import DECK, PILES
from auriga.games.robots.rules.upgrades import PERMANENT, TEMPORARY
from auriga.games.robots.state import State
from tests.games.robots.scenario import A, B, C, damage, hand, poses, programming, robot, run, spam, told

TURNING = hand("turn_left turn_right turn_left turn_right u_turn")


def idler(x, y, **more):
    return robot(x, y, hand=TURNING, **more)


def play_round(match):
    for seat in match.to_act:
        match.act(seat, Program(TURNING))
    return match.state.now


def test_r2_r3_setting_up():
    match = Match(BOX.set_up(["human"] * 3), 1)
    now = match.state.now
    assert (len(DECK), sum(PILES.values()), len(PERMANENT), len(TEMPORARY)) == (20, 74, 24, 16)
    assert (len(now.shop), len(now.stock), len(now.cubes)) == (3, 37, 4)
    assert all(sorted(each.deck) == sorted(DECK) and each.energy == 5 for each in now.robots)
    first = match.game.floor.starts[2]
    match.act(A, Place(first))
    assert (match.state.now.robots[A].facing, match.to_act) == ("E", (B,))
    for taken_or_plain in (first, (5, 5)):
        with pytest.raises(IllegalAction, match="free start"):
            match.act(B, Place(taken_or_plain))


@pytest.mark.parametrize("count", [1, 7])
def test_two_to_six_play(count):
    with pytest.raises(BadInput, match="2 to 6"):
        BOX.set_up(["bot"] * count)


def test_r5_the_last_checkpoint_ends_the_game_at_once():
    match = programming(robot(9, 1), idler(2, 2), idler(7, 3))
    match.act(A, Program(hand("move_1 move_1 move_1 move_1 move_1")))
    play_round(match)
    assert (match.outcome, match.to_act) == (Outcome("finish", A, (A, C, B)), ())
    assert [event.register for event in match.events() if isinstance(event, Revealed)] == [1]


def test_r5_nothing_follows_the_win():
    resolver = run(robot(2, 4, checkpoints=1), robot(9, 0), signs={(2, 4): "C2"})
    assert (resolver.shared.winner, resolver.events[-1], resolver.robots[B].checkpoints) == (A, Reached(A, 2), 0)


def test_r5_the_race_is_called_after_100_rounds_and_ties_go_by_priority():
    match = programming(idler(5, 0), idler(9, 4), round=100)
    play_round(match)
    assert match.outcome == Outcome("limit", None, (B, A))


@pytest.mark.parametrize(
    ("shop", "stock", "after"),
    [
        ("brakes zoop", "hack boink firewall", "hack boink"),
        ("brakes", "hack boink", "brakes hack"),
        ("brakes zoop", "hack", "hack"),
        ("brakes zoop", "", "brakes zoop"),
    ],
)
def test_r8_the_shop(shop, stock, after):
    now = play_round(programming(idler(2, 2), idler(5, 5), shop=hand(shop), stock=hand(stock)))
    assert (now.phase, now.shop) == ("upgrade", hand(after))


def test_an_empty_upgrade_deck_and_shop_do_not_hang_the_game():
    match = programming(idler(2, 2), idler(5, 5))
    assert (play_round(match).round, match.state.now.phase, match.to_act) == (2, "programming", (A, B))


def test_r9_buying_goes_by_priority_and_nothing_is_refilled():
    match = programming(idler(5, 5), idler(2, 2, energy=3), shop=("crab_legs",), stock=("brakes", "zoop"))
    play_round(match)
    assert match.to_act == (B,)
    with pytest.raises(IllegalAction, match="costs 5 energy, and you have 3"):
        match.act(B, Buy("crab_legs"))
    match.act(B, Buy("brakes"))
    now = match.state.now
    assert (now.robots[B].energy, now.robots[B].upgrades, now.shop, match.to_act) == (
        0,
        ("brakes",),
        ("crab_legs",),
        (A,),
    )


def test_r9_three_of_each_kind():
    match = programming(idler(2, 2, has="brakes firewall hover_unit"), idler(5, 5), shop=("scrambler", "recompile"))
    play_round(match)
    for illegal in (Buy("scrambler"), Buy("recompile", "brakes"), Buy(None, "brakes")):
        with pytest.raises(IllegalAction):
            match.act(A, illegal)
    match.act(A, Buy("scrambler", "brakes"))
    assert match.state.now.robots[A].upgrades == hand("firewall hover_unit scrambler")


def test_r10_the_discards_are_shuffled_only_when_a_card_is_needed():
    match = programming(idler(2, 2), idler(5, 5))
    now = play_round(match)
    assert (len(now.robots[A].hand), len(now.robots[A].deck), len(now.robots[A].discards)) == (9, 2, 9)
    assert match.steps[-1].dice == ()
    while match.state.now.round == 2:
        act_for_bot(match, match.to_act[0], ask(random_bot, match, match.to_act[0]))
    assert len(match.state.now.robots[A].hand) == 9
    assert match.steps[-1].dice


@pytest.mark.parametrize(
    ("cards", "reason"),
    [
        ("again move_1 move_1 move_1 move_1", "Again cannot go in register 1"),
        ("repeat_routine move_1 move_1 move_1 move_1", "Repeat Routine cannot go in register 1"),
        ("move_1 move_1", "each of the five"),
        ("worm move_1 move_1 move_1 move_1", "not all in your hand"),
    ],
)
def test_r11_illegal_programs(cards, reason):
    match = programming(robot(2, 2, hand=hand("again repeat_routine")), robot(5, 5))
    with pytest.raises(IllegalAction, match=reason):
        match.act(A, Program(hand(cards)))


@pytest.mark.parametrize(
    ("kinds", "options", "runs"),
    [
        ("human human", {}, True),
        ("bot human", {}, False),
        ("bot human", {"edition": "second"}, False),
        ("bot human", {"bot_timer": "on"}, True),
        ("bot bot", {}, True),
        ("human human", {"timer": "off"}, False),
    ],
)
def test_r12_who_starts_the_timer(kinds, options, runs):
    match = programming(idler(2, 2), idler(5, 5), kinds=kinds.split(), options=options)
    match.act(A, Program(TURNING))
    assert match.view(B).timer == runs
    if not runs:
        with pytest.raises(IllegalAction, match="not running"):
            match.act(B, TimeUp((None,) * 5))


@pytest.mark.parametrize(
    ("card", "answers", "pose", "energy"),
    [
        ("speed_routine", "", (5, 2, "N"), 5),
        ("back_up", "", (5, 6, "N"), 5),
        ("turn_left", "", (5, 5, "W"), 5),
        ("power_up", "", (5, 5, "N"), 6),
        ("energy_routine", "", (5, 5, "N"), 6),
        ("sandbox_routine", "move_2", (5, 3, "N"), 5),
        ("weasel_routine", "u_turn", (5, 5, "S"), 5),
    ],
)
def test_r13_cards(card, answers, pose, energy):
    resolver = run(robot(5, 5, "N", card), answers=answers)
    assert (poses(resolver), resolver.robots[A].energy) == ([pose], energy)


@pytest.mark.parametrize(("discards", "left"), [("spam virus spam", "virus spam"), ("virus", "virus")])
def test_r13_spam_folder(discards, left):
    assert run(robot(5, 5, "N", "spam_folder", discards=hand(discards))).robots[A].discards == hand(left)


def test_r14_nothing_happens_to_a_robot_that_passes_over():
    resolver = run(robot(2, 2, "E", "move_3"), signs={(3, 2): "cw", (4, 2): "e+Lv"})
    assert (poses(resolver), spam(resolver), resolver.robots[A].energy) == ([(5, 2, "E")], [0], 5)


def test_r14_belt_then_panel_then_gear_then_laser():
    resolver = run(robot(2, 2), signs={(2, 2): ">", (3, 2): "Pv1", (3, 3): "ccw", (1, 3): "L>"})
    assert (poses(resolver), spam(resolver)) == ([(3, 3, "W")], [1])


def test_r17_again_chooses_afresh():
    resolver = run(robot(5, 5, "N", "sandbox_routine repeat_routine"), registers=2, answers="move_1 turn_left")
    assert poses(resolver) == [(5, 4, "W")]


def test_r19_a_closed_ring_turns():
    ring = {(2, 2): ">", (3, 2): "v", (3, 3): "<", (2, 3): "^"}
    resolver = run(*(robot(*at) for at in ring), signs=ring)
    assert poses(resolver) == [(3, 2, "E"), (3, 3, "E"), (2, 3, "E"), (2, 2, "E")]


def test_r19_a_wall_holds_and_a_pit_takes_two():
    assert poses(run(robot(2, 2), signs={(2, 2): ">|"})) == [(2, 2, "N")]
    resolver = run(robot(2, 2), robot(4, 2), signs={(2, 2): ">", (3, 2): "O", (4, 2): "<"})
    assert [event.seat for event in told(resolver, Fell)] == [A, B]


@pytest.mark.parametrize(
    ("feeder", "sign", "curve", "facing"),
    [
        ((4, 5), ">", "v", "E"), ((4, 5), ">", "^", "W"), ((6, 5), "<", "^", "E"), ((6, 5), "<", "v", "W"),
        ((5, 4), "v", "<", "E"), ((5, 4), "v", ">", "W"), ((5, 6), "^", ">", "E"), ((5, 6), "^", "<", "W"),
    ],
)  # fmt: skip
def test_r20_every_curve_turns_the_right_way(feeder, sign, curve, facing):
    assert poses(run(robot(*feeder), signs={feeder: sign, (5, 5): curve})) == [(5, 5, facing)]


@pytest.mark.parametrize(("gear", "facing"), [("cw", "E"), ("ccw", "W")])
def test_a_gear_turns_the_right_way(gear, facing):
    assert poses(run(robot(5, 5), signs={(5, 5): gear})) == [(5, 5, facing)]


@pytest.mark.parametrize(
    "signs",
    [{(2, 2): "P>1", (3, 1): "Pv1"}, {(2, 2): "P>1|", (3, 1): "."}],
    ids=["two onto one square", "a wall"],
)
def test_r21_panels_that_clash_do_nothing(signs):
    assert poses(run(robot(2, 2), robot(3, 1), signs=signs)) == [(2, 2, "N"), (3, 1, "N")]


def test_r21_no_robot_goes_two_ways():
    resolver = run(robot(2, 2), robot(3, 1), robot(3, 2), signs={(2, 2): "P>1", (3, 1): "Pv1"})
    assert poses(resolver) == [(2, 2, "N"), (3, 1, "N"), (3, 2, "N")]


@pytest.mark.parametrize(("between", "taken"), [(".", 1), ("O", 1), (".|", 0), ("A>", 0)])
def test_r22_what_stops_a_beam(between, taken):
    signs = {(0, 4): "." if between == "A>" else "A>", (3, 2): between}
    assert spam(run(robot(2, 2, "E"), robot(5, 2), signs=signs)) == [0, taken]
    assert spam(run(robot(5, 2), signs=signs | {(2, 2): "L>"})) == [taken]


def test_r22_a_laser_hurts_once_a_register_on_its_own_square_too():
    assert spam(run(robot(2, 2), robot(3, 2), signs={(2, 2): "L>3"}, registers=2)) == [6, 0]


def test_a_pause_for_an_answer_deals_no_damage_twice():
    match = programming(idler(2, 2, has="pressor_beam"), idler(1, 2), signs={(1, 1): "Lv"})
    play_round(match)
    assert match.view(A).question.topic == "pressor_beam"
    while match.view(A).question:
        match.act(A, Answer("pressor_beam", "no"))
    assert match.state.now.robots[B].cards.count("spam") == 5 + 2
    assert sum(isinstance(event, Ran) for event in match.events()) == 10


def test_r23_a_square_is_not_refilled():
    assert run(robot(2, 2), signs={(2, 2): "e"}, registers=4).robots[A].energy == 6


def test_r26_an_empty_pile():
    piles = {"spam": 1, "virus": 1, "trojan_horse": 0, "worm": 1}
    resolver = run(robot(2, 2), signs={(2, 2): "L>3"}, registers=2, piles=piles, answers="worm")
    assert resolver.robots[A].discards == hand("spam worm virus")


def test_r27_the_start_board_sends_a_robot_to_its_own_start():
    resolver = run(robot(0, 8, "W", "move_1 move_1", start=(3, 9)), boards={(0, 8): 0}, answers="E", registers=2)
    assert (poses(resolver), resolver.robots[A].discards) == ([(3, 9, "E")], hand("move_1 spam spam"))


def test_r27_the_board_is_that_of_the_pit():
    resolver = run(robot(2, 2, "E", "move_1"), signs={(3, 2): "O", (8, 8): "R<"}, boards={(3, 2): 2, (8, 8): 2})
    assert poses(resolver) == [(8, 8, "W")]


def test_r28_nobody_is_pushed_into_a_pit_and_the_nearest_square_is_the_last_resort():
    worm, sitter = robot(2, 2, "N", "worm"), robot(7, 7)
    assert poses(run(worm, sitter, signs={(7, 6): "O"})) == [(7, 7, "N"), (8, 7, "N")]
    assert poses(run(worm, sitter, signs={(7, 6): "O", (7, 7): "|R^_|"})) == [(6, 7, "N"), (7, 7, "N")]


def test_r29_a_rebooted_robot_is_shot_and_fires_but_has_no_turn():
    resolver = run(robot(2, 2, "N", "worm move_1"), robot(7, 2, "S"), registers=2)
    assert (poses(resolver)[A], damage(resolver, A), damage(resolver, B)) == ((7, 7, "N"), {"spam": 4}, {"spam": 2})


def test_a_fall_does_not_freeze_the_game():
    match = programming(robot(2, 0), robot(5, 0))
    for seat in (A, B):
        match.act(seat, Program(hand("move_1 move_1 move_1 move_1 move_1")))
    for seat in (A, B):
        assert match.to_act == (seat,)
        with pytest.raises(IllegalAction, match="N, E, S, W"):
            match.act(seat, Answer("facing", "up"))
        match.act(seat, Answer("facing", "W"))
    assert (match.state.now.round, match.to_act) == (2, (A, B))


def test_r2_a_rival_sees_no_card_and_the_secrets_really_are_dealt_afresh():
    match = programming(idler(2, 2), idler(5, 5))
    step = match.act(A, Program(TURNING))
    assert "turn_left" not in repr((match.view(None), step.seen_by(B)))
    assert match.game.disguise(match.state, B, Random(1)).now.robots[A] != match.state.now.robots[A]


@pytest.mark.parametrize("reshuffles", [False, True])
def test_r2_a_pause_is_disguised_even_for_a_robot_that_has_drawn_in_it(reshuffles):
    program = hand("spam move_1 move_2 turn_left u_turn")
    match = programming(robot(1, 4, "E", hand=program), idler(5, 8, has="boink"))
    match.act(A, Program(program))
    if reshuffles:
        now = match.state.now
        emptied = replace(now.robots[A], deck=(), discards=now.robots[A].discards + now.robots[A].deck)
        match.steps[-1] = match.steps[-1]._replace(state=State(replace(now, robots=put(now.robots, A, emptied))))
    match.act(B, Program(TURNING))
    game, state, next_cards = match.game, match.state, set()
    for seed in range(12):
        twin = game.disguise(state, B, Random(seed))
        assert (game.view(twin, B), game.faults(twin)) == (game.view(state, B), [])
        after, _events = game.step(twin, B, Answer("before_card", "no"), Dice(0))
        assert after.now.robots[A] == twin.now.robots[A]
        next_cards.add(after.now.robots[A].registers[1])
    assert len(next_cards) > 3


def test_undo_stops_at_a_draw_or_a_reveal():
    match = programming(idler(2, 2), idler(5, 5))
    match.act(A, Program(TURNING))
    assert match.can_undo
    match.act(B, Program(TURNING))
    assert isinstance(match.steps[-1].events[-1], Drew)
    assert not match.can_undo


@pytest.mark.parametrize(
    ("changes", "fault"),
    [
        ({"deck": ()}, "card is lost"),
        ({"discards": ("spam",)}, "card is lost"),
        ({"at": (5, 5)}, "Two robots"),
        ({"at": (-1, 0)}, "none can stand"),
        ({"upgrades": ("zoop", "zoop")}, "upgrade too many"),
        ({"checkpoints": 1}, "do not fit"),
    ],
)
def test_an_impossible_state_is_noticed(changes, fault):
    match = programming(idler(2, 2), idler(5, 5))
    now = match.state.now
    broken = replace(now, robots=put(now.robots, A, replace(now.robots[A], **changes)))
    assert fault in " ".join(match.game.faults(replace(match.state, now=broken)))
