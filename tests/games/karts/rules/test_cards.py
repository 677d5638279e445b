"""The cards, beyond the worked examples."""

import pytest

from auriga.core.errors import IllegalAction
from auriga.games.karts import events
from auriga.games.karts.actions import Block, Draw, Drive, Lob, Pass, Play, Push, Target, Throw
from auriga.games.karts.rules import tasks
from auriga.games.karts.rules.cards import CARDS, DECK, blockers
from tests.games.karts.scenario import A, B, C, Scenario, cell

SIX = {"ahead", "behind", "ahead_left", "ahead_right", "behind_left", "behind_right"}
EIGHT = SIX | {"left", "right"}
INVINCIBLE = {"battering_ram", "force_field"}
ANY = INVINCIBLE | {"tacks", "triple_tacks", "puck", "triple_puck", "drone", "triple_drone"}


def test_k35_the_deck():
    assert (len(CARDS), len(DECK)) == (19, 48)
    assert [card.count for card in CARDS.values()] == [5, 2, 2, 1, 2, 5, 2, 4, 2, 1, 2, 2, 2, 2, 6, 3, 2, 1, 2]


def test_k35_what_blocks_what():
    special = dict.fromkeys(("blackout", "shockwave", "powder_keg", *INVINCIBLE), INVINCIBLE)
    special |= {"fog_bank": set(), "leader_seeker": INVINCIBLE | {"shockwave"}}
    for name in (None, *(name for name in CARDS if "turbo" not in name)):
        assert blockers(name) == special.get(name, ANY)


@pytest.mark.parametrize(
    ("card", "split", "directions", "sent_back"),
    [
        ("tacks", (), SIX, False), ("triple_tacks", (3,), SIX, False),
        ("grappling_hook", (), {"ahead", "ahead_left", "ahead_right"}, False),
        ("puck", (), {"ahead", "behind"}, True), ("triple_puck", (3,), {"ahead", "behind"}, True),
        ("slingshot", (3,), EIGHT, True), ("flare_gun", (), EIGHT, True),
    ],
)  # fmt: skip
def test_k35_each_shot_has_its_directions_and_its_effect(card, split, directions, sent_back):
    scenario = Scenario(f"15.3.3 {card}", "15.5.3").do(Play(split), *[1] * (3 if split else 2))
    assert {choice.direction for choice in scenario.choices if choice != Pass()} == directions
    scenario.do(Throw("ahead"), *([1, 1] if card == "flare_gun" else []))
    assert (scenario.cells[B], scenario.karts[B].owes) == (("14.3.3", 0) if sent_back else ("15.5.3", 1))
    assert scenario.state.discards == (card,)


@pytest.mark.parametrize(("card", "rolls"), [("turbo", [2]), ("triple_turbo", [3]), ("long_turbo", [2, 2, 2])])
def test_k30_mobility_cards_give_moves_after_the_turns_own(card, rolls):
    with pytest.raises(IllegalAction, match="K30"):
        Scenario(f"13.1.4 {card}").play()
    scenario, action = Scenario(f"13.1.4 {card}").drive("SS"), Play()
    for count in rolls:
        scenario.do(action, *[1] * count)
        action = Drive("S" * count)
    assert scenario.do(action).asked == tasks.Opening(B)
    assert sum(len(e.path) - 1 for e in scenario.events if isinstance(e, events.Moved)) == 2 + sum(rolls)


def test_k30_a_trap_leaves_the_card_and_k31_a_kart_missing_turns_may_block():
    scenario = Scenario("15.1.3 tacks", "15.3.3 puck").change(B, owes=1).play(2).do(Throw("ahead"))
    assert scenario.choices == [Block(), Pass()]
    assert (scenario.do(Pass()).karts[B].owes, scenario.hands[B]) == (2, "puck")


def test_k31_victims_answer_in_turn_order_and_are_put_down_in_it():
    scenario = Scenario("15.3.3 shockwave", "15.5.1 turbo", "15.1.1 force_field", "15.6.3").play()
    assert scenario.asked.seat == B
    assert scenario.do(Pass()).asked.seat == C
    assert scenario.do(Pass()).cells == ["15.3.3", "14.3.1", "14.3.2", "15.6.3"]
    assert scenario.hands == [None] * 4


def test_k31_a_block_with_the_wrong_card_is_refused():
    with pytest.raises(IllegalAction, match="K31"):
        Scenario("15.1.3 tacks", "15.3.3 turbo").play(2).do(Throw("ahead")).do(Block())


def test_k32_a_shot_hits_the_first_kart_on_any_lap_over_any_terrain():
    scenario = Scenario("5.1.1 puck", "5.5.1", "5.6.1").change(B, lap=2).play(12).do(Throw("ahead"))
    assert scenario.cells[1:] == ["0.6.1", "5.6.1"]


