import pytest

from auriga.core.errors import IllegalAction
from auriga.core.match import Match
from auriga.games.chariots.actions import Plan
from auriga.games.registry import open_box
from auriga.games.robots.actions import Program, TimeUp
from auriga.host.host import Host
from auriga.host.journal import StaleDecision
from examples.dash.rules import Run
from tests.games.robots.scenario import A, B, hand, programming, robot

HAND = hand("move_1 move_2 move_3 turn_left turn_left turn_right turn_right again spam")


def chariots(*kinds):
    box = open_box("chariots")
    return Host(Match(box.set_up(kinds), 1))


def latest(host, seat):
    return host.updates(seat, host.step - 1)[0]


def act(host, seat, action, **more):
    host.act(seat, latest(host, seat).decision, action, **more)


def test_plans_sent_at_the_same_instant_are_all_accepted():
    host = chariots("human", "human", "human")
    decisions = [latest(host, seat).decision for seat in range(3)]
    for seat in (2, 0, 1):
        host.act(seat, decisions[seat], Plan("straight"))
    assert host.match.state.phase == "move"


def test_an_action_that_is_sent_again_applies_once(dash):
    host = Host(Match(dash.set_up(["human"] * 2), 1))
    first = latest(host, 0).decision
    host.act(0, first, Run(1))
    act(host, 1, Run(1))
    host.act(0, first, Run(1))
    assert (host.step, host.match.to_act) == (2, [0])
    with pytest.raises(StaleDecision):
        host.act(0, first, Run(2))
    assert host.step == 2


def test_an_illegal_action_leaves_its_decision_open():
    host = chariots("human", "human")
    before = latest(host, 0)
    with pytest.raises(IllegalAction):
        act(host, 0, Plan("curve", "whip", 2))
    assert latest(host, 0) == before


def test_numbers_rise_through_an_undo_and_a_rivals_decision_stays():
    host = chariots("human", "human")
    own, rivals = latest(host, 0), latest(host, 1)
    act(host, 0, Plan("straight"))
    host.undo(0)
    after = latest(host, 0)
    assert (after.step, after.actions, after.is_undo, after.view) == (2, 0, True, own.view)
    assert after.decision > own.decision
    assert latest(host, 1).decision == rivals.decision
    with pytest.raises(StaleDecision):
        host.act(0, own.decision, Plan("curve"))


def test_undo_is_allowed_only_until_another_person_has_acted():
    host = chariots("human", "human", "human")
    act(host, 0, Plan("straight"))
    act(host, 1, Plan("straight"))
    assert [latest(host, seat).can_undo for seat in (0, 1, 2, None)] == [False, True, False, False]
    with pytest.raises(IllegalAction, match="another person"):
        host.undo(0)


def test_undo_passes_over_an_action_that_was_played_for_a_person():
    host = chariots("human", "human", "human")
    act(host, 0, Plan("straight"))
    act(host, 1, Plan("straight"), is_chosen=False)
    host.undo(0)
    assert (len(host.match.steps), latest(host, None).to_act) == (1, (0, 1, 2))


def test_every_step_is_stored_and_a_resend_is_not():
    stored = []
    box = open_box("chariots")
    host = Host(Match(box.set_up(["human"] * 2), 1), lambda: stored.append(len(host.match.steps)))
    for _time in range(2):
        host.act(0, 0, Plan("straight"))
    host.undo(0)
    assert stored == [2, 1]


@pytest.fixture
def timed():
    """Robots, with B's program in and A's 30 seconds running."""
    host = Host(programming(robot(2, 2, "E", hand=HAND), robot(2, 0, hand=HAND)))
    host.run_clock(A, 100)
    assert latest(host, A).seconds_left is None
    act(host, B, Program(hand("turn_left turn_right turn_left turn_right again")))
    return host


def test_when_the_time_is_up_the_host_plays_the_cards_placed_so_far(timed):
    placed = TimeUp((None, None, None, "move_2", None))
    timed.set_fallback(A, latest(timed, A).decision, placed)
    timed.run_clock(A, 29)
    assert (latest(timed, A).seconds_left, latest(timed, B).seconds_left) == (1, None)
    timed.run_clock(A, 1)
    assert timed.match.steps[2].action == placed


@pytest.mark.parametrize(("card", "lateness"), [("u_turn", 0), ("move_2", 1)], ids=["not in the hand", "stale"])
def test_a_fallback_that_cannot_be_played_gives_way_to_the_games_own(timed, card, lateness):
    timed.set_fallback(A, latest(timed, A).decision - lateness, TimeUp((card, None, None, None, None)))
    timed.run_clock(A, 30)
    assert timed.match.steps[2].action == TimeUp((None,) * 5)
