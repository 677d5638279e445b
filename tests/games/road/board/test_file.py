import json
from pathlib import Path

import pytest
from click.testing import CliRunner
from hypothesis import given
from hypothesis import strategies as st

from auriga.core.bots import play_out
from auriga.core.errors import BadInput
from auriga.core.files.formats import Source
from auriga.core.game import team_seats
from auriga.core.match import Match
from auriga.core.values import put, replace
from auriga.games.road.board.file import TILES, read, write
from auriga.games.road.board.tiles import Face
from auriga.games.road.box import BOX
from auriga.games.road.game import Road

STANDARD = TILES.path(None).read_text(encoding="utf-8")
DRY_FORD = '''game = "road"

[[face]]
name = "Vado Añejo"
map = """
x    0 1 2 3 4 5 6 7
y0   . . = ? = = . .
y1    . = = # # = = .
y2   = = . ~ # . = =
y3    = ? ~ ~ ! ~ ? =
y4   . = = . ~ = = .
y5    . . = ? = . # .
"""
'''


def reading(text):
    return read(Source(text, "mine.toml"))


@pytest.mark.parametrize("name", TILES.shipped())
def test_shipped_sets_keep_every_rule_for_tiles_with_faces_of_their_own(name):
    found = TILES.reading(name)
    assert (found.problems, found.warnings, found.facts["borrowed_faces"]) == ([], [], 0)
    assert len({face.lanes for face in found.value.faces}) == len(found.value.faces) >= 10


def test_one_face_is_a_set_with_the_rest_borrowed():
    found = reading(DRY_FORD)
    assert found.facts["faces"] == [
        {"name": "Vado Añejo", "road": 23, "off_road": 16, "mud": 5, "impassable": 4, "spots": 5}
    ]
    assert (found.checked().name, found.facts["borrowed_faces"], found.warnings) == ("mine", 9, [])
    assert found.value.faces[3:] == TILES.load().faces[3:]


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_a_file_as_people_save_it_reads_the_same(tmp_path, encoding):
    typed = DRY_FORD.replace("[[face]]", "[[ Face ]]").replace("map", "MAP").replace("y2   = = .", "Y2\t==.")
    (tmp_path / "mine.toml").write_bytes(typed.replace("\n", "  \r\n").encode(encoding))
    assert TILES.load(tmp_path / "mine.toml") == reading(DRY_FORD).value


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("= = . ~ #", "= = . X #", "line 9: face.1.map: 'x' is no kind of space"),
        ("= = . ~ #", "= = ~ #", "line 9: face.1.map: this lane has 7 spaces; draw 8."),
        ("y4   . = = . ~ = = .\n", "", "line 5: face.1.map: it has 5 lanes"),
        ("= ? ~ ~ !", "= ? ~ # !", "line 9: face.1.map: Vado Añejo: space (3, 2) is a dead end"),
        ("y4   . =", "y4   # =", "line 11: face.1.map: Vado Añejo: space (0, 4) is impassable"),
        ("name =", "nmae =", "line 4: face.1.nmae: this key is not known. Did you mean 'name'?"),
        ("map =", "grid =", "face.1.map: it is missing"),
        ("[[face]]", "[[faces]]", "Did you mean 'face'?"),
        ('"road"', '"karts"', "line 1: game"),
    ],
)
def test_a_fault_is_named_with_its_line(old, new, message):
    with pytest.raises(BadInput) as error:
        reading(DRY_FORD.replace(old, new)).checked()
    assert message in str(error.value)


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("y2   = =", "y2   . =", "line 9: face.1.map: Vado Añejo: space (0, 2) should be road"),
        ("y0   . .", "y0   ! .", "spot at (0, 0) belongs in columns 1 to 6"),
        ("?", "=", "Hazard spots: 1, where 4 to 7"),
        ("y0   . . = ?", "y0   . . = 2", "only a start face"),
        ("[[face]]", "[[start]]", "nothing impassable"),
        ("[[face]]", "[[start]]", "four lanes of column 0"),
        ("[[face]]", "[[start]]", "six spots"),
    ],
)
def test_shares_and_layout_are_only_warnings(old, new, message):
    found = reading(DRY_FORD.replace(old, new))
    assert found.problems == []
    assert message in "\n".join(found.warnings)


def test_too_many_faces_are_refused():
    face = DRY_FORD.partition("\n\n")[2]
    assert "there are 41, and a set takes up to 40" in reading(DRY_FORD + face * 40).problems[0]


def test_check_tells_the_kind_and_the_facts_of_a_faulty_file(tmp_path):
    from auriga.cli.check import command

    (tmp_path / "mine.toml").write_text(DRY_FORD.replace("= ? ~ ~ !", "= ? ~ # !"), encoding="utf-8")
    verdict = json.loads(CliRunner().invoke(command, [str(tmp_path / "mine.toml"), "--json"]).stdout)
    assert (verdict["kind"], verdict["ok"], verdict["faces"][0]["impassable"]) == ("tiles", False, 5)


def test_a_game_refuses_tiles_with_a_dead_end():
    with pytest.raises(BadInput, match=r"\(3, 2\) is a dead end"):
        Road(reading(DRY_FORD.replace("= ? ~ ~ !", "= ? ~ # !")).value, team_seats(["bot"] * 2))


def test_an_odd_face_out_and_more_spots_than_tokens_can_be_played():
    tiles = replace(TILES.load(), faces=(Face("Minefield", ("????????",) * 6),) * 11)
    game = Road(tiles, team_seats(["bot"] * 3))
    match = play_out(Match(game, 1), [BOX.bots["expert"], BOX.bots["bot"], BOX.bots["easy"]])
    assert [fault for step in match.steps for fault in game.faults(step.state)] == []


def test_writing_changes_only_what_was_painted():
    tiles = TILES.load()
    assert write(tiles, STANDARD) == STANDARD
    face = tiles.faces[2]
    painted = replace(tiles, faces=put(tiles.faces, 2, replace(face, lanes=put(face.lanes, 0, "~.=?==.."))))
    assert write(painted, STANDARD) == STANDARD.replace(". . = ? = = . .", "~ . = ? = = . .")


@pytest.mark.parametrize(
    "original", ["", "# Mine.\n" + DRY_FORD, DRY_FORD.replace("map", "Map"), "not = = toml", STANDARD]
)
@pytest.mark.parametrize("count", [10, 12])
def test_what_is_written_reads_back(original, count):
    tiles = replace(TILES.load(), name='a "b" \\', faces=(TILES.load().faces * 2)[:count])
    text = write(tiles, original)
    assert reading(text).checked() == tiles
    assert text.startswith("# Mine.") == original.startswith("# Mine.")


@given(
    st.integers(0, len(DRY_FORD)), st.integers(0, 30), st.text(" \n=.~#?!23bcxy\"'[]{}\\,amp", max_size=20) | st.text()
)
def test_only_bad_input_escapes_the_reader(start, length, text):
    try:
        tiles = reading(DRY_FORD[:start] + text + DRY_FORD[start + length :]).checked()
    except BadInput as error:
        reason = str(error)
    else:
        reason = "" if Match(Road(tiles, team_seats(["bot"] * 2)), 0).to_act else "no turn"
    assert reason == "" or reason.startswith("mine.toml")


def test_the_first_release_s_sample_opens_whole():
    found = TILES.reading(Path(__file__).parents[3] / "samples" / "v1" / "road-tiles.toml")
    assert (found.checked().name, found.facts["borrowed_faces"], found.warnings) == ("sample", 8, [])
    assert found.value.faces[0].lanes[2] == "===b.==="
