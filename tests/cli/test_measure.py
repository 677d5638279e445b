import io
import json
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from random import Random

import msgspec
import pytest
from hypothesis import given
from hypothesis import strategies as st

from auriga.cli import measure
from auriga.cli.main import main
from auriga.core.errors import BadInput
from auriga.geometry import reference
from auriga.geometry.pose import Pose
from auriga.geometry.questions import answer, read_question
from tests.geometry.tables import EXAMPLES, SIZE, SWEEPER, any_move, crowd, near

MOVE = {"template": "straight", "size": 2}
QUESTION = {"arena": "standard", "from": [0, -200, 0], "others": [[180, -150, 0]], "move": MOVE}
LINE = json.dumps(QUESTION)
LEVEL = {"other": 0, "side": "left", "parts": ["horses", "car"]}
ANSWER = {"end": [180, -200, 0], "stopped_by": None, "other": None, "alongside": [LEVEL]}
ARENA = "[table]\nlength = {}\nwidth = 800\n[spina]\nradius = 50\nsections = []\n"


def asking(**changes):
    return msgspec.json.encode(QUESTION | changes).decode()


@pytest.fixture
def run(monkeypatch, capsys):
    def run(given, *flags):
        data = given if isinstance(given, bytes) else "\n".join(given).encode()
        monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(data)))
        with pytest.raises(SystemExit) as leaving:
            main(["measure", *flags])
        printed = capsys.readouterr()
        return leaving.value.code, [json.loads(line) for line in printed.out.splitlines()], printed.err

    return run


def test_a_question_is_answered(run):
    assert run([LINE]) == (0, [ANSWER], "")
    assert run([]) == (0, [], "")


def test_the_worked_examples(run):
    examples = EXAMPLES.values()
    lines = [
        asking(**{"from": start}, move=move, others=[other] if other else []) for start, move, other, *_ in examples
    ]
    answers = [(tuple(found["end"]), found["stopped_by"]) for found in run(lines)[1]]
    assert answers == [(near(end), stopped_by) for *_, end, stopped_by in examples]


def test_round_numbers_come_out_round(run):
    there_and_back = {"template": "curve", "size": 1, "side": "right"}
    _status, answers, _errors = run([asking(**{"from": [-100, -300, 90 - 1e-13]}, move=there_and_back)])
    assert str(answers[0]["end"]) == "[0.0, -200.0, 0.0]"


def test_others_keep_their_index_when_one_is_off_the_table(run):
    found = run([asking(others=[None, [100, -150, 0], [160, -200, 0]])])[1][0]
    assert found == {"end": [100, -200, 0], "stopped_by": "chariot", "other": 2, "alongside": [LEVEL | {"other": 1}]}


def test_an_answer_is_a_clear_start_for_the_next_question():
    random = Random(1)
    for _crowd in range(20):
        start, *others = crowd(SWEEPER, random)
        for _move in range(10):
            line = asking(**{"from": start}, others=others, move=any_move(random))
            found = answer(SWEEPER, read_question(line, "line 1"))
            assert found.alongside == reference.alongside(SIZE, found.end, others)
            start = Pose(*json.loads(msgspec.json.encode(found.end)))
            still = asking(**{"from": start}, others=others, move=MOVE | {"extra": -1000})
            assert answer(SWEEPER, read_question(still, "line 2")).stopped_by is None


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1252"])
@pytest.mark.parametrize("end", ["\n", "\r\n", "\r"])
def test_any_usual_encoding_and_line_end_will_do(run, tmp_path, encoding, end):
    (path := tmp_path / "mérida.toml").write_text(ARENA.format(2000))
    assert run(end.join([asking(arena=str(path)), "", "  ", LINE, ""]).encode(encoding)) == (0, [ANSWER] * 2, "")


class Trickle(io.BytesIO):
    def read1(self, size):
        return super().read1(1)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
def test_lines_may_come_in_any_pieces(encoding):
    lots = measure.arrivals(Trickle("año\r\nmás".encode(encoding)))
    assert [line.lstrip("\ufeff") for lines in lots for line in lines] == ["año", "más"]


@pytest.mark.parametrize(
    "changes",
    [
        {"arena": " Standard "},
        {"from": ["0", "-20 cm", "0°"]},
        {"move": {"Template": "STRAIGHT", "size": 2.0, "side": None, "tilt": None, "straighten": 0}},
        {"move": {"template": "straight", "size": "3", "brake": 1, "side": "left"}},
    ],
)
def test_a_question_as_people_type_it_is_the_same_question(run, changes):
    assert run([asking(**changes)])[1] == [ANSWER]


