import pytest

from auriga.games.registry import GAMES, open_box
from auriga.host.journal import updates_of
from auriga.ui.playback import Playback
from tests.conformance import random_match


@pytest.mark.parametrize("name", GAMES)
def test_the_log_grows_while_a_long_step_is_played_out(name):
    box = open_box(name)
    match = random_match(box, 0)
    display = box.display(match.game)
    updates = updates_of(match, None)[:200]
    number = max(
        range(1, len(updates)),
        key=lambda n: len(display.animate(updates[n - 1].view, updates[n].view, updates[n].events)),
    )
    playback, logs = Playback(display, updates), []
    playback.jump(number - 1)
    while playback.shown < number:
        logs.append([line.text for line in playback.log()])
        playback.advance(0.1)
    whole = [line.text for line in playback.log()]
    assert all(log == whole[: len(log)] for log in logs)
    assert len(logs[0]) < len(logs[-1])
    playback.jump(number - 1)
    assert [line.text for line in playback.log()] == logs[0]
