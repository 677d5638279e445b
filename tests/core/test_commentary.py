"""The log of a whole match: each line stands under the heading of its own round."""

from itertools import pairwise

import pytest

from auriga.core.bots import play_out, random_bot
from auriga.core.commentary import log
from auriga.core.match import Match
from auriga.games.registry import open_box


def log_of(game):
    return list(log(play_out(Match(open_box(game).set_up(["random"] * 3), 2), [random_bot] * 3)))


@pytest.mark.parametrize(("game", "opening"), [("robots", "In the shop"), ("road", "goes first")])
def test_what_opens_a_round_follows_its_heading(game, opening):
    found = log_of(game)
    before = [first.is_heading for first, second in pairwise(found) if opening in second.text]
    assert opening not in found[0].text
    assert len(before) > 2
    assert all(before)


def test_every_kart_rolls_or_sits_out_in_every_round():
    rounds = "\n".join("#" if line.is_heading else line.text for line in log_of("karts")).split("#")[1:-1]
    assert any(text.split("\n")[1].endswith("out a turn.") for text in rounds)
    for text in rounds:
        turns = " ".join(line for line in text.splitlines() if " rolls " in line or line.endswith("out a turn."))
        assert all(name in turns for name in ("Red", "Blue", "Green")), text
