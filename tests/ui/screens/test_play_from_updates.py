"""The play screen with nothing but JSON between it and its host."""

import gc
import time
from random import Random
from types import FunctionType, ModuleType

import msgspec
import pytest

from auriga.core.bots import random_bot
from auriga.core.match import Match
from auriga.games.registry import GAMES, open_box
from auriga.host.local import LocalConnection
from auriga.host.updates import update_type
from auriga.ui.app import App
from auriga.ui.screens.play import PlayScreen
from tests.window import PATIENCE


class ThroughJson(LocalConnection):
    def updates(self, seat, after):
        sent = msgspec.json.encode(super().updates(seat, after))
        return msgspec.json.decode(sent, type=list[update_type(self.game)])


def played(name, kinds, decisions):
    connection = ThroughJson(Match(open_box(name).set_up(kinds), 3))
    screen, random, deadline = PlayScreen(App(), connection), Random(0), time.monotonic() + PATIENCE
    while decisions and screen.dialog is None:
        assert time.monotonic() < deadline
        screen.tick(5)
        assert screen.framed().page.scene.shapes
        if screen.decision is None:
            time.sleep(0.001)
        else:
            screen.play(screen.decision, random_bot(screen.game, screen.decision.view, random))
            decisions -= 1
    return screen


@pytest.mark.parametrize("people", [1, 2])
@pytest.mark.parametrize("name", GAMES)
def test_it_plays_any_game_from_updates_that_went_through_json(name, people):
    screen = played(name, [*["human"] * people, "random"], 25)
    match, seat = screen.connection.host.match, 0 if people == 1 else None
    assert len(match.steps) > 20
    assert [update.events for update in screen.playback.updates] == [step.seen_by(seat) for step in match.steps]


@pytest.mark.parametrize("name", GAMES)
def test_but_for_its_connection_it_holds_no_match_and_no_state(name):
    screen = played(name, ["human", "random"], 3)
    match = screen.connection.host.match
    seen, waiting = {id(screen.connection)}, [screen]
    while waiting:
        for held in gc.get_referents(waiting.pop()):
            if id(held) not in seen and not issubclass(type(held), type | ModuleType | FunctionType):
                seen.add(id(held))
                waiting.append(held)
    assert id(screen.playback.current.view) in seen
    assert not seen & {id(match), *(id(step) for step in match.steps), *(id(step.state) for step in match.steps)}
