import json
from pathlib import Path

import pytest

from auriga.core import record
from auriga.core.bots import play_out
from auriga.core.match import Match
from auriga.games.chariots.bots.levels import easy
from auriga.lab.review import Review
from tests.lab.designs import design

SAVES = Path(__file__).parent.parent / "released" / "saves"


def played(seed, kinds=("human", "human"), **rules):
    return play_out(Match(design(kinds=kinds, **rules).game, seed), [easy] * len(kinds))


def test_a_folder_gives_the_report_of_its_most_played_design_beside_the_bots(auriga, tmp_path):
    matches = [played(1), played(2), played(3, ("human", "no.such.module:bot"))]
    for name, match in zip(
        "abcdef", [*matches, matches[0], played(4, whip_wear=2), Match(matches[0].game, 5)], strict=True
    ):
        record.save(match, tmp_path / f"{name}.json")
    (tmp_path / "notes.json").write_text("{}")
    status, out, err = auriga("arena", "review", tmp_path, "--games", 2, "--json", "--lang", "es")
    facts = json.loads(out)
    assert (status, facts["games"], facts["distinct_games"], facts["too_few"]) == (0, 4, 3, True)
    assert facts["rounds"]["mean"] == pytest.approx(sum(match.state.round for match in matches) / 3)
    assert facts["caveats"][0].startswith("3 races are too few to judge by")
    assert (facts["bots"]["games"], facts["bots"]["design"]) == (2, facts["design"])
    assert facts.keys() >= facts["bots"].keys()
    assert all(name in err for name in ("e.json: left out", "f.json: left out", "notes.json"))


def test_another_game_gets_a_table_and_a_page(auriga, tmp_path):
    page = tmp_path / "r.html"
    status, out, _err = auriga("arena", "review", SAVES / "karts-finished.json", "--games", 1, "--report", page)
    assert status == 0
    for text in (out, page.read_text(encoding="utf-8")):
        assert all(words in text for words in ("Playtests", "1 race is too few", "Wins from grid place 2"))


@pytest.mark.parametrize(
    ("name", "words"), [("karts-unfinished.json", "no save of a finished game"), ("none.json", "no such file")]
)
def test_with_nothing_to_review_it_says_why(auriga, name, words):
    status, out, err = auriga("arena", "review", SAVES / name)
    assert (status, out, words in err) == (2, "", True)


def test_the_rounds_that_people_race_on_after_the_win_do_not_count():
    raced_on, stopped = played(1, ["human"] * 3, race_on=True), played(1, ["human"] * 3)
    assert raced_on.state.round > stopped.state.round
    assert Review([("a", raced_on)]).figures_json() == Review([("b", stopped)]).figures_json()
