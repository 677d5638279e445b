"""One race in words, so that a change to a rule or a bot shows as a diff.

After a change that is meant, write the file anew: python -m tests.games.robots.test_playthrough
"""

from pathlib import Path

from auriga.core.bots import play_out
from auriga.core.commentary import transcript
from auriga.core.match import Match
from auriga.games.robots.box import BOX

PLAYTHROUGH = Path(__file__).with_name("playthrough.txt")


def race_in_words():
    kinds = ["bot", "expert", "easy", "random"]
    match = play_out(Match(BOX.set_up(kinds, "stamping-mill"), 2), [BOX.bots[kind] for kind in kinds])
    return "\n".join(transcript(match)) + "\n"


def test_the_race_goes_as_it_is_written_down():
    assert race_in_words() == PLAYTHROUGH.read_text(encoding="utf-8")


if __name__ == "__main__":
    PLAYTHROUGH.write_text(race_in_words(), encoding="utf-8")