def test_k32_a_diagonal_in_a_curve_is_ahead_and_then_beside():
    assert Scenario("4.1.1").game.circuit.ray(cell("4.1.1"), "ahead_right", 9) == [
        *map(cell, ("4.4.2", "5.1.3", "5.2.4", "5.3.5"))
    ]


def test_k34_later_throws_pass_a_kart_that_has_suffered():
    scenario = Scenario("15.1.3 triple_tacks", "15.2.3", "15.3.3").do(Play((1, 1, 1)), 6)
    scenario.do(Throw("ahead"), 6).do(Throw("ahead"), 6).do(Throw("ahead"))
    assert [kart.owes for kart in scenario.karts] == [0, 1, 1]


def test_k34_a_triple_drone_picks_a_new_rival_each_throw():
    scenario = Scenario("14.5.3 triple_drone", "15.1.1", "15.1.5").do(Play((2, 1)), 3, 3).do(Target(B), 6)
    assert scenario.choices == [Target(C), Pass()]


@pytest.mark.parametrize(("card", "split"), [("triple_puck", ()), ("triple_puck", (1, 2)), ("puck", (3,))])
def test_k34_a_wrong_split_is_refused(card, split):
    with pytest.raises(IllegalAction, match="K34"):
        Scenario(f"15.1.3 {card}").do(Play(split))


def test_k36_a_hook_that_is_blocked_or_misses_tows_nobody():
    assert Scenario("15.1.3 grappling_hook", "15.4.3 puck").play(7).do(Throw("ahead")).do(
        Block()
    ).asked == tasks.Opening(A)
    assert Scenario("15.1.3 grappling_hook", "15.4.3").play(2).do(Throw("ahead")).asked == tasks.Opening(A)
    assert Scenario("15.1.3 grappling_hook", "15.4.3 puck").play(3).do(Throw("ahead")).do(Pass()).asked.points == 1


def test_k37_the_leader_cannot_seek_itself():
    with pytest.raises(IllegalAction, match="K37"):
        Scenario("15.1.1 leader_seeker", "15.1.2").play()


def test_k38_a_keg_flies_over_karts_and_always_lands():
    scenario = Scenario("15.1.1 powder_keg", "15.2.1", "15.6.3").play(6)
    for action in (Pass(), Lob("ahead", 7), Lob("ahead", 0), Lob("ahead_left", 1), Lob("right", 1)):
        with pytest.raises(IllegalAction):
            scenario.do(action)
    assert scenario.do(Lob("ahead", 5)).cells == ["15.1.1", "15.2.1", "14.3.3"]


def test_k39_oil_is_ignored_but_a_hole_is_not():
    assert Scenario("8.4.2 battering_ram").drive("SS").play(4).do(Drive("SSSS"), 1, 1).cells[A] == "9.4.2"
    assert Scenario("1.5.3 battering_ram").drive("SS").play(2).do(Drive("SS")).asked.why == "fall"


def test_k39_on_the_last_cell_a_block_is_also_a_collisions():
    scenario = Scenario("14.5.3 force_field", "15.3.4 battering_ram").drive("SS").play(2)
    scenario.do(Drive("SR")).do(Target(B)).do(Block())
    assert (scenario.cells, scenario.karts[A].owes, scenario.asked) == (["15.3.3", "15.3.4"], 1, tasks.Opening(B))


def test_k39_a_kart_that_is_spared_is_collided_with():
    scenario = Scenario("14.5.3 force_field", "15.3.3").drive("SS").play(2).do(Drive("SS")).do(Pass())
    assert scenario.do(Push("left"), 1, 1).cells == ["15.3.3", "15.3.2"]


def test_k29_lifted_karts_are_put_down_before_the_ranking():
    scenario = (
        Scenario("0.2.3 force_field", "0.5.3", "15.1.1", laps=1).drive("SS").play(5).do(Drive("SSS")).do(Target(B))
    )
    assert (scenario.cells[B], scenario.game.outcome(scenario.state).ranking) == ("14.3.3", (A, C, B))


def test_k9_only_its_holder_learns_a_card():
    scenario = Scenario("1.1.3 puck", top="turbo").drive("SS").do(Draw())
    for seat in (B, None):
        seen = repr([scenario.game.view(scenario.state, seat), *(event.seen_by(seat) for event in scenario.events)])
        assert "turbo" not in seen
        assert "puck" not in seen
    assert (scenario.view.card, scenario.game.view(scenario.state, B).holding) == ("turbo", (True, False))


def test_k9_being_asked_to_block_tells_nothing_of_the_card():
    views = [
        (scenario := Scenario("15.1.3", f"15.3.4 {card}").drive("SR")).game.view(scenario.state, A)
        for card in ("puck", "turbo")
    ]
    assert views[0] == views[1]
