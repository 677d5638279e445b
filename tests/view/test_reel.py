import pytest

from auriga.games.registry import GAMES, open_box
from auriga.scene import film
from auriga.view.reel import Reel
from tests.conformance import random_match


@pytest.mark.parametrize("name", GAMES)
def test_the_log_grows_while_a_long_step_is_played_out(name):
    box = open_box(name)
    match = random_match(box, 0)
    display = box.display(match.game)
    number = max(range(1, min(len(match.steps), 200)), key=lambda n: len(film.clips(match, display, n, None)))
    reel, logs = Reel(match, display, None, number - 1), []
    while reel.shown < number:
        logs.append([line.text for line in reel.log()])
        reel.advance(0.1)
    whole = [line.text for line in reel.log()]
    assert all(log == whole[: len(log)] for log in logs)
    assert len(logs[0]) < len(logs[-1])
    reel.jump(number - 1)
    assert [line.text for line in reel.log()] == logs[0]
