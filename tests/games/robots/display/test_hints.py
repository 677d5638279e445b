import pytest

from auriga.core.bots import ask
from auriga.games.robots.actions import Program
from auriga.games.robots.box import BOX
from tests.games.robots.scenario import A, hand, programming, robot

HAND = hand("move_1 move_1 move_1 move_1 turn_left turn_left turn_right turn_right power_up")
NEAR_THE_CHECKPOINT = {(7, 7): ".", (8, 1): "R^"}


def hint(racer, signs=None, cards=None):
    match = programming(racer, robot(5, 5), signs=signs, kinds=["human", "bot"])
    display, view = BOX.display(match.game), match.view(A)
    action = Program(hand(cards)) if cards else ask(BOX.bots["expert"], match, A)
    draft, advice = display.hint(view, display.draft(view, None), action)
    return advice, display.page(view, draft).detail


def test_a_hint_that_falls_says_how_much_it_saves():
    advice, detail = hint(robot(1, 8, "W", hand=HAND), NEAR_THE_CHECKPOINT)
    assert advice == "The fall is a short cut: you reboot 2 steps from checkpoint 1, and not 12."
    assert "You fall" in detail


def test_a_hint_that_does_not_fall_names_its_cards():
    advice, detail = hint(robot(9, 2, hand=HAND))
    assert (advice.startswith("Move 1, Move 1"), "fall" in detail) == (True, False)


@pytest.mark.parametrize(
    ("racer", "signs", "cards", "reason"),
    [
        (robot(2, 0, hand=HAND), {(2, 0): "^"}, None, "Every program"),
        (robot(2, 0, hand=HAND, has="brakes"), {}, "move_1 move_1 move_1 move_1 turn_left", "Use your Brakes"),
        (robot(2, 0, hand=HAND), {}, "move_1 move_1 move_1 move_1 turn_left", "on purpose"),
        (robot(2, 2, hand=(*HAND[1:], "worm")), {}, "move_1 worm move_1 move_1 turn_left", "The Worm"),
    ],
)
def test_every_other_fall_has_its_reason(racer, signs, cards, reason):
    assert reason in hint(racer, signs, cards)[0]
