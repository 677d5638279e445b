"""Files of the first release must open for ever, and an edited save must be refused in words."""

import pytest

from auriga.core.errors import BadFile
from auriga.core.verify import disagreement
from auriga.games.registry import load_match
from auriga.games.robots.actions import Answer
from auriga.games.robots.board.file import COURSES
from auriga.games.robots.board.signs import sign_of
from auriga.games.robots.events import Damaged
from tests.games.saves import SAMPLES, edited


def drawing(name):
    return [" ".join(map(sign_of, row)) for row in COURSES.load(SAMPLES / name).rows]


def test_a_version_1_course_opens_whole():
    assert drawing("robots-course.toml") == [
        "S1 . > > v . Pv24 e2 -",
        "S2 . R> . v cw . C1 .|",
        "S3 . . O >> >> >> ^^ .",
        "A> S4 . ~. L>2 . ._ .| R<",
        "S5 . e ccw . e+L^ . O .",
        "S6 . |C2 < < < < . .",
    ]
    assert [square.board for square in COURSES.load(SAMPLES / "robots-course.toml").rows[1]] == [
        0,
        0,
        *[1] * 4,
        2,
        2,
        2,
    ]


def test_a_version_1_map_opens_whole():
    assert drawing("robots-map.json") == ["S1 > v ccw Pv24", "A> R> >> . C1|", "S2 e L<2| O ."]


def test_a_version_1_save_opens_in_the_middle_of_a_register_and_goes_on_from_there():
    match = load_match(SAMPLES / "robots-save.json")
    assert match.game.board == COURSES.load(SAMPLES / "robots-course.toml")
    assert [each.at for each in match.view(None).robots] == [(5, 1), (0, 0), (8, 1), (0, 2)]
    first = match.act(0, Answer("pile", "virus")).events[0]
    assert (type(first), first.seat, first.card) == (Damaged, 0, "virus")


def test_a_version_1_save_in_which_a_checkpoint_follows_the_win_still_verifies():
    match = load_match(SAMPLES / "robots-save-checkpoint-after-win.json")
    last = match.steps[-1]
    assert last.events[-1].seat != match.outcome.winner
    assert disagreement(match) is None
    match.steps[-1] = last._replace(events=last.events[:-1])
    assert "checkpoints" in disagreement(match)


@pytest.mark.parametrize(
    ("keys", "value", "reason"),
    [
        (("pause", "question", "options"), ["yes", "no"], "do not fit"),
        (("pause", "question", "options"), ["virus"], "do not fit"),
        (("pause", "question", "topic"), "brakes", "do not fit"),
        (("pause", "question", "other"), 9, "do not fit"),
        (("pause", "start", "robots", 0, "owed"), 3, "do not fit"),
        (("pause", "start", "robots", 0, "at"), [3, 2], "none can stand"),
        (("now", "robots", 0, "at"), [0, 0], "Two robots"),
        (("now", "piles", "spam"), 5, "one too many"),
        (("pause",), None, "do not fit"),
    ],
)
def test_an_impossible_state_is_refused(tmp_path, keys, value, reason):
    path = edited(SAMPLES / "robots-save.json", keys, value, tmp_path)
    with pytest.raises(BadFile, match=reason):
        load_match(path)
