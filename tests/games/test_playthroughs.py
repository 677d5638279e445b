"""One race of each game, in words, so that a change to a rule or a bot shows as a diff.

After a change that is meant, write the files anew: python -m tests.games.test_playthroughs
"""

from pathlib import Path

import pytest

from auriga.core.bots import play_out
from auriga.core.commentary import transcript
from auriga.core.match import Match
from auriga.games.registry import open_box

RACES = {
    "chariots": (["bot", "expert", "easy", "bot"], "minimus", {"factions": True, "shunts": True}),
    "karts": (["bot", "expert"] * 3, "quarry", {"laps": 1}),
    "road": (["bot", "expert", "easy"], "wasteland", {}),
    "robots": (["bot", "expert", "easy", "random"], "stamping-mill", {}),
}


def playthrough(name):
    return Path(__file__).parent / name / "playthrough.txt"


def race_in_words(name):
    box, (kinds, board, options) = open_box(name), RACES[name]
    match = play_out(Match(box.set_up(kinds, board, options), 2), [box.bots[kind] for kind in kinds])
    return "\n".join(transcript(match)) + "\n"


@pytest.mark.parametrize("name", RACES)
def test_the_race_goes_as_it_is_written_down(name):
    assert race_in_words(name) == playthrough(name).read_text(encoding="utf-8")


if __name__ == "__main__":
    for name in RACES:
        playthrough(name).write_text(race_in_words(name), encoding="utf-8")