@pytest.mark.parametrize(
    ("line", "reason"),
    [
        ("hello", "not valid JSON"),
        (LINE[:-1], "not valid JSON"),
        (LINE + LINE, "not valid JSON"),
        ("[1, 2]", "must be an object"),
        ("{}", "from: it is missing"),
        ("[" * 50_000, "nested"),
        (LINE.replace("-200", "NaN"), "from: nan is not a finite number"),
        (LINE.replace("-150", "1e999"), "others: index 0: inf is not a finite number"),
        (LINE.replace("-200", "9" * 400), "not a finite number"),
        (LINE.replace("-200", "9" * 5000), "not valid JSON"),
        (LINE.replace('"size": 2', '"size": 2, "size": 3'), "'size' is given twice"),
        (LINE.replace('"size": 2', '"size": 2, "slide": NaN'), "move.slide: nan"),
        (LINE.replace("standard", "\\ud800"), "arena: "),
        (LINE.replace("standard", "a\\u0000b"), "arena: "),
        (asking(**{"from": [0, 0]}), "from: [0, 0] is not a pose"),
        (asking(**{"from": [0, 0, 0, 0]}), "is not a pose"),
        (asking(**{"from": [True, 0, 0]}), "true is not a number"),
        (asking(others=[180, -150, 0]), "others: index 0: 180 is not a pose"),
        (asking(other=[]), "other: this key is not known. Did you mean 'others'?"),
        (asking(arena="standart"), "Did you mean 'standard'?"),
        (asking(arena=3), "arena: 3 is not text"),
        (asking(move=MOVE | {"tlit": 5}), "move.tlit: this key is not known. Did you mean 'tilt'?"),
        (asking(move=MOVE | {"size": 7}), "move.size: 7 is out of range; give 1 to 6"),
        (asking(move=MOVE | {"size": 2.5}), "not a whole number"),
        (asking(move=MOVE | {"brake": 3}), "move.brake"),
        (asking(move=MOVE | {"brake": -1}), "move.brake"),
        (asking(move=MOVE | {"tilt": 181}), "move.tilt"),
        (asking(move=MOVE | {"template": "curve"}), "move.side: it is missing"),
        (" " * 3 * measure.MOST_LETTERS + LINE, "longer than the limit"),
    ],
    ids=lambda value: value[:30],
)
def test_a_bad_line_gets_an_error_and_the_rest_are_answered(run, line, reason):
    status, (before, bad, after), errors = run([LINE, line, LINE])
    assert (status, before, after, list(bad)) == (2, ANSWER, ANSWER, ["error"])
    assert bad["error"].startswith("line 2: ")
    assert reason in bad["error"]
    assert "Line 2" in errors


def test_a_long_line_within_the_limit_is_answered(run):
    found = run([asking(others=[[900, 300, 0]] * 20_000 + [[180, -150, 0]])])[1]
    assert found == [ANSWER | {"alongside": [LEVEL | {"other": 20_000}]}]


def test_answers_are_the_same_in_spanish(run):
    lines = [LINE, asking(arena="standart"), asking(other=[])]
    assert run(lines, "--lang", "es")[:2] == run(lines)[:2]


def test_another_template_set_is_used_and_a_faulty_one_refused(run, tmp_path):
    (path := tmp_path / "half.toml").write_text("[chariot]\nlength = 30\nwidth = 15")
    assert run([LINE], "--templates", str(path))[1] == [ANSWER | {"end": [90, -200, 0], "alongside": []}]
    status, answers, errors = run([LINE], "--templates", "nothing")
    assert (status, answers, "nothing" in errors) == (2, [], True)


def test_a_dialogue_through_a_pipe_is_answered_line_by_line_from_the_arena_as_it_now_is(tmp_path):
    path, command = tmp_path / "mine.toml", [sys.executable, "-m", "auriga", "measure"]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as process:
        reader = ThreadPoolExecutor(1)
        try:
            for length in (300, 400):
                path.write_text(ARENA.format(length))
                process.stdin.write(asking(arena=str(path), others=[]).encode() + b"\n")
                process.stdin.flush()
                assert json.loads(reader.submit(process.stdout.readline).result(120))["end"][0] == length / 2 - 30
        finally:
            process.stdin.close()
    assert process.returncode == 0


JSON = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(st.characters(), max_size=6),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.text(max_size=4), inner, max_size=2),
    max_leaves=6,
)


@given(
    st.dictionaries(st.sampled_from(list(QUESTION)), JSON, max_size=1),
    st.dictionaries(
        st.sampled_from(["size", "side", "slide", "tilt", "brake", "extra", "straighten"]), JSON, max_size=1
    ),
)
def test_any_line_gives_a_pose_or_a_clear_error(changes, move):
    with suppress(BadInput):
        question = read_question(json.dumps(QUESTION | {"move": MOVE | move} | changes), "line 1")
        assert 0 <= answer(SWEEPER, question).end.heading < 360


@pytest.mark.parametrize("length", [200, "20 cm"], ids=["as a program writes it", "as typed"])
def test_another_game_s_piece_lands_on_a_bare_table(run, tmp_path, length):
    (mat := tmp_path / "mat.toml").write_text("[table]\noutline = [[0, 0], [900, 0], [900, 900], [0, 900]]\n")
    others = [[200, 450, 0], None, [370, 450, 0, 80, 80], [300, 520, 0, 20, 80]]
    question = {"from": [100, 450, 0], "move": {"length": length}, "size": [40, 40], "others": others}
    lines = [asking(arena=str(mat), mode=mode, **question) for mode in ("sweep", "landing")]
    swept, landed = run(lines)[1]
    assert (swept["end"], swept["other"], swept["alongside"]) == (near((150, 450, 0)), 0, [])
    assert (landed["end"], landed["other"], landed["alongside"]) == (near((310, 450, 0)), 2, [LEVEL | {"other": 3}])


def test_an_arc_may_go_backwards(run):
    [found] = run([asking(move={"length": -157.0796327, "turn": 90})])[1]
    assert found["end"] == near((-130, -330, 90), 1e-6)


@pytest.mark.parametrize(
    ("changes", "key"),
    [
        ({"size": [40]}, "size"),
        ({"size": [0, 40]}, "size"),
        ({"mode": "land"}, "landing"),
        ({"others": [[0, 0, 0, 40]]}, "others"),
        ({"move": {"length": 40, "turn": 400}}, "move.turn"),
        ({"move": {"length": 40, "brake": 1}}, "brake"),
        ({"move": MOVE | {"length": 40}}, "both a template and a length"),
        ({"move": {"lenght": 40, "turn": 0}}, "'length'"),
        ({"move": {"lenght": 40}}, "Did you mean 'length'?"),
    ],
)
def test_a_faulty_key_of_another_game_is_named(run, changes, key):
    assert key in run([asking(**changes)])[1][0]["error"]
