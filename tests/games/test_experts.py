"""What the grid games give the shared search: a state made from a view alone."""

import pytest

from auriga.core.bots import play_out
from auriga.core.match import Match
from auriga.games.karts.bots.expert import TurnSearch
from auriga.games.registry import open_box
from auriga.games.road.bots.expert import FinishSearch
from auriga.games.robots.actions import Program
from auriga.games.robots.rules.knowledge import possible_position
from auriga.games.robots.state import State


def decisions(name, board, options):
    """Those of a game between `bot`s: the game, the deciding seat's view, and what it did."""
    box = open_box(name)
    match = play_out(Match(box.set_up(["bot"] * 4, board, options), 3), [box.bots["bot"]] * 4)
    for before, step in zip(match.steps, match.steps[1:], strict=False):
        yield match.game, match.game.view(before.state, step.seat), step.action


@pytest.mark.parametrize(
    ("search", "name", "board", "options"),
    [
        (TurnSearch, "karts", "parkland", {}),
        (FinishSearch, "road", "interstate", {"length": 12}),
        (FinishSearch, "road", "wasteland", {"hazards": "published", "length": 8}),
    ],
)
def test_a_possible_state_is_sound_and_gives_the_same_view(search, name, board, options):
    for game, view, _action in decisions(name, board, options):
        state = search(game, view).possible_state()
        assert (game.view(state, view.seat), list(game.faults(state))) == (view, [])


def test_a_robot_s_possible_state_keeps_its_own_cards_and_everybody_s_place():
    programs = [each for each in decisions("robots", "tea-break", {}) if isinstance(each[2], Program)]
    assert programs
    for game, view, _action in programs:
        state = State(possible_position(view))
        guessed = game.view(state, view.seat)
        assert (guessed.own.hand, guessed.me.upgrades) == (view.own.hand, view.me.upgrades)
        assert [robot.pose for robot in guessed.robots] == [robot.pose for robot in view.robots]
        assert list(game.to_act(state)) == [0, 1, 2, 3]
